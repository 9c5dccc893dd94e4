"""`blackjack simulate` and `plan`: what a strategy earns in the long run, and on one trip."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path

import click

from blackjack.cli.options import (
    count_notes,
    count_options,
    others_option,
    plan_option,
    print_answer,
    risk_option,
    rules_options,
    system_from,
    table_from,
)
from blackjack.cli.parsing import (
    chart_option,
    given,
    json_option,
    number,
    option_type,
    output_file,
    seed_option,
    start_qt_without_a_window,
)
from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_file import read_chart
from blackjack.files.plan_file import write_plan
from blackjack.odds.indices import with_index_plays
from blackjack.odds.opening import best_chart, differences
from blackjack.sim import MOST_ROUNDS, require_extra
from blackjack.sim.compare import how_to_change
from blackjack.sim.trip import (
    FLAT,
    LONGEST_TRIP,
    SMALLEST_USUAL_CHIP,
    STAKINGS,
    WIDEST_SPREAD,
    Forecast,
    Trip,
    limits_from,
    rounds_in,
)
from blackjack.strategy.plan import HI_LO, Plan, Ramp, System, Tags, parse_ramp
from blackjack.table.money import chips_phrase, parse_chips
from blackjack.table.my_table import HOURS_IN_A_NIGHT, MyTable
from blackjack.table.rules import Rules
from blackjack.table.setup import ROUNDS_AN_HOUR, Limits, parse_limits
from blackjack.terminal.console import progress_bar
from blackjack.terminal.odds import print_differences
from blackjack.terminal.prompts import whole_number
from blackjack.wording.amounts import company

_SET_BY_A_PLAN = (
    "base",
    "changes",
    "chart_files",
    "tags",
    "running_count",
    "plays",
    "ramp",
    "indices",
)
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


@option_type
def _rounds(text: str) -> int:
    plain = re.sub(r"[,_](?=\d{3})", "", text.strip().lower())
    if match := re.fullmatch(r"([0-9]*\.?[0-9]+(?:e\+?[0-9]{1,2})?) ?([kmbg]?)", plain):
        rounds = Decimal(match[1]) * _MULTIPLES[match[2]]
        if 1 <= rounds <= MOST_ROUNDS and rounds % 1 == 0:
            return int(rounds)
    raise InvalidInputError("Give a whole number of rounds up to 10000B, such as 5000, 100M or 1B.")


def _thousands(most: int) -> Callable[[str], int]:
    return option_type(lambda text: whole_number(re.sub(r",(?=\d{3}\b)", "", text), 1, most))


@click.command()
@rules_options
@click.option("--rounds", type=_rounds, default="100M", metavar="N", help="Default 100M.")
@seed_option
@click.option("--jobs", type=number(1, 256), metavar="N", help="Threads (default: one a core).")
@chart_option
@count_options
@click.option(
    "--ramp", type=option_type(parse_ramp), default="0:1", metavar="RAMP", help="Default: flat."
)
@click.option("--indices", is_flag=True, help="Make the count's index plays, insurance included.")
@plan_option
@others_option
@click.option(
    "--bankroll",
    type=_thousands(10**12),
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
    ramp: Ramp,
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
    blackjack simulate --plan mine.toml --others 2

    A ramp maps a count, Hi-Lo's true count by default, to the units staked from there up;
    0 sits the round out. Counts below the lowest entry use that entry.
    Ctrl-C reports the rounds played so far.
    """
    if plan and (typed := given(*_SET_BY_A_PLAN)):
        raise click.UsageError(f"{typed[0]} is not allowed with --plan, which settles that.")
    if plays is not None and not indices:
        raise click.UsageError("--plays needs --indices.")
    rules = plan.rules if plan else table_from(base, changes)[0]
    require_extra("numba", "matplotlib" if plot else "numba")
    reading = read_chart(chart_files, rules) if chart_files else None
    chart = reading.chart if reading else best_chart(rules)
    changed = differences(rules, chart) if reading else []
    notes = list(reading.notes) if reading else []
    plan = plan or Plan(rules, chart, System(tags or HI_LO.tags, running_count), ramp)
    plan = with_index_plays(plan, plays) if indices else plan
    notes += count_notes(plan.system, rules) if tags or plan.uses_count else []
    notes += [f"One unit is the plan's stake of {chips_phrase(plan.unit)}."] if plan.unit else []
    if bankroll and plan.unit:
        notes.append(
            f"--bankroll is in units: {bankroll:,} are {chips_phrase(bankroll * plan.unit)}."
        )
    # These load Numba, which --help and the refusals above must do without.
    from blackjack.sim.runner import Simulation, any_seed, results, summarise
    from blackjack.terminal.simulation import print_report

    seed = any_seed() if seed is None else seed
    with progress_bar("Simulating", "Compiling (the first run only)") as progress:
        tally = Simulation(plan, others).run(
            rounds, seed, jobs, lambda done: progress(done, rounds)
        )
    if not tally.any():
        return
    report = summarise(tally, plan, bankroll, risk)
    interrupted = report.rounds < rounds
    if interrupted:
        notes.append(f"Stopped early, after {report.rounds:,} of {rounds:,} rounds.")
    title = f"{report.rounds:,} rounds of {rules} (seed {seed})\n{plan}"
    title += f", {others + 1} players" if others else ""
    title += f", chart {', '.join(path.name for path in chart_files)}" if reading else ""
    if as_json:
        cells = [each.as_dict() for each in changed]
        extras = {"seed": seed, "interrupted": interrupted, "differences": cells, "notes": notes}
        print_answer(asdict(report) | extras, rules)
    else:
        if reading:
            print_differences(changed, rules)
        print_report(title, report, plan, notes)
    if plot:
        from blackjack.sim.plot import save_plot  # Loads Matplotlib.

        save_plot(report, results(tally, plan), plan.system.kind, title, plot)


_HOURS_NOTE = f"This is for {HOURS_IN_A_NIGHT} hours. For another length, add --hours or --rounds."


@option_type
def _hours(text: str) -> float:
    if not re.fullmatch(r"[0-9]+|[0-9]*\.[0-9]+", text.strip()) or not float(text):
        raise InvalidInputError("Give a number of hours above 0, such as 4 or 1.5.")
    return float(text)


@click.command()
@rules_options
@click.option(
    "--stake",
    type=option_type(parse_chips),
    metavar="N",
    help="Chips a round; with --count, the lowest. Default: the most that the bankroll bears.",
)
@click.option("--rounds", type=_thousands(LONGEST_TRIP), metavar="N", help="The trip's length.")
@click.option(
    "--hours",
    type=_hours,
    metavar="H",
    help=f"Or in hours ({HOURS_IN_A_NIGHT}).",
)
@others_option
@click.option(
    "--bankroll",
    type=option_type(lambda text: parse_chips(text, "A bankroll")),
    metavar="N",
    help="The chips that you bring (not units, as in simulate).",
)
@click.option(
    "--goal",
    type=option_type(lambda text: parse_chips(text, "A goal, if you have one,")),
    metavar="N",
    help="Stop when so many chips ahead.",
)
@click.option(
    "--system",
    "staking",
    type=click.Choice(list(STAKINGS), case_sensitive=False),
    default=FLAT,
    metavar="NAME",
    help=f"A betting system: {', '.join(STAKINGS)}.",
)
@click.option(
    "--limits", type=option_type(parse_limits), metavar="MIN-MAX", help="The table's, as in 10-500."
)
@click.option(
    "--side",
    "sides",
    multiple=True,
    metavar="BET=N",
    help="A side bet, as in perfect_pairs=5; repeatable.",
)
@risk_option
@count_options
@click.option(
    "--spread",
    type=number(1, WIDEST_SPREAD),
    metavar="N",
    help=f"The highest stake, in lowest stakes ({Trip.spread}).",
)
@click.option(
    "--out",
    type=output_file(".toml", ".png", ".pdf"),
    multiple=True,
    metavar="FILE",
    help="A .png or .pdf card, or a .toml plan. Repeat it for both.",
)
@seed_option
@json_option
def plan(
    base: str | None,
    changes: Sequence[str],
    stake: int | None,
    rounds: int | None,
    hours: float | None,
    others: int,
    bankroll: int | None,
    goal: int | None,
    staking: str,
    limits: Limits | None,
    sides: Sequence[str],
    risk: float,
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    spread: int | None,
    out: Sequence[Path],
    seed: int | None,
    as_json: bool,
) -> None:
    """What to stake, what a trip will probably cost, and how much to bring. Amounts are in chips.

    \b
    blackjack plan --bankroll 500 --hours 4 --limits 5-500
    blackjack plan --rules vegas --bankroll 500 --hours 4 --stake 10 --system martingale
    blackjack plan --stake 10 --hours 20 --count hi-lo --out card.pdf
    blackjack plan --stake 10 --rounds 5000 --count ko --running-count --out ko.toml

    The lowest stake and the other players are those of your table (see blackjack table),
    unless you give them, or --rules names another.
    With --count it also finds the best ramp and the index plays worth learning.
    """
    if rounds and hours:
        raise click.UsageError("Give the trip's length as either --rounds or --hours.")
    rules, table = table_from(base, changes)
    system = system_from(tags, running_count, "plays", "spread")
    if (staking != FLAT or sides) and any(path.suffix.lower() == ".toml" for path in out):
        raise click.UsageError("A .toml plan holds no --system or --side. Write a .pdf or .png.")
    others = table.others if table and not given("others") else others
    limits = limits or limits_from(table.stake if table else SMALLEST_USUAL_CHIP, stake)
    trip = Trip(
        rules,
        stake or limits.lowest,
        rounds or rounds_in(hours or HOURS_IN_A_NIGHT, others),
        others,
        bankroll,
        risk,
        system,
        spread or Trip.spread,
        limits,
        goal,
        staking,
        finds_stake=stake is None and bankroll is not None,
        side_bets=_side_bets(sides, rules),
        at_my_table=bool(table and table.under(rules).is_set),
    )
    notes = [] if rounds or hours else [_HOURS_NOTE]
    notes += count_notes(system, rules) if system else []
    require_extra("numba")
    # These load Numba, which --help and the refusals above must do without.
    from blackjack.sim import planner
    from blackjack.terminal.simulation import print_forecast

    seed = planner.USUAL_SEED if seed is None else seed
    with progress_bar("Simulating", "Working out the play") as progress:
        forecast = planner.forecast(trip, seed, plays, progress)
    if as_json:
        print_answer(forecast.as_dict() | {"seed": seed, "notes": notes}, rules)
    else:
        print_forecast(forecast, [*_assumed(trip, table), *notes])
    for path in out:
        _write(forecast, path)
        if not as_json:
            print(f"Wrote {path}.")


def _assumed(trip: Trip, table: MyTable | None) -> list[str]:
    """What the plan took for granted about the table, and how to change that."""
    guesses = []
    if not given("stake", "limits"):
        guesses.append(f"the lowest stake is {chips_phrase(trip.limits.lowest)}")
    if not given("others"):
        pace = ROUNDS_AN_HOUR[trip.others]
        guesses.append(f"you play {pace} rounds an hour, {company(trip.others)}")
    remedy = how_to_change(table) if table else "For another table, add --limits or --others."
    return [f"This assumes that {', and that '.join(guesses)}. {remedy}"] if guesses else []


def _side_bets(typed: Sequence[str], rules: Rules) -> dict[str, int]:
    stakes = {}
    for text in typed:
        name, equals, chips = text.partition("=")
        if not equals:
            raise InvalidInputError(f"Write --side like perfect_pairs=5, not {quoted(text)}.")
        if (key := rules.side_bet_named(name)) in stakes:
            raise InvalidInputError(f"Give --side {key} only once.")
        stakes[key] = parse_chips(chips, "A side bet")
    return stakes


def _write(forecast: Forecast, path: Path) -> None:
    if path.suffix.lower() == ".toml":
        write_plan(forecast.plan, path)
        return
    start_qt_without_a_window()
    from blackjack.desktop.coach.plan_card import save_card  # Loads Qt.

    save_card(forecast, path)
