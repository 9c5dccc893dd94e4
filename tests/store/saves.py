"""What the tests of the save share."""

import sqlite3
from contextlib import closing, contextmanager

from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from tests.support import DATA, send, stack

PAGE = 4096
ANN = Setup(CASINO, ("Ann",), betting=True)
WIN = ("KS 9C QH 8D", "deal stay")
MISTAKE = ("10S 7C 2H 10D", "deal stay")
LOSS = ("KS KC 8H QD", "deal stay")
BLACKJACK = ("AS 9C KH 8D", "deal")
UNFINISHED = ("8S 9C 8H 8D 2C", "deal split")


@contextmanager
def saved_room(setup=None):
    with closing(TableGame.saved(setup)) as table:
        yield Room(table, makes_frames=False)


def reopened(setup=None):
    """The saved table's screen, and apart from it all that the player is told on opening it."""
    with saved_room(setup) as room:
        screen = room.screen()
    return without_news(screen), " ".join([*screen.told("news"), *screen.told("trouble")]).strip()


def without_news(screen):
    return screen.replace(notices=tuple(each for each in screen.notices if each.kind == "coach"))


def play_rounds(room, *rounds):
    """Play each round from a full shoe, and return all the notices."""
    notices = []
    for cards, moves in rounds:
        room.table.engine.shoe.refill()
        stack(room.table.engine, cards)
        for move in moves.split():
            send(room, move)
            notices += room.aftermath.news
    return notices


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "blackjack.db")) as db, db:
        return db.execute(statement, values).fetchall()


def install_old_save(home, version, kind="save"):
    home.mkdir()
    with closing(sqlite3.connect(home / "blackjack.db")) as db:
        db.executescript((DATA / f"{kind}-v{version}.sql").read_text(encoding="utf-8"))


def wreck_page(home, table):
    """Zero the first page of a table or an index, so that SQLite itself cannot read it."""
    [(page,)] = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    _zero(home, page - 1)


def wreck_page_with(home, text):
    """Zero the last page that holds this text."""
    _zero(home, (home / "blackjack.db").read_bytes().rindex(text.encode()) // PAGE)


def _zero(home, pages_before):
    with (home / "blackjack.db").open("r+b") as file:
        file.seek(pages_before * PAGE)
        file.write(bytes(PAGE))
