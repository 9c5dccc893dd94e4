"""Shows the frames that followed a move, one at a time."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from blackjack.desktop.scene.scene import Scene
from blackjack.session.display import Frame

SLIDE_MS = 250
DEALER_PAUSE_MS = 300
GLANCE_MS = 250


class Playback(QObject):
    """`landed` carries each frame as it completes; `finished` says the table may be played."""

    landed = Signal(object)
    finished = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.motion = True
        self.is_busy = False
        self._queue: deque[Frame] = deque()
        self._current: Frame | None = None
        self._watched = False
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=0.999, duration=SLIDE_MS)
        self._slide.valueChanged.connect(scene.set_progress)
        self._slide.finished.connect(self._land_and_go_on)
        self._pause = QTimer(self, singleShot=True, interval=DEALER_PAUSE_MS)
        self._pause.timeout.connect(self._begin)
        self._glance = QTimer(self, singleShot=True, interval=GLANCE_MS)
        self._glance.timeout.connect(self.finish)

    def play(self, frames: Iterable[Frame]) -> None:
        self._queue.extend(frames)
        self.is_busy, self._watched = True, False
        self._go_on()

    def skip(self) -> None:
        """Jump to the last frame. A glance follows, so that no move lands on an unseen hand."""
        if self.is_busy and not self._glance.isActive():
            self._flush()
            self._glance.start()

    def finish(self) -> None:
        """End now, with no glance."""
        if self.is_busy:
            self._flush()
            self._glance.stop()
            self.is_busy = False
            self.finished.emit()

    def _flush(self) -> None:
        self._slide.stop()
        self._pause.stop()
        self._land()
        while self._queue:
            self._current = self._queue.popleft()
            self.scene.show_display(self._current.display)
            self._land()

    def _go_on(self) -> None:
        if self._queue and self._queue[0].is_dealer_playing:
            self._pause.start()
        elif self._queue:
            self._begin()
        elif self._watched:
            self.finish()
        else:
            self._glance.start()

    def _begin(self) -> None:
        frame = self._current = self._queue.popleft()
        if self.scene.move_to(frame.display, frame.event) and self.motion:
            self._watched = True
            self._slide.start()
        else:
            self._land_and_go_on()

    def _land_and_go_on(self) -> None:
        self._land()
        self._go_on()

    def _land(self) -> None:
        frame, self._current = self._current, None
        if frame:
            self.scene.set_progress(1)
            self.landed.emit(frame)
