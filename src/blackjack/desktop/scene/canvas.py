"""Images to paint on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter


def canvas(width: float, height: float, ratio: float) -> QImage:
    """A clear image, with `ratio` device pixels to each of its own."""
    wide, high = (max(1, math.ceil(side * ratio)) for side in (width, height))
    image = QImage(wide, high, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)
