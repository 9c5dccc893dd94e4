"""A label for a big number or a heading, whose length cannot be known beforehand."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget


class FittedLabel(QLabel):
    """One line of plain text, drawn smaller when it would not fit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        font, needed = self.font(), self.fontMetrics().horizontalAdvance(self.text())
        if needed > self.width():
            font.setPixelSize(max(1, self.fontInfo().pixelSize() * self.width() // needed - 1))
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), self.alignment(), self.text())
