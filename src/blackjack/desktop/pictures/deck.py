"""A deck of pictures, ready to draw at any size. The built-in deck loads like any other."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from blackjack.desktop.pictures.matching import Order, match_pictures
from blackjack.desktop.pictures.source import PictureSource
from blackjack.errors import InvalidInputError

BUILT_IN = Path(__file__).parents[1] / "images"
LONGEST_SIDE = 6000


class PictureDeck:
    """Pictures by card code; None is the back."""

    def __init__(self, path: Path, order: Order | None = None) -> None:
        source = PictureSource(path)
        self.matching = match_pictures(source.sizes, order)
        if not self.matching.cards:
            raise InvalidInputError(
                f"No picture in {path} is named like a card, such as AS.png or ace_of_spades.png."
            )
        self._names: dict[str | None, str] = dict(self.matching.cards.items())
        if self.matching.back:
            self._names[None] = self.matching.back
        self._data = source.read(self._names.values())
        self.unreadable: list[str] = []
        # Each deck has its own cache, which goes when the deck does.
        self.picture = lru_cache(maxsize=64)(self._picture)

    def check(self) -> None:
        """Decode every picture now, so that a bad one is named before it is dealt."""
        self.unreadable = [
            name for name, data in self._data.items() if _decode(name, data, QSize(8, 8)).isNull()
        ]

    @property
    def problems(self) -> list[str]:
        problems = []
        if self.matching.missing:
            problems.append(f"No picture for {', '.join(self.matching.missing)}.")
        if self.unreadable:
            problems.append(f"Cannot read {', '.join(self.unreadable)}.")
        return problems

    def _picture(self, code: str | None, width: int, height: int) -> QImage:
        name = self._names.get(code)
        image = _decode(name, self._data[name], QSize(width, height)) if name else QImage()
        if image.isNull() and self is not built_in_deck():
            return built_in_deck().picture(code, width, height)
        return image


@cache
def built_in_deck() -> PictureDeck:
    return PictureDeck(BUILT_IN)


def load_deck(path: Path, order: str = "") -> PictureDeck:
    deck = PictureDeck(path, Order.parse(order) if order else None)
    deck.check()
    return deck


def _decode(name: str, data: bytes, size: QSize) -> QImage:
    """The picture at `size`, or a null image if it is unreadable."""
    if name.lower().endswith(".svg"):
        return _decode_svg(data, size)
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    if max(reader.size().width(), reader.size().height()) > LONGEST_SIDE:
        raise InvalidInputError(
            f"The picture {name} is over the limit of {LONGEST_SIDE:,} pixels a side."
        )
    image = reader.read()
    if image.isNull():
        return image
    stretch, smooth = (
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    return image.scaled(size, stretch, smooth)


def _decode_svg(data: bytes, size: QSize) -> QImage:
    if data.startswith(b"\x1f\x8b"):  # Qt would inflate it, past any limit on size.
        return QImage()
    renderer = QSvgRenderer(QByteArray(data))
    if not renderer.isValid():
        return QImage()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image
