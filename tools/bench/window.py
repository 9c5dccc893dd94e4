"""The window: start-up, memory, the cost of a frame, and idleness."""

import gc
import time
from dataclasses import replace
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow, start_qt
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.terms import Move
from tools.bench.measure import BLACKJACK, cost, first_frame, middle, report, resident_megabytes


def main() -> None:
    report("showdown, to its first prompt", cost(*BLACKJACK, "showdown").seconds, "s", most=0.25)
    # They take turns, so that a busy spell slows both alike.
    turns = [(first_frame("bare"), first_frame("game")) for _ in range(21)]
    bare, game = (middle(costs) for costs in zip(*turns, strict=True))
    app = start_qt()
    theme.apply(app)
    report(f"bare PySide6 window ({app.platformName()}), first frame", bare.seconds, "s")
    report("bare PySide6 window, memory", bare.megabytes, "MB")
    report("first frame, against the bare window", game.seconds / bare.seconds, "×", most=2.3)
    report("memory at the first frame", game.megabytes, "MB", most=150)

    window = MainWindow(Room(TableGame.practice(seed=1)))
    window.prefer(sound=False)
    window.show()
    _play(window, 200)
    before = resident_megabytes()
    _play(window, 1000)
    report("memory after 1,200 games", resident_megabytes(), "MB", most=150)
    report("growth over the last 1,000", resident_megabytes() - before, "MB", most=1)

    preparing, frames = _busiest_result()
    report("drawing the busiest result at 1920×1080, once", median(preparing), "ms")
    report("a frame of it, median", median(frames), "ms", most=8)
    report("a frame of it, 99th percentile", quantiles(frames, n=100)[-1], "ms", most=8)
    _wait(300)
    started = time.process_time()
    _wait(2000)
    report("CPU over two idle seconds", 1000 * (time.process_time() - started), "ms", most=5)
    window.close()


def _wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _play(window: MainWindow, games: int) -> None:
    app = start_qt()
    for _ in range(games):
        for move in (Move.DEAL, Move.HIT, Move.STAY):
            window.press(move)
            window.playback.finish()
            app.processEvents()
            if alert := app.activeModalWidget():
                alert.close()
                app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


def _busiest_result() -> tuple[list[float], list[float]]:
    """Milliseconds to prepare each payout at seven seats, and to show each of its frames."""
    # This loads the server for phones and Pillow, which would count as the window's memory.
    from tools.screenshots import SCENES, staged

    app, staging, preparing, times = start_qt(), SCENES["seven-seats-over"], [], []
    *moves, last_move = staging.moves.split()
    for _ in range(10):
        window = staged(replace(staging, moves=" ".join(moves)), 1920, 1080)
        _wait(200)
        *_, before, payout = window.room.send(None, Move(last_move))
        window.playback.finish()  # The window heard the move, and would play it as well.
        scene = window.ui.scene
        scene.show_screen(before.screen)
        app.processEvents()
        started = time.perf_counter()
        scene.move_to(payout.screen, payout.event)
        app.processEvents()
        preparing.append(1000 * (time.perf_counter() - started))
        for frame in range(1, 30):
            started = time.perf_counter()
            scene.set_progress(frame / 29)
            app.processEvents()
            times.append(1000 * (time.perf_counter() - started))
        window.close()
        window.deleteLater()
    return preparing, times
