"""Each player's statistics, with each way of playing apart from the others."""

from functools import partial

from PySide6.QtWidgets import QDialog, QHeaderView, QLabel, QTreeWidgetItem

from blackjack.desktop import theme
from blackjack.desktop.dialogs import Backlog, grow_with
from blackjack.desktop.figure_tiles import show_tiles
from blackjack.desktop.forms.stats_dialog import Ui_StatsDialog
from blackjack.desktop.window import TableWindow
from blackjack.room.statistics import AskMistakes, AskStatistics, StatisticsPage


class StatsDialog(QDialog):
    _page: StatisticsPage

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self.ui = ui = Ui_StatsDialog()
        ui.setupUi(self)
        theme.dress(ui.page, theme.scale_of(window), "figures")
        grow_with(self, window, 0.8)
        self._show_figures(visible=False)
        ui.player.currentIndexChanged.connect(self._show_player)
        ui.stakes.currentIndexChanged.connect(self._show_results)
        ui.tabs.currentChanged.connect(lambda tab: ui.stakes.setEnabled(tab == 0))
        ui.tabs.currentChanged.connect(
            lambda: ui.player.setEnabled(ui.tabs.currentWidget() is not ui.drillsTab)
        )
        backlog = Backlog(self, window.worker, ui.progress, ui.noteLabel.setText)
        backlog.run(partial(window.room.ask, None, AskStatistics()), self._show_page)

    def _show_figures(self, *, visible: bool) -> None:
        ui = self.ui
        ui.noteLabel.setVisible(not visible)
        for widget in (ui.tabs, ui.playerLabel, ui.player, ui.stakesLabel, ui.stakes):
            widget.setVisible(visible)

    def _show_page(self, page: StatisticsPage) -> None:
        ui, self._page = self.ui, page
        ui.noteLabel.setText(page.note)
        ui.footnote.setText(page.warning)
        self._show_figures(visible=bool(page.players))
        ui.player.addItems([player.name for player in page.players])
        ui.drills.setHeaderLabels(page.drills.headings)
        ui.drills.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.drills.addTopLevelItems([QTreeWidgetItem(row) for row in page.drills.rows])
        for tab in range(ui.tabs.count()):
            has_rows = page.drills.rows if ui.tabs.widget(tab) is ui.drillsTab else page.players
            ui.tabs.setTabVisible(tab, bool(has_rows))
        if page.drills.rows:  # Someone may have drilled and not played.
            ui.noteLabel.hide()
            ui.tabs.show()

    def _show_player(self, index: int) -> None:
        ui, player = self.ui, self._page.players[index]
        ui.stakes.clear()
        ui.stakes.addItems([results.title for results in player.results])
        ui.worstCaption.setText(player.costliest.title.upper())
        ui.worstLabel.setText("\n".join(mistake for (mistake,) in player.costliest.rows))
        ui.chart.show_page(None)
        job = self._window.room.ask(None, AskMistakes(player.name))
        self._window.worker.ask("chart", job, ui.chart.show_page, self)

    def _show_results(self, index: int) -> None:
        if index < 0:
            return
        ui = self.ui
        results = self._page.players[ui.player.currentIndex()].results[index]
        tiles = show_tiles(ui.tileRow, results.tiles)
        tiles[0].setObjectName("netTile")
        for tile in tiles:  # Rounds at a plan have too many tiles for captions of one line.
            tile.findChildren(QLabel)[-1].setWordWrap(True)
        ui.countsLabel.setText("\n".join(f"{each.label}: {each.text}" for each in results.counts))
        ui.plot.show_plot(results.plot)
        ui.footnote.setText(f"{results.note} {self._page.warning}".strip())
