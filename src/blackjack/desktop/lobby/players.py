"""The page that asks who is playing, and for what."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit

from blackjack.desktop.forms.lobby_dialog import Ui_LobbyDialog
from blackjack.desktop.lobby.tiles import felt_colour
from blackjack.names import name_key, typed_name
from blackjack.room.lobby import FRIENDS, HOUSE_LIMITS, SHOWDOWN, Offer
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.rules import PRESETS, Rules
from blackjack.table.setup import (
    DEFAULT_NAME,
    MOST_SEATS,
    MOST_SEATS_EACH,
    NO_LIMITS,
    Limits,
    Setup,
    bets_by_default,
)
from blackjack.wording.rules import rules_title


class Row(NamedTuple):
    name: QLineEdit
    hands: QComboBox


class PlayersPage:
    """Shows a row for each player and one blank, and of the rest only what the table has."""

    def __init__(self, ui: Ui_LobbyDialog) -> None:
        self._ui = ui
        self._offer = FRIENDS
        self.rules = Rules()
        self._rule_sets: list[Rules] = []
        self.rows = [self._add_row(number) for number in range(1, MOST_SEATS + 1)]
        ui.computers.addItems(["None", *map(str, range(1, MOST_SEATS))])
        ui.computers.currentIndexChanged.connect(self._refresh)
        ui.betting.toggled.connect(self._refresh)
        ui.limited.toggled.connect(self._refresh)
        ui.preset.activated.connect(self._preset_chosen)

    def show(self, offer: Offer, setup: Setup) -> None:
        ui = self._ui
        self._offer = offer
        spelling = {name_key(name): name for name in reversed(setup.names)}
        players = Counter(spelling[name_key(name)] for name in setup.names)
        blanks = [("", 1)] * MOST_SEATS
        for row, (name, hands) in zip(self.rows, [*players.items(), *blanks], strict=False):
            row.name.setText(name)
            row.hands.setCurrentIndex(hands - 1)
        limits = HOUSE_LIMITS if setup.limits == NO_LIMITS else setup.limits
        ui.computers.setCurrentIndex(setup.computers)
        ui.betting.setChecked(setup.betting)
        ui.limited.setChecked(setup.limits != NO_LIMITS or not setup.betting)
        ui.lowest.setText(format_chips(limits.lowest))
        ui.highest.setText(format_chips(limits.highest))
        ui.bankroll.setText(format_chips(setup.bankroll))
        ui.seatPlan.felt = felt_colour(offer)
        self._list_rules(setup.rules)
        self._refresh()

    def use_rules(self, rules: Rules) -> None:
        """Change the rules. Chips come and go with the simple game."""
        if bets_by_default(rules) != bets_by_default(self.rules):
            self._ui.betting.setChecked(bets_by_default(rules))
        self._list_rules(rules)

    def setup(self) -> Setup:
        """The table as filled in. Raises `InvalidInputError` if there can be no such table."""
        ui = self._ui
        people: list[str] = []
        for row in self._filled_rows():
            people.append(typed_name(row.name.text(), people))
        if self._offer is SHOWDOWN:
            return Setup(names=tuple(people))
        names, computers = tuple(self._seats()), ui.computers.currentIndex()
        if not ui.betting.isChecked():
            return Setup(self.rules, names, computers=computers)
        limits = NO_LIMITS
        if ui.limited.isChecked():
            limits = Limits(
                parse_chips(ui.lowest.text(), "The lowest stake"),
                parse_chips(ui.highest.text(), "The highest stake"),
            )
        bankroll = parse_chips(ui.bankroll.text(), "A bankroll")
        return Setup(self.rules, names, True, None, bankroll, computers, limits)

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
        row.hands.setAccessibleName(f"Hands for player {number}")
        row.hands.addItems(["1 hand", *(f"{n} hands" for n in range(2, MOST_SEATS_EACH + 1))])
        row.hands.currentIndexChanged.connect(self._refresh)
        self._ui.namesGrid.addWidget(row.name, number, 0)
        self._ui.namesGrid.addWidget(row.hands, number, 1)
        return row

    def _list_rules(self, rules: Rules) -> None:
        own = [known for known in self._rule_sets if known not in PRESETS.values()]
        self._rule_sets = [*PRESETS.values(), *(own if rules in PRESETS.values() else [rules])]
        self.rules = rules
        self._ui.preset.clear()
        self._ui.preset.addItems([rules_title(each) for each in self._rule_sets])
        self._ui.preset.setCurrentIndex(self._rule_sets.index(rules))

    def _preset_chosen(self, index: int) -> None:
        self.use_rules(self._rule_sets[index])

    def _filled_rows(self) -> list[Row]:
        return [row for row in self.rows if row.name.text().strip()]

    def _seats(self) -> list[str]:
        rows = self._filled_rows()
        if self._offer is SHOWDOWN:
            return [row.name.text().strip() for row in rows]
        return [
            row.name.text().strip() for row in rows for _ in range(row.hands.currentIndex() + 1)
        ]

    def _refresh(self) -> None:
        ui, filled = self._ui, self._filled_rows()
        has_dealer = self._offer is not SHOWDOWN
        first_spare = self.rows.index(filled[-1]) + 1 if filled else 0
        for index, row in enumerate(self.rows):
            row.name.setVisible(index <= first_spare or row.name.hasFocus())
            row.hands.setVisible(has_dealer and row in filled)
        ui.tablePanel.setVisible(has_dealer)
        ui.tableForm.setRowVisible(ui.preset, self._offer is FRIENDS)
        for field in (ui.limited, ui.bankroll):
            ui.tableForm.setRowVisible(field, ui.betting.isChecked())
        for field in (ui.lowest, ui.highest):
            ui.tableForm.setRowVisible(field, ui.betting.isChecked() and ui.limited.isChecked())
        computers = ui.computers.currentIndex() if has_dealer else 0
        ui.seatPlan.show_seats(["Computer"] * computers + self._seats())
        ui.problemLabel.clear()
