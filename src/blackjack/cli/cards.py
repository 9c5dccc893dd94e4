"""Show which picture in a folder or zip is which card.

  blackjack cards my_cards.zip
  blackjack cards numbered/ --card-order SHDC:A23456789TJQK

ORDER settles numbered pictures: the suits, a colon, then the ranks from the lowest
number up. SHDC:A23456789TJQK makes 1.png the ace of spades and 14.png the ace of
hearts. Where the names give the suit, the ranks alone do. Where 1 to 4 are the
four aces, put the ranks first: A23456789TJQK:CDHS.
"""

import json
from argparse import Namespace
from pathlib import Path

from blackjack.cli.parser import Parser, option_type, warn
from blackjack.cli.qt import start_qt_without_a_window
from blackjack.desktop.pictures.matching import Order
from blackjack.errors import InvalidInputError


def add_options(parser: Parser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a folder or a zip")
    add_order_option(parser)
    parser.add_json()


def add_order_option(parser: Parser) -> None:
    parser.add_argument(
        "--card-order",
        type=option_type(lambda text: text if Order.parse(text) else ""),
        metavar="ORDER",
        help="the order of numbered pictures, such as SHDC:A23456789TJQK",
    )


def run(options: Namespace) -> None:
    start_qt_without_a_window()
    from blackjack.desktop.pictures.deck import load_deck

    deck = load_deck(options.path, options.card_order or "")
    cards, back = deck.matching.cards, deck.matching.back
    if options.json:
        print(json.dumps({"cards": cards, "back": back, "unreadable": deck.unreadable}))
    else:
        for code, name in {**cards, "Back": back or "(the built-in one)"}.items():
            print(f"{code:<6}{name}")
    problem = " ".join([*deck.problems, "Built-in pictures stand in."])
    if deck.matching.missing:
        raise InvalidInputError(problem)
    if deck.unreadable:
        warn(problem)
