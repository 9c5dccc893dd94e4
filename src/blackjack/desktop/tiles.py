"""The lobby's pictures: a tile for each table on offer, and the plan of its seats."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from blackjack.desktop import theme
from blackjack.desktop.picture_deck import PictureDeck
from blackjack.desktop.scene.layout import CardLook
from blackjack.desktop.scene.pieces import card_image, draw_stack
from blackjack.desktop.widgets import draw_fitted, painting
from blackjack.room.lobby import MAIN_OFFERS, Offer
from blackjack.table.money import CHIP
from blackjack.table.setup import MOST_SEATS

# A picture is 100 units wide. Each hand has its cards, its centre and its tilt in degrees.
_HANDS = {
    "Simple": (38, [("AS KH", 0, 0, 0)]),
    "Friends": (23, [("9D 10C", -30, 5, -12), ("QS 7H", 30, 5, 12), ("AH 8S", 0, -4, 0)]),
    "Showdown": (29, [("10H 9S", -23, 0, -8), ("KD 5C", 23, 0, 8)]),
}
_STACKS = [(QRectF(-36, -30, 36, 50), 185), (QRectF(-2, -22, 36, 50), 40)]


class Tile(QAbstractButton):
    """A click or an arrow key picks it, and a double click says `taken`."""

    taken = Signal()

    def __init__(self, offer: Offer, deck: PictureDeck) -> None:
        super().__init__()
        self.offer = offer
        self._deck = deck
        self.setText(offer.name)
        self.setAccessibleName(offer.name)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_note(offer.note)

    def show_note(self, note: str) -> None:
        self.note = note
        self.setAccessibleDescription(" ".join([*self.offer.lines, note]))
        self.update()

    def note_within(self, width: float, font: QFont) -> str:
        """The note, less a word if its figure would otherwise be cut off."""
        fits = QFontMetricsF(font).horizontalAdvance(self.note) <= width
        return self.note if fits else self.note.replace(" edge", "")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.taken.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.font().pixelSize() / 14
        box = QRectF(self.rect()).adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit)
        with painting(self) as painter:
            self._draw_felt(painter, box, unit)
            box.adjust(5 * unit, 8 * unit, -5 * unit, -8 * unit)
            if self.offer in MAIN_OFFERS:
                picture = box.adjusted(0, 0, 0, -94 * unit)
                self._draw_picture(painter, picture)
                box.setTop(picture.bottom())
                self._draw_words(painter, box, 24 * unit, 13 * unit)
            else:
                unit *= min(1.15, max(1, box.width() / (115 * unit)))
                self._draw_words(painter, box, 17 * unit, 11.4 * unit)

    def _draw_felt(self, painter: QPainter, box: QRectF, unit: float) -> None:
        colour = QColor(theme.FELTS[self.offer.cloth])
        if self.isChecked() or self.underMouse():
            colour = colour.lighter(118)
        lamp = QPointF(box.center().x(), box.top() + 0.2 * box.height())
        light = QRadialGradient(lamp, max(box.height(), 0.8 * box.width()))
        light.setColorAt(0, colour)
        light.setColorAt(1, colour.darker(240))
        painter.setBrush(light)
        if self.isChecked():
            painter.setPen(QPen(theme.GOLD.lighter(115 if self.hasFocus() else 90), 3 * unit))
        else:
            painter.setPen(QPen(theme.faded(theme.GOLD, 0.8 if self.underMouse() else 0.3), unit))
        painter.drawRoundedRect(box, 12 * unit, 12 * unit)

    def _draw_words(self, painter: QPainter, box: QRectF, large: float, small: float) -> None:
        name = QRectF(box.left(), box.top(), box.width(), 1.45 * large)
        note = QRectF(box.left(), box.bottom() - 1.5 * small, box.width(), 1.5 * small)
        lines = QRectF(name.bottomLeft(), note.topRight())
        heading = theme.font(large, bold=True, serif=True)
        draw_fitted(painter, name, self.offer.name, heading, theme.GOLD.lighter(112))
        step = 1.3 * small
        top = lines.center().y() - step * len(self.offer.lines) / 2
        for index, words in enumerate(self.offer.lines):
            line = QRectF(box.left(), top + index * step, box.width(), step)
            draw_fitted(painter, line, words, theme.font(small), theme.TEXT)
        font = theme.font(0.9 * small)
        draw_fitted(painter, note, self.note_within(note.width(), font), font, theme.GOLD)

    def _draw_picture(self, painter: QPainter, box: QRectF) -> None:
        unit = min(box.width() / 108, box.height() / 66)
        painter.save()
        painter.translate(box.center())
        if self.offer.name in _HANDS:
            width, hands = _HANDS[self.offer.name]
            for codes, x, y, tilt in hands:
                self._draw_hand(painter, codes, QPointF(x, y) * unit, tilt, width * unit)
        else:
            for place, chips in _STACKS:
                draw_stack(
                    painter, QRectF(place.topLeft() * unit, place.size() * unit), chips * CHIP
                )
        painter.restore()

    def _draw_hand(
        self, painter: QPainter, codes: str, centre: QPointF, tilt: float, width: float
    ) -> None:
        # Cards are drawn at twice the size, to stay sharp when tilted.
        ratio = 2 * self.devicePixelRatioF()
        for side, code in zip((-1, 1), codes.split(), strict=True):
            image = card_image(self._deck, CardLook(code), round(width), round(1.4 * width), ratio)
            painter.save()
            painter.translate(centre)
            painter.rotate(tilt + 4 * side)
            middle = QRectF(QPointF(), image.deviceIndependentSize()).center()
            painter.drawImage(QPointF(0.17 * side * width, 0) - middle, image)
            painter.restore()


_RAIL = QColor("#55301b")


class SeatPlan(QWidget):
    felt = QColor()
    names: Sequence[str] = ()

    def show_seats(self, names: Sequence[str]) -> None:
        self.names = names
        self.setAccessibleDescription(", ".join(names))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = min(self.height() / 100, self.width() / 440)
        with painting(self) as painter:
            painter.translate(self.width() / 2, (self.height() - 96 * unit) / 2)
            self._draw_table(painter, unit)
            seated = dict(enumerate(self.names, max(0, MOST_SEATS - len(self.names)) // 2))
            for seat in range(MOST_SEATS):
                across = 2 * seat / (MOST_SEATS - 1) - 1
                centre = QPointF(162 * across, 69 - 43 * across**2) * unit
                self._draw_seat(painter, centre, unit, seated.get(seat, ""))
            count = f"{len(self.names)} of {MOST_SEATS} seats"
            box = QRectF(-70 * unit, 10 * unit, 140 * unit, 22 * unit)
            font = theme.font(15 * unit, bold=True, serif=True)
            colour = theme.BAD if len(self.names) > MOST_SEATS else theme.faded(theme.GOLD, 0.8)
            draw_fitted(painter, box, count, font, colour)

    def _draw_table(self, painter: QPainter, unit: float) -> None:
        light = QRadialGradient(QPointF(0, 20 * unit), 230 * unit)
        light.setColorAt(0, self.felt)
        light.setColorAt(1, self.felt.darker(220))
        rail = QRectF(-216 * unit, -96 * unit, 432 * unit, 192 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_RAIL)
        painter.drawChord(rail, 0, -180 * 16)
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.7), unit))
        painter.setBrush(light)
        painter.drawChord(rail.adjusted(9 * unit, 7 * unit, -9 * unit, -7 * unit), 0, -180 * 16)

    def _draw_seat(self, painter: QPainter, centre: QPointF, unit: float, name: str) -> None:
        box = QRectF(0, 0, 50 * unit, 19 * unit) if name else QRectF(0, 0, 26 * unit, 17 * unit)
        box.moveCenter(centre)
        painter.setPen(QPen(theme.faded(theme.GOLD, 0.35), unit))
        painter.setBrush(theme.GOLD if name else QColor(0, 0, 0, 30))
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
        inside = box.adjusted(3 * unit, 0, -3 * unit, 0)
        draw_fitted(painter, inside, name, theme.font(9 * unit, bold=True), theme.INK)
