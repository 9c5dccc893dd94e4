"""The result of a round, across the middle of the table."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QLabel, QWidget

from blackjack.desktop import theme
from blackjack.desktop.scene.canvas import canvas, painting
from blackjack.desktop.widgets import draw_fitted
from blackjack.wording.results import Mood, Result

_COLOURS = {  # The headline's, and the band's.
    Mood.BLACKJACK: ("#ffe08a", "#0d1206"),
    Mood.WIN: ("#9ff5bd", "#03200f"),
    Mood.TIE: ("#d5e3f0", "#0e1c26"),
    Mood.LOSS: ("#e0b9b0", "#120d0c"),
    Mood.BUST: ("#ff8b7d", "#3a0a0c"),
}


class Banner(QLabel):
    """Its `text` is the result in one sentence, which it paints as a headline and a detail."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.result: Result | None = None
        self._painted: tuple[tuple[Result, QSize, float], QImage] | None = None

    def show_result(self, result: Result | None) -> None:
        self.result = result
        self.setText(result.text if result else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.result is None:
            return
        wanted = (self.result, self.size(), self.devicePixelRatioF())
        if self._painted is None or self._painted[0] != wanted:
            self._painted = wanted, _banner_image(*wanted)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._painted[1])


def _banner_image(result: Result, size: QSize, ratio: float) -> QImage:
    image, box = canvas(size.width(), size.height(), ratio), QRectF(QPointF(), size.toSizeF())
    ink, band = map(QColor, _COLOURS[result.mood])
    unit = box.height() / 92
    with painting(image) as painter:
        painter.fillRect(box, _fading_out(box, theme.faded(band, 0.88)))
        for top in (0, box.height() - unit):
            painter.fillRect(
                QRectF(0, top, box.width(), unit), _fading_out(box, theme.faded(ink, 0.7))
            )
        words = box.adjusted(0.11 * box.width(), 2 * unit, -0.11 * box.width(), -3 * unit)
        split = (54 if result.detail else 87) * unit
        _draw_headline(
            painter,
            QRectF(words.topLeft(), QPointF(words.right(), split)),
            result.headline,
            42 * unit,
            ink,
        )
        below = QRectF(QPointF(words.left(), split), words.bottomRight())
        draw_fitted(painter, below, result.detail, theme.font(17.5 * unit), theme.TEXT, wrap=True)
    return image


def _draw_headline(painter: QPainter, box: QRectF, text: str, size: float, ink: QColor) -> None:
    font = theme.font(size, bold=True, serif=True)
    excess = QFontMetricsF(font).horizontalAdvance(text) / box.width()
    font.setPixelSize(max(1, int(size / min(2, max(1, excess)))))
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width() + 2)
    letters = QPainterPath()
    baseline = box.center().y() + 0.55 * metrics.capHeight()
    letters.addText(box.center().x() - metrics.horizontalAdvance(text) / 2, baseline, font, text)
    for width in (0.3, 0.24, 0.18, 0.12, 0.06):
        halo = QPen(theme.faded(ink, 0.028), width * size, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(letters, halo)
    painter.fillPath(letters, ink)


def _fading_out(box: QRectF, colour: QColor) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.topRight())
    for place in (0, 0.22, 0.78, 1):
        gradient.setColorAt(place, theme.faded(colour, 0) if place in (0, 1) else colour)
    return gradient
