"""Starts Qt and opens the window."""

import ctypes
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QByteArray,
    QLoggingCategory,
    QMargins,
    QMessageLogContext,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack.desktop import theme
from blackjack.desktop.coach.coach import Coach
from blackjack.desktop.dialogs import plain_box
from blackjack.desktop.menus import Menus, fill_screen, load_choice
from blackjack.desktop.window import TableWindow
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.database import SaveInUseError, SaveRefusedError
from blackjack.store.save import UnsavedPlayError
from blackjack.store.settings import Settings


@contextmanager
def refusing_to_abort() -> Iterator[None]:
    """If Qt gives up in here, the process ends with status 2 and Qt's reasons on one line."""
    warnings: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            reasons = " ".join(" ".join(warnings or [text]).split())
            print(f"blackjack: Qt cannot open a window. {reasons}", file=sys.stderr, flush=True)
            os._exit(2)  # No exception can pass through Qt, which aborts once this returns.
        warnings.append(text)

    before = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
    for warning in warnings:
        print(warning, file=sys.stderr)


_FRAME = QMargins(4, 36, 4, 4)


def restore(window: TableWindow) -> None:
    """Put the window where it last was, or else make it fit the screen."""
    if not window.restoreGeometry(QByteArray.fromHex(window.room.settings.window.encode())):
        room = window.screen().availableSize().shrunkBy(_FRAME)
        window.resize(window.size().boundedTo(room))
        # On a screen too small for the title bar as well, the buttons would be pushed off it.
        fill_screen(window, window.height() > room.height())
    window.ui.fullScreenAction.setChecked(window.isFullScreen())


def remember(window: TableWindow) -> None:
    window.prefer(window=window.saveGeometry().toHex().toStdString())


class MainWindow(TableWindow):
    """The table, with its coach and its menus."""

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.coach = Coach(self)
        self.menus = Menus(self)


def start_qt(*arguments: str) -> QApplication:
    # Unreadable pictures are reported in the program's own words.
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false")
    app = QApplication.instance()
    if isinstance(app, QApplication):
        return app
    QApplication.setDesktopFileName("blackjack")  # Wayland finds the icon by the menu entry.
    # Naming the style here is quicker than setStyle, which builds all of QStyle's enums.
    with refusing_to_abort():
        return QApplication(["Blackjack", "-style", "Fusion", *arguments])


def start_qt_for_pictures() -> QApplication:
    """Start Qt so that it draws with no display, and alike on every desktop."""
    QApplication.setDesktopSettingsAware(False)
    # On Windows the offscreen platform has no fonts, and the usual one needs no display.
    return start_qt("-platform", "windows" if sys.platform == "win32" else "offscreen")


def tell(text: str) -> None:
    """Show a message in a box of its own, and wait until it is closed."""
    theme.apply(start_qt())
    plain_box(None, text).exec()


def run(
    open_table: Callable[[], TableGame],
    open_practice: Callable[[], TableGame],
    cards: Path | None,
    card_order: str,
) -> None:
    """Open the table and show its window until the player quits."""
    theme.apply(start_qt())
    if sys.platform == "win32":  # Or the taskbar would show the window under Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Blackjack")
    # While no game is on, Ctrl-C may end the process where it stands.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Unusable pictures are refused before the table changes.
    choice = load_choice(cards, card_order) if cards else None
    try:
        table = open_table()
    except SaveInUseError as error:
        box = plain_box(None, f"{error}\n\nPlay a practice table, where nothing is saved?")
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
        if box.exec() != QMessageBox.StandardButton.Yes:
            return
        table = open_practice()
    except SaveRefusedError as error:
        tell(str(error))
        raise
    try:
        with closing(Room(table, Settings.load())) as room:
            window = MainWindow(room)
            restore(window)
            window.menus.decks.start(choice)
            window.show()
            _run_until_quit()
            remember(window)
            window.sounds.close()
            if window.menus.host:
                window.menus.host.close()
    except UnsavedPlayError as error:
        tell(str(error))
        raise


def _run_until_quit() -> None:
    """Run Qt's event loop. Ctrl-C ends it as Quit does, so that the save is closed."""
    # Python hears no signal while Qt waits, so the signal wakes Qt through a socket.
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(1))
        signal.set_wakeup_fd(writer.fileno())
        signal.signal(signal.SIGINT, lambda *_: QApplication.exit())
        try:
            QApplication.exec()
        finally:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.set_wakeup_fd(-1)
            notifier.setEnabled(False)
