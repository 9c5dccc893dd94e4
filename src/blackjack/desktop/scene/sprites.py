"""A piece on its way from where it was to where it belongs."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter


class Sprite(NamedTuple):
    """It shows `before` until it lands, or with `flips` until it has turned half over."""

    start: QRectF
    end: QRectF
    before: QImage | None
    after: QImage | None
    flips: bool = False

    @property
    def is_still(self) -> bool:
        return self.start == self.end and self.after is not None and self.before is self.after

    def reach(self, progress: float) -> QRect:
        """All that it can paint at this point on its way, its shadow included."""
        size = self.start.size().expandedTo(self.end.size())
        margin = 0.1 * size.width() + 2
        box = QRectF(QPointF(), size).adjusted(-margin, -margin, margin, margin)
        box.moveCenter(self._centre(progress))
        return box.toAlignedRect()

    def _centre(self, progress: float) -> QPointF:
        return self.start.center() + (self.end.center() - self.start.center()) * _eased(progress)

    def paint(self, painter: QPainter, progress: float) -> None:
        image = self.after if progress >= 1 else self.before
        squeeze = 1.0
        if self.flips and progress < 1:
            # A dealt card turns in the last part of its slide.
            turn = progress if self.start == self.end else max(0, 1.6 * progress - 0.6)
            image, squeeze = (self.before if turn < 0.5 else self.after), abs(1 - 2 * turn)
        if image is None:
            return
        eased, centre = _eased(progress), self._centre(progress)
        zoom = eased + (1 - eased) * self.start.height() / self.end.height()
        size = image.deviceIndependentSize()
        painter.setOpacity(1 - progress**2 if self.after is None else 1)
        if squeeze == 1 and (progress >= 1 or self.start.height() == self.end.height()):
            # On whole device pixels the image is copied, and stays sharp.
            ratio = image.devicePixelRatio()
            corner = (centre - QPointF(size.width(), size.height()) / 2) * ratio
            painter.drawImage(QPointF(corner.toPoint()) / ratio, image)
        else:
            box = QRectF(0, 0, size.width() * zoom * squeeze, size.height() * zoom)
            box.moveCenter(centre)
            painter.drawImage(box, image)


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3
