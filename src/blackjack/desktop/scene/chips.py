"""Chips: one, or a stack."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE
from blackjack.table.money import CHIP

CHIP_COLOURS = {1: "#3b6fb5", 5: "#b8282e", 25: "#1e8a50", 100: "#3d3d4a", 500: "#6b3a9e"}
_TALLEST = 4


def draw_chip(painter: QPainter, box: QRectF, chips: int, text: str) -> None:
    """One chip, in the colour of the denomination `chips`."""
    size = box.width()
    painter.setPen(QPen(QColor(0, 0, 0, 150), size / 30))
    painter.setBrush(QColor(CHIP_COLOURS[chips]))
    painter.drawEllipse(box)
    painter.setPen(QPen(theme.TEXT, size / 9, c=Qt.PenCapStyle.FlatCap))
    rim = size / 14
    for degrees in range(0, 360, 60):
        painter.drawArc(box.adjusted(rim, rim, -rim, -rim), 16 * (degrees - 11), 16 * 22)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.TEXT)
    rim = size / 6
    painter.drawEllipse(box.adjusted(rim, rim, -rim, -rim))
    painter.setPen(theme.INK)
    painter.setFont(theme.font(size * min(0.4, 0.84 / max(1, len(text))), bold=True))
    painter.drawText(box, CENTRE, text)


def draw_stack(painter: QPainter, box: QRectF, money: int) -> None:
    """The largest chips that make up the money, with its total on the top one."""
    pile: list[int] = []
    for chips in sorted(CHIP_COLOURS, reverse=True):
        pile += [chips] * min(_TALLEST, (money // CHIP - sum(pile)) // chips)
    size = box.width() - 2
    rise = (box.height() - box.width()) / (_TALLEST - 1)
    for level, chips in enumerate(pile[:_TALLEST] or [1]):
        place = QRectF(box.left() + 1, box.bottom() - size - 1 - level * rise, size, size)
        draw_chip(painter, place, chips, _short(money / CHIP))


def _short(chips: float) -> str:
    for size, letter in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if chips >= size:
            return f"{round(chips / size, 1 if chips < 10 * size else None):g}{letter}"
    return f"{chips:.4g}"
