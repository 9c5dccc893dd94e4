"""A strategy chart as a picture: in a widget, or on a page to print."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPdfWriter, QPen
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from blackjack.assets import PICTURES
from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE, LEFT, RIGHT, draw_fitted, fill, inset
from blackjack.files.text import write_bytes
from blackjack.room.chart import ChartPage, Grid, Plays, Signals, Square
from blackjack.room.pages import Report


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


_COLUMNS, _LINE = 3, 32
_ABOVE, _BELOW = 150, 50
_ROW_OF_SIGNALS = 250


# The picture is drawn on a grid of this many units, and scaled to fit.
_CELL = 40
_WIDTH, _HEIGHT = 35 * _CELL, 22 * _CELL
_FLAG = "#1f5fe0"


@dataclass(frozen=True)
class ChartPicture:
    """A chart's page. With `thumbs` it is for printing: it adds the signals and marks no hand."""

    page: ChartPage
    thumbs: Report | None = None

    @property
    def height_of_thumbs(self) -> float:
        return (math.ceil(len(self.thumbs.figures) / _COLUMNS) + 4) * _LINE if self.thumbs else 0

    @property
    def height_of_plays(self) -> float:
        if not self.page.plays:
            return 0
        return _ABOVE + math.ceil(len(self.page.plays.lines) / _COLUMNS) * _LINE + _BELOW

    @property
    def height(self) -> float:
        signals = len(self.page.signals) * _ROW_OF_SIGNALS if self.thumbs else 0
        return _HEIGHT + self.height_of_thumbs + self.height_of_plays + signals

    def paint(
        self, painter: QPainter, area: QRectF, ink: QColor, title_ink: QColor | None = None
    ) -> None:
        scale = min(area.width() / _WIDTH, area.height() / self.height)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -self.height / 2 + 1.1 * _CELL)
        page, heading = self.page, theme.font(40, bold=True, serif=True)
        draw_fitted(painter, _box(0, -1.1, 35, 1.3), page.title, heading, title_ink or ink)
        draw_fitted(painter, _box(0, 0.2, 35), page.subtitle, theme.font(20), ink)
        for index, grid in enumerate(page.grids):
            self._paint_grid(painter, grid, 11.8 * index, ink)
        for line, (sample, meaning) in enumerate(page.legend):
            _paint_square(painter, _box(12.8, 12 + line, 1.2), sample)
            painter.setPen(ink)
            painter.drawText(_box(14.4, 12 + line, 9), LEFT, meaning)
        _write(painter, _box(0, 19.9, 35), page.footnote, ink, bold=True)
        if page.exceptions:
            self._paint_exceptions(painter)
        if self.thumbs:
            self._paint_thumbs(painter, self.thumbs, ink)
            top = 21 * _CELL + self.height_of_thumbs + self.height_of_plays
            for row, signals in enumerate(page.signals):
                _paint_signals(painter, signals, top + row * _ROW_OF_SIGNALS, ink)
        if page.plays:
            self._paint_plays(painter, page.plays, ink)

    def _paint_grid(self, painter: QPainter, grid: Grid, left: float, ink: QColor) -> None:
        _write(painter, _box(left, 1.5, 11), grid.title, ink, bold=True)
        for column, up in enumerate(grid.columns, 1):
            _write(painter, _box(left + column, 2.5), up, ink)
        marked = None
        for line, (label, squares) in enumerate(grid.rows, 1):
            _write(painter, _box(left, 2.5 + line), label, ink)
            for column, square in enumerate(squares, 1):
                box = _box(left + column, 2.5 + line)
                _paint_square(painter, box, square)
                if square.is_marked:
                    marked = box
        if marked and not self.thumbs:  # The mark comes last, since it overlaps its neighbours.
            self._paint_mark(painter, marked)

    def _paint_thumbs(self, painter: QPainter, thumbs: Report, ink: QColor) -> None:
        top, across, font = 21.2 * _CELL, _WIDTH / _COLUMNS, theme.font(18)
        rows = math.ceil(len(thumbs.figures) / _COLUMNS)
        _write(painter, QRectF(0, top, _WIDTH, _LINE), thumbs.title, ink, bold=True)
        for nth, thumb in enumerate(thumbs.figures):
            column, row = divmod(nth, rows)
            box = QRectF(column * across + 10, top + (row + 1.2) * _LINE, across - 30, _LINE)
            words, text = box.adjusted(0, 0, -62, 0), f"{nth + 1}. {thumb.label}"
            draw_fitted(painter, words, text, font, ink, alignment=LEFT)
            draw_fitted(painter, box, thumb.text, font, ink, alignment=RIGHT)
        below = QRectF(0, top + (rows + 1.4) * _LINE, _WIDTH, 2 * _LINE)
        draw_fitted(painter, below, thumbs.small_print, font, ink, wrap=True)

    def _paint_plays(self, painter: QPainter, plays: Plays, ink: QColor) -> None:
        top, lines, across = 20.9 * _CELL + self.height_of_thumbs, plays.lines, _WIDTH / _COLUMNS

        def centred(down: float, text: str, size: int, *, bold: bool = False) -> None:
            box = QRectF(0, top + down, _WIDTH, 40)
            draw_fitted(painter, box, text, theme.font(size, bold=bold), ink)

        centred(15, plays.count, 26, bold=True)
        centred(52, plays.how_to_count, 20)
        if lines:
            centred(102, plays.title, 22, bold=True)
            footnote = f"{plays.flag_note} {plays.footnote}"
            centred(self.height_of_plays - 40, footnote, 20)
        painter.setFont(theme.font(20))
        for nth, line in enumerate(lines):
            column, row = divmod(nth, math.ceil(len(lines) / _COLUMNS))
            box = QRectF(column * across + 40, top + _ABOVE + row * _LINE, across, _LINE)
            painter.drawText(box, LEFT, line)

    def _paint_exceptions(self, painter: QPainter) -> None:
        painter.drawText(_box(20.6, 13.7, 14), LEFT, self.page.exceptions_title)
        box = _box(20.6, 14.7, 14.2, 5.2)
        # A word joiner after each hyphen keeps a run such as 2-6 on one line.
        text = "\n".join(self.page.exceptions).replace("-", "-\N{WORD JOINER}")
        for size in range(22, 8, -1):  # The largest type in which they all fit.
            painter.setFont(theme.font(size))
            if painter.boundingRect(box, Qt.TextFlag.TextWordWrap, text).height() <= box.height():
                break
        painter.drawText(box, Qt.TextFlag.TextWordWrap, text)

    def _paint_mark(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in (("white", 12), ("#c2185b", 7)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRoundedRect(inset(box, -4), 8, 8)


class ChartView(QWidget):
    page: ChartPage | None = None

    def show_page(self, page: ChartPage | None) -> None:
        self.page = page
        self.setAccessibleDescription(page.note if page else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page:
            with QPainter(self) as painter:
                ChartPicture(self.page).paint(painter, QRectF(self.rect()), theme.TEXT, theme.GOLD)


def _box(left: float, top: float, width: float = 1, height: float = 1) -> QRectF:
    return QRectF(left * _CELL, top * _CELL, width * _CELL, height * _CELL)


def _flag(painter: QPainter, box: QRectF) -> None:
    corner = box.topRight() + QPointF(-1.5, 1.5)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_FLAG))
    painter.drawPolygon([corner, corner - QPointF(16, 0), corner + QPointF(0, 16)])


def _write(painter: QPainter, box: QRectF, text: str, ink: QColor, *, bold: bool = False) -> None:
    painter.setFont(theme.font(22, bold=bold))
    painter.setPen(ink)
    painter.drawText(box, CENTRE, text)


def _paint_square(painter: QPainter, box: QRectF, square: Square) -> None:
    fill(painter, inset(box, 1.5), QColor(square.colour), 5)
    _write(painter, box, square.code, theme.INK, bold=square.is_bold)
    if square.is_flagged:
        _flag(painter, box)


def _paint_signals(painter: QPainter, signals: Signals, top: float, ink: QColor) -> None:
    _write(painter, QRectF(0, top, _WIDTH, _CELL), signals.title, ink, bold=True)
    across = _WIDTH / 5
    for nth, picture in enumerate(signals.pictures):
        middle = _WIDTH / 2 + (nth - (len(signals.pictures) - 1) / 2) * across
        frame = QRectF(middle - 100, top + _CELL, 200, 150)
        painter.save()
        painter.setClipRect(frame)  # Qt would draw a sleeve beyond the drawing's edge.
        QSvgRenderer(str(PICTURES / f"{picture.name}.svg")).render(painter, frame)
        painter.restore()
        below = QRectF(middle - 125, frame.bottom() + 5, 250, 50)
        along_top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        font = theme.font(18)
        draw_fitted(painter, below, picture.caption, font, ink, wrap=True, alignment=along_top)


def save_chart(chart: ChartPage, thumbs: Report, path: Path) -> None:
    """Write a chart in black on white: a PDF if the name ends so, and otherwise a PNG."""
    picture = ChartPicture(chart, thumbs)
    size = QSize(2200, 110 + round(1.5 * picture.height))
    with page_in(path, chart.caption, size) as page, QPainter(page) as painter:
        area = inset(QRectF(0, 0, page.width(), page.height()), page.width() / 40)
        picture.paint(painter, area, QColor("black"))
