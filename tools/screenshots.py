"""Takes the pictures in docs/images; with a folder, every scene at two sizes."""

import io
import os
import secrets
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from PySide6.QtCore import QBuffer

from blackjack.cards.notation import parse_cards
from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow, start_qt, start_qt_for_pictures
from blackjack.room.commands import Join, Sit
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Limits, Setup
from blackjack.table.terms import Move

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
FRIENDS = ("Ann", "Bob", "Chloë", "Dev", "Eszter", "Femi", "Gwendolyn")
LIMITS = Limits(5 * CHIP, 500 * CHIP)
ALONE = Setup(CASINO, betting=True, stake=60 * CHIP, limits=LIMITS)
FOUR = Setup(CASINO, FRIENDS[:3], True, 25 * CHIP, computers=1, limits=LIMITS)
SEVEN = Setup(CASINO, FRIENDS, betting=True)
MACAU = Setup(PRESETS["macau"], betting=True, stake=60 * CHIP, limits=LIMITS)
CHARLIE = Setup(CASINO.replace(charlie=5), betting=True, stake=60 * CHIP, limits=LIMITS)
_FRAME_MS = 30


@dataclass(frozen=True)
class Staging:
    setup: Setup
    deck: str = ""
    moves: str = ""
    in_docs: bool = False
    hints: bool = False


SCENES = {
    "empty": Staging(Setup()),
    "playing": Staging(Setup(), "KH QS 6C 9D", "deal"),
    "simple": Staging(Setup(), "AS KC 4H QD 6D", "deal hit stay", in_docs=True),
    "five-cards": Staging(Setup(), "2S 2C 3H 3D AD 4C QS 2H 4S 3C", "deal hit hit hit"),
    "betting": Staging(ALONE),
    "friends-betting": Staging(FOUR),
    "insurance": Staging(ALONE, "9S AC 7H KD", "deal"),
    "insured": Staging(ALONE, "9S AC 7H KD", "deal insure"),
    "blackjack": Staging(ALONE, "AS 9C KH 7D", "deal"),
    "win": Staging(ALONE, "6S 9C 5H 9D 9S", "deal double"),
    "loss": Staging(ALONE, "10S 9C 8H QD", "deal stay"),
    "tie": Staging(ALONE, "10S 9C 9H QD", "deal stay"),
    "bust": Staging(ALONE, "10S 9C 5H QD 8C", "deal hit"),
    "macau": Staging(MACAU),
    "original-bets-only": Staging(MACAU, "8S KC 8H AD 3C 9D 10H", "deal split double stay"),
    "charlie": Staging(CHARLIE, "2S KC 3H QD 4D 2C 5S", "deal hit hit hit"),
    "coach": Staging(ALONE, "AS 9C 7H 10D", "deal", in_docs=True, hints=True),
    "friends": Staging(
        FOUR, "KS 8S AD QC 6C 9D 8D 5C 4H 10D 3S KH QH", "deal split double stay", in_docs=True
    ),
    "friends-over": Staging(
        FOUR, "KS 8S AD QC 6C 9D 8D 5C 4H 10D 3S KH QH 9S", "deal split double stay stay stay"
    ),
    "four-hands": Staging(
        ALONE,
        "8S 6C 8H 10D 8D 8C 3C KS 2H 4D 5S QH AC",
        "deal split split split double hit hit stay stay",
    ),
    "seven-seats": Staging(
        SEVEN,
        "KS 8S AH 5D 9C 2H QC 6C 9D 8H JD 6S 9S 3C 4H 10D 8D 8C 3S KH 2D JS QH 7C 10H 2S 9H AD",
        "deal stay split split split hit hit stay stay stay double split stay stay hit",
    ),
    "seven-seats-over": Staging(
        SEVEN,
        "KS 8S AH 5D 9C 2H QC 6C 9D 8H JD 6S 9S 3C 4H 10D 3S KH 2D 9H KD 2S",
        "deal stay split hit stay double stay stay hit",
    ),
}


def staged(scene: Staging, width: int, height: int, *, motion: bool = False) -> MainWindow:
    room = Room(TableGame.practice(scene.setup, 1, parse_cards(scene.deck)))
    room.preferences.change(sound=False, motion=motion)
    window = MainWindow(room)
    window.resize(width, height)
    window.show()
    for word in scene.moves.split():
        window.press(Move(word))
        window.playback.finish()
    window.ui.hintAction.setChecked(scene.hints)
    start_qt().processEvents()
    while not window.worker.is_idle:
        time.sleep(0.01)
        start_qt().processEvents()
    return window


def photograph_an_evening(path: Path) -> None:
    """A hosted match in its second round, as the table that all watch."""
    window = staged(Staging(Setup()), 1040, 680)
    setup = Setup(CASINO, (), True, 25 * CHIP, limits=LIMITS, rounds=20, hosted=True)
    with patch("blackjack.web.addresses.addresses", dict):  # It listens on loopback only.
        window.send(Sit(setup, new=True))
        room, host, guests = window.room, window.menus.host, FRIENDS[:4]
        assert host
        deck = "KS 9S AD 10C 9C QD 8D KC 9H 10D JS 8S 5D QC 6C 10H 3H 9D 7S KD"
        room.table.engine.shoe.deck.stack(parse_cards(deck))
        for name in guests:
            room.send(None, Join(name, secrets.token_urlsafe()))
        for move, names in (
            (Move.DEAL, guests),
            (Move.STAY, ("Ann", "Bob", "Dev")),
            (Move.DEAL, guests),
            (Move.STAY, ("Ann",)),
        ):
            for name in names:
                room.send(name, move)
        window.playback.finish()
        start_qt().processEvents()
        window.grab().save(str(path))
        host.close()
    window.close()


def film_a_round(path: Path) -> None:
    """A stake, a double and a win, as they play in real time."""
    window = staged(Staging(ALONE, "6S 6C 5H QD KH 9D"), 880, 580, motion=True)
    shots: list[tuple[float, bytes]] = []

    def film(seconds: float) -> None:
        until = time.monotonic() + seconds
        while window.playback.is_busy or time.monotonic() < until:
            if window.playback.is_busy:
                until = time.monotonic() + seconds
            start_qt().processEvents()
            shots.append((time.monotonic(), _bitmap(window)))
            time.sleep(_FRAME_MS / 1000)

    film(0.7)
    window.bets.chips[2].click()
    film(0.8)
    for move, rest in ((Move.DEAL, 0.9), (Move.DOUBLE, 2.4)):
        window.press(move)
        film(rest)
    window.close()
    times = [moment for moment, _ in shots]
    first, *others = (Image.open(io.BytesIO(bitmap)) for _, bitmap in shots)
    lengths = [round(1000 * (after - before)) for before, after in pairwise(times)] + [_FRAME_MS]
    first.save(path, save_all=True, append_images=others, duration=lengths, loop=0, quality=88)


def _bitmap(window: MainWindow) -> bytes:
    output = QBuffer()
    window.grab().save(output, "BMP")
    return bytes(output.data().data())


def main() -> None:
    theme.apply(start_qt_for_pictures())
    for name, scene in SCENES.items():
        if sys.argv[1:]:
            for width, height in ((800, 560), (1920, 1080)):
                window = staged(scene, width, height)
                window.grab().save(f"{sys.argv[1]}/{name}-{width}.png")
                window.close()
        elif scene.in_docs:
            window = staged(scene, 1040, 680)
            window.grab().save(str(IMAGES / f"{name}.png"))
            window.close()
    if not sys.argv[1:]:
        photograph_an_evening(IMAGES / "hosted.png")
        film_a_round(IMAGES / "round.webp")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        main()
