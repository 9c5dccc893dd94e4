"""`blackjack drill`: practice in decisions, or in counting."""

from collections.abc import Sequence
from random import Random

import click

from blackjack.cli.parsing import number, option_type, seed_option, version_option
from blackjack.cli.rules_options import rules_from, rules_options
from blackjack.cli.table_options import player_name
from blackjack.coach.count_drill import LONGEST_DRILL
from blackjack.errors import InvalidInputError, suggestion
from blackjack.session.drill_session import DrillSession
from blackjack.session.history import last_setup
from blackjack.store.settings import Settings
from blackjack.strategy.chart import KINDS
from blackjack.table.setup import Setup
from blackjack.terminal.drill import TerminalDrill, count_cards
from blackjack.terminal.progress import progress_bar


@option_type
def _kind(text: str) -> str:
    kind = text.lower().removesuffix("s")
    if kind not in KINDS:
        raise InvalidInputError(suggestion(kind, KINDS))
    return kind


@option_type
def _speed(text: str) -> float:
    try:
        if 0.2 <= float(text) <= 10:
            return float(text)
    except ValueError:
        pass
    raise InvalidInputError("Give a speed from 0.2 to 10 cards a second.")


@click.command()
@rules_options
@click.option("--seat", type=player_name, metavar="NAME", help="Who is practising.")
@click.option(
    "--only", type=_kind, multiple=True, metavar="|".join(KINDS), help="A kind of hand; repeatable."
)
@click.option("--counting", is_flag=True, help="Flash cards, then ask for the Hi-Lo count.")
@click.option("--speed", type=_speed, metavar="N", help="For counting: cards a second (1).")
@click.option("--length", type=number(1, LONGEST_DRILL), metavar="N", help="Cards to count (15).")
@seed_option
@version_option
def drill(
    base: str | None,
    changes: Sequence[str],
    seat: str | None,
    only: Sequence[str],
    counting: bool,
    speed: float | None,
    length: int | None,
    seed: int | None,
) -> None:
    """Practise quick decisions. Your costliest mistakes come up most, until you have mastered them.

    \b
    blackjack drill --rules casino
    blackjack drill --only soft --only pair
    blackjack drill --counting --speed 2

    With no rules or player given, those of your last table are used. A drill never
    touches a bankroll; one with --seed reads and keeps nothing, so it needs --rules.
    """
    rules = rules_from(base, changes)
    if counting or speed or length:
        if only:
            raise InvalidInputError("--only chooses hands, but the counting drill has none.")
        count_cards(length or 15, speed or 1, Random(seed))
        return
    last, settings = last_setup() if seed is None else Setup(), Settings.load()
    with progress_bar("Grading decisions") as progress:
        session = DrillSession(
            rules if base or changes else last.rules,
            seat or last.names[0],
            only or KINDS,
            progress,
            seed=seed,
            perfect_play=settings.perfect_play,
        )
    TerminalDrill(session, settings).run()
