"""The line of text above the buttons."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from blackjack.desktop import theme
from blackjack.session.display import Display
from blackjack.table.terms import Phase


class NoticeLine:
    """It holds news until the next move, and a remark from the coach until the next deal."""

    def __init__(self, label: QLabel) -> None:
        self._label = label
        self._news: list[str] = []
        self._remark = self._question = self._short_question = ""

    def clear(self, *, keep_remark: bool = False) -> None:
        self._news, self._question, self._short_question = [], "", ""
        self._remark = self._remark if keep_remark else ""
        self._show()

    def add(self, *news: str) -> None:
        self._news += news
        self._show()

    def remark(self, text: str) -> None:
        self._remark = text
        self._show()

    def ask(self, display: Display, *, drilling: bool) -> None:
        """Say what the table is waiting for."""
        self._question = display.question
        if drilling:
            self._question = f"{self._question or 'Enter deals the next hand.'} Esc ends the drill."
        elif display.phase is Phase.READY:
            self._question = self._question or "Press New Game to deal."
        if display.turn and len(display.seats) > 1:
            self._short_question = f"{display.seats[display.turn.seat].name} is next."
        self._show()

    def refuse(self, reason: str) -> None:
        self.flash(reason, theme.BAD)

    def flash(self, text: str, colour: QColor | None = theme.GOLD) -> None:
        """Show this alone, until anything else happens."""
        self._label.setText(text)
        sheet = f"color: {colour.name()}; font-weight: bold" if colour else ""
        if sheet != self._label.styleSheet():
            self._label.setStyleSheet(sheet)

    def _show(self) -> None:
        if self._remark:
            self.flash(" ".join([self._remark, *self._news, self._short_question]).strip())
        else:
            self.flash(" ".join([*self._news, self._question]).strip(), None)
