"""The cloth and its rail, with the rules printed on it or a result in their place."""

import math
import re
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.desktop import theme
from blackjack.desktop.scene.zones import BANNER_END, Zones
from blackjack.desktop.widgets import canvas, draw_fitted, inset, painting
from blackjack.names import left_to_right
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules import small_print_rows

FLOOR = QColor("#120d0a")
_WOOD, _BANDS = QColor("#6d3f23"), 14
_GRAIN = 96
_ROW_HEIGHT = 19


def felt_image(colour: str, zones: Zones, ratio: float) -> QImage:
    """The half-round table, on a dark floor."""
    image = QImage(QSize(*zones) * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(FLOOR)
    rail, felt = 27 * zones.text, _table_top(zones)
    light = QRadialGradient(0.5, 0.42, 0.66)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for place, darkness in ((0, 100), (0.5, 130), (1, 260)):
        light.setColorAt(place, QColor(colour).darker(darkness))
    with painting(image) as painter:
        # Bands from the outside in make the rail look rounded.
        for band in range(_BANDS):
            shine = math.sin(math.pi * (0.06 + 0.8 * band / _BANDS))
            wood = _WOOD.darker(round(100 / (0.35 + 0.65 * shine)))
            painter.setPen(QPen(wood, 2.2 * rail / _BANDS))
            painter.drawArc(inset(zones.cloth, rail * (band / _BANDS - 1)), 180 * 16, 180 * 16)
        for brush in (QBrush(light), QBrush(_grain())):
            painter.fillPath(felt, brush)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for depth in (0.08, 0.2, 0.36):
            painter.setPen(QPen(QColor(0, 0, 0, 22), 2 * depth * rail))
            painter.drawArc(inset(zones.cloth, depth * rail), 180 * 16, 180 * 16)
        painter.setPen(QPen(QColor("#cfa84f"), 2 * zones.text))
        painter.drawArc(zones.cloth, 180 * 16, 180 * 16)
    return image


def rules_image(lines: tuple[str, str], zones: Zones, ratio: float) -> QImage:
    """The headline and the small print, on arcs in the banner's place."""
    width, height, unit = zones.banner.width(), zones.banner.height(), zones.text
    image = canvas(width, height, ratio)
    rows = small_print_rows(lines[1])
    first = 83 - _ROW_HEIGHT * (len(rows) - 1)
    small_size = 17 if len(rows) == 1 else 15
    small_print = [(row, small_size, first + _ROW_HEIGHT * n) for n, row in enumerate(rows)]
    with painting(image) as painter:
        for text, size, baseline in ((lines[0].upper(), 26, first - 29), *small_print):
            is_headline = size > 20
            painter.setBrush(theme.faded(theme.GOLD, 0.8 if is_headline else 0.95))
            font = theme.font(size * unit, bold=is_headline, serif=True)
            font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112 if is_headline else 103)
            excess = QFontMetricsF(font).horizontalAdvance(text) / min(0.94 * width, 680 * unit)
            font.setPixelSize(max(1, int(font.pixelSize() / max(1, excess))))
            lowest = QPointF(width / 2, baseline * unit)
            _draw_on_arc(painter, text, font, lowest, radius=(1400 + baseline) * unit)
    return image


def _table_top(zones: Zones) -> QPainterPath:
    """The shape of the felt: straight at the top and round below."""
    ellipse = zones.cloth
    path = QPainterPath(QPointF(ellipse.left(), 0))
    path.arcTo(ellipse, 180, 180)
    path.lineTo(ellipse.right(), 0)
    path.closeSubpath()
    return path


def _draw_on_arc(painter: QPainter, text: str, font: QFont, lowest: QPointF, radius: float) -> None:
    metrics = QFontMetricsF(font)
    along = -sum(map(metrics.horizontalAdvance, text)) / 2
    for letter in text:
        advance = metrics.horizontalAdvance(letter)
        outline = QPainterPath()
        outline.addText(-advance / 2, radius, font, letter)
        painter.save()
        painter.translate(lowest.x(), lowest.y() - radius)
        painter.rotate(-math.degrees((along + advance / 2) / radius))
        painter.drawPath(outline)
        painter.restore()
        along += advance


def _grain() -> QImage:
    """A tile of faint noise, which reads as cloth and hides banding in the gradient."""
    noise = Random(0).randbytes(_GRAIN * _GRAIN).translate(bytes(n % 14 for n in range(256)))
    tile = QImage(noise, _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


_COLOURS = {  # The headline's, the detail's and the band's.
    Mood.BLACKJACK: ("#241803", "#241803", "#ffd45e"),
    Mood.WIN: ("#ffe08a", "#f4efe2", "#0b130e"),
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
