"""The lobby: from the tiles to a seat, by way of the players and the rules if asked."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from blackjack.desktop import theme
from blackjack.desktop.dialogs import Worker, grow_with, plain_box, present, refusals_to
from blackjack.desktop.forms.lobby_dialog import Ui_LobbyDialog
from blackjack.desktop.keys import ENTER_KEYS
from blackjack.desktop.tiles import Tile
from blackjack.desktop.widgets import name_drop_down
from blackjack.desktop.window import TableWindow
from blackjack.errors import BlackjackError
from blackjack.files.rules_file import read_rules, write_rules
from blackjack.names import listed, name_key, typed_name
from blackjack.room import lobby
from blackjack.room.commands import Sit
from blackjack.room.evening import folder_for
from blackjack.room.lobby import (
    FRIENDS,
    HOUSE_LIMITS,
    SHOWDOWN,
    Offer,
    choices,
    is_open,
    opened_by_turning_off,
    with_rule,
)
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.rules import CASINO, PRESETS, RULES, Rules
from blackjack.table.setup import (
    DEFAULT_NAME,
    LONGEST_MATCH,
    MOST_SEATS,
    MOST_SEATS_EACH,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
)
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording.rules import edge_phrase, rules_title


class Row(NamedTuple):
    name: QLineEdit
    hands: QComboBox


class PlayersPage:
    """Shows a row for each player and one blank, and of the rest only what the table has."""

    def __init__(self, ui: Ui_LobbyDialog) -> None:
        self._ui = ui
        self._offer = FRIENDS
        self._main, self._paying = Rules(), CASINO.with_side_bets(True)
        self._rule_sets: list[Rules] = []
        self.rows = [self._add_row(number) for number in range(1, MOST_SEATS + 1)]
        ui.computers.addItems(["None", *map(str, range(1, MOST_SEATS))])
        ui.computers.currentIndexChanged.connect(self._refresh)
        ui.betting.toggled.connect(self._refresh)
        ui.limited.toggled.connect(self._refresh)
        ui.rounds.setMaximum(LONGEST_MATCH)
        ui.rounds.lineEdit().setAccessibleName(ui.rounds.accessibleName())
        ui.rounds.valueChanged.connect(self._refresh)
        ui.phones.toggled.connect(self._offer_names)
        self._offered: list[str] = []
        ui.preset.activated.connect(lambda index: self._use_main(self._rule_sets[index]))

    @property
    def rules(self) -> Rules:
        """The rules chosen, with the side bets last chosen if they are switched on."""
        are_on = self._ui.sideBets.isChecked() and self._ui.betting.isChecked()
        return lobby.with_side_bets_of(self._main, self._paying) if are_on else self._main

    def show(self, offer: Offer, setup: Setup) -> None:
        ui = self._ui
        self._offer = offer
        ui.phones.setChecked(False)
        spelling = {name_key(name): name for name in reversed(setup.names)}
        players = Counter(spelling[name_key(name)] for name in setup.names)
        blanks = [("", 1)] * MOST_SEATS
        for row, (name, hands) in zip(self.rows, [*players.items(), *blanks], strict=False):
            row.name.setText(name)
            row.hands.setCurrentIndex(hands - 1)
        self._offered = [row.name.text() for row in self.rows]
        ui.rounds.setValue(setup.rounds)
        limits = HOUSE_LIMITS if setup.limits == NO_LIMITS else setup.limits
        ui.computers.setCurrentIndex(setup.computers)
        ui.betting.setChecked(setup.betting)
        ui.limited.setChecked(setup.limits != NO_LIMITS or not setup.betting)
        ui.lowest.setText(format_chips(limits.lowest))
        ui.highest.setText(format_chips(limits.highest))
        ui.bankroll.setText(format_chips(setup.bankroll))
        ui.seatPlan.felt = QColor(theme.felt_of(offer.name))
        self._list_rules(setup.rules.with_side_bets(False))
        self._refresh()

    def use_rules(self, rules: Rules) -> None:
        """Change the rules, side bets and all. Those need chips."""
        self._use_main(rules.with_side_bets(False))
        self.use_side_bets(rules)
        if rules.side_bets:
            self._ui.betting.setChecked(True)

    def use_side_bets(self, rules: Rules) -> None:
        self._ui.sideBets.setChecked(bool(rules.side_bets))
        self._paying = rules if rules.side_bets else self._paying

    def setup(self) -> Setup:
        """The table as filled in. Raises `InvalidInputError` if there can be no such table."""
        ui = self._ui
        people: list[str] = []
        for row in self._filled_rows():
            people.append(typed_name(row.name.text(), people))
        if self._offer is SHOWDOWN:
            return Setup(names=tuple(people))
        names, computers = tuple(self._seats()), ui.computers.currentIndex()
        hosted = ui.phones.isChecked()
        if not ui.betting.isChecked():
            return Setup(self.rules, names, computers=computers, hosted=hosted)
        limits = NO_LIMITS
        if ui.limited.isChecked():
            limits = Limits(
                parse_chips(ui.lowest.text(), "The lowest stake"),
                parse_chips(ui.highest.text(), "The highest stake"),
            )
        bankroll = parse_chips(ui.bankroll.text(), "A bankroll")
        rounds = ui.rounds.value()
        return Setup(self.rules, names, True, None, bankroll, computers, limits, rounds, hosted)

    def focus(self) -> None:
        """Put the cursor where a name is most likely to be typed. Typing replaces what is there."""
        is_named = self.rows[0].name.text() not in ("", DEFAULT_NAME)
        wants_a_friend = self._offer.rules is None and is_named and len(self._filled_rows()) == 1
        name = self.rows[1 if wants_a_friend else 0].name
        name.setFocus()
        name.selectAll()

    def leave_name(self) -> bool:
        """If the cursor is in a name, move it to the next, or on to Sit down. Says if it moved."""
        following = [*(row.name for row in self.rows[1:]), self._ui.sitButton]
        for row, field in zip(self.rows, following, strict=True):
            if row.name.hasFocus() and row in self._filled_rows():
                field.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def _add_row(self, number: int) -> Row:
        row = Row(QLineEdit(), QComboBox())
        row.name.setAccessibleName(f"Name of player {number}")
        row.name.setPlaceholderText("Your name" if number == 1 else "Type a name to add a player")
        row.name.textEdited.connect(self._refresh)
        row.hands.addItems(["1 hand", *(f"{n} hands" for n in range(2, MOST_SEATS_EACH + 1))])
        row.hands.currentIndexChanged.connect(self._refresh)
        self._ui.namesGrid.addWidget(row.name, number, 0)
        self._ui.namesGrid.addWidget(row.hands, number, 1)
        name_drop_down(row.hands, f"Hands for player {number}")
        return row

    def _offer_names(self, on_phones: bool) -> None:
        """Guests type their own names, so those that were only suggested make way."""
        for row, name in zip(self.rows, self._offered, strict=True):
            if not row.name.isModified():
                row.name.setText("" if on_phones else name)
        self._refresh()

    def _use_main(self, rules: Rules) -> None:
        """Chips come and go with the simple game."""
        if bets_by_default(rules) != bets_by_default(self._main):
            self._ui.betting.setChecked(bets_by_default(rules))
        self._list_rules(rules)

    def _list_rules(self, rules: Rules) -> None:
        own = [known for known in self._rule_sets if known not in PRESETS.values()]
        self._rule_sets = [*PRESETS.values(), *(own if rules in PRESETS.values() else [rules])]
        self._main = rules
        self._ui.preset.clear()
        self._ui.preset.addItems([rules_title(each) for each in self._rule_sets])
        self._ui.preset.setCurrentIndex(self._rule_sets.index(rules))

    def _filled_rows(self) -> list[Row]:
        return [row for row in self.rows if row.name.text().strip()]

    def _seats(self) -> list[str]:
        rows = self._filled_rows()
        if self._offer is SHOWDOWN or self._ui.phones.isChecked():
            return [row.name.text().strip() for row in rows]
        return [
            row.name.text().strip() for row in rows for _ in range(row.hands.currentIndex() + 1)
        ]

    def _refresh(self) -> None:
        ui, filled = self._ui, self._filled_rows()
        has_dealer, on_phones = self._offer is not SHOWDOWN, ui.phones.isChecked()
        ui.phones.setVisible(self._offer is FRIENDS)
        ui.playersHeading.setText("AT THIS KEYBOARD, IF ANYONE" if on_phones else "PLAYERS")
        is_level = on_phones or ui.rounds.value()
        ui.bankrollLabel.setText("Everyo&ne's chips" if is_level else "&New player's chips")
        first_spare = self.rows.index(filled[-1]) + 1 if filled else 0
        for index, row in enumerate(self.rows):
            row.name.setVisible(index <= first_spare or row.name.hasFocus())
            row.hands.setVisible(has_dealer and not on_phones and row in filled)
        ui.tablePanel.setVisible(has_dealer)
        ui.sideBets.setVisible(has_dealer and ui.betting.isChecked())
        ui.tableForm.setRowVisible(ui.preset, self._offer is FRIENDS)
        for field in (ui.limited, ui.bankroll, ui.rounds):
            ui.tableForm.setRowVisible(field, ui.betting.isChecked())
        for field in (ui.lowest, ui.highest):
            ui.tableForm.setRowVisible(field, ui.betting.isChecked() and ui.limited.isChecked())
        computers = ui.computers.currentIndex() if has_dealer else 0
        ui.seatPlan.show_seats(["Computer"] * computers + self._seats())
        ui.problemLabel.clear()


def round_value(rules: Rules) -> float:
    from blackjack.odds import opening  # NumPy loads here, on the worker's thread.

    return opening.round_value(rules)


_FILE_TYPES = "Rules (*.toml);;All files (*)"


class RuleForm:
    """A box to tick or a list for each rule that applies. `changed` hears of every edit."""

    def __init__(
        self, ui: Ui_LobbyDialog, worker: Worker, changed: Callable[[Rules], None]
    ) -> None:
        self._ui, self._worker, self._changed = ui, worker, changed
        self.rules = Rules()
        self.lists: dict[str, QComboBox] = {}
        self.switches: dict[str, QCheckBox] = {}
        self._forms = {key: ui.sidesForm if key in SIDE_BETS else ui.listsForm for key in RULES}
        for key, rule in RULES.items():
            if isinstance(rule.default, bool):
                self._add_switch(key)
            else:
                self._add_list(key)
        self.more = QLabel(wordWrap=True)
        ui.switchesColumn.addWidget(self.more)
        ui.loadButton.clicked.connect(self._load)
        ui.saveButton.clicked.connect(self._save)

    def show(self, rules: Rules) -> None:
        self.rules = rules
        for key, switch in self.switches.items():
            switch.setChecked(getattr(rules, key))
            switch.setVisible(is_open(rules, key))
        for key, field in self.lists.items():
            field.clear()
            values = choices(rules, key)
            for value in values:
                field.addItem(RULES[key].option(value).label, value)
            field.setCurrentIndex(values.index(getattr(rules, key)))
            self._forms[key].setRowVisible(field, is_open(rules, key))
        for key, widget in (self.lists | self.switches).items():
            widget.setToolTip(RULES[key].option(getattr(rules, key)).sentence)
        self.more.setText(" ".join(self._ways_to_more_rules()))
        self._ui.problemLabel.clear()
        edge = self._ui.edgeLabel
        edge.setText("Working out the house edge…")
        self._worker.ask("edge", lambda: edge_phrase(round_value(rules)), edge.setText, edge)

    def _ways_to_more_rules(self) -> Iterator[str]:
        for key in self.switches:
            if opened := opened_by_turning_off(self.rules, key):
                labels = listed([RULES[other].label.lower() for other in opened])
                yield f"Untick “{RULES[key].label}” to choose {labels}."

    def _add_switch(self, key: str) -> None:
        switch = self.switches[key] = QCheckBox(RULES[key].label)
        switch.setAccessibleName(RULES[key].label)
        switch.clicked.connect(lambda: self._use(with_rule(self.rules, key, switch.isChecked())))
        self._ui.switchesColumn.addWidget(switch)

    def _add_list(self, key: str) -> None:
        field = self.lists[key] = QComboBox()
        field.setAccessibleName(RULES[key].label)
        field.activated.connect(lambda: self._use(with_rule(self.rules, key, field.currentData())))
        self._forms[key].addRow(RULES[key].label, field)  # Qt makes the label its buddy.

    def _use(self, rules: Rules) -> None:
        self.show(rules)
        self._changed(rules)

    def _load(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._ui.room, "Load Rules", filter=_FILE_TYPES)
        with refusals_to(self._ui.problemLabel.setText):
            if name:
                self._use(read_rules(Path(name)))

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(
            self._ui.room, "Save Rules", "rules.toml", _FILE_TYPES
        )
        with refusals_to(self._ui.problemLabel.setText):
            if name:
                write_rules(self.rules, Path(name))


class LobbyDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        room, current, deck = window.room, window.room.setup, window.ui.scene.deck
        self.ui = ui = Ui_LobbyDialog()
        ui.setupUi(self)
        self._current, self._window = current, window
        self._trail: list[QWidget] = []
        self.players = PlayersPage(ui)
        self.rule_form = RuleForm(ui, window.worker, self.players.use_rules)
        offers = [*lobby.MAIN_OFFERS, *lobby.other_offers(current)]
        self.tiles = {offer.name: Tile(offer, deck) for offer in offers}
        self._offer = SHOWDOWN if room.game.rules is None else lobby.offer_of(current)
        self._lay_out_tiles()
        self._connect_buttons()
        must_wait = room.must_finish and not room.setup.rounds  # A match can be left at once.
        ui.waitLabel.setText(lobby.WHEN_TABLES_OPEN if must_wait else "")
        ui.waitLabel.setVisible(must_wait)
        self._order_tabs()
        self.players.show(self._offer, replace(current, rounds=0) if self._offer.rules else current)
        self.players.use_side_bets(current.rules)
        self._go_to(ui.tilesPage)
        self._ask_for_edges([tile for tile in self.tiles.values() if tile.offer.rules])
        theme.dress(ui.room, theme.scale_of(window), "lobby")
        grow_with(self, window, 1)

    def accept(self) -> None:
        if self._needs_players:
            self._go_to(self.ui.playersPage)
            return
        with refusals_to(self._refuse):
            setup = self.players.setup()
            if not setup.hosted:
                self._window.send(Sit(setup, showdown=self._offer is SHOWDOWN))
                super().accept()
            elif self._window.room.table.save and folder_for(setup).exists():
                self._offer_to_resume(setup)
            else:
                self._host(setup, new=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in ENTER_KEYS
        if not (is_enter and self.players.leave_name()):
            super().keyPressEvent(event)

    @property
    def _needs_players(self) -> bool:
        return self._offer.rules is None and self.ui.playersPage not in self._trail

    def _refuse(self, reason: str) -> None:
        if self._trail[-1] is not self.ui.playersPage:
            self._go_to(self.ui.playersPage)
        self.ui.problemLabel.setText(reason)

    def _offer_to_resume(self, setup: Setup) -> None:
        box = plain_box(
            self,
            "An evening at this table is saved.\nStarting anew forgets its chips and its link.",
        )
        for label, new in (("Resume", False), ("Start Anew", True)):
            button = box.addButton(label, QMessageBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda _=False, new=new: self._host(setup, new=new))
            box.setDefaultButton(box.defaultButton() or button)
        box.addButton(QMessageBox.StandardButton.Cancel)
        present(box)

    def _host(self, setup: Setup, *, new: bool) -> None:
        from blackjack.desktop.hosting import Host  # Loads the server.

        with refusals_to(self._refuse):
            host = Host(self._window, setup, new=new)
            super().accept()
            host.show_dialog()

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
        ui.learnButton.clicked.connect(self.reject)
        ui.learnButton.clicked.connect(self._window.ui.learnAction.trigger)
        ui.backButton.clicked.connect(self._go_back)
        ui.playersButton.clicked.connect(lambda: self._go_to(ui.playersPage))
        ui.rulesButton.clicked.connect(lambda: self._go_to(ui.rulesPage))
        ui.sitButton.clicked.connect(self.accept)
        ui.phones.clicked.connect(self._show_buttons)
        ui.sideBets.clicked.connect(self._switch_side_bets)

    def _switch_side_bets(self) -> None:
        self._show_buttons()
        if self._trail[-1] is self.ui.rulesPage:
            self.rule_form.show(self.players.rules)

    def _order_tabs(self) -> None:
        ui, form = self.ui, self.rule_form
        order: list[QWidget] = [
            ui.learnButton,
            *self.tiles.values(),
            ui.phones,
            *(field for row in self.players.rows for field in row),
            *(ui.preset, ui.computers, ui.betting, ui.bankroll, ui.limited, ui.lowest, ui.highest),
            ui.rounds,
            *form.lists.values(),
            *form.switches.values(),
            *(ui.backButton, ui.rulesButton, ui.playersButton),
            *(ui.loadButton, ui.saveButton, ui.sideBets, ui.sitButton),
        ]
        for one, following in pairwise(order):
            self.setTabOrder(one, following)

    def _tile_picked(self, tile: Tile, _checked: bool = False) -> None:
        if tile.isChecked():
            settings = self._window.room.settings
            self._offer = tile.offer
            self.players.show(tile.offer, lobby.setup_at(tile.offer, self._current, settings))
            self._show_buttons()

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
            typed = replace(self.players.setup(), hosted=False)
            if self._offer is SHOWDOWN:
                typed = replace(self._current, names=typed.names, computers=0)
            self._current = typed

    def _show_buttons(self) -> None:
        ui, page = self.ui, self._trail[-1]
        on_tiles, on_rules = page is ui.tilesPage, page is ui.rulesPage
        ui.backButton.setText("Cancel" if on_tiles else "&Back")
        ui.rulesButton.setVisible(not on_rules and self._offer is not SHOWDOWN)
        ui.playersButton.setVisible(page is not ui.playersPage and not self._needs_players)
        ui.learnButton.setVisible(on_tiles)
        ui.loadButton.setVisible(on_rules)
        ui.saveButton.setVisible(on_rules)
        last_step = "Host" if ui.phones.isChecked() else "Sit down"
        ui.sitButton.setText("Next" if self._needs_players else last_step)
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

        def show(value: float) -> None:
            tiles[0].show_note(edge_phrase(value, places=2))
            self._ask_for_edges(tiles[1:])

        if tiles and (rules := tiles[0].offer.rules):
            self._window.worker.ask("tile edge", partial(round_value, rules), show, self)
