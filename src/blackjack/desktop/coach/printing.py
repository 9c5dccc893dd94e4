"""Pages to print, as PDF or PNG files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QColor, QImage, QPdfWriter

from blackjack.files.text import write_bytes


@contextmanager
def page_in(path: Path, title: str, pixels: QSize) -> Iterator[QImage | QPdfWriter]:
    """A white page that is then written: a PDF if the name ends so, or a PNG of these pixels."""
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".pdf":
        document = QPdfWriter(output)
        document.setTitle(title)
        yield document
    else:
        image = QImage(pixels, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        yield image
        image.save(output, "PNG")  # type: ignore[call-overload]  # The stubs wrongly ask for bytes.
    write_bytes(path, bytes(output.data().data()))
