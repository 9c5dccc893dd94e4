"""Stakes as they are put together between rounds, a chip or a digit at a time."""

from collections.abc import Mapping

from blackjack.errors import IllegalMoveError
from blackjack.room.commands import Chip, Choose, Digit, Edit, SlipCommand
from blackjack.room.screen import Button, Rack, Screen
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP, DENOMINATIONS, chips_phrase, format_chips
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import MOST_SEATS, MOST_SEATS_EACH
from blackjack.table.terms import LOSSES, Move, Turn
from blackjack.table.view import SeatView, SideView
from blackjack.wording.narration import KEYS, move_label, stake_changed

Wanted = dict[Seat, int]
"""A stake for each of the people's seats, in order."""
Felt = dict[Seat, dict[str, int]]
"""What lies in each seat's circles: the main one, then one for each side bet."""

_MAIN = ""
_CHIPS = [value * CHIP for value in DENOMINATIONS]
CHIPS_IN_THE_RACK = 5


def stakes_at(engine: Engine) -> Wanted:
    return {seat: seat.stake for seat in engine.seats if not seat.player.is_computer}


def fitted(engine: Engine, wanted: Wanted) -> tuple[Wanted, list[str]]:
    """The stakes brought within the limits and each bankroll, and a line on each change."""
    left = {seat.player: seat.player.bankroll or 0 for seat in wanted}
    stakes, notes = {}, []
    for seat, asked in wanted.items():
        raised = max(asked, engine.setup.limits.lowest) if asked else 0
        stake = stakes[seat] = min(raised, _largest_stake(engine, left[seat.player]))
        left[seat.player] -= stake
        if stake != asked:
            notes.append(stake_changed(seat.player.name if len(left) > 1 else "", asked, stake))
    return stakes, list(dict.fromkeys(notes))


def put_side_bets(engine: Engine, wanted: Mapping[Seat, Mapping[str, int]]) -> list[str]:
    """Put these beside the table's stakes, but for those of anyone who cannot cover them all."""
    notes = []
    for seat, stakes in wanted.items():
        seat.put_side_stakes(stakes)
    for player in dict.fromkeys(seat.player for seat in wanted):
        own = [seat for seat in engine.seats_of(player) if seat.stake and seat.side_bets]
        staked = sum(seat.stake for seat in engine.seats_of(player))
        if own and not player.can_pay(staked + sum(sum(s.side_stakes.values()) for s in own)):
            notes.append("Side bets that cannot be paid for are taken off.")
            for seat in own:
                seat.side_bets = {}
    return notes


def _largest_stake(engine: Engine, money: int) -> int:
    """The largest stake that this much money allows; 0 if it is below the table's lowest."""
    lowest, highest = engine.setup.limits
    most = min(money // CHIP * CHIP, highest)
    return most if most >= lowest else 0


def _circles(engine: Engine, stake: int, sides: Mapping[str, int]) -> dict[str, int]:
    """What lies in each of a seat's circles. With no main stake there are no side bets."""
    return {_MAIN: stake} | {
        key: sides.get(key, 0) if stake else 0 for key in engine.rules.side_bets
    }


class BetSlip:
    """What lies in each circle. A change is to the `chosen` seat, and stops at what it can pay.

    It starts from the last round's stakes, but nobody goes all in by habit: a player who is
    short of chips is asked for a new bet. The table learns the stakes only at the deal.
    """

    def __init__(self, engine: Engine, seats: list[Seat] | None = None) -> None:
        """Given some `seats` of a hosted table, it leaves the table itself alone."""
        self._engine, self._is_shared = engine, seats is not None
        self._felt = {
            s: _circles(engine, s.stake, s.side_stakes) for s in seats or stakes_at(engine)
        }
        self.side = _MAIN
        """The key of the chosen circle."""
        self.is_swept = engine.round is None
        """Whether the last round has been taken out of view."""
        is_short = {seat.player for seat in self.stakes if self._is_short(seat.player)}
        self._unasked = {seat for seat in self.stakes if seat.stake and seat.player in is_short}
        self._felt |= {seat: _circles(engine, 0, {}) for seat in self._unasked}
        self.chosen = min(
            self.stakes,
            key=lambda s: (
                engine.is_broke(s.player) == bool(engine.setup.rounds),
                s not in self._unasked,
                not s.stake,
            ),
        )
        self._done: set[Seat] = set()
        self._earlier: list[tuple[Seat, Felt]] = []
        self._is_typing = self._has_typed = False

    @property
    def stakes(self) -> Wanted:
        return {seat: circles[_MAIN] for seat, circles in self._felt.items()}

    @property
    def sides(self) -> Felt:
        return {s: {k: own[k] for k in own if k != _MAIN} for s, own in self._felt.items()}

    @property
    def next_move(self) -> Move | None:
        """What the gold button does: a rebuy, a lowest bet, a deal, or with None, the next seat."""
        if self._engine.is_broke(self.chosen.player):
            return Move.DEAL if self._engine.setup.rounds else Move.REBUY
        if self._needs_a_bet(self.chosen):
            return Move.BET
        if self._next_seat():
            return None
        return Move.DEAL if any(self.stakes.values()) or self._engine.setup.computers else Move.BET

    def go(self) -> None:
        """Do what the gold button says, where that is neither a deal nor a rebuy."""
        self.side = _MAIN
        if self.next_move is Move.BET:
            self._set(self._engine.setup.limits.lowest)
        else:
            self._done.add(self.chosen)
            self.chosen, self._is_typing = self._next_seat() or self.chosen, False

    def edit(self, command: SlipCommand) -> str:
        """Make a change, and return a line on it if it had to stop short."""
        seats, stake = list(self.stakes), self._stake
        was_typing, self._is_typing = self._is_typing, False
        match command:
            case Choose(place, side):  # A click on a computer changes nothing.
                own = {self._engine.seats.index(seat): seat for seat in seats}
                self.chosen = own.get(place, self.chosen)
                self._light(side if side in self._open_circles else _MAIN)
            case Edit.NEXT_CIRCLE:
                circles = self._open_circles
                self._light(circles[(circles.index(self.side) + 1) % len(circles)])
            case Edit.LEFT | Edit.RIGHT:
                step = 1 if command is Edit.RIGHT else -1
                self.chosen, self.side = (
                    seats[(seats.index(self.chosen) + step) % len(seats)],
                    _MAIN,
                )
            case Chip(money) if money in _CHIPS:
                self._set(self._on_the_felt + money)
            case Digit() if self._engine.is_broke(self.chosen.player):
                pass  # The advisory already points to a fresh stack.
            case Digit(digit) if digit in range(10):
                wanted = (10 * stake if was_typing else 0) + digit * CHIP
                self._set(wanted)
                self._is_typing = self._has_typed = True
                if wanted > self._most:
                    return f"The most that this hand can stake is {chips_phrase(self._most)}."
            case Edit() if command in self._edits:
                self._make(command)
            case _:
                self._is_typing = was_typing
                raise IllegalMoveError("That stake cannot be changed in that way now.")
        return ""

    def take_back_in(self, players: list[Player]) -> None:
        """These players have taken fresh stacks, and the table has their new stakes."""
        self.is_swept = True
        for seat in (seat for seat in self.stakes if seat.player in players):
            self._felt[seat] = _circles(self._engine, seat.stake, seat.side_stakes)
            self._unasked.discard(seat)

    def shown_on(self, screen: Screen) -> Screen:
        """The screen with these stakes on its felt, the chosen seat lit, and a line on them."""
        engine, name, most = self._engine, self.chosen.player.name, self._most
        # A rich player's rack holds larger chips.
        chips = [value for value in _CHIPS if value <= max(500 * CHIP, most / 10)]
        is_lit = len(self.stakes) > 1 or not screen.result
        screen = screen.replace(
            player=name,
            focus=Turn(engine.seats.index(self.chosen), 0) if is_lit else None,
            side=self.side,
            gold=self._gold(screen),
            rack=Rack(
                tuple(chips[-CHIPS_IN_THE_RACK:]),
                most - self._on_the_felt,
                self._edits,
                "Max" if most == screen.limits.highest else "All In",
            ),
            advisory=f"{self._note(screen)} {screen.advisory}".strip(),
        )
        if screen.result:
            return screen
        prompt = "Place your bet" if self._is_alone else f"{name}, place your bet"
        seats = zip(screen.seats, engine.seats, strict=True)
        return screen.replace(
            seats=tuple(self._laid(view, s) if s in self.stakes else view for view, s in seats),
            prompt="Out of chips" if engine.is_broke(self.chosen.player) else prompt,
        )

    @property
    def _is_alone(self) -> bool:
        return len({seat.player for seat in self.stakes}) == 1

    @property
    def _open_circles(self) -> list[str]:
        """The chosen seat's. A side bet needs a main stake."""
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
        money = self._unstaked(self.chosen.player) + self._stake
        if self.side:
            return min(money // CHIP * CHIP, self._engine.setup.limits.highest)
        return _largest_stake(self._engine, money)

    @property
    def _edits(self) -> tuple[Edit, ...]:
        stake, own = self._stake, self._engine.seats_of(self.chosen.player)
        has_room = len(self._engine.seats) < MOST_SEATS and len(own) < MOST_SEATS_EACH
        allowed = {
            Edit.UNDO: self._earlier,
            Edit.CLEAR: stake or self._needs_a_bet(self.chosen),
            Edit.RUB_OUT: stake,
            Edit.NEXT_CIRCLE: len(self._open_circles) > 1,
            Edit.LEFT: len(self.stakes) > 1,
            Edit.RIGHT: len(self.stakes) > 1,
            Edit.TWICE: 0 < 2 * stake <= self._most,
            Edit.MOST: self._on_the_felt < self._most,
            Edit.ADD_HAND: has_room
            and not self._is_shared
            and self._spare >= self._engine.setup.limits.lowest,
        }
        return tuple(edit for edit, is_allowed in allowed.items() if is_allowed)

    @property
    def _spare(self) -> int:
        """What the chosen player would have left after a deal."""
        stakes, _ = fitted(self._engine, self.stakes)
        player = self.chosen.player
        return self._unstaked(player) - sum(
            stakes[s] - self.stakes[s] for s in stakes if s.player is player
        )

    def _unstaked(self, player: Player) -> int:
        own = self._engine.seats_of(player)
        return (player.bankroll or 0) - sum(sum(self._felt[seat].values()) for seat in own)

    def _is_short(self, player: Player) -> bool:
        """Whether the same stakes are too much, or straight after a round would take every chip."""
        return self._unstaked(player) < (CHIP if self._engine.round else 0)

    def _needs_a_bet(self, seat: Seat) -> bool:
        can_pay = self._unstaked(seat.player) >= self._engine.setup.limits.lowest
        return seat in self._unasked and can_pay

    def _next_seat(self) -> Seat | None:
        """Friends bet in turn at a cleared table, and so do the seats of someone who is typing."""
        seats, place = list(self.stakes), list(self.stakes).index(self.chosen)
        goes_round = self._has_typed or (not self._is_alone and self.is_swept)
        for seat in seats[place + 1 :] + seats[:place]:
            is_due = seat not in self._done and not self._engine.is_broke(seat.player)
            if self._needs_a_bet(seat) or (goes_round and is_due):
                return seat
        return None

    def _laid(self, view: SeatView, seat: Seat) -> SeatView:
        circles = tuple(SideView(key, stake) for key, stake in self.sides[seat].items())
        return view.replace(stake=self.stakes[seat], side_bets=circles)

    def _light(self, side: str) -> None:
        """Lighting a side circle sweeps the last round away, to make room for its pay table."""
        self.side = side
        if side:
            self._lay(self.chosen, self._felt)

    def _make(self, edit: Edit) -> None:
        stake = self._stake
        others = [s for s in self._engine.seats_of(self.chosen.player) if s is not self.chosen]
        if edit is Edit.UNDO:
            self.side = _MAIN
            self._lay(*self._earlier.pop())
        elif edit is Edit.ADD_HAND:
            lowest, new = self._engine.setup.limits.lowest, Seat(self.chosen.player, 0)
            felt = list(self._felt.items())
            main, self.side = self.stakes[self.chosen], _MAIN
            circles = _circles(self._engine, main if lowest <= main <= self._spare else lowest, {})
            felt.insert(list(self._felt).index(self.chosen) + 1, (new, circles))
            self._change(new, dict(felt))
        elif (
            edit is Edit.CLEAR
            and not self.side
            and (kept := next(filter(self.stakes.get, others), None))
        ):
            self._change(kept, {s: own for s, own in self._felt.items() if s is not self.chosen})
        else:
            rubbed_out = stake // (10 * CHIP) * CHIP
            stakes = {Edit.TWICE: 2 * stake, Edit.MOST: self._most, Edit.RUB_OUT: rubbed_out}
            self._set(stakes.get(edit, 0))
            self._is_typing = edit is Edit.RUB_OUT

    def _set(self, stake: int) -> None:
        own = self._felt[self.chosen] | {self.side: min(stake, self._most)}
        self._change(
            self.chosen, self._felt | {self.chosen: _circles(self._engine, own[_MAIN], own)}
        )

    def _change(self, chosen: Seat, felt: Felt) -> None:
        self._unasked.discard(self.chosen)
        self._done.add(self.chosen)
        if felt != self._felt:
            self._earlier.append((self.chosen, self._felt))
        self._lay(chosen, felt)

    def _lay(self, chosen: Seat, felt: Felt) -> None:
        """Sweep the last round away, and put down these circles."""
        self.chosen, self._felt, self.is_swept = chosen, felt, True
        if not self._is_shared:
            self._engine.reseat([*self._engine.seats[: self._engine.setup.computers], *felt])

    def _gold(self, screen: Screen) -> Button:
        """A deal has a lone player's stake in its name when the felt does not show it."""
        match self.next_move:
            case Move.REBUY:
                return Button(move_label(Move.REBUY), KEYS[Move.REBUY])
            case Move.BET:
                return Button(f"Bet {format_chips(screen.limits.lowest)}")
            case None:
                return Button("Next")
        stakes, _ = fitted(self._engine, self.stakes)
        sides = sum(sum(self.sides[seat].values()) for seat in stakes if stakes[seat])
        total, is_hidden = sum(stakes.values()) + sides, screen.result or stakes != self.stakes
        return Button(
            f"Deal {format_chips(total)}" if total and self._is_alone and is_hidden else "Deal"
        )

    def _note(self, screen: Screen) -> str:
        """What the felt does not show of the next deal."""
        if self._needs_a_bet(self.chosen):
            who = "You have" if self._is_alone else f"{self.chosen.player.name} has"
            return f"{who} {chips_phrase(self.chosen.player.bankroll or 0)} left: place a new bet."
        if screen.result and not self._is_alone and any(self.stakes.values()):
            own = {s.player.name: self._engine.seats_of(s.player) for s in self.stakes}
            each = {
                name: [self.stakes[s] for s in seats if self.stakes[s]]
                for name, seats in own.items()
            }
            told = [f"{n} {' + '.join(map(format_chips, each[n]))}" for n in each if each[n]]
            return f"Next stakes: {', '.join(told)}."
        if self.next_move is Move.DEAL and not any(self.stakes.values()):
            who = "you sit this round out" if self._is_shared else "only the computers are dealt in"
            return f"With no stake down, {who}."
        return " ".join(fitted(self._engine, self.stakes)[1])
