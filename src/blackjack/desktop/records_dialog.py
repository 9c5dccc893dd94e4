"""Each player's records, the standings, and the way to start a player afresh."""

from functools import partial

from PySide6.QtWidgets import QDialog, QHeaderView, QMessageBox, QTreeWidgetItem

from blackjack.coach.records import Records, bests, standing
from blackjack.desktop import theme
from blackjack.desktop.dialogs import plain_box, present
from blackjack.desktop.forms.records_dialog import Ui_RecordsDialog
from blackjack.desktop.widgets import RIGHT
from blackjack.desktop.window import TableWindow
from blackjack.names import left_to_right, name_key
from blackjack.room.commands import StartAfresh
from blackjack.room.evening import NO_FRESH_START, EveningGame
from blackjack.wording.results import gain

_PLACE, _PLAYER, _CHIPS_WON = range(3)


class RecordsDialog(QDialog):
    """Shows the records of whoever is chosen in the standings."""

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self._table = table = window.room.table
        self._players: list[Records] = []
        self.ui = ui = Ui_RecordsDialog()
        ui.setupUi(self)
        theme.dress(ui.page, theme.scale_of(window), "figures")
        ui.standings.setHeaderLabels(["", *standing(Records(""))])
        _align(ui.standings.headerItem())
        ui.standings.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.standings.header().setSectionResizeMode(_PLAYER, QHeaderView.ResizeMode.Stretch)
        ui.standings.itemSelectionChanged.connect(self._show_chosen)
        ui.afreshButton.setEnabled(not (table.in_round or isinstance(table, EveningGame)))
        if isinstance(table, EveningGame):
            ui.recordsNote.setText(NO_FRESH_START)
        elif table.in_round:
            ui.recordsNote.setText("A player can start afresh once this round is over.")
        elif table.save is None:
            ui.recordsNote.setText("At a practice table, records last until you leave.")
        elif len(table.records.standings(table.setup.names)) == 1:
            ui.recordsNote.clear()  # There is nobody else to choose.
        ui.afreshButton.clicked.connect(self._confirm_fresh_start)
        self._show_standings(table.setup.names[0])

    @property
    def _chosen(self) -> Records:
        return self._players[self.ui.standings.currentIndex().row()]

    def _show_standings(self, chosen: str) -> None:
        table = self.ui.standings
        table.clear()
        self._players = self._table.records.standings(self._table.setup.names)
        for place, player in enumerate(self._players, start=1):
            row = QTreeWidgetItem(table, [str(place), *standing(player).values()])
            _align(row)
            row.setForeground(_PLACE, theme.GOLD)
            if player.net and player.best_balance:
                row.setText(_CHIPS_WON, gain(player.net))
                row.setForeground(_CHIPS_WON, theme.GOOD if player.net > 0 else theme.BAD)
        keys = [name_key(player.name) for player in self._players]
        place = keys.index(name_key(chosen)) if name_key(chosen) in keys else 0
        table.setCurrentIndex(table.model().index(place, 0))

    def _show_chosen(self) -> None:
        ui = self.ui
        if not ui.standings.selectedItems():
            return
        ui.recordsHeading.setText(left_to_right(f"{self._chosen.name}'s records"))
        numbers = (ui.streak, ui.bestStreak, ui.bestBalance, ui.biggestWin, ui.blackjacks)
        for number, (label, text) in zip(numbers, bests(self._chosen).items(), strict=True):
            number.setText(text)
            number.setAccessibleName(f"{label}: {text}")

    def _confirm_fresh_start(self) -> None:
        name = self._chosen.name
        box = plain_box(
            self,
            f"Start {name} afresh, with a new bankroll and clean records?\n"
            "The rounds played so far stay in the history and the statistics.",
        )
        agree = box.addButton("Start Afresh", QMessageBox.ButtonRole.AcceptRole)
        agree.clicked.connect(partial(self._start_afresh, name))
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        present(box)

    def _start_afresh(self, name: str) -> None:
        self._window.press(StartAfresh(name))
        self._show_standings(name)


def _align(row: QTreeWidgetItem) -> None:
    for column in range(_CHIPS_WON, row.columnCount()):
        row.setTextAlignment(column, RIGHT)
