"""Takes the pictures in docs/images; with a folder, every scene at two sizes."""

import os
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from blackjack.cards.notation import parse_cards
from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow, start_qt
from blackjack.session.table_session import TableSession
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Setup
from blackjack.table.terms import Move

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
FRIENDS = ("Ann", "Bob", "Chloë", "Dev", "Eszter", "Femi", "Gwendolyn")


@dataclass(frozen=True)
class Scene:
    setup: Setup
    deck: str
    moves: str
    in_docs: bool = False
    hints: bool = False


SCENES = {
    "empty": Scene(Setup(), "", ""),
    "playing": Scene(Setup(), "KH QS 6C 9D", "deal"),
    "simple": Scene(Setup(SIMPLE), "AS KC 4H QD 6D", "deal hit stay", in_docs=True),
    "five-cards": Scene(Setup(), "2S 2C 3H 3D AD 4C QS 2H 4S 3C", "deal hit hit hit"),
    "coach": Scene(Setup(CASINO, betting=True), "AS 9C 7H 10D", "deal", in_docs=True, hints=True),
    "four-hands": Scene(
        Setup(CASINO, betting=True),
        "8S 6C 8H 10D 8D 8C 3C KS 2H 4D 5S QH AC",
        "deal split split split double hit hit stay stay",
    ),
    "seven-seats": Scene(
        Setup(CASINO, FRIENDS, betting=True),
        "KS 8S AH 5D 9C 2H QC 6C 9D 8H JD 6S 9S 3C 4H 10D 8D 8C 3S KH 2D JS QH 7C 10H 2S 9H AD",
        "deal stay split split split hit hit stay stay stay double split stay stay hit",
        in_docs=True,
    ),
    "seven-seats-over": Scene(
        Setup(CASINO, FRIENDS, betting=True),
        "KS 8S AH 5D 9C 2H QC 6C 9D 8H JD 6S 9S 3C 4H 10D 3S KH 2D 9H KD 2S",
        "deal stay split hit stay double stay stay hit",
    ),
}


def staged(scene: Scene, width: int, height: int) -> MainWindow:
    window = MainWindow(TableSession.practice(scene.setup, 1, parse_cards(scene.deck)))
    window.resize(width, height)
    window.show()
    for word in scene.moves.split():
        window.make_move(Move(word))
        window.playback.finish()
    window.ui.hintAction.setChecked(scene.hints)
    start_qt().processEvents()
    while not window.worker.is_idle:
        time.sleep(0.01)
        start_qt().processEvents()
    return window


def main() -> None:
    theme.apply(start_qt("-platform", "offscreen"))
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        main()
