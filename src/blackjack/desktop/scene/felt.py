"""The cloth, its rail, and the rules printed on it."""

import math
from random import Random

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from blackjack.desktop import theme
from blackjack.desktop.scene.canvas import canvas, inset, painting
from blackjack.desktop.scene.zones import Zones
from blackjack.wording.rules_text import small_print_rows

FLOOR = QColor("#120d0a")
_WOOD, _BANDS = QColor("#6d3f23"), 14
_GRAIN = 96
_ROW_HEIGHT = 19


def felt_image(zones: Zones, ratio: float) -> QImage:
    """The half-round table, on a dark floor."""
    image = QImage(QSize(*zones) * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(FLOOR)
    rail, felt = 27 * zones.text, _table_top(zones)
    light = QRadialGradient(0.5, 0.42, 0.66)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for place, colour in ((0, "#1f8652"), (0.5, "#16673e"), (1, "#0a3320")):
        light.setColorAt(place, QColor(colour))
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
