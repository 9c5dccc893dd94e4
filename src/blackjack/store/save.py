"""The saved game, as held by the one copy of the program that is playing on it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from blackjack.coach.plans import CountAnswer, PlannedRound
from blackjack.coach.records import RecordBook
from blackjack.errors import BlackjackError
from blackjack.names import name_key
from blackjack.store import database, formats, record_book, snapshot
from blackjack.store.database import DamagedSaveError, SaveInUseError, StorageError, named_faults
from blackjack.store.keys import plan_key, rules_key
from blackjack.store.snapshot import GameState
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
        self._lock = FileLock(folder / "blackjack.lock", blocking=False, thread_local=False)
        self._db: sqlite3.Connection | None = None
        try:
            self._open()
        except StorageError as error:
            self._cannot_save(error)
            self._load_a_copy()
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

    def write(self, state: GameState, finished: PastRound | None = None) -> None:
        """Commit the table, the bankrolls and every round not yet saved, in one transaction."""
        self._unsaved_state = state
        if finished:
            self._unsaved_rounds.append(finished)
        if not self._lock.is_locked:
            return
        try:
            self._commit_or_mend(state)
        except (StorageError, DamagedSaveError) as error:
            self._cannot_save(error)
        else:
            if self._fault:
                self.notices.append("Saving works again, and nothing was lost.")
            self._fault, self._unsaved_state, self._unsaved_rounds = None, None, []
            self._unsaved_starts, self._unsaved_answers = {}, []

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
        with named_faults(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout as error:
                message = "Another copy of Blackjack is using the saved game."
                raise SaveInUseError(message) from error
        try:
            self._load(self._connection())
        except DamagedSaveError:
            self._start_again()

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            with named_faults(self.path):
                self._db = database.connect(self.path)
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _let_go(self) -> None:
        self._disconnect()
        self._lock.release()

    def _start_again(self) -> None:
        self._disconnect()
        with named_faults(self.path):
            kept = database.set_aside(self.path)
        self.notices.append(f"The save was damaged. It is kept as {kept}; a new one begins.")
        self._connection()

    def _cannot_save(self, error: BlackjackError) -> None:
        if self.is_saving:
            self.notices.append(f"The game cannot save, but you can play on. {error}")
        self._fault = error

    def _load_a_copy(self) -> None:
        try:
            with named_faults(self.path), closing(database.copy_in_memory(self.path)) as copy:
                self._load(copy)
        except (StorageError, DamagedSaveError):
            self._let_go()  # A save that was never read must never be written over.
            if os.path.exists(self.path):
                self.notices.append("The saved game cannot be read now, and is left as it is.")
        except BaseException:
            self._let_go()
            raise

    def _load(self, db: sqlite3.Connection) -> None:
        self._load_bankrolls(db)
        self._load_table(db)
        self.records = record_book.load(db, self.path)

    def _load_bankrolls(self, db: sqlite3.Connection) -> None:
        try:
            with named_faults(self.path):
                rows = db.execute("SELECT CAST(player AS BLOB), money FROM bankrolls").fetchall()
        except DamagedSaveError:
            with named_faults(self.path):
                formats.renew(db, "bankrolls")
            self.notices.append("The saved bankrolls were damaged. Your history is kept.")
            return
        for row in rows:
            with suppress(ValueError):
                player, money = msgspec.convert(row, tuple[bytes, int])
                # An older save's key may hold a direction mark, which names now ignore.
                self.bankrolls[name_key(player.decode())] = money
        if len(self.bankrolls) < len(rows):
            self.notices.append("A saved bankroll was damaged, and is left out.")

    def _load_table(self, db: sqlite3.Connection) -> None:
        try:
            with named_faults(self.path):
                row = db.execute("SELECT state FROM current_table").fetchone()
            if row:
                self.state = snapshot.decode(msgspec.convert(row[0], str))
        except (DamagedSaveError, ValueError):
            with named_faults(self.path):
                formats.renew(db, "current_table")
            self.notices.append(
                "The saved table was damaged, so a new one opens. "
                "Your bankrolls and history are kept."
            )

    def _commit_or_mend(self, state: GameState) -> None:
        try:
            self._commit(state)
        except DamagedSaveError:
            self._start_again()
            self._commit(state)
        except StorageError:
            # Emptying the write-ahead log into the save lets the log's room be used again.
            with named_faults(self.path):
                self._connection().execute("PRAGMA wal_checkpoint").fetchall()
            self._commit(state)

    def _commit(self, state: GameState) -> None:
        db = self._connection()
        with named_faults(self.path), database.transaction(db):
            db.execute("REPLACE INTO current_table VALUES (1, ?)", [snapshot.encode(state)])
            db.execute("DELETE FROM bankrolls")
            db.executemany("INSERT INTO bankrolls VALUES (?, ?)", self.bankrolls.items())
            for record in self._unsaved_rounds:
                _insert_round(db, record)
            for answer in self._unsaved_answers:
                db.execute("INSERT INTO count_answers VALUES (?, ?, ?)", answer)
            if self._unsaved_rounds or self._unsaved_starts:
                rounds = len(self._unsaved_rounds)
                ago = {player: rounds - before for player, before in self._unsaved_starts.items()}
                record_book.keep(db, self.records, ago)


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
