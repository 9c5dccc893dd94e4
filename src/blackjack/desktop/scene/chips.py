"""Chips: one from above, or a stack from a player's seat."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE, inset
from blackjack.table.money import CHIP, format_chips

COLOURS = {
    CHIP // 10: "#8d949c",
    CHIP // 2: "#d9709b",
    CHIP: "#3b72c4",
    5 * CHIP: "#c62b36",
    25 * CHIP: "#1b8f4d",
    100 * CHIP: "#2a2a33",
    500 * CHIP: "#7637ad",
    1_000 * CHIP: "#d79a1c",
    5_000 * CHIP: "#8a4b25",
    25_000 * CHIP: "#12868c",
    100_000 * CHIP: "#d5561f",
    500_000 * CHIP: "#283a8f",
    1_000_000 * CHIP: "#8f1d4e",
    5_000_000 * CHIP: "#667a1c",
    25_000_000 * CHIP: "#4d6a80",
    100_000_000 * CHIP: "#a1823a",
    500_000_000 * CHIP: "#5b2a86",
}
"""Each denomination's colour, from the smallest up."""

_IVORY = QColor("#f7f1e1")
_SQUASH = 0.64  # A chip's face, seen from a seat, is this much as high as it is wide.
_TALLEST = 9


def chips_for(money: int) -> list[int]:
    """The fewest chips that add up to the money, the largest first."""
    chips = []
    for value in reversed(COLOURS):
        count, money = divmod(money, value)
        chips += [value] * count
    return chips


def draw_chip(painter: QPainter, box: QRectF, value: int) -> None:
    """The face of one chip. A box that is not square gives it as seen from a seat."""
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 100, box.height() / 100)
    face, colour = QRectF(-50, -50, 100, 100), QColor(COLOURS[value])
    light = QLinearGradient(-30, -50, 30, 50)
    light.setColorAt(0, colour.lighter(122))
    light.setColorAt(1, colour.darker(112))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(face)
    painter.setPen(QPen(_IVORY, 13, c=Qt.PenCapStyle.FlatCap))
    for degrees in range(0, 360, 45):
        painter.drawArc(inset(face, 6.5), 16 * (degrees - 8), 16 * 16)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_IVORY)
    painter.drawEllipse(inset(face, 19))
    painter.setPen(QPen(theme.faded(colour, 0.7), 1.4))
    painter.drawEllipse(inset(face, 23))
    text = _denomination(value)
    painter.setPen(theme.INK)
    painter.setFont(theme.font(min(33, 70 / len(text)), bold=True))
    painter.drawText(face, CENTRE, text)
    painter.restore()


def draw_stack(painter: QPainter, box: QRectF, money: int) -> None:
    """Every chip of the money, standing on the box's lower edge; in several piles if need be."""
    chips = chips_for(money)
    piles = min(3, math.ceil(len(chips) / _TALLEST))
    width = box.width() * (0.94 if piles == 1 else 0.6)
    places = [(0.5, 0.0)] if piles == 1 else [(0.5, 0.55), (0.31, 0.0), (0.69, 0.0)][-piles:]
    for number, (across, back) in enumerate(places):
        pile = chips[number * len(chips) // len(places) : (number + 1) * len(chips) // len(places)]
        base = QRectF(0, 0, width, width * _SQUASH)
        base.moveTo(
            box.left() + across * box.width() - width / 2,
            box.bottom() - (1.06 + back) * base.height(),
        )
        _draw_pile(
            painter, base, pile, min(0.1 * width, (base.top() - box.top()) / max(1, len(pile)))
        )


def _draw_pile(painter: QPainter, base: QRectF, pile: list[int], thickness: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawEllipse(inset(base, -0.02 * base.width()).translated(0, 0.02 * base.width()))
    for level, value in enumerate(pile):
        below = base.translated(0, -level * thickness)
        face = below.translated(0, -thickness)
        painter.setPen(QPen(QColor(0, 0, 0, 110), base.width() / 70))
        painter.setBrush(QColor(COLOURS[value]).darker(135))
        painter.drawPath(_side(face, below, 180, 180))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_IVORY.darker(118))
        for degrees in range(188 + level * 17 % 30, 345, 45):
            painter.drawPath(_side(face, below, degrees, 15))
        if level == len(pile) - 1:
            draw_chip(painter, face, value)


def _side(face: QRectF, below: QRectF, start: int, span: int) -> QPainterPath:
    """Part of a chip's edge, between two angles."""
    path = QPainterPath()
    path.arcMoveTo(face, start)
    path.arcTo(face, start, span)
    path.arcTo(below, start + span, -span)
    path.closeSubpath()
    return path


def _denomination(value: int) -> str:
    for size, letter in ((1_000_000 * CHIP, "M"), (1_000 * CHIP, "k")):
        if value >= size:
            return f"{value // size}{letter}"
    return format_chips(value)
