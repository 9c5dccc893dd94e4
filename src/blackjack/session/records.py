"""Keeps the players' records during play, and has a word to say when one falls."""

from collections.abc import Iterable

from blackjack.coach.records import RecordBook, Records, enter_round, standings
from blackjack.coach.records_text import broken_record
from blackjack.names import name_key
from blackjack.table.record import RoundRecord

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

    def enter(self, finished: RoundRecord) -> list[str]:
        """Count a round, and return what is worth saying about the records that it broke."""
        before = {name_key(seat.name): self.of(seat.name) for seat in finished.seats}
        enter_round(self._book, finished.seats)
        news = []
        for player, old in before.items():
            new = self.of(old.name)
            is_due = old.rounds >= self._last_word.get(player, 0) + QUIET_ROUNDS
            if is_due and (word := broken_record(old, new)):
                self._last_word[player] = new.rounds
                news.append(word)
        return news

    def forget(self, name: str) -> None:
        self._book.pop(name_key(name), None)
        self._last_word.pop(name_key(name), None)
