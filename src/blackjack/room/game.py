"""What the room needs of a game: a table against the dealer, Showdown, or a quiz."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from blackjack.room.screen import Screen
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Move


class Game(ABC):
    """It tells its `watcher` of each event, and leaves other news in `notices`."""

    def __init__(self) -> None:
        self.watcher: Callable[[Event], None] | None = None
        self.notices: list[str] = []

    @property
    @abstractmethod
    def how_to_play(self) -> list[str]:
        """The game's rules, a paragraph for each."""

    @property
    def rules(self) -> Rules | None:
        """The rules that the coach goes by; None in a game with no dealer."""
        return None

    @property
    def plan(self) -> Plan | None:
        """The plan that the player is held to, if any."""
        return None

    @property
    def decision(self) -> Decision | None:
        """What the coach needs to value the choice at hand."""
        return None

    @property
    @abstractmethod
    def in_round(self) -> bool: ...

    @abstractmethod
    def screen(self) -> Screen: ...

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make a move, or raise a `BlackjackError` and change nothing."""

    @abstractmethod
    def clear(self) -> None:
        """Take a finished round off the table."""

    def reshuffle(self) -> None:
        """Go back to a full deck and a clean tally, if the game has them."""
        self.clear()

    def tell(self, event: Event) -> None:
        if self.watcher:
            self.watcher(event)
