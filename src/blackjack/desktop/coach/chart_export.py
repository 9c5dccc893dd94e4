"""A strategy chart, written to a file for printing."""

from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPageLayout, QPainter, QPdfWriter

from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.desktop.coach.printing import page_in
from blackjack.strategy.chart import Chart
from blackjack.strategy.plan import Plan
from blackjack.table.rules import Rules


def save_chart(chart: Chart, rules: Rules, path: Path, plan: Plan | None = None) -> None:
    """Black on white: a PDF if the name ends so, and otherwise a PNG. A plan adds its plays."""
    picture = ChartPicture(chart, rules, plan=plan)
    size = QSize(2200, 1300 + round(1.5 * picture.height_of_plays))
    with page_in(path, f"Strategy chart: {rules}", size) as page:
        if isinstance(page, QPdfWriter) and not plan:
            page.setPageOrientation(QPageLayout.Orientation.Landscape)
        with QPainter(page) as painter:
            margin = page.width() / 40
            area = QRectF(0, 0, page.width(), page.height())
            area.adjust(margin, margin, -margin, -margin)
            picture.paint(painter, area, QColor("black"))
