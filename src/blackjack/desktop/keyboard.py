"""Keys as this platform has them: its standard shortcuts, its names, and its keyboard's rows."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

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
