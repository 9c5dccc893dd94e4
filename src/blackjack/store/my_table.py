"""The player's own casino table, which is kept in the save and so travels with it."""

from collections.abc import Collection

import msgspec

from blackjack.errors import BlackjackError
from blackjack.store.database import FILE_NAME, TABLES, data_folder, named_faults, transaction
from blackjack.store.history import Archive, last_setup
from blackjack.store.snapshot import rules_from_key, rules_key
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, Rules

_STAND_IN = "Casino rules stand in for it."
_DAMAGED = MyTable(trouble=f"Your saved table is damaged, and is set aside. {_STAND_IN}")
_READ = """SELECT CAST(rules AS BLOB), stake, others, CAST(assumed AS BLOB),
    CAST(last_learnt AS BLOB) FROM my_table"""
_Row = tuple[bytes, int, int, bytes, bytes | None]
_WRITE = """REPLACE INTO my_table VALUES (1, ?, ?, ?, ?, ?,
    EXISTS (SELECT * FROM my_table WHERE rules = ? AND is_practised))"""
_COPY_PROGRESS = """REPLACE INTO drills
    SELECT player, ?, cell, streak, misses, 0 FROM drills WHERE rules = ? AND cell = ?"""
_HAS_PROGRESS = "SELECT 1 FROM drills WHERE rules = ? AND streak + misses > 0"


def load_my_table() -> MyTable:
    """The saved table. If it cannot be read, the default stands in and has its `trouble`."""
    if not (data_folder() / FILE_NAME).exists():
        return MyTable()
    try:
        with Archive(data_folder()) as archive, named_faults(archive.path):
            row = archive.db.execute(_READ).fetchone()
    except BlackjackError as error:
        return MyTable(trouble=f"Your table cannot be read. {error} {_STAND_IN}")
    if row is None:
        is_lost = any(TABLES["my_table"] in notice for notice in archive.notices)
        return _DAMAGED if is_lost else MyTable()
    try:
        rules, stake, others, assumed, learnt = msgspec.convert(row, _Row)
        keys, before = tuple(assumed.decode().split()), rules_from_key(learnt) if learnt else None
        return MyTable(rules_from_key(rules), stake, others, True, keys, before)
    except ValueError:
        return _DAMAGED


def rules_last_learnt(saved: MyTable) -> Rules | None:
    """The saved table's rules if anyone has practised them, or else those practised before.

    Until a table is saved, drills follow the last table played, and the course is for casino.
    """
    with Archive(data_folder()) as archive, named_faults(archive.path):
        if saved.is_set:
            is_practised = archive.db.execute("SELECT 1 FROM my_table WHERE is_practised")
            return saved.rules if is_practised.fetchone() else saved.last_learnt
        for rules in (last_setup().rules, CASINO):
            has_progress = archive.db.execute(_HAS_PROGRESS, [rules_key(rules)]).fetchone()
            if has_progress and not rules.dealer_wins_ties:
                return rules
    return None


def keep_my_table(table: MyTable, unchanged: Collection[str] = ()) -> list[str]:
    """Save the table, and carry over everyone's progress with the `unchanged` hands.

    Returns any news of a damaged save that had to be rebuilt first.
    """
    rules, learnt = rules_key(table.rules), table.last_learnt and rules_key(table.last_learnt)
    row = rules, table.stake, table.others, " ".join(table.assumed), learnt, rules
    with Archive(data_folder(), to_write=True) as archive:
        with named_faults(archive.path), transaction(archive.db):
            archive.db.execute(_WRITE, row)
            archive.db.executemany(_COPY_PROGRESS, [(rules, learnt, hand) for hand in unchanged])
        return archive.notices


def forget_my_table() -> list[str]:
    """Go back to the default table. Progress stays with the rules under which it was made."""
    with Archive(data_folder(), to_write=True) as archive, named_faults(archive.path):
        archive.db.execute("DELETE FROM my_table")
        return archive.notices
