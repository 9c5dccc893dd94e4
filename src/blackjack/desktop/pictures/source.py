"""The picture files in a folder or a zip, or one alone. Nothing is unpacked to disk."""

import lzma
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QImageReader

from blackjack.errors import InvalidInputError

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
    litter = parts[-1].startswith(".") or "__MACOSX" in parts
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
