"""The line of text above the buttons."""

from html import escape

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from blackjack.desktop import theme
from blackjack.names import left_to_right
from blackjack.session.display import Display
from blackjack.table.terms import Phase

_LONGEST_NAME = 20


class NoticeLine:
    """It holds news until the next move, and a remark from the coach until the next deal."""

    def __init__(self, label: QLabel) -> None:
        self._label = label
        self._news: list[str] = []
        self._names: list[str] = []
        self._remark = self._advisory = ""
        self._is_asking = False

    def clear(self, *, keep_remark: bool = False) -> None:
        self._news, self._advisory, self._is_asking = [], "", False
        self._remark = self._remark if keep_remark else ""
        self._show()

    def add(self, *news: str) -> None:
        self._news += [text for text in news if text not in self._news]
        self._show()

    def tells_of(self, words: str) -> bool:
        return any(words in text for text in self._news)

    def remark(self, text: str) -> None:
        self._remark = text
        self._show()

    def advise(self, display: Display, *, drilling: bool) -> None:
        """Say what the player should know before the next move."""
        self._names = [seat.name for seat in display.seats]
        self._advisory = display.advisory
        if drilling:
            self._advisory = f"{display.advisory} Esc goes back to the table.".strip()
        self._is_asking = display.phase is Phase.INSURANCE
        self._show()

    def refuse(self, reason: str) -> None:
        self.flash(reason, theme.BAD)

    def flash(self, text: str, colour: QColor | None = theme.GOLD) -> None:
        """Show this alone, until anything else happens."""
        self._label.setToolTip(text and f"<p>{escape(text)}</p>")
        for name in self._names:
            if len(name) > _LONGEST_NAME:
                text = text.replace(name, f"{name[: _LONGEST_NAME - 1]}…")
        self._label.setText(left_to_right(text))
        sheet = f"color: {colour.name()}" if colour else ""
        if sheet != self._label.styleSheet():
            self._label.setStyleSheet(sheet)

    def _show(self) -> None:
        text = " ".join(filter(None, [self._remark, *self._news, self._advisory]))
        self.flash(text, theme.GOLD if self._remark or self._is_asking else None)
