"""The room of a hosted table: guests come and go, all bet at once, and a clock keeps it moving."""

import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack.coach.panel import Consultation
from blackjack.errors import IllegalMoveError
from blackjack.names import listed, name_key, typed_name
from blackjack.room.bet_slip import BetSlip, fitted, put_side_bets
from blackjack.room.commands import Act, Bet, Choose, Command, Side, SlipCommand
from blackjack.room.evening import EveningGame
from blackjack.room.programs import table_json
from blackjack.room.room import Room, Style
from blackjack.room.screen import Button, Clock, Frame, Screen, with_gold_lit
from blackjack.store.settings import Settings
from blackjack.store.snapshot import Guest
from blackjack.table.seats import Seat
from blackjack.table.setup import MOST_SEATS
from blackjack.table.terms import Event, Kind, Move, Phase
from blackjack.table.view import HandView, SeatView, SideView
from blackjack.wording import narration
from blackjack.wording.results import result_of
from blackjack.wording.strategy import capitalised

MISSES_TO_BE_AWAY = 2
_CHANGES_KEPT, _NEWS_KEPT = 8, 50
_JOINED = "{} has joined."


class HostedRoom(Room):
    """Each of the `listeners` is called with the frames of every change. Call `tick` often.

    Players at the host's keyboard are guests with no token. They share one screen and one slip.
    """

    table: EveningGame

    def __init__(
        self,
        table: EveningGame,
        settings: Settings | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.evening, self._now = table.evening, now
        self.listeners: list[Callable[[list[Frame]], None]] = []
        self.version = 0
        """How many changes there have been."""
        self._changes: deque[list[Frame]] = deque(maxlen=_CHANGES_KEPT)
        self._unread: dict[str, deque[Frame]] = defaultdict(lambda: deque(maxlen=_NEWS_KEPT))
        self._slips: dict[str | None, BetSlip] = {}
        self._last_card: dict[str | None, Screen] = {}
        self._is_deck_new = False
        self._timed: str | None = None
        """The question for which the clock is running."""
        self._deadline = 0.0
        super().__init__(table, Style.TYPED, settings)
        if not self.guests:
            self.guests.extend(Guest(s.player.name, None, s.stake) for s in self._peoples_seats)
        self._do(lambda: None)

    @property
    def guests(self) -> list[Guest]:
        return self.evening.guests

    def guest_with(self, token: str) -> Guest | None:
        seated = (guest for guest in self.guests if guest.token)
        same = partial(secrets.compare_digest, token.encode(errors="replace"))
        return next((guest for guest in seated if same(str(guest.token).encode())), None)

    def join(self, typed: str) -> str:
        """Seat a guest and return their token. A bad name raises `InvalidInputError`."""
        name, token, setup = typed_name(typed), secrets.token_urlsafe(16), self.table.setup
        guest = next((g for g in self.guests if name_key(g.name) == name_key(name)), None)
        if guest and guest.token == "":
            self._do(partial(self._change, guest, token=token, misses=0))
        elif guest or name_key(name) in map(name_key, setup.computer_names):
            raise IllegalMoveError(
                f"The name {name} is taken. If the seat is yours, ask the host to hand it back "
                f"(in a terminal, by typing: hand {name}). Then join again."
            )
        elif not self.evening.is_open:
            raise IllegalMoveError("The host has closed the door.")
        elif len(self.table.engine.seats) == MOST_SEATS:
            raise IllegalMoveError("Every seat is taken.")
        elif self._is_mid_match and self.guests and name_key(name) not in self.table.bankrolls:
            raise IllegalMoveError("The match has begun. You can join when it is over.")
        else:
            self._do(partial(self._seat_guest, name, token))
        return token

    def free(self, name: str) -> None:
        """The host frees a seat, as if its guest had left."""
        self._do(partial(self._change, self._guest(name), is_leaving=True))

    def hand_back(self, name: str) -> None:
        """The host lets whoever next joins under this name have the seat and its chips."""
        if self._device_of(name) is None:
            self._slips.pop(None, None)  # The keyboard no longer bets for this seat.
        self._do(partial(self._change, self._guest(name), token=""))

    def allow(self, **choices: Any) -> None:
        """The host sets `is_open`, `hints` or `turn_seconds`."""
        self._do(partial(self._change, self.evening, **choices))

    def tick(self) -> None:
        if self._timed and self._now() >= self._deadline:
            self._do(self._time_up)

    def send_with(self, guest: Guest, ticket: object, command: Command) -> None:
        """Like `send`, if the ticket stands for the question now put to this guest."""
        if ticket != str(guest.ticket):
            raise IllegalMoveError("That was for an earlier question. The table has moved on.")
        self.send(guest.name, command)

    def screen(self, player: str | None = None) -> Screen:
        device, own = self._device_of(player), self._speaking_with(player)
        if held := self._last_card.get(device):
            return self._seen_by(device, held)
        screen = self._with_news(self.table.screen().replace(own=self._names_at(device)))
        slip = self._slips.get(device)
        is_ready = any(guest.is_ready for guest in own or self.guests)
        has_moved_on = is_ready or self._is_deck_new or (slip and slip.is_swept)
        if has_moved_on and not (screen.in_round or self.table.is_over):
            screen = _swept(screen)
        screen = self._seen_by(device, screen).replace(actions=self._actions(own))
        if not screen.actions:
            screen = screen.replace(player=None, question="")
        elif slip:
            screen = slip.shown_on(screen)
        if screen.match and screen.phase is Phase.READY:  # A rival's stake is chosen at the deal.
            seats = (seat.replace(stake=0) if seat.is_computer else seat for seat in screen.seats)
            screen = screen.replace(seats=tuple(seats))
        if screen.gold and len(own) < len(self.guests):
            label = screen.gold.label.replace("Deal", "Ready").replace("New Game", "Ready")
            screen = screen.replace(gold=screen.gold.replace(label=label))
        screen = with_gold_lit(screen)
        if why_idle := self._why_idle(own):
            screen = screen.replace(advisory=why_idle, rack=None, prompt="")
        if own and all(map(self._only_watches, own)):
            screen = screen.replace(gold=Button("Watching"))
        elif own and is_ready:
            screen = screen.replace(gold=Button("Waiting"))
        elif screen.phase is Phase.READY and screen.actions and screen.gold and not slip:
            screen = screen.replace(prompt=f"Press {screen.gold.label} to play")
        seconds = self.evening.turn_seconds
        return screen.replace(
            clock=Clock(max(0, self._deadline - self._now()), seconds) if self._timed else None,
            status=self._status(own),
            trouble="" if device else self._trouble,
        )

    def frames_since(self, version: int, player: str | None) -> list[Frame]:
        """What this player has yet to see; nothing if they are too far behind to watch it."""
        behind, device = self.version - version, self._device_of(player)
        changes = list(self._changes)[-behind:] if 0 < behind <= len(self._changes) else []
        frames = [frame for change in changes for frame in change]
        return [frame.seen_as(self._seen_by(device, frame.screen)) for frame in frames]

    def state(self, guest: Guest, error: str | None = None) -> dict[str, Any]:
        """The table for a program. Its news is all that has happened since its last line."""
        unread = [] if error else list(self._unread.get(guest.name, ()))
        told = (narration.message(f.event, self.table.rules, f.screen) for f in unread)
        screen = self.table.screen().replace(actions=self._actions([guest]))
        return table_json(self, error, screen) | {
            "reshuffled": any(frame.sound == "shuffle" for frame in unread),
            "messages": list(filter(None, told)),
            "you": guest.name,
            "ticket": str(guest.ticket),
        }

    def hint(self, guest: Guest) -> Consultation:
        """The coach's word on this guest's hand, and on their moves so far this round."""
        if not self.evening.hints:
            return Consultation("The host has not allowed hints.")
        made = [m._replace(who="You") for m in self._made if m.who == guest.name]
        decision = self.table.decision if self._on_turn is guest else None
        return Consultation(decision=decision, judged=tuple(made), betting=self.table.setup.betting)

    def coach(self, *, asked: bool = False) -> Consultation:
        """The host's keyboard has hints on a guest's terms, and none on a guest's hand."""
        own, turn = self._speaking_with(None), self._on_turn
        if not (own and self.settings.hints):
            return Consultation("The coach speaks to guests on their phones.")
        return self.hint(turn if turn and turn in own else own[0])

    @property
    def takes_newcomers(self) -> bool:
        has_seat = len(self.table.engine.seats) < MOST_SEATS
        return self.evening.is_open and has_seat and not (self._is_mid_match and self.guests)

    @property
    def _peoples_seats(self) -> list[Seat]:
        return self.table.engine.seats[self.table.setup.computers :]

    @property
    def _is_mid_match(self) -> bool:
        has_begun = self.table.setup.rounds and (self.evening.rounds or self.table.in_round)
        return bool(has_begun) and not self.table.is_over

    def _is_out(self, guest: Guest) -> bool:
        """Whether this guest has lost all their chips in a match that is still going on."""
        seat = self._seat(guest)
        is_playing = self.table.in_round and seat.hands
        return self._is_mid_match and self.table.engine.is_broke(seat.player) and not is_playing

    def _only_watches(self, guest: Guest) -> bool:
        """Whoever is out only watches, unless no other guest is left to ask for the next deal."""
        return self._is_out(guest) and not all(map(self._is_out, self.guests))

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
        here = [guest for guest in self.guests if not (guest.is_ready or _is_absent(guest))]
        return [guest for guest in here if not self._is_out(guest)]

    def _guest(self, name: str) -> Guest:
        for guest in self.guests:
            if guest.name == name:
                return guest
        raise IllegalMoveError(f"{name} has no seat here.")

    def _seat(self, guest: Guest) -> Seat:
        return self._peoples_seats[self.guests.index(guest)]

    def _device_of(self, player: str | None) -> str | None:
        """A guest's own name, or None for the host's keyboard."""
        is_here = any(guest.name == player and guest.token is None for guest in self.guests)
        return None if is_here else player

    def _speaking_with(self, player: str | None) -> list[Guest]:
        """The guests at this player's device."""
        return [g for g in self.guests if self._device_of(g.name) == self._device_of(player)]

    def _names_at(self, device: str | None) -> tuple[str, ...]:
        return tuple(guest.name for guest in self._speaking_with(device))

    def _with_news(self, screen: Screen) -> Screen:
        """A frame's news is for the shared screen."""
        own = self._names_at(None) if screen.own is None else screen.own
        return super()._with_news(screen.replace(own=own))

    def _shares_keyboard(self, *players: str | None) -> bool:
        return not any(map(self._device_of, players))

    def _actions(self, own: list[Guest]) -> tuple[Move, ...]:
        """What these guests may send now."""
        engine, own = self.table.engine, [g for g in own if g in self.guests and not g.is_leaving]
        if engine.in_round:
            return engine.actions if self._on_turn in own else ()
        if self.table.is_over or all(g.is_ready or self._only_watches(g) for g in own):
            return ()
        is_broke = any(engine.is_broke(self._seat(guest).player) for guest in own)
        return tuple(move for move in engine.actions if move is not Move.REBUY or is_broke)

    def _check_turn(self, player: str | None, command: Command) -> None:
        own, turn = self._speaking_with(player), self._on_turn
        if command is Act.OK or (command in (Act.GO, Act.REMATCH) and self.table.is_over):
            return
        is_play = isinstance(command, Move | Bet | Side | SlipCommand)
        if not (own and (is_play or command in (Act.GO, Act.LEAVE))):
            raise IllegalMoveError("That cannot be done at a hosted table.")
        if command is Act.LEAVE:
            return
        if turn and (turn not in own or player not in (None, turn.name)):
            raise IllegalMoveError(f"It is {turn.name}'s turn.")
        if not self._actions(own):
            reason = "The match is over." if self.table.is_over else self._why_idle(own)
            raise IllegalMoveError(reason or "Wait for the others.")

    def _why_idle(self, own: list[Guest]) -> str:
        """Why the guests at one device have no part in what is being played, if they have none."""
        if not own:
            return ""
        if all(map(self._is_out, own)):
            return "You are out of chips, and out of this match. You can watch the rest."
        if self.table.in_round and not any(self._seat(guest).hands for guest in own):
            return "This round began without you. You are dealt in at the next."
        final = self.evening.final_chips
        if final and not any(guest.name in final for guest in own):
            return "This match is over. You have a seat for the rematch."
        return ""

    def _obey(self, player: str | None, command: Command, *, was_held: bool) -> None:
        device, own = self._device_of(player), self._speaking_with(player)
        slip, engine = self._slips.get(device), self.table.engine
        if command is Act.GO and slip and slip.next_move is Move.REBUY:
            command, player = Move.REBUY, slip.chosen.player.name
        match command:
            case Act.OK:
                self._last_card.pop(device, None)
            case Act.LEAVE:
                self._guest(player or "").is_leaving = True
            case Act.GO | Act.REMATCH if self.table.is_over:
                self._get_ready(own or self.guests)  # A host with no seat speaks for all.
            case Act.GO if slip and slip.next_move is not Move.DEAL:
                slip.go()
            case Act.GO if slip:
                self._stake(fitted(engine, slip.stakes)[0], check=False)
                self.notices += put_side_bets(engine, slip.sides)
                self._get_ready(own)
            case Act.GO | Move.DEAL if not engine.in_round:
                self._stake({seat: seat.stake for seat in map(self._seat, own)})
                self._get_ready(own)
            case Move.REBUY if not engine.in_round:
                seat = self._seat(self._guest(player or own[0].name))
                self._rebuy(seat)
                if slip:
                    slip.take_back_in([seat.player])
            case Bet(stakes):
                self.table.play(Move.BET, self._for_seats_of(player or own[0].name, stakes))
                self._stake({seat: seat.stake for seat in map(self._seat, own)}, check=False)
                self._slips.pop(device, None)
            case Side(key, stake):
                self.table.side(key, stake, player or own[0].name)
                self._slips.pop(device, None)
            case Move():
                self._play(command)
            case _ if slip and isinstance(command, SlipCommand):
                slip.edit(command)
            case _:
                raise IllegalMoveError("That cannot be done now.")
        for guest in own if not isinstance(command, Choose) else ():
            guest.ticket, guest.misses = guest.ticket + 1, 0
            self._unread.pop(guest.name, None)

    def _stake(self, stakes: dict[Seat, int], *, check: bool = True) -> None:
        """Make these the guests' stakes. Whoever is out of a match sits out."""
        engine = self.table.engine
        if self.table.setup.rounds:
            stakes = {s: 0 if engine.is_broke(s.player) else stake for s, stake in stakes.items()}
        if check:
            for seat in stakes:
                engine.check_affordable(seat.player, stakes)
        for seat, stake in stakes.items():
            seat.stake = self._guest(seat.player.name).stake = stake

    def _rebuy(self, seat: Seat) -> None:
        self.table.play(Move.REBUY, player=seat.player)
        self._stake({seat: self.table.setup.limits.lowest})

    def _get_ready(self, guests: list[Guest]) -> None:
        for guest in guests:
            guest.is_ready = True
            self._last_card.pop(self._device_of(guest.name), None)

    def _seat_guest(self, name: str, token: str) -> None:
        if self._is_mid_match and name_key(name) not in self.table.bankrolls:
            self.table.rematch()
            self.notices.append("Everyone had left, so a new match begins.")
        name = next((n for n in self.evening.totals if name_key(n) == name_key(name)), name)
        seat = self.table.engine.add_player(name, self.table.bankrolls)
        self.guests.append(Guest(name, token, seat.stake))
        seat.stake = 0 if self.table.in_round else seat.stake
        self.notices.append(_JOINED.format(name))

    def _change(self, record: object, **values: Any) -> None:
        for key, value in values.items():
            setattr(record, key, value)

    def _time_up(self) -> None:
        awaited, self._timed = self._awaited, None
        for guest in awaited:
            guest.misses += 1
        if self.table.in_round:
            self._pass()
        else:
            self._start()
        self.notices.append(f"Time is up for {listed([guest.name for guest in awaited])}.")

    def _pass(self) -> None:
        self._play(Move.DECLINE if self.table.engine.phase is Phase.INSURANCE else Move.STAY)

    def _start(self) -> None:
        """Deal to those who are ready, or after a match begin another."""
        table, ready = self.table, [guest for guest in self.guests if guest.is_ready]
        for guest in self.guests:
            guest.is_ready = False
        if table.is_over:
            table.rematch()
            self._stake({seat: seat.stake for seat in self._peoples_seats})
            self._watch(Event(Kind.SHUFFLED))
        elif any(guest.stake for guest in ready) or self._rivals_can_play:
            for guest in self.guests:
                self._seat(guest).stake = guest.stake if guest in ready else 0
            self._play(Move.DEAL)
        else:
            self.notices.append("Nobody has staked anything.")
        self._slips, self._timed = {}, None

    @property
    def _rivals_can_play(self) -> bool:
        rivals = self.table.engine.players[: self.table.setup.computers]
        return bool(self.table.setup.rounds) and not all(map(self.table.engine.is_broke, rivals))

    def _play(self, move: Move) -> None:
        """Each device keeps the last card in view until its own OK, and holds up no other."""
        super()._play(move)
        devices = {None, *(self._device_of(guest.name) for guest in self.guests)}
        self._last_card = dict.fromkeys(devices, self._held) if self._held else {}
        self._is_deck_new, self._held = bool(self._held), None

    def _do(self, change: Callable[[], None]) -> list[Frame]:
        def change_and_run_on() -> None:
            change()
            self._run_on()
            self._ask()
            self.table.write()

        frames = super()._do(change_and_run_on)
        self.version += 1
        self._changes.append(frames)
        for guest in self.guests:
            self._unread[guest.name].extend(frames)
        for listener in self.listeners:
            listener(frames)
        return frames

    def _run_on(self) -> None:
        """Do all that needs nobody, until the table must wait for someone."""
        while True:
            if self._on_turn and _is_absent(self._on_turn):
                self._pass()
                continue
            if not self.table.in_round:
                self._between_rounds()
            if self._awaited or not any(guest.is_ready for guest in self.guests):
                return
            self._start()

    def _ask(self) -> None:
        """A new question gets a new ticket, and the whole of the clock."""
        current = self.table.engine.round
        question = (self.evening.rounds, current and (current.phase, current.turn, current.dealt))
        for guest in self.guests:
            actions = self._actions([guest])
            asked = str((self.evening.rounds, actions, question if guest is self._on_turn else ""))
            if asked != guest.question:
                guest.ticket, guest.question = guest.ticket + 1, asked
        has_begun = self.table.in_round or any(guest.is_ready for guest in self.guests)
        is_timed = has_begun and sum(not guest.is_leaving for guest in self.guests) > 1
        seconds = self.evening.turn_seconds
        timed = str((question, seconds)) if is_timed and seconds else None
        if timed != self._timed:
            self._timed, self._deadline = timed, self._now() + seconds

    def _between_rounds(self) -> None:
        """Free the seats of those who have left, and give each device its slip."""
        for guest in [guest for guest in self.guests if guest.is_leaving]:
            self._slips.pop(self._device_of(guest.name), None)
            self._unread.pop(guest.name, None)
            self.table.write()  # Their chips are kept, in case they come back.
            self.guests.remove(guest)
            self.table.engine.remove_player(guest.name)
            self.events = [event for event in self.events if event.seat is None]
            self.notices.append(f"{guest.name} has left.")
        self.table.end_if_due()
        for guest in self.guests:
            self._seat(guest).stake = guest.stake
        if self.table.is_over or not self.table.setup.betting:
            return
        for guest in self.guests:
            if (device := self._device_of(guest.name)) not in self._slips:
                seats = list(map(self._seat, self._speaking_with(guest.name)))
                self._slips[device] = BetSlip(self.table.engine, seats)

    def _seen_by(self, device: str | None, screen: Screen) -> Screen:
        """The screen with each guest's status, and on a guest's own device, their own result."""
        statuses = {guest.name: _status_of(guest, screen) for guest in self.guests}
        seats = tuple(seat.replace(status=statuses.get(seat.name, "")) for seat in screen.seats)
        is_asked = screen.turn is not None and self._device_of(screen.player) == device
        screen = screen.replace(seats=seats, advisory=screen.advisory if is_asked else "")
        screen = screen.replace(own=self._names_at(device))
        if device is None and screen.result and not screen.own:
            return screen.replace(result=result_of(self.table.rules, screen, by_name=True))
        if device is None:
            return screen
        return screen.replace(
            result=result_of(self.table.rules, screen, device),
            handover=None,
            gives_hints=self.evening.hints,
            advisory=capitalised(screen.advisory.removeprefix(f"{device}: ")),
            news=tuple(line for line in screen.news if line != _JOINED.format(device)),
        )

    def _status(self, own: list[Guest]) -> str:
        if turn := self._on_turn:
            return "Your turn" if [turn] == own and turn.token else f"{turn.name}'s turn"
        awaited = [guest for guest in self._awaited if guest not in own]
        if awaited and any(guest.is_ready for guest in own or self.guests):
            return f"Waiting for {listed([guest.name for guest in awaited])}"
        return "" if self.guests else "Waiting for players"


def _is_absent(guest: Guest) -> bool:
    return guest.is_leaving or guest.misses >= MISSES_TO_BE_AWAY


def _status_of(guest: Guest, screen: Screen) -> str:
    if _is_absent(guest):
        return "leaving" if guest.is_leaving else "away"
    return "ready" if guest.is_ready else "betting" if screen.phase is Phase.READY else ""


def _swept(screen: Screen) -> Screen:
    """The screen without the last round, which the table keeps for those still looking at it."""

    def cleared(seat: SeatView) -> SeatView:
        circles = tuple(SideView(bet.key, bet.stake) for bet in seat.side_bets)
        return seat.replace(hands=(), insurance_on_felt=0, side_bets=circles)

    seats = tuple(map(cleared, screen.seats))
    return screen.replace(phase=Phase.READY, seats=seats, dealer=HandView(), result=None)
