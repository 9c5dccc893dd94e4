"""A hosted table's company: guests come and go, all bet at once, and a clock keeps it moving."""

import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack.coach.panel import Consultation
from blackjack.errors import IllegalMoveError
from blackjack.names import listed, name_key, typed_name
from blackjack.room.commands import (
    Act,
    Allow,
    Bet,
    Command,
    Free,
    HandBack,
    HostCommand,
    Join,
    Prefer,
    Side,
    SlipCommand,
)
from blackjack.room.company import Company
from blackjack.room.frames import Frame, frame_of
from blackjack.room.game import Device, refuse
from blackjack.room.screen import Clock, Hosted, Screen, main_button, swept
from blackjack.store.snapshot import Guest
from blackjack.table.seats import Seat
from blackjack.table.setup import MOST_SEATS
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.wording import narration
from blackjack.wording.results import result_of

if TYPE_CHECKING:
    from blackjack.room.evening import EveningGame

MISSES_TO_BE_AWAY = 2
SECONDS_A_CARD = 0.3
"""How long a phone takes to show a card being dealt. The clock waits for that."""
_CHANGES_KEPT, _NEWS_KEPT = 8, 50
_FOR_THE_HOST = (Act.TIME_UP, Act.STOP_HOSTING, Act.TOGGLE_HINTS)


class Hosting(Company):
    """Each guest has one seat. Guests with no token share the host's keyboard and one slip."""

    table: "EveningGame"

    def __init__(self, table: "EveningGame") -> None:
        super().__init__(table)
        self.evening, self.guests = table.evening, table.evening.guests
        self.now: Callable[[], float] = time.monotonic
        self.version = 0
        """How many changes there have been."""
        self.unread: dict[str, deque[Frame]] = defaultdict(lambda: deque(maxlen=_NEWS_KEPT))
        """For each guest, the frames since their last command."""
        self._changes: deque[tuple[set[Device] | None, list[Frame]]] = deque(maxlen=_CHANGES_KEPT)
        """The latest changes, each with the devices that it is for; None for all of them."""
        self._timed_question: str | None = None
        self._deadline = 0.0
        if not self.guests:
            self.guests += [Guest(seat.player.name, None) for seat in table.engine.peoples_seats]
        self._renew_tickets_and_clock([])

    @property
    def is_time_up(self) -> bool:
        """Whether the host should send `Act.TIME_UP`."""
        return self._timed_question is not None and self.now() >= self._deadline

    @property
    def takes_newcomers(self) -> bool:
        return not self._why_no_newcomer()

    def guest_with(self, token: str) -> Guest | None:
        given = token.encode(errors="replace")
        for guest in self.guests:
            if guest.token and secrets.compare_digest(given, guest.token.encode()):
                return guest
        return None

    def check_ticket(self, guest: Guest, ticket: object) -> None:
        """Refuse a command unless its ticket stands for the question now put to this guest."""
        if ticket != str(guest.ticket):
            raise IllegalMoveError("That was for an earlier question. The table has moved on.")

    def frames_since(self, version: int, player: str | None) -> list[Frame]:
        """What this player has yet to see; nothing if they are too far behind to watch it."""
        behind, device = self.version - version, self.device_of(player)
        changes = list(self._changes)[-behind:] if 0 < behind <= len(self._changes) else []
        return [
            frame_of(frame.event, self.seen_by(device, frame.screen), device)
            for devices, frames in changes
            if devices is None or device in devices
            for frame in frames
        ]

    def actions_of(self, own: list[Guest]) -> tuple[Move, ...]:
        """The moves that these guests may make now."""
        engine, own = self.table.engine, [g for g in own if g in self.guests and not g.is_leaving]
        if engine.in_round:
            return engine.actions if self._on_turn in own else ()
        if self.table.is_over or all(g.is_ready or self._only_watches(g) for g in own):
            return ()
        is_broke = any(engine.is_broke(self._seat_of(guest).player) for guest in own)
        return tuple(move for move in engine.actions if move is not Move.REBUY or is_broke)

    # What the table asks of its company.

    def device_of(self, player: str | None) -> Device:
        is_here = any(guest.name == player and guest.token is None for guest in self.guests)
        return None if is_here else player

    def seats_at(self, device: Device) -> list[Seat]:
        return list(map(self._seat_of, self._guests_at(device)))

    def ready_label(self, device: Device) -> str:
        has_others = len(self._guests_at(device)) < len(self.guests)
        return "Ready" if has_others else super().ready_label(device)

    def check(self, player: str | None, command: Command) -> None:
        device = self.device_of(player)
        own, turn = self._guests_at(device), self._on_turn
        is_hosts = isinstance(command, HostCommand | Prefer) or command in _FOR_THE_HOST
        is_rematch = command in (Act.GO, Act.REMATCH) and self.table.is_over
        is_rematch = is_rematch and (device is None or bool(own))
        if (is_hosts and device is None) or is_rematch or command is Act.OK:
            return
        is_play = isinstance(command, Move | Bet | Side | SlipCommand)
        if not (own and (is_play or command in (Act.GO, Act.FRESH_STACK, Act.LEAVE))):
            raise IllegalMoveError("That cannot be done at a hosted table.")
        if command is Act.LEAVE:
            return
        if turn and (turn not in own or player not in (None, turn.name)):
            raise IllegalMoveError(f"It is {turn.name}'s turn.")
        if not self.actions_of(own):
            reason = "The match is over." if self.table.is_over else self._why_idle(own)
            raise IllegalMoveError(reason or "Wait for the others.")

    def obey(self, player: str | None, command: Command) -> None:
        match command:
            case Join(name, token):
                self._join(typed_name(name), token)
            case Act.LEAVE:
                self._guest(player or "").is_leaving = True
            case Free(name):
                self._guest(name).is_leaving = True
            case HandBack(name):
                self.table.betting.discard(self.device_of(name))
                self._guest(name).token = ""
            case Allow():
                for choice in command.__struct_fields__:
                    if getattr(command, choice) is not None:
                        setattr(self.evening, choice, getattr(command, choice))
            case Act.TIME_UP if self.is_time_up:
                self._go_on_without_the_slow()
            case _:
                refuse(command)

    def say_ready(self, device: Device) -> None:
        own = self._guests_at(device)
        for guest in own:
            if not (self.table.is_over or self._is_out(guest)):
                seat = self._seat_of(guest)
                self.table.engine.check_affordable(seat.player, {seat: seat.stake})
        for guest in own or self.guests:  # A host with no seat asks for a rematch for all.
            guest.is_ready = True

    def play_until_awaited(self) -> None:
        """Play absent guests' hands, and begin a round once nobody is awaited."""
        while True:
            if self._on_turn and _is_absent(self._on_turn):
                self._stay_or_decline()
                continue
            if not self.table.in_round:
                self._free_seats()
            if self._awaited or not any(guest.is_ready for guest in self.guests):
                return
            self._deal_to_the_ready()

    def pass_on(self, player: str | None, command: Command, frames: list[Frame]) -> None:
        """A chip put down, or an alert closed, is heard only on its own device and not saved."""
        device = self.device_of(player)
        is_private = command is Act.OK or isinstance(command, SlipCommand)
        if not (isinstance(command, HostCommand) or command in _FOR_THE_HOST):
            for guest in self._guests_at(device):
                guest.misses = 0
                if not is_private:
                    guest.ticket += 1
                    self.unread.pop(guest.name, None)
        self.version += 1
        self._changes.append(({device} if is_private else None, frames))
        if not is_private:
            for guest in self.guests:
                self.unread[guest.name].extend(frames)
            self.table.note_change()
        self._renew_tickets_and_clock(frames)

    def seen_by(self, device: Device, screen: Screen) -> Screen:
        """Each seat shows its guest's status, and a phone is told of its own result."""
        own = tuple(guest.name for guest in self._guests_at(device))
        statuses = {guest.name: _status_of(guest, screen) for guest in self.guests}
        screen = screen.replace(
            seats=tuple(seat.replace(status=statuses.get(seat.name, "")) for seat in screen.seats),
            hosted=Hosted(own),
            is_alone=bool(own) and len(screen.people) == 1,
            has_headed_scores=False,
            gives_hints=device is None or self.evening.hints,
        )
        is_asked = screen.turn is not None and self.device_of(screen.player) == device
        advisory = narration.advisory(self.table.rules, screen, device) if is_asked else ""
        if device is None and screen.in_round:  # Its banner may be a change of turn.
            return screen.replace(advisory=advisory)
        return screen.replace(advisory=advisory, banner=result_of(self.table.rules, screen, device))

    def with_controls(self, device: Device, screen: Screen) -> Screen:
        own, table = self._guests_at(device), self.table
        is_ready = any(guest.is_ready for guest in own or self.guests)
        if is_ready and not (screen.in_round or table.is_over):
            screen = swept(screen)
        screen = self.seen_by(device, screen).replace(
            actions=self.actions_of(own), advisory=screen.advisory
        )
        if not screen.actions:
            screen = screen.replace(player=None, choice="", rack=None, prompt="", advisory="")
            screen = screen.replace(focus=screen.turn, side="")
        if why_idle := self._why_idle(own):
            screen = screen.replace(advisory=why_idle, rack=None, prompt="")
        if screen.match and screen.phase is Phase.READY:  # A rival's stake is chosen at the deal.
            seats = (seat.replace(stake=0) if seat.is_computer else seat for seat in screen.seats)
            screen = screen.replace(seats=tuple(seats))
        if own and (is_ready or all(map(self._only_watches, own))):
            button = main_button("Waiting" if is_ready else "Watching", is_live=False)
            screen = screen.replace(main_button=button)
        elif screen.main_button and not (screen.actions or table.is_over):
            screen = screen.replace(main_button=screen.main_button.replace(is_live=False))
        seconds_left = max(0, self._deadline - self.now())
        clock = Clock(seconds_left, self.evening.turn_seconds) if self._timed_question else None
        names = tuple(guest.name for guest in own)
        return screen.replace(hosted=Hosted(names, self._status(own), clock))

    def limit_coaching(self, device: Device, coach: Consultation) -> Consultation:
        """A guest hears of their own hand alone, and only if the host allows hints."""
        own = self._guests_at(device)
        if not own:
            return Consultation("The coach speaks to guests on their phones.")
        if not self.evening.hints:
            return Consultation("The host has not allowed hints.")
        decision = coach.decision if self._on_turn in own else None
        return coach._replace(decision=decision, side_bets=None)

    # Who is where.

    @property
    def _on_turn(self) -> Guest | None:
        current = self.table.engine.round
        turn = current and current.turn
        return self._guest(self.table.engine.seats[turn.seat].player.name) if turn else None

    @property
    def _awaited(self) -> list[Guest]:
        """Those whom the table is waiting for."""
        if self._on_turn:
            return [self._on_turn]
        return [g for g in self.guests if not (g.is_ready or _is_absent(g) or self._is_out(g))]

    def _guest(self, name: str) -> Guest:
        for guest in self.guests:
            if guest.name == name:
                return guest
        raise IllegalMoveError(f"{name} has no seat here.")

    def _guests_at(self, device: Device) -> list[Guest]:
        return [guest for guest in self.guests if self.device_of(guest.name) == device]

    def _seat_of(self, guest: Guest) -> Seat:
        return self.table.engine.peoples_seats[self.guests.index(guest)]

    def _is_out(self, guest: Guest) -> bool:
        """Whether this guest has lost all their chips in a match that is still going on."""
        table, seat = self.table, self._seat_of(guest)
        is_playing = table.in_round and seat.hands
        return table.is_mid_match and table.engine.is_broke(seat.player) and not is_playing

    def _only_watches(self, guest: Guest) -> bool:
        """Whoever is out only watches, unless no other guest is left to ask for the next deal."""
        return self._is_out(guest) and not all(map(self._is_out, self.guests))

    def _why_idle(self, own: list[Guest]) -> str:
        """Why the guests at one device have no part in what is being played, if they have none."""
        final = self.evening.final_chips
        if not own:
            return ""
        if all(map(self._is_out, own)):
            return "You are out of chips, and out of this match. You can watch the rest."
        if self.table.in_round and not any(self._seat_of(guest).hands for guest in own):
            return "This round began without you. You are dealt in at the next."
        if final and not any(guest.name in final for guest in own):
            return "This match is over. You have a seat for the rematch."
        return ""

    def _status(self, own: list[Guest]) -> str:
        if turn := self._on_turn:
            return "Your turn" if [turn] == own and turn.token else f"{turn.name}'s turn"
        awaited = [guest for guest in self._awaited if guest not in own]
        if awaited and any(guest.is_ready for guest in own or self.guests):
            return f"Waiting for {listed([guest.name for guest in awaited])}"
        return "" if self.guests else "Waiting for players"

    # Coming and going.

    def _why_no_newcomer(self, *, has_played: bool = False) -> str:
        if not self.evening.is_open:
            return "The host has closed the door."
        if len(self.table.engine.seats) == MOST_SEATS:
            return "Every seat is taken."
        if self.table.is_mid_match and self.guests and not has_played:
            return "The match has begun. You can join when it is over."
        return ""

    def _join(self, name: str, token: str) -> None:
        table, key = self.table, name_key(name)
        guest = next((guest for guest in self.guests if name_key(guest.name) == key), None)
        if guest and guest.token == "":
            guest.token, guest.misses = token, 0
            return
        if guest or key in map(name_key, table.setup.computer_names):
            raise IllegalMoveError(
                f"The name {name} is taken. If the seat is yours, ask the host to hand it back "
                f"(in a terminal, by typing: hand {name}). Then join again."
            )
        if reason := self._why_no_newcomer(has_played=key in table.bankrolls):
            raise IllegalMoveError(reason)
        if table.is_mid_match and key not in table.bankrolls:
            table.rematch()
            table.notices.append("Everyone had left, so a new match begins.")
        name = next((played for played in self.evening.totals if name_key(played) == key), name)
        table.engine.add_player(name, table.bankrolls)
        self.guests.append(Guest(name, token))
        table.tell(Event(Kind.JOINED, len(table.engine.seats) - 1))

    def _free_seats(self) -> None:
        """Free the seats of those who have left. Their chips are kept, in case they come back."""
        for guest in [guest for guest in self.guests if guest.is_leaving]:
            self.table.note_change()
            self.table.betting.discard(self.device_of(guest.name))
            self.unread.pop(guest.name, None)
            self.guests.remove(guest)
            self.table.engine.remove_player(guest.name)
            self.table.notices.append(f"{guest.name} has left.")
        self.table.end_if_due()

    # Keeping the table moving.

    def _go_on_without_the_slow(self) -> None:
        slow, self._timed_question = self._awaited, None
        for guest in slow:
            guest.misses += 1
        if self.table.in_round:
            self._stay_or_decline()
        else:
            self._deal_to_the_ready()
        self.table.notices.append(f"Time is up for {listed([guest.name for guest in slow])}.")

    def _stay_or_decline(self) -> None:
        self.table.play(Move.DECLINE if self.table.engine.phase is Phase.INSURANCE else Move.STAY)

    def _deal_to_the_ready(self) -> None:
        """Deal to those who are ready, or after a match begin another."""
        unready = [self._seat_of(guest) for guest in self.guests if not guest.is_ready]
        for guest in self.guests:
            guest.is_ready = False
        self._timed_question = None
        if self.table.is_over or self.table.has_players_besides(unready):
            self.table.begin(without=unready)
        else:
            self.table.notices.append("Nobody has staked anything.")

    def _renew_tickets_and_clock(self, frames: list[Frame]) -> None:
        """A new question gets a new ticket, and the whole of the clock once its cards are shown."""
        current, rounds = self.table.engine.round, self.evening.rounds
        question = (rounds, current and (current.phase, current.turn, current.dealt))
        for guest in self.guests:
            own_turn = question if guest is self._on_turn else ""
            asked = str((rounds, self.actions_of([guest]), own_turn))
            if asked != guest.question:
                guest.ticket, guest.question = guest.ticket + 1, asked
        has_begun = self.table.in_round or any(guest.is_ready for guest in self.guests)
        is_timed = has_begun and sum(not guest.is_leaving for guest in self.guests) > 1
        seconds = self.evening.turn_seconds
        timed = str((question, seconds)) if is_timed and seconds else None
        if timed != self._timed_question:
            cards = sum(frame.event.kind is Kind.CARD_DEALT for frame in frames)
            self._timed_question = timed
            self._deadline = self.now() + cards * SECONDS_A_CARD + seconds


def _is_absent(guest: Guest) -> bool:
    return guest.is_leaving or guest.misses >= MISSES_TO_BE_AWAY


def _status_of(guest: Guest, screen: Screen) -> str:
    if _is_absent(guest):
        return "leaving" if guest.is_leaving else "away"
    if guest.is_ready:
        return "ready"
    is_over = screen.match is not None and screen.match.over
    return "betting" if screen.phase is Phase.READY and not is_over else ""
