"""Past rounds. Any number of programs may read these while one plays."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Self

from blackjack.coach.totals import Score
from blackjack.names import name_key
from blackjack.store import database, snapshot
from blackjack.store.database import DamagedSaveError, StorageError, data_folder, named_faults
from blackjack.store.keys import rules_from_key
from blackjack.table.money import in_chips
from blackjack.table.past import PastRound
from blackjack.table.setup import Setup


class Archive:
    """The save, opened without its lock. Close it, or use it in a `with` block.

    A save that is missing or cannot be written is copied into memory, unless `to_write` is set.
    `unreadable` holds the numbers of the damaged rounds met so far.
    """

    def __init__(self, folder: Path, *, to_write: bool = False) -> None:
        self.path = folder / database.FILE_NAME
        self.unreadable: list[int] = []
        self.db = _open_to_write(self.path) if to_write else _open_or_copy(self.path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.db.close()

    def go_on_in_memory(self) -> None:
        """Switch to a copy in memory, so that work can go on when the disk is full."""
        with named_faults(self.path), closing(self.db) as on_disk:
            self.db = sqlite3.connect(":memory:", isolation_level=None)
            on_disk.backup(self.db)

    @property
    def last_setup(self) -> Setup:
        """The saved table's setup; the default if there is none or it is damaged."""
        query = "SELECT CAST(state AS BLOB) FROM current_table"
        with suppress(DamagedSaveError, ValueError), named_faults(self.path):
            if row := self.db.execute(query).fetchone():
                return snapshot.decode(row[0]).engine.setup
        return Setup()

    @property
    def count(self) -> int:
        """How many rounds have been played. They are numbered from 1."""
        with named_faults(self.path):
            return int(self.db.execute("SELECT max(id) FROM rounds").fetchone()[0] or 0)

    def count_answers(self, name: str) -> Score:
        """How this player has done when asked for the count."""
        query = "SELECT count(*), total(said IS NOT was) FROM count_answers WHERE player = ?"
        with suppress(DamagedSaveError), named_faults(self.path):
            return Score(*map(int, self.db.execute(query, [name_key(name)]).fetchone()))
        return Score()

    def rounds(self, after: int = 0, limit: int = -1) -> Iterator[tuple[int, PastRound]]:
        """Each round past number `after`, with its number, oldest first.

        A damaged one is passed over, and its number added to `unreadable`.
        """
        with named_faults(self.path):
            for number, key, record, plan in self.db.execute(
                "SELECT rounds.id, CAST(rules AS BLOB), CAST(record AS BLOB), "
                "CAST(plans.plan AS BLOB) FROM rounds "
                "LEFT JOIN rule_sets ON rule_set = rule_sets.id "
                "LEFT JOIN planned_rounds ON round = rounds.id "
                "LEFT JOIN plans ON planned_rounds.plan = plans.id "
                "WHERE rounds.id > ? ORDER BY rounds.id LIMIT ?",
                [after, limit],
            ):
                try:
                    loaded = snapshot.decode_record(record or b"", rules_from_key(key or b""), plan)
                except ValueError:
                    self.unreadable.append(number)
                else:
                    yield number, loaded


def _open_to_write(path: Path) -> sqlite3.Connection:
    with named_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        return database.connect(path)


def _open_or_copy(path: Path) -> sqlite3.Connection:
    with suppress(StorageError), named_faults(path):
        if path.exists():
            return database.connect(path)
    with named_faults(path):
        return database.copy_in_memory(path)


_MONEY_COLUMNS = ("stake", "insurance", "net", "bankroll", "fresh_stack")
CSV_COLUMNS = (
    "round", "time", "rules", "betting", "player", "hands", "moves", "outcomes", "dealer",
    *_MONEY_COLUMNS,
)  # fmt: skip


def past_rounds(
    last: int | None = None, warn: Callable[[str], None] = lambda _: None
) -> Iterator[tuple[int, PastRound]]:
    """Every finished round with its number, or the `last` few; oldest first."""
    with Archive(data_folder()) as archive:
        yield from archive.rounds(after=0 if last is None else max(0, archive.count - last))
        if archive.unreadable:
            numbers = ", ".join(map(str, archive.unreadable[:20]))
            warn(f"Damaged rounds are left out ({len(archive.unreadable)}): {numbers}.")


def last_setup() -> Setup:
    """The table last chosen, even while another copy is playing on it."""
    with Archive(data_folder()) as archive:
        return archive.last_setup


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
            "moves": [play.move for play in record.plays if play.seat == index],
            "hands": [{**vars(hand), "bet": in_chips(hand.bet)} for hand in seat.hands],
        }
        for index, seat in enumerate(record.seats)
    ]
    return {
        "round": number,
        "time": record.time,
        "preset": record.rules.name,
        "rules": record.rules.as_dict(),
        "betting": record.betting,
        "dealer": {"cards": record.dealer, "total": record.dealer_total},
        "seats": seats,
        "net": in_chips(record.net),
    }


def as_rows(number: int, record: PastRound) -> Iterator[dict[str, Any]]:
    """One row of `CSV_COLUMNS` for each seat but the computers', so that `net` adds up."""
    data = as_json(number, record)
    for seat in data["seats"]:
        if seat["computer"]:
            continue
        yield {
            **{key: data[key] for key in ("round", "time", "betting")},
            **{key: seat[key] for key in _MONEY_COLUMNS},
            "rules": str(record.rules),
            "player": seat["name"],
            "hands": " / ".join(" ".join(hand["cards"]) for hand in seat["hands"]),
            "moves": " ".join(seat["moves"]),
            "outcomes": " / ".join(hand["outcome"] for hand in seat["hands"]),
            "dealer": " ".join(card or "??" for card in record.dealer),
        }
