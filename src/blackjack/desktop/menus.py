"""The Game, View and Help menus. Dialogs are imported when first opened, to save time."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from blackjack.desktop.alerts import present
from blackjack.desktop.keys import use_standard_keys
from blackjack.desktop.lobby.usher import Usher
from blackjack.desktop.pictures.chooser import DeckChooser
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.room.lobby import setup_for, with_others
from blackjack.strategy.plan import Plan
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
        ui.fullScreenAction.toggled.connect(partial(fill_screen, window))
        window.preferences.bind(ui.soundAction, "sound")
        ui.soundAction.toggled.connect(self._follow_sound_setting)
        self._follow_sound_setting()
        window.keys.letters["M"] = self._switch_sound
        ui.startOverAction.triggered.connect(self.start_over)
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

    def practise(self, plan: Plan, others: int = 0) -> None:
        """Take the players to a table at this plan, with so many others beside the first."""
        setup = setup_for(plan, with_others(self._usher.current, others))
        self._usher.seat(setup, showdown=False, plan=plan)

    def start_over(self) -> None:
        self.window.game.start_over()
        self.window.sounds.play("shuffle")
        self.window.show_game(self.window.game)

    def show_records(self) -> None:
        from blackjack.desktop.records_dialog import RecordsDialog

        dialog = RecordsDialog(self.window, self.window.session)
        dialog.changed.connect(lambda: self.window.show_game(self.window.game))
        present(dialog)

    def _follow_sound_setting(self) -> None:
        self.window.sounds.muted = not self.window.ui.soundAction.isChecked()

    def _switch_sound(self) -> None:
        self.window.ui.soundAction.trigger()
        self.window.notices.flash(f"Sound is {'off' if self.window.sounds.muted else 'on'}.")

    def show_help(self) -> None:
        from blackjack.desktop.help import HelpDialog

        present(HelpDialog(self.window, self.window.game))

    def show_about(self) -> None:
        from blackjack.desktop.help import AboutDialog

        present(AboutDialog(self.window, self.window.ui.scene.deck))


def fill_screen(window: TableWindow, on: bool) -> None:
    """Only this one flag changes, so a maximised window comes back maximised."""
    state, flag = window.windowState(), Qt.WindowState.WindowFullScreen
    window.setWindowState(state | flag if on else state & ~flag)
