"""How each move is asked for in a casino, where a dealer must see a sign as well as hear a word."""

from typing import NamedTuple

from blackjack.table.rules import Rules
from blackjack.table.terms import Move


class Dealing(NamedTuple):
    """A way of dealing, and its signal for each move. The drawings are named by its `key`."""

    key: str
    title: str
    signals: dict[Move, str]

    def picture(self, move: Move) -> str:
        return f"{self.key}-{move}"

    def caption(self, move: Move) -> str:
        return f"{move.capitalize()}: {self.signals[move]}"


SHOE_GAME = Dealing(
    "shoe",
    "Cards face up, from a shoe",
    {
        Move.HIT: "tap the felt",
        Move.STAY: "wave a flat hand",
        Move.DOUBLE: "add a stake, and show one finger",
        Move.SPLIT: "add a stake, and show two fingers",
        Move.SURRENDER: "draw a line, and say it",
    },
)
HAND_HELD = Dealing(
    "held",
    "Cards held in your hand",
    {
        Move.HIT: "scrape the cards towards you",
        Move.STAY: "slide the cards under your chips",
        Move.DOUBLE: "cards face up, a stake, one finger",
        Move.SPLIT: "cards face up, a stake, two fingers",
        Move.SURRENDER: "cards face up, and say it",
    },
)


def dealing_of(rules: Rules) -> Dealing:
    """Games of one or two decks are usually dealt from the hand, unless a machine shuffles."""
    return HAND_HELD if rules.decks <= 2 and rules.penetration else SHOE_GAME
