"""Two plots of money: a player's net over time, and how a trip may end."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE, LEFT, RIGHT, painting
from blackjack.room.statistics import Plot, round_amounts
from blackjack.sim.sentences import percent
from blackjack.sim.trip import Forecast
from blackjack.table.money import CHIP
from blackjack.wording.results import gain


class LuckPlot(QWidget):
    plot: Plot | None = None

    def show_plot(self, plot: Plot) -> None:
        self.plot = plot
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (plot := self.plot):
            return
        line = self.fontMetrics().height()
        lines = {
            plot.actual_label: (QPen(theme.GOOD, line / 7), plot.actual),
            plot.expected_label: (QPen(theme.GOLD, line / 7, Qt.PenStyle.DashLine), plot.expected),
        }
        (low, _), (high, _) = plot.ticks[0], plot.ticks[-1]
        labels = [label for _, label in plot.ticks]
        margin = max(map(self.fontMetrics().horizontalAdvance, labels)) + 10
        area = QRectF(self.rect()).adjusted(margin, 2 * line, -8, -1.6 * line)

        def height(value: float) -> float:
            return area.bottom() - area.height() * (value - low) / (high - low)

        with painting(self) as painter:
            for tick, label in plot.ticks:
                y = round(height(tick)) + 0.5
                painter.setPen(theme.faded(theme.TEXT, 0.1 if tick else 0.45))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(theme.MUTED)
                painter.drawText(QRectF(0, y - line, margin - 6, 2 * line), RIGHT, label)
            below = QRectF(area.left(), area.bottom(), area.width(), 1.6 * line)
            painter.drawText(below, LEFT, plot.start_label)
            painter.drawText(below, RIGHT, plot.end_label)
            across = [area.left() + area.width() * each / plot.rounds[-1] for each in plot.rounds]
            actual = map(QPointF, across, map(height, plot.actual))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.GOOD, 0.1))
            painter.drawPolygon([*actual, QPointF(area.right(), height(0))])
            for index, (name, (pen, values)) in enumerate(lines.items()):
                painter.setPen(pen)
                painter.drawPolyline(list(map(QPointF, across, map(height, values))))
                key = QRectF(area.left() + 7 * line * index, 0, 7 * line, 1.4 * line)
                start = QPointF(key.left(), key.center().y())
                painter.drawLine(start, start + QPointF(1.6 * line, 0))
                painter.drawText(key.adjusted(2 * line, 0, 0, 0), LEFT, name)


class SpreadPlot(QWidget):
    """The bars outside the likely range are faint."""

    forecast: Forecast | None = None

    def show_forecast(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.forecast:
            with painting(self) as painter:
                self._paint(painter, self.forecast)

    def _paint(self, painter: QPainter, forecast: Forecast) -> None:
        night, shown = forecast.night, forecast.night or forecast
        line, bars = self.fontMetrics().height(), shown.bars
        area = QRectF(self.rect()).adjusted(0, 2.3 * line, 0, -1.4 * line)
        width = bars[-1][1] - bars[-1][0]  # The first bar may be cut short by the bankroll.
        lowest, highest, likeliest = bars[0][1] - width, bars[-1][1], max(bar[2] for bar in bars)

        def across(chips: float) -> float:
            return area.width() * (chips - lowest) / (highest - lowest)

        for low, high, chance in bars:
            is_likely = high >= shown.range[0] and low < shown.range[1]
            colour = theme.faded(theme.GOOD if low >= 0 else theme.BAD, 0.85 if is_likely else 0.3)
            top = area.bottom() - area.height() * chance / likeliest
            left = across(high - width)
            bar = QRectF(QPointF(left + 1, top), QPointF(across(high) - 1, area.bottom()))
            painter.fillRect(bar, colour)
        painter.setPen(theme.MUTED)
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        for money in round_amounts([CHIP * lowest, CHIP * highest]):
            self._label(painter, across(money / CHIP), area.bottom() + 0.3 * line, gain(money))
        average = across(shown.expected)
        painter.setPen(QPen(theme.TEXT, line / 10, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(average, 2.1 * line), QPointF(average, area.bottom()))
        self._label(painter, average, line, "Average")
        painter.setPen(theme.BAD)
        broke = f"Broke {percent(night.chance_broke)}" if night else ""
        painter.drawText(self.rect(), broke or f"Not ahead {percent(1 - shown.chance_ahead)}")
        painter.setPen(theme.GOOD)
        ahead = f"Ahead {percent(shown.chance_ahead)}"
        painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight, ahead)

    def _label(self, painter: QPainter, centre: float, top: float, text: str) -> None:
        """Write the text, moved in from the edge if need be. A place off the plot gets none."""
        half = self.fontMetrics().horizontalAdvance(text) / 2 + 1
        if 0 <= centre <= self.width():
            left = min(max(0, centre - half), self.width() - 2 * half)
            box = QRectF(left, top, 2 * half, self.fontMetrics().height())
            painter.drawText(box, CENTRE, text)
