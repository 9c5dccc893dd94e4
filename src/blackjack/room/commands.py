"""Everything that a player can send to the room, and how it is typed."""

import re
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import listed, name_key
from blackjack.table.money import parse_chips
from blackjack.table.setup import Setup
from blackjack.table.terms import Move, move_named
from blackjack.table.view import Frozen

if TYPE_CHECKING:
    from blackjack.practice.course import Course
    from blackjack.practice.quiz import Quiz


class Act(StrEnum):
    """A button that is no move. `GO` is the gold one, and `SKIP` passes over the count."""

    GO = auto()
    OK = auto()
    YES = auto()
    NO = auto()
    SKIP = auto()
    RESHUFFLE = auto()
    END_QUIZ = auto()
    REMATCH = auto()
    LEAVE = auto()


class Edit(StrEnum):
    """A change to the bet slip."""

    UNDO = auto()
    CLEAR = auto()
    TWICE = auto()
    MOST = auto()
    RUB_OUT = auto()
    ADD_HAND = auto()
    NEXT_CIRCLE = auto()
    LEFT = auto()
    RIGHT = auto()


class Tagged(Frozen, frozen=True, tag=True, forbid_unknown_fields=True):
    """A record whose JSON names its class."""


class Chip(Tagged, frozen=True):
    money: int


class Digit(Tagged, frozen=True):
    digit: int


class Choose(Tagged, frozen=True):
    """Light a seat's main circle, or with a key, that `side` bet's."""

    seat: int
    side: str = ""


class Bet(Tagged, frozen=True):
    """One stake for all of the sender's seats, or one for each."""

    stakes: list[int]


class Side(Tagged, frozen=True):
    """A side bet, by its key, on all of the sender's seats."""

    key: str
    stake: int


class Count(Tagged, frozen=True):
    """An answer to the coach's question, as it was typed."""

    text: str


class Sit(Tagged, frozen=True):
    """A move to another table, at once or when the round is over."""

    setup: Setup
    plan: Any = None
    showdown: bool = False
    new: bool = False


class Practise(NamedTuple):
    quiz: "Quiz"


class Learn(NamedTuple):
    course: "Course"


class StartAfresh(Tagged, frozen=True):
    name: str


ObjectCommand = Chip | Digit | Choose | Bet | Side | Count | Sit | StartAfresh
SlipCommand = Edit | Chip | Digit | Choose
Command = Move | Act | SlipCommand | Bet | Side | Count | Sit | Practise | Learn | StartAfresh


def parse_line(line: str, *others: Act | Edit, at_a_plan: bool = False) -> Command:
    """A line of `play --json`, or the name of one of the `others`."""
    for command in others:
        if line.strip().lower() == command:
            return command
    word, _, count = line.partition(" ")
    if at_a_plan and word.lower() == "count":
        return Count(count)
    word, *amounts = line.split() or [""]
    if word.lower() == "side":
        if len(amounts) < 2:
            raise InvalidInputError("Name the side bet and its stake, as in side perfect_pairs 5.")
        return Side(" ".join(amounts[:-1]), parse_chips(amounts[-1], "A side bet", least=0))
    move = move_named(word, *others, *([] if Act.LEAVE in others else ["quit"]))
    if move is Move.BET:
        return Bet([parse_chips(amount, least=0) for amount in amounts])
    if amounts:
        raise InvalidInputError(f"Nothing follows {move}. Give one move on each line.")
    return move


def parse_bet(text: str, names: list[str]) -> tuple[str | None, Bet]:
    """What follows `bet` in the terminal: stakes for all the seats, or a name and their stakes."""
    if re.fullmatch(r"[-+.,\d\s]*", text):
        return None, Bet([parse_chips(word, least=0) for word in text.split()])
    named = [name for name in names if name_key(text).startswith(f"{name_key(name)} ")]
    if not named:
        raise InvalidInputError(
            f"{quoted(text)} is not a stake, nor a player and a stake, as in bet {names[0]} 25."
            + (f" The players are {listed(names)}." if len(names) > 1 else "")
        )
    name = max(named, key=len)  # "Player 2 25" is for Player 2, even with a Player at the table.
    amounts = name_key(text).removeprefix(name_key(name)).split()
    return name, Bet([parse_chips(word, least=0) for word in amounts])
