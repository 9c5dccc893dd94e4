"""What a front end needs from any game that it shows."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from blackjack.errors import IllegalMoveError
from blackjack.room.screen import Display, Frame
from blackjack.strategy.plan import Plan
from blackjack.table.engine import Stakes
from blackjack.table.rules import Rules
from blackjack.table.terms import Move

if TYPE_CHECKING:
    from blackjack.practice.exam import ExamReport


class Game(ABC):
    """A table against the dealer, Showdown, or a drill."""

    judges_moves = False
    """Whether the game marks each move itself, so that the coach must not give it away."""
    gives_hints = True
    """Whether the coach may show the values of moves, or the chart."""

    def __init__(self) -> None:
        self.notices: list[str] = []
        self.remark = ""
        """What the coach says, unasked, of the last move."""

    @property
    @abstractmethod
    def display(self) -> Display: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """A few words for a title bar."""

    @property
    def label(self) -> str:
        """The table's name, short enough for a button."""
        return self.title.capitalize()

    @property
    @abstractmethod
    def how_to_play(self) -> list[str]:
        """The game's rules, a paragraph for each."""

    @property
    def rules(self) -> Rules | None:
        """The rules that a strategy chart for this game would follow, if it has a dealer."""
        return None

    @property
    def plan(self) -> Plan | None:
        """The plan that the player is held to, if any."""
        return None

    @property
    def is_changing_table(self) -> bool:
        """Whether `display` shows the last round of a table that has just been left."""
        return False

    @property
    def deal_label(self) -> str:
        """What the button that deals is called."""
        return "Deal" if self.display.betting else "New Game"

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether the next deal should follow without being asked for."""
        return False

    @property
    def farewell(self) -> str:
        """What to tell a player who leaves."""
        return ""

    @property
    def report(self) -> "ExamReport | None":
        """The verdict, if this is a test and it is over."""
        return None

    @abstractmethod
    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        """Make a move and return what to show, or raise a `BlackjackError` and change nothing."""

    @abstractmethod
    def clear(self) -> None:
        """Take a finished round off the table."""

    def start_over(self) -> None:
        """Between rounds, go back to a full deck and a clean tally, if the game has them."""
        self._check_between_rounds("start over")
        self.clear()

    def take_notices(self) -> list[str]:
        """What the player should be told, apart from the cards. Each is handed out once."""
        notices, self.notices = self.notices, []
        return notices

    def take_faults(self) -> list[str]:
        """Like `take_notices`, for trouble with saving."""
        return []

    def _check_between_rounds(self, wish: str) -> None:
        if self.display.in_round:
            raise IllegalMoveError(f"You cannot {wish} now. Finish this round first.")

    def _check_legal(self, move: Move) -> None:
        if move not in self.display.actions:
            raise IllegalMoveError(f"You cannot {move} now.")
