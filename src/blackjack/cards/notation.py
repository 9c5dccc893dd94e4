"""Cards written short: `AS`, `10H`, `kd`, `T♣`."""

import re

from blackjack.cards.card import SUITS, SYMBOLS, Card
from blackjack.errors import InvalidInputError, quoted

SUIT_SYMBOLS = {suit[0]: symbol for suit, symbol in SYMBOLS.items()}
MOST_CARDS = 416

_SUITS = {suit[0]: suit for suit in SUITS}
# The last argument drops the selectors that turn a suit symbol into an emoji.
_LETTERS = str.maketrans("♥♦♣♠♡♢♧♤", "HDCSHDCS", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9TJQKA])([HDCS]?)")


def parse_card(text: str, *, suit_needed: bool = True) -> Card:
    """One card. Where the suit is not needed and not given, it is a spade."""
    match = _CARD.fullmatch(text.translate(_LETTERS).upper())
    if not match or (suit_needed and not match[2]):
        example = "AS, 10H or KD" if suit_needed else "A, 10, K or 7H"
        raise InvalidInputError(f"{quoted(text)} is not a card. Write cards like {example}.")
    return Card(_SUITS[match[2] or "S"], match[1].replace("T", "10"))


def face_up_card(code: str) -> Card:
    card = parse_card(code)
    card.flip()
    return card


def parse_cards(text: str, *, suit_needed: bool = True) -> list[Card]:
    """Cards with commas or spaces between them."""
    words = text.replace(",", " ").split()
    if len(words) > MOST_CARDS:
        raise InvalidInputError(f"That is {len(words)} cards; no shoe holds over {MOST_CARDS}.")
    return [parse_card(word, suit_needed=suit_needed) for word in words]


def with_symbol(code: str) -> str:
    """`10H` as `10♥`."""
    return code[:-1] + SUIT_SYMBOLS[code[-1]]
