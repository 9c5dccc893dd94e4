"""Cards, and the shoe and the tray that hold them."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QTransform

from blackjack.desktop import theme
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene.canvas import canvas, inset, painting
from blackjack.desktop.scene.looks import CardLook, ShoeLook, TrayLook

CORNER = 0.064
_SHADOW = 0.06  # The margin left for a card's shadow, as a share of its width.
_EDGE, _EDGE_LINE = QColor("#efe8d6"), QColor("#9b9480")


def card_image(
    deck: PictureDeck, code: str | None, width: int, height: int, ratio: float
) -> QImage:
    """An upright card with its shadow."""
    return card_as_it_lies(deck, CardLook(code), width, height, ratio)


def card_as_it_lies(
    deck: PictureDeck, look: CardLook, width: int, height: int, ratio: float
) -> QImage:
    wide, high = max(1, round(width * ratio)), max(1, round(height * ratio))
    margin = round(_SHADOW * wide + math.sin(math.radians(abs(look.tilt))) * high / 2)
    image = canvas(wide + 2 * margin, high + 2 * margin, 1)
    with painting(image) as painter:
        painter.translate(image.width() / 2, image.height() / 2)
        painter.rotate(look.tilt)
        card = QRectF(-wide / 2, -high / 2, wide, high)
        _draw_card(painter, card, deck, look.code, 1.5 if look.tilt else 1)
        if look.is_dim:
            painter.setBrush(QColor(8, 20, 14, 92))
            painter.drawRoundedRect(card, wide * CORNER, wide * CORNER)
    image.setDevicePixelRatio(ratio)
    return image


def draw_shoe(painter: QPainter, box: QRectF, look: ShoeLook, deck: PictureDeck) -> None:
    """A wooden box, in which the cards lean one behind another."""
    detail = _turn_about(painter, box, -13, 210)
    case = QRectF(-90, -56, 180, 112)
    painter.setBrush(QColor(0, 0, 0, 60))
    painter.drawRoundedRect(inset(case, -3).translated(0, 5), 15, 15)
    wood = QLinearGradient(0, -56, 0, 56)
    wood.setColorAt(0, QColor("#35200f"))
    wood.setColorAt(1, QColor("#140c07"))
    painter.setPen(QPen(QColor("#a37a36"), 2))
    painter.setBrush(wood)
    painter.drawRoundedRect(case, 12, 12)
    if not look.left:
        return
    start, length = -16, 96
    painter.fillRect(QRectF(start - 4, -43, length * look.left + 4, 86), _EDGE)
    painter.setPen(QPen(_EDGE_LINE, 0.7))
    for line in range(int(length * look.left / 2.4) + 1):
        x = start + length * look.left - 2.4 * line
        painter.drawLine(QPointF(x, -43), QPointF(x, 43))
    if look.behind_cut is not None and look.left > look.behind_cut:
        x = start + length * (look.left - look.behind_cut)
        painter.fillRect(QRectF(x, -47, 4, 94), QColor("#f7c623"))
    _draw_card(painter, QRectF(-82, -46, 66, 92), deck, None, detail)


def draw_tray(painter: QPainter, box: QRectF, look: TrayLook, deck: PictureDeck) -> None:
    """A hollow in the felt, with the played cards piled in it."""
    if look.decks:
        _draw_rack(painter, box, look)
        return
    detail = _turn_about(painter, box, 9, 140)
    painter.setPen(QPen(theme.faded(theme.TEXT, 0.14), 2))
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.drawRoundedRect(QRectF(-47, -58, 94, 122), 11, 11)
    if not look.filled:
        return
    card = QRectF(-36, -46, 72, 101)
    painter.setPen(QPen(_EDGE_LINE, 0.6))
    painter.setBrush(_EDGE)
    for _ in range(round(11 * look.filled)):
        painter.drawRoundedRect(card, 5, 5)
        card.translate(-0.5, -1.8)
    _draw_card(painter, card, deck, None, detail)


def _draw_rack(painter: QPainter, box: QRectF, look: TrayLook) -> None:
    """A clear rack that a whole shoe would fill, seen from the side, with a notch for each deck."""
    _turn_about(painter, box, 0, 140)
    room = QRectF(-40, -72, 80, 144)
    painter.setPen(QPen(theme.faded(theme.TEXT, 0.3), 1.5))
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawRoundedRect(inset(room, -5), 5, 5)
    pile = room.adjusted(0, room.height() * (1 - look.filled), 0, 0)
    painter.fillRect(pile, _EDGE)
    painter.setPen(QPen(_EDGE_LINE, 0.6))
    for line in range(1, int(pile.height() / 2.4) + 1):
        y = pile.bottom() - 2.4 * line
        painter.drawLine(QPointF(pile.left(), y), QPointF(pile.right(), y))
    painter.setPen(QPen(theme.GOLD, 1.5))
    for deck in range(look.decks + 1):
        y = room.bottom() - room.height() * deck / look.decks
        painter.drawLine(QPointF(room.right() + 1, y), QPointF(room.right() + 11, y))


def _turn_about(painter: QPainter, box: QRectF, degrees: int, units: int) -> float:
    """Draw from the box's middle, `units` across it. Returns the picture detail that this needs."""
    painter.translate(box.center())
    painter.rotate(degrees)
    painter.scale(box.width() / units, box.width() / units)
    return 1.5 * painter.device().devicePixelRatioF() * box.width() / units


def _draw_card(
    painter: QPainter, card: QRectF, deck: PictureDeck, code: str | None, detail: float
) -> None:
    """The picture, with `detail` pixels to a unit, on white stock over a soft shadow."""
    corner, reach = card.width() * CORNER, card.width() * _SHADOW
    painter.setPen(QColor(0, 0, 0, 0))
    painter.setBrush(QColor(0, 0, 0, 17))
    for spread in (reach * step / 7 for step in range(1, 6)):
        shadow = inset(card, -spread).translated(0, reach / 4)
        painter.drawRoundedRect(shadow, corner + spread, corner + spread)
    wide, high = (max(1, round(side * detail)) for side in (card.width(), card.height()))
    picture = QBrush(deck.picture(code, wide, high))
    place = QTransform.fromTranslate(card.left(), card.top())
    picture.setTransform(place.scale(card.width() / wide, card.height() / high))
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawRoundedRect(inset(card, -card.width() / 130), corner, corner)
    for brush in (QBrush(QColor("white")), picture):
        painter.setBrush(brush)
        painter.drawRoundedRect(card, corner, corner)
