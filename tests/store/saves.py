"""What the tests of the save share."""

import sqlite3
from contextlib import closing

from blackjack.room.table import TableSession
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.support import DATA

ANN = Setup(CASINO, ("Ann",), betting=True)
WIN = ("KS 9C QH 8D", "deal stay")
MISTAKE = ("10S 7C 2H 10D", "deal stay")
UNFINISHED = ("8S 9C 8H 8D 2C", "deal split")


def reopened(setup=None):
    """The saved table's view, and all that the player is told on opening it."""
    with closing(TableSession.saved(setup)) as session:
        return session.view, " ".join(session.take_notices() + session.take_faults())


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "blackjack.db")) as db, db:
        return db.execute(statement, values).fetchall()


def install_old_save(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "blackjack.db")) as db:
        db.executescript((DATA / f"save-v{version}.sql").read_text(encoding="utf-8"))


def wreck_page(home, table):
    """Overwrite a table's first page, so that SQLite itself cannot read the table."""
    [(page,)] = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    [(size,)] = sql(home, "PRAGMA page_size")
    with (home / "blackjack.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
