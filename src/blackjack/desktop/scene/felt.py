"""The cloth, its rail, and the rules printed on it."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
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
from blackjack.desktop.scene.pieces import canvas, painting

_GRAIN = 96


def felt_image(size: QSize, scale: float, ratio: float) -> QImage:
    image = QImage(size * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(theme.RAIL)
    rim = 7 * scale
    cloth = QRectF(0, 0, size.width(), size.height()).adjusted(rim, rim / 2, -rim, -rim / 2)
    light = QRadialGradient(0.5, 0.45, 0.72)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for place, colour in ((0, "#1b7a4e"), (0.55, "#13603d"), (1, "#082e1e")):
        light.setColorAt(place, QColor(colour))
    with painting(image) as painter:
        for brush in (QBrush(light), QBrush(_grain())):
            painter.setBrush(brush)
            painter.drawRoundedRect(cloth, 4 * rim, 4 * rim)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for inset, ink, width in (
            (0.35, QColor(0, 0, 0, 60), 0.9),
            (0, QColor("#4a321f"), 0.5),
            (1.1, theme.faded(theme.GOLD, 0.28), 0.14),
        ):
            painter.setPen(QPen(ink, width * rim))
            gap, radius = inset * rim, (4 - inset) * rim
            painter.drawRoundedRect(cloth.adjusted(gap, gap, -gap, -gap), radius, radius)
    return image


def rules_image(lines: tuple[str, str], width: int, height: int, ratio: float) -> QImage:
    """The headline and the small print, on two arcs."""
    image = canvas(width, height, ratio)
    unit = min(height / 68, width / 360)
    middle = height / 2
    with painting(image) as painter:
        painter.setBrush(theme.faded(theme.GOLD, 0.72))
        for text, size, baseline in ((lines[0].upper(), 19, 5), (lines[1], 14, 27)):
            font = theme.font(size * unit, bold=size > 15, serif=True)
            font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 110 if size > 15 else 104)
            excess = QFontMetricsF(font).horizontalAdvance(text) / (0.94 * width)
            font.setPixelSize(max(1, int(font.pixelSize() / max(1, excess))))
            lowest = QPointF(width / 2, middle + baseline * unit)
            _draw_on_arc(painter, text, font, lowest, radius=2.3 * width + baseline * unit)
    return image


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
    noise = Random(0).randbytes(_GRAIN * _GRAIN).translate(bytes(n % 20 for n in range(256)))
    tile = QImage(noise, _GRAIN, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
