"""Who is at a table, and through which devices. Here they all share this computer's keyboard."""

from typing import TYPE_CHECKING

from blackjack.coach.panel import Consultation
from blackjack.room.commands import Command
from blackjack.room.frames import Frame
from blackjack.room.game import Device, Game, refuse
from blackjack.room.screen import Screen
from blackjack.table.seats import Seat

if TYPE_CHECKING:
    from blackjack.room.table import TableGame


class Company:
    """One device, so the table deals as soon as it is ready. `Hosting` adds guests' phones."""

    def __init__(self, table: "TableGame") -> None:
        self.table = table

    def device_of(self, player: str | None) -> Device:
        return None

    def seats_at(self, device: Device) -> list[Seat]:
        """The seats whose stakes are set at this device."""
        return self.table.engine.peoples_seats

    def ready_label(self, device: Device) -> str:
        """What the main button says, where it tells the table that this device is ready."""
        return "Deal" if self.table.setup.betting else "New Game"

    def check(self, player: str | None, command: Command) -> None:
        """Refuse a command that this player may not give now."""
        Game.check(self.table, player, command)

    def obey(self, player: str | None, command: Command) -> None:
        """Obey a command on who is at the table."""
        refuse(command)

    def say_ready(self, device: Device) -> None:
        """This device is ready for the next round, or after a match for another."""
        self.table.begin()

    def play_until_awaited(self) -> None:
        """After a command, do all that needs nobody."""

    def pass_on(self, player: str | None, command: Command, frames: list[Frame]) -> None:
        """Keep what followed a command, for the other devices."""

    def seen_by(self, device: Device, screen: Screen) -> Screen:
        """A screen of this table, from one device's point of view."""
        return screen

    def with_controls(self, device: Device, screen: Screen) -> Screen:
        """The present screen, with only the controls that this device may use."""
        return screen

    def limit_coaching(self, device: Device, coach: Consultation) -> Consultation:
        """The coach's brief, less whatever this device may not be told."""
        return coach
