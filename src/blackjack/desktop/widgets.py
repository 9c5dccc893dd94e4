"""The small widgets that the form is promoted to."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QPushButton

from blackjack.desktop import theme

CENTRE = Qt.AlignmentFlag.AlignCenter


def draw_fitted(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor, *, wrap: bool = False
) -> None:
    """Centre text in a box. It shrinks as far as stays legible, and is then cut short."""
    font = QFont(font)
    flags = int(CENTRE) | (int(Qt.TextFlag.TextWordWrap) if wrap else 0)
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
    painter.drawText(box, flags, text)


class FittedLabel(QLabel):
    """A label whose text fits the label, so that the layout never moves."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colour = self.palette().color(self.foregroundRole())
            box = QRectF(self.rect())
            draw_fitted(painter, box, self.text(), self.font(), colour, wrap=self.wordWrap())

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()


class Banner(QLabel):
    """The result: the winner in gold, and under it the reason."""

    colour = theme.GOLD

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        winner, _, reason = self.text().rpartition(": ")
        if not winner:
            winner, reason = reason, ""
        size = self.font().pixelSize()
        headline = theme.font(1.55 * size, bold=True, serif=True)
        wanted = max(
            QFontMetricsF(headline).horizontalAdvance(winner),
            QFontMetricsF(self.font()).horizontalAdvance(reason),
        )
        box = QRectF(
            0, 0, min(self.width() - 2, wanted + 5 * size), min(self.height() - 4, 4.6 * size)
        )
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.faded(self.colour, 0.8), size / 12))
            painter.setBrush(QColor(6, 22, 15, 230))
            painter.drawRoundedRect(box, size, size)
            inner = box.adjusted(size, 0.3 * size, -size, -0.15 * size)
            split = inner.height() * (0.48 if reason else 1)
            top = inner.adjusted(0, 0, 0, split - inner.height())
            draw_fitted(painter, top, winner, headline, self.colour)
            sentence = reason[:1].upper() + reason[1:]
            below = inner.adjusted(0, split, 0, 0)
            draw_fitted(
                painter, below, sentence, self.font(), theme.TEXT, wrap=0.8 * wanted > inner.width()
            )


class MoveButton(QPushButton):
    """A large button with its key written under its name."""

    key = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.23 * self.height()))
            painter.setPen(theme.faded(self.palette().buttonText().color(), 0.8))
            lower = self.rect().adjusted(0, self.height() // 2, 0, -self.height() // 16)
            painter.drawText(lower, CENTRE, self.key)
