"""Paints each piece once, into an image, so that a frame of animation only copies pixels."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen

from blackjack.desktop import theme
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene import looks
from blackjack.desktop.scene.chips import draw_stack
from blackjack.desktop.widgets import draw_fitted

SHADOW = 0.06
"""The margin that a card's image leaves for its shadow, as a share of the card's width."""

_CORNER = 0.064
_TONES = {
    "plain": (QColor("#0a1d15"), theme.TEXT),
    "active": (theme.GOLD, theme.INK),
    "good": (QColor("#d6f5df"), QColor("#0b4025")),
    "bad": (QColor("#7d1f22"), theme.TEXT),
}


def canvas(width: float, height: float, ratio: float) -> QImage:
    pixels = (max(1, math.ceil(side * ratio)) for side in (width, height))
    image = QImage(next(pixels), next(pixels), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def piece_image(
    deck: PictureDeck, look: looks.Look, width: int, height: int, ratio: float
) -> QImage:
    if isinstance(look, looks.CardLook):
        return card_image(deck, look.code, width, height, ratio)
    image = canvas(width, height, ratio)
    box = QRectF(0, 0, width, height)
    with painting(image) as painter:
        match look:
            case looks.SpotLook():
                painter.setPen(QPen(theme.faded(theme.GOLD, 0.25), width / 60))
                painter.setBrush(QColor(0, 0, 0, 22))
                painter.drawRoundedRect(_inset(box, width / 60), width * _CORNER, width * _CORNER)
            case looks.BadgeLook():
                _draw_badge(painter, box, look)
            case looks.PlateLook():
                _draw_plate(painter, box, look)
            case looks.ChipsLook():
                draw_stack(painter, box, look.money)
            case looks.ShoeLook():
                _draw_shoe(painter, box, look, deck, ratio)
    return image


def card_image(
    deck: PictureDeck, code: str | None, width: int, height: int, ratio: float
) -> QImage:
    """The picture on white stock, which a transparent one needs, with a shadow around it."""
    margin = round(SHADOW * width * ratio)
    wide, high = max(1, round(width * ratio)), max(1, round(height * ratio))
    image = canvas(wide + 2 * margin, high + 2 * margin, 1)
    card, corner = QRectF(margin, margin, wide, high), wide * _CORNER
    with painting(image) as painter:
        painter.setBrush(QColor(0, 0, 0, 16))
        for spread in (margin * step / 7 for step in range(1, 6)):
            shadow = _inset(card, -spread).translated(0, margin / 4)
            painter.drawRoundedRect(shadow, corner + spread, corner + spread)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawRoundedRect(_inset(card, -ratio), corner + ratio, corner + ratio)
        painter.setBrushOrigin(margin, margin)
        for brush in (QColor("white"), deck.picture(code, wide, high)):
            painter.setBrush(brush)
            painter.drawRoundedRect(card, corner, corner)
    image.setDevicePixelRatio(ratio)
    return image


def _inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def _draw_badge(painter: QPainter, box: QRectF, look: looks.BadgeLook) -> None:
    fill, ink = _TONES[look.tone]
    font = theme.font(0.62 * box.height(), bold=True)
    wanted = QFontMetricsF(font).horizontalAdvance(look.text) + box.height()
    pill = QRectF(0, 0, min(box.width() - 1, wanted), box.height() - 2)
    pill.moveCenter(box.center())
    painter.setPen(QPen(theme.faded(theme.GOLD, 0.7), 1))
    painter.setBrush(fill)
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
    draw_fitted(painter, pill.adjusted(2, 0, -2, 0), look.text, font, ink)


def _draw_plate(painter: QPainter, box: QRectF, look: looks.PlateLook) -> None:
    unit = box.height() / (36 if look.detail else 26)
    painter.setPen(QPen(theme.faded(theme.GOLD, 1 if look.lit else 0.35), unit))
    painter.setBrush(theme.GOLD if look.lit else QColor(6, 22, 15, 200))
    painter.drawRoundedRect(_inset(box, unit), 8 * unit, 8 * unit)
    text = box.adjusted((33 if look.room_for_chips else 5) * unit, 2 * unit, -5 * unit, -2 * unit)
    split = text.height() * (0.55 if look.detail else 1)
    top = text.adjusted(0, 0, 0, split - text.height())
    name_ink, detail_ink = (theme.INK, theme.INK) if look.lit else (theme.TEXT, theme.GOLD)
    draw_fitted(painter, top, look.name, theme.font(13 * unit, bold=True), name_ink)
    draw_fitted(
        painter, text.adjusted(0, split, 0, 0), look.detail, theme.font(11 * unit), detail_ink
    )


def _draw_shoe(
    painter: QPainter, box: QRectF, look: looks.ShoeLook, deck: PictureDeck, ratio: float
) -> None:
    """A pile of backs in a tray, as thick as the share of cards that is left."""
    unit = box.width() / 100
    tray = QRectF(12 * unit, unit, 76 * unit, 100 * unit)
    painter.setPen(QPen(theme.faded(theme.GOLD, 0.45), unit))
    painter.setBrush(QColor("#1d130d"))
    painter.drawRoundedRect(tray, 7 * unit, 7 * unit)
    back = card_image(deck, None, round(58 * unit), round(81 * unit), ratio)
    for layer in range(math.ceil(7 * look.cards_left / look.capacity)):
        painter.drawImage(
            round((20 - 0.9 * layer) * unit), round((11.5 - 1.3 * layer) * unit), back
        )
    count = f"{look.cards_left} {'card' if look.cards_left == 1 else 'cards'} left"
    below = QRectF(0, 103 * unit, box.width(), box.height() - 103 * unit)
    draw_fitted(painter, below, count, theme.font(12.5 * unit), theme.TEXT)
