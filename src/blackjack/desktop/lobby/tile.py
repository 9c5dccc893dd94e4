"""One table on offer, as a button: a patch of felt with a picture, a name and a few words."""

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
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from blackjack.desktop import theme
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.scene.cards import card_image
from blackjack.desktop.scene.chips import draw_stack
from blackjack.desktop.widgets import draw_fitted
from blackjack.session.tables import Offer
from blackjack.table.money import CHIP

_FELTS = {"Simple": "#1f7f4b", "Casino": "#1f6094", "Friends": "#8a2832", "Showdown": "#5b3887"}
_LEATHER = "#3a2a1f"
# A picture is 100 units wide. Each hand has its cards, its centre and its tilt in degrees.
_HANDS = {
    "Simple": (38, [("AS KH", 0, 0, 0)]),
    "Friends": (23, [("9D 10C", -30, 5, -12), ("QS 7H", 30, 5, 12), ("AH 8S", 0, -4, 0)]),
    "Showdown": (29, [("10H 9S", -23, 0, -8), ("KD 5C", 23, 0, 8)]),
}
_STACKS = [(QRectF(-36, -30, 36, 50), 185), (QRectF(-2, -22, 36, 50), 40)]


def felt_colour(offer: Offer) -> QColor:
    return QColor(_FELTS.get(offer.name, _FELTS["Casino"]))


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
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._draw_felt(painter, box, unit)
            box.adjust(5 * unit, 8 * unit, -5 * unit, -8 * unit)
            if self.offer.name in _FELTS:
                picture = box.adjusted(0, 0, 0, -94 * unit)
                self._draw_picture(painter, picture)
                box.setTop(picture.bottom())
                self._draw_words(painter, box, 24 * unit, 13 * unit)
            else:
                unit *= min(1.15, max(1, box.width() / (115 * unit)))
                self._draw_words(painter, box, 17 * unit, 11.4 * unit)

    def _draw_felt(self, painter: QPainter, box: QRectF, unit: float) -> None:
        colour = QColor(_FELTS.get(self.offer.name, _LEATHER))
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
            image = card_image(self._deck, code, round(width), round(1.4 * width), ratio)
            painter.save()
            painter.translate(centre)
            painter.rotate(tilt + 4 * side)
            middle = QRectF(QPointF(), image.deviceIndependentSize()).center()
            painter.drawImage(QPointF(0.17 * side * width, 0) - middle, image)
            painter.restore()
