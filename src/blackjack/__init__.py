"""Blackjack. Start reading at `Card`, `Hand` and `Deck`."""

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.hand import Hand
from blackjack.errors import BlackjackError, EmptyDeckError, InvalidInputError

__version__ = "1.0.0"
__all__ = ["BlackjackError", "Card", "Deck", "EmptyDeckError", "Hand", "InvalidInputError"]
