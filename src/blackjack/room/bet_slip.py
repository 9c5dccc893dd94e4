"""One device's stakes, as they are put together between rounds, a chip or a digit at a time."""

from collections.abc import Mapping
from typing import Literal

from blackjack.errors import IllegalMoveError
from blackjack.room.commands import Act, Chip, Choose, Digit, Edit, SlipCommand
from blackjack.room.pages import Button
from blackjack.room.screen import Notice, Rack, Screen, main_button
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP, DENOMINATIONS, chips_phrase, format_chips
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import MOST_SEATS, MOST_SEATS_EACH
from blackjack.table.terms import LOSSES, Move, Turn
from blackjack.table.view import SeatView, SideView
from blackjack.wording.narration import KEYS, move_label

Circles = dict[str, int]
"""What lies in one seat's circles: the main one, then one for each side bet."""
Felt = dict[Seat, Circles]
Step = Literal["fresh stack", "lowest bet", "next seat", "ready"]
"""What the main button can do between rounds."""

CHIPS_IN_THE_RACK = 5
_MAIN = ""
_CHIPS = [value * CHIP for value in DENOMINATIONS]


class BetSlip:
    """What lies in each circle. A change is to the `chosen` seat, and stops at what it can pay.

    It starts from the seats' last stakes, but nobody goes all in by habit: a player who is short
    of chips is asked for a new bet. The engine learns nothing of it until it is handed in.
    """

    def __init__(
        self, engine: Engine, seats: list[Seat], is_swept: bool, allows_all_in: bool
    ) -> None:
        self._engine = engine
        self._felt = {seat: self._circles(seat.stake, seat.side_stakes) for seat in seats}
        self.is_swept = is_swept
        """Whether the last round has been taken out of view."""
        self.side = _MAIN
        """The key of the chosen circle."""
        least_left = 0 if allows_all_in or engine.round is None else CHIP
        self._to_bet_anew = {s for s in seats if s.stake and self._unstaked(s.player) < least_left}
        self._felt |= {seat: self._circles(0, {}) for seat in self._to_bet_anew}
        self.chosen = min(seats, key=self._place_in_line)
        self._have_bet: set[Seat] = set()
        self._earlier: list[tuple[Seat, Felt]] = []
        self._is_typing = self._has_typed = self._hit_the_limit = False

    @property
    def stakes(self) -> dict[Seat, int]:
        return {seat: circles[_MAIN] for seat, circles in self._felt.items()}

    @property
    def is_changed(self) -> bool:
        return bool(self._earlier)

    @property
    def next_step(self) -> Step:
        setup = self._engine.setup
        if self._engine.is_broke(self.chosen.player):
            return "ready" if setup.rounds else "fresh stack"
        if self._needs_a_bet(self.chosen):
            return "lowest bet"
        if self._next_seat():
            return "next seat"
        return "ready" if any(self.stakes.values()) or setup.computers else "lowest bet"

    def take_next_step(self) -> None:
        """Put down the lowest bet, or pass to the next seat, whichever is due."""
        self.side, self._hit_the_limit = _MAIN, False
        if self.next_step == "lowest bet":
            self._set(self._engine.setup.limits.lowest)
        else:
            self._have_bet.add(self.chosen)
            self.chosen, self._is_typing = self._next_seat() or self.chosen, False

    def edit(self, command: SlipCommand) -> None:
        """Make a change, or raise `IllegalMoveError` if it is not on offer."""
        is_chip = isinstance(command, Chip) and command.money in _CHIPS
        is_digit = isinstance(command, Digit) and command.digit in range(10)
        if not (is_chip or is_digit or isinstance(command, Choose) or command in self._edits):
            raise IllegalMoveError("That stake cannot be changed in that way now.")
        was_typing, self._is_typing, self._hit_the_limit = self._is_typing, False, False
        match command:
            case Choose(place, side):  # A click on another's seat changes nothing.
                own = {n: seat for n, seat in enumerate(self._table_seats) if seat in self._felt}
                self.chosen = own.get(place, self.chosen)
                self._light(side if side in self._open_circles else _MAIN)
            case Chip(money):
                self._set(self._on_the_felt + money)
            case Digit() if self._engine.is_broke(self.chosen.player):
                pass  # The advisory already points to a fresh stack.
            case Digit(digit):
                self._set((10 * self._stake if was_typing else 0) + digit * CHIP)
                self._is_typing = self._has_typed = True
            case Edit():
                self._apply_edit(command)

    def come_back_in(self, players: list[Player]) -> None:
        """These players have taken fresh stacks. Each gets one hand, at the lowest stake."""
        self.is_swept = True
        for player in players:
            for number, seat in enumerate(self._seats_of(player)):
                stake = 0 if number else self._engine.setup.limits.lowest
                self._felt[seat] = self._circles(stake, {})
                self._to_bet_anew.discard(seat)

    def hand_in(self, *, same_again: bool) -> None:
        """Give the engine these seats and stakes.

        With `same_again`, a seat that has been asked for a new bet keeps its last one.
        """
        engine, limits = self._engine, self._engine.setup.limits
        if any(0 < stake < limits.lowest for stake in self.stakes.values()):
            raise IllegalMoveError(f"A stake here is from {limits} whole chips.")
        if self._table_seats != engine.seats:
            engine.reseat(self._table_seats)
        for seat, circles in self._felt.items():
            is_unchanged = circles == self._circles(seat.stake, seat.side_stakes)
            if not (is_unchanged or (same_again and seat in self._to_bet_anew)):
                seat.stake = circles[_MAIN]
                seat.put_side_stakes(self._side_stakes(seat))

    def shown_on(self, screen: Screen) -> Screen:
        """The screen with these stakes on its felt, the chosen seat lit, and a line on them."""
        player, most = self.chosen.player, self._most
        # A rich player's rack holds larger chips.
        chips = [value for value in _CHIPS if value <= max(500 * CHIP, most / 10)]
        limit = Notice("news", f"The most that this hand can stake is {chips_phrase(most)}.")
        is_lit = len(self._felt) > 1 or not screen.banner
        screen = screen.replace(
            player=player.name,
            focus=Turn(self._table_seats.index(self.chosen), 0) if is_lit else None,
            side=self.side,
            main_button=self._main_button(screen),
            rack=Rack(
                tuple(chips[-CHIPS_IN_THE_RACK:]),
                most - self._on_the_felt,
                self._edits,
                "Max" if most == screen.limits.highest else "All In",
            ),
            advisory=f"{self._advisory(screen)} {screen.advisory}".strip(),
            notices=(*screen.notices, limit) if self._hit_the_limit else screen.notices,
        )
        if screen.banner:
            return screen
        prompt = "Place your bet" if self._is_alone else f"{player.name}, place your bet"
        views = {view.name: view for view in screen.seats}
        others = dict(zip(self._engine.seats, screen.seats, strict=True))
        seats = tuple(
            self._with_stakes(views[seat.player.name], seat) if seat in self._felt else others[seat]
            for seat in self._table_seats
        )
        return screen.replace(
            seats=seats,
            has_headed_scores=screen.is_plain
            and len(seats) == 1
            and not (screen.match or screen.hosted),
            prompt="Out of chips" if self._engine.is_broke(player) else prompt,
        )

    @property
    def _table_seats(self) -> list[Seat]:
        """Every seat at the table, as it will be once hands that were added here are dealt in."""
        engine = self._engine
        if engine.setup.hosted:
            return engine.seats
        return [*engine.seats[: engine.setup.computers], *self._felt]

    @property
    def _is_alone(self) -> bool:
        return len({seat.player for seat in self._felt}) == 1

    @property
    def _open_circles(self) -> list[str]:
        """The keys of the chosen seat's circles. A side bet needs a main stake."""
        return list(self._felt[self.chosen]) if self.stakes[self.chosen] else [_MAIN]

    @property
    def _stake(self) -> int:
        return self._felt[self.chosen][self.side]

    @property
    def _on_the_felt(self) -> int:
        """The chosen circle's stake, unless the dealer has just raked it in."""
        hands = self.chosen.hands
        is_raked = hands and not self.is_swept and all(hand.outcome in LOSSES for hand in hands)
        return 0 if is_raked else self._stake

    @property
    def _most(self) -> int:
        """The most that the chosen circle can hold; 0 if that is below the lowest stake."""
        lowest, highest = self._engine.setup.limits
        held = self._stake if self.side else self._set_aside_for(self.chosen)
        most = min((self._unstaked(self.chosen.player) + held) // CHIP * CHIP, highest)
        return most if self.side or most >= lowest else 0

    @property
    def _edits(self) -> tuple[Edit, ...]:
        setup, stake, player = self._engine.setup, self._stake, self.chosen.player
        has_room = len(self._table_seats) < MOST_SEATS and not setup.hosted
        has_room = has_room and len(self._seats_of(player)) < MOST_SEATS_EACH
        allowed = {
            Edit.UNDO: self._earlier,
            Edit.CLEAR: stake or self._needs_a_bet(self.chosen),
            Edit.RUB_OUT: stake,
            Edit.NEXT_CIRCLE: len(self._open_circles) > 1,
            Edit.LEFT: len(self._felt) > 1,
            Edit.RIGHT: len(self._felt) > 1,
            Edit.TWICE: 0 < 2 * stake <= self._most,
            Edit.MOST: self._on_the_felt < self._most,
            Edit.ADD_HAND: has_room and self._unstaked(player) >= setup.limits.lowest,
        }
        return tuple(edit for edit, is_allowed in allowed.items() if is_allowed)

    def _circles(self, stake: int, sides: Mapping[str, int]) -> Circles:
        """With no main stake there are no side bets."""
        offered = self._engine.rules.side_bets
        return {_MAIN: stake} | {key: sides.get(key, 0) if stake else 0 for key in offered}

    def _side_stakes(self, seat: Seat) -> dict[str, int]:
        return {key: stake for key, stake in self._felt[seat].items() if key != _MAIN}

    def _seats_of(self, player: Player) -> list[Seat]:
        return [seat for seat in self._felt if seat.player is player]

    def _set_aside_for(self, seat: Seat) -> int:
        """The seat's main stake. One below the lowest counts as that, so it can be made up."""
        stake = self._felt[seat][_MAIN]
        return max(stake, self._engine.setup.limits.lowest) if stake else 0

    def _unstaked(self, player: Player) -> int:
        seats = self._seats_of(player)
        side_bets = sum(sum(self._side_stakes(seat).values()) for seat in seats)
        return (player.bankroll or 0) - sum(map(self._set_aside_for, seats)) - side_bets

    def _place_in_line(self, seat: Seat) -> int:
        """Which seat is lit first: one that must bet anew, then any that is playing.

        Whoever has just gone broke is offered a fresh stack once, except in a match.
        """
        is_broke = self._engine.is_broke(seat.player)
        if is_broke:
            return 0 if seat.stake and not self._engine.setup.rounds else 4
        return 1 if seat in self._to_bet_anew else 2 if seat.stake else 3

    def _needs_a_bet(self, seat: Seat) -> bool:
        """Whether the seat has yet to bet anew, or holds less than the table's lowest stake."""
        lowest, stake = self._engine.setup.limits.lowest, self.stakes[seat]
        can_pay = self._unstaked(seat.player) + self._set_aside_for(seat) >= lowest
        return can_pay and (seat in self._to_bet_anew or 0 < stake < lowest)

    def _next_seat(self) -> Seat | None:
        """Friends bet in turn at a cleared table, and so do the seats of someone who is typing."""
        seats, place = list(self._felt), list(self._felt).index(self.chosen)
        goes_round = self._has_typed or (not self._is_alone and self.is_swept)
        for seat in seats[place + 1 :] + seats[:place]:
            is_due = seat not in self._have_bet and not self._engine.is_broke(seat.player)
            if self._needs_a_bet(seat) or (goes_round and is_due):
                return seat
        return None

    def _with_stakes(self, view: SeatView, seat: Seat) -> SeatView:
        circles = tuple(SideView(key, stake) for key, stake in self._side_stakes(seat).items())
        return view.replace(stake=self.stakes[seat], side_bets=circles)

    def _light(self, side: str) -> None:
        """Lighting a side circle sweeps the last round away, to make room for its pay table."""
        self.side = side
        self.is_swept |= bool(side)

    def _apply_edit(self, edit: Edit) -> None:
        seats, stake = list(self._felt), self._stake
        others = [seat for seat in self._seats_of(self.chosen.player) if seat is not self.chosen]
        kept = next(filter(self.stakes.get, others), None)
        match edit:
            case Edit.NEXT_CIRCLE:
                circles = self._open_circles
                self._light(circles[(circles.index(self.side) + 1) % len(circles)])
            case Edit.LEFT | Edit.RIGHT:
                place = seats.index(self.chosen) + (1 if edit is Edit.RIGHT else -1)
                self.chosen, self.side = seats[place % len(seats)], _MAIN
            case Edit.UNDO:
                self.side, (self.chosen, self._felt) = _MAIN, self._earlier.pop()
            case Edit.ADD_HAND:
                self._add_hand()
            case Edit.CLEAR if kept and not self.side:  # It gives up an extra hand.
                self._change(kept, {s: self._felt[s] for s in seats if s is not self.chosen})
            case Edit.CLEAR:
                self._set(0)
            case Edit.TWICE:
                self._set(2 * stake)
            case Edit.MOST:
                self._set(self._most)
            case Edit.RUB_OUT:
                self._set(stake // (10 * CHIP) * CHIP)
                self._is_typing = True

    def _add_hand(self) -> None:
        """The new hand sits after the chosen one, at the same stake if that can be paid."""
        player, lowest = self.chosen.player, self._engine.setup.limits.lowest
        stake, new, felt = self.stakes[self.chosen], Seat(player, 0), list(self._felt.items())
        circles = self._circles(stake if lowest <= stake <= self._unstaked(player) else lowest, {})
        felt.insert(list(self._felt).index(self.chosen) + 1, (new, circles))
        self.side = _MAIN
        self._change(new, dict(felt))

    def _set(self, stake: int) -> None:
        self._hit_the_limit = stake > self._most
        own = self._felt[self.chosen] | {self.side: min(stake, self._most)}
        self._change(self.chosen, self._felt | {self.chosen: self._circles(own[_MAIN], own)})

    def _change(self, chosen: Seat, felt: Felt) -> None:
        self._to_bet_anew.discard(self.chosen)
        self._have_bet.add(self.chosen)
        if felt != self._felt:
            self._earlier.append((self.chosen, self._felt))
        self.chosen, self._felt, self.is_swept = chosen, felt, True

    def _main_button(self, screen: Screen) -> Button | None:
        """Beside the last result the felt shows no stake, so a lone player's is on the button."""
        match self.next_step:
            case "fresh stack":
                return Button(move_label(Move.REBUY), Act.GO, KEYS[Move.REBUY])
            case "lowest bet":
                return main_button(f"Bet {format_chips(screen.limits.lowest)}")
            case "next seat":
                return main_button("Next")
        total = sum(sum(circles.values()) for circles in self._felt.values())
        if screen.main_button and screen.banner and total and self._is_alone:
            return main_button(f"{screen.main_button.label} {format_chips(total)}")
        return screen.main_button

    def _advisory(self, screen: Screen) -> str:
        """What the felt does not show of the next deal."""
        player = self.chosen.player
        if self._needs_a_bet(self.chosen) and self.stakes[self.chosen]:
            return f"The lowest stake here is {format_chips(screen.limits.lowest)}."
        if self._needs_a_bet(self.chosen):
            who = "You have" if self._is_alone else f"{player.name} has"
            return f"{who} {chips_phrase(player.bankroll or 0)} left: place a new bet."
        if screen.banner and not self._is_alone and any(self.stakes.values()):
            by_name: dict[str, list[str]] = {}
            for seat in filter(self.stakes.get, self._felt):
                by_name.setdefault(seat.player.name, []).append(format_chips(self.stakes[seat]))
            told = [f"{name} {' + '.join(stakes)}" for name, stakes in by_name.items()]
            return f"Next stakes: {', '.join(told)}."
        if self.next_step == "ready" and not any(self.stakes.values()):
            who = "you sit this round out" if screen.hosted else "only the computers are dealt in"
            return f"With no stake down, {who}."
        return ""
