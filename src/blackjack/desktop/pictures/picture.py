"""One picture file, drawn whole or in part at any size."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QBitmap, QImage, QImageReader, QPainter, QRegion, QTransform
from PySide6.QtSvg import QSvgRenderer

from blackjack.errors import InvalidInputError

MOST_PIXELS = 50_000_000
WHOLE = QRectF(0, 0, 1, 1)
_SAMPLE = QSize(250, 250)


class Picture(NamedTuple):
    """`part` is the piece of the file that is shown, in shares of its width and height."""

    name: str
    data: bytes
    part: QRectF = WHOLE

    @property
    def sheet_rows(self) -> int:
        """How many rows of thirteen cards it has the shape of: 4, 5 with jokers, or 0."""
        whole = self._decoded()
        size = whole.size() if isinstance(whole, QImage) else whole.defaultSize()
        shape = size.width() / max(1, size.height())
        return 4 if 1.95 < shape < 2.7 else 5 if 1.6 < shape <= 1.95 else 0

    def cell(self, row: int, column: int, rows: int) -> "Picture":
        return self._piece(QRectF(column / 13, row / rows, 1 / 13, 1 / rows))

    def draw(self, size: QSize) -> QImage:
        """The picture at `size`, or a null image if it is unreadable."""
        whole = self._decoded()
        if isinstance(whole, QImage):
            if whole.isNull():
                return whole
            area = QTransform.fromScale(whole.width(), whole.height()).mapRect(self.part)
            return whole.copy(area.toRect()).scaled(
                size, mode=Qt.TransformationMode.SmoothTransformation
            )
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        wide, high = size.width() / self.part.width(), size.height() / self.part.height()
        with QPainter(image) as painter:
            whole.render(painter, QRectF(-self.part.x() * wide, -self.part.y() * high, wide, high))
        return image

    def trimmed(self) -> "Picture":
        """Without the clear margin around a card. Pips on a clear ground keep theirs."""
        sample = self.draw(_SAMPLE)
        if not sample.hasAlphaChannel():
            return self
        ink = QRegion(QBitmap.fromImage(sample.createAlphaMask()))
        box = ink.boundingRect()
        edges = [QPoint(x, box.center().y()) for x in (box.left() + 1, box.right() - 1)]
        edges += [QPoint(box.center().x(), y) for y in (box.top() + 1, box.bottom() - 1)]
        if box.height() < _SAMPLE.height() / 2 or not all(map(ink.contains, edges)):
            return self
        shrink = QTransform.fromScale(1 / _SAMPLE.width(), 1 / _SAMPLE.height())
        return self._piece(shrink.mapRect(QRectF(box)))

    def is_blank(self, border: float) -> bool:
        """Whether it is unreadable, or an SVG of which Qt draws nothing inside `border`."""
        whole = self._decoded()
        if isinstance(whole, QImage):
            return whole.isNull()
        white = QImage(_SAMPLE, QImage.Format.Format_RGB32)
        white.fill(Qt.GlobalColor.white)
        card = white.copy()
        middle = self._piece(WHOLE.adjusted(border, border, -border, -border)).draw(_SAMPLE)
        with QPainter(card) as painter:
            painter.drawImage(0, 0, middle)
        return card == white

    def _piece(self, piece: QRectF) -> "Picture":
        place = QTransform.fromTranslate(self.part.x(), self.part.y())
        return self._replace(part=place.scale(self.part.width(), self.part.height()).mapRect(piece))

    def _decoded(self) -> QImage | QSvgRenderer:
        return _decode(self.name, self.data)


@lru_cache(maxsize=1)  # A sheet is drawn from 52 times in a row.
def _decode(name: str, data: bytes) -> QImage | QSvgRenderer:
    """A null image if the file is unreadable."""
    suffix = name.rpartition(".")[2].lower()
    if data.startswith(b"\x1f\x8b"):  # Qt would inflate a zipped SVG, past any limit on size.
        return QImage()
    if suffix == "svg":
        renderer = QSvgRenderer(QByteArray(data))
        return renderer if renderer.isValid() else QImage()
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer, suffix.encode())
    reader.setDecideFormatFromContent(suffix != "tga")  # A TGA alone has no signature.
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > MOST_PIXELS:
        raise InvalidInputError(f"The picture {name} is over the limit of {MOST_PIXELS:,} pixels.")
    return reader.read()
