"""Paints each piece once, into an image, so that a frame of animation only copies pixels."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
    QTransform,
)

from blackjack.desktop import theme
from blackjack.desktop.picture_deck import PictureDeck
from blackjack.desktop.scene import layout
from blackjack.desktop.scene.layout import CardLook, ShoeLook, TrayLook
from blackjack.desktop.widgets import CENTRE, canvas, draw_fitted, inset, painting
from blackjack.table.money import CHIP, format_chips

COLOURS = {
    CHIP // 10: "#8d949c",
    CHIP // 2: "#d9709b",
    CHIP: "#3b72c4",
    5 * CHIP: "#c62b36",
    25 * CHIP: "#1b8f4d",
    100 * CHIP: "#2a2a33",
    500 * CHIP: "#7637ad",
    1_000 * CHIP: "#d79a1c",
    5_000 * CHIP: "#8a4b25",
    25_000 * CHIP: "#12868c",
    100_000 * CHIP: "#d5561f",
    500_000 * CHIP: "#283a8f",
    1_000_000 * CHIP: "#8f1d4e",
    5_000_000 * CHIP: "#667a1c",
    25_000_000 * CHIP: "#4d6a80",
    100_000_000 * CHIP: "#a1823a",
    500_000_000 * CHIP: "#5b2a86",
}
"""Each denomination's colour, from the smallest up."""

_IVORY = QColor("#f7f1e1")
_SQUASH = 0.64  # A chip's face, seen from a seat, is this much as high as it is wide.
_TALLEST = 9


def chips_for(money: int) -> list[int]:
    """The fewest chips that add up to the money, the largest first."""
    chips = []
    for value in reversed(COLOURS):
        count, money = divmod(money, value)
        chips += [value] * count
    return chips


def draw_chip(painter: QPainter, box: QRectF, value: int) -> None:
    """The face of one chip. A box that is not square gives it as seen from a seat."""
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 100, box.height() / 100)
    face, colour = QRectF(-50, -50, 100, 100), QColor(COLOURS[value])
    light = QLinearGradient(-30, -50, 30, 50)
    light.setColorAt(0, colour.lighter(122))
    light.setColorAt(1, colour.darker(112))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(face)
    painter.setPen(QPen(_IVORY, 13, c=Qt.PenCapStyle.FlatCap))
    for degrees in range(0, 360, 45):
        painter.drawArc(inset(face, 6.5), 16 * (degrees - 8), 16 * 16)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_IVORY)
    painter.drawEllipse(inset(face, 19))
    painter.setPen(QPen(theme.faded(colour, 0.7), 1.4))
    painter.drawEllipse(inset(face, 23))
    text = _denomination(value)
    painter.setPen(theme.INK)
    painter.setFont(theme.font(min(33, 70 / len(text)), bold=True))
    painter.drawText(face, CENTRE, text)
    painter.restore()


def draw_stack(painter: QPainter, box: QRectF, money: int) -> None:
    """Every chip of the money, standing on the box's lower edge; in several piles if need be."""
    chips = chips_for(money)
    piles = min(3, math.ceil(len(chips) / _TALLEST))
    width = box.width() * (0.94 if piles == 1 else 0.6)
    places = [(0.5, 0.0)] if piles == 1 else [(0.5, 0.55), (0.31, 0.0), (0.69, 0.0)][-piles:]
    for number, (across, back) in enumerate(places):
        pile = chips[number * len(chips) // len(places) : (number + 1) * len(chips) // len(places)]
        base = QRectF(0, 0, width, width * _SQUASH)
        base.moveTo(
            box.left() + across * box.width() - width / 2,
            box.bottom() - (1.06 + back) * base.height(),
        )
        _draw_pile(
            painter, base, pile, min(0.1 * width, (base.top() - box.top()) / max(1, len(pile)))
        )


def _draw_pile(painter: QPainter, base: QRectF, pile: list[int], thickness: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 70))
    painter.drawEllipse(inset(base, -0.02 * base.width()).translated(0, 0.02 * base.width()))
    for level, value in enumerate(pile):
        below = base.translated(0, -level * thickness)
        face = below.translated(0, -thickness)
        painter.setPen(QPen(QColor(0, 0, 0, 110), base.width() / 70))
        painter.setBrush(QColor(COLOURS[value]).darker(135))
        painter.drawPath(_side(face, below, 180, 180))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_IVORY.darker(118))
        for degrees in range(188 + level * 17 % 30, 345, 45):
            painter.drawPath(_side(face, below, degrees, 15))
        if level == len(pile) - 1:
            draw_chip(painter, face, value)


def _side(face: QRectF, below: QRectF, start: int, span: int) -> QPainterPath:
    """Part of a chip's edge, between two angles."""
    path = QPainterPath()
    path.arcMoveTo(face, start)
    path.arcTo(face, start, span)
    path.arcTo(below, start + span, -span)
    path.closeSubpath()
    return path


def _denomination(value: int) -> str:
    for size, letter in ((1_000_000 * CHIP, "M"), (1_000 * CHIP, "k")):
        if value >= size:
            return f"{value // size}{letter}"
    return format_chips(value)


CORNER = 0.064
_SHADOW = 0.06  # The margin left for a card's shadow, as a share of its width.
_EDGE, _EDGE_LINE = QColor("#efe8d6"), QColor("#9b9480")


def card_image(deck: PictureDeck, look: CardLook, width: int, height: int, ratio: float) -> QImage:
    """A card with its shadow."""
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


_LIGHT = QColor("#ffe28a")
_TONES = {
    "plain": (QColor(11, 14, 14, 230), theme.TEXT),
    "active": (QColor("#ebc868"), theme.INK),
    "good": (QColor("#cdf5d9"), QColor("#0b4025")),
    "bad": (QColor("#8c2226"), theme.TEXT),
}


def piece_image(
    deck: PictureDeck, look: layout.Look, width: int, height: int, ratio: float
) -> QImage:
    """The piece in the middle of an image, which has a margin where the piece gives off light."""
    if isinstance(look, layout.CardLook):
        return card_image(deck, look, width, height, ratio)
    margin = 0
    if isinstance(look, layout.GlowLook | layout.CircleLook):
        margin = round(height * (0.7 if look == layout.GlowLook(sparkles=True) else 0.25))
    image = canvas(width + 2 * margin, height + 2 * margin, ratio)
    box = QRectF(margin, margin, width, height)
    with painting(image) as painter:
        match look:
            case layout.GlowLook():
                _draw_glow(painter, box, look)
            case layout.SpotlightLook():
                _draw_spotlight(painter, box)
            case layout.PillLook(is_stacked=True):
                _draw_plate(painter, box, look)
            case layout.PillLook():
                _draw_pill(painter, box, look)
            case layout.PrintLook():
                font = theme.font(0.7 * height, bold=look.is_heading, serif=look.is_heading)
                draw_fitted(painter, box, look.text, font, theme.faded(theme.TEXT, 0.82))
            case layout.CircleLook():
                _draw_circle(painter, box, look)
            case layout.PayLook():
                _draw_pay_table(painter, box, look)
            case layout.ChipsLook():
                draw_stack(painter, box, look.money)
            case layout.ShoeLook():
                draw_shoe(painter, box, look, deck)
            case layout.TrayLook():
                draw_tray(painter, box, look, deck)
    return image


def _draw_glow(painter: QPainter, box: QRectF, look: layout.GlowLook) -> None:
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


def _draw_circle(painter: QPainter, box: QRectF, look: layout.CircleLook) -> None:
    line = box.height() / 30
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for step in range(1, 8) if look.is_lit else ():
        painter.setPen(QPen(theme.faded(_LIGHT, 0.045), 2 * step * line))
        painter.drawEllipse(box)
    painter.setPen(QPen(_LIGHT if look.is_lit else theme.faded(theme.GOLD, 0.42), line))
    painter.drawEllipse(box)
    font = theme.font(max(10, 0.28 * box.height(), min(14, 0.36 * box.height())))
    draw_fitted(painter, inset(box, 3 * line), look.text, font, theme.faded(theme.GOLD, 0.85))


def _draw_pay_table(painter: QPainter, box: QRectF, look: layout.PayLook) -> None:
    step = box.height() / (len(look.table.lines) + 1.3)
    painter.setBrush(QColor(0, 0, 0, 70 if look.is_lit else 0))
    painter.drawRoundedRect(box, step / 3, step / 3)
    gold = _LIGHT if look.is_lit else theme.faded(theme.GOLD, 0.9)
    ink, font = theme.faded(theme.TEXT, 1 if look.is_lit else 0.72), theme.font(0.76 * step)
    row, align = QRectF(0.4 * step, 0.15 * step, box.width() - 0.8 * step, step), Qt.AlignmentFlag
    left, right = align.AlignLeft | align.AlignVCenter, align.AlignRight | align.AlignVCenter
    heading = theme.font(0.84 * step, bold=True, serif=True)
    draw_fitted(painter, row, look.table.title.upper(), heading, gold, alignment=left)
    draw_fitted(painter, row, "to 1", font, gold, alignment=right)
    for line, odds in look.table.lines:
        row.translate(0, step)
        figure = QFontMetricsF(font).horizontalAdvance(f" {odds}")
        draw_fitted(painter, row.adjusted(0, 0, -figure, 0), line, font, ink, alignment=left)
        draw_fitted(painter, row, str(odds), font, gold, alignment=right)


def _draw_plate(painter: QPainter, box: QRectF, look: layout.PillLook) -> None:
    ground, ink = _TONES[look.tone]
    measure = QFontMetricsF(theme.font(0.41 * box.height(), bold=True)).horizontalAdvance
    spare = max(0, box.width() - max(map(measure, (look.text, look.detail))) - box.height() / 2)
    box = box.adjusted(spare / 2, 0, -spare / 2, 0)
    painter.setPen(QPen(theme.faded(theme.GOLD, 0.4), 1))
    painter.setBrush(ground)
    painter.drawRoundedRect(inset(box, 0.5), box.height() / 4, box.height() / 4)
    line = QRectF(box.left() + 2, 1, box.width() - 4, box.height() / 2 - 1)
    for text, bold in ((look.text, False), (look.detail, True)):
        draw_fitted(painter, line, text, theme.font(0.41 * box.height(), bold=bold), ink)
        line.translate(0, line.height())


def _draw_pill(painter: QPainter, box: QRectF, look: layout.PillLook) -> None:
    """The text shrinks to fit. Where that is not enough, it is cut short before the detail is."""
    ground, ink = _TONES[look.tone]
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
    painter.setBrush(ground)
    painter.drawRoundedRect(inset(pill, 0.5), pill.height() / 2, pill.height() / 2)
    inner = pill.adjusted(padding / 2, 0, -padding / 2, 0)
    split = inner.width() - (detail + (padding + gap) / 2 if look.detail else 0)
    draw_fitted(painter, inner.adjusted(0, 0, split - inner.width(), 0), look.text, font, ink)
    draw_fitted(painter, inner.adjusted(split, 0, 0, 0), look.detail, bold, ink)
