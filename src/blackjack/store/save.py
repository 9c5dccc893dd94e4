"""The saved game, as held by the one copy of the program that is playing on it."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import BinaryIO

from blackjack.store import database
from blackjack.store.database import DamagedSaveError, StorageError, decoding, named_faults
from blackjack.store.home import lock
from blackjack.store.snapshot import dump_setup, dump_table, load_setup, load_table
from blackjack.table.engine import Engine
from blackjack.table.record import Play, RoundRecord, dump_play, dump_record, load_play
from blackjack.table.setup import Setup
from blackjack.table.view import view_of


@dataclass
class GameState:
    """A table, what its next record will hold, and the table that is to follow its round."""

    table: Engine
    plays: list[Play] = field(default_factory=list)
    fresh_stacks: dict[str, int] = field(default_factory=dict)
    next_setup: Setup | None = None


class Save:
    """Never stops a game: what goes wrong with the disk or the file lands in `notices`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / database.FILE_NAME
        self.notices: list[str] = []
        self.state: GameState | None = None
        self.bankrolls: dict[str, int] = {}
        self.is_saving = True
        self._written: dict[str, int] = {}
        self._unsaved: list[RoundRecord] = []
        self._lock: BinaryIO | None = None
        self._on_disk = True
        try:
            self._open_on_disk()
        except StorageError as error:
            self._open_in_memory(error)
        except BaseException:
            self._unlock()
            raise

    def write(self, state: GameState, finished: RoundRecord | None = None) -> None:
        """Commit the table, the bankrolls and any finished round, in one transaction."""
        if not self._on_disk:
            return
        self._unsaved += [finished] if finished else []
        try:
            try:
                self._commit(state)
            except DamagedSaveError:
                self._db.close()
                self._start_again()
                self._commit(state)
        except (StorageError, DamagedSaveError) as error:
            self._cannot_save(error)
        else:
            if not self.is_saving:
                self.notices.append("Saving works again, and nothing was lost.")
            self.is_saving = True

    def close(self) -> None:
        self._db.close()
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _open_on_disk(self) -> None:
        with named_faults(self.path):
            self._lock = lock(self.path.parent)
        try:
            with named_faults(self.path):
                self._db = database.connect(self.path)
            self._load()
        except DamagedSaveError:
            self._start_again()

    def _open_in_memory(self, error: StorageError) -> None:
        self._on_disk = False
        self._cannot_save(error)
        try:
            with named_faults(self.path):
                self._db = database.copy_in_memory(self.path)
            self._load()
        except (StorageError, DamagedSaveError):
            if os.path.exists(self.path):
                self.notices.append("The saved game cannot be read now, and is left as it is.")
            self._db = database.copy_in_memory(Path())

    def _start_again(self) -> None:
        with named_faults(self.path):
            kept = database.set_aside(self.path)
            self.notices.append(f"The save was damaged. It is kept as {kept}; a new one begins.")
            self._written = {}
            self._db = database.connect(self.path)

    def _cannot_save(self, error: Exception) -> None:
        if self.is_saving:
            self.notices.append(f"The game cannot save, but you can play on. {error}")
        self.is_saving = False

    def _load(self) -> None:
        try:
            with decoding(self.path):
                rows = self._db.execute("SELECT player, money FROM bankrolls")
                self.bankrolls = {str(player): int(money) for player, money in rows}
                self._written = dict(self.bankrolls)
                for (text,) in self._db.execute("SELECT state FROM current_table").fetchall():
                    self.state = _load_state(text)
        except DamagedSaveError:
            self._db.close()
            raise

    def _commit(self, state: GameState) -> None:
        db = self._db
        with named_faults(self.path), database.transaction(db):
            db.execute("REPLACE INTO current_table VALUES (1, ?)", [_dump_state(state)])
            changed = self.bankrolls.items() - self._written.items()
            db.executemany("REPLACE INTO bankrolls VALUES (?, ?)", changed)
            for record in self._unsaved:
                rules = record.rules.key
                db.execute("INSERT OR IGNORE INTO rule_sets (rules) VALUES (?)", [rules])
                db.execute(
                    "INSERT INTO rounds (rule_set, record) "
                    "SELECT id, ? FROM rule_sets WHERE rules = ?",
                    [_json(dump_record(record)), rules],
                )
        self._written = dict(self.bankrolls)
        self._unsaved = []


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _dump_state(state: GameState) -> str:
    return _json(
        {
            "table": dump_table(state.table),
            "plays": [dump_play(play) for play in state.plays],
            "fresh_stacks": state.fresh_stacks,
            "next_setup": state.next_setup and dump_setup(state.next_setup),
        }
    )


def _load_state(text: str) -> GameState:
    data = json.loads(text)
    table = load_table(data["table"], Random())
    view_of(table)  # A table that cannot be shown is damaged, and should be found so now.
    return GameState(
        table,
        [load_play(play) for play in data["plays"]],
        data["fresh_stacks"],
        data["next_setup"] and load_setup(data["next_setup"]),
    )
