"""A plan's count and index plays, as they are printed under a strategy chart."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from blackjack.desktop import theme
from blackjack.desktop.widgets import draw_fitted
from blackjack.strategy.plan import Plan
from blackjack.wording.plan_text import (
    PLAYS_HEADING,
    count_line,
    how_to_count,
    play_lines,
    plays_footnote,
)

_COLUMNS, _LINE = 3, 32
_ABOVE, _BELOW = 150, 50


class PlaysPicture:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._lines = plan, play_lines(plan)
        self._rows = math.ceil(len(self._lines) / _COLUMNS)
        self.height = _ABOVE + self._rows * _LINE + _BELOW

    def paint(self, painter: QPainter, top: float, width: float, ink: QColor) -> None:
        def centred(down: float, text: str, size: int, *, bold: bool = False) -> None:
            box = QRectF(0, top + down, width, 40)
            draw_fitted(painter, box, text, theme.font(size, bold=bold), ink)

        plan, across = self._plan, width / _COLUMNS
        centred(15, count_line(plan.system), 26, bold=True)
        centred(52, how_to_count(plan), 20)
        if plan.has_plays:
            centred(102, PLAYS_HEADING, 22, bold=True)
            centred(self.height - 40, f"A blue corner marks a play. {plays_footnote(plan)}", 20)
        painter.setFont(theme.font(20))
        for nth, line in enumerate(self._lines):
            column, row = divmod(nth, self._rows)
            box = QRectF(column * across + 40, top + _ABOVE + row * _LINE, across, _LINE)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line)
