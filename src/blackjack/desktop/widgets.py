"""The small widgets that the form is promoted to."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QPushButton, QStyle, QStyleOptionButton, QWidget

from blackjack.desktop import theme
from blackjack.names import left_to_right

CENTRE = Qt.AlignmentFlag.AlignCenter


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


class FittedLabel(QLabel):
    """A label whose text fits the label, so that the layout never moves."""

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
                self.text(),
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

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            face = QStyleOptionButton()
            self.initStyleOption(face)
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, face, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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
