"""The table's own words: moves, phases, outcomes and events."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple


class Move(StrEnum):
    HIT = auto()
    STAY = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()
    DEAL = auto()
    BET = auto()
    REBUY = auto()


Values = dict[Move, float]
"""What each move is worth, as a fraction of the opening stake."""


class Phase(StrEnum):
    READY = auto()
    INSURANCE = auto()
    PLAYING = auto()
    OVER = auto()


class Outcome(StrEnum):
    WIN = auto()
    LOSE = auto()
    PUSH = auto()
    BLACKJACK = auto()
    BUST = auto()
    SURRENDER = auto()
    VOID = auto()


WINS = (Outcome.WIN, Outcome.BLACKJACK)
LOSSES = (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER)


class Kind(StrEnum):
    """What happened."""

    SHUFFLED = auto()
    DISCARDS_SHUFFLED = auto()
    STAKES_SET = auto()
    REBOUGHT = auto()
    ROUND_STARTED = auto()
    CARD_DEALT = auto()
    DEALER_PEEKED = auto()
    DECISION_NEEDED = auto()
    MOVE_MADE = auto()
    HOLE_CARD_TURNED = auto()
    ROUND_SETTLED = auto()
    DECK_EMPTIED = auto()


class Event(NamedTuple):
    """One thing that happened. No `seat` means the dealer, and no `card` means face down."""

    kind: Kind
    seat: int | None = None
    hand: int = 0
    card: str | None = None
    move: Move | None = None


event = cache(Event)
"""Makes an `Event`. The same few come round again and again, and reusing them is faster."""


class Turn(NamedTuple):
    seat: int
    hand: int
