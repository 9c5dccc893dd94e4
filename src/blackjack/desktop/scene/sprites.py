"""A piece on its way from where it was to where it belongs."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter


class Sprite(NamedTuple):
    """It moves from `start` to `end`, and changes from `before` to `after` as `change` says.

    Both images are made for the box `drawn`. A missing one means that the piece is not there.
    """

    start: QRectF
    end: QRectF
    drawn: QRectF
    before: QImage | None
    after: QImage | None
    change: Literal["flip", "fade", "on landing"] = "fade"

    @property
    def travels(self) -> bool:
        return self.start != self.end or self.change == "flip"

    @property
    def is_still(self) -> bool:
        return self.start == self.end and self.before is self.after

    def reach(self, progress: float) -> QRect:
        """All that it can paint at this point on its way."""
        whole = QRectF()
        for image in filter(None, (self.before, self.after)):
            whole |= self._box(image, progress, 1)
        return whole.adjusted(-2, -2, 2, 2).toAlignedRect()

    def paint(self, painter: QPainter, progress: float) -> None:
        if progress >= 1 or self.before is self.after:
            self._draw(painter, self.after, progress)
        elif self.change == "flip":
            # A card on the move turns in the last part of its slide.
            turn = progress if self.start == self.end else max(0, 1.6 * progress - 0.6)
            image = self.before if turn < 0.5 else self.after
            self._draw(painter, image, progress, squeeze=abs(1 - 2 * turn))
        elif self.change == "on landing":
            self._draw(painter, self.before, progress)
        else:
            self._draw(painter, self.before, progress, opacity=1 - progress**4)
            self._draw(painter, self.after, progress, opacity=_eased(progress))

    def _draw(
        self,
        painter: QPainter,
        image: QImage | None,
        progress: float,
        *,
        squeeze: float = 1,
        opacity: float = 1,
    ) -> None:
        if image is None:
            return
        painter.setOpacity(opacity)
        box, ratio = self._box(image, progress, squeeze), image.devicePixelRatio()
        if box.size() == image.deviceIndependentSize():
            # On whole device pixels the image is copied, and stays sharp.
            painter.drawImage(QPointF((box.topLeft() * ratio).toPoint()) / ratio, image)
        else:
            painter.drawImage(box, image)

    def _box(self, image: QImage, progress: float, squeeze: float) -> QRectF:
        eased, size = _eased(progress), image.deviceIndependentSize()
        height = self.start.height() + (self.end.height() - self.start.height()) * eased
        zoom = height / self.drawn.height()
        box = QRectF(QPointF(), QSizeF(size.width() * zoom * squeeze, size.height() * zoom))
        box.moveCenter(self.start.center() + (self.end.center() - self.start.center()) * eased)
        return box


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3
