"""`blackjack advise`: the value of each move."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import click

from blackjack.cards.card import Card
from blackjack.cards.notation import MOST_CARDS, parse_card, parse_cards
from blackjack.cli.options import base_notes, rules_from, rules_options
from blackjack.cli.parsing import json_option, number, option_type, version_option
from blackjack.coach.advice import advise as advice_for
from blackjack.odds.solver import solve
from blackjack.table.choices import INSURANCE_MOVES
from blackjack.table.decision import parse_counts, pose
from blackjack.table.terms import Move
from blackjack.terminal.console import make_console
from blackjack.terminal.odds import draw_advice

_card = option_type(partial(parse_card, suit_needed=False))
_cards = option_type(partial(parse_cards, suit_needed=False))


@click.command()
@click.argument("hand", nargs=-1, required=True, type=_cards)
@click.option("--dealer", required=True, type=_card, metavar="CARD", help="The up card.")
@click.option("--seen", type=_cards, metavar="CARDS", help="Other cards dealt since the shuffle.")
@click.option(
    "--unseen",
    type=option_type(parse_counts),
    metavar="COUNTS",
    help="Ten counts, ace to ten, of the cards not seen; the hole card is among them.",
)
@click.option(
    "--cards-left",
    type=number(1, MOST_CARDS),
    metavar="N",
    help="Cards in the deck (default: all unseen but the hole card).",
)
@rules_options
@json_option
@version_option
def advise(
    hand: Sequence[list[Card]],
    dealer: Card,
    seen: list[Card] | None,
    unseen: tuple[int, ...] | None,
    cards_left: int | None,
    base: str | None,
    changes: Sequence[str],
    as_json: bool,
) -> None:
    """What each move of your HAND is worth, exactly, as a fraction of the opening stake.

    \b
    blackjack advise "10 6" --dealer 10
    blackjack advise "8 8" --dealer A --rules casino --seen "5 5 K"
    blackjack advise "2 10" --dealer 3 --unseen "1 1 0 0 1 0 1 0 0 0" --cards-left 3
    """
    if seen is not None and unseen is not None:
        raise click.UsageError("--seen is not allowed with --unseen.")
    rules = rules_from(base, changes)
    cards = [card for group in hand for card in group]
    decision = pose(rules, cards, dealer, seen or [], unseen, cards_left)
    advice, insurance = advice_for(decision), None
    advice = replace(advice, notes=[*base_notes(base, rules), *advice.notes])
    if rules.insurance and dealer.value == "A" and len(cards) == 2:
        insurance = solve(replace(decision, moves=INSURANCE_MOVES))[Move.INSURE]
    if as_json:
        details = {"bust": advice.bust, "dealer": advice.dealer, "insurance": insurance}
        print(
            json.dumps({"best": advice.best, "ev": advice.values, **details, "notes": advice.notes})
        )
        return
    console = make_console()
    console.print(f"{advice.situation} ({rules})", style="bold")
    for line in draw_advice(advice):
        console.print(line)
    if insurance is not None:
        console.print(f"Insurance, which is offered first, is worth {insurance:+.4f}.")
