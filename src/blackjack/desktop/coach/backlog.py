"""Runs a long job, such as grading past rounds, with a progress bar in its dialog."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QLabel, QProgressBar

from blackjack.desktop.worker import Answer, Worker
from blackjack.errors import BlackjackError
from blackjack.session.backlog import Progress


class _StoppedError(BlackjackError):
    """The job is no longer wanted. What has been graded is kept."""


class Backlog(QObject):
    failed = Signal(str)

    def __init__(self, dialog: QDialog, worker: Worker, bar: QProgressBar, problem: QLabel) -> None:
        super().__init__(dialog)
        self._worker, self._bar = worker, bar
        self.failed.connect(problem.setText)
        self._stopped = Event()
        self._done = self._total = 0
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        bar.hide()
        dialog.finished.connect(self.stop)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def run(self, job: Callable[[Progress], Answer], then: Callable[[Answer], object]) -> None:
        self.stop()
        stopped = self._stopped = Event()

        def attempt() -> Callable[[], object]:
            try:
                return partial(then, job(partial(self._note_progress, stopped)))
            except BlackjackError as error:
                return partial(self.failed.emit, str(error))

        self._done = self._total = 0
        self._timer.start()
        self._worker.ask("backlog", attempt, self._finish, self)

    def stop(self) -> None:
        """The job ends when it next reports progress, and its answer is dropped."""
        self._stopped.set()
        self._timer.stop()
        self._bar.hide()

    def _note_progress(self, stopped: Event, done: int, total: int) -> None:
        """Called on the worker's thread, so it touches no widget."""
        if stopped.is_set():
            raise _StoppedError
        self._done, self._total = done, total

    def _show_progress(self) -> None:
        self._bar.setRange(0, self._total)
        self._bar.setValue(self._done)
        self._bar.show()

    def _finish(self, outcome: Callable[[], object]) -> None:
        self._timer.stop()
        self._bar.hide()
        if not self._stopped.is_set():
            outcome()
