"""A strategy chart as a picture: in a widget, a PNG or a PDF."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPageLayout, QPainter, QPaintEvent, QPdfWriter, QPen
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE, draw_fitted
from blackjack.odds.chart import COLOURS, COLUMNS, KINDS, Cell, Chart, Row
from blackjack.table.shoe import RANKS
from blackjack.table.totals import Errors
from blackjack.textfile import write_bytes

# The picture is drawn on a grid of this many units, and scaled to fit.
_CELL = 40
_WIDTH, _HEIGHT = 35 * _CELL, 20 * _CELL
_HEADINGS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}
_HEAT = ("#fbe3c4", "#f6b37f", "#ec7c5a", "#d94a3d")
_NO_ERROR, _NOT_MET = "#cfe8d5", "#77847c"


@dataclass(frozen=True)
class ChartPicture:
    """With `errors`, which are by the names of cells, it is coloured by mistakes."""

    chart: Chart
    title: str
    marked: Cell | None = None
    errors: Mapping[str, Errors] | None = None

    def paint(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        scale = min(area.width() / _WIDTH, area.height() / _HEIGHT)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
        draw_fitted(painter, _box(0, 0, 35, 1.4), self.title, theme.font(32, bold=True), ink)
        for index, (kind, numbers) in enumerate(KINDS.items()):
            left = 11.8 * index
            _write(painter, _box(left + 1, 1.5, 10), _HEADINGS[kind], ink, bold=True)
            for column, up in enumerate(COLUMNS, 1):
                _write(painter, _box(left + column, 2.5), RANKS[up], ink)
            for line, row in enumerate((Row(kind, number) for number in numbers), 1):
                _write(painter, _box(left, 2.5 + line), row.key, ink)
                for column, up in enumerate(COLUMNS, 1):
                    self._paint_cell(painter, _box(left + column, 2.5 + line), Cell(row, up))
        for line, (sample, colour, meaning) in enumerate(self._legend()):
            swatch = _box(12.8, 12.5 + 1.1 * line, 1.7)
            painter.fillRect(swatch, QColor(colour))
            _write(painter, swatch, sample, theme.INK)
            painter.setPen(ink)
            painter.drawText(_box(15, 12.5 + 1.1 * line, 9), Qt.AlignmentFlag.AlignVCenter, meaning)

    def _paint_cell(self, painter: QPainter, box: QRectF, cell: Cell) -> None:
        text = self.chart.cells[cell]
        colour, bold = COLOURS[text[0]], cell == self.marked
        if self.errors is not None:
            met, mistakes, cost, *_ = self.errors.get(str(cell), Errors())
            colour = _NO_ERROR if met else _NOT_MET
            if mistakes:
                dearest = max(errors.mistake_cost for errors in self.errors.values())
                colour = _HEAT[min(len(_HEAT) - 1, int(len(_HEAT) * (cost / dearest) ** 0.5))]
                text, bold = f"{text[0]}{mistakes if mistakes < 10 else '+'}", True
        painter.fillRect(box.adjusted(1, 1, -1, -1), QColor(colour))
        if cell == self.marked:
            painter.setPen(QPen(QColor("white"), 4))
            painter.setBrush(theme.INK)
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 5, 5)
        _write(painter, box, text, theme.TEXT if cell == self.marked else theme.INK, bold=bold)

    def _legend(self) -> list[tuple[str, str, str]]:
        if self.errors is None:
            legend = self.chart.legend.items()
            return [(code, COLOURS.get(code, COLOURS["H"]), meaning) for code, meaning in legend]
        return [
            ("H3", _HEAT[-1], "hit; missed 3 times, dearly"),
            ("H1", _HEAT[0], "hit; missed once, cheaply"),
            ("H", _NO_ERROR, "always played well"),
            ("H", _NOT_MET, "not met yet"),
        ]


class ChartView(QWidget):
    picture: ChartPicture | None = None

    def show_picture(self, picture: ChartPicture | None) -> None:
        self.picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self) as painter:
                self.picture.paint(painter, QRectF(self.rect()), theme.TEXT)


def save_chart(chart: Chart, title: str, path: Path) -> None:
    """Black on white: a PDF if the name ends so, and otherwise a PNG."""
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    page: QImage | QPdfWriter
    if path.suffix.lower() == ".pdf":
        page = QPdfWriter(output)
        page.setTitle(title)
        page.setPageOrientation(QPageLayout.Orientation.Landscape)
    else:
        page = QImage(2200, 1300, QImage.Format.Format_RGB32)
        page.fill(QColor("white"))
    with QPainter(page) as painter:
        margin = page.width() / 40
        area = QRectF(0, 0, page.width(), page.height()).adjusted(margin, margin, -margin, -margin)
        ChartPicture(chart, title).paint(painter, area, QColor("black"))
    if isinstance(page, QImage):
        page.save(output, "PNG")  # type: ignore[call-overload]  # The stubs wrongly ask for bytes.
    write_bytes(path, bytes(output.data().data()))


def _box(left: float, top: float, width: float = 1, height: float = 1) -> QRectF:
    return QRectF(left * _CELL, top * _CELL, width * _CELL, height * _CELL)


def _write(painter: QPainter, box: QRectF, text: str, ink: QColor, *, bold: bool = False) -> None:
    painter.setFont(theme.font(22, bold=bold))
    painter.setPen(ink)
    painter.drawText(box, CENTRE, text)
