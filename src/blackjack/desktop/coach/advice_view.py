"""The coach's panel: a bar for each move, the dealer's likely totals, and the reason."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.widgets import draw_fitted
from blackjack.table.terms import Move

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHORT_NAMES = {"blackjack": "BJ"}
_LINES_NEEDED = 37


class AdviceView(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.advice: Advice | None = None
        self._played: Move | None = None
        self._text = ""

    def show_advice(self, advice: "Advice", played: Move | None = None) -> None:
        self.advice, self._played = advice, played
        values = ", ".join(f"{move} {value:+.3f}" for move, value in advice.values.items())
        self.setAccessibleDescription(" ".join([advice.sentence, f"{values}.", *advice.notes]))
        self.update()

    def show_text(self, text: str) -> None:
        self.advice, self._text = None, text
        self.setAccessibleDescription(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), theme.RAIL)
            unit = min(self.width() / 18, self.height() / _LINES_NEEDED)
            card = QRectF(self.rect()).adjusted(1, 0.3 * unit, -0.5 * unit, -0.3 * unit)
            painter.setPen(theme.faded(theme.GOLD, 0.35))
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(card, unit, unit)
            page = _Page(painter, card.adjusted(0.8 * unit, 0.6 * unit, -0.8 * unit, 0), unit)
            if self.advice:
                page.draw(self.advice, self._played)
            else:
                page.write("Coach", theme.GOLD, 1.4, bold=True)
                page.write(self._text, theme.MUTED)


class _Page:
    """Draws from the top down. A `unit` is the height of ordinary text."""

    def __init__(self, painter: QPainter, room: QRectF, unit: float) -> None:
        self.painter = painter
        self.room = room
        self.unit = unit

    def draw(self, advice: "Advice", played: Move | None) -> None:
        self.write(advice.situation, theme.MUTED)
        self.write(advice.best.capitalize(), theme.GOLD, 1.7, bold=True)
        if played and (loss := advice.values[advice.best] - advice.values[played]) > 5e-4:
            self.write(f"To {played} gave up {loss:.3f} of a stake.", theme.BAD)
        self.write("What each move is worth, in stakes", theme.MUTED, 0.85)
        reach = max(1, *map(abs, advice.values.values()))
        for move, value in advice.values.items():
            self._bar(move, value, reach, best=move is advice.best, played=move is played)
        self._take(0.4)
        if advice.bust is not None:
            self.write(f"Chance of busting on a hit: {advice.bust:.0%}", theme.TEXT, 0.95)
            self.write("The dealer ends on", theme.TEXT, 0.95)
            self._columns({end: p for end, p in advice.dealer.items() if p >= 0.005})
        self.write(advice.sentence, theme.TEXT)
        self.write(" ".join(advice.notes), theme.MUTED, 0.85)

    def write(self, text: str, colour: QColor, size: float = 1, *, bold: bool = False) -> None:
        self.painter.setFont(theme.font(size * self.unit, bold=bold))
        self.painter.setPen(colour)
        used = self.painter.drawText(self.room, int(Qt.TextFlag.TextWordWrap), text)
        self._take(used.height() / self.unit + 0.3)

    def _take(self, units: float) -> QRectF:
        strip = QRectF(self.room.left(), self.room.top(), self.room.width(), units * self.unit)
        self.room.setTop(strip.bottom())
        return strip

    def _bar(self, move: Move, value: float, reach: float, *, best: bool, played: bool) -> None:
        painter, label, track = self.painter, self._take(1.2), self._take(0.4)
        painter.setFont(theme.font(self.unit, bold=best))
        painter.setPen(theme.GOLD if best else theme.TEXT)
        painter.drawText(label, _LEFT, move.capitalize() + (" (played)" if played else ""))
        painter.drawText(label, _RIGHT, f"{value:+.3f}".replace("-", "−"))
        painter.fillRect(track, theme.faded(theme.TEXT, 0.08))
        bar = QRectF(
            track.center().x(), track.top(), value / reach * track.width() / 2, track.height()
        )
        painter.fillRect(bar.normalized(), theme.GOOD if value >= 0 else theme.BAD)
        painter.fillRect(QRectF(bar.left(), bar.top(), 1, bar.height()), theme.TEXT)
        self._take(0.45)

    def _columns(self, chances: dict[str, float]) -> None:
        painter, unit = self.painter, self.unit
        area, names = self._take(3.2), self._take(1.1)
        width, tallest = area.width() / max(1, len(chances)), max(chances.values(), default=1)
        font = theme.font(0.82 * unit)
        for index, (end, chance) in enumerate(chances.items()):
            left, height = area.left() + index * width, 2.1 * unit * chance / tallest
            bar = QRectF(left + 0.15 * width, area.bottom() - height, 0.7 * width, height)
            painter.fillRect(bar, theme.GOOD if end == "bust" else theme.MUTED)
            above = QRectF(left, bar.top() - 1.1 * unit, width, unit)
            share = f"{chance:.0%}" if len(chances) < 8 else f"{100 * chance:.0f}"
            draw_fitted(painter, above, share, font, theme.TEXT)
            below = QRectF(left - unit, names.top(), width + 2 * unit, names.height())
            draw_fitted(painter, below, _SHORT_NAMES.get(end, end), font, theme.MUTED)
        self._take(0.5)
