"""Paints each piece once, into an image, so that a frame of animation only copies pixels."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from blackjack.desktop import theme
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene import looks
from blackjack.desktop.scene.canvas import canvas, inset, painting
from blackjack.desktop.scene.cards import card_as_it_lies, draw_shoe, draw_tray
from blackjack.desktop.scene.chips import draw_stack
from blackjack.desktop.widgets import draw_fitted

_LIGHT = QColor("#ffe28a")
_TONES = {
    "plain": (QColor(7, 20, 14, 225), theme.TEXT),
    "active": (QColor("#ebc868"), theme.INK),
    "good": (QColor("#cdf5d9"), QColor("#0b4025")),
    "bad": (QColor("#8c2226"), theme.TEXT),
}


def piece_image(
    deck: PictureDeck, look: looks.Look, width: int, height: int, ratio: float
) -> QImage:
    """The piece in the middle of an image, which has a margin where the piece gives off light."""
    if isinstance(look, looks.CardLook):
        return card_as_it_lies(deck, look, width, height, ratio)
    margin = 0
    if isinstance(look, looks.GlowLook | looks.CircleLook):
        margin = round(height * (0.7 if look == looks.GlowLook(sparkles=True) else 0.25))
    image = canvas(width + 2 * margin, height + 2 * margin, ratio)
    box = QRectF(margin, margin, width, height)
    with painting(image) as painter:
        match look:
            case looks.GlowLook():
                _draw_glow(painter, box, look)
            case looks.SpotlightLook():
                _draw_spotlight(painter, box)
            case looks.PillLook():
                _draw_pill(painter, box, look)
            case looks.PrintLook():
                font = theme.font(0.7 * height, bold=look.is_heading, serif=look.is_heading)
                draw_fitted(painter, box, look.text, font, theme.faded(theme.TEXT, 0.82))
            case looks.CircleLook():
                _draw_circle(painter, box, look)
            case looks.ChipsLook():
                draw_stack(painter, box, look.money)
            case looks.ShoeLook():
                draw_shoe(painter, box, look, deck)
            case looks.TrayLook():
                draw_tray(painter, box, look, deck)
    return image


def _draw_glow(painter: QPainter, box: QRectF, look: looks.GlowLook) -> None:
    reach = 0.2 * box.height()
    for step in range(1, 15):
        spread = reach * (step / 14) ** 1.8
        painter.setBrush(theme.faded(_LIGHT, 0.13 - step / 125))
        painter.drawRoundedRect(inset(box, -spread), spread + reach / 3, spread + reach / 3)
    rng = Random(1)
    for _ in range(34 if look.sparkles else 0):
        angle, far = rng.uniform(0, math.tau), rng.uniform(0.2, 0.55) * box.height()
        x, y = (
            math.cos(angle) * (0.55 * box.width() + far),
            math.sin(angle) * (box.height() / 2 + far / 3),
        )
        y = max(y, -y - 0.9 * box.height())  # Those that would reach the banner turn back.
        size = rng.uniform(0.015, 0.065) * box.height()
        painter.setBrush(theme.faded(_LIGHT, rng.uniform(0.35, 1)))
        painter.drawPath(_star(box.center() + QPointF(x + 0.2 * box.width(), y), size))


def _star(centre: QPointF, reach: float) -> QPainterPath:
    """A glint with four points."""
    star = QPainterPath(centre + QPointF(0, -reach))
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        star.quadTo(centre, centre + QPointF(x, y) * reach)
    return star


def _draw_spotlight(painter: QPainter, box: QRectF) -> None:
    light = QRadialGradient(box.center(), box.width() / 2)
    for place, opacity in ((0, 0.3), (0.5, 0.14), (1, 0)):
        light.setColorAt(place, theme.faded(_LIGHT, opacity))
    painter.fillRect(box, light)


def _draw_circle(painter: QPainter, box: QRectF, look: looks.CircleLook) -> None:
    line = box.height() / 30
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for step in range(1, 8) if look.is_lit else ():
        painter.setPen(QPen(theme.faded(_LIGHT, 0.045), 2 * step * line))
        painter.drawEllipse(box)
    painter.setPen(QPen(_LIGHT if look.is_lit else theme.faded(theme.GOLD, 0.42), line))
    painter.drawEllipse(box)
    font = theme.font(0.28 * box.height())
    draw_fitted(painter, inset(box, 3 * line), look.text, font, theme.faded(theme.GOLD, 0.85))


def _draw_pill(painter: QPainter, box: QRectF, look: looks.PillLook) -> None:
    """The text shrinks to fit. Where that is not enough, it is cut short before the detail is."""
    fill, ink = _TONES[look.tone]
    padding, gap = 0.36 * box.height(), 0.26 * box.height() if look.detail else 0
    room = box.width() - 2 * padding - gap
    for share in (0.6, 0.55, 0.5, 0.46):
        font = theme.font(share * box.height(), bold=not look.detail)
        bold = theme.font(share * box.height(), bold=True)
        detail = QFontMetricsF(bold).horizontalAdvance(look.detail)
        text = QFontMetricsF(font).horizontalAdvance(look.text)
        if text + detail <= room:
            break
    detail = min(detail, 0.7 * room)
    pill = QRectF(0, 0, min(box.width(), text + detail + gap + 2 * padding + 2), box.height())
    pill.moveCenter(box.center())
    painter.setPen(QPen(theme.faded(theme.GOLD, 0.4), 1))
    painter.setBrush(fill)
    painter.drawRoundedRect(inset(pill, 0.5), pill.height() / 2, pill.height() / 2)
    inner = pill.adjusted(padding / 2, 0, -padding / 2, 0)
    split = inner.width() - (detail + (padding + gap) / 2 if look.detail else 0)
    draw_fitted(painter, inner.adjusted(0, 0, split - inner.width(), 0), look.text, font, ink)
    draw_fitted(painter, inner.adjusted(split, 0, 0, 0), look.detail, bold, ink)
