"""Statistics over a long history, and exporting it."""

import time

from blackjack.desktop import system
from blackjack.desktop.app import start_qt
from blackjack.desktop.coach.stats_dialog import StatsDialog
from blackjack.desktop.window import TableWindow
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.ledger import load_statistics
from tools.bench.measure import BLACKJACK, cost, report
from tools.bench.table import LONG_HISTORY, play_saved_rounds, repeat_rounds

_PLAYED = 1000


def main() -> None:
    play_saved_rounds(_PLAYED)
    started = time.perf_counter()
    load_statistics(lambda *_: None, perfect_play=False)
    report("grading a backlog", _PLAYED / (time.perf_counter() - started), "rounds/s")
    repeat_rounds(LONG_HISTORY)
    load_statistics(lambda *_: None, perfect_play=False)
    whole = cost(*BLACKJACK, "stats").seconds
    report("`stats` at 100,000 graded rounds, the whole process", whole, "s", most=0.5)
    report("the Statistics dialog, to its figures", _dialog_seconds(), "s", most=0.5)
    for flag in ("--csv", "--json"):
        cpu = cost(*BLACKJACK, "history", flag, runs=1).cpu
        report(f"`history {flag}` of 100,000 rounds", cpu, "CPU s", most=10)


def _dialog_seconds() -> float:
    app = start_qt(*() if system.has_display() else ("-platform", "offscreen"))
    window = TableWindow(Room(TableGame.practice()))
    started = time.perf_counter()
    dialog = StatsDialog(window)
    dialog.show()
    while not dialog.ui.countsLabel.isVisible():
        app.processEvents()
        time.sleep(0.001)
    dialog.repaint()
    seconds = time.perf_counter() - started
    dialog.reject()
    return seconds
