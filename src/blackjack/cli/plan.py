"""`blackjack plan`: what to stake, what a trip will probably cost, and what to bring."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from blackjack.cli.options import (
    count_notes,
    count_options,
    is_your_table,
    others_option,
    plan_as_changed,
    plan_option,
    print_answer,
    ramp_option,
    risk_option,
    rules_options,
    system_from,
    table_from,
    thousands,
)
from blackjack.cli.parsing import (
    given,
    json_option,
    number,
    option_type,
    output_file,
    seed_option,
    start_qt_without_a_window,
)
from blackjack.errors import InvalidInputError, quoted
from blackjack.files.plan_file import write_plan
from blackjack.odds.opening import best_chart
from blackjack.sim import require_extra
from blackjack.sim.compare import how_to_change
from blackjack.sim.sentences import compared_figures
from blackjack.sim.trip import (
    LONGEST_TRIP,
    SMALLEST_USUAL_CHIP,
    WIDEST_SPREAD,
    Forecast,
    Trip,
    from_its_lowest,
    limits_from,
    rounds_in,
)
from blackjack.strategy.plan import FLAT, HI_LO, STAKINGS, Plan, Ramp, Tags
from blackjack.table.money import chips_phrase, parse_chips
from blackjack.table.my_table import HOURS_IN_A_NIGHT, MyTable
from blackjack.table.rules import Rules
from blackjack.table.setup import ROUNDS_AN_HOUR, Limits, parse_limits
from blackjack.terminal.console import progress_bar
from blackjack.wording.amounts import company

_HOURS_NOTE = f"This is for {HOURS_IN_A_NIGHT} hours. For another length, add --hours or --rounds."
_FOR_EVER_NOTE = (
    f"The trip shown lasts {HOURS_IN_A_NIGHT} hours. "
    "To plan for one trip, and not for ever, add --hours or --rounds."
)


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
@click.option("--rounds", type=thousands(LONGEST_TRIP), metavar="N", help="The trip's length.")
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
@ramp_option
@plan_option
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
    ramp: Ramp | None,
    plan: Plan | None,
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
    blackjack plan --bankroll 10000 --ramp "-1:0,0:1,2:4,3:8"
    blackjack plan --plan mine.toml --rule penetration=0.5

    The lowest stake and the other players are those of your table (see blackjack table),
    unless you give them, or --rules names another.
    With --count it also finds the best ramp and the index plays worth learning, and sizes
    the stake for playing for ever, unless you give --hours or --rounds.
    In your own --ramp, 0 sits the round out, and the fewest units are the --stake.
    --rule on top of --plan shows before and after.
    """
    if rounds and hours:
        raise click.UsageError("Give the trip's length as either --rounds or --hours.")
    if ramp and spread:
        raise click.UsageError("Give either --spread or your own --ramp.")
    changed = None
    if plan:
        own = plan_as_changed(plan, changes, "spread")
        changed = own if changes else None
        rules, table, system = plan.rules, None, plan.system if plan.uses_count else None
        ramp, lowest = from_its_lowest(plan.ramp, plan.unit)
        stake, bankroll = stake or lowest, bankroll or plan.bankroll
        others = others if given("others") else plan.others
        staking = staking if given("staking") else plan.staking
    else:
        rules, table = table_from(base, changes)
        tags = tags or (HI_LO.tags if ramp else None)
        system = system_from(tags, running_count, "plays", "spread")
        others = table.others if table and not given("others") else others
        ramp = ramp and from_its_lowest(ramp, None)[0]
    _check_outputs(out, sides, changed)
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
        at_my_table=is_your_table(rules, table),
        ramp=ramp,
        has_length=bool(rounds or hours),
    )
    if changed:  # Making that trip refuses now what would be refused after a long wait.
        replace(trip, rules=changed.rules, side_bets=_side_bets(sides, changed.rules))
    notes = [] if trip.has_length else [_FOR_EVER_NOTE if trip.is_for_ever else _HOURS_NOTE]
    notes += count_notes(system, rules) if system else []
    require_extra("numba")
    # These load Numba, which --help and the refusals above must do without.
    from blackjack.sim import planner
    from blackjack.terminal.simulation import print_change, print_forecast

    seed = planner.USUAL_SEED if seed is None else seed
    with progress_bar("Simulating", "Working out the play") as progress:
        forecast, before = planner.forecast(trip, seed, plays, progress, plan), None
        if changed:
            moved = replace(forecast.trip, rules=changed.rules, finds_stake=False)
            before, forecast = forecast, planner.forecast(moved, seed, plays, progress, changed)
    if as_json:
        extras = {"seed": seed, "notes": notes}
        answer = forecast.as_dict() | extras
        if before:
            answer["before"] = before.as_dict() | extras | {"rules": rules.as_dict()}
        print_answer(answer, forecast.trip.rules)
    else:
        print_forecast(forecast, [*_assumed(trip, table), *notes])
        if before:  # It comes last, so that it is what stays on the screen.
            print_change(changes, compared_figures(before), compared_figures(forecast))
    for path in out:
        _write(forecast, path)
        if not as_json:
            print(f"Wrote {path}.")


def _check_outputs(out: Sequence[Path], sides: Sequence[str], own: Plan | None) -> None:
    """Refuse a file that would not hold the plan that the figures are for."""
    if sides and any(path.suffix.lower() == ".toml" for path in out):
        raise click.UsageError("A .toml plan holds no --side. Write a .pdf or .png.")
    if out and own and own.chart != best_chart(own.rules):
        raise click.UsageError(
            "These rules call for another chart, so the old plan is not written for them. "
            "Leave out --out, or make a new plan without --plan."
        )


def _assumed(trip: Trip, table: MyTable | None) -> list[str]:
    """What the plan took for granted about the table, and how to change that."""
    guesses = []
    if not given("limits") and (trip.finds_stake or not given("stake", "plan")):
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
