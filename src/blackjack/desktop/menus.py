"""The Game, View and Help menus. Dialogs are imported when first opened, to save time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from blackjack.desktop.alerts import present
from blackjack.desktop.keys import use_standard_keys
from blackjack.desktop.pictures.chooser import DeckChooser
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.room.commands import Act


class Menus:
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        self.window = window
        self.worker = worker
        ui = window.ui
        self.decks = DeckChooser(window, ui.scene, window.room)
        window.bind(ui.motionAction, "motion")
        ui.tableAction.triggered.connect(self.choose_table)
        ui.quitAction.triggered.connect(window.close)
        ui.cardsAction.triggered.connect(self.decks.browse)
        ui.builtInCardsAction.triggered.connect(self.decks.use_built_in)
        ui.fullScreenAction.toggled.connect(partial(fill_screen, window))
        window.bind(ui.soundAction, "sound")
        window.keys.letters["M"] = self._switch_sound
        ui.startOverAction.triggered.connect(lambda: window.press(Act.RESHUFFLE))
        ui.recordsAction.triggered.connect(self.show_records)
        ui.howToPlayAction.triggered.connect(self.show_help)
        ui.aboutAction.triggered.connect(self.show_about)
        for action, keys in (
            (ui.newGameAction, QKeySequence.StandardKey.New),
            (ui.quitAction, QKeySequence.StandardKey.Quit),
            (ui.cardsAction, QKeySequence.StandardKey.Open),
            (ui.fullScreenAction, QKeySequence.StandardKey.FullScreen),
            (ui.howToPlayAction, QKeySequence.StandardKey.HelpContents),
        ):
            use_standard_keys(action, keys)

    def choose_table(self) -> None:
        from blackjack.desktop.lobby.dialog import LobbyDialog

        present(LobbyDialog(self.window, self.worker))

    def show_records(self) -> None:
        from blackjack.desktop.records_dialog import RecordsDialog

        present(RecordsDialog(self.window))

    def _switch_sound(self) -> None:
        self.window.ui.soundAction.trigger()
        self.window.notices.flash(f"Sound is {'on' if self.window.room.settings.sound else 'off'}.")

    def show_help(self) -> None:
        from blackjack.desktop.help import HelpDialog

        present(HelpDialog(self.window, self.window.room))

    def show_about(self) -> None:
        from blackjack.desktop.help import AboutDialog

        present(AboutDialog(self.window, self.window.ui.scene.deck))


def fill_screen(window: TableWindow, on: bool) -> None:
    """Only this one flag changes, so a maximised window comes back maximised."""
    state, flag = window.windowState(), Qt.WindowState.WindowFullScreen
    window.setWindowState(state | flag if on else state & ~flag)
