"""Renders the deck on one sheet, with the renderer that the game uses."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from .svg import HEIGHT, WIDTH

FELT = "#14553a"


def contact_sheet(cards: Sequence[str], columns: int = 13, card_width: int = 150) -> QImage:
    card_height = card_width * HEIGHT // WIDTH
    gap = card_width // 12
    across, down = card_width + gap, card_height + gap
    rows = ceil(len(cards) / columns)
    image = QImage(columns * across + gap, rows * down + gap, QImage.Format.Format_RGB32)
    image.fill(QColor(FELT))
    with QPainter(image) as painter:
        for place, text in enumerate(cards):
            row, column = divmod(place, columns)
            bounds = QRectF(gap + column * across, gap + row * down, card_width, card_height)
            QSvgRenderer(QByteArray(text.encode())).render(painter, bounds)
    return image
