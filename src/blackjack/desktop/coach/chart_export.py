"""A strategy chart, written to a file for printing."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPageLayout, QPainter, QPdfWriter

from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.desktop.coach.printing import page_in
from blackjack.strategy.chart import Chart
from blackjack.table.rules import Rules


def save_chart(chart: Chart, rules: Rules, path: Path) -> None:
    """Black on white: a PDF if the name ends so, and otherwise a PNG."""
    with page_in(path, f"Strategy chart: {rules}", QSize(2200, 1300)) as page:
        if isinstance(page, QPdfWriter):
            page.setPageOrientation(QPageLayout.Orientation.Landscape)
        with QPainter(page) as painter:
            margin = page.width() / 40
            area = QRectF(0, 0, page.width(), page.height())
            area.adjust(margin, margin, -margin, -margin)
            ChartPicture(chart, rules).paint(painter, area, QColor("black"))
