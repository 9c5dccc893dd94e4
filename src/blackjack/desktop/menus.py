"""The Game, View and Help menus. Dialogs are imported when first opened, to save time."""

from blackjack.desktop.alerts import present
from blackjack.desktop.lobby.usher import Usher
from blackjack.desktop.pictures.chooser import DeckChooser
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.table.setup import Setup


class Menus:
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        self.window = window
        self.worker = worker
        self._usher = Usher(window)
        ui = window.ui
        self.decks = DeckChooser(window, ui.scene, window.preferences)
        window.preferences.bind(ui.motionAction, "motion")
        ui.tableAction.triggered.connect(self.choose_table)
        ui.quitAction.triggered.connect(window.close)
        ui.cardsAction.triggered.connect(self.decks.browse)
        ui.builtInCardsAction.triggered.connect(self.decks.use_built_in)
        ui.fullScreenAction.toggled.connect(self.fill_screen)
        ui.howToPlayAction.triggered.connect(self.show_help)
        ui.aboutAction.triggered.connect(self.show_about)

    def choose_table(self) -> None:
        from blackjack.desktop.lobby.dialog import LobbyDialog

        window, usher = self.window, self._usher
        dialog = LobbyDialog(
            window,
            self.worker,
            window.ui.scene.deck,
            usher.current,
            self.sit_down,
            showdown=usher.is_showdown,
            mid_round=usher.is_mid_round,
        )
        present(dialog)

    def sit_down(self, setup: Setup, showdown: bool) -> None:
        self._usher.seat(setup, showdown)

    def fill_screen(self, on: bool) -> None:
        if on:
            self.window.showFullScreen()
        else:
            self.window.showNormal()

    def show_help(self) -> None:
        from blackjack.desktop.help import HelpDialog

        present(HelpDialog(self.window, self.window.game))

    def show_about(self) -> None:
        from blackjack.desktop.help import AboutDialog

        present(AboutDialog(self.window, self.window.ui.scene.deck))
