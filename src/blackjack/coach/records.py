"""What each player has to beat: streaks, the best balance, the biggest win and blackjacks."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.names import name_key
from blackjack.table.record import SeatRecord
from blackjack.table.terms import Outcome


class Records(NamedTuple):
    """One player's bests since they last started afresh. Money counts only rounds for chips."""

    name: str
    rounds: int = 0
    rounds_won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_balance: int = 0
    biggest_win: int = 0
    blackjacks: int = 0
    net: int = 0


RecordBook = dict[str, Records]
"""Everyone's records, by `name_key`."""


def enter_round(book: RecordBook, seats: list[SeatRecord]) -> None:
    """Add a finished round to the records of each person who was dealt in."""
    by_player: dict[str, list[SeatRecord]] = {}
    for seat in seats:
        if seat.hands and not seat.computer:
            by_player.setdefault(name_key(seat.name), []).append(seat)
    for player, own in by_player.items():
        book[player] = _after(book.get(player) or Records(own[0].name), own)


def standings(players: Iterable[Records]) -> list[Records]:
    """The leader first: by chips won, then by rounds won. Whoever has yet to play comes last."""
    return sorted(players, key=lambda p: (not p.rounds, -p.net, -p.rounds_won, name_key(p.name)))


def _after(old: Records, seats: list[SeatRecord]) -> Records:
    """A player's seats count together: a gain is a win, and breaking even keeps a streak."""
    net, balance = sum(seat.net for seat in seats), seats[0].bankroll
    wins = 1 if net > 0 else 0
    streak = 0 if net < 0 else old.streak + wins
    outcomes = [hand.outcome for seat in seats for hand in seat.hands]
    new = old._replace(
        name=seats[0].name,
        rounds=old.rounds + 1,
        rounds_won=old.rounds_won + wins,
        streak=streak,
        best_streak=max(old.best_streak, streak),
        blackjacks=old.blackjacks + outcomes.count(Outcome.BLACKJACK),
    )
    if balance is None:
        return new
    return new._replace(
        best_balance=max(old.best_balance, balance - net, balance),
        biggest_win=max(old.biggest_win, net),
        net=old.net + net,
    )
