"""The window: start-up, memory, the cost of a frame, and idleness."""

import gc
import time
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QTimer

from blackjack.desktop import theme
from blackjack.desktop.app import MainWindow, start_qt
from blackjack.session.table_session import TableSession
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
    report("memory at the first frame", game.megabytes, "MB", most=130)

    window = MainWindow(TableSession.practice(seed=1))
    window.show()
    _play(window, 200)
    before = resident_megabytes()
    _play(window, 1000)
    report("memory after 1,200 games", resident_megabytes(), "MB", most=130)
    report("growth over the last 1,000", resident_megabytes() - before, "MB", most=1)

    window.resize(1920, 1080)
    _wait(300)
    frames = _frame_times(window)
    report("frame at 1920×1080, median", median(frames), "ms", most=8)
    report("frame at 1920×1080, 99th percentile", quantiles(frames, n=100)[-1], "ms", most=8)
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
            window.make_move(move)
            window.playback.finish()
            app.processEvents()
            if alert := app.activeModalWidget():
                alert.close()
                app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()


def _frame_times(window: MainWindow) -> list[float]:
    """Every frame of ten games, from setting its progress to its reaching the screen."""
    app, scene, game = start_qt(), window.ui.scene, TableSession.practice(seed=2)
    times = []
    for move in (Move.DEAL, Move.HIT, Move.STAY) * 10:
        for step in game.act(move) if move in game.view.actions else ():
            if scene.move_to(step.display, step.event):
                for frame in range(1, 16):
                    started = time.perf_counter()
                    scene.set_progress(frame / 15)
                    app.processEvents()
                    times.append(1000 * (time.perf_counter() - started))
    return times
