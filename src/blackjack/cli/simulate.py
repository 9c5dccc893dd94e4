"""`blackjack simulate`: what a strategy earns in the long run."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from blackjack.cli.options import (
    count_notes,
    count_options,
    others_option,
    plan_as_changed,
    plan_option,
    print_answer,
    ramp_option,
    risk_option,
    rules_options,
    table_from,
    thousands,
)
from blackjack.cli.parsing import (
    chart_option,
    given,
    json_option,
    number,
    option_type,
    output_file,
    seed_option,
)
from blackjack.errors import InvalidInputError
from blackjack.files.chart_file import read_chart
from blackjack.odds.indices import with_index_plays
from blackjack.odds.opening import best_chart, differences
from blackjack.sim import MOST_ROUNDS, require_extra
from blackjack.strategy.plan import HI_LO, Plan, Ramp, System, Tags
from blackjack.table.money import chips_phrase
from blackjack.terminal.console import progress_bar
from blackjack.terminal.odds import print_differences
from blackjack.wording.strategy import staking_notes

if TYPE_CHECKING:
    from blackjack.sim.kernel import Numbers

_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


@option_type
def _rounds(text: str) -> int:
    plain = re.sub(r"[,_](?=\d{3})", "", text.strip().lower())
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+(?:e\+?[0-9]{1,2})?) ?([kmbg]?)", plain):
        rounds = Decimal(match[1]) * _MULTIPLES[match[2]]
        if 1 <= rounds <= MOST_ROUNDS and rounds % 1 == 0:
            return int(rounds)
    raise InvalidInputError("Give a whole number of rounds up to 10000B, such as 5000, 100M or 1B.")


@click.command()
@rules_options
@click.option("--rounds", type=_rounds, default="100M", metavar="N", help="Default 100M.")
@seed_option
@click.option("--jobs", type=number(1, 256), metavar="N", help="Threads (default: one a core).")
@chart_option
@count_options
@ramp_option
@click.option("--indices", is_flag=True, help="Make the count's index plays, insurance included.")
@plan_option
@others_option
@click.option(
    "--bankroll",
    type=thousands(10**12),
    metavar="N",
    help="In betting units, not chips, for the risk of ruin.",
)
@risk_option
@click.option(
    "--plot", type=output_file(".png", ".pdf", ".svg"), metavar="FILE", help=".png, .pdf or .svg."
)
@json_option
def simulate(
    base: str | None,
    changes: Sequence[str],
    rounds: int,
    seed: int | None,
    jobs: int | None,
    chart_files: Sequence[Path],
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    ramp: Ramp | None,
    indices: bool,
    plan: Plan | None,
    others: int,
    bankroll: int | None,
    risk: float,
    plot: Path | None,
    as_json: bool,
) -> None:
    """Play many rounds by a chart, and report what that earns. Amounts are in betting units.

    \b
    blackjack simulate
    blackjack simulate --count hi-lo --ramp "1:1,2:4,3:8" --indices --bankroll 500
    blackjack simulate --rules vegas --chart mine.csv --rounds 1B --plot result.png
    blackjack simulate --plan mine.toml --rule penetration=0.5

    A ramp maps a count, Hi-Lo's true count by default, to the units staked from there up;
    0 sits the round out. Counts below the lowest entry use that entry.
    With no ramp the stake is flat. --rule on top of --plan shows before and after.
    Ctrl-C reports the rounds played so far.
    """
    before = plan if changes else None
    if plan:
        plan = plan_as_changed(plan, changes, "chart_files", "indices")
        others = others if given("others") else plan.others
        if plan.bankroll and plan.unit and not bankroll:
            bankroll = plan.bankroll // plan.unit
    if plays is not None and not indices:
        raise click.UsageError("--plays needs --indices.")
    rules = plan.rules if plan else table_from(base, changes)[0]
    require_extra("numba", "matplotlib" if plot else "numba")
    reading = read_chart(chart_files, rules) if chart_files else None
    chart = reading.chart if reading else best_chart(rules)
    changed = differences(rules, chart) if reading else []
    notes = list(reading.notes) if reading else []
    plan = plan or Plan(rules, chart, System(tags or HI_LO.tags, running_count), ramp or {0: 1.0})
    plan = with_index_plays(plan, plays) if indices else plan
    notes += count_notes(plan.system, rules) if tags or plan.uses_count else []
    notes += _stake_notes(plan, bankroll)
    # These load Numba, which --help and the refusals above must do without.
    from blackjack.sim.runner import any_seed, results, summarise
    from blackjack.terminal.simulation import compared_units, print_change, print_report

    seed = any_seed() if seed is None else seed
    tally = _run(plan, others, rounds, seed, jobs)
    if not tally.any():
        return
    report, earlier = summarise(tally, plan, bankroll, risk), None
    if before and report.rounds == rounds:
        played = _run(before, others, rounds, seed, jobs)
        earlier = summarise(played, before, bankroll, risk) if played.any() else None
    if (done := (earlier or report).rounds) < rounds:
        notes.append(f"Stopped early, after {done:,} of {rounds:,} rounds.")
    title = f"{report.rounds:,} rounds of {rules} (seed {seed})\n{plan}"
    title += f", {others + 1} players" if others else ""
    title += f", chart {', '.join(path.name for path in chart_files)}" if reading else ""
    if as_json:
        cells = [each.as_dict() for each in changed]
        extras = {"seed": seed, "interrupted": done < rounds, "differences": cells, "notes": notes}
        answer = asdict(report) | extras
        if before and earlier:
            answer["before"] = asdict(earlier) | extras | {"rules": before.rules.as_dict()}
        print_answer(answer, rules)
    else:
        if reading:
            print_differences(changed, rules)
        print_report(title, report, plan, notes)
        if earlier:
            print_change(changes, compared_units(earlier), compared_units(report))
    if plot:
        from blackjack.sim.plot import save_plot  # Loads Matplotlib.

        save_plot(report, results(tally, plan), plan.system.kind, title, plot)


def _stake_notes(plan: Plan, bankroll: int | None) -> list[str]:
    """What the units stand for, if a plan file says, and whether its stakes are followed."""
    notes = [f"One unit is the plan's stake of {chips_phrase(plan.unit)}."] if plan.unit else []
    if bankroll and plan.unit:
        money = chips_phrase(bankroll * plan.unit)
        notes.append(f"The bankroll is in units: {bankroll:,} are {money}.")
    return notes + staking_notes(plan)


def _run(plan: Plan, others: int, rounds: int, seed: int, jobs: int | None) -> "Numbers":
    from blackjack.sim.runner import Simulation  # Loads Numba.

    with progress_bar("Simulating", "Compiling (the first run only)") as progress:
        return Simulation(plan, others).run(rounds, seed, jobs, lambda done: progress(done, rounds))
