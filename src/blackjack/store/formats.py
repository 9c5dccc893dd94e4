"""The save's tables, the steps that bring an older save up to date, and renaming a player in it."""

import json
import sqlite3
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec

from blackjack.names import LONGEST_NAME, name_key, unmarked
from blackjack.store.snapshot import decode_seats, rules_from_key, rules_key
from blackjack.table.setup import MOST_SEATS

_BY_PLAYER = ("bankrolls", "fresh_starts", "count_answers", "drills", "drill_results")
_SEATED = """SELECT CAST(value AS BLOB) FROM current_table, json_tree(CAST(state AS TEXT))
    WHERE json_valid(CAST(state AS TEXT)) AND path LIKE '%setup.names' """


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
    """Drill progress. Formats 2 and 3 also held grades, which format 4 drops."""
    db.execute("""CREATE TABLE drills (
            player TEXT, rules TEXT, cell TEXT, streak INTEGER, misses INTEGER, known INTEGER,
            PRIMARY KEY (player, rules, cell)) WITHOUT ROWID""")


def _to_format_3(db: sqlite3.Connection) -> None:
    """Rules go by `rules_key`, and there are records and plans."""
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
            "UPDATE OR IGNORE drills SET player = ? WHERE player = ?", [former_key(name), name]
        )


def _to_format_4(db: sqlite3.Connection) -> None:
    """Grades move to a cache, which goes by the `edition`. Names lose their direction marks."""
    for table in ("graded", "grades", "players", "totals", "errors"):
        db.execute(f"DROP TABLE IF EXISTS {table}")
    db.execute("CREATE TABLE edition (id INTEGER PRIMARY KEY CHECK (id = 1), mark INTEGER)")
    new_edition(db)
    _number_twins(db)


def _to_format_5(db: sqlite3.Connection) -> None:
    """The player's own casino table is kept, and names that look the same get one `name_key`.

    Players who had such names are numbered.
    """
    db.execute("""CREATE TABLE my_table (
            id INTEGER PRIMARY KEY CHECK (id = 1), rules TEXT, stake INTEGER, others INTEGER,
            assumed TEXT, last_learnt TEXT, is_practised INTEGER)""")
    names = _saved_names(db)
    for key, name in told_apart(names.values()).items():
        rename(db, key, name, former_key)
        names[former_key(name)] = name
    moves = [(name_key(name), key) for key, name in names.items() if name_key(name) != key]
    for table in _BY_PLAYER:
        db.executemany(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", moves)
    if moves:  # Records and grades are made again from the rounds.
        db.execute("DELETE FROM records")
        new_edition(db)


# What a released step does to the data that is kept never changes.
MIGRATIONS = (_to_format_1, _to_format_2, _to_format_3, _to_format_4, _to_format_5)
NEWEST = len(MIGRATIONS)


def format_of(db: sqlite3.Connection) -> int:
    """The number of the save's format; 0 for an empty file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection, to: int = NEWEST) -> None:
    """Bring a save of any older format up to this one, in one transaction."""
    if format_of(db) == to:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for migrate in MIGRATIONS[format_of(db) : to]:
            migrate(db)
        db.execute(f"PRAGMA user_version = {to}")


def new_edition(db: sqlite3.Connection) -> None:
    """Mark that past rounds have changed, so that no grades made from them are trusted."""
    db.execute("REPLACE INTO edition VALUES (1, random())")


def rename(
    db: sqlite3.Connection, player: str, new: str, key: Callable[[str], str] = name_key
) -> None:
    """Give the name `new` all that is kept for the names whose `key` is `player`, but records."""

    def renamed(name: str) -> str:
        return new if key(name) == player else name

    def with_new_name(data: dict[str, Any]) -> dict[str, Any]:
        if "name" in data and not (data.get("computer") or data.get("is_computer")):
            data["name"] = renamed(data["name"])
        if "bets" in data:
            data["bets"] = [[renamed(name), *rest] for name, *rest in data["bets"]]
        if "names" in data:
            data["names"] = list(map(renamed, data["names"]))
        if "fresh_stacks" in data:
            data["fresh_stacks"] = {renamed(n): money for n, money in data["fresh_stacks"].items()}
        if "guests" in data and "totals" in data:
            data["totals"] = {renamed(name): totals for name, totals in data["totals"].items()}
        return data

    for table, column in (("current_table", "state"), ("rounds", "record")):
        for row, text in db.execute(f"SELECT id, CAST({column} AS BLOB) FROM {table}").fetchall():
            with suppress(ValueError, TypeError, AttributeError):  # A damaged row stays as it is.
                data = json.loads(text, object_hook=with_new_name)
                query = f"UPDATE {table} SET {column} = ? WHERE id = ?"
                db.execute(query, [msgspec.json.encode(data).decode(), row])
    db.execute("UPDATE drill_results SET name = ? WHERE player = ?", [new, player])
    for table in _BY_PLAYER:
        query = f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?"
        db.execute(query, [key(new), player])
    new_edition(db)


def former_key(name: str) -> str:
    """What `name_key` gave up to format 4, when only capitals and direction marks were ignored."""
    return unicodedata.normalize("NFC", unmarked(name).casefold())


def told_apart(names: Iterable[str]) -> dict[str, str]:
    """A new name, by `former_key`, for each that shows nothing or looks like another's.

    The plainest spelling keeps the name, and the next becomes `Ann 2`.
    """
    spellings = {former_key(name): name for name in names}
    computers = ["Computer", *(f"Computer {number}" for number in range(1, MOST_SEATS))]
    owners = {name_key(name): name for name in ["", *computers]}
    taken = {*owners, *map(name_key, spellings.values())}
    new_names = {}
    for key in sorted(spellings, key=lambda key: (key != name_key(key), len(key), key)):
        owner = owners.setdefault(name_key(spellings[key]), spellings[key])
        if not owner or former_key(owner) != key:
            stem = owner[: LONGEST_NAME - 4].strip() or "Unnamed"
            numbered = (f"{stem} {number}" for number in count(2 if owner else 1))
            new_names[key] = next(name for name in numbered if name_key(name) not in taken)
            taken.add(name_key(new_names[key]))
    return new_names


def _saved_names(db: sqlite3.Connection) -> dict[str, str]:
    """Everyone in a save of format 4, by `former_key`, in their own spelling where that is kept."""
    queries = [f"SELECT DISTINCT CAST(player AS BLOB) FROM {table}" for table in _BY_PLAYER]
    queries += ["SELECT CAST(name AS BLOB) FROM drill_results", _SEATED]
    rows = [row for query in queries for row in db.execute(query)]
    names = [name.decode(errors="replace") for (name,) in rows if name is not None]
    for (record,) in db.execute("SELECT CAST(record AS BLOB) FROM rounds ORDER BY id"):
        with suppress(ValueError):  # A damaged round names nobody.
            names += [seat.name for seat in decode_seats(record or b"") if not seat.computer]
    return {former_key(name): name for name in dict.fromkeys(names)}


def _number_twins(db: sqlite3.Connection) -> None:
    """Names that differ only by a direction mark were once two players. One becomes `Ann 2`."""

    def old_key(name: str) -> str:
        return unicodedata.normalize("NFC", name.strip().casefold())

    query = f"SELECT CAST(player AS BLOB) FROM bankrolls UNION ALL {_SEATED}"
    names = [name.decode(errors="replace") for (name,) in db.execute(query) if name]
    spellings = {old_key(name): name for name in names}
    taken = {key for key in spellings if key == former_key(key)}
    for key in sorted(spellings.keys() - taken):
        name = unmarked(spellings[key])
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}".strip() for number in count(2))
        if not name or former_key(name) in taken:
            name = next(other for other in numbered if former_key(other) not in taken)
            rename(db, key, name, old_key)
            db.execute("DELETE FROM records")
        db.execute("UPDATE bankrolls SET player = ? WHERE player = ?", [former_key(name), key])
        taken.add(former_key(name))


def _new_keys(db: sqlite3.Connection, query: str) -> list[tuple[Any, str]]:
    """The query's pairs of a row's identity and its rules, with each readable key made anew."""
    pairs = []
    for identity, old_key in db.execute(query):
        with suppress(ValueError):
            pairs.append((identity, rules_key(rules_from_key(old_key or b""))))
    return pairs
