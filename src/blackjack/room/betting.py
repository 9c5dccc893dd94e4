"""The one way to bet: fill in your device's slip, and say that you are ready.

Chips and digits change only the slip. It is handed to the engine when its device is ready, and the
table deals once every device that it waits for is. A typed `bet 25` fills in the slip and hands it
in at once, and a typed `deal` means "ready".
"""

from typing import TYPE_CHECKING

from blackjack.errors import IllegalMoveError, InvalidInputError
from blackjack.names import name_key
from blackjack.room.bet_slip import BetSlip
from blackjack.room.commands import Act, Bet, Choose, Command, Edit, Side, SlipCommand
from blackjack.room.game import Device, refuse
from blackjack.room.screen import Screen, swept
from blackjack.table.seats import Seat
from blackjack.table.terms import Event, Kind, Move

if TYPE_CHECKING:
    from blackjack.room.table import TableGame

_ONLY_LIGHTS = (Edit.LEFT, Edit.RIGHT, Edit.NEXT_CIRCLE)


class Betting:
    """All that happens at a table between two rounds."""

    def __init__(self, table: "TableGame") -> None:
        self._table = table
        self._slips: dict[Device, BetSlip] = {}
        self._has_swept: set[Device] = set()
        """The devices that have put the last round out of view."""

    def obey(self, player: str | None, command: Command) -> None:
        table, device = self._table, self._table.device_of(player)
        match command:
            case Act.GO:
                self._press_main_button(player)
            case Move.DEAL:
                self._say_ready(device, same_again=True)
            case Bet(stakes):
                self._hand_in_chips(device)
                table.play(Move.BET, self._stakes_by_seat(player, stakes))
                self._start_slip(device, allows_all_in=True)
            case Side(key, stake):
                self._hand_in_chips(device)
                table.side(key, stake, self._seats_of(player))
                self._start_slip(device, allows_all_in=True)
            case Move.REBUY | Act.FRESH_STACK:
                self._take_fresh_stacks(device, from_lowest=command is Act.FRESH_STACK)
            case _ if isinstance(command, SlipCommand):
                self._edit(device, command)
            case Move():
                table.play(command)  # The engine says why it cannot be made.
            case _:
                refuse(command)

    def sweep(self, device: Device) -> None:
        """Put the last round out of this device's view."""
        self._has_swept.add(device)
        if device in self._slips:
            self._slips[device].is_swept = True

    def discard(self, device: Device) -> None:
        """Throw away a device's slip, since its seats have changed."""
        self._slips.pop(device, None)

    def reset(self) -> None:
        """Throw away every slip, since a round has begun or the table has changed."""
        self._slips, self._has_swept = {}, set()

    def shown_on(self, device: Device, screen: Screen) -> Screen:
        """The screen with this device's slip on it, and without a round that it has swept away."""
        if screen.in_round or self._table.is_over:
            return screen
        slip = self._slip_of(device)
        if device in self._has_swept or (slip and slip.is_swept):
            screen = swept(screen)
        return slip.shown_on(screen) if slip else screen

    def _slip_of(self, device: Device) -> BetSlip | None:
        """The device's slip, if it has stakes to set. It is made when it is first needed."""
        if device not in self._slips:
            self._start_slip(device)
        return self._slips.get(device)

    def _start_slip(self, device: Device, *, allows_all_in: bool = False) -> None:
        engine, seats = self._table.engine, self._table.company.seats_at(device)
        if seats and Move.BET in engine.actions:
            is_swept = engine.round is None or device in self._has_swept
            self._slips[device] = BetSlip(engine, seats, is_swept, allows_all_in)

    def _edit(self, device: Device, command: SlipCommand) -> None:
        slip = self._slip_of(device)
        if slip is None:
            raise IllegalMoveError("Stakes are set between rounds, at a table with chips.")
        slip.edit(command)
        if not (isinstance(command, Choose) or command in _ONLY_LIGHTS):
            self._table.tell(Event(Kind.STAKES_SET))

    def _press_main_button(self, player: str | None) -> None:
        device = self._table.device_of(player)
        slip = self._slip_of(device)
        if slip is None or slip.next_step == "ready":
            self._say_ready(device, same_again=False)
        elif slip.next_step == "fresh stack":
            self._take_fresh_stacks(device, from_lowest=True)
        else:
            slip.take_next_step()
            self._table.tell(Event(Kind.STAKES_SET))

    def _hand_in_chips(self, device: Device) -> None:
        """A typed line adds to any chips that are already on the slip."""
        if (slip := self._slips.get(device)) and slip.is_changed:
            slip.hand_in(same_again=True)

    def _say_ready(self, device: Device, *, same_again: bool) -> None:
        """With `same_again`, whoever has been asked for a new bet asks for their last one."""
        if slip := self._slips.get(device):
            slip.hand_in(same_again=same_again)
        self._table.company.say_ready(device)

    def _take_fresh_stacks(self, device: Device, *, from_lowest: bool) -> None:
        """Give new chips to everyone at this device who is broke."""
        table, seats = self._table, self._table.company.seats_at(device)
        broke = list(dict.fromkeys(s.player for s in seats if table.engine.is_broke(s.player)))
        slip = self._slip_of(device) if from_lowest else None
        for player in broke or [seats[0].player]:  # The engine refuses one who is not broke.
            table.rebuy(player)
        if slip:
            slip.come_back_in(broke)
        else:
            self._start_slip(device, allows_all_in=True)

    def _seats_of(self, player: str | None) -> list[Seat]:
        """This player's seats, or with no name, all those at the keyboard."""
        seats = self._table.company.seats_at(self._table.device_of(player))
        return [s for s in seats if player is None or name_key(s.player.name) == name_key(player)]

    def _stakes_by_seat(self, player: str | None, stakes: list[int]) -> list[int | None]:
        """The stakes as the engine takes them: at this player's seats, and None at the others."""
        everyone, own = self._table.engine.peoples_seats, self._seats_of(player)
        if own == everyone and player is None:
            return list(stakes)
        if len(stakes) not in (1, len(own)):
            each = f", or one for each of {len(own)} seats" if len(own) > 1 else ""
            raise InvalidInputError(f"Give one stake for {player or 'all'}{each}.")
        by_seat = dict(zip(own, stakes * len(own), strict=False))
        return [by_seat.get(seat) for seat in everyone]
