"""Compare Tables: your table, the open one and every preset, ranked by what they cost an hour."""

from functools import partial

from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidgetItem

from blackjack.desktop import theme
from blackjack.desktop.dialogs import refusals_to
from blackjack.desktop.forms.compare_dialog import Ui_CompareDialog
from blackjack.desktop.widgets import RIGHT
from blackjack.desktop.window import TableWindow
from blackjack.sim.compare import HEADINGS, Priced, pace_line, ranked, table_in_mind
from blackjack.store.my_table import load_my_table
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.rules import PRESETS
from blackjack.table.setup import MOST_SEATS
from blackjack.wording.rules import rules_title, summary


class CompareDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._worker, table = window.worker, window.room.table.setup
        mine = table_in_mind(load_my_table(), table)
        titles = {rules: rules_title(rules) for rules in PRESETS.values()}
        titles[table.rules] = f"{rules_title(table.rules)} (this table)"
        if mine.is_set:
            titles[mine.rules] = "Your table"
        self._tables = {title: rules for rules, title in titles.items()}
        self._trouble = mine.trouble
        self.ui = ui = Ui_CompareDialog()
        ui.setupUi(self)
        theme.dress(ui.tables, theme.scale_of(window), "figures")
        ui.tables.setHeaderLabels(HEADINGS)
        ui.tables.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.tables.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        ui.stake.setText(format_chips(mine.stake if mine.is_set else table.opening_stake))
        ui.others.setMaximum(MOST_SEATS - 1)
        ui.others.setValue(mine.others)
        for edited in (ui.stake, ui.others):
            edited.textChanged.connect(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        ui = self.ui
        ui.tables.clear()
        self._worker.drop("compare")
        with refusals_to(ui.noteLabel.setText):
            stake, others = parse_chips(ui.stake.text()), ui.others.value()
            edge = "The house edge is your average loss on a stake: best play, off a fresh shoe."
            ui.noteLabel.setText(f"{pace_line(stake, others)}. {edge} {self._trouble}".strip())
            self._worker.ask(
                "compare", partial(ranked, self._tables, stake, others), self._show, self
            )

    def _show(self, tables: list[Priced]) -> None:
        for table in tables:
            row = QTreeWidgetItem(self.ui.tables, table.cells)
            row.setToolTip(0, summary(self._tables[table.name]))
            for item in (row, self.ui.tables.headerItem()):
                item.setTextAlignment(1, RIGHT)
                item.setTextAlignment(2, RIGHT)
