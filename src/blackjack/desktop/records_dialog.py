"""Each player's records, the standings, and the way to start a player afresh."""

from functools import partial

from PySide6.QtWidgets import QDialog, QHeaderView, QMessageBox, QTreeWidgetItem

from blackjack.desktop import theme
from blackjack.desktop.dialogs import plain_box, present
from blackjack.desktop.figure_tiles import show_tiles
from blackjack.desktop.forms.records_dialog import Ui_RecordsDialog
from blackjack.desktop.widgets import RIGHT
from blackjack.desktop.window import TableWindow
from blackjack.room.statistics import AskRecords, PlayerRecords

_PLACE, _PLAYER, _FIRST_NUMBER = range(3)
_BEST_BALANCE = 2
_COLOURS = {"good": theme.GOOD, "bad": theme.BAD}


class RecordsDialog(QDialog):
    """Shows the records of whoever is chosen in the standings."""

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self.ui = ui = Ui_RecordsDialog()
        ui.setupUi(self)
        theme.dress(ui.page, theme.scale_of(window), "figures")
        ui.standings.itemSelectionChanged.connect(self._show_chosen)
        ui.afreshButton.clicked.connect(self._confirm_fresh_start)
        self._show_standings()

    @property
    def _chosen(self) -> PlayerRecords:
        return self._page.players[self.ui.standings.currentIndex().row()]

    def _show_standings(self, name: str = "") -> None:
        table = self.ui.standings
        table.clear()
        self._page = page = self._window.room.ask(None, AskRecords(name))()
        self.ui.recordsNote.setText(page.note)
        table.setHeaderLabels([cell.label for cell in page.players[0].row])
        _align(table.headerItem())
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(_PLAYER, QHeaderView.ResizeMode.Stretch)
        for player in page.players:
            row = QTreeWidgetItem(table, [cell.text for cell in player.row])
            _align(row)
            row.setForeground(_PLACE, theme.GOLD)
            for column, cell in enumerate(player.row):
                if cell.tone in _COLOURS:
                    row.setForeground(column, _COLOURS[cell.tone])
        table.setCurrentIndex(table.model().index(page.chosen, 0))

    def _show_chosen(self) -> None:
        ui = self.ui
        if ui.standings.selectedItems():
            player = self._chosen
            ui.recordsHeading.setText(player.title)
            show_tiles(ui.tileRow, player.bests)[_BEST_BALANCE].setObjectName("bestBalanceTile")
            ui.afreshButton.setEnabled(player.start_afresh.is_live)

    def _confirm_fresh_start(self) -> None:
        player = self._chosen
        box = plain_box(self, player.question)
        agree = box.addButton(player.start_afresh.label, QMessageBox.ButtonRole.AcceptRole)
        agree.clicked.connect(partial(self._start_afresh, player))
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        present(box)

    def _start_afresh(self, player: PlayerRecords) -> None:
        self._window.press(player.start_afresh.command)
        self._show_standings(player.row[_PLAYER].text)


def _align(row: QTreeWidgetItem) -> None:
    for column in range(_FIRST_NUMBER, row.columnCount()):
        row.setTextAlignment(column, RIGHT)
