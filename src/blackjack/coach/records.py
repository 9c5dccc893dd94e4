"""What each player has to beat: streaks, the best balance, the biggest win and blackjacks."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.names import name_key
from blackjack.table.money import chips_phrase, format_chips, in_chips
from blackjack.table.past import PastRound, PastSeat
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


def enter_round(book: RecordBook, seats: list[PastSeat]) -> None:
    """Add a finished round to the records of each person who was dealt in."""
    by_player: dict[str, list[PastSeat]] = {}
    for seat in seats:
        if seat.hands and not seat.computer:
            by_player.setdefault(name_key(seat.name), []).append(seat)
    for player, own in by_player.items():
        book[player] = _after(book.get(player) or Records(own[0].name), own)


def standings(players: Iterable[Records]) -> list[Records]:
    """The leader first: by chips won, then by rounds won. Whoever has yet to play comes last."""
    return sorted(players, key=lambda p: (not p.rounds, -p.net, -p.rounds_won, name_key(p.name)))


def _after(old: Records, seats: list[PastSeat]) -> Records:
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


_SHORTEST_STREAK = 2
_NONE = "-"
CHIPS_WON = "Chips won"


def as_json(records: Records) -> dict[str, str | float | None]:
    return {
        **records._asdict(),
        "best_balance": in_chips(records.best_balance) or None,
        "biggest_win": in_chips(records.biggest_win) or None,
        "net": in_chips(records.net),
    }


def bests(records: Records) -> dict[str, str]:
    """Each record by its label, as every front end shows them."""
    balance, win = records.best_balance, records.biggest_win
    return {
        "Streak": f"{records.streak:,}",
        "Best streak": f"{records.best_streak:,}",
        "Best balance": format_chips(balance) if balance else _NONE,
        "Biggest win": format_chips(win, signed=True) if win else _NONE,
        "Blackjacks": f"{records.blackjacks:,}",
    }


def standing(records: Records) -> dict[str, str]:
    """A player's row in the standings, by column."""
    return {
        "Player": records.name,
        CHIPS_WON: format_chips(records.net, signed=True) if records.best_balance else _NONE,
        "Rounds won": f"{records.rounds_won:,} of {records.rounds:,}",
        "Best streak": f"{records.best_streak:,}",
    }


def streak_line(records: Records) -> str:
    """`3 wins in a row`, or nothing while there is no streak to speak of."""
    return f"{records.streak:,} wins in a row" if records.streak >= _SHORTEST_STREAK else ""


def broken_record(old: Records, new: Records, *, is_alone: bool = False) -> str:
    """A sentence on the finest record that has just fallen, or nothing if none has."""
    if new.best_streak > old.best_streak >= _SHORTEST_STREAK:
        feat = streak_line(new)
    elif new.biggest_win > old.biggest_win > 0:
        feat = f"{chips_phrase(new.biggest_win)} won in one round"
    elif new.best_balance > old.best_balance > 0 and new.net > old.net:
        feat = f"a balance of {chips_phrase(new.best_balance)}"
    else:
        return ""
    return f"A new record: {feat}!" if is_alone else f"A new record for {new.name}: {feat}!"


QUIET_ROUNDS = 10
"""How long a player goes without a word on records: at first, and after each such word."""


class RecordKeeper:
    """Enters each finished round in a record book."""

    def __init__(self, book: RecordBook) -> None:
        self._book = book
        self._last_word: dict[str, int] = {}

    def of(self, name: str) -> Records:
        return self._book.get(name_key(name)) or Records(name)

    def standings(self, seated: Iterable[str]) -> list[Records]:
        """Everyone who has records or is seated, the leader first."""
        return standings(({name_key(name): Records(name) for name in seated} | self._book).values())

    def enter(self, finished: PastRound) -> list[str]:
        """Count a round, and return what is worth saying about the records that it broke."""
        before = {name_key(seat.name): self.of(seat.name) for seat in finished.seats}
        enter_round(self._book, finished.seats)
        is_alone = len({name_key(seat.name) for seat in finished.seats if not seat.computer}) == 1
        news = []
        for player, old in before.items():
            new = self.of(old.name)
            is_due = old.rounds >= self._last_word.get(player, 0) + QUIET_ROUNDS
            if is_due and (word := broken_record(old, new, is_alone=is_alone)):
                self._last_word[player] = new.rounds
                news.append(word)
        return news

    def forget(self, name: str) -> None:
        self._book.pop(name_key(name), None)
        self._last_word.pop(name_key(name), None)
