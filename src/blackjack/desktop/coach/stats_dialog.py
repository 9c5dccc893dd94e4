"""Each player's statistics."""

from functools import partial

from PySide6.QtWidgets import QDialog, QLabel, QWidget

from blackjack.coach.totals import Totals
from blackjack.coach.totals_text import describe_errors, figures
from blackjack.desktop.alerts import grow_with
from blackjack.desktop.coach import jobs
from blackjack.desktop.coach.backlog import Backlog
from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.desktop.forms.stats_dialog import Ui_StatsDialog
from blackjack.desktop.worker import Worker
from blackjack.session.statistics import PlayerStatistics, Statistics, load_statistics
from blackjack.strategy.chart import Chart


class StatsDialog(QDialog):
    def __init__(self, parent: QWidget, worker: Worker, *, perfect_play: bool) -> None:
        super().__init__(parent)
        self._worker = worker
        self._players: list[PlayerStatistics] = []
        self.ui = ui = Ui_StatsDialog()
        ui.setupUi(self)
        grow_with(self, parent, 0.8)
        self.values = {label: QLabel() for label, _ in figures(Totals())}
        for label, value in self.values.items():
            value.setObjectName("figure")
            ui.figuresLayout.addRow(label, value)
        right = "the exact best move" if perfect_play else "the chart's move or the exact best"
        ui.standardLabel.setText(f"Counted as right: {right}")
        ui.tabs.hide()
        ui.buttons.rejected.connect(self.reject)
        ui.player.currentIndexChanged.connect(self._show_player)
        backlog = Backlog(self, worker, ui.progress, ui.noteLabel)
        backlog.run(partial(load_statistics, perfect_play=perfect_play), self._show_statistics)

    def _show_statistics(self, statistics: Statistics) -> None:
        ui, self._players = self.ui, statistics.players
        ui.noteLabel.setText("No rounds yet. Practice tables are not recorded.")
        ui.noteLabel.setVisible(not self._players)
        ui.sumLabel.setText(f"{ui.sumLabel.text()}\n{statistics.warning}".strip())
        ui.tabs.setVisible(bool(self._players))
        ui.player.addItems([player.name for player in self._players])

    def _show_player(self, index: int) -> None:
        ui, player = self.ui, self._players[index]
        for label, text in figures(player.totals):
            self.values[label].setText(text)
        ui.plot.show_course(player.course)
        worst = [describe_errors(*entry) for entry in player.costliest[:3]]
        ui.worstLabel.setText(
            "\n".join(["Costliest mistakes", *worst]) if worst else "No mistakes."
        )
        ui.chart.show_picture(None)
        then = partial(self._show_errors, player)
        self._worker.ask("chart", partial(jobs.chart, player.rules), then, self)

    def _show_errors(self, player: PlayerStatistics, chart: Chart) -> None:
        self.ui.chart.show_picture(ChartPicture(chart, player.rules, errors=player.errors))
        self.ui.chart.setAccessibleDescription(
            ". ".join(describe_errors(*entry) for entry in player.costliest[:10])
        )
