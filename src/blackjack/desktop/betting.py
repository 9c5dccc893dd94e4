"""The chips to click and the amount to type."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from blackjack.desktop import theme
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.scene.chips import CHIP_COLOURS, draw_chip
from blackjack.errors import InvalidInputError
from blackjack.session.display import Display
from blackjack.table.engine import Stakes
from blackjack.table.money import CHIP, parse_chips
from blackjack.table.terms import Move

_NO_STAKE = "Click a chip or type a stake."


class ChipButton(QPushButton):
    def __init__(self, chips: int) -> None:
        super().__init__()
        self.chips = chips
        self.setAccessibleName(f"Add {chips} to the stake")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = 3 if self.isDown() else 1.5
        box = QRectF(0, 0, self.width(), self.width()).adjusted(inset, inset, -inset, -inset)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            draw_chip(painter, box, self.chips, str(self.chips))
            if self.hasFocus():
                painter.setPen(QPen(theme.GOLD, 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(box)


class BetPanel:
    """`place` offers stakes to the game and says whether it took them; `refuse` shows a reason."""

    def __init__(
        self, ui: Ui_MainWindow, place: Callable[[Stakes], bool], refuse: Callable[[str], None]
    ) -> None:
        self.ui = ui
        self._place = place
        self._refuse = refuse
        self._display: Display | None = None
        self.chips = {chips: ChipButton(chips) for chips in CHIP_COLOURS}
        for chips, button in self.chips.items():
            ui.chipLayout.addWidget(button)
            button.clicked.connect(partial(self._add, chips))
        self.controls = [
            ui.betSeat,
            *self.chips.values(),
            ui.betAmount,
            ui.clearBetButton,
            ui.rebuyButton,
        ]
        ui.clearBetButton.clicked.connect(self._clear)
        ui.betSeat.currentIndexChanged.connect(self._show_stake)
        ui.betAmount.editingFinished.connect(self._commit_if_typed)

    def show(self, display: Display, actions: tuple[Move, ...]) -> None:
        ui, self._display = self.ui, display
        ui.betPanel.setVisible(display.betting)
        ui.betPanel.setEnabled(Move.BET in actions)
        ui.rebuyButton.setVisible(Move.REBUY in actions)
        ui.betSeat.setVisible(len(display.seats) > 1)
        names = [seat.name for seat in display.seats]
        if len(names) > 1:
            names.append("Everyone")
        if names != [ui.betSeat.itemText(row) for row in range(ui.betSeat.count())]:
            ui.betSeat.clear()
            ui.betSeat.addItems(names)
        self._show_stake()

    def commit(self) -> bool:
        """Place the amount in the box, if it is new. False if it was refused."""
        text = self.ui.betAmount.text()
        if self._display is None or not self._display.betting:
            return True
        if text == self._stake_text() and not (text and self.ui.betAmount.isModified()):
            return True
        try:
            return self._offer(parse_chips(text))
        except InvalidInputError as error:
            self._refuse(str(error) if text.strip() else _NO_STAKE)
            return False

    def focus(self) -> None:
        self.ui.betAmount.setFocus()
        self.ui.betAmount.selectAll()

    def start_typing(self, digit: str) -> None:
        if self.ui.betPanel.isEnabled():
            self.focus()
            self.ui.betAmount.insert(digit)

    def pass_on(self) -> str | None:
        """Move to the next seat's stake and return its name, or None after the last seat."""
        seats, box = self._display.seats if self._display else (), self.ui.betSeat
        if box.currentIndex() >= len(seats):  # Everyone
            return None
        box.setCurrentIndex((box.currentIndex() + 1) % len(seats))
        self.focus()
        return box.currentText() if box.currentIndex() else None

    def _clear(self) -> None:
        self.ui.betAmount.clear()
        self._refuse(_NO_STAKE)

    def _commit_if_typed(self) -> None:
        if self.ui.betAmount.text() and self.ui.betPanel.isEnabled():
            self.commit()

    def _add(self, chips: int) -> None:
        try:
            so_far = parse_chips(self.ui.betAmount.text())
        except InvalidInputError:
            so_far = 0
        self._offer(so_far + chips * CHIP)

    def _offer(self, stake: int) -> bool:
        seats = range(len(self._display.seats) if self._display else 0)
        chosen = self.ui.betSeat.currentIndex()
        return self._place([stake if chosen in (seat, len(seats)) else None for seat in seats])

    def _stake_text(self) -> str:
        """The chosen seat's stake, or everyone's; empty where those differ."""
        seats = self._display.seats if self._display else ()
        chosen = self.ui.betSeat.currentIndex()
        stakes = {seat.stake for seat in seats[chosen : chosen + 1] or seats}
        stake = stakes.pop() if len(stakes) == 1 else None
        return str(stake // CHIP) if stake else ""

    def _show_stake(self) -> None:
        self.ui.betAmount.setText(self._stake_text())
