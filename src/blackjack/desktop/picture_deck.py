"""A deck of pictures from a folder, a zip or a sheet, ready to draw at any size."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QPoint, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBitmap, QImage, QImageReader, QPainter, QRegion, QTransform
from PySide6.QtSvg import QSvgRenderer

from blackjack import assets
from blackjack.desktop.picture_names import (
    ACE_LOW,
    CODES,
    USUAL_SUITS,
    Matching,
    Order,
    OrderNeededError,
    match_pictures,
    spare_pictures,
)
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
    def size(self) -> QSizeF:
        """The width and height of the part that is shown, in the file's own pixels."""
        whole = self._decoded()
        size = whole.size() if isinstance(whole, QImage) else whole.defaultSize()
        return QSizeF(size.width() * self.part.width(), size.height() * self.part.height())

    @property
    def sheet_rows(self) -> int:
        """How many rows of thirteen cards it has the shape of: 4, 5 with jokers, or 0."""
        shape = self.size.width() / max(1, self.size.height())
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
    QImageReader.setAllocationLimit(8 * MOST_PIXELS // MEGABYTE + 1)  # Four channels of 16 bits.
    reader = QImageReader(buffer, suffix.encode())
    reader.setDecideFormatFromContent(suffix != "tga")  # A TGA alone has no signature.
    reader.setAutoTransform(True)
    if reader.size().width() * reader.size().height() > MOST_PIXELS:
        raise InvalidInputError(f"The picture {name} is over the limit of {MOST_PIXELS:,} pixels.")
    return reader.read()


MEGABYTE = 2**20
LARGEST_PICTURE = 32 * MEGABYTE
LARGEST_DECK = 256 * MEGABYTE
MOST_FILES = 20_000

# zipfile raises RuntimeError for a password and NotImplementedError, its child, for a method.
_UNREADABLE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


class PictureSource:
    """`sizes` holds the bytes of each picture, by its path within the folder or zip."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._is_folder = path.is_dir()
            listing = self._walk() if self._is_folder else self._list()
            entries = list(islice(listing, MOST_FILES + 1))
        except InvalidInputError:
            raise
        except OSError as error:
            raise InvalidInputError(f"Cannot read {path}: {error.strerror}.") from error
        except _UNREADABLE as error:
            raise InvalidInputError(f"{path} is neither a folder nor a readable zip.") from error
        if len(entries) > MOST_FILES:
            raise InvalidInputError(f"{path} holds more than the limit of {MOST_FILES:,} files.")
        self.sizes = {name: size for name, size in entries if _is_picture(name)}
        if not self.sizes:
            raise InvalidInputError(f"{path} holds no pictures, such as PNG, JPEG or SVG files.")

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        """Each picture's bytes, which are empty if it cannot be read."""
        sizes = {name: self.sizes[name] for name in names}
        for name, size in sizes.items():
            if size > LARGEST_PICTURE:
                raise _too_large(f"The picture {name}", LARGEST_PICTURE)
        if sum(sizes.values()) > LARGEST_DECK:
            raise _too_large(f"The deck in {self.path}", LARGEST_DECK)
        if self._is_folder or is_one_picture(self.path):
            folder = self.path if self._is_folder else self.path.parent
            return {name: _read(folder / name, size) for name, size in sizes.items()}
        with _open_zip(self.path) as archive:
            return {name: _read(zipfile.Path(archive, name), size) for name, size in sizes.items()}

    def _walk(self) -> Iterator[tuple[str, int]]:
        for folder, _, files in os.walk(self.path):
            yield "", 0  # Folders count toward the limit too.
            within = Path(folder).relative_to(self.path).parts
            for name in files:
                file = os.path.join(folder, name)
                size = os.path.getsize(file) if os.path.isfile(file) else 0
                yield "/".join((*within, name)), size

    def _list(self) -> Iterator[tuple[str, int]]:
        if self.path.stat().st_size > LARGEST_DECK:
            raise _too_large(str(self.path), LARGEST_DECK)
        if not self.path.is_file():
            raise ValueError
        if is_one_picture(self.path):
            yield self.path.name, self.path.stat().st_size
            return
        with _open_zip(self.path) as archive:
            yield from ((entry.filename, entry.file_size) for entry in archive.infolist())


@cache
def suffixes() -> tuple[str, ...]:
    """The endings of the pictures that this Qt reads."""
    formats = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return tuple(f".{name}" for name in sorted(formats - {"svgz", "pdf"}))


def is_one_picture(path: Path) -> bool:
    return os.path.isfile(path) and _is_picture(path.name)


def _open_zip(path: Path) -> zipfile.ZipFile:
    """A zip need not say how its names are written: Macs use UTF-8, and Windows a DOS code."""
    try:
        return zipfile.ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(path)


def _is_picture(name: str) -> bool:
    parts = name.replace("\\", "/").split("/")
    litter = parts[-1][:1] in ("", ".") or "__MACOSX" in parts
    # The built-in deck is SVG, so the game starts without loading every format's plug-in.
    return not litter and (name.lower().endswith(".svg") or name.lower().endswith(suffixes()))


def _read(file: Path | zipfile.Path, size: int) -> bytes:
    if not size:
        return b""
    try:
        with file.open("rb") as stream:
            return stream.read(size)
    except _UNREADABLE:
        return b""


def _too_large(what: str, limit: int) -> InvalidInputError:
    return InvalidInputError(f"{what} is over the limit of {limit // MEGABYTE} MB.")


_BACK_BORDER = 0.2  # Where Qt cannot draw a back's pattern, it may still draw the frame.
_BACKS = {  # The ground and the pattern. The built-in picture is the red one.
    "red": (b"#861426", b"#5c0d1c"),
    "blue": (b"#1c3f8f", b"#122860"),
    "green": (b"#17603a", b"#0d3f25"),
    "black": (b"#2b2b33", b"#141418"),
}


class PictureDeck:
    """`pictures` go by card code; None is the back. `cells` has each card's place on a sheet."""

    def __init__(self, path: Path, order: Order | None = None) -> None:
        source = PictureSource(path)
        self.matching = match_pictures(source.sizes, order)
        self.cells: dict[str, tuple[int, int]] = {}
        self.note = ""
        # A sheet may be named like a card, as `Ace of Spades deck.png` is. Several are wide cards.
        faces = self.matching.cards.values()
        if len(faces) <= 1 and all(_is_sheet(source, name) for name in faces):
            self._cut_sheet(source, order)
        elif not (self.matching.back or self.matching.missing):
            self._find_back(source)
        names: dict[str | None, str] = dict(self.matching.cards.items())
        if self.matching.back:
            names[None] = self.matching.back
        data = source.read(names.values())
        self.pictures = {code: Picture(name, data[name]) for code, name in names.items()}
        if self.cells:
            sheet = self.pictures[CODES[0]]
            rows = sheet.sheet_rows
            self.pictures |= {code: sheet.cell(*at, rows) for code, at in self.cells.items()}
        self.unreadable: list[str] = []
        # Each deck has its own cache, which goes when the deck does.
        self.picture = lru_cache(maxsize=64)(self._picture)

    def check(self) -> None:
        """Look at every picture now: trim it, or name it as bad before it is dealt."""
        for code, picture in list(self.pictures.items()):
            trimmed = self.pictures[code] = picture.trimmed()
            if trimmed.is_blank(0 if code else _BACK_BORDER):
                del self.pictures[code]
                if picture.name not in self.unreadable:
                    self.unreadable.append(picture.name)

    @property
    def problems(self) -> list[str]:
        lists = {"No picture for": self.matching.missing, "Cannot read": self.unreadable}
        return [f"{problem} {', '.join(names)}." for problem, names in lists.items() if names]

    def with_back(self, colour: str) -> "PictureDeck":
        """The same faces, with the built-in back in this colour, if one is named."""
        if not colour:
            return self
        deck, back = copy(self), built_in_deck().pictures[None]
        for red, other in zip(_BACKS["red"], _BACKS[colour], strict=True):
            back = back._replace(data=back.data.replace(red, other))
        deck.pictures = self.pictures | {None: back}
        deck.picture = lru_cache(maxsize=64)(deck._picture)
        return deck

    def _find_back(self, source: PictureSource) -> None:
        """One spare picture of the cards' size is their back, whatever it is called."""
        spare = [*spare_pictures(source.sizes, self.matching)]
        if len(spare) == 1:
            with suppress(InvalidInputError):  # One that is over a limit is no back.
                data = source.read([*spare, self.matching.cards[CODES[0]]])
                if len({Picture(*each).size.toTuple() for each in data.items()}) == 1:
                    self.matching = self.matching._replace(back=spare[0])

    def _cut_sheet(self, source: PictureSource, order: Order | None) -> None:
        """Where no picture is one card, the largest picture may hold them all."""
        back = self.matching.back
        name = max(source.sizes, key=lambda name: (name != back, source.sizes[name]))
        if not _is_sheet(source, name):
            raise InvalidInputError(
                f"No picture in {source.path} is named like a card, such as AS.png or "
                "ace_of_spades.png, or is a sheet with 13 cards in a row."
            )
        if not (order and order.suits):
            cause = f"{name} looks like a sheet of cards, with a suit in each of the top four rows."
            raise OrderNeededError(cause, Order(USUAL_SUITS, ACE_LOW))
        self.matching = Matching(dict.fromkeys(CODES, name), None if back == name else back)
        self.cells = {code: divmod(place, 13) for place, code in enumerate(order.codes)}
        if not is_one_picture(source.path):
            self.note = f"Cut {name} as a sheet."

    def _picture(self, code: str | None, width: int, height: int) -> QImage:
        if code in self.pictures:
            return self.pictures[code].draw(QSize(width, height))
        return built_in_deck().picture(code, width, height)


@cache
def built_in_deck() -> PictureDeck:
    return PictureDeck(assets.CARDS)


def load_deck(path: Path, order: str = "") -> PictureDeck:
    deck = PictureDeck(path, Order.parse(order) if order else None)
    deck.check()
    return deck


def deck_path(chosen: Path) -> Path:
    """A zip or a sheet is a deck. Any other picture stands for its folder."""
    if is_one_picture(chosen) and not _is_sheet(PictureSource(chosen), chosen.name):
        return chosen.parent
    return chosen


def _is_sheet(source: PictureSource, name: str) -> bool:
    return Picture(name, source.read([name])[name]).sheet_rows > 0
