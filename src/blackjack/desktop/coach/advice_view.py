"""The coach's panel: a verdict on the last move, then the best move and the numbers behind it."""

from collections import defaultdict
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPicture
from PySide6.QtWidgets import QWidget

from blackjack.coach.panel import Panel, Verdict
from blackjack.desktop import theme
from blackjack.desktop.widgets import LEFT, RIGHT, draw_fitted, fill, inset, painting
from blackjack.table.rules import DEALER_STANDS_ON
from blackjack.table.terms import Move

if TYPE_CHECKING:  # Importing it would load NumPy.
    from blackjack.coach.advice import Advice

_WRAP = int(Qt.TextFlag.TextWordWrap)
_SHORT_NAMES = {"blackjack": "BJ"}
_UNITS_WIDE = 18
_EARLIER_MISTAKES = 2
_TICK = [[(0.1, 0.55), (0.4, 0.85), (0.95, 0.2)]]
_CROSS = [[(0.2, 0.2), (0.85, 0.85)], [(0.85, 0.2), (0.2, 0.85)]]


class Fit(NamedTuple):
    """The size of ordinary text, and whether the dealer's endings and old mistakes have room."""

    unit: float
    has_extras: bool


class AdviceView(QWidget):
    panel = Panel()

    @property
    def measure(self) -> str:
        """What the number beside each move means."""
        betting = self.panel.betting
        return "Average result of 100 staked" if betting else "Wins minus losses in 100 games"

    def show_panel(self, panel: Panel) -> None:
        """Of a round's verdicts the last is shown, and the latest mistakes before it."""
        mistakes = [verdict for verdict in panel.verdicts[:-1] if not verdict.is_right]
        shown = (*mistakes[-_EARLIER_MISTAKES:], *panel.verdicts[-1:])
        self.panel = panel._replace(verdicts=shown)
        words = [f"{verdict.headline}. {verdict.detail}" for verdict in shown]
        if advice := panel.advice:
            values = ", ".join(f"{move} {_per_100(value)}" for move, value in advice.values.items())
            words += [advice.sentence, f"{self.measure}: {values}.", *advice.notes]
        else:
            words.append(panel.words)
        self.setAccessibleDescription(" ".join(words).strip())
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
        words, advice, played, verdicts, *_ = self.panel
        for verdict in verdicts if fit.has_extras or played else verdicts[-1:]:
            page.draw_verdict(verdict)
        if advice is None:
            page.draw_title("", "Coach")
            page.write(words, theme.MUTED, theme.font(unit))
            return page
        where, best = advice.situation, advice.best
        if not played:
            now = f"Now: {where[0].lower()}{where[1:]}"
            page.draw_title(now if verdicts else where, best.capitalize())
        elif not verdicts:
            page.draw_title(where, f"Best: {best}")
        page.draw_advice(advice, played, self.measure, has_extras=fit.has_extras)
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

    def draw_title(self, situation: str, title: str) -> None:
        if situation:
            self.write(situation, theme.MUTED, theme.font(self.unit))
        self.write(title, theme.GOLD, theme.font(1.9 * self.unit, bold=True, serif=True))

    def draw_advice(
        self, advice: "Advice", played: Move | None, measure: str, *, has_extras: bool
    ) -> None:
        if advice.sentence:
            self.write(advice.sentence, theme.TEXT, theme.font(0.92 * self.unit))
        self._caption(measure)
        reach = max(1, *map(abs, advice.values.values()))
        for move, value in advice.values.items():
            self._bar(move, value, reach, best=move is advice.best, played=move is played)
        if advice.dealer and has_extras:
            self._caption("How the dealer ends")
            self._columns(dealer_columns(advice.dealer))
        if advice.notes:
            self._take(0.3)
            self.write(" ".join(advice.notes), theme.MUTED, theme.font(0.88 * self.unit))

    def write(self, text: str, colour: QColor, font: QFont) -> None:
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

    def _bar(self, move: Move, value: float, reach: float, *, best: bool, played: bool) -> None:
        painter, label, track = self.painter, self._take(1.4), self._take(0.3)
        painter.setFont(theme.font(self.unit, bold=best))
        painter.setPen(theme.GOLD if best else theme.TEXT)
        painter.drawText(label, LEFT, move.capitalize() + (" (played)" if played else ""))
        painter.drawText(label, RIGHT, _per_100(value))
        corner, length = track.height() / 2, value / reach * track.width() / 2
        fill(painter, track, theme.faded(theme.TEXT, 0.08), corner)
        bar = QRectF(track.center().x(), track.top(), length, track.height())
        fill(painter, bar.normalized(), theme.GOOD if value >= 0 else theme.BAD, corner)
        self._take(0.25)

    def _columns(self, chances: dict[str, float]) -> None:
        painter, unit = self.painter, self.unit
        area, names = self._take(3), self._take(1.2)
        width, tallest = area.width() / len(chances), max(chances.values())
        font = theme.font(0.82 * unit)
        for index, (end, chance) in enumerate(chances.items()):
            left, height = area.left() + index * width, 1.8 * unit * chance / tallest
            bar = QRectF(left + 0.15 * width, area.bottom() - height, 0.7 * width, height)
            fill(
                painter,
                bar,
                theme.GOOD if end == "bust" else theme.faded(theme.MUTED, 0.6),
                unit / 6,
            )
            above = QRectF(left - unit, bar.top() - 1.1 * unit, width + 2 * unit, unit)
            draw_fitted(painter, above, f"{chance:.0%}", font, theme.TEXT)
            below = QRectF(left - unit, names.top(), width + 2 * unit, names.height())
            draw_fitted(painter, below, _SHORT_NAMES.get(end, end), font, theme.MUTED)


def dealer_columns(endings: dict[str, float]) -> dict[str, float]:
    """The endings worth a column. Low totals, which only a limit on cards allows, share one."""
    columns: dict[str, float] = defaultdict(float)
    for end, chance in endings.items():
        is_low = end.isdigit() and int(end) < DEALER_STANDS_ON
        columns[f"<{DEALER_STANDS_ON}" if is_low else end] += chance
    return {end: chance for end, chance in columns.items() if chance >= 0.005}


def _height(text: str, font: QFont, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), _WRAP, text).height()


def _per_100(value: float) -> str:
    return f"{100 * value:+.1f}".replace("-", "−") if value else "0"
