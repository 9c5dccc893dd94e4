"""A small picture of the table, which fills as players are added."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.widgets import draw_fitted
from blackjack.table.setup import MOST_SEATS

_RAIL = QColor("#55301b")


class SeatPlan(QWidget):
    felt = QColor()
    names: Sequence[str] = ()

    def show_seats(self, names: Sequence[str]) -> None:
        self.names = names
        self.setAccessibleDescription(", ".join(names))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.height() / 100, self.width() / 440)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2, (self.height() - 96 * unit) / 2)
            self._draw_table(painter, unit)
            seated = dict(enumerate(self.names, max(0, MOST_SEATS - len(self.names)) // 2))
            for seat in range(MOST_SEATS):
                across = 2 * seat / (MOST_SEATS - 1) - 1
                centre = QPointF(162 * across, 69 - 43 * across**2) * unit
                self._draw_seat(painter, centre, unit, seated.get(seat, ""))
            count = f"{len(self.names)} of {MOST_SEATS} seats"
            box = QRectF(-70 * unit, 10 * unit, 140 * unit, 22 * unit)
            font = theme.font(15 * unit, bold=True, serif=True)
            colour = theme.BAD if len(self.names) > MOST_SEATS else theme.faded(theme.GOLD, 0.8)
            draw_fitted(painter, box, count, font, colour)

    def _draw_table(self, painter: QPainter, unit: float) -> None:
        light = QRadialGradient(QPointF(0, 20 * unit), 230 * unit)
        light.setColorAt(0, self.felt)
        light.setColorAt(1, self.felt.darker(220))
        rail = QRectF(-216 * unit, -96 * unit, 432 * unit, 192 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_RAIL)
        painter.drawChord(rail, 0, -180 * 16)
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.7), unit))
        painter.setBrush(light)
        painter.drawChord(rail.adjusted(9 * unit, 7 * unit, -9 * unit, -7 * unit), 0, -180 * 16)

    def _draw_seat(self, painter: QPainter, centre: QPointF, unit: float, name: str) -> None:
        box = QRectF(0, 0, 50 * unit, 19 * unit) if name else QRectF(0, 0, 26 * unit, 17 * unit)
        box.moveCenter(centre)
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.35), unit))
        painter.setBrush(theme.GOLD if name else QColor(0, 0, 0, 30))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        inside = box.adjusted(3 * unit, 0, -3 * unit, 0)
        draw_fitted(painter, inside, name, theme.font(9 * unit, bold=True), theme.INK)
