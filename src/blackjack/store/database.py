"""The SQLite file: where it is, opening it, and naming what goes wrong with it."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

from platformdirs import user_data_path

from blackjack.errors import BlackjackError
from blackjack.store import formats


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
_REMEDY = "Move it out of its folder to begin a new one."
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


def connect(path: Path) -> sqlite3.Connection:
    """Open the save for writing, creating or upgrading it first."""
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
    except BaseException:
        db.close()
        raise
    return db


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """The save's contents, or an empty save if there is no file."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    if path.is_file():
        with closing(_connect_read_only(path)) as original:
            original.backup(db)
    formats.upgrade(db)
    return db


def set_aside(path: Path) -> Path:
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
        if formats.format_of(db) > formats.NEWEST:
            raise SaveRefusedError(
                f"The save {path} comes from a newer Blackjack and is left untouched. "
                "Upgrade, or set BLACKJACK_HOME to another folder."
            )
    except BaseException:
        db.close()
        raise
    return db
