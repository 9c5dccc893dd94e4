"""The chips, buttons and keys with which stakes are put together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from blackjack.desktop import theme
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import ENTER_KEYS, InputGuard, key_name
from blackjack.desktop.scene.chips import COLOURS, draw_chip
from blackjack.desktop.widgets import inset
from blackjack.room.bet_slip import BetSlip
from blackjack.table.money import CHIP, chips_phrase, format_chips

_CHIPS_IN_THE_RACK = 5


class ChipButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.value = CHIP
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def offer(self, value: int, *, affordable: bool) -> None:
        self.value = value
        self.setAccessibleName(f"Add {format_chips(value)} to the stake")
        self.setEnabled(affordable)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = 0.08 if self.isDown() else 0.01 if self.underMouse() else 0.04
        box = inset(QRectF(0, 0, self.width(), self.width()), margin * self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_chip(painter, box, self.value)
            painter.setPen(QPen(theme.GOLD, 3) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(theme.faded(theme.RAIL, 0 if self.isEnabled() else 0.72))
            painter.drawEllipse(inset(box, -0.5))


class BetPanel(QObject):
    """Works a `slip`, which is None while no stake can be set."""

    changed = Signal()
    chosen = Signal()
    capped = Signal(str)

    def __init__(self, ui: Ui_MainWindow) -> None:
        super().__init__(ui.betPanel)
        self.ui = ui
        self.slip: BetSlip | None = None
        self.chips = [ChipButton() for _ in range(_CHIPS_IN_THE_RACK)]
        for chip in self.chips:
            ui.chipLayout.addWidget(chip)
            chip.clicked.connect(partial(self._add, chip))
        ui.undoButton.clicked.connect(lambda: self._edit(BetSlip.undo))
        ui.clearButton.clicked.connect(lambda: self._edit(BetSlip.clear))
        ui.twiceButton.clicked.connect(lambda: self._edit(lambda slip: slip.set(2 * slip.stake)))
        ui.allInButton.clicked.connect(lambda: self._edit(lambda slip: slip.set(slip.most)))
        ui.addHandAction.triggered.connect(lambda: self._edit(BetSlip.add_seat))
        ui.scene.spare_clicked.connect(ui.addHandAction.trigger)
        ui.scene.seat_clicked.connect(self.choose)
        self.buttons = [*self.chips, ui.undoButton, ui.clearButton, ui.twiceButton, ui.allInButton]

    def take_keys(self, keys: InputGuard) -> None:
        ui = self.ui
        keys.watch(*self.buttons)
        keys.letters |= {str(digit): partial(self._type, digit) for digit in range(10)}
        keys.letters |= {"U": ui.undoButton.click, "T": ui.twiceButton.click}
        keys.letters |= {"A": ui.allInButton.click, "+": ui.addHandAction.trigger}
        keys.named_keys[Qt.Key.Key_Delete] = ui.clearButton.click
        ui.clearButton.setToolTip(f"{ui.clearButton.toolTip()} ({key_name(Qt.Key.Key_Delete)})")
        keys.named_keys[Qt.Key.Key_Backspace] = self._rub_out
        keys.named_keys[Qt.Key.Key_Left] = partial(self._step, -1)
        keys.named_keys[Qt.Key.Key_Right] = partial(self._step, 1)
        for key in ENTER_KEYS:
            keys.named_keys[key] = self._enter

    def use(self, slip: BetSlip | None) -> None:
        self.slip = slip
        self.ui.scene.takes_clicks = slip is not None
        self.ui.addHandAction.setEnabled(slip is not None and slip.may_add_seat)
        if slip is None:
            return
        ui, room = self.ui, slip.most - slip.stake
        # A rich player's rack holds larger chips.
        rack = [value for value in COLOURS if CHIP <= value <= max(500 * CHIP, slip.most / 10)]
        for chip, value in zip(self.chips, rack[-_CHIPS_IN_THE_RACK:], strict=True):
            chip.offer(value, affordable=value <= room)
        ui.undoButton.setEnabled(slip.can_undo)
        ui.clearButton.setEnabled(slip.stake > 0)
        ui.twiceButton.setEnabled(0 < slip.stake <= room)
        ui.allInButton.setEnabled(room > 0)
        ui.allInButton.setText("Max" if slip.is_held_by_limit else "All In")

    def choose(self, seat: int) -> None:
        if self.slip and seat in self.slip.people:
            self.slip.choose(seat)
            self.use(self.slip)
            self.chosen.emit()

    def _step(self, seats: int) -> None:
        """Choose the seat so many to the right, going round the table."""
        if self.slip:
            people = self.slip.people
            self.choose(people[(people.index(self.slip.chosen) + seats) % len(people)])

    def _enter(self) -> None:
        """After a typed stake, Enter passes to the next seat; otherwise it is the gold button."""
        slip = self.slip
        if slip and slip.is_going_round and slip.chosen != slip.people[-1]:
            self._step(1)
        else:
            self.ui.newGameButton.click()

    def _type(self, digit: int) -> None:
        if (slip := self.slip) and not slip.seat.is_broke:
            fits = slip.type(digit)
            self._edit(lambda _: None)
            if not fits:
                self.capped.emit(f"The most that this hand can stake is {chips_phrase(slip.most)}.")

    def _rub_out(self) -> None:
        if self.slip and self.slip.stake:
            self._edit(BetSlip.rub_out)

    def _add(self, chip: ChipButton, _checked: bool = False) -> None:
        self._edit(lambda slip: slip.set(slip.stake + chip.value))

    def _edit(self, change: Callable[[BetSlip], None]) -> None:
        if self.slip:
            change(self.slip)
            self.use(self.slip)
            self.changed.emit()
