"""The pocket app's room, as web/pocket/worker.js calls it. Each function returns JSON."""

import pickle
import sqlite3
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from blackjack.errors import BlackjackError, InvalidInputError
from blackjack.room import protocol
from blackjack.room.chart import AskCell, AskChart, AskRulesOfThumb
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Sit
from blackjack.room.evening import EveningGame
from blackjack.room.frames import Frame
from blackjack.room.lobby_rules import AskEdge
from blackjack.room.my_table import AskMyTable
from blackjack.room.query import Job, Query
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store import formats
from blackjack.store.database import FILE_NAME, data_folder
from blackjack.store.history import Archive
from blackjack.store.save import Save
from blackjack.store.settings import Settings

Solved = list[tuple[object, str]]
"""The answers that the build has worked out, each after the `call_of` its job."""

# These need nothing from the save, so a second worker can answer them while play goes on.
_FOR_THE_SOLVER = (AskCoach, AskChart, AskRulesOfThumb, AskEdge, AskCell, AskMyTable)


class Device:
    """The one room of this browser, on the save in `BLACKJACK_HOME`."""

    def __init__(self, solved: Path) -> None:
        self._solved: Solved = pickle.loads(solved.read_bytes())
        self._replaced = data_folder() / "replaced.db"
        self._match = data_folder() / "match.json"  # The command that reopens an unfinished one.
        self.room = Room(TableGame.saved(), Settings.load())
        with suppress(FileNotFoundError, BlackjackError):
            self.send(self._match.read_text("utf-8"))

    def table(self, frames: tuple[Frame, ...] = ()) -> str:
        """The screen, with a ticket that is the same when this table is opened again."""
        screen = self.room.screen()
        cards = screen.in_words if screen.in_round else ""
        ticket = f"{screen.label} {[seat.stake for seat in screen.seats]} {cards}"
        update = {"you": "", "ticket": ticket, "frames": frames, "screen": screen}
        return _json(update=update, in_round=self.room.must_finish)

    def send(self, text: str) -> str:
        """Obey a command, and return the table that follows."""
        command = protocol.read(text)
        if isinstance(command, Query):
            raise InvalidInputError("That is a query, and not a command.")
        frames, table = self.room.send(None, command), self.room.table
        if isinstance(table, EveningGame) and not table.is_over:
            self._match.write_bytes(msgspec.json.encode(Sit(self.room.setup)))
        else:
            self._match.unlink(missing_ok=True)
        return self.table(tuple(frames))

    def ask(self, text: str) -> str:
        """A query's `answer`, or else a `job` for `solve`."""
        query = protocol.read(text)
        if not isinstance(query, Query):
            raise InvalidInputError("That is a command, and not a query.")
        job = self.room.ask(None, query)
        if not isinstance(query, _FOR_THE_SOLVER):
            return _json(answer=job())
        known = (answer for call, answer in self._solved if call == call_of(job))
        return next(known, "") or _json(job=pickle.dumps(job).hex())

    def copy_save(self, path: str) -> str:
        """Write the everyday table's save as one file, with no log beside it."""
        with Archive(data_folder()) as archive, closing(sqlite3.connect(path)) as copy:
            archive.db.backup(copy)
        return _json()

    def load(self, path: str) -> str:
        """Play on this file from now on, and keep the save that it replaces."""
        incoming, save = _checked(Path(path).read_bytes()), data_folder() / FILE_NAME
        self.room.close()  # This also empties the save's log into it.
        save.replace(self._replaced)
        save.write_bytes(incoming)
        self._match.unlink(missing_ok=True)
        self.room = Room(TableGame.saved(), self.room.settings)
        return self.table()


def solve(job: str) -> str:
    """Do a job that `Device.ask` has handed out."""
    return _json(answer=pickle.loads(bytes.fromhex(job))())


def call_of(job: Job[Any]) -> object:
    """What two jobs have in common if they must give the same answer."""
    return (job.func, job.args, job.keywords) if isinstance(job, partial) else job


def or_refusal(function: Any, *arguments: str) -> str:
    """What the function returns, or else its `refusal`."""
    try:
        return str(function(*arguments))
    except BlackjackError as error:
        return _json(refusal=str(error))


def _checked(data: bytes) -> bytes:
    """The file in today's format, provided that it is a whole save."""
    bad = InvalidInputError("That file is not a whole Blackjack save. Nothing has changed.")
    with TemporaryDirectory() as scratch:
        path = Path(scratch, FILE_NAME)
        path.write_bytes(data)
        try:
            with closing(sqlite3.connect(path)) as db:
                is_whole = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                number = formats.format_of(db)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise bad from error
        if number > formats.NEWEST:
            raise InvalidInputError("That save comes from a newer Blackjack. Nothing has changed.")
        if number < 1 or not is_whole:
            raise bad
        with closing(Save(path.parent)) as save:
            if save.notices:
                raise bad
        return path.read_bytes()


def _json(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()
