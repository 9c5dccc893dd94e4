"""A player's net over time, beside what their play was worth."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.coach.totals import Totals
from blackjack.desktop import theme
from blackjack.table.money import CHIP
from blackjack.wording.results import gain

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft | _MIDDLE, Qt.AlignmentFlag.AlignRight | _MIDDLE


class LuckPlot(QWidget):
    course: tuple[Totals, ...] = ()

    def show_course(self, course: list[Totals]) -> None:
        self.course = tuple(course)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.course) < 2:
            return
        width = self.fontMetrics().height() / 7
        lines = {
            "Actual": (QPen(theme.GOOD, width), [float(point.net) for point in self.course]),
            "Expected": (
                QPen(theme.GOLD, width, Qt.PenStyle.DashLine),
                [point.expected_net for point in self.course],
            ),
        }
        ticks = round_amounts([value for _, values in lines.values() for value in values])
        labels = [gain(tick) for tick in ticks]
        line, rounds = self.fontMetrics().height(), self.course[-1].rounds
        margin = max(map(self.fontMetrics().horizontalAdvance, labels)) + 10
        area = QRectF(self.rect()).adjusted(margin, 2 * line, -8, -1.6 * line)

        def height(value: float) -> float:
            return area.bottom() - area.height() * (value - ticks[0]) / (ticks[-1] - ticks[0])

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tick, label in zip(ticks, labels, strict=True):
                y = round(height(tick)) + 0.5
                painter.setPen(theme.faded(theme.TEXT, 0.1 if tick else 0.45))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(theme.MUTED)
                painter.drawText(QRectF(0, y - line, margin - 6, 2 * line), _RIGHT, label)
            below = QRectF(area.left(), area.bottom(), area.width(), 1.6 * line)
            painter.drawText(below, _LEFT, "Start")
            painter.drawText(below, _RIGHT, f"Round {rounds:,}")
            across = [area.left() + area.width() * point.rounds / rounds for point in self.course]
            actual = map(QPointF, across, (height(point.net) for point in self.course))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.GOOD, 0.1))
            painter.drawPolygon([*actual, QPointF(area.right(), height(0))])
            for index, (name, (pen, values)) in enumerate(lines.items()):
                painter.setPen(pen)
                painter.drawPolyline(list(map(QPointF, across, map(height, values))))
                key = QRectF(area.left() + 7 * line * index, 0, 7 * line, 1.4 * line)
                start = QPointF(key.left(), key.center().y())
                painter.drawLine(start, start + QPointF(1.6 * line, 0))
                painter.drawText(key.adjusted(2 * line, 0, 0, 0), _LEFT, name)


def round_amounts(values: list[float]) -> list[float]:
    """A handful of round amounts that span the values."""
    low, high = min(values), max(*values, min(values) + CHIP)
    power = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(power * n for n in (1, 2, 5, 10) if (high - low) / (power * n) <= 6)
    return [step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)]
