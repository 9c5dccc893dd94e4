"""The console game with no dealer: two cards each, and the closest to 21 wins.

blackjack showdown
blackjack showdown --players 4 --hit-stay
blackjack showdown --bonus
"""

from argparse import Namespace
from random import Random

from blackjack.cards.deck import Deck
from blackjack.cards.notation import parse_cards
from blackjack.cli.parser import Parser, option_type
from blackjack.showdown import FEWEST_PLAYERS
from blackjack.terminal import showdown


def add_options(parser: Parser) -> None:
    parser.add_argument(
        "--players", type=option_type(showdown.player_count), metavar="N", help="2 to 26"
    )
    parser.add_argument("--hit-stay", action="store_true", help="let each player hit or stay")
    parser.add_argument(
        "--bonus", action="store_true", help="ask how many play; implies --hit-stay"
    )
    parser.add_deck()


def run(options: Namespace) -> None:
    deck = Deck()
    deck.shuffle(Random(options.seed))
    deck.stack(parse_cards(options.deck or ""))
    players = options.players or (None if options.bonus else FEWEST_PLAYERS)
    showdown.main(deck, players, hit_stay=options.hit_stay or options.bonus)
