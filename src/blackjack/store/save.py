"""The saved game, as held by the one copy of the program that is playing on it."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import msgspec
from filelock import FileLock

from blackjack.coach.plans import CountAnswer, PlannedRound
from blackjack.coach.records import RecordBook
from blackjack.errors import BlackjackError
from blackjack.names import name_key
from blackjack.store import database, formats, snapshot
from blackjack.store.database import DamagedSaveError, StorageError, named_faults
from blackjack.store.history import load_records, store_records
from blackjack.store.snapshot import GameState, plan_key, rules_key
from blackjack.table.past import PastRound


class UnsavedPlayError(BlackjackError):
    """The game has closed, and some of what was played could not be saved."""


class Save:
    """The table, the bankrolls and the records, loaded on opening and written after each move.

    Trouble with the disk or the file never stops a game: it is told in `notices`.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / database.FILE_NAME
        self.notices: list[str] = []
        self.state: GameState | None = None
        self.bankrolls: dict[str, int] = {}
        self.records: RecordBook = {}
        self._fault: BlackjackError | None = None
        self._unsaved_state: GameState | None = None
        self._unsaved_rounds: list[PastRound] = []
        self._unsaved_starts: dict[str, int] = {}
        self._unsaved_answers: list[CountAnswer] = []
        self._lock: FileLock | None = None
        self._db: sqlite3.Connection | None = None
        try:
            self._open()
        except BaseException:
            self._let_go()
            raise

    @property
    def is_saving(self) -> bool:
        return self._fault is None

    def note_fresh_start(self, name: str) -> None:
        """Have the next write say that the rounds so far are no part of this player's records."""
        self._unsaved_starts[name_key(name)] = len(self._unsaved_rounds)

    def note_answer(self, answer: CountAnswer) -> None:
        """Have the next write keep this answer."""
        self._unsaved_answers.append(answer._replace(name=name_key(answer.name)))

    def note_round(self, finished: PastRound) -> None:
        """Have the next write keep this round."""
        self._unsaved_rounds.append(finished)

    def write(self, state: GameState) -> None:
        """Commit the table, the bankrolls and every round not yet saved, in one transaction."""
        self._unsaved_state = state
        if not self._lock:
            return
        try:
            self._transact(lambda db: self._store(db, state))
        except (StorageError, DamagedSaveError) as error:
            self._cannot_save(error)
        else:
            if self._fault:
                self.notices.append("Saving works again, and nothing was lost.")
            self._fault, self._unsaved_state, self._unsaved_rounds = None, None, []
            self._unsaved_starts, self._unsaved_answers = {}, []

    def rename(self, old: str, new: str) -> None:
        """Give all that is kept for the player `old` to the name `new`, which has nothing yet."""
        if self._unsaved_state:
            self.write(self._unsaved_state)
        if self._unsaved_state or not self._lock:
            raise StorageError(f"{old} cannot be renamed while the game cannot save.")
        was, now = name_key(old), name_key(new)
        book = dict(self.records)
        if was in book:
            book[now] = book.pop(was)._replace(name=new)

        def change(db: sqlite3.Connection) -> None:
            self._store_notes(db)
            formats.rename(db, was, new)
            store_records(db, book)

        self._transact(change)
        self._unsaved_starts, self._unsaved_answers = {}, []
        self.records.clear()
        self.records.update(book)
        if was in self.bankrolls:
            self.bankrolls[now] = self.bankrolls.pop(was)

    def close(self) -> None:
        """Try once more to save whatever is unsaved, and raise `UnsavedPlayError` on failing."""
        try:
            if self._unsaved_state:
                self.write(self._unsaved_state)
        finally:
            self._let_go()
        if self._unsaved_state:
            self._unsaved_state = None
            lost = _what_is_lost(len(self._unsaved_rounds))
            raise UnsavedPlayError(f"The game could not save, so {lost}. {self._fault}")

    def _open(self) -> None:
        try:
            with named_faults(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = database.take_lock(self.path)
            self._transact(self._load)
        except StorageError as error:
            self._cannot_save(error)
            self._load_a_copy()

    def _load_a_copy(self) -> None:
        try:
            with closing(database.readable_copy(self.path, self.notices)) as copy:
                self._load(copy)
        except (StorageError, DamagedSaveError):
            self._let_go()  # A save that was never read must never be written over.
            if os.path.exists(self.path):
                self.notices.append("The saved game cannot be read now, and is left as it is.")

    def _load(self, db: sqlite3.Connection) -> None:
        try:
            rows = db.execute("SELECT player, money FROM bankrolls").fetchall()
            self.bankrolls = msgspec.convert(dict(rows), dict[str, int])
            row = db.execute("SELECT state FROM current_table").fetchone()
            self.state = snapshot.decode(str(row[0])) if row else None
        except ValueError as error:
            raise DamagedSaveError(f"The save {self.path} is damaged ({error}).") from error
        self.records = load_records(db)
        store_records(db, self.records)

    def _transact(self, work: Callable[[sqlite3.Connection], None]) -> None:
        """Do some work in a transaction, and if it fails, once more after the one remedy."""

        def attempt() -> None:
            with named_faults(self.path):
                self._db = self._db or database.connect(self.path)
                with database.transaction(self._db):
                    work(self._db)

        try:
            attempt()
        except DamagedSaveError:
            self._disconnect()
            self.notices.append(database.rebuild(self.path))
            attempt()
        except StorageError:
            if self._db:  # Emptying the write-ahead log into the save frees the log's room.
                with named_faults(self.path):
                    self._db.execute("PRAGMA wal_checkpoint").fetchall()
            attempt()

    def _store(self, db: sqlite3.Connection, state: GameState) -> None:
        db.execute("REPLACE INTO current_table VALUES (1, ?)", [snapshot.encode(state)])
        db.execute("DELETE FROM bankrolls")
        db.executemany("INSERT INTO bankrolls VALUES (?, ?)", self.bankrolls.items())
        self._store_notes(db)
        for record in self._unsaved_rounds:
            _insert_round(db, record)
        store_records(db, self.records)

    def _store_notes(self, db: sqlite3.Connection) -> None:
        db.executemany("INSERT INTO count_answers VALUES (?, ?, ?)", self._unsaved_answers)
        query = "REPLACE INTO fresh_starts SELECT ?, ? + coalesce(max(id), 0) FROM rounds"
        db.executemany(query, self._unsaved_starts.items())

    def _cannot_save(self, error: BlackjackError) -> None:
        if self.is_saving:
            self.notices.append(f"The game cannot save, but you can play on. {error}")
        self._fault = error

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _let_go(self) -> None:
        self._disconnect()
        if self._lock:
            self._lock.release()
            self._lock = None


def _insert_round(db: sqlite3.Connection, record: PastRound) -> None:
    key = rules_key(record.rules)
    db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [key])
    number = db.execute(
        "INSERT INTO rounds (rule_set, record) SELECT id, ? FROM rule_sets WHERE rules = ?",
        [snapshot.encode_record(record), key],
    ).lastrowid
    if isinstance(record, PlannedRound):
        key = plan_key(record.plan)
        db.execute("INSERT OR IGNORE INTO plans (plan) VALUES (?)", [key])
        query = "REPLACE INTO planned_rounds SELECT ?, id FROM plans WHERE plan = ?"
        db.execute(query, [number, key])


def _what_is_lost(rounds: int) -> str:
    if rounds == 0:
        return "the latest changes to the table are lost, but no finished round"
    return "1 round is lost" if rounds == 1 else f"{rounds:,} rounds are lost"
