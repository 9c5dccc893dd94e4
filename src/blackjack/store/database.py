"""The SQLite file: where it is, opening it, and rebuilding it when it is damaged."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import msgspec
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from blackjack.errors import BlackjackError
from blackjack.names import listed
from blackjack.store import formats, snapshot


class SaveRefusedError(BlackjackError):
    """The save is sound, but this copy of the program must leave it alone."""


class SaveInUseError(SaveRefusedError):
    """Another copy is playing on the save."""


def data_folder() -> Path:
    """`BLACKJACK_HOME`, or else the platform's folder for a program's data."""
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(os.path.expanduser(home))
    return user_data_path("blackjack", appauthor=False)


FILE_NAME = "blackjack.db"

_LOG_PAGES = 32
_PAGE_BYTES = 4096
_REMEDY = "The next game will set it aside and begin a new one."
_SHORTEST_ROUND = 200  # In bytes, so a file's size bounds the number of its rounds.
_LONG_TABLES = ("rounds", "planned_rounds")
# Every table, with what a player loses with its rows. The rest is remade, or costs rounds.
TABLES = {
    "current_table": "the saved table",
    "bankrolls": "some bankrolls",
    "rule_sets": "",
    "rounds": "some rounds",
    "plans": "",
    "planned_rounds": "",
    "count_answers": "some answers for the count",
    "fresh_starts": "some fresh starts",
    "drills": "some drill progress",
    "drill_results": "some drill scores",
    "my_table": "your casino table",
    "records": "",
    "edition": "",
}
_SCHEMA_FAULTS = ("no such", "table", "unsupported file format")


class DamagedSaveError(BlackjackError):
    """The file is not a save, or is no longer a whole one."""


class StorageError(BlackjackError):
    """The disk or the folder would not do what was asked."""


@contextmanager
def named_faults(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with the file into damage or a storage fault."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"Cannot use {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise DamagedSaveError(f"The save {path} is damaged (unreadable text).") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        broken_schema = code == sqlite3.SQLITE_ERROR and str(error).startswith(_SCHEMA_FAULTS)
        if broken_schema or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedSaveError(f"The save {path} is damaged ({error}). {_REMEDY}") from error
        raise StorageError(f"Cannot use {path}: {error}.") from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Keep everything that the block writes, or nothing if it raises."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def take_lock(path: Path) -> FileLock:
    """The save's lock, without which no copy may play on it or replace it."""
    lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise SaveInUseError("Another copy of Blackjack is using the saved game.") from error
    return lock


def connect(path: Path) -> sqlite3.Connection:
    """Open the save for writing, creating or upgrading it first, and look it over for damage."""
    if path.exists():
        _connect_read_only(path).close()  # Refuses a newer save before anything is written.
        if not os.access(path, os.W_OK):  # SQLite would leave read-only side files behind.
            raise PermissionError(errno.EACCES, "the file is read-only")
    db = sqlite3.connect(path, isolation_level=None)
    try:
        # With a write-ahead log, `history` and `stats` can read while a game is being played.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        # A log left to grow would take a small disk's last room, and then could not be emptied.
        db.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
        db.execute(f"PRAGMA journal_size_limit = {2 * _LOG_PAGES * _PAGE_BYTES}")
        formats.upgrade(db)
        _check(db)
    except BaseException:
        db.close()
        raise
    return db


def _check(db: sqlite3.Connection) -> None:
    """Raise on meeting damage. Only the end of the history is looked at, as it may be long."""
    for table in TABLES:
        if table in _LONG_TABLES:
            db.execute(f"SELECT max(rowid) FROM {table}").fetchall()
        elif db.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError(f"unreadable {table}")


def salvage(path: Path) -> tuple[sqlite3.Connection, list[str]]:
    """A save in memory with every row of the file that can be read, and what is lost, in words."""
    new = sqlite3.connect(":memory:", isolation_level=None)
    lost = []
    with named_faults(path):
        if path.is_file():
            with closing(_connect_read_only(path)) as old:
                lost = _carry_over(old, new, path)
        formats.upgrade(new)
    # A lost set of rules or plan leaves its number free, and the next must not inherit its rounds.
    new.execute("""UPDATE rounds SET rule_set = 0 WHERE rule_set NOT IN (SELECT id FROM rule_sets)
            OR instr(record, '"bets":') AND id NOT IN
            (SELECT round FROM planned_rounds WHERE plan IN (SELECT id FROM plans))""")
    [(rounds,)] = new.execute("SELECT count(*) FROM rounds WHERE rule_set = 0")
    if rounds:
        lost = [words for words in lost if words != TABLES["rounds"]]
        lost.append("1 round" if rounds == 1 else f"{rounds:,} rounds")
    return new, lost


def readable_copy(path: Path, notices: list[str]) -> sqlite3.Connection:
    """What can be salvaged, in memory. A notice is added of anything left out."""
    copy, lost = salvage(path)
    if lost:
        notices.append(f"The save is damaged. Left out: {listed(lost)}.")
    return copy


def rebuild(path: Path) -> str:
    """Put what can be salvaged in the save's place, and say what happened. Hold the lock first."""
    try:
        sound, lost = salvage(path)
    except DamagedSaveError:
        sound, lost = sqlite3.connect(":memory:", isolation_level=None), ["everything in it"]
        formats.upgrade(sound)
    fresh = path.with_suffix(".new")
    with named_faults(path), closing(sound):
        formats.new_edition(sound)
        fresh.unlink(missing_ok=True)
        with closing(sqlite3.connect(fresh)) as db:
            sound.backup(db)
        kept = _set_aside(path)
        fresh.rename(path)
    outcome = f"Lost: {listed(lost)}." if lost else "Nothing was lost."
    return f"The save was damaged, and has been rebuilt. {outcome} The old file is kept as {kept}."


def _carry_over(old: sqlite3.Connection, new: sqlite3.Connection, path: Path) -> list[str]:
    """Fill `new` in the format of `old`, and name the tables that lose rows."""
    old.text_factory = bytes
    old.execute("BEGIN")  # A game may be writing meanwhile.
    old.execute("SELECT name FROM sqlite_master").fetchall()
    formats.upgrade(new, to=max(0, formats.format_of(old)) or formats.NEWEST)
    size = sum(file.stat().st_size for file in (path, Path(f"{path}-wal")) if file.exists())
    most, broken = size // _SHORTEST_ROUND, []
    with transaction(new):
        for table in TABLES:
            if columns := new.execute(f"PRAGMA table_info({table})").fetchall():
                rows, is_whole = _readable_rows(old, path, table, columns, most)
                query = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
                kept = new.executemany(query, _sound(table, rows)).rowcount
                if kept < len(rows) or not is_whole:
                    broken.append(table)
        # A lost round keeps its number, as an empty row. The records know how many there were.
        [(last,)] = new.execute("SELECT coalesce(max(id), 0) FROM rounds")
        if "rounds" in broken and formats.format_of(new) >= 3:
            query = "SELECT max(?, coalesce(max(through), 0)) FROM records WHERE through <= ?"
            [(last,)] = new.execute(query, [last, most])
        numbers = [[number] for number in range(1, min(last, most) + 1)]
        new.executemany("INSERT OR IGNORE INTO rounds VALUES (?, 0, '')", numbers)
    return [TABLES[table] for table in broken if TABLES[table]]


def _readable_rows(
    old: sqlite3.Connection, path: Path, table: str, columns: list[Any], most: int
) -> tuple[list[Any], bool]:
    """As many of a table's rows as SQLite will give, and whether that is all of them."""

    def select(clause: str, *values: int) -> list[Any] | None:
        with suppress(DamagedSaveError), named_faults(path):
            return old.execute(f"SELECT * FROM {table} {clause}", values).fetchall()
        return None

    # In the order of the second column, rules and plans are read from their index alone.
    for clause in ("NOT INDEXED", "ORDER BY 2"):
        if (rows := select(clause)) is not None:
            return rows, True
    rows = []
    if table in _LONG_TABLES or table == "count_answers":
        for number in range(1, most):
            rows += select("WHERE rowid = ?", number) or []
    else:  # These are not numbered, so they are read from each end up to the damage.
        keys = [name for _, name, *_, is_key in columns if is_key]
        for way in ("ASC", "DESC"):
            order = ", ".join(f"{key} {way}" for key in keys)
            for skipped in count():
                if not (row := select(f"ORDER BY {order} LIMIT 1 OFFSET ?", skipped)):
                    break
                rows += row
    return rows, False


def _sound(table: str, rows: list[Any]) -> Iterator[list[Any]]:
    """The rows, less any that would stop a game from opening."""
    for row in rows:
        with suppress(ValueError):
            values = [value.decode() if isinstance(value, bytes) else value for value in row]
            if table == "bankrolls":
                msgspec.convert(values, tuple[str, int])
            elif table == "current_table":
                snapshot.decode(str(values[1]))
            yield values


def _set_aside(path: Path) -> Path:
    """Rename a damaged save, with its log, so that a new one can start."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{n}.db") for n in count(1))
    target = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def file_uri(path: PurePath) -> str:
    """Like `as_uri`, but with no host even for a network path, since SQLite refuses one."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def _connect_read_only(path: Path) -> sqlite3.Connection:
    # Only `immutable` creates no file beside the save, but it would overlook a log.
    try:
        mode = "mode=ro" if os.path.getsize(f"{path}-wal") else "immutable=1"
    except FileNotFoundError:
        mode = "immutable=1"
    db = sqlite3.connect(f"{file_uri(path.absolute())}?{mode}", uri=True)
    try:
        db.execute("PRAGMA writable_schema = ON")  # Lets a file that was cut short be read.
        if formats.format_of(db) > formats.NEWEST:
            raise SaveRefusedError(
                f"The save {path} comes from a newer Blackjack and is left untouched. "
                "Upgrade, or set BLACKJACK_HOME to another folder."
            )
    except BaseException:
        db.close()
        raise
    return db
