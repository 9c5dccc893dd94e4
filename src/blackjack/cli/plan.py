"""`blackjack plan`: what a trip to a casino will probably bring, and how to play it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import click

from blackjack.cli.options import (
    base_notes,
    count_notes,
    count_options,
    others_option,
    risk_option,
    rules_from,
    rules_options,
    system_from,
)
from blackjack.cli.parsing import (
    json_option,
    number,
    option_type,
    output_file,
    seed_option,
    version_option,
)
from blackjack.cli.qt import start_qt_without_a_window
from blackjack.errors import InvalidInputError
from blackjack.files.plan_file import write_plan
from blackjack.sim import require_extra
from blackjack.sim.trip import LONGEST_TRIP, WIDEST_SPREAD, Forecast, Trip, rounds_in
from blackjack.strategy.counting import Tags
from blackjack.table.money import parse_chips
from blackjack.terminal.console import progress_bar
from blackjack.terminal.forecast import print_forecast

_SIMPLE_NOTE = "These are the simple game's rules. For a casino's, add --rules casino."


@option_type
def _hours(text: str) -> float:
    if not re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", text.strip()) or not float(text):
        raise InvalidInputError("Give a number of hours above 0, such as 4 or 1.5.")
    return float(text)


@click.command()
@rules_options
@click.option(
    "--stake",
    type=option_type(parse_chips),
    required=True,
    metavar="N",
    help="Chips a round; with --count, the lowest stake.",
)
@click.option("--rounds", type=number(1, LONGEST_TRIP), metavar="N", help="The trip's length.")
@click.option("--hours", type=_hours, metavar="H", help="Or its length in hours.")
@others_option
@click.option(
    "--bankroll",
    type=option_type(lambda text: parse_chips(text, "A bankroll")),
    metavar="N",
    help="Chips brought, for the chance of going broke.",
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
@version_option
def plan(
    base: str | None,
    changes: Sequence[str],
    stake: int,
    rounds: int | None,
    hours: float | None,
    others: int,
    bankroll: int | None,
    risk: float,
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    spread: int | None,
    out: Sequence[Path],
    seed: int | None,
    as_json: bool,
) -> None:
    """What a trip will probably cost, and how much to bring. Amounts are in chips.

    \b
    blackjack plan --rules vegas --stake 25 --hours 4 --bankroll 500
    blackjack plan --rules casino --stake 10 --hours 20 --count hi-lo --out card.pdf
    blackjack plan --rules casino --stake 10 --rounds 5000 --count ko --running-count --out ko.toml

    With --count it also finds the best ramp and the index plays worth learning.
    """
    if (rounds is None) == (hours is None):
        raise click.UsageError("Give the trip's length as either --rounds or --hours.")
    rules, system = rules_from(base, changes), system_from(tags, running_count, "plays", "spread")
    rounds = rounds or rounds_in(hours or 0, others)
    trip = Trip(rules, stake, rounds, others, bankroll, risk, system, spread or Trip.spread)
    notes = base_notes(base, rules) if base or changes else [_SIMPLE_NOTE]
    notes += count_notes(system, rules) if system else []
    require_extra("numba")
    # This loads Numba, which --help and the refusals above must do without.
    from blackjack.sim import planner

    seed = planner.USUAL_SEED if seed is None else seed
    with progress_bar("Simulating", "Working out the play") as progress:
        forecast = planner.forecast(trip, seed, plays, progress)
    if as_json:
        print(json.dumps(forecast.as_dict() | {"seed": seed, "notes": notes}))
    else:
        print_forecast(forecast, notes)
    for path in out:
        _write(forecast, path)
        if not as_json:
            print(f"Wrote {path}.")


def _write(forecast: Forecast, path: Path) -> None:
    if path.suffix.lower() == ".toml":
        write_plan(forecast.plan, path)
        return
    start_qt_without_a_window()
    from blackjack.desktop.coach.plan_card import save_card  # Loads Qt.

    save_card(forecast, path)
