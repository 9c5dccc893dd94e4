"""The window's size and place, kept from one run to the next."""

from PySide6.QtCore import QByteArray, QMargins, Qt

from blackjack.desktop.window import TableWindow

_FRAME = QMargins(4, 36, 4, 4)


def restore(window: TableWindow) -> None:
    """Put the window where it last was, or else make it fit the screen."""
    if not window.restoreGeometry(QByteArray.fromHex(window.preferences.settings.window.encode())):
        room = window.screen().availableSize().shrunkBy(_FRAME)
        window.resize(window.size().boundedTo(room))
        # On a screen too small for the title bar as well, the buttons would be pushed off it.
        fill_screen(window, window.height() > room.height())
    window.ui.fullScreenAction.setChecked(window.isFullScreen())


def remember(window: TableWindow) -> None:
    window.preferences.change(window=window.saveGeometry().toHex().toStdString())


def fill_screen(window: TableWindow, on: bool) -> None:
    """Only this one flag changes, so a maximised window comes back maximised."""
    state, flag = window.windowState(), Qt.WindowState.WindowFullScreen
    window.setWindowState(state | flag if on else state & ~flag)
