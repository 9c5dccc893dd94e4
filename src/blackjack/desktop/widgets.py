"""Painting helpers, and the small widgets that the main form is promoted to."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintDevice,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLabel, QPushButton, QStyleOptionButton, QWidget

from blackjack.desktop import theme
from blackjack.names import left_to_right
from blackjack.table.money import CHIP, format_chips
from blackjack.wording.results import gain

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def canvas(width: float, height: float, ratio: float) -> QImage:
    """A clear image, with `ratio` device pixels to each of its own."""
    wide, high = (max(1, math.ceil(side * ratio)) for side in (width, height))
    image = QImage(wide, high, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    """A painter that draws smoothly, and has no pen yet."""
    with QPainter(device) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def fill(painter: QPainter, box: QRectF, colour: QColor, corner: float) -> None:
    """Fill a box with round corners."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, corner, corner)


def draw_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    *,
    wrap: bool = False,
    alignment: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Write text in a box. It shrinks as far as stays legible, and is then cut short."""
    font = QFont(font)
    flags = int(alignment) | (int(Qt.TextFlag.TextWordWrap) if wrap else 0)
    largest = font.pixelSize() if font.pixelSize() > 0 else 13
    for size in range(largest, min(largest, max(10, largest // 3)) - 1, -1):
        font.setPixelSize(size)
        needed = QFontMetricsF(font).boundingRect(box, flags, text)
        if needed.width() <= box.width() and (not wrap or needed.height() <= box.height() + 2):
            break
    else:
        lines = max(1, box.height() // QFontMetricsF(font).height()) if wrap else 1
        room = box.width() * (lines - 0.2 * (lines > 1))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, flags, left_to_right(text))


def name_drop_down(box: QWidget, name: str) -> None:
    """Name one that has no label in view. On Linux and macOS, only a buddy's name is read out."""
    box.setAccessibleName(name)
    label = QLabel(name, box.parentWidget())
    label.setBuddy(box)
    label.hide()


class FittedLabel(QLabel):
    """A label whose text fits the label, so that the layout never moves."""

    stand_in: Callable[[], str] | None = None
    """Gives what to paint in place of the text, which a screen reader still gets."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colour = self.palette().color(self.foregroundRole())
            box = QRectF(self.rect())
            draw_fitted(
                painter,
                box,
                self.stand_in() if self.stand_in else self.text(),
                self.font(),
                colour,
                wrap=self.wordWrap(),
                alignment=self.alignment(),
            )

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()


class MoveButton(QPushButton):
    """A large button, with its key on a small cap beside its name."""

    _key = ""

    def set_key(self, key: str) -> None:
        self._key = key
        self.setAccessibleDescription(f"Key {key}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.maximumWidth(), self.minimumHeight())

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        super().initStyleOption(option)
        option.text = ""  # Qt paints only the face.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            ink, side = self.palette().buttonText().color(), 1.05 * self.font().pixelSize()
            wide = min(
                self.fontMetrics().horizontalAdvance(self.text()) + 2, self.width() - 2.2 * side
            )
            words = QRectF(
                (self.width() - wide - 1.45 * side) / 2, self.isDown(), wide, self.height()
            )
            draw_fitted(painter, words, self.text(), self.font(), ink)
            cap = QRectF(words.right() + 0.45 * side, words.center().y() - side / 2, side, side)
            painter.setPen(QPen(theme.faded(ink, 0.5), side / 16))
            painter.drawRoundedRect(cap, side / 4, side / 4)
            draw_fitted(
                painter, cap, self._key, theme.font(0.62 * side, bold=True), theme.faded(ink, 0.8)
            )


_COUNTING_MS = 700


class Balance(QLabel):
    """It counts up to a win, and shows the round's gain or loss beside the amount."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._player = ""
        self._money = self._from = self._net = 0
        self._counting = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=_COUNTING_MS
        )
        self._counting.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._counting.valueChanged.connect(lambda _: self.update())

    def show_money(self, player: str, money: int, net: int, *, motion: bool) -> None:
        if (player, money) != (self._player, self._money):
            self._counting.stop()
            if motion and player == self._player and money > self._money:
                self._from = self._money
                self._counting.start()
        self._player, self._money, self._net = player, money, net
        self.setText(format_chips(money))
        self.setAccessibleName(f"{player}'s balance: {self.text()}")
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, change = self.text(), f" {gain(self._net)}" if self._net else ""
        if self._counting.state() is QVariantAnimation.State.Running:
            so_far = self._from + (self._money - self._from) * self._counting.currentValue()
            text = format_chips(so_far // CHIP * CHIP)
        size = self.font().pixelSize()
        small = theme.font(0.38 * size, bold=True)
        wide = QFontMetricsF(self.font()).horizontalAdvance(self.text())
        room = self.width() - QFontMetricsF(small).horizontalAdvance(change)
        if room < 0.7 * wide:  # The banner shows the change as well, so it gives way first.
            room, change = self.width(), ""
        large = theme.font(size * min(1, 0.97 * room / max(1, wide)), bold=True)
        baseline = (self.height() + QFontMetricsF(large).capHeight()) / 2
        with QPainter(self) as painter:
            painter.setFont(large)
            painter.setPen(theme.TEXT)
            painter.drawText(QPointF(0, baseline), text)
            painter.setFont(small)
            painter.setPen(theme.GOOD if self._net > 0 else theme.BAD)
            painter.drawText(
                QPointF(QFontMetricsF(large).horizontalAdvance(self.text()), baseline), change
            )


class QrCode(QWidget):
    """Black on white, at a whole number of pixels to a square so that a camera can read it."""

    _picture = QImage()

    def show_code(self, picture: QImage) -> None:
        self._picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        squares, ratio = max(1, self._picture.width()), self.devicePixelRatioF()
        side = min(self.width(), self.height()) * ratio // squares * squares / ratio
        box = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            painter.drawImage(box, self._picture)
