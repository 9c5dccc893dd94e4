"""The Game, View and Help menus. Dialogs are imported when first opened, to save time."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from blackjack.desktop.dialogs import alert, present
from blackjack.desktop.keys import use_standard_keys
from blackjack.desktop.picture_deck import (
    PictureDeck,
    built_in_deck,
    deck_path,
    load_deck,
    suffixes,
)
from blackjack.desktop.picture_names import OrderNeededError
from blackjack.desktop.window import TableWindow
from blackjack.errors import InvalidInputError
from blackjack.room.commands import Act
from blackjack.store.settings import Back, Felt, Speed, Volume

if TYPE_CHECKING:
    from blackjack.desktop.hosting import Host

# The View menu's lists, by setting: the title, the values, and the name of the empty value.
_LISTS = {
    "felt": ("F&elt", Felt, "Each Table's Own"),
    "back": ("Card B&ack", Back, "The Deck's Own"),
    "speed": ("&Dealing Speed", Speed, ""),
    "volume": ("&Volume", Volume, ""),
}


class Choice(NamedTuple):
    """Pictures loaded but not yet in use. With a `doubt`, they lie in its guessed order."""

    path: Path
    order: str
    deck: PictureDeck
    doubt: OrderNeededError | None = None


def load_choice(path: Path, order: str = "") -> Choice:
    path = deck_path(path)
    try:
        return Choice(path, order, load_deck(path, order))
    except OrderNeededError as doubt:
        return Choice(path, order, load_deck(path, str(doubt.guess)), doubt)


class DeckChooser:
    def __init__(self, window: TableWindow) -> None:
        self.window, self.scene = window, window.ui.scene

    def browse(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        patterns = " ".join(f"*{suffix}" for suffix in (".zip", *suffixes()))
        name, _ = QFileDialog.getOpenFileName(
            self.window,
            "Choose a zip, a sheet of cards, or any one picture in a folder of cards",
            filter=f"Zips and pictures ({patterns})",
        )
        if name:
            self.use(Path(name))

    def start(self, choice: Choice | None = None) -> None:
        """Use `choice`, or else last time's pictures. A question is not asked twice."""
        settings = self.window.room.settings
        answered = Path(settings.cards) if settings.card_order else None
        if choice and (choice.order or not choice.doubt or choice.path.absolute() != answered):
            self._offer(choice)
        elif settings.cards:
            self.use(Path(settings.cards), settings.card_order)

    def use_built_in(self) -> None:
        self.scene.set_deck(built_in_deck())
        self.window.prefer(cards="", card_order="")

    def use(self, path: Path, order: str = "") -> None:
        try:
            self._offer(load_choice(path, order))
        except InvalidInputError as error:
            advice = "Choose a deck in the View menu."
            alert(self.window, "These card pictures cannot be used.", f"{error} {advice}")

    def _offer(self, choice: Choice) -> None:
        """Put the pictures on the table, or first ask for their order."""
        if choice.doubt:
            from blackjack.desktop.order_dialog import OrderDialog

            dialog = OrderDialog(self.window, choice.deck, choice.doubt)
            dialog.accepted.connect(lambda: self.use(choice.path, dialog.order))
            present(dialog)
            return
        self.scene.set_deck(choice.deck)
        is_new = str(choice.path.absolute()) != self.window.room.settings.cards
        self.window.prefer(cards=str(choice.path.absolute()), card_order=choice.order)
        if choice.deck.note and is_new:
            self.window.notices.flash(choice.deck.note)
        if problems := " ".join(choice.deck.problems):
            alert(self.window, "Built-in pictures stand in for some cards.", problems)


class Menus:
    def __init__(self, window: TableWindow) -> None:
        self.window = window
        ui = window.ui
        self.decks = DeckChooser(window)
        self.host: Host | None = None
        window.room.listeners.append(self._follow_hosting)
        window.bind(ui.motionAction, "motion")
        window.bind(ui.hideTotalsAction, "hide_totals")
        ui.viewMenu.aboutToShow.connect(self._add_lists, Qt.ConnectionType.SingleShotConnection)
        ui.tableAction.triggered.connect(self.choose_table)
        ui.quitAction.triggered.connect(window.close)
        ui.cardsAction.triggered.connect(self.decks.browse)
        ui.builtInCardsAction.triggered.connect(self.decks.use_built_in)
        ui.fullScreenAction.toggled.connect(partial(fill_screen, window))
        window.bind(ui.soundAction, "sound")
        window.keys.letters["M"] = self._switch_sound
        ui.startOverAction.triggered.connect(lambda: window.press(Act.START_OVER))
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

    def _add_lists(self) -> None:
        ui = self.window.ui
        for setting, (title, values, empty) in _LISTS.items():
            menu = QMenu(title, ui.viewMenu)
            group = QActionGroup(menu)
            for value in get_args(values):
                action = group.addAction(menu.addAction(value.title() or empty))
                action.setCheckable(True)
                action.setChecked(value == getattr(self.window.room.settings, setting))
                action.triggered.connect(partial(self._choose, setting, value))
            ui.viewMenu.insertMenu(ui.hideTotalsAction, menu)

    def _choose(self, setting: str, value: str, _checked: bool = True) -> None:
        self.window.prefer(**{setting: value})
        if setting == "volume":
            self.window.play_sound("chips")

    def choose_table(self) -> None:
        from blackjack.desktop.lobby_dialog import LobbyDialog

        if self.host:
            self.host.show_dialog()
        else:
            present(LobbyDialog(self.window))

    def _follow_hosting(self) -> None:
        """Serve guests for as long as the room's table is a hosted one."""
        if self.host and not self.window.room.hosting:
            self.host.close()
            self.host = None
        elif self.window.room.hosting and not self.host:
            from blackjack.desktop.hosting import Host  # Loads the server.

            self.host = Host(self.window)
            self.host.start()

    def show_records(self) -> None:
        from blackjack.desktop.records_dialog import RecordsDialog

        present(RecordsDialog(self.window))

    def _switch_sound(self) -> None:
        self.window.ui.soundAction.trigger()
        self.window.notices.flash(f"Sound is {'on' if self.window.room.settings.sound else 'off'}.")

    def show_help(self) -> None:
        from blackjack.desktop.help import HelpDialog

        present(HelpDialog(self.window))

    def show_about(self) -> None:
        from blackjack.desktop.help import AboutDialog

        present(AboutDialog(self.window))


def fill_screen(window: TableWindow, on: bool) -> None:
    """Only this one flag changes, so a maximised window comes back maximised."""
    state, flag = window.windowState(), Qt.WindowState.WindowFullScreen
    window.setWindowState(state | flag if on else state & ~flag)
