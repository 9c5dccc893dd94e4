"""Starts Qt and opens the window."""

import signal
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QLoggingCategory, QMargins, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QMessageBox

from blackjack.desktop import theme
from blackjack.desktop.alerts import plain_box
from blackjack.desktop.coach.coach import Coach
from blackjack.desktop.coach.menu import CoachMenu
from blackjack.desktop.menus import Menus
from blackjack.desktop.pictures.chooser import DeckChooser, prepare_deck
from blackjack.desktop.pictures.deck import built_in_deck
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.session.table_session import TableSession
from blackjack.store.home import SaveInUseError

_SETTLED_MS = 200


class MainWindow(TableWindow):
    """The table, with its coach and its menus."""

    def __init__(self, session: TableSession) -> None:
        super().__init__(session)
        self.worker = Worker(self)
        self.coach = Coach(self, self.worker)
        self.coach_menu = CoachMenu(self, self.worker)
        self.menus = Menus(self, self.worker)


def start_qt(*arguments: str) -> QApplication:
    # Unreadable pictures are reported in the program's own words.
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false")
    app = QApplication.instance()
    if isinstance(app, QApplication):
        return app
    # Naming the style here is quicker than setStyle, which builds all of QStyle's enums.
    return QApplication(["Blackjack", "-style", "Fusion", *arguments])


def run(
    open_table: Callable[[], TableSession],
    open_practice: Callable[[], TableSession],
    cards: Path | None,
    card_order: str,
) -> None:
    app = start_qt()
    theme.apply(app)
    # Every move is already saved, so Ctrl-C may end the process where it stands.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Unusable pictures are refused before the table changes.
    use_cards = prepare_deck(cards, card_order) if cards else DeckChooser.restore
    try:
        session = open_table()
    except SaveInUseError as error:
        box = plain_box(None, f"{error}\n\nPlay a practice table, where nothing is saved?")
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.No)
        if box.exec() != QMessageBox.StandardButton.Yes:
            return
        session = open_practice()
    with closing(session):
        window = MainWindow(session)
        use_cards(window.menus.decks)
        room = window.screen().availableSize().shrunkBy(QMargins(4, 36, 4, 4))
        window.resize(window.size().boundedTo(room))
        # On a screen too small for the title bar as well, the buttons would be pushed off it.
        window.ui.fullScreenAction.setChecked(window.height() > room.height())
        window.show()
        QTimer.singleShot(_SETTLED_MS, window, _set_icon)
        app.exec()


def _set_icon() -> None:
    """Drawing it can wait until the table is on the screen."""
    QApplication.setWindowIcon(QIcon(QPixmap.fromImage(built_in_deck().picture("AS", 46, 64))))
