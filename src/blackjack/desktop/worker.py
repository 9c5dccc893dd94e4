"""Runs slow jobs on a thread, with a progress bar for a long one, so the window never waits."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QLabel, QProgressBar
from shiboken6 import Shiboken

from blackjack.errors import BlackjackError
from blackjack.store.history import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

Answer = TypeVar("Answer")


class Worker(QObject):
    """Only the newest question on each topic is answered; a late answer is dropped."""

    failed = Signal(str)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._newest: dict[str, object] = {}
        self._thread: Executor | None = None
        self._finished.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not self._newest

    def ask(
        self,
        topic: str,
        job: Callable[[], Answer],
        then: Callable[[Answer], object],
        asker: QObject | None = None,
    ) -> None:
        """`job` must touch no widget. `then` runs on the window's thread, if `asker` is alive."""
        from concurrent.futures import ThreadPoolExecutor

        ticket = self._newest[topic] = object()

        def deliver(outcome: Callable[[], object]) -> None:
            if self._newest.get(topic) is ticket:
                del self._newest[topic]
                if asker is None or Shiboken.isValid(asker):
                    outcome()

        def work() -> None:
            if self._newest.get(topic) is not ticket:
                return
            outcome: Callable[[], object]
            try:
                outcome = partial(then, job())
            except Exception as error:
                outcome = partial(self._fail, error)
            self._finished.emit(partial(deliver, outcome))

        self._thread = self._thread or ThreadPoolExecutor(max_workers=1)
        self._thread.submit(work)

    def drop(self, topic: str) -> None:
        self._newest.pop(topic, None)

    def _call(self, action: Callable[[], None]) -> None:
        action()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, BlackjackError):
            raise error
        self.failed.emit(str(error))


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
