"""What the room needs of a game: a table, Showdown, a quiz, a counting drill or the course."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NoReturn

from blackjack.coach.panel import Consultation
from blackjack.errors import IllegalMoveError
from blackjack.room.commands import Act, Choose, Command, SlipCommand
from blackjack.room.screen import Screen, with_invitation
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Move

Device = str | None
"""What a player sees and presses: a guest's phone, by the guest's name, or None for this one."""


class Game(ABC):
    """A game obeys its own commands and makes its own screen.

    It tells its `watcher` of each event as it happens, and leaves other news in `notices`.
    """

    def __init__(self) -> None:
        self.watcher: Callable[[Event], None] | None = None
        self.notices: list[str] = []

    @property
    @abstractmethod
    def how_to_play(self) -> list[str]:
        """The game's rules, a paragraph for each."""

    @property
    @abstractmethod
    def in_round(self) -> bool: ...

    @property
    def farewell(self) -> str:
        """What to say when this is practice that has been ended, and the table comes back."""
        return ""

    @abstractmethod
    def obey(self, player: str | None, command: Command) -> "Game | None":
        """Do what the command says, or raise a `BlackjackError` and change nothing.

        If that ends this game and leads to another, the other is returned.
        """

    @abstractmethod
    def screen(self) -> Screen:
        """The game as everyone sees it."""

    def screen_for(self, player: str | None) -> Screen:
        """The game as this player sees it, with only the moves that they may make."""
        return with_invitation(self.screen())

    def seen_by(self, player: str | None, screen: Screen) -> Screen:
        """An earlier screen of this game, from this player's point of view."""
        return screen

    def device_of(self, player: str | None) -> Device:
        return None

    def check(self, player: str | None, command: Command) -> None:
        """Refuse a late or repeated command, which would play someone else's hand or stake."""
        if player is None or isinstance(command, Choose):
            return
        if isinstance(command, Move | SlipCommand) or command is Act.GO:
            awaited = self.screen_for(None).player
            if awaited not in (None, player):
                raise IllegalMoveError(f"It is {awaited}'s turn.")

    def sweep(self, player: str | None) -> None:
        """Take a finished round out of this player's view."""
        return

    def with_its_players(self, setup: Setup) -> Setup:
        """This setup, with the people who are playing this game in its seats."""
        return setup

    # What the coach may see of the game.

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
    def holds_back_hint(self) -> bool:
        """Whether there is a hint that shows only when it is asked for."""
        return False

    def note_hint(self) -> None:
        """The player has been shown the answer."""
        return

    @abstractmethod
    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        """Add to the coach's brief all that it may speak of now, or else why it is silent."""

    def tell(self, event: Event) -> None:
        if self.watcher:
            self.watcher(event)

    def move_in(self, command: Command) -> Move:
        """The move that a command makes in a game with no chips, where the main button deals."""
        move = Move.DEAL if command is Act.GO else command
        if not isinstance(move, Move) or move not in self.screen().actions:
            refuse(move)
        return move


def refuse(command: Command) -> NoReturn:
    """Refuse a command that the game has no use for at this moment."""
    if isinstance(command, Move):
        raise IllegalMoveError(f"You cannot {command} now.")
    if command in (Act.REMATCH, Act.LEAVE):
        raise IllegalMoveError(f"There is no {command} at this table now.")
    raise IllegalMoveError("That cannot be done now.")
