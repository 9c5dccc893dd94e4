"""Past rounds. Any number of programs may read these while one plays."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec

from blackjack.coach.records import RecordBook, enter_round
from blackjack.coach.totals import Score
from blackjack.errors import BlackjackError
from blackjack.names import name_key
from blackjack.store import database, snapshot
from blackjack.store.database import DamagedSaveError, StorageError, data_folder, named_faults
from blackjack.store.snapshot import rules_from_key
from blackjack.table.money import in_chips
from blackjack.table.past import PastRound
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup

Found = TypeVar("Found")
Progress = Callable[[int, int], None]
"""Takes how many rounds are done, and of how many. It may raise to stop the work."""


def no_progress(done: int, total: int) -> None:
    """The `Progress` of a job that nobody is watching."""


_ROUNDS_AT_ONCE = 500
_ROUNDS = """SELECT rounds.id, CAST(rules AS BLOB), CAST(record AS BLOB), CAST(plans.plan AS BLOB)
    FROM rounds LEFT JOIN rule_sets ON rule_set = rule_sets.id
    LEFT JOIN planned_rounds ON round = rounds.id LEFT JOIN plans ON planned_rounds.plan = plans.id
    WHERE rounds.id > ? ORDER BY rounds.id LIMIT ?"""


class Archive:
    """The save, opened without its lock. Close it, or use it in a `with` block.

    A save that is missing, damaged or read-only is read from a copy in memory. With `to_write`
    a damaged one is rebuilt instead. `notices` tell what either left out, and `unreadable` holds
    the numbers of the damaged rounds met so far.
    """

    def __init__(self, folder: Path, *, to_write: bool = False) -> None:
        self.path = folder / database.FILE_NAME
        self.notices: list[str] = []
        self.unreadable: list[int] = []
        self.db = self._open_to_write() if to_write else self._open_to_read()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    @property
    def count(self) -> int:
        """How many rounds have been played. They are numbered from 1."""
        return int(self._select("SELECT max(id) FROM rounds")[0][0] or 0)

    def count_answers(self, name: str) -> Score:
        """How this player has done when asked for the count."""
        query = "SELECT count(*), total(said IS NOT was) FROM count_answers WHERE player = ?"
        return Score(*map(int, self._select(query, name_key(name))[0]))

    def records(self) -> RecordBook:
        """Everyone's records. If they had to be made from the rounds, they are kept."""
        db = self.db
        with suppress(BlackjackError), named_faults(self.path), database.transaction(db):
            store_records(db, load_records(db))
        return self._read(load_records)

    def stamp(self, number: int) -> str:
        """A text that changes when the history up to this round is replaced or rewritten."""
        query = "SELECT hex(mark), (SELECT hex(record) FROM rounds WHERE id = ?) FROM edition"
        return str(self._select(query, number))

    def rounds(self, after: int = 0, limit: int = -1) -> Iterator[tuple[int, PastRound]]:
        """Each round past number `after`, with its number, oldest first.

        A damaged one is passed over, and its number added to `unreadable`.
        """
        left = self.count if limit < 0 else limit
        while rows := self._select(_ROUNDS, after, min(left, _ROUNDS_AT_ONCE)):
            after, left = rows[-1][0], left - len(rows)
            for number, key, text, plan in rows:
                try:
                    record = snapshot.decode_record(text or b"", rules_from_key(key or b""), plan)
                except ValueError:
                    self.unreadable.append(number)
                else:
                    yield number, record

    def _select(self, query: str, *values: object) -> list[Any]:
        return self._read(lambda db: db.execute(query, values).fetchall())

    def _read(self, read: Callable[[sqlite3.Connection], Found]) -> Found:
        with suppress(DamagedSaveError), named_faults(self.path):
            return read(self.db)
        self.db.close()
        self.db = database.readable_copy(self.path, self.notices)
        return read(self.db)

    def _open_to_read(self) -> sqlite3.Connection:
        with suppress(StorageError, DamagedSaveError), named_faults(self.path):
            if self.path.exists():
                return database.connect(self.path)
        return database.readable_copy(self.path, self.notices)

    def _open_to_write(self) -> sqlite3.Connection:
        with suppress(DamagedSaveError), named_faults(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return database.connect(self.path)
        with named_faults(self.path), ExitStack() as held:
            held.callback(database.take_lock(self.path).release)
            self.notices.append(database.rebuild(self.path))
            return database.connect(self.path)


def load_records(db: sqlite3.Connection) -> RecordBook:
    """Everyone's records: those that are kept, with any rounds that they do not cover."""
    through, book = 0, RecordBook()
    query = """SELECT through, CAST(book AS BLOB) FROM records
        WHERE through BETWEEN 1 AND (SELECT max(id) FROM rounds)"""
    for number, text in db.execute(query).fetchall():
        with suppress(ValueError):
            through, book = number, msgspec.json.decode(text or b"", type=RecordBook)
    starts = db.execute("SELECT player, round FROM fresh_starts").fetchall()
    query = "SELECT id, CAST(record AS BLOB) FROM rounds WHERE id > ? ORDER BY id"
    for number, text in db.execute(query, [through]):
        with suppress(ValueError):
            enter_round(book, snapshot.decode_seats(text or b""))
        for player in (player for player, start in starts if start == number):
            book.pop(player, None)
    return book


def store_records(db: sqlite3.Connection, book: RecordBook) -> None:
    """Keep the records as they stand after the last saved round, unless they are kept already."""
    db.execute(
        "REPLACE INTO records SELECT 1, coalesce(max(id), 0), ? FROM rounds "
        "EXCEPT SELECT * FROM records",
        [msgspec.json.encode(book).decode()],
    )


_MONEY_COLUMNS = ("stake", "insurance", "net", "bankroll", "fresh_stack")
CSV_COLUMNS = (
    "round", "time", "rules", "betting", "player", "hands", "moves", "outcomes", "dealer",
    *_MONEY_COLUMNS,
)  # fmt: skip


def past_rounds(
    last: int | None = None,
    warn: Callable[[str], None] = lambda _: None,
    progress: Progress = no_progress,
) -> Iterator[tuple[int, PastRound]]:
    """Every finished round with its number, or the `last` few; oldest first."""
    with Archive(data_folder()) as archive:
        count = archive.count
        after = 0 if last is None else max(0, count - last)
        for number, record in archive.rounds(after):
            if number % _ROUNDS_AT_ONCE == 0:
                progress(number - after, count - after)
            yield number, record
        for notice in archive.notices:
            warn(notice)
        if archive.unreadable:
            numbers = ", ".join(map(str, archive.unreadable[:20]))
            warn(f"Damaged rounds are left out ({len(archive.unreadable)}): {numbers}.")


def last_setup() -> Setup:
    """The table last chosen, even while a game is on; the default if none can be read."""
    with Archive(data_folder()) as archive, named_faults(archive.path), suppress(ValueError):
        if row := archive.db.execute("SELECT CAST(state AS BLOB) FROM current_table").fetchone():
            return snapshot.decode(row[0]).engine.setup
    return Setup()


def as_json(number: int, record: PastRound) -> dict[str, Any]:
    """A round as plain data, with its money in chips."""
    seats = [
        {
            "name": seat.name,
            "computer": seat.computer,
            "stake": in_chips(seat.stake),
            "insurance": in_chips(seat.insurance),
            "net": in_chips(seat.net),
            "bankroll": None if seat.bankroll is None else in_chips(seat.bankroll),
            "fresh_stack": in_chips(seat.fresh_stack),
            "side_bets": {
                key: {"stake": in_chips(bet.stake), "net": in_chips(bet.net or 0)}
                for key, bet in seat.side_bets.items()
            },
            "moves": [play.move for play in record.plays if play.seat == index],
            "hands": [{**vars(hand), "bet": in_chips(hand.bet)} for hand in seat.hands],
        }
        for index, seat in enumerate(record.seats)
    ]
    preset, rules, _ = _described(record.rules)
    return {
        "round": number,
        "time": record.time,
        "preset": preset,
        "rules": rules,
        "betting": record.betting,
        "dealer": {"cards": record.dealer, "total": record.dealer_total},
        "seats": seats,
        "net": in_chips(record.net),
    }


def as_rows(number: int, record: PastRound) -> Iterator[dict[str, Any]]:
    """One row of `CSV_COLUMNS` for each seat but the computers', so that `net` adds up."""
    *_, rules = _described(record.rules)
    for seat in as_json(number, record)["seats"]:
        if not seat["computer"]:
            yield {
                "round": number,
                "time": record.time,
                "rules": rules,
                "betting": record.betting,
                "player": seat["name"],
                "hands": " / ".join(" ".join(hand["cards"]) for hand in seat["hands"]),
                "moves": " ".join(seat["moves"]),
                "outcomes": " / ".join(hand["outcome"] for hand in seat["hands"]),
                "dealer": " ".join(card or "??" for card in record.dealer),
                **{key: seat[key] for key in _MONEY_COLUMNS},
            }


@cache
def _described(rules: Rules) -> tuple[str, dict[str, Any], str]:
    """The rules by preset, by value and in words, which a long history asks for again and again."""
    return rules.name, rules.as_dict(), str(rules)
