"""The save's tables, and the steps that bring an older save up to date."""

import sqlite3
from contextlib import closing, suppress
from secrets import token_hex
from typing import Any

from blackjack.names import name_key
from blackjack.store.keys import rules_from_key, rules_key


def _to_format_1(db: sqlite3.Connection) -> None:
    """The table, the bankrolls and the history."""
    db.execute(
        "CREATE TABLE current_table (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL)"
    )
    db.execute("""CREATE TABLE bankrolls (
            player TEXT PRIMARY KEY, money INTEGER NOT NULL CHECK (money >= 0))""")
    db.execute("CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)")
    db.execute("""CREATE TABLE rounds (
            id INTEGER PRIMARY KEY, rule_set INTEGER NOT NULL REFERENCES rule_sets,
            record TEXT NOT NULL)""")


def _to_format_2(db: sqlite3.Connection) -> None:
    """Grades, totals and drill progress."""
    db.execute("CREATE TABLE graded (through INTEGER NOT NULL, skipped INTEGER NOT NULL)")
    db.execute("INSERT INTO graded VALUES (0, 0)")
    db.execute("""CREATE TABLE grades (
            round INTEGER, play INTEGER, best TEXT, by_chart TEXT, loss REAL,
            PRIMARY KEY (round, play)) WITHOUT ROWID""")
    db.execute("""CREATE TABLE totals (
            player TEXT, name TEXT, round INTEGER, rounds INTEGER, wins INTEGER, losses INTEGER,
            pushes INTEGER, staked INTEGER, net INTEGER, edge REAL, decisions INTEGER,
            mistakes INTEGER, mistake_cost REAL, slips INTEGER, slip_cost REAL,
            PRIMARY KEY (player, rounds)) WITHOUT ROWID""")
    db.execute("""CREATE TABLE errors (
            player TEXT, rule_set INTEGER, cell TEXT, met INTEGER,
            mistakes INTEGER, mistake_cost REAL, slips INTEGER, slip_cost REAL,
            PRIMARY KEY (player, rule_set, cell)) WITHOUT ROWID""")
    db.execute("""CREATE TABLE drills (
            player TEXT, rules TEXT, cell TEXT, streak INTEGER, misses INTEGER, known INTEGER,
            PRIMARY KEY (player, rules, cell)) WITHOUT ROWID""")


def _to_format_3(db: sqlite3.Connection) -> None:
    """Rules go by `rules_key`, the ledger has a checksum, and there are records and plans."""
    db.execute("""CREATE TABLE records (
            id INTEGER PRIMARY KEY CHECK (id = 1), through INTEGER, book TEXT)""")
    db.execute("CREATE TABLE fresh_starts (player TEXT PRIMARY KEY, round INTEGER) WITHOUT ROWID")
    db.execute("CREATE TABLE plans (id INTEGER PRIMARY KEY, plan TEXT NOT NULL UNIQUE)")
    db.execute("CREATE TABLE planned_rounds (round INTEGER PRIMARY KEY, plan INTEGER NOT NULL)")
    db.execute("CREATE TABLE count_answers (player TEXT, said REAL, was REAL)")
    db.execute("""CREATE TABLE drill_results (
            player TEXT, name TEXT, drill TEXT, asked INTEGER, correct INTEGER, seconds REAL,
            latest TEXT, PRIMARY KEY (player, drill)) WITHOUT ROWID""")

    first_with_key: dict[str, int] = {}
    for number, key in _new_keys(db, "SELECT id, CAST(rules AS BLOB) FROM rule_sets ORDER BY id"):
        first = first_with_key.setdefault(key, number)
        if first == number:
            db.execute("UPDATE rule_sets SET rules = ? WHERE id = ?", [key, number])
        else:
            db.execute("UPDATE rounds SET rule_set = ? WHERE rule_set = ?", [first, number])
            db.execute("DELETE FROM rule_sets WHERE id = ?", [number])
    for old, key in _new_keys(db, "SELECT DISTINCT hex(rules), CAST(rules AS BLOB) FROM drills"):
        db.execute("UPDATE OR REPLACE drills SET rules = ? WHERE hex(rules) = ?", [key, old])
    for (player,) in db.execute("SELECT DISTINCT CAST(player AS BLOB) FROM drills").fetchall():
        name = player.decode(errors="replace")
        db.execute(
            "UPDATE OR IGNORE drills SET player = ? WHERE player = ?", [name_key(name), name]
        )

    # Nothing shows whether format 2's grades are whole, so the rounds are graded again.
    for table in ("graded", "grades", "totals", "errors"):
        _discard(db, table)
    db.execute("CREATE TABLE graded (through INTEGER, skipped INTEGER, checksum INTEGER)")
    db.execute("""CREATE TABLE grades (
            round INTEGER, play INTEGER, best TEXT, by_chart TEXT, loss REAL,
            PRIMARY KEY (round, play)) WITHOUT ROWID""")
    db.execute("""CREATE TABLE players (
            player TEXT PRIMARY KEY, name TEXT, round INTEGER, rules TEXT) WITHOUT ROWID""")
    db.execute("""CREATE TABLE totals (
            player TEXT, played INTEGER, rounds INTEGER, wins INTEGER, losses INTEGER,
            pushes INTEGER, staked INTEGER, net INTEGER, edge REAL, decisions INTEGER,
            mistakes INTEGER, mistake_cost REAL, slips INTEGER, slip_cost REAL,
            count_gain REAL, bets INTEGER, bet_mistakes INTEGER,
            PRIMARY KEY (player, played, rounds)) WITHOUT ROWID""")
    db.execute("""CREATE TABLE errors (
            player TEXT, rules TEXT, cell TEXT, met INTEGER,
            mistakes INTEGER, mistake_cost REAL, slips INTEGER, slip_cost REAL,
            PRIMARY KEY (player, rules, cell)) WITHOUT ROWID""")


# A released step never changes.
MIGRATIONS = (_to_format_1, _to_format_2, _to_format_3)
NEWEST = len(MIGRATIONS)


def format_of(db: sqlite3.Connection) -> int:
    """The number of the save's format; 0 for an empty file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """Bring a save of any older format to the newest, in one transaction."""
    if format_of(db) == NEWEST:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migrate in MIGRATIONS[format_of(db) :]:
            migrate(db)
        db.execute(f"PRAGMA user_version = {NEWEST}")
    _drop_discarded(db)


def renew(db: sqlite3.Connection, *tables: str) -> None:
    """Put empty tables in place of these, even if they are missing or SQLite cannot read them."""
    with closing(sqlite3.connect(":memory:")) as empty:
        upgrade(empty)
        definitions = dict(empty.execute("SELECT name, sql FROM sqlite_master"))
    with db:
        db.execute("BEGIN IMMEDIATE")
        for table in tables:
            _discard(db, table)
            db.execute(definitions[table])
    _drop_discarded(db)


def _new_keys(db: sqlite3.Connection, query: str) -> list[tuple[Any, str]]:
    """The query's pairs of a row's identity and its rules, with each readable key made anew."""
    pairs = []
    for identity, old_key in db.execute(query):
        with suppress(ValueError):
            pairs.append((identity, rules_key(rules_from_key(old_key or b""))))
    return pairs


def _discard(db: sqlite3.Connection, table: str) -> None:
    """Rename a table out of the way. Unlike dropping it, that reads none of its pages."""
    if db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchone():
        db.execute(f"ALTER TABLE {table} RENAME TO discarded_{token_hex(8)}")


def _drop_discarded(db: sqlite3.Connection) -> None:
    """Win back their room, unless a page is damaged: it might point into a sound table."""
    with suppress(sqlite3.DatabaseError):
        if db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
            query = "SELECT name FROM sqlite_master WHERE name GLOB 'discarded_*'"
            for (table,) in db.execute(query).fetchall():
                db.execute(f"DROP TABLE {table}")
