"""Practise quick decisions. Your costliest mistakes come up most, until you have mastered them.

  blackjack drill --rules casino
  blackjack drill --only soft --only pair
  blackjack drill --counting --speed 2

With no rules or player given, those of your last table are used. A drill never
touches a bankroll; one with --seed reads and keeps nothing, so it needs --rules.
"""

from argparse import Namespace
from random import Random

from blackjack.cli.options import add_rules_options, rules_from
from blackjack.cli.parser import Parser, number, option_type
from blackjack.coach.count_drill import MOST_CARDS
from blackjack.errors import InvalidInputError
from blackjack.names import checked_name
from blackjack.session.history import last_setup
from blackjack.store.settings import Settings
from blackjack.strategy.chart import KINDS
from blackjack.table.setup import Setup
from blackjack.terminal.progress import progress_bar


def add_options(parser: Parser) -> None:
    add_rules_options(parser)
    add = parser.add_argument
    add("--seat", type=option_type(checked_name), metavar="NAME", help="who is practising")
    add(
        "--only",
        action="append",
        type=lambda text: text.lower().removesuffix("s"),
        choices=list(KINDS),
        help="one kind of hand; repeatable",
    )
    add("--counting", action="store_true", help="flash cards, then ask for the Hi-Lo count")
    add("--speed", type=option_type(_speed), metavar="N", help="for counting: cards a second (1)")
    add(
        "--length",
        type=number(1, MOST_CARDS),
        metavar="N",
        help="for counting: cards to flash (15)",
    )
    parser.add_seed()


def run(options: Namespace) -> None:
    from blackjack.terminal.drill import TerminalDrill, count_cards

    rules = rules_from(options)
    if options.counting or options.speed or options.length:
        if options.only:
            raise InvalidInputError("--only chooses hands, but the counting drill has none.")
        count_cards(options.length or 15, options.speed or 1, Random(options.seed))
        return
    from blackjack.session.drill_session import DrillSession

    last, settings = last_setup() if options.seed is None else Setup(), Settings.load()
    with progress_bar("Grading decisions") as progress:
        session = DrillSession(
            rules if options.rules or options.rule else last.rules,
            options.seat or last.names[0],
            options.only or KINDS,
            progress,
            seed=options.seed,
            perfect_play=settings.perfect_play,
        )
    TerminalDrill(session, settings).run()


def _speed(text: str) -> float:
    try:
        if 0.2 <= float(text) <= 10:
            return float(text)
    except ValueError:
        pass
    raise InvalidInputError("Give a speed from 0.2 to 10 cards a second.")
