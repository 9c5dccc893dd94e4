"""The coach's panel: a verdict on the last move, then the best move and the numbers behind it."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPicture
from PySide6.QtWidgets import QWidget

from blackjack.coach.panel import Bar, Panel, Verdict
from blackjack.desktop import theme
from blackjack.desktop.widgets import LEFT, RIGHT, draw_fitted, fill, inset, painting

_WRAP = int(Qt.TextFlag.TextWordWrap)
_UNITS_WIDE = 18
_TICK = [[(0.1, 0.55), (0.4, 0.85), (0.95, 0.2)]]
_CROSS = [[(0.2, 0.2), (0.85, 0.85)], [(0.85, 0.2), (0.2, 0.85)]]


class Fit(NamedTuple):
    """The size of ordinary text, and whether the dealer's endings and old mistakes have room."""

    unit: float
    has_extras: bool


class AdviceView(QWidget):
    panel = Panel()

    def show_panel(self, panel: Panel) -> None:
        self.panel = panel
        values = ", ".join(f"{bar.label} {bar.figure}" for bar in panel.moves)
        words = [f"{verdict.headline}. {verdict.detail}" for verdict in panel.verdicts]
        words += [panel.words, values and f"{panel.measure}: {values}.", *panel.notes]
        self.setAccessibleDescription(" ".join(filter(None, words)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = self.width() / _UNITS_WIDE
        with painting(self) as painter:
            painter.fillRect(self.rect(), theme.RAIL)
            painter.setPen(theme.faded(theme.GOLD, 0.35))
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(inset(QRectF(self.rect()), 0.3 * margin), margin, margin)
            self._draw(painter, self.fit())

    def fit(self) -> Fit:
        """The largest type in which all fits. The extras go before the type gets small."""
        largest = self.width() / _UNITS_WIDE
        fits = [Fit(largest * percent / 100, has_extras=True) for percent in (100, 96, 92)]
        fits += [Fit(largest * percent / 100, has_extras=False) for percent in range(100, 30, -4)]
        return next((fit for fit in fits if self.room_left(fit) >= 0), fits[-1])

    def room_left(self, fit: Fit) -> float:
        """The pixels that would be left under the last line; negative if it would be cut off."""
        scratch = QPicture()
        with QPainter(scratch) as painter:
            return self._draw(painter, fit).room.height()

    def _draw(self, painter: QPainter, fit: Fit) -> "_Page":
        margin, unit = self.width() / _UNITS_WIDE, fit.unit
        page = _Page(painter, inset(QRectF(self.rect()), margin), unit)
        panel = self.panel
        for verdict in panel.verdicts if fit.has_extras or not panel.best else panel.verdicts[-1:]:
            page.draw_verdict(verdict)
        page.draw_advice(panel, has_extras=fit.has_extras)
        return page


class _Page:
    """Draws from the top down. A `unit` is the size of ordinary text."""

    def __init__(self, painter: QPainter, room: QRectF, unit: float) -> None:
        self.painter = painter
        self.room = room
        self.unit = unit

    def draw_verdict(self, verdict: Verdict) -> None:
        painter, unit = self.painter, self.unit
        colour = theme.GOOD if verdict.is_right else theme.BAD
        font, pad = theme.font(0.92 * unit), 0.55 * unit
        height = _height(verdict.detail, font, self.room.width() - 2 * pad)
        box = self._take(height / unit + 2.6)
        fill(painter, box, theme.faded(colour, 0.14), pad)
        inner = box.adjusted(pad, pad, -pad, 0)
        painter.setPen(QPen(colour, unit / 6, c=Qt.PenCapStyle.RoundCap))
        for stroke in _TICK if verdict.is_right else _CROSS:
            painter.drawPolyline([inner.topLeft() + QPointF(x, y + 0.1) * unit for x, y in stroke])
        painter.setFont(theme.font(1.04 * unit, bold=True))
        painter.drawText(inner.topLeft() + QPointF(1.4 * unit, unit), verdict.headline)
        painter.setFont(font)
        painter.setPen(theme.TEXT)
        painter.drawText(inner.adjusted(0, 1.5 * unit, 0, 0), _WRAP, verdict.detail)
        self._take(0.6)

    def draw_advice(self, panel: Panel, *, has_extras: bool) -> None:
        unit = self.unit
        self.write(panel.situation, theme.MUTED, theme.font(unit))
        self.write(panel.title, theme.GOLD, theme.font(1.9 * unit, bold=True, serif=True))
        self.write(panel.words, theme.TEXT, theme.font(0.92 * unit))
        if panel.moves:
            self._caption(panel.measure)
        for bar in panel.moves:
            self._bar(bar)
        if panel.endings and has_extras:
            self._caption(panel.endings_caption)
            self._columns(panel.endings)
        if panel.notes:
            self._take(0.3)
            self.write(" ".join(panel.notes), theme.MUTED, theme.font(0.88 * unit))

    def write(self, text: str, colour: QColor, font: QFont) -> None:
        if not text:
            return
        strip = self._take(_height(text, font, self.room.width()) / self.unit + 0.15)
        self.painter.setFont(font)
        self.painter.setPen(colour)
        self.painter.drawText(strip, _WRAP, text)

    def _caption(self, text: str) -> None:
        self._take(0.5)
        self.write(text, theme.faded(theme.GOLD, 0.8), theme.font(0.84 * self.unit, bold=True))

    def _take(self, units: float) -> QRectF:
        strip = QRectF(self.room.left(), self.room.top(), self.room.width(), units * self.unit)
        self.room.setTop(strip.bottom())
        return strip

    def _bar(self, move: Bar) -> None:
        painter, label, track = self.painter, self._take(1.4), self._take(0.3)
        painter.setFont(theme.font(self.unit, bold=move.is_marked))
        painter.setPen(theme.GOLD if move.is_marked else theme.TEXT)
        painter.drawText(label, LEFT, move.label)
        painter.drawText(label, RIGHT, move.figure)
        corner, length = track.height() / 2, move.length * track.width() / 2
        fill(painter, track, theme.faded(theme.TEXT, 0.08), corner)
        bar = QRectF(track.center().x(), track.top(), length, track.height())
        fill(painter, bar.normalized(), theme.GOOD if move.length >= 0 else theme.BAD, corner)
        self._take(0.25)

    def _columns(self, endings: tuple[Bar, ...]) -> None:
        painter, unit = self.painter, self.unit
        area, names = self._take(3), self._take(1.2)
        width = area.width() / len(endings)
        font = theme.font(0.82 * unit)
        for index, end in enumerate(endings):
            left, height = area.left() + index * width, 1.8 * unit * end.length
            bar = QRectF(left + 0.15 * width, area.bottom() - height, 0.7 * width, height)
            fill(
                painter,
                bar,
                theme.GOOD if end.is_marked else theme.faded(theme.MUTED, 0.6),
                unit / 6,
            )
            above = QRectF(left - unit, bar.top() - 1.1 * unit, width + 2 * unit, unit)
            draw_fitted(painter, above, end.figure, font, theme.TEXT)
            below = QRectF(left - unit, names.top(), width + 2 * unit, names.height())
            draw_fitted(painter, below, end.label, font, theme.MUTED)


def _height(text: str, font: QFont, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), _WRAP, text).height()
