"""What each move is worth, exactly, as a fraction of the opening stake.

blackjack advise "10 6" --dealer 10
blackjack advise "8 8" --dealer A --rules casino --seen "5 5 K"
blackjack advise "2 10" --dealer 3 --unseen "1 1 0 0 1 0 1 0 0 0" --cards-left 3
"""

import json
from argparse import Namespace
from dataclasses import replace
from functools import partial

from blackjack.cards.notation import MOST_CARDS, parse_card, parse_cards
from blackjack.cli.options import add_rules_options, rules_from
from blackjack.cli.parser import Parser, number, option_type
from blackjack.coach.question import parse_counts, pose
from blackjack.table.choices import INSURANCE_MOVES
from blackjack.table.terms import Move


def add_options(parser: Parser) -> None:
    card = option_type(partial(parse_card, suit_needed=False))
    cards = option_type(partial(parse_cards, suit_needed=False))
    parser.add_argument("hand", nargs="+", type=cards, help='your cards, such as "10 6"')
    parser.add_argument("--dealer", required=True, type=card, metavar="CARD", help="the up card")
    known = parser.add_mutually_exclusive_group()
    known.add_argument(
        "--seen",
        type=cards,
        default=[],
        metavar="CARDS",
        help="other cards dealt since the shuffle",
    )
    known.add_argument(
        "--unseen",
        type=option_type(parse_counts),
        metavar="COUNTS",
        help="ten counts, ace to ten, of the cards not seen; the hole card is among them",
    )
    parser.add_argument(
        "--cards-left",
        type=number(1, MOST_CARDS),
        metavar="N",
        help="cards in the deck (default: all unseen but the hole card)",
    )
    add_rules_options(parser)
    parser.add_json()


def run(options: Namespace) -> None:
    rules = rules_from(options)
    cards = [card for group in options.hand for card in group]
    decision = pose(rules, cards, options.dealer, options.seen, options.unseen, options.cards_left)
    from blackjack.coach.advice import advise
    from blackjack.odds.solver import solve

    advice, insurance = advise(rules, decision), None
    if rules.insurance and options.dealer.value == "A" and len(cards) == 2:
        insurance = solve(rules, replace(decision, offered=INSURANCE_MOVES))[Move.INSURE]
    if options.json:
        details = {"bust": advice.bust, "dealer": advice.dealer, "insurance": insurance}
        print(
            json.dumps({"best": advice.best, "ev": advice.values, **details, "notes": advice.notes})
        )
        return
    from blackjack.terminal.console import make_console
    from blackjack.terminal.odds import draw_advice

    console = make_console()
    console.print(f"{advice.situation} ({rules})", style="bold")
    for line in draw_advice(advice):
        console.print(line)
    if insurance is not None:
        console.print(f"Insurance, which is offered first, is worth {insurance:+.4f}.")
