"""Play Blackjack in a window. With no options, your last table reopens.

blackjack
blackjack --rules casino --seat Ann --seat Bob
blackjack --cards my_cards.zip
"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from blackjack.cli import play
from blackjack.cli.cards import add_order_option
from blackjack.cli.options import add_table_options, setup_from
from blackjack.cli.parser import Parser
from blackjack.cli.qt import require_qt
from blackjack.desktop import system
from blackjack.errors import BlackjackError, InvalidInputError
from blackjack.session.table_session import TableSession


def add_options(parser: Parser) -> None:
    add_table_options(parser)
    parser.add_argument("--cards", type=Path, metavar="PATH", help="a folder or zip of pictures")
    add_order_option(parser)
    parser.set_defaults(json=False)


def run(options: Namespace) -> None:
    setup = setup_from(options)
    if options.card_order and not options.cards:
        raise InvalidInputError("--card-order describes the pictures of --cards. Give both.")
    if options.cards and not os.path.exists(options.cards):
        raise InvalidInputError(f"There is no folder or zip at {options.cards}.")
    if not system.has_display():
        if os.environ.get("QT_QPA_PLATFORM"):
            raise BlackjackError("QT_QPA_PLATFORM asks for X11, but DISPLAY leads to no server.")
        print("There is no display, so the game is played in this terminal.", file=sys.stderr)
        play.run(options)
        return
    require_qt(x11=system.uses_x11())
    from blackjack.desktop import app

    app.run(
        lambda: play.open_table(options),
        lambda: TableSession.practice(setup),
        options.cards,
        options.card_order or "",
    )
