"""The table's own words: moves, phases, outcomes and events."""

from enum import StrEnum, auto
from typing import NamedTuple

import msgspec

from blackjack.errors import InvalidInputError, quoted, suggestion


class Move(StrEnum):
    """Something that a player can do. Each equals its name, so `Move.HIT == "hit"`."""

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

    def __repr__(self) -> str:
        return repr(self.value)


def move_named(word: str, *other_words: str) -> Move:
    """The move with this name. A refusal suggests a move, or one of the `other_words`."""
    name = str(word).strip().lower()
    try:
        return Move.STAY if name == "stand" else Move(name)
    except ValueError:
        advice = suggestion(name, [*Move, *other_words])
        raise InvalidInputError(f"{quoted(word)} is not a move. {advice}") from None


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
    JOINED = auto()
    ROUND_STARTED = auto()
    CARD_DEALT = auto()
    SIDE_BET_SETTLED = auto()
    DEALER_PEEKED = auto()
    DECISION_NEEDED = auto()
    MOVE_MADE = auto()
    HOLE_CARD_TURNED = auto()
    ROUND_SETTLED = auto()
    DECK_EMPTIED = auto()


class Event(msgspec.Struct, frozen=True):
    """One thing that happened. No `seat` means the dealer, and no `card` means face down."""

    kind: Kind
    seat: int | None = None
    hand: int = 0
    card: str | None = None
    move: Move | None = None
    side: str = ""


class Turn(NamedTuple):
    """Which seat is to act, and on which of its hands, each counted from 0."""

    seat: int
    hand: int
