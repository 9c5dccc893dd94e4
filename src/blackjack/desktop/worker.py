"""Runs slow jobs on a thread, so that the window never waits for one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import Shiboken

from blackjack.errors import BlackjackError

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
