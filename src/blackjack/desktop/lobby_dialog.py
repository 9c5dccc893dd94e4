"""The lobby's three pages: the tiles, the players and the rules. They draw the room's form."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QLabel,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QWidget,
)

from blackjack.desktop import theme
from blackjack.desktop.dialogs import grow_with, plain_box, present, refusals_to
from blackjack.desktop.forms.lobby_dialog import Ui_LobbyDialog
from blackjack.desktop.keys import ENTER_KEYS
from blackjack.desktop.tiles import Tile
from blackjack.desktop.widgets import name_drop_down
from blackjack.desktop.window import TableWindow
from blackjack.files.rules_file import read_rules, write_rules
from blackjack.room.lobby import MAIN_OFFERS
from blackjack.room.lobby_form import AskLobby
from blackjack.room.lobby_rules import AskEdge
from blackjack.room.pages import Button, Field, Value, Values
from blackjack.table.rules import RULES
from blackjack.table.setup import DEFAULT_NAME, LONGEST_MATCH, MOST_SEATS
from blackjack.table.side_bets import SIDE_BETS

_FILE_TYPES = "Rules (*.toml);;All files (*)"
_TABLE_KEYS = ("preset", "computers", "betting", "bankroll", "limited", "lowest", "highest")


class LobbyDialog(QDialog):
    """Each of the `widgets` shows the field of the same key, and hides if the form has none."""

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self.ui = ui = Ui_LobbyDialog()
        ui.setupUi(self)
        self._window = window
        self._trail: list[QWidget] = []
        self.form = window.room.ask(None, AskLobby())()
        self.tiles = {offer.name: Tile(offer, window.ui.scene.deck) for offer in self.form.offers}
        self.widgets: dict[str, QWidget] = {"phones": ui.phones}
        self._names = [self._add_player(number) for number in range(1, MOST_SEATS + 1)]
        self.widgets |= {key: getattr(ui, key) for key in (*_TABLE_KEYS, "rounds")}
        ui.rounds.setMaximum(LONGEST_MATCH)
        ui.rounds.lineEdit().setAccessibleName(ui.rounds.accessibleName())
        self._add_rules()
        self._lay_out_tiles()
        self._order_tabs()
        self.widgets["side_bets"] = ui.sideBets
        self._connect_fields()
        self._connect_buttons()
        self._go_to(ui.tilesPage)
        self._ask_for_edges([tile for tile in self.tiles.values() if tile.offer.rules])
        theme.dress(ui.room, theme.scale_of(window), "lobby")
        grow_with(self, window, 1)

    def accept(self) -> None:
        if self._needs_players:
            self._go_to(self.ui.playersPage)
        elif self.form.problem:
            self._refuse(self.form.problem)
        elif len(self.form.buttons) > 1:
            self._ask_which_button()
        else:
            self._press(self.form.buttons[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a name moves the cursor to the next name, or on to Sit down."""
        for name, following in zip(self._names, [*self._names[1:], self.ui.sitButton], strict=True):
            if event.key() in ENTER_KEYS and name.hasFocus() and name.text().strip():
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return
        super().keyPressEvent(event)

    def _add_player(self, number: int) -> QLineEdit:
        name, hands = QLineEdit(), QComboBox()
        self.widgets |= {f"name_{number}": name, f"hands_{number}": hands}
        self.ui.namesGrid.addWidget(name, number, 0)
        self.ui.namesGrid.addWidget(hands, number, 1)
        name.setAccessibleName(f"Name of player {number}")
        name_drop_down(hands, f"Hands for player {number}")
        return name

    def _add_rules(self) -> None:
        ui = self.ui
        switches = [key for key, rule in RULES.items() if isinstance(rule.default, bool)]
        for key in sorted(RULES, key=switches.__contains__):
            label = RULES[key].label
            widget = self.widgets[key] = QCheckBox(label) if key in switches else QComboBox()
            widget.setAccessibleName(label)
            if key in switches:
                ui.switchesColumn.addWidget(widget)
            else:
                (ui.sidesForm if key in SIDE_BETS else ui.listsForm).addRow(label, widget)
        self.more_rules = QLabel(wordWrap=True)
        ui.switchesColumn.addWidget(self.more_rules)

    def _lay_out_tiles(self) -> None:
        group = QButtonGroup(self)
        for name, tile in self.tiles.items():
            row = self.ui.mainTiles if self.tiles[name].offer in MAIN_OFFERS else self.ui.otherTiles
            row.addWidget(tile, 1)
            group.addButton(tile)
            tile.setChecked(name == self.form.values["table"])
            tile.toggled.connect(partial(self._tile_picked, tile))
            tile.clicked.connect(partial(self._tile_picked, tile))
            tile.taken.connect(self.accept)

    def _order_tabs(self) -> None:
        ui = self.ui
        order: list[QWidget] = [
            *(ui.learnButton, *self.tiles.values(), *self.widgets.values()),
            *(ui.backButton, ui.rulesButton, ui.playersButton),
            *(ui.loadButton, ui.saveButton, ui.sideBets, ui.sitButton),
        ]
        for one, following in pairwise(order):
            self.setTabOrder(one, following)

    def _connect_fields(self) -> None:
        for key, widget in self.widgets.items():
            edit = partial(self._edit, key)
            match widget:
                case QCheckBox():
                    widget.toggled.connect(edit)
                case QLineEdit():
                    widget.textChanged.connect(edit)
                case QSpinBox():
                    widget.valueChanged.connect(lambda number, edit=edit: edit(str(number)))
                case QComboBox():
                    widget.currentIndexChanged.connect(partial(self._choose, key))

    def _connect_buttons(self) -> None:
        ui = self.ui
        ui.learnButton.clicked.connect(self.reject)
        ui.learnButton.clicked.connect(self._window.ui.learnAction.trigger)
        ui.backButton.clicked.connect(self._go_back)
        ui.playersButton.clicked.connect(lambda: self._go_to(ui.playersPage))
        ui.rulesButton.clicked.connect(lambda: self._go_to(ui.rulesPage))
        ui.loadButton.clicked.connect(self._load_rules)
        ui.saveButton.clicked.connect(self._save_rules)
        ui.sitButton.clicked.connect(self.accept)

    @property
    def _fields(self) -> dict[str, Field]:
        return {field.key: field for field in self.form.fields}

    @property
    def _needs_players(self) -> bool:
        return bool(self.form.next_step) and self.ui.playersPage not in self._trail

    def _tile_picked(self, tile: Tile, _checked: bool = False) -> None:
        if tile.isChecked():
            self._edit("table", tile.offer.name)

    def _choose(self, key: str, index: int) -> None:
        self._edit(key, self._fields[key].choices[index].value)

    def _edit(self, key: str, value: Value) -> None:
        self._ask_for_form({key: value}, key)

    def _ask_for_form(self, changes: Values, changed: str = "") -> None:
        self.form = self._window.room.ask(None, AskLobby(self.form.values | changes, changed))()
        self._draw()

    def _draw(self) -> None:
        ui, form, fields = self.ui, self.form, self._fields
        for key, widget in self.widgets.items():
            if key in fields:
                _show_field(widget, fields[key])
            is_being_typed_in = widget in self._names and widget.hasFocus()
            self._set_visible(widget, key in fields or is_being_typed_in)
        ui.tablePanel.setVisible("betting" in fields)
        ui.waitLabel.setText(fields["table"].note)
        ui.waitLabel.setVisible(bool(fields["table"].note))
        ui.summaryLabel.setText(form.next_step or form.problem or form.note)
        ui.playersHeading.setText(fields["name_1"].section.upper())
        if bankroll := fields.get("bankroll"):  # Its shortcut is N under either label.
            ui.bankrollLabel.setText(re.sub("([Nn])", r"&\1", bankroll.label, count=1))
        ui.seatPlan.felt = QColor(theme.FELTS[self.tiles[str(form.values["table"])].offer.cloth])
        ui.seatPlan.show_seats(form.seats)
        self.more_rules.setText(form.more_rules)
        ui.problemLabel.clear()
        self._show_buttons()
        if self._trail[-1] is ui.rulesPage:
            ui.edgeLabel.setText("Working out the house edge…")
            job = self._window.room.ask(None, AskEdge(form.rules))
            self._window.worker.ask("edge", job, ui.edgeLabel.setText, self)

    def _set_visible(self, widget: QWidget, is_visible: bool) -> None:
        """Show or hide a widget, with its label if it has one."""
        widget.setVisible(is_visible)
        for layout in self.findChildren(QFormLayout):
            if layout.indexOf(widget) >= 0:
                layout.setRowVisible(widget, is_visible)

    def _show_buttons(self) -> None:
        ui, page = self.ui, self._trail[-1]
        on_tiles, on_rules = page is ui.tilesPage, page is ui.rulesPage
        ui.backButton.setText("Cancel" if on_tiles else "&Back")
        ui.rulesButton.setVisible(not on_rules and "decks" in self._fields)
        ui.playersButton.setVisible(page is not ui.playersPage and not self._needs_players)
        ui.learnButton.setVisible(on_tiles)
        ui.loadButton.setVisible(on_rules)
        ui.saveButton.setVisible(on_rules)
        last_step = "Host" if len(self.form.buttons) > 1 else self.form.buttons[0].label
        ui.sitButton.setText("Next" if self._needs_players else last_step)

    def _go_to(self, page: QWidget) -> None:
        ui = self.ui
        self._trail = [*(seen for seen in self._trail if seen is not page), page]
        ui.pages.setCurrentWidget(page)
        ui.titleLabel.setText(page.accessibleName())
        self._draw()
        if page is ui.tilesPage:
            self.tiles[str(self.form.values["table"])].setFocus()
        elif page is ui.playersPage:
            self._focus_on_a_name()
        else:
            self.widgets["decks"].setFocus()

    def _go_back(self) -> None:
        self._trail.pop()
        if self._trail:
            self._go_to(self._trail[-1])
        else:
            self.reject()

    def _focus_on_a_name(self) -> None:
        """Put the cursor where a name is most likely to be typed. Typing replaces what is there."""
        first, *others = (name.text().strip() for name in self._names)
        wants_a_friend = self.form.next_step and first not in ("", DEFAULT_NAME) and not any(others)
        name = self._names[1 if wants_a_friend else 0]
        name.setFocus()
        name.selectAll()

    def _refuse(self, reason: str) -> None:
        if self._trail[-1] is not self.ui.playersPage:
            self._go_to(self.ui.playersPage)
        self.ui.problemLabel.setText(reason)

    def _ask_which_button(self) -> None:
        box = plain_box(self, self.form.note)
        for button in self.form.buttons:
            widget = box.addButton(button.label, QMessageBox.ButtonRole.AcceptRole)
            widget.clicked.connect(lambda _=False, button=button: self._press(button))
            box.setDefaultButton(box.defaultButton() or widget)
        box.addButton(QMessageBox.StandardButton.Cancel)
        present(box)

    def _press(self, button: Button) -> None:
        with refusals_to(self._refuse):
            self._window.send(button.command)
            super().accept()

    def _load_rules(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Load Rules", filter=_FILE_TYPES)
        with refusals_to(self.ui.problemLabel.setText):
            if name:
                self._ask_for_form(read_rules(Path(name)).as_dict())

    def _save_rules(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save Rules", "rules.toml", _FILE_TYPES)
        with refusals_to(self.ui.problemLabel.setText):
            if name:
                write_rules(self.form.rules, Path(name))

    def _ask_for_edges(self, tiles: Sequence[Tile]) -> None:
        """Ask for one at a time, so that the form's edge or a hint never waits for them all."""

        def show(edge: str) -> None:
            tiles[0].show_note(edge)
            self._ask_for_edges(tiles[1:])

        if tiles and (rules := tiles[0].offer.rules):
            job = self._window.room.ask(None, AskEdge(rules, places=2))
            self._window.worker.ask("tile edge", job, show, self)


def _show_field(widget: QWidget, field: Field) -> None:
    """Put a field into its widget. What is already right is left alone, so the cursor stays."""
    if field.key in RULES:
        widget.setToolTip(field.note)
    with QSignalBlocker(widget):
        match widget:
            case QCheckBox():
                widget.setChecked(bool(field.value))
            case QLineEdit():
                widget.setPlaceholderText(field.note)
                if widget.text() != field.value:
                    widget.setText(str(field.value))
            case QSpinBox() if widget.value() != int(field.value or 0):
                widget.setValue(int(field.value or 0))
            case QComboBox():
                labels = [choice.label for choice in field.choices]
                if labels != [widget.itemText(index) for index in range(widget.count())]:
                    widget.clear()
                    widget.addItems(labels)
                widget.setCurrentIndex([each.value for each in field.choices].index(field.value))
