"""The result of a round, or a change of player, across the middle of the table."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.desktop import theme
from blackjack.desktop.scene.canvas import canvas, painting
from blackjack.desktop.scene.zones import BANNER_END, Zones
from blackjack.desktop.widgets import draw_fitted
from blackjack.names import left_to_right
from blackjack.session.display import Display
from blackjack.wording.results import Mood, Result

_COLOURS = {  # The headline's, the detail's and the band's.
    Mood.BLACKJACK: ("#241803", "#241803", "#ffd45e"),
    Mood.WIN: ("#ffe08a", "#f4efe2", "#03200f"),
    Mood.TIE: ("#d5e3f0", "#f4efe2", "#16293a"),
    Mood.LOSS: ("#cfc6bd", "#cfc6bd", "#120d0c"),
    Mood.BUST: ("#ffb3a8", "#f4efe2", "#5c0f13"),
}


class Banner(QLabel):
    """The result in one sentence, for screen readers. The scene paints it, under the cards."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.result: Result | None = None

    def show_result(self, result: Result | None) -> None:
        self.result = result
        self.setText(result.text if result else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        """A label would paint its text over the scene's."""


def announcement(display: Display) -> Result | None:
    """What the banner says, if anything."""
    if handover := display.handover:
        return Result(handover.reason, Mood.TIE, *handover)
    return display.result


def detail_lines(detail: str, font: QFont, width: float) -> list[str]:
    """One line if it fits, and otherwise two, parted at the stop or comma nearest the middle."""
    breaks = [found.end() for found in re.finditer("[.,] ", detail)]
    if not breaks or QFontMetricsF(font).horizontalAdvance(detail) <= width:
        return [detail]
    place = min(breaks, key=lambda place: abs(place - len(detail) / 2))
    return [detail[: place - 1], detail[place:]]


def banner_image(result: Result, zones: Zones, ratio: float) -> QImage:
    """The headline and the detail, on a band whose ends fade out and hold no words."""
    box = QRectF(QPointF(), zones.banner.size())
    image = canvas(box.width(), box.height(), ratio)
    ink, small_ink, band = map(QColor, _COLOURS[result.mood])
    unit = box.height() / 92
    with painting(image) as painter:
        painter.fillRect(box, _fading_out(box, theme.faded(band, 0.94)))
        for top in (0, box.height() - unit):
            painter.fillRect(
                QRectF(0, top, box.width(), unit), _fading_out(box, theme.faded(ink, 0.7))
            )
        end = BANNER_END * box.width()
        words = box.adjusted(end, 2 * unit, -end, -4 * unit)
        lines = detail_lines(result.detail, theme.font(16 * unit), words.width())
        split, large, small = (43, 36, 16) if len(lines) > 1 else (54, 46, 17.5)
        split = split if result.detail else 87
        _draw_headline(
            painter,
            QRectF(words.topLeft(), QPointF(words.right(), split * unit)),
            result.headline,
            large * unit,
            ink,
            max(ink, band, key=QColor.lightness),
        )
        below = QRectF(QPointF(words.left(), split * unit), words.bottomRight())
        font = theme.font(small * unit)
        draw_fitted(painter, below, "\n".join(lines), font, small_ink, wrap=len(lines) > 1)
    return image


def _draw_headline(
    painter: QPainter, box: QRectF, text: str, size: float, ink: QColor, glow: QColor
) -> None:
    font = theme.font(size, bold=True, serif=True)
    excess = QFontMetricsF(font).horizontalAdvance(text) / box.width()
    font.setPixelSize(max(1, int(size / min(2, max(1, excess)))))
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(left_to_right(text), Qt.TextElideMode.ElideMiddle, box.width() + 2)
    letters = QPainterPath()
    baseline = box.center().y() + 0.55 * metrics.capHeight()
    letters.addText(box.center().x() - metrics.horizontalAdvance(text) / 2, baseline, font, text)
    for width in (0.3, 0.24, 0.18, 0.12, 0.06):
        halo = QPen(theme.faded(glow, 0.028), width * size, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(letters, halo)
    painter.fillPath(letters, ink)


def _fading_out(box: QRectF, colour: QColor) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.topRight())
    for place in (0, 0.2, 0.8, 1):
        gradient.setColorAt(place, theme.faded(colour, 0) if place in (0, 1) else colour)
    return gradient
