"""The player's own casino table, which is kept in the save and so travels with it."""

from collections.abc import Collection

import msgspec

from blackjack.errors import BlackjackError
from blackjack.store.database import FILE_NAME, TABLES, data_folder, named_faults, transaction
from blackjack.store.history import Archive
from blackjack.store.snapshot import rules_from_key, rules_key
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules

_STAND_IN = "Casino rules stand in for it."
_DAMAGED = MyTable(trouble=f"Your saved table is damaged, and is set aside. {_STAND_IN}")
_READ = """SELECT CAST(rules AS BLOB), stake, others, CAST(assumed AS BLOB),
    CAST(last_learnt AS BLOB) FROM my_table"""
_WRITE = """REPLACE INTO my_table VALUES (1, ?, ?, ?, ?, ?,
    EXISTS (SELECT * FROM my_table WHERE rules = ? AND is_practised))"""
_COPY_PROGRESS = """INSERT OR IGNORE INTO drills
    SELECT player, ?, cell, streak, misses, 0 FROM drills WHERE rules = ? AND cell = ?"""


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
        rules, stake, others, assumed, learnt = msgspec.convert(
            row, tuple[bytes, int, int, bytes, bytes]
        )
        keys = tuple(assumed.decode().split())
        return MyTable(rules_from_key(rules), stake, others, True, keys, rules_from_key(learnt))
    except ValueError:
        return _DAMAGED


def rules_last_learnt(new: Rules) -> Rules:
    """The rules to compare `new` ones with: the saved table's, if anyone has practised them."""
    table = load_my_table()
    if not table.is_set or new == table.rules:
        return table.last_learnt
    with Archive(data_folder()) as archive, named_faults(archive.path):
        is_practised = archive.db.execute("SELECT 1 FROM my_table WHERE is_practised").fetchone()
    return table.rules if is_practised else table.last_learnt


def keep_my_table(table: MyTable, unchanged: Collection[str]) -> list[str]:
    """Save the table, and carry over everyone's progress with the `unchanged` hands.

    Returns any news of a damaged save that had to be rebuilt first.
    """
    rules, learnt = rules_key(table.rules), rules_key(table.last_learnt)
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
