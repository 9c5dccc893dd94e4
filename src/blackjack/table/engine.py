"""The table: seats, a shoe, and one round after another."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from random import Random

from blackjack.errors import IllegalMoveError, InvalidInputError
from blackjack.names import name_key
from blackjack.table.money import CHIP, MOST_CHIPS, chips_phrase, format_chips
from blackjack.table.round import Round
from blackjack.table.seats import Seat
from blackjack.table.setup import DEFAULT_STAKE, Setup
from blackjack.table.shoe import Shoe
from blackjack.table.terms import Event, Kind, Move, Phase

Stakes = Sequence[int | None]
"""One stake for all seats, or one for each. None leaves a seat's stake as it is."""

_OVER = Phase.OVER  # It is tested on every move, and finding an enum's member is slow.


class Engine:
    """Takes a move and returns the events that followed. A refused move changes nothing."""

    def __init__(
        self, setup: Setup, rng: Random, bankrolls: Mapping[str, int] | None = None
    ) -> None:
        """`bankrolls` holds the money of returning players, by `name_key`."""
        self.setup = setup
        self.rules = setup.rules
        self.shoe = Shoe(setup.rules, rng)
        self.seats = [Seat(name) for name in setup.names]
        self.round: Round | None = None
        self.watcher: Callable[[Event], None] | None = None
        self._events: list[Event] = []
        for seat in self.seats if setup.betting else ():
            seat.bankroll = (bankrolls or {}).get(name_key(seat.name), setup.bankroll)
            affordable = seat.bankroll // CHIP * CHIP or setup.bankroll
            seat.stake = setup.stake or min(DEFAULT_STAKE, affordable)

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.READY

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.phase is not _OVER

    @property
    def actions(self) -> tuple[Move, ...]:
        if self.round and self.round.phase is not _OVER:
            return self.round.moves
        if not self.setup.betting:
            return (Move.DEAL,)
        if any(seat.is_broke for seat in self.seats):
            return (Move.DEAL, Move.BET, Move.REBUY)
        return (Move.DEAL, Move.BET)

    def act(self, move: Move, stakes: Stakes = ()) -> list[Event]:
        """Make a move. `stakes` goes with `Move.BET`."""
        self._events = []
        if self.round and self.round.phase is not _OVER:
            self.round.play(move)
        elif move is Move.DEAL:
            self._deal()
        elif move is Move.BET:
            self._bet(stakes)
        elif move is Move.REBUY:
            self._rebuy()
        else:
            raise IllegalMoveError(f"You cannot {move} now: no round is being played. Deal first.")
        return self._events

    def clear(self) -> None:
        """Take a finished round's cards off the table."""
        if not self.in_round:
            self.round = None
            for seat in self.seats:
                seat.clear()

    def tell(self, event: Event) -> None:
        self._events.append(event)
        if self.watcher:
            self.watcher(event)

    def _deal(self) -> None:
        for seat in self.seats:
            _check_affordable(seat, seat.stake)
        self.clear()
        self.round = Round(self.rules, self.seats, self.shoe, self.tell)
        if self.shoe.is_due_a_shuffle:
            self.shoe.refill()
            self.tell(Event(Kind.SHUFFLED))
        self.round.start()

    def _bet(self, stakes: Stakes) -> None:
        if not self.setup.betting:
            raise IllegalMoveError("Betting is off at this table. Open one with --bet 10.")
        if len(stakes) not in (1, len(self.seats)):
            raise InvalidInputError(
                f"Give one stake, as in bet 10, or one for each seat ({len(self.seats)} here)."
            )
        each = zip(self.seats, cycle(stakes))
        changes = [(seat, stake) for seat, stake in each if stake is not None]
        for seat, stake in changes:
            if stake % CHIP or not CHIP <= stake <= MOST_CHIPS * CHIP:
                raise InvalidInputError(f"A stake is from 1 to {MOST_CHIPS:,} whole chips.")
            _check_affordable(seat, stake)
        for seat, stake in changes:
            seat.stake = stake
        self.tell(Event(Kind.STAKES_SET))

    def _rebuy(self) -> None:
        if Move.REBUY not in self.actions:
            raise IllegalMoveError("A fresh stack is only for a player with less than one chip.")
        for index, seat in enumerate(self.seats):
            if seat.is_broke:
                seat.bankroll = self.setup.bankroll
                seat.stake = min(seat.stake, seat.bankroll)
                self.tell(Event(Kind.REBOUGHT, index))


def _check_affordable(seat: Seat, stake: int) -> None:
    if seat.bankroll is not None and stake > seat.bankroll:
        remedy = "Take a fresh stack (rebuy)" if seat.is_broke else "Bet less"
        raise IllegalMoveError(
            f"{seat.name} cannot stake {format_chips(stake)} "
            f"with a bankroll of {chips_phrase(seat.bankroll)}. {remedy}."
        )
