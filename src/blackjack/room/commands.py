"""Everything that a player can tell the room to do. Each command is plain JSON.

A move, an `Act` or an `Edit` is one word, such as `"hit"`. Every other command is an object with
its name as its `type`, such as `{"type": "Chip", "money": 500}`. Money is in hundredths of a chip.
"""

from enum import StrEnum, auto
from typing import Any

from blackjack.strategy.plan import System
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.table.view import Frozen

PlanValues = dict[str, Any]
"""A plan as a plan file holds it."""


class Act(StrEnum):
    """A button that is not a move."""

    GO = auto()
    """Whatever the main button says."""
    OK = auto()
    YES = auto()
    NO = auto()
    BACK = auto()
    """Go back to the question before."""
    SKIP = auto()
    """Leave the coach's question about the count unanswered."""
    FRESH_STACK = auto()
    """Take new chips after going broke, and go back to the lowest stake."""
    START_OVER = auto()
    END_PRACTICE = auto()
    FORGET_TABLE = auto()
    """Forget the casino table that the player has described."""
    TOGGLE_HINTS = auto()
    REMATCH = auto()
    LEAVE = auto()
    TIME_UP = auto()
    STOP_HOSTING = auto()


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
    """Add one chip to the lit circle."""

    money: int


class Digit(Tagged, frozen=True):
    """Type the next digit of the lit circle's stake."""

    digit: int


class Choose(Tagged, frozen=True):
    """Light a seat's main circle, or the circle of the `side` bet with this key."""

    seat: int
    side: str = ""


class Bet(Tagged, frozen=True):
    """Set one stake for all of the sender's seats, or one for each."""

    stakes: list[int]


class Side(Tagged, frozen=True):
    """Put a side bet, named by its key, on all of the sender's seats."""

    key: str
    stake: int


class Count(Tagged, frozen=True):
    """Answer a question about the count, as it was typed."""

    text: str


class Respond(Tagged, frozen=True):
    """Answer a report's question, with the value of a choice or with what was typed."""

    text: str


class Sit(Tagged, frozen=True):
    """Move to another table, at once or when the round is over.

    A match or a hosted table resumes the evening that was saved for it, unless a `new` one is
    wanted.
    """

    setup: Setup
    plan: PlanValues | None = None
    showdown: bool = False
    new: bool = False


class PracticeOptions(Tagged, frozen=True, kw_only=True):
    """What all practice has in common. The room fills in a `player` or `rules` that are left out.

    With a `seed`, the same questions come every time, and no progress is read or kept.
    """

    player: str = ""
    rules: Rules | None = None
    seed: int | None = None


class Learn(PracticeOptions, frozen=True, kw_only=True):
    """Open the course where the player left off, or else `from_start`."""

    from_start: bool = False


class DescribeTable(PracticeOptions, frozen=True, kw_only=True):
    """Answer the questions about a casino's table. If they come `from_course`, it then goes on."""

    from_course: bool = False


class StartDrill(PracticeOptions, frozen=True, kw_only=True):
    """Start a drill of these `kinds` of hand (if none, the usual ones), or else the test.

    A `count` adds so many index `plays`. A `plan` brings its own rules, count and plays.
    """

    kinds: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    """If any are named, as in `hard 16 against 10`, only these are drilled."""
    is_test: bool = False
    count: System | None = None
    plays: int | None = None
    plan: PlanValues | None = None
    plan_file: str = ""
    """Where the plan came from, to name it in a command."""


class StartCounting(PracticeOptions, frozen=True, kw_only=True):
    """Start a counting exercise. Flashed cards come `length` at a time, `speed` to a second."""

    exercise: str
    count: System = System()
    length: int = 15
    speed: float = 1


class StartAfresh(Tagged, frozen=True):
    """Give a player a new bankroll and clean records."""

    name: str


class Prefer(Tagged, frozen=True):
    """Change some of the settings, by their names in `Settings`."""

    choices: dict[str, Any]


class Join(Tagged, frozen=True):
    """Seat a guest, whose device is known from now on by this token."""

    name: str
    token: str


class Free(Tagged, frozen=True):
    """Free a guest's seat, as if they had left."""

    name: str


class HandBack(Tagged, frozen=True):
    """Give a guest's seat and chips to whoever next joins under that name."""

    name: str


class Allow(Tagged, frozen=True):
    """Change the host's choices for the evening. Those left out stay as they are."""

    is_open: bool | None = None
    hints: bool | None = None
    turn_seconds: int | None = None
    code: str | None = None
    port: int | None = None


SlipCommand = Edit | Chip | Digit | Choose
HostCommand = Join | Free | HandBack | Allow
PracticeCommand = Learn | DescribeTable | StartDrill | StartCounting
ObjectCommand = (
    (Chip | Digit | Choose | Bet | Side)
    | (Count | Respond | Sit | StartAfresh | Prefer)
    | PracticeCommand
    | HostCommand
)
Command = Move | Act | Edit | ObjectCommand
