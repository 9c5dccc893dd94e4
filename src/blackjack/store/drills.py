"""How far each player has come in the drills: with each hand, and overall."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec

from blackjack.errors import BlackjackError
from blackjack.names import name_key
from blackjack.store.database import DamagedSaveError, data_folder, named_faults
from blackjack.store.history import Archive
from blackjack.store.snapshot import rules_from_key, rules_key
from blackjack.table.rules import Rules

HEADINGS = ("Player", "Drill", "Right", "Note")
COURSE = "course"
"""A finished step of the course is kept like a cell, under this word, a colon and its name."""


class DrillResult(NamedTuple):
    """`seconds` is the best time of a right answer, and `latest` the verdict of the last test."""

    player: str
    drill: str
    asked: int
    right: int
    seconds: float | None = None
    latest: str | None = None

    def in_words(self) -> tuple[str, str, str, str]:
        """One entry for each of the `HEADINGS`."""
        score = f"{self.right / self.asked:.0%}, {self.right:,} of {self.asked:,}"
        best = f"Best time: {self.seconds:.1f} s" if self.seconds else ""
        return self.player, self.drill, score, f"Latest: {self.latest}" if self.latest else best


_Row = tuple[str, str, Annotated[int, msgspec.Meta(gt=0)], int, float | None, str | None]
_ADD = """INSERT INTO drill_results VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    asked = asked + excluded.asked, correct = correct + excluded.correct,
    seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds),
    latest = excluded.latest"""


def load(archive: Archive) -> list[DrillResult]:
    """Every score, by player and drill. What is damaged is left out."""
    query = "SELECT name, drill, asked, correct, seconds, latest FROM drill_results"
    results = []
    with suppress(DamagedSaveError), named_faults(archive.path):
        for row in archive.db.execute(f"{query} ORDER BY player, drill"):
            with suppress(ValueError):
                results.append(DrillResult(*msgspec.convert(row, _Row)))
    return results


class Learning(NamedTuple):
    """How a hand has gone in drills, and how many mistakes at the table were `known` by then."""

    streak: int = 0
    misses: int = 0
    known: int = 0


class DrillProgress:
    """One player's progress under one set of rules."""

    def __init__(self, archive: Archive, name: str, rules: Rules) -> None:
        self._archive = archive
        self._key = (name_key(name), rules_key(rules))

    def load(self) -> dict[str, Learning]:
        """The figures by chart cell. A damaged cell is left out, and so starts afresh."""
        query = (
            "SELECT CAST(cell AS BLOB), streak, misses, known FROM drills "
            "WHERE player = ? AND rules = ?"
        )
        progress = {}
        with named_faults(self._archive.path):
            for cell, *figures in self._archive.db.execute(query, self._key):
                with suppress(ValueError):
                    progress[cell.decode()] = msgspec.convert(figures, Learning)
        return progress

    def keep(self, learning: Mapping[str, Learning]) -> None:
        """Save the figures of some cells, and that these rules have been practised."""
        db, rows = self._archive.db, [(*self._key, cell, *each) for cell, each in learning.items()]
        db.executemany("REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)", rows)
        if any(each.streak or each.misses for each in learning.values()):
            db.execute("UPDATE my_table SET is_practised = TRUE WHERE rules = ?", self._key[1:])

    def steps_done(self) -> set[str]:
        """The steps of the course that the player has finished, under any rules."""
        query = "SELECT CAST(cell AS BLOB) FROM drills WHERE player = ? AND cell LIKE ?"
        with named_faults(self._archive.path):
            rows = self._archive.db.execute(query, (self._key[0], f"{COURSE}: %"))
            return {cell.decode(errors="replace").partition(": ")[2] for (cell,) in rows}

    def numbered_places(self) -> dict[Rules, int]:
        """How many steps the player had done under each set of rules, in a save up to format 4."""
        query = "SELECT CAST(rules AS BLOB), streak FROM drills WHERE player = ? AND cell = ?"
        places = {}
        with named_faults(self._archive.path):
            for key, place in self._archive.db.execute(query, (self._key[0], COURSE)):
                with suppress(ValueError):
                    places[rules_from_key(key)] = max(0, msgspec.convert(place, int))
        return places

    def forget_course(self) -> None:
        query = "DELETE FROM drills WHERE player = ? AND cell LIKE ?"
        self._archive.db.execute(query, (self._key[0], f"{COURSE}%"))


class Scorebook:
    """Keeps the results of one sitting of practice, unless it is to keep nothing.

    Each method returns any trouble with saving that has not been told yet.
    """

    def __init__(self, rules: Rules, *, keeps: bool) -> None:
        self._rules, self._keeps = rules, keeps
        self._told: list[str] = []

    def add(self, result: DrillResult, learning: Mapping[str, Learning]) -> list[str]:
        """Save a result, and the progress with some hands."""

        def write(archive: Archive) -> None:
            DrillProgress(archive, result.player, self._rules).keep(learning)
            archive.db.execute(_ADD, (name_key(result.player), *result))

        return self._save(write)

    def forget_course(self, player: str) -> list[str]:
        return self._save(
            lambda archive: DrillProgress(archive, player, self._rules).forget_course()
        )

    def _save(self, write: Callable[[Archive], None]) -> list[str]:
        if not self._keeps:
            return []
        try:
            with Archive(data_folder(), to_write=True) as archive, named_faults(archive.path):
                write(archive)
            notices = archive.notices
        except BlackjackError as error:
            notices = [f"The drill cannot save, but you can go on. {error}"]
        news = [notice for notice in notices if notice not in self._told]
        self._told += news
        return news
