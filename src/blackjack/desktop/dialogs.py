"""Dialogs that grow with the window, and slow jobs on a thread. Neither stops the event loop."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QProgressBar, QWidget
from shiboken6 import Shiboken

from blackjack.desktop import theme
from blackjack.errors import BlackjackError


def alert(parent: QWidget, text: str, detail: str = "") -> QMessageBox:
    box = plain_box(parent, f"{text}\n{detail}".strip())
    present(box)
    return box


def plain_box(parent: QWidget | None, text: str) -> QMessageBox:
    """A box that shows `<b>` as typed."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Blackjack", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


@contextmanager
def refusals_to(say: Callable[[str], object]) -> Iterator[None]:
    """If what is done in here is refused, `say` is given the reason."""
    try:
        yield
    except BlackjackError as error:
        say(str(error))


def grow_with(dialog: QDialog, parent: QWidget, share: float) -> None:
    """Have a dialog fill at least this share of its window, once it is presented."""
    dialog.resize(dialog.size().expandedTo(parent.size() * (share / theme.scale_of(parent))))


def present(dialog: QDialog, *, modal: bool = True) -> None:
    """Open a dialog over its window and at its scale, and free it once closed.

    A dialog is designed for the smallest window. A style sheet of its own would be replaced.
    """
    dialog.finished.connect(dialog.deleteLater)
    parent = dialog.parentWidget()
    if parent is not None:
        _enlarge(dialog, theme.scale_of(parent))
    if not modal:
        dialog.setModal(False)
        dialog.show()
    elif parent is None or parent.isVisible():
        dialog.open()
    else:
        QTimer.singleShot(0, dialog, dialog.open)


def _enlarge(dialog: QDialog, scale: float) -> None:
    theme.dress(dialog, scale)
    # All are measured first, since a layout with no spacing of its own reports its parent's.
    gaps = [(each, each.contentsMargins(), each.spacing()) for each in dialog.findChildren(QLayout)]
    for layout, margins, spacing in gaps:
        layout.setContentsMargins(margins * scale)
        if spacing > 0:
            layout.setSpacing(round(spacing * scale))
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size() * scale)


Answer = TypeVar("Answer")
Progress = Callable[[int, int], None]


class Worker(QObject):
    """Only the newest question on each topic is answered; a late answer is dropped."""

    failed = Signal(str)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._newest: dict[str, Future[Any]] = {}
        self._thread = ThreadPoolExecutor(max_workers=1)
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
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """`job` must touch no widget. `then` runs on the window's thread, if `asker` is alive."""

        def deliver(done: Future[Answer]) -> None:
            if self._newest.get(topic) is done:
                del self._newest[topic]
                if asker is None or Shiboken.isValid(asker):
                    with refusals_to(refused or self.failed.emit):
                        then(done.result())

        self.drop(topic)
        future = self._newest[topic] = self._thread.submit(job)
        future.add_done_callback(lambda done: self._finished.emit(partial(deliver, done)))

    def drop(self, topic: str) -> None:
        if future := self._newest.pop(topic, None):
            future.cancel()

    def _call(self, action: Callable[[], None]) -> None:
        action()


class Backlog(QObject):
    """A dialog's long job, with a bar for its progress. It stops when the dialog closes."""

    def __init__(
        self, dialog: QDialog, worker: Worker, bar: QProgressBar, refused: Callable[[str], object]
    ) -> None:
        super().__init__(dialog)
        self._worker, self._bar, self._refused = worker, bar, refused
        self._stopped = Event()
        self._done = self._total = 0
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._show_progress)
        bar.hide()
        dialog.finished.connect(self.stop)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def run(
        self, job_for: Callable[[Progress], Callable[[], Answer]], then: Callable[[Answer], object]
    ) -> None:
        """Run the job that `job_for` makes, once it is told where to report its progress."""
        self.stop()
        stopped = self._stopped = Event()

        def note_progress(done: int, total: int) -> None:
            """Called on the worker's thread, so it touches no widget."""
            if stopped.is_set():
                raise BlackjackError("The job is no longer wanted.")
            self._done, self._total = done, total

        def finish(tell: Callable[[Any], object], outcome: object) -> None:
            self.stop()
            tell(outcome)

        self._done = self._total = 0
        self._timer.start()
        work, refused = job_for(note_progress), partial(finish, self._refused)
        self._worker.ask("backlog", work, partial(finish, then), self, refused)

    def stop(self) -> None:
        """The job ends when it next reports progress, and its answer is dropped."""
        self._stopped.set()
        self._worker.drop("backlog")
        self._timer.stop()
        self._bar.hide()

    def _show_progress(self) -> None:
        self._bar.setRange(0, self._total)
        self._bar.setValue(self._done)
        self._bar.show()
