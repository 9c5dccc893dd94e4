"""The dialog that leads from the tiles to a seat, by way of the players and rules if asked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QDialog, QWidget

from blackjack.desktop import theme
from blackjack.desktop.alerts import grow_with
from blackjack.desktop.forms.lobby_dialog import Ui_LobbyDialog
from blackjack.desktop.keys import ENTER_KEYS
from blackjack.desktop.lobby.players import PlayersPage
from blackjack.desktop.lobby.rule_form import RuleForm, round_value
from blackjack.desktop.lobby.tiles import Tile
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.room import lobby
from blackjack.room.commands import Sit
from blackjack.room.lobby import SHOWDOWN, Offer
from blackjack.table.setup import Setup
from blackjack.wording.rules import edge_phrase


class LobbyDialog(QDialog):
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        super().__init__(window)
        room, current, deck = window.room, window.room.setup, window.ui.scene.deck
        self.ui = ui = Ui_LobbyDialog()
        ui.setupUi(self)
        self._worker, self._current, self._window = worker, current, window
        self._trail: list[QWidget] = []
        self.players = PlayersPage(ui)
        self.rule_form = RuleForm(ui, worker, self.players.use_rules)
        offers = [*lobby.MAIN_OFFERS, *lobby.other_offers(current)]
        self.tiles = {offer.name: Tile(offer, deck) for offer in offers}
        self._offer = SHOWDOWN if room.game.rules is None else lobby.offer_of(current)
        self._lay_out_tiles()
        self._connect_buttons()
        ui.waitLabel.setText(lobby.AFTER_THIS_ROUND if room.must_finish else "")
        ui.waitLabel.setVisible(room.must_finish)
        self._order_tabs()
        self._choose(self._offer, current)
        self._go_to(ui.tilesPage)
        self._ask_for_edges(list(self.tiles.values()))
        ui.room.setStyleSheet(theme.lobby_sheet(theme.scale_of(window)))
        grow_with(self, window, 1)

    def accept(self) -> None:
        if self._needs_players:
            self._go_to(self.ui.playersPage)
            return
        try:
            self._window.send(Sit(self.players.setup(), showdown=self._offer is SHOWDOWN))
        except BlackjackError as error:
            if self._trail[-1] is not self.ui.playersPage:
                self._go_to(self.ui.playersPage)
            self.ui.problemLabel.setText(str(error))
        else:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in ENTER_KEYS
        if not (is_enter and self.players.leave_name()):
            super().keyPressEvent(event)

    @property
    def _needs_players(self) -> bool:
        return self._offer.rules is None and self.ui.playersPage not in self._trail

    def _lay_out_tiles(self) -> None:
        group = QButtonGroup(self)
        for tile in self.tiles.values():
            row = self.ui.mainTiles if tile.offer in lobby.MAIN_OFFERS else self.ui.otherTiles
            row.addWidget(tile, 1)
            group.addButton(tile)
            tile.setChecked(tile.offer == self._offer)
            tile.toggled.connect(partial(self._tile_picked, tile))
            tile.clicked.connect(partial(self._tile_picked, tile))
            tile.taken.connect(self.accept)

    def _connect_buttons(self) -> None:
        ui = self.ui
        ui.backButton.clicked.connect(self._go_back)
        ui.playersButton.clicked.connect(lambda: self._go_to(ui.playersPage))
        ui.rulesButton.clicked.connect(lambda: self._go_to(ui.rulesPage))
        ui.sitButton.clicked.connect(self.accept)

    def _order_tabs(self) -> None:
        ui, form = self.ui, self.rule_form
        order: list[QWidget] = [
            *self.tiles.values(),
            *(field for row in self.players.rows for field in row),
            *(ui.preset, ui.computers, ui.betting, ui.bankroll, ui.limited, ui.lowest, ui.highest),
            *form.lists.values(),
            *form.switches.values(),
            *(ui.backButton, ui.rulesButton, ui.playersButton),
            *(ui.loadButton, ui.saveButton, ui.sitButton),
        ]
        for one, following in pairwise(order):
            self.setTabOrder(one, following)

    def _tile_picked(self, tile: Tile, _checked: bool = False) -> None:
        if tile.isChecked():
            settings = self._window.room.settings
            self._choose(tile.offer, lobby.setup_at(tile.offer, self._current, settings))
            self._show_buttons()

    def _choose(self, offer: Offer, setup: Setup) -> None:
        self._offer = offer
        self.players.show(offer, setup)

    def _go_to(self, page: QWidget) -> None:
        ui = self.ui
        self._trail = [*(seen for seen in self._trail if seen is not page), page]
        ui.pages.setCurrentWidget(page)
        ui.titleLabel.setText(page.accessibleName())
        ui.problemLabel.clear()
        self._show_buttons()
        if page is ui.tilesPage:
            self.tiles[self._offer.name].setFocus()
        elif page is ui.playersPage:
            self.players.focus()
        else:
            self.rule_form.show(self.players.rules)
            next(iter(self.rule_form.lists.values())).setFocus()

    def _go_back(self) -> None:
        if self._trail.pop() is self.ui.playersPage:
            self._keep_players()
        if self._trail:
            self._go_to(self._trail[-1])
        else:
            self.reject()

    def _keep_players(self) -> None:
        """Take the names typed so far along to any other tile, if they make a table."""
        with suppress(BlackjackError):
            typed = self.players.setup()
            if self._offer is SHOWDOWN:
                typed = replace(self._current, names=typed.names, computers=0)
            self._current = typed

    def _show_buttons(self) -> None:
        ui, page = self.ui, self._trail[-1]
        on_tiles, on_rules = page is ui.tilesPage, page is ui.rulesPage
        ui.backButton.setText("Cancel" if on_tiles else "&Back")
        ui.rulesButton.setVisible(not on_rules and self._offer is not SHOWDOWN)
        ui.playersButton.setVisible(page is not ui.playersPage and not self._needs_players)
        ui.loadButton.setVisible(on_rules)
        ui.saveButton.setVisible(on_rules)
        ui.sitButton.setText("Next" if self._needs_players else "Sit down")
        ui.summaryLabel.setText(self._summary())

    def _summary(self) -> str:
        if self._offer.rules is None:
            return "Next: who is playing?"
        try:
            return lobby.summary_line(self.players.setup())
        except BlackjackError as error:
            return str(error)

    def _ask_for_edges(self, tiles: Sequence[Tile]) -> None:
        """Ask for one at a time, so that the form's edge or a hint never waits for them all."""
        if not tiles:
            return
        tile, *rest = tiles

        def show(value: float) -> None:
            tile.show_note(edge_phrase(value, places=2))
            self._ask_for_edges(rest)

        if tile.offer.rules:
            self._worker.ask("tile edge", partial(round_value, tile.offer.rules), show, self)
        else:
            self._ask_for_edges(rest)
