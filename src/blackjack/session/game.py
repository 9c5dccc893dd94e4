"""What a front end needs from any game that it shows."""

from abc import ABC, abstractmethod

from blackjack.table.engine import Stakes
from blackjack.table.terms import Move
from blackjack.table.view import Step, TableView


class Game(ABC):
    def __init__(self) -> None:
        self.notices: list[str] = []

    @property
    @abstractmethod
    def view(self) -> TableView: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """A few words for a title bar."""

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether the next deal should follow without being asked for."""
        return False

    @property
    def farewell(self) -> str:
        """What to tell a player who leaves."""
        return ""

    @abstractmethod
    def act(self, move: Move, stakes: Stakes = ()) -> list[Step]:
        """Make a move, or raise a `BlackjackError` and change nothing."""

    @abstractmethod
    def clear(self) -> None:
        """Take a finished round off the table."""

    def take_notices(self) -> list[str]:
        """What the player should be told, apart from the cards. Each is handed out once."""
        notices, self.notices = self.notices, []
        return notices

    def take_faults(self) -> list[str]:
        """Like `take_notices`, for trouble with saving."""
        return []
