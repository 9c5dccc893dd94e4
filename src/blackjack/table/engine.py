"""The engine: players, a shoe, and one round after another."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from blackjack.errors import IllegalMoveError, InvalidInputError
from blackjack.names import name_key
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.round import Round
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import Setup
from blackjack.table.shoe import Shoe
from blackjack.table.terms import Event, Kind, Move, Phase, move_named

Stakes = Sequence[int | None]
"""One stake for all seats, or one for each but the computers'. None leaves a stake as it is."""


class Engine:
    """Takes a move, and tells its `watcher` of each event. A refused move changes nothing."""

    def __init__(
        self, setup: Setup, rng: Random, bankrolls: Mapping[str, int] | None = None
    ) -> None:
        """`bankrolls` holds the money of returning players, by `name_key`."""
        self.setup = setup
        self.rules = setup.rules
        self.shoe = Shoe(setup.rules, rng)
        self.seats = _seats_for(setup, bankrolls or {})
        self.round: Round | None = None
        self.watcher: Callable[[Event], None] | None = None

    @property
    def players(self) -> list[Player]:
        return list(dict.fromkeys(seat.player for seat in self.seats))

    @property
    def peoples_seats(self) -> list[Seat]:
        """Every seat but the computers', which come first."""
        return self.seats[self.setup.computers :]

    @property
    def phase(self) -> Phase:
        return self.round.phase if self.round else Phase.READY

    @property
    def in_round(self) -> bool:
        return self.round is not None and self.round.phase is not Phase.OVER

    @property
    def shuffle_due(self) -> bool:
        """Whether the next deal will begin with a shuffle. False during a round."""
        return self.shoe.is_due_a_shuffle and not self.in_round

    @property
    def actions(self) -> tuple[Move, ...]:
        """The moves that are legal now."""
        if self.round and self.in_round:
            return self.round.moves
        if not self.setup.betting:
            return (Move.DEAL,)
        if not self.setup.rounds and any(map(self.is_broke, self.players)):
            return (Move.DEAL, Move.BET, Move.REBUY)
        return (Move.DEAL, Move.BET)

    def seats_of(self, player: Player) -> list[Seat]:
        return [seat for seat in self.seats if seat.player is player]

    def is_broke(self, player: Player) -> bool:
        return not player.can_pay(self.setup.limits.lowest)

    def act(self, move: Move | str, stakes: Stakes = (), player: Player | None = None) -> None:
        """Make a move. `stakes` goes with a bet, and a `player` keeps a rebuy to that one."""
        move = move_named(move)
        if self.round and self.in_round:
            self.round.play(move)
        elif move is Move.DEAL:
            self.deal()
        elif move is Move.BET:
            self._bet(stakes)
        elif move is Move.REBUY:
            self._rebuy(player)
        else:
            raise IllegalMoveError(f"You cannot {move} now: no round is being played. Deal first.")

    def side(self, word: str, stake: int, seats: Sequence[Seat]) -> None:
        """Between rounds, put this side bet on those of these seats that have a main stake."""
        key, highest = self.rules.side_bet_named(word), self.setup.limits.highest
        if Move.BET not in self.actions:
            raise IllegalMoveError("A side bet is made between rounds, at a table with chips.")
        if stake % CHIP or not 0 <= stake <= highest:
            raise InvalidInputError(
                f"A side bet here is from 1 to {format_chips(highest)} whole chips."
            )
        before = {seat: seat.side_bets for seat in seats if seat.stake or not stake}
        if not before:
            raise IllegalMoveError("A side bet needs a main stake. Bet first.")
        try:
            for seat in before:
                seat.put_side_stakes({key: stake})
                if stake:
                    self.check_affordable(seat.player, {each: each.stake for each in self.seats})
        except IllegalMoveError:
            for seat, bets in before.items():
                seat.side_bets = bets
            raise
        self.tell(Event(Kind.STAKES_SET))

    def clear(self) -> None:
        """Take a finished round's cards off the table."""
        if not self.in_round:
            self.round = None
            for seat in self.seats:
                seat.clear()

    def reseat(self, seats: list[Seat]) -> None:
        """Between rounds, put these seats in place of the table's own."""
        names = tuple(seat.player.name for seat in seats if not seat.player.is_computer)
        self.setup = replace(self.setup, names=names)
        self.clear()
        self.seats = seats

    def add_player(self, name: str, bankrolls: Mapping[str, int]) -> None:
        """Give a newcomer the last seat. Any cards on the table stay where they are."""
        self.setup = replace(self.setup, names=(*self.setup.names, name))
        self.seats.append(_seats_for(self.setup, bankrolls)[-1])

    def remove_player(self, name: str) -> None:
        """Between rounds, free this player's seats. The others' cards stay in view."""
        self.setup = replace(self.setup, names=tuple(n for n in self.setup.names if n != name))
        self.seats[:] = [seat for seat in self.seats if seat.player.name != name]
        if not any(seat.hands for seat in self.seats):
            self.clear()

    def reshuffle(self) -> None:
        """Shuffle every card back into the shoe, and wipe the tallies. Bankrolls stay."""
        self.shoe.refill()
        for player in self.players:
            player.wins = player.losses = player.pushes = 0

    def seat_afresh(self, name: str, bankrolls: Mapping[str, int]) -> None:
        """Seat this player again as if they had just come, with the opening stake."""
        for index, seat in enumerate(_seats_for(self.setup, bankrolls)):
            if name_key(seat.player.name) == name_key(name):
                self.seats[index] = seat

    def check_stakes(self, without: Collection[Seat] = ()) -> None:
        """Refuse a deal in which nobody has a stake, or somebody has one that they cannot pay."""
        if not any(seat.stake for seat in self.seats if seat not in without):
            raise IllegalMoveError("Every seat is sitting out. Place a bet first.")
        self.check_bankrolls(without)

    def check_bankrolls(self, without: Collection[Seat] = ()) -> None:
        stakes = {seat: seat.stake for seat in self.seats if seat not in without}
        for player in self.players:
            self.check_affordable(player, stakes)

    def tell(self, event: Event) -> None:
        if self.watcher:
            self.watcher(event)

    def deal(self, without: Collection[Seat] = ()) -> None:
        """Begin a round. Any seats that it goes `without` keep their stakes for the next."""
        self.check_stakes(without)
        self.clear()
        self.round = Round(self.rules, self.seats, self.shoe, self.tell)
        if self.shoe.is_due_a_shuffle:
            self.shoe.refill()
            self.tell(Event(Kind.SHUFFLED))
        self.round.start(without)

    def _bet(self, stakes: Stakes) -> None:
        if not self.setup.betting:
            raise IllegalMoveError("Betting is off at this table. To bet, open one with a stake.")
        seats = self.peoples_seats
        if len(stakes) not in (1, len(seats)):
            raise InvalidInputError(
                f"Give one stake, as in bet 10, or one for each seat ({len(seats)} here)."
            )
        changes = {seat: stake for seat, stake in zip(seats, cycle(stakes)) if stake is not None}
        wanted = {seat: seat.stake for seat in self.seats} | changes
        limits = self.setup.limits
        for seat, stake in changes.items():
            if stake != 0 and (stake % CHIP or not limits.lowest <= stake <= limits.highest):
                raise InvalidInputError(f"A stake here is from {limits} whole chips.")
            self.check_affordable(seat.player, wanted)
        if not any(wanted.values()):
            raise InvalidInputError("A stake of 0 sits a seat out, and no seat would be left.")
        for seat, stake in changes.items():
            seat.stake = stake
        self.tell(Event(Kind.STAKES_SET))

    def _rebuy(self, only: Player | None) -> None:
        if self.setup.rounds:
            raise IllegalMoveError("A match has no fresh stacks.")
        if Move.REBUY not in self.actions or (only and not self.is_broke(only)):
            lowest = self.setup.limits.lowest
            least = "one chip" if lowest == CHIP else chips_phrase(lowest)
            raise IllegalMoveError(f"A fresh stack is only for a player with less than {least}.")
        for index, seat in enumerate(self.seats):
            if self.is_broke(seat.player) and only in (None, seat.player):
                seat.player.bankroll = self.setup.bankroll
                for own in self.seats_of(seat.player):
                    own.side_bets = {}
                _lower_stakes(seat.player, self.seats, self.setup.limits.lowest)
                self.tell(Event(Kind.REBOUGHT, index))

    def check_affordable(self, player: Player, stakes: Mapping[Seat, int]) -> None:
        own = [seat for seat, stake in stakes.items() if stake and seat.player is player]
        total = sum(stakes[seat] + sum(seat.side_stakes.values()) for seat in own)
        if not player.can_pay(total):
            remedy = "Take a fresh stack (rebuy)" if self.is_broke(player) else "Bet less"
            if len(own) > 1 and not self.is_broke(player):
                remedy += ", or sit a seat out with a stake of 0"
            is_alone = not self.setup.hosted and len(set(map(name_key, self.setup.names))) == 1
            raise IllegalMoveError(
                f"{'You' if is_alone else player.name} cannot stake {format_chips(total)} "
                f"with a bankroll of {chips_phrase(player.bankroll or 0)}. {remedy}."
            )


def _seats_for(setup: Setup, bankrolls: Mapping[str, int]) -> list[Seat]:
    """The computers' seats, then the others. Seats under one name share one player."""
    stack = setup.bankroll if setup.rounds else None  # In a match they are rivals.
    computers = [Player(name, stack, is_computer=True) for name in setup.computer_names]
    seats = [Seat(player, setup.limits.lowest) for player in computers]
    players: dict[str, Player] = {}
    for name in setup.names:
        seat = Seat(players.setdefault(name_key(name), Player(name)))
        seats.append(seat)
        if setup.betting:
            seat.player.bankroll = bankrolls.get(name_key(name), setup.bankroll)
            seat.stake = setup.opening_stake
    if setup.stake is None:
        for player in players.values():
            if player.can_pay(setup.limits.lowest):
                _lower_stakes(player, seats, setup.limits.lowest)
    return seats


def _lower_stakes(player: Player, seats: list[Seat], lowest: int) -> None:
    """If the player's stakes are too much together, share the bankroll among their seats.

    Seats for which not even the `lowest` stake is left sit out.
    """
    playing = [seat for seat in seats if seat.player is player and seat.stake]
    if player.bankroll is None or player.can_pay(sum(seat.stake for seat in playing)):
        return
    affordable = min(len(playing), player.bankroll // lowest)
    share = player.bankroll // affordable // CHIP * CHIP
    for number, seat in enumerate(playing):
        seat.stake = min(seat.stake, share) if number < affordable else 0
