"""A match's standings: in a corner of the felt while it lasts, and large once it is over."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from blackjack.desktop import theme
from blackjack.desktop.scene.scene import Scene
from blackjack.desktop.scene.zones import centred
from blackjack.desktop.widgets import LEFT, RIGHT, draw_fitted, inset, painting
from blackjack.room.screen import Match, Standing
from blackjack.table.money import format_chips

LAST_ROUND_MS = 2000
_MARGIN = 0.3  # Of a row's height.


class Standings(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._match: Match | None = None
        self._last_round = QTimer(self, singleShot=True, interval=LAST_ROUND_MS)
        self._last_round.timeout.connect(self._place)
        scene.resized.connect(self._place)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Standings")
        self.hide()

    @property
    def is_final(self) -> bool:
        return self._match is not None and self._match.over and not self._last_round.isActive()

    def show_match(self, match: Match | None, *, after_a_round: bool) -> None:
        """The last round stays in view for a moment, before the winner covers it."""
        if match and match.over and after_a_round and not (self._match and self._match.over):
            self._last_round.start()
        self._match = match
        self.setVisible(match is not None and bool(match.standings))
        if match:
            rows = (f"{s.name}: {format_chips(s.bankroll)}. {s.note}" for s in match.standings)
            self.setAccessibleDescription(" ".join([match.line, *rows]))
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        assert self._match
        match, box = self._match, QRectF(self.rect())
        row = box.height() / self._rows
        with painting(self) as painter:
            painter.setPen(QPen(theme.faded(theme.GOLD, 0.6), 1))
            painter.setBrush(theme.PANEL)
            painter.drawRoundedRect(inset(box, 0.5), 0.4 * row, 0.4 * row)
            line = box.adjusted(0.5 * row, _MARGIN * row, -0.5 * row, 0)
            line.setHeight((2 if self.is_final else 1) * row)
            if self.is_final:
                font = theme.font(0.85 * row, bold=True, serif=True)
                draw_fitted(painter, line, match.line, font, theme.GOLD)
            else:
                heading = f"ROUND {match.round + (not match.over)} OF {match.rounds}"
                draw_fitted(painter, line, heading, theme.font(0.62 * row, bold=True), theme.MUTED)
            for standing in match.standings:
                line = QRectF(line.left(), line.bottom(), line.width(), row)
                self._draw_row(painter, line, standing)

    @property
    def _rows(self) -> float:
        players = len(self._match.standings) if self._match else 0
        return players + (2 if self.is_final else 1) + 2 * _MARGIN

    def _place(self) -> None:
        zones = self._scene.zones
        box = zones.placard
        box.setHeight(min(box.height(), 0.1 * box.width() * self._rows))
        if self.is_final:
            width, height = min(0.94 * zones.width, 860 * zones.text), 42 * zones.text * self._rows
            box = centred(zones.middle, 0.42 * zones.height, width, height)
        self.setGeometry(box.toRect())
        self.update()

    def _draw_row(self, painter: QPainter, line: QRectF, standing: Standing) -> None:
        shares = (0.04, 0.21, 0.14, 0.61) if self.is_final else (0.1, 0.56, 0.34, 0)
        texts = (str(standing.place), standing.name, format_chips(standing.bankroll), standing.note)
        leads, x = standing.place == 1, line.left()
        font = theme.font((0.48 if self.is_final else 0.7) * line.height(), bold=leads)
        for share, text, side in zip(shares, texts, (LEFT, LEFT, RIGHT, RIGHT), strict=True):
            cell = QRectF(x, line.top(), share * line.width(), line.height())
            if share:
                ink = theme.GOLD if leads else theme.TEXT
                draw_fitted(painter, cell, text, font, ink, alignment=side)
            x = cell.right()
