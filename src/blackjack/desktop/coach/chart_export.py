"""A strategy chart, written to a file for printing."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPainter, QPdfWriter

from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.files.text import write_bytes
from blackjack.strategy.chart import Chart
from blackjack.table.rules import Rules


def save_chart(chart: Chart, rules: Rules, path: Path) -> None:
    """Black on white: a PDF if the name ends so, and otherwise a PNG."""
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    page: QImage | QPdfWriter
    if path.suffix.lower() == ".pdf":
        page = QPdfWriter(output)
        page.setTitle(f"Strategy chart: {rules}")
        page.setPageOrientation(QPageLayout.Orientation.Landscape)
    else:
        page = QImage(2200, 1300, QImage.Format.Format_RGB32)
        page.fill(QColor("white"))
    with QPainter(page) as painter:
        margin = page.width() / 40
        area = QRectF(0, 0, page.width(), page.height()).adjusted(margin, margin, -margin, -margin)
        ChartPicture(chart, rules).paint(painter, area, QColor("black"))
    if isinstance(page, QImage):
        page.save(output, "PNG")  # type: ignore[call-overload]  # The stubs wrongly ask for bytes.
    write_bytes(path, bytes(output.data().data()))
