"""`blackjack play`, and the options that choose a table, which the window shares."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

import click

from blackjack.cards.notation import parse_cards
from blackjack.cli.options import base_option, changes_option, plan_option, rules_from
from blackjack.cli.parsing import (
    deck_option,
    json_option,
    number,
    option_type,
    seed_option,
    together,
)
from blackjack.files.rules_file import with_changes
from blackjack.names import typed_name
from blackjack.room.evening import EveningGame
from blackjack.room.lobby import setup_for
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.database import SaveInUseError
from blackjack.store.settings import Settings
from blackjack.strategy.plan import Plan
from blackjack.table.money import parse_chips
from blackjack.table.rules import SIMPLE
from blackjack.table.setup import (
    DEFAULT_BANKROLL,
    DEFAULT_NAME,
    LONGEST_MATCH,
    MOST_SEATS,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
    parse_limits,
)
from blackjack.terminal.prompts import ask, yes_or_no
from blackjack.wording.strategy import staking_notes

player_name = option_type(typed_name)
_chips = option_type(lambda text: parse_chips(text, "An amount"))


class TableOptions(NamedTuple):
    """What `table_options` reads from the command line."""

    base: str | None
    changes: Sequence[str]
    computers: int | None
    bet: int | None
    no_bet: bool
    bankroll: int | None
    limits: Limits | None
    seed: int | None
    deck: str | None
    rounds: int | None
    names: tuple[str, ...] = ()
    plan: Plan | None = None


house_options = together(
    base_option("simple"),
    changes_option,
    click.option(
        "--computer",
        "computers",
        type=number(0, MOST_SEATS - 1),
        metavar="N",
        help="Seat N computer players first.",
    ),
    click.option("--bet", type=_chips, metavar="N", help="Bet, with this opening stake."),
    click.option("--no-bet", is_flag=True, help="Play without chips."),
    click.option("--bankroll", type=_chips, metavar="N", help="A new player's chips (1000)."),
    click.option(
        "--limits",
        type=option_type(parse_limits),
        metavar="MIN-MAX",
        help="The lowest and highest stake, as in 5-500.",
    ),
    click.option(
        "--rounds", type=number(1, LONGEST_MATCH), metavar="N", help="Play a match of N rounds."
    ),
    seed_option,
    deck_option,
)
table_options = together(
    click.option(
        "--seat",
        "names",
        type=player_name,
        multiple=True,
        metavar="NAME",
        help="A player; repeat it for up to seven seats. A name given again takes another seat.",
    ),
    house_options,
    plan_option,
)


def setup_from(table: TableOptions, *, hosted: bool = False) -> Setup | None:
    """The table asked for, or None if no option asks for one."""
    for option in ("bet", "limits", "rounds"):
        if table.no_bet and getattr(table, option):
            raise click.UsageError(f"--{option} is not allowed with --no-bet.")
    if table.plan:
        return _setup_at(table.plan, table)
    money = table.bet or table.no_bet or table.bankroll or table.limits or table.rounds
    if (
        table.base is None
        and table.computers is None
        and not (table.changes or table.names or money or hosted)
    ):
        return None
    base, limits = rules_from(table.base, (), SIMPLE), table.limits or NO_LIMITS
    return Setup(
        rules=with_changes(base, table.changes),
        names=() if hosted else table.names or (DEFAULT_NAME,),
        betting=not table.no_bet and bool(table.rounds or bets_by_default(base, table.bet, limits)),
        stake=table.bet,
        bankroll=table.bankroll or DEFAULT_BANKROLL,
        computers=table.computers or 0,
        limits=limits,
        rounds=table.rounds or 0,
        hosted=hosted,
    )


def _setup_at(plan: Plan, table: TableOptions) -> Setup:
    conflicts = {
        "--rules": (table.base is not None, "has its own rules"),
        "--rule": (table.changes, "has its own rules"),
        "--bet": (table.bet and plan.unit, "has its own stake"),
        "--rounds": (table.rounds, "is practised, and is no match"),
        "--no-bet": (table.no_bet, "is played for chips"),
    }
    for option, (is_given, reason) in conflicts.items():
        if is_given:
            raise click.UsageError(f"{option} is not allowed with --plan: the plan {reason}.")
    company = plan.others if len(table.names) <= 1 else 0  # One --seat only names the player.
    asked = Setup(
        names=table.names or (DEFAULT_NAME,),
        betting=True,
        stake=plan.unit or table.bet,
        bankroll=table.bankroll or plan.bankroll or max(DEFAULT_BANKROLL, plan.unit or 0),
        computers=company if table.computers is None else table.computers,
        limits=table.limits or NO_LIMITS,
    )
    setup = setup_for(plan, asked)
    return replace(setup, limits=asked.limits, bankroll=table.bankroll or setup.bankroll)


def open_practice(table: TableOptions) -> TableGame:
    setup, top = setup_from(table), parse_cards(table.deck or "")
    if setup and setup.rounds:
        return EveningGame.open(setup, table.seed, top, saved=False)
    return _with_notes(TableGame.practice(setup, table.seed, top, table.plan), table.plan)


def open_table(table: TableOptions) -> TableGame:
    """The saved table, or a practice one if a seed or a deck is given."""
    if table.seed is not None or table.deck is not None:
        return open_practice(table)
    setup = setup_from(table)
    if setup and setup.rounds:
        return EveningGame.open(setup)
    return _with_notes(TableGame.saved(setup, table.plan), table.plan)


def _with_notes(game: TableGame, plan: Plan | None) -> TableGame:
    game.notices += staking_notes(plan) if plan else []
    return game


@click.command()
@table_options
@json_option
def play(as_json: bool, **options: Any) -> None:
    """Play against the dealer in the terminal. With no options, your last table reopens.

    \b
    blackjack play
    blackjack play --rules casino --seat Ann --seat Bob --bet 25
    blackjack play --rules casino --seat Ann --computer 2 --limits 5-500
    blackjack play --rules casino --computer 3 --rounds 20
    blackjack play --plan plan.toml
    echo deal | blackjack play --seed 1 --json
    """
    from blackjack.terminal.play import TerminalTable, serve  # The window does without Rich.

    table = TableOptions(**options)
    try:
        game = open_table(table)
    except SaveInUseError as error:
        if not as_json and not ask(f"{error} Play a practice table? [Y/n] ", yes_or_no):
            return
        game = open_practice(table)
        game.notices.append(f"{error} This is a practice table, and nothing is saved.")
    with closing(game):
        if as_json:
            serve(Room(game, makes_frames=False))
        else:
            TerminalTable(Room(game, Settings.load())).run()
