"""Keys as this platform has them, single-key moves, and the guard against clicks not meant."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from blackjack.desktop.playback import Playback
from blackjack.desktop.widgets import MoveButton

# The letters of an American keyboard, by the number that each key sends in any layout.
_WINDOWS_ROWS = {65: "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
_LINUX_ROWS = {24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}

ENTER = "Return" if sys.platform == "darwin" else "Enter"
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def use_standard_keys(action: QAction, keys: QKeySequence.StandardKey) -> None:
    """Give an action the platform's own shortcuts. Where it has none, the form's stays."""
    action.setShortcuts(QKeySequence.keyBindings(keys) or action.shortcuts())


def key_name(key: Qt.Key) -> str:
    """What this platform calls a key: Delete is `Del` on a PC, and a symbol on a Mac."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def letter_of(event: QKeyEvent) -> str:
    """What was typed, in upper case. Another alphabet gives the Latin letter on the same key."""
    typed = event.text().upper()
    if typed.isascii():
        return typed
    if sys.platform == "win32":
        return _letter_at(event.nativeVirtualKey(), _WINDOWS_ROWS)
    if sys.platform == "darwin":
        return _letter_at(event.nativeVirtualKey(), _MAC_ROWS)
    return _letter_at(event.nativeScanCode(), _LINUX_ROWS)


def _letter_at(number: int, rows: dict[int, str]) -> str:
    letters = {key: letter for first, row in rows.items() for key, letter in enumerate(row, first)}
    return letters.get(number, "")


_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_STILL_PIXELS = 6
_NOTICED_SECONDS = 0.7


class InputGuard(QObject):
    """Sees the window's input first. A key plays what `letters` or `named_keys` gives for it."""

    def __init__(self, window: QWidget, playback: Playback) -> None:
        super().__init__(window)
        self.playback = playback
        self.letters: dict[str, Callable[[], object]] = {}
        self.named_keys: dict[int, Callable[[], object]] = {}
        self._last_click: tuple[QObject, QPointF] | None = None
        self._wary_until = 0.0
        playback.finished.connect(self._be_wary)

    def watch(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _CLICKS:
            return self._swallows_click(watched, event)
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return not event.modifiers() & _COMMAND and self._press(watched, event)
        return False

    def _be_wary(self) -> None:
        self._wary_until = time.monotonic() + _NOTICED_SECONDS

    def _swallows_click(self, watched: QObject, event: QMouseEvent) -> bool:
        if self.playback.is_busy:
            self.playback.skip()
            return True
        if not isinstance(watched, QAbstractButton):
            return False
        if event.type() == QEvent.Type.MouseButtonDblClick and isinstance(watched, MoveButton):
            return True
        if self._last_click and time.monotonic() < self._wary_until:
            button, place = self._last_click
            is_still = (event.globalPosition() - place).manhattanLength() < _STILL_PIXELS
            if is_still and watched is not button:  # It has just appeared under the pointer.
                self._be_wary()
                return True
        self._last_click = watched, event.globalPosition()
        return False

    def _press(self, watched: QObject, event: QKeyEvent) -> bool:
        if self.playback.is_busy:
            self.playback.skip()
            return True
        action = self.named_keys.get(event.key()) or self.letters.get(letter_of(event))
        is_enter = event.key() in ENTER_KEYS
        if is_enter and isinstance(watched, QAbstractButton):
            action = watched.click
        if action and not event.isAutoRepeat():
            action()
        return action is not None


class LetterKey(QObject):
    """A dialog's one-letter shortcut, in any alphabet. `lists` would take the letter to search."""

    def __init__(
        self, letter: str, action: Callable[[], object], dialog: QWidget, *lists: QWidget
    ) -> None:
        super().__init__(dialog)
        self._letter, self._action = letter, action
        for widget in (dialog, *lists):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and letter_of(event) == self._letter:
            self._action()
            return True
        return False
