"""The chips, buttons and keys with which stakes are put together."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from blackjack.desktop import theme
from blackjack.desktop.forms.main_window import Ui_MainWindow
from blackjack.desktop.keys import InputGuard, key_name
from blackjack.desktop.scene.chips import draw_chip
from blackjack.desktop.widgets import inset
from blackjack.room.bet_slip import CHIPS_IN_THE_RACK
from blackjack.room.commands import Chip, Choose, Command, Digit, Edit, SlipCommand
from blackjack.room.screen import Rack, Screen
from blackjack.table.money import CHIP, format_chips

_LETTERS = {"U": Edit.UNDO, "T": Edit.TWICE, "A": Edit.MOST, "+": Edit.ADD_HAND}
_NAMED_KEYS = {
    Qt.Key.Key_Delete: Edit.CLEAR,
    Qt.Key.Key_Backspace: Edit.RUB_OUT,
    Qt.Key.Key_Left: Edit.LEFT,
    Qt.Key.Key_Right: Edit.RIGHT,
}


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


class BetPanel:
    """Shows a screen's rack, and passes on what is done to it."""

    def __init__(
        self, ui: Ui_MainWindow, keys: InputGuard, send: Callable[[Command], None]
    ) -> None:
        self.ui, self._send = ui, send
        self._rack: Rack | None = None
        self.chips = [ChipButton() for _ in range(CHIPS_IN_THE_RACK)]
        for chip in self.chips:
            ui.chipLayout.addWidget(chip)
            chip.clicked.connect(lambda _=False, chip=chip: self._edit(Chip(chip.value)))
        self.buttons = {
            Edit.UNDO: ui.undoButton,
            Edit.CLEAR: ui.clearButton,
            Edit.TWICE: ui.twiceButton,
            Edit.MOST: ui.allInButton,
        }
        for edit, button in self.buttons.items():
            button.clicked.connect(lambda _=False, edit=edit: self._edit(edit))
        ui.addHandAction.triggered.connect(lambda: self._edit(Edit.ADD_HAND))
        ui.scene.spare_clicked.connect(ui.addHandAction.trigger)
        ui.scene.seat_clicked.connect(lambda seat: self._edit(Choose(seat)))
        ui.clearButton.setToolTip(f"{ui.clearButton.toolTip()} ({key_name(Qt.Key.Key_Delete)})")
        keys.watch(*self.chips, *self.buttons.values())
        keys.letters |= {str(digit): partial(self._edit, Digit(digit)) for digit in range(10)}
        keys.letters |= {letter: partial(self._edit, edit) for letter, edit in _LETTERS.items()}
        keys.named_keys |= {key: partial(self._edit, edit) for key, edit in _NAMED_KEYS.items()}

    def show(self, screen: Screen) -> None:
        ui, rack = self.ui, screen.rack
        self._rack, ui.scene.takes_clicks = rack, rack is not None
        ui.betPanel.setEnabled(rack is not None)
        ui.addHandAction.setEnabled(rack is not None and Edit.ADD_HAND in rack.edits)
        if rack:
            for chip, value in zip(self.chips, rack.chips, strict=True):
                chip.offer(value, affordable=value <= rack.spare)
            for edit, button in self.buttons.items():
                button.setEnabled(edit in rack.edits)
            ui.allInButton.setText(rack.most_label)

    def _edit(self, command: SlipCommand) -> None:
        """A key whose button is dimmed does nothing."""
        if self._rack and (command in self._rack.edits or not isinstance(command, Edit)):
            self._send(command)
