"""Single-key moves, skipping ahead, and the guard against doubled clicks."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from blackjack.desktop.playback import Playback
from blackjack.desktop.widgets import MoveButton

_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class InputGuard(QObject):
    """Sees the window's input first, so that a letter plays its move, except in a text box."""

    def __init__(self, window: QWidget, playback: Playback) -> None:
        super().__init__(window)
        self._window = window
        self.playback = playback
        self.letters: dict[str, Callable[[], object]] = {}
        self.on_enter: Callable[[], object] = lambda: None
        self.on_enter_in_box: Callable[[], object] = lambda: None

    def watch(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CLICKS:
            if self.playback.is_busy:
                self.playback.skip()
                return True
            return event.type() == QEvent.Type.MouseButtonDblClick and isinstance(
                watched, MoveButton
            )
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return not event.modifiers() & _COMMAND and self._press(watched, event)
        return False

    def _press(self, watched: QObject, event: QKeyEvent) -> bool:
        if self.playback.is_busy:
            self.playback.skip()
            return True
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if watched.inherits("QLineEdit"):
            if event.key() == Qt.Key.Key_Escape:
                self._window.setFocus()
            elif is_enter and not event.isAutoRepeat():
                self.on_enter_in_box()
            return is_enter
        action = self.letters.get(event.text().upper())
        if is_enter:
            action = watched.click if isinstance(watched, QAbstractButton) else self.on_enter
        if action and not event.isAutoRepeat():
            action()
        return action is not None
