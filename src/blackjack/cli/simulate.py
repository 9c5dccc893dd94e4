"""Play many rounds by a chart, and report what that earns. Amounts are in betting units.

  blackjack simulate --rules casino
  blackjack simulate --rules casino --count hi-lo --ramp "1:1,2:4,3:8" --indices --bankroll 500
  blackjack simulate --rules vegas --chart mine.csv --rounds 1B --plot result.png

A ramp maps a true count to the units staked from there up; 0 sits the round out.
Counts below the lowest entry use that entry. The drift of an unbalanced count, such
as KO, is taken out of its true count. Ctrl-C reports the rounds played so far.
"""

import json
import os
import re
import secrets
from argparse import Namespace
from dataclasses import asdict
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path

from blackjack.cli.options import add_rules_options, rules_from
from blackjack.cli.parser import Parser, number, option_type, output_file
from blackjack.errors import BlackjackError, InvalidInputError
from blackjack.strategy.counting import SYSTEMS
from blackjack.strategy.plan import Plan, parse_ramp, parse_tags

MOST_ROUNDS = 10**13
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


def add_options(parser: Parser) -> None:
    add_rules_options(parser)
    add = parser.add_argument
    add("--rounds", type=option_type(_rounds), default="100M", metavar="N", help="default 100M")
    parser.add_seed()
    add("--jobs", type=number(1, 256), metavar="N", help="threads (default: one for each core)")
    add("--chart", type=Path, metavar="FILE", help="your own chart (default: the computed one)")
    add(
        "--count",
        type=option_type(parse_tags),
        default="hi-lo",
        metavar="NAME|TAGS",
        help=f"{', '.join(SYSTEMS)}, or ten tags from ace to ten (default hi-lo)",
    )
    add("--ramp", type=option_type(parse_ramp), default="0:1", help="default: a flat stake")
    add("--indices", action="store_true", help="make the Hi-Lo index plays, insurance included")
    add("--bankroll", type=number(1, 10**12), metavar="N", help="units, for the risk of ruin")
    add(
        "--risk",
        type=option_type(_risk),
        default="5%",
        help="the risk of ruin to size a bankroll for (default 5%%)",
    )
    add(
        "--plot",
        type=output_file(".png", ".pdf", ".svg"),
        metavar="FILE",
        help=".png, .pdf or .svg",
    )
    parser.add_json()


def run(options: Namespace) -> None:
    rules, plan = rules_from(options), Plan(options.count, options.ramp, options.indices)
    if not all(map(find_spec, ["numba", *["matplotlib"] * bool(options.plot)])):
        raise BlackjackError("simulate needs the sim extra. Run: pip install numba matplotlib")
    from blackjack.files.chart_file import read_chart, row_ranges
    from blackjack.odds.best_chart import best_chart
    from blackjack.odds.chart_costs import differences

    chart, missing = read_chart(options.chart, rules) if options.chart else (best_chart(rules), [])
    changed = differences(rules, chart) if options.chart else []
    notes = [f"Rows taken from the computed chart: {row_ranges(missing)}."] * bool(missing)
    if plan.imbalance:
        notes.append(
            f"This count gains {plan.imbalance:+g} a deck. That drift is taken out of the "
            "true count, so that 0 always means a neutral shoe."
        )
    from blackjack.sim.report import results, summarise
    from blackjack.sim.runner import Simulation
    from blackjack.terminal.progress import progress_bar

    seed = secrets.randbelow(10**9) if options.seed is None else options.seed
    with progress_bar("Simulating", "Compiling (the first run only)") as progress:
        tally = Simulation(rules, chart, plan).run(
            options.rounds, seed, options.jobs or _cores(), lambda n: progress(n, options.rounds)
        )
    if not tally.any():
        return
    report = summarise(tally, plan, options.bankroll, options.risk)
    interrupted = report.rounds < options.rounds
    notes += [f"Stopped early, after {report.rounds:,} of {options.rounds:,} rounds."] * interrupted
    title = f"{report.rounds:,} rounds of {rules} (seed {seed})\n{plan}"
    title += f", chart {options.chart.name}" if options.chart else ""
    if options.json:
        cells = [
            {"cell": str(cell), "chart": theirs, "best": best, "cost": cost}
            for cell, theirs, best, cost in changed
        ]
        extras = {"seed": seed, "interrupted": interrupted, "differences": cells, "notes": notes}
        print(json.dumps(asdict(report) | extras))
    else:
        from blackjack.terminal.simulation import print_report

        print_report(title, report, changed if options.chart else None, notes)
    if options.plot:
        from blackjack.sim.plot import save_plot

        save_plot(report, results(tally, plan), title, options.plot)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _rounds(text: str) -> int:
    plain = re.sub(r"[,_](?=\d{3})", "", text.strip().lower())
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+(?:e\+?[0-9]{1,2})?) ?([kmbg]?)", plain):
        rounds = Decimal(match[1]) * _MULTIPLES[match[2]]
        if 1 <= rounds <= MOST_ROUNDS and rounds % 1 == 0:
            return int(rounds)
    raise InvalidInputError("Give a whole number of rounds up to 10000B, such as 5000, 100M or 1B.")


def _risk(text: str) -> float:
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+) ?(%?)", text.strip()):
        risk = float(match[1]) / (100 if match[2] else 1)
        if 0 < risk < 1:
            return risk
    raise InvalidInputError("Give a risk as a percentage, with its sign (5%), or a share (0.05).")
