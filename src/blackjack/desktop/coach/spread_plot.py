"""How a trip may end: a bar for each result, as tall as it is likely."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.coach.luck_plot import round_amounts
from blackjack.desktop.widgets import CENTRE
from blackjack.sim.forecast_text import percent
from blackjack.sim.trip import Forecast
from blackjack.table.money import CHIP
from blackjack.wording.results import gain


class SpreadPlot(QWidget):
    """The bars outside the likely range are faint."""

    forecast: Forecast | None = None

    def show_forecast(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.forecast:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter, self.forecast)

    def _paint(self, painter: QPainter, forecast: Forecast) -> None:
        line, bars = self.fontMetrics().height(), forecast.bars
        area = QRectF(self.rect()).adjusted(0, 1.4 * line, 0, -1.4 * line)
        lowest, highest, likeliest = bars[0][0], bars[-1][1], max(bar[2] for bar in bars)

        def across(chips: float) -> float:
            return area.width() * (chips - lowest) / (highest - lowest)

        for low, high, chance in bars:
            is_likely = high >= forecast.range[0] and low < forecast.range[1]
            colour = theme.faded(theme.GOOD if low >= 0 else theme.BAD, 0.85 if is_likely else 0.3)
            top = area.bottom() - area.height() * chance / likeliest
            bar = QRectF(QPointF(across(low) + 1, top), QPointF(across(high) - 1, area.bottom()))
            painter.fillRect(bar, colour)
        painter.setPen(theme.MUTED)
        painter.drawLine(area.bottomLeft(), area.bottomRight())
        for money in round_amounts([CHIP * lowest, CHIP * highest]):
            self._label(painter, across(money / CHIP), area.bottom() + 0.3 * line, gain(money))
        average = across(forecast.expected)
        painter.setPen(QPen(theme.TEXT, line / 10, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(average, 1.1 * line), QPointF(average, area.bottom()))
        self._label(painter, average, 0, "Average")
        painter.setPen(theme.BAD)
        painter.drawText(area, f"Not ahead\n{percent(1 - forecast.chance_ahead)}")
        painter.setPen(theme.GOOD)
        ahead = f"Ahead\n{percent(forecast.chance_ahead)}"
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, ahead)

    def _label(self, painter: QPainter, centre: float, top: float, text: str) -> None:
        """Write the text, if all of it would show."""
        half = self.fontMetrics().horizontalAdvance(text) / 2 + 1
        if half <= centre <= self.width() - half:
            box = QRectF(centre - half, top, 2 * half, self.fontMetrics().height())
            painter.drawText(box, CENTRE, text)
