"""Shows the frames that followed a move, one at a time."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from blackjack.desktop.scene.scene import Scene
from blackjack.room.frames import Frame
from blackjack.room.screen import Screen
from blackjack.table.terms import Kind

SLIDE_MS = 250
BRISK_SLIDE_MS = 150
PAYOUT_MS = 480
PAUSE_MS = 300
GLANCE_MS = 250
HANDOVER_MS = 800
HANDOVER_WITH_REASON_MS = 1600
PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.5}
"""How long slides and pauses last at each dealing speed, as shares of those above."""
_LONG_QUEUE, _FAR_BEHIND = 9, 20


class Playback(QObject):
    """It signals each frame as it has `begun` and `landed`, and when play is `finished`."""

    begun = Signal(object)
    landed = Signal(object)
    finished = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.scene = scene
        self.motion, self.pace = True, 1.0
        self.is_busy = False
        self._queue: deque[Frame] = deque()
        self._current: Frame | None = None
        self._watched = self._brisk = False
        self._slide = QVariantAnimation(self, startValue=0.0, endValue=0.999)
        self._slide.valueChanged.connect(scene.set_progress)
        self._slide.finished.connect(self._land_and_go_on)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._begin)
        self._glance = QTimer(self, singleShot=True, interval=GLANCE_MS)
        self._glance.timeout.connect(self.finish)
        self._handover = QTimer(self, singleShot=True)
        self._handover.timeout.connect(self.finish)

    def play(self, frames: Iterable[Frame]) -> None:
        """Play these after any that are waiting, or at once if too many are."""
        if len(self._queue) > _FAR_BEHIND:
            self._flush()
        self._queue.extend(frames)
        self._brisk = len(self._queue) > _LONG_QUEUE
        if not (self._current or self._pause.isActive()):
            for timer in (self._slide, self._glance, self._handover):
                timer.stop()
            self.is_busy, self._watched = True, False
            self._go_on()

    def drift(self, screen: Screen) -> None:
        """Move to a screen without holding up the player, as when a chip is added."""
        self._slide.stop()
        self.scene.move_to(screen)
        if self.motion:
            self._start_slide(SLIDE_MS)
        else:
            self.scene.set_progress(1)

    def skip(self) -> None:
        """Jump to the last frame. A glance follows, so that no move lands on an unseen hand."""
        if self._handover.isActive():
            self._handover.stop()
            self._glance.start()
        elif self.is_busy and not self._glance.isActive():
            self._flush()
            self._watched = False
            self._go_on()

    def finish(self) -> None:
        """End now, with no glance."""
        self._flush()
        if self.is_busy:
            self._glance.stop()
            self._handover.stop()
            self.is_busy = False
            self.finished.emit()

    def _flush(self) -> None:
        self._slide.stop()
        self._pause.stop()
        self._land()
        while self._queue:
            frame = self._current = self._queue.popleft()
            self.scene.show_screen(frame.screen)
            if frame.event.kind is Kind.ROUND_SETTLED:
                self.begun.emit(frame)
            self._land()

    def _go_on(self) -> None:
        if self._queue and self._queue[0].waits:
            self._pause.start(round(PAUSE_MS * self.pace))
        elif self._queue:
            self._begin()
        elif (shown := self.scene.shown) and shown.in_round and (handover := shown.banner):
            # A key meant for the last hand must not play a friend's.
            self._handover.start(HANDOVER_WITH_REASON_MS if handover.detail else HANDOVER_MS)
        elif self._watched:
            self.finish()
        else:
            self._glance.start()

    def _begin(self) -> None:
        frame = self._current = self._queue.popleft()
        is_payout = frame.event.kind is Kind.ROUND_SETTLED or frame.sound == "win"
        travels = self.scene.move_to(frame.screen, frame.event)
        self.begun.emit(frame)
        if self.motion and (travels or is_payout):
            self._watched = True
            self._start_slide(
                PAYOUT_MS if is_payout else BRISK_SLIDE_MS if self._brisk else SLIDE_MS
            )
        else:
            self._land_and_go_on()

    def _start_slide(self, milliseconds: int) -> None:
        self._slide.blockSignals(True)  # A new duration reports the last slide's progress again.
        self._slide.setDuration(round(milliseconds * self.pace))
        self._slide.blockSignals(False)
        self._slide.start()

    def _land_and_go_on(self) -> None:
        self._land()
        if self.is_busy:
            self._go_on()

    def _land(self) -> None:
        frame, self._current = self._current, None
        self.scene.set_progress(1)
        if frame:
            self.landed.emit(frame)
