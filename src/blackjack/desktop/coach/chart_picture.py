"""A strategy chart as a picture: in a widget, or on a page to print."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPageLayout, QPainter, QPaintEvent, QPdfWriter, QPen
from PySide6.QtWidgets import QWidget

from blackjack.coach.thumb import HEADING, HOW_TO_READ, RuleOfThumb, rules_of_thumb
from blackjack.coach.totals import Errors
from blackjack.desktop import theme
from blackjack.desktop.widgets import CENTRE, LEFT, RIGHT, draw_fitted, fill, inset
from blackjack.files.text import write_bytes
from blackjack.strategy.chart import COLUMNS, KINDS, Cell, Chart, Row
from blackjack.strategy.plan import Plan
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.wording.rules import chart_footnote, rules_title, summary
from blackjack.wording.strategy import (
    COLOURS,
    EXCEPTIONS_HEADING,
    PLAYS_HEADING,
    count_line,
    exception_lines,
    how_to_count,
    legend,
    play_lines,
    plays_footnote,
)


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


# The picture is drawn on a grid of this many units, and scaled to fit.
_CELL = 40
_WIDTH, _HEIGHT = 35 * _CELL, 22 * _CELL
_HEADINGS = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
_HEAT = ("#fbe3c4", "#f6b37f", "#ec7c5a", "#d94a3d")
_FLAG = "#1f5fe0"
_NO_ERROR, _NOT_MET = "#cfe8d5", "#857868"


@dataclass(frozen=True)
class ChartPicture:
    """With `errors`, which are by the names of cells, it is coloured by mistakes.

    With a `plan`, its index plays are flagged, and listed underneath, after any `thumbs`.
    """

    chart: Chart
    rules: Rules
    marked: Cell | None = None
    errors: Mapping[str, Errors] | None = None
    plan: Plan | None = None
    thumbs: Sequence[RuleOfThumb] = ()

    @property
    def height_of_thumbs(self) -> float:
        return (math.ceil(len(self.thumbs) / _COLUMNS) + 4) * _LINE if self.thumbs else 0

    @property
    def height_of_plays(self) -> float:
        if not self.plan:
            return 0
        return _ABOVE + math.ceil(len(play_lines(self.plan)) / _COLUMNS) * _LINE + _BELOW

    def paint(
        self, painter: QPainter, area: QRectF, ink: QColor, title_ink: QColor | None = None
    ) -> None:
        height = _HEIGHT + self.height_of_thumbs + self.height_of_plays
        scale = min(area.width() / _WIDTH, area.height() / height)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -height / 2 + 1.1 * _CELL)
        title = "Strategy chart" if self.errors is None else "Mistakes"
        title += f": {rules_title(self.rules)}"
        heading = theme.font(40, bold=True, serif=True)
        draw_fitted(painter, _box(0, -1.1, 35, 1.3), title, heading, title_ink or ink)
        draw_fitted(painter, _box(0, 0.2, 35), summary(self.rules), theme.font(20), ink)
        boxes = {}
        for index, (kind, numbers) in enumerate(KINDS.items()):
            left = 11.8 * index
            _write(
                painter,
                _box(left, 1.5, 11),
                f"{_HEADINGS[kind]}, by the dealer's card",
                ink,
                bold=True,
            )
            for column, up in enumerate(COLUMNS, 1):
                _write(painter, _box(left + column, 2.5), RANKS[up], ink)
            for line, row in enumerate((Row(kind, number) for number in numbers), 1):
                _write(painter, _box(left, 2.5 + line), row.key, ink)
                for column, up in enumerate(COLUMNS, 1):
                    boxes[Cell(row, up)] = _box(left + column, 2.5 + line)
        for cell, box in boxes.items():
            self._paint_cell(painter, box, cell)
        if self.marked in boxes:
            self._paint_mark(painter, boxes[self.marked])
        for line, (sample, colour, meaning) in enumerate(self._legend()):
            _swatch(painter, _box(12.8, 12 + line, 1.2), sample, colour)
            painter.setPen(ink)
            painter.drawText(_box(14.4, 12 + line, 9), LEFT, meaning)
        if self.errors is None:
            footnote = chart_footnote(self.rules, self.plan.insure_from if self.plan else None)
            _write(painter, _box(0, 19.9, 35), footnote, ink, bold=True)
            self._paint_exceptions(painter)
        if self.thumbs:
            self._paint_thumbs(painter, ink)
        if self.plan:
            for cell in {play.cell for play in self.plan.plays}:
                _flag(painter, boxes[cell])
            self._paint_plays(painter, self.plan, ink)

    def _paint_thumbs(self, painter: QPainter, ink: QColor) -> None:
        top, across, font = 21.2 * _CELL, _WIDTH / _COLUMNS, theme.font(18)
        rows = math.ceil(len(self.thumbs) / _COLUMNS)
        _write(painter, QRectF(0, top, _WIDTH, _LINE), HEADING, ink, bold=True)
        for nth, thumb in enumerate(self.thumbs):
            column, row = divmod(nth, rows)
            box = QRectF(column * across + 10, top + (row + 1.2) * _LINE, across - 30, _LINE)
            words, text = box.adjusted(0, 0, -62, 0), f"{nth + 1}. {thumb.text}"
            draw_fitted(painter, words, text, font, ink, alignment=LEFT)
            draw_fitted(painter, box, thumb.shown_cost, font, ink, alignment=RIGHT)
        below = QRectF(0, top + (rows + 1.4) * _LINE, _WIDTH, 2 * _LINE)
        draw_fitted(painter, below, HOW_TO_READ, font, ink, wrap=True)

    def _paint_plays(self, painter: QPainter, plan: Plan, ink: QColor) -> None:
        top, lines, across = (
            20.9 * _CELL + self.height_of_thumbs,
            play_lines(plan),
            _WIDTH / _COLUMNS,
        )

        def centred(down: float, text: str, size: int, *, bold: bool = False) -> None:
            box = QRectF(0, top + down, _WIDTH, 40)
            draw_fitted(painter, box, text, theme.font(size, bold=bold), ink)

        centred(15, count_line(plan.system), 26, bold=True)
        centred(52, how_to_count(plan), 20)
        if plan.has_plays:
            centred(102, PLAYS_HEADING, 22, bold=True)
            footnote = f"A blue corner marks a play. {plays_footnote(plan)}"
            centred(self.height_of_plays - 40, footnote, 20)
        painter.setFont(theme.font(20))
        for nth, line in enumerate(lines):
            column, row = divmod(nth, math.ceil(len(lines) / _COLUMNS))
            box = QRectF(column * across + 40, top + _ABOVE + row * _LINE, across, _LINE)
            painter.drawText(box, LEFT, line)

    def _paint_exceptions(self, painter: QPainter) -> None:
        if not self.chart.exceptions:
            return
        painter.drawText(_box(20.6, 13.7, 14), LEFT, EXCEPTIONS_HEADING)
        box = _box(20.6, 14.7, 14.2, 5.2)
        # A word joiner after each hyphen keeps a run such as 2-6 on one line.
        text = "\n".join(exception_lines(self.chart)).replace("-", "-\N{WORD JOINER}")
        for size in range(22, 8, -1):  # The largest type in which they all fit.
            painter.setFont(theme.font(size))
            if painter.boundingRect(box, Qt.TextFlag.TextWordWrap, text).height() <= box.height():
                break
        painter.drawText(box, Qt.TextFlag.TextWordWrap, text)

    def _paint_cell(self, painter: QPainter, box: QRectF, cell: Cell) -> None:
        text = self.chart.cells[cell]
        colour, bold = COLOURS[text[0]], False
        if self.errors is not None:
            met, mistakes, cost, *_ = self.errors.get(str(cell), Errors())
            colour = _NO_ERROR if met else _NOT_MET
            if mistakes:
                dearest = max(errors.mistake_cost for errors in self.errors.values())
                colour = _HEAT[min(len(_HEAT) - 1, int(len(_HEAT) * (cost / dearest) ** 0.5))]
                text, bold = f"{text[0]}{mistakes if mistakes < 10 else '+'}", True
        _swatch(painter, box, text, colour, bold=bold)

    def _paint_mark(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in (("white", 12), ("#c2185b", 7)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawRoundedRect(inset(box, -4), 8, 8)

    def _legend(self) -> list[tuple[str, str, str]]:
        if self.errors is None:
            return [
                (code, COLOURS[code[0]], meaning) for code, meaning in legend(self.chart).items()
            ]
        return [
            ("S3", _HEAT[-1], "3 mistakes, the costliest"),
            ("S1", _HEAT[0], "1 mistake, a cheap one"),
            ("S", _NO_ERROR, "always played well"),
            ("S", _NOT_MET, "not met yet"),
            ("S", COLOURS["H"], "The letter is the right move."),
        ]


class ChartView(QWidget):
    picture: ChartPicture | None = None

    def show_picture(self, picture: ChartPicture | None) -> None:
        self.picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.picture:
            with QPainter(self) as painter:
                self.picture.paint(painter, QRectF(self.rect()), theme.TEXT, theme.GOLD)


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


def _swatch(painter: QPainter, box: QRectF, text: str, colour: str, *, bold: bool = False) -> None:
    fill(painter, inset(box, 1.5), QColor(colour), 5)
    _write(painter, box, text, theme.INK, bold=bold)


def save_chart(chart: Chart, rules: Rules, path: Path, plan: Plan | None = None) -> None:
    """Black on white: a PDF if the name ends so, and otherwise a PNG. A plan adds its plays."""
    picture = ChartPicture(chart, rules, plan=plan, thumbs=rules_of_thumb(rules))
    size = QSize(2200, 1300 + round(1.5 * (picture.height_of_thumbs + picture.height_of_plays)))
    with page_in(path, f"Strategy chart: {rules}", size) as page:
        if isinstance(page, QPdfWriter) and not plan:
            page.setPageOrientation(QPageLayout.Orientation.Landscape)
        with QPainter(page) as painter:
            area = inset(QRectF(0, 0, page.width(), page.height()), page.width() / 40)
            picture.paint(painter, area, QColor("black"))
