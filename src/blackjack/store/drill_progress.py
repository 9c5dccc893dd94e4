"""How far each player has come with each hand in the drills."""

import json

from blackjack.names import name_key
from blackjack.store.archive import Archive
from blackjack.store.database import named_faults
from blackjack.table.rules import Rules


class DrillProgress:
    """A row is a cell's streak, its misses, and the mistakes at the table known to it."""

    def __init__(self, archive: Archive, name: str, rules: Rules) -> None:
        self._archive = archive
        # 1 and 1.0 are the same penetration, and must make the same key.
        same = {**rules.as_dict(), "penetration": float(rules.penetration)}
        self._key = (name_key(name), json.dumps(same))

    def load(self) -> dict[str, tuple[int, int, int]]:
        query = "SELECT cell, streak, misses, known FROM drills WHERE player = ? AND rules = ?"
        with named_faults(self._archive.path):
            return {row[0]: row[1:] for row in self._archive.db.execute(query, self._key)}

    def keep(self, cell: str, row: tuple[int, int, int]) -> None:
        with named_faults(self._archive.path):
            query = "REPLACE INTO drills VALUES (?, ?, ?, ?, ?, ?)"
            self._archive.db.execute(query, (*self._key, cell, *row))
