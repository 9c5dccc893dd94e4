"""Picks the game, the rules, the players and the betting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QWidget,
)

from blackjack.desktop.coach import jobs
from blackjack.desktop.forms.table_dialog import Ui_TableDialog
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.files.rules_file import read_rules, write_rules
from blackjack.table.money import CHIP, parse_chips
from blackjack.table.rules import PRESETS, RULES, Rules
from blackjack.table.setup import Setup, bets_by_default

SitDown = Callable[[Setup, bool], None]
"""Takes the table chosen, and whether the game is Showdown."""

SHOWDOWN = "showdown"
_FILE_TYPES = "Rules (*.toml);;All files (*)"


class TableDialog(QDialog):
    """`sit_down` gets the choice, and may refuse it by raising a `BlackjackError`."""

    def __init__(
        self, parent: QWidget, worker: Worker, setup: Setup, sit_down: SitDown, *, showdown: bool
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_TableDialog()
        ui.setupUi(self)
        self._sit_down = sit_down
        self._worker = worker
        self._filling = False
        self._seats = list(ui.playersBox.findChildren(QLineEdit))
        self._fields: dict[str, QComboBox | QCheckBox] = {key: getattr(ui, key) for key in RULES}
        for name in (*PRESETS, "custom"):
            ui.preset.addItem(name.capitalize(), name)
        ui.preset.addItem("Showdown (no dealer)", SHOWDOWN)
        for key, field in self._fields.items():
            if isinstance(field, QCheckBox):
                field.toggled.connect(self._rules_edited)
                continue
            for value in RULES[key].options:
                field.addItem(RULES[key].option(value).label, value)
            field.currentIndexChanged.connect(self._rules_edited)
        for seat, name in zip(self._seats, setup.names, strict=False):
            seat.setText(name)
        self._before = setup
        ui.stake.setText(str(setup.opening_stake // CHIP))
        ui.bankroll.setText(str(setup.bankroll // CHIP))
        self.show_rules(setup.rules)
        ui.preset.currentIndexChanged.connect(self._preset_chosen)
        if showdown:
            ui.preset.setCurrentIndex(ui.preset.findData(SHOWDOWN))
        ui.betting.setChecked(setup.betting)
        ui.loadButton.clicked.connect(self._load)
        ui.saveButton.clicked.connect(self._save)
        ui.buttons.accepted.connect(self.accept)
        ui.buttons.rejected.connect(self.reject)

    @property
    def rules(self) -> Rules:
        values: dict[str, Any] = {
            key: field.isChecked() if isinstance(field, QCheckBox) else field.currentData()
            for key, field in self._fields.items()
        }
        return Rules(**values)

    @property
    def is_showdown(self) -> bool:
        return bool(self.ui.preset.currentData() == SHOWDOWN)

    def show_rules(self, rules: Rules) -> None:
        self._filling = True
        for key, field in self._fields.items():
            value = getattr(rules, key)
            if isinstance(field, QCheckBox):
                field.setChecked(value)
                continue
            if field.findData(value) < 0:
                field.addItem(RULES[key].option(value).label, value)
            field.setCurrentIndex(field.findData(value))
        self._filling = False
        self._rules_edited()

    def accept(self) -> None:
        ui = self.ui
        try:
            names = tuple(filter(None, (seat.text().strip() for seat in self._seats)))
            if self.is_showdown:
                setup = Setup(names=names)
            elif ui.betting.isChecked():
                stake, bankroll = ui.stake.text(), parse_chips(ui.bankroll.text(), "A bankroll")
                setup = Setup(self.rules, names, True, parse_chips(stake), bankroll)
                if setup.is_same_table(self._before) and setup.stake == self._before.stake:
                    setup = replace(setup, stake=None)  # Each seat keeps its own.
            else:
                setup = Setup(self.rules, names)
            self._sit_down(setup, self.is_showdown)
        except BlackjackError as error:
            ui.problemLabel.setText(str(error))
        else:
            super().accept()

    def _preset_chosen(self) -> None:
        ui = self.ui
        if self._filling:
            return
        if rules := PRESETS.get(ui.preset.currentData()):
            self.show_rules(rules)
            ui.betting.setChecked(bets_by_default(rules))
        for widget in (ui.rulesBox, ui.betting, ui.loadButton, ui.saveButton):
            widget.setEnabled(not self.is_showdown)
        if self.is_showdown:
            self._report(None, "")

    def _rules_edited(self) -> None:
        if self._filling:
            return
        try:
            rules, problem = self.rules, ""
        except BlackjackError as error:
            rules, problem = None, str(error)
        self._filling = True
        self.ui.preset.setCurrentIndex(self.ui.preset.findData(rules.name if rules else "custom"))
        self._filling = False
        self._report(rules, problem)

    def _report(self, rules: Rules | None, problem: str) -> None:
        self.ui.problemLabel.setText(problem)
        self.ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not problem)
        self.ui.edgeLabel.setText("Working out the house edge…" if rules else "")
        self._worker.drop("edge")
        if rules:
            self._worker.ask("edge", partial(jobs.edge, rules), self.ui.edgeLabel.setText, self)

    def _load(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Load Rules", filter=_FILE_TYPES)
        try:
            if name:
                self.show_rules(read_rules(Path(name)))
        except BlackjackError as error:
            self.ui.problemLabel.setText(str(error))

    def _save(self) -> None:
        try:
            rules = self.rules
            name, _ = QFileDialog.getSaveFileName(self, "Save Rules", "rules.toml", _FILE_TYPES)
            if name:
                write_rules(rules, Path(name))
        except BlackjackError as error:
            self.ui.problemLabel.setText(str(error))
