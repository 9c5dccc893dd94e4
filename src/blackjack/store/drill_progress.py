"""How far each player has come with each hand in the drills."""

from blackjack.names import name_key
from blackjack.store.archive import Archive
from blackjack.store.database import named_faults
from blackjack.table.rules import Rules


class DrillProgress:
    """A row is a cell's streak, its misses, and the mistakes at the table known to it."""

    def __init__(self, archive: Archive, name: str, rules: Rules) -> None:
        self._archive = archive
        self._key = (name_key(name), rules.key)

    def load(self) -> dict[str, tuple[int, int, int]]:
        query = "SELECT cell, streak, misses, known FROM drills WHERE player = ? AND rules = ?"
        with named_faults(self._archive.path):
            return {row[0]: row[1:] for row in self._archive.db.execute(query, self._key)}

    def keep(self, cell: str, row: tuple[int, int, int]) -> None:
        with named_faults(self._archive.path):
            query = "REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)"
            self._archive.db.execute(query, (*self._key, cell, *row))
