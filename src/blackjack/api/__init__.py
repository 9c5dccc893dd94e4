"""The front end for programs: `Table`, and the functions that analyse a game."""

import os
from collections.abc import Iterable

from blackjack.cards.card import Card
from blackjack.cards.notation import parse_card, parse_cards
from blackjack.table.rules import Rules

AnyRules = Rules | str | os.PathLike[str]
"""Rules, or the name of a preset or of a rules file."""
AnyCards = str | Iterable[Card | str | int]
"""Cards, or their short names, as in `"10 6"`."""


def as_rules(rules: AnyRules) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.load(rules)


def as_cards(cards: AnyCards, *, suit_needed: bool = False) -> list[Card]:
    if isinstance(cards, str):
        return parse_cards(cards, suit_needed=suit_needed)
    return [
        c if isinstance(c, Card) else parse_card(str(c), suit_needed=suit_needed) for c in cards
    ]
