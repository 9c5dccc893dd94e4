"""The full form of rules, made from their declarations."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLabel

from blackjack.desktop.forms.lobby_dialog import Ui_LobbyDialog
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.files.rules_file import read_rules, write_rules
from blackjack.names import listed
from blackjack.room.lobby import choices, is_open, opened_by_turning_off, with_rule
from blackjack.table.rules import RULES, Rules
from blackjack.wording.rules import edge_phrase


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
            self._ui.listsForm.setRowVisible(field, is_open(rules, key))
        for key, widget in (self.lists | self.switches).items():
            widget.setToolTip(RULES[key].option(getattr(rules, key)).sentence)
        self.more.setText(" ".join(self._ways_to_more_rules()))
        self._ui.problemLabel.clear()
        self._ui.edgeLabel.setText("Working out the house edge…")
        self._worker.ask("edge", partial(round_value, rules), self._show_edge, self._ui.edgeLabel)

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
        self._ui.listsForm.addRow(QLabel(RULES[key].label), field)

    def _use(self, rules: Rules) -> None:
        self.show(rules)
        self._changed(rules)

    def _show_edge(self, value: float) -> None:
        self._ui.edgeLabel.setText(edge_phrase(value))

    def _load(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._ui.room, "Load Rules", filter=_FILE_TYPES)
        try:
            if name:
                self._use(read_rules(Path(name)))
        except BlackjackError as error:
            self._ui.problemLabel.setText(str(error))

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(
            self._ui.room, "Save Rules", "rules.toml", _FILE_TYPES
        )
        try:
            if name:
                write_rules(self.rules, Path(name))
        except BlackjackError as error:
            self._ui.problemLabel.setText(str(error))
