"""The strategy chart for the rules in force, with the hand being played marked."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from blackjack.desktop.alerts import grow_with
from blackjack.desktop.coach import jobs
from blackjack.desktop.coach.chart_export import save_chart
from blackjack.desktop.coach.chart_picture import ChartPicture
from blackjack.desktop.forms.chart_dialog import Ui_ChartDialog
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.strategy.chart import MEANINGS, Chart, hand_name
from blackjack.table.decision import decision_in
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Phase
from blackjack.table.view import TableView


class ChartDialog(QDialog):
    def __init__(self, parent: QWidget, worker: Worker, view: TableView) -> None:
        super().__init__(parent)
        self.view = view
        self.ui = Ui_ChartDialog()
        self.ui.setupUi(self)
        grow_with(self, parent, 0.85)
        self.ui.buttons.rejected.connect(self.reject)
        self.ui.saveButton.clicked.connect(self._save)
        worker.ask("chart", partial(jobs.chart, view.rules), self._show_chart, self)

    def _show_chart(self, chart: Chart) -> None:
        marked, note = None, "Find your hand at the left and the dealer's card along the top."
        if self.view.phase is Phase.PLAYING and (decision := decision_in(self.view)):
            hand, up = decision.hand, decision.up_rank
            marked, move = chart.look_up(hand, up, decision.offered)
            first = MEANINGS[chart.code(marked)][0]
            says = move if first is move else f"{first}; you cannot now, so {move}"
            note = f"With {hand_name(hand)} against {RANKS[up]}, the chart says {says}."
        self.ui.chart.show_picture(ChartPicture(chart, self.view.rules, marked))
        self.ui.chart.setAccessibleDescription(note)
        self.ui.noteLabel.setText(note)
        self.ui.saveButton.setEnabled(True)

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save Chart", "chart.pdf", "(*.pdf *.png)")
        picture = self.ui.chart.picture
        if name and picture:
            try:
                save_chart(picture.chart, picture.rules, Path(name))
            except BlackjackError as error:
                self.ui.noteLabel.setText(str(error))
