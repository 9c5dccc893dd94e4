"""The front end for programs: `Table`, and the functions that analyse a game."""

from collections.abc import Iterable

from blackjack.cards.card import Card
from blackjack.cards.notation import parse_card, parse_cards

AnyCards = str | Iterable[Card | str | int]
"""Cards, or their short names, as in `"10 6"`."""


def as_cards(cards: AnyCards, *, suit_needed: bool = False) -> list[Card]:
    if isinstance(cards, str):
        return parse_cards(cards, suit_needed=suit_needed)
    return [
        c if isinstance(c, Card) else parse_card(str(c), suit_needed=suit_needed) for c in cards
    ]
