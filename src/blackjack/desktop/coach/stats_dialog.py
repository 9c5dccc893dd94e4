"""Each player's statistics, with each way of playing apart from the others."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QHeaderView, QTreeWidgetItem, QWidget

from blackjack.coach.totals import (
    NOTES,
    Played,
    describe_errors,
    figures,
    heading,
    headlines,
    plan_figures,
)
from blackjack.desktop import theme
from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.desktop.dialogs import Backlog, Worker, grow_with
from blackjack.desktop.forms.stats_dialog import Ui_StatsDialog
from blackjack.odds.opening import best_chart
from blackjack.store.drills import HEADINGS
from blackjack.store.ledger import PlayerStatistics, Statistics, load_statistics
from blackjack.strategy.chart import Chart
from blackjack.wording.narration import NO_ROUNDS

_COUNTS = ("Rounds", "Hands", "Accuracy", "Play", "Betting", "Count")


class StatsDialog(QDialog):
    def __init__(
        self, parent: QWidget, worker: Worker, folder: Path | None = None, *, perfect_play: bool
    ) -> None:
        super().__init__(parent)
        self._worker = worker
        self._statistics = Statistics(0, 0, [])
        right = "the exact best move" if perfect_play else "the chart's move or the exact best"
        self._standard = f"Counted as right: {right}."
        self.ui = ui = Ui_StatsDialog()
        ui.setupUi(self)
        theme.dress(ui.page, theme.scale_of(parent), "figures")
        grow_with(self, parent, 0.8)
        self._show_figures(visible=False)
        ui.player.currentIndexChanged.connect(self._show_player)
        ui.stakes.currentIndexChanged.connect(self._show_course)
        ui.tabs.currentChanged.connect(lambda tab: ui.stakes.setEnabled(tab == 0))
        ui.tabs.currentChanged.connect(
            lambda: ui.player.setEnabled(ui.tabs.currentWidget() is not ui.drillsTab)
        )
        backlog = Backlog(self, worker, ui.progress, ui.noteLabel.setText)
        backlog.run(
            partial(load_statistics, folder=folder, perfect_play=perfect_play),
            self._show_statistics,
        )

    @property
    def _player(self) -> PlayerStatistics:
        return self._statistics.players[self.ui.player.currentIndex()]

    def _show_figures(self, *, visible: bool) -> None:
        ui = self.ui
        ui.noteLabel.setVisible(not visible)
        for widget in (ui.tabs, ui.playerLabel, ui.player, ui.stakesLabel, ui.stakes):
            widget.setVisible(visible)

    def _show_statistics(self, statistics: Statistics) -> None:
        ui, self._statistics = self.ui, statistics
        ui.noteLabel.setText(NO_ROUNDS)
        ui.footnote.setText(statistics.warning)
        self._show_figures(visible=bool(statistics.players))
        ui.player.addItems([player.name for player in statistics.players])
        self._show_drills()

    def _show_drills(self) -> None:
        """Everyone's drills are listed together, since a player may have drilled and not played."""
        ui, drills = self.ui, self._statistics.drills
        ui.drills.setHeaderLabels(HEADINGS)
        ui.drills.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.drills.addTopLevelItems([QTreeWidgetItem(drill.in_words()) for drill in drills])
        for tab in range(ui.tabs.count()):
            has_rows = drills if ui.tabs.widget(tab) is ui.drillsTab else self._statistics.players
            ui.tabs.setTabVisible(tab, bool(has_rows))
        if drills:
            ui.noteLabel.hide()
            ui.tabs.show()

    def _show_player(self) -> None:
        ui, player = self.ui, self._player
        ui.stakes.clear()
        for played, course in player.courses.items():
            ui.stakes.addItem(f"{heading(played)} ({course[-1].rounds:,})", int(played))
        worst = [describe_errors(*entry) for entry in player.costliest[:3]]
        ui.worstLabel.setText(
            "\n".join([f"Under {player.rules.name} rules:", *(worst or ["no mistakes"])])
        )
        ui.chart.show_picture(None)
        then = partial(self._show_errors, player)
        self._worker.ask("chart", partial(best_chart, player.rules), then, self)

    def _show_course(self) -> None:
        ui = self.ui
        if ui.stakes.currentData() is None:
            return
        played = Played(ui.stakes.currentData())
        course, at_plan = self._player.courses[played], played is Played.AT_A_PLAN
        ui.countingTile.setVisible(at_plan)
        ui.sideBetsTile.setVisible(bool(course[-1].side_edge))
        numbers = (ui.net, ui.edge, ui.sideBets, ui.counting, ui.mistakes, ui.luck, ui.accuracy)
        for number, (label, text) in zip(numbers, headlines(course[-1]).items(), strict=True):
            number.setText(text)
            number.setAccessibleName(f"{label}: {text}")
        words = plan_figures(course[-1], self._player.counting) if at_plan else figures(course[-1])
        counts = [f"{label}: {text}" for label, text in words if label in _COUNTS]
        ui.countsLabel.setText("\n".join(counts))
        ui.plot.show_course(course)
        notes = ["" if at_plan else self._standard, NOTES[played], self._statistics.warning]
        ui.footnote.setText(" ".join(filter(None, notes)))

    def _show_errors(self, player: PlayerStatistics, chart: Chart) -> None:
        self.ui.chart.show_picture(ChartPicture(chart, player.rules, errors=player.errors))
        self.ui.chart.setAccessibleDescription(
            ". ".join(describe_errors(*entry) for entry in player.costliest[:10])
        )
