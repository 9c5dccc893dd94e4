"""The Game, View and Help menus. Dialogs are imported when first opened, to save time."""

from dataclasses import replace

from blackjack import __version__
from blackjack.desktop.alerts import alert, present
from blackjack.desktop.pictures.chooser import DeckChooser
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.table.setup import Setup


class Menus:
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        self.window = window
        self.worker = worker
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
        from blackjack.desktop.table_dialog import TableDialog
        from blackjack.session.showdown_session import ShowdownSession

        game, setup = self.window.game, self.window.session.setup
        setup = replace(setup, stake=self.window.session.display.seats[0].stake)
        showdown = isinstance(game, ShowdownSession)
        if isinstance(game, ShowdownSession):
            setup = replace(setup, names=tuple(game.names))
        present(TableDialog(self.window, self.worker, setup, self.sit_down, showdown=showdown))

    def sit_down(self, setup: Setup, showdown: bool) -> None:
        if showdown:
            from blackjack.session.showdown_session import ShowdownSession

            self.window.show_game(ShowdownSession(setup.names))
        else:
            self.window.session.change_table(setup)
            self.window.show_game(self.window.session)

    def fill_screen(self, on: bool) -> None:
        if on:
            self.window.showFullScreen()
        else:
            self.window.showNormal()

    def show_help(self) -> None:
        from blackjack.desktop.help import HelpDialog

        present(HelpDialog(self.window, self.window.game))

    def show_about(self) -> None:
        alert(self.window, f"Blackjack {__version__}", "Chips are play money.")
