"""The strategy chart for the rules in force, with the hand being played marked."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog

from blackjack.coach.plans import chart_note
from blackjack.coach.thumb import HEADING, HOW_TO_READ, RuleOfThumb, rules_of_thumb
from blackjack.desktop.coach.chart_picture import ChartPicture, save_chart
from blackjack.desktop.dialogs import grow_with, refusals_to
from blackjack.desktop.forms.chart_dialog import Ui_ChartDialog
from blackjack.desktop.window import TableWindow
from blackjack.odds.opening import best_chart
from blackjack.table.terms import Move


class ChartDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        rules, game = window.room.rules_on_show, window.room.game
        self._rules, self._decision = rules, game.decision
        self._plan = game.plan if game.plan and game.plan.has_plays else None
        self.ui = Ui_ChartDialog()
        self.ui.setupUi(self)
        grow_with(self, window, 0.95)
        self.ui.saveButton.clicked.connect(self._save)
        window.worker.ask("chart", partial(rules_of_thumb, rules), self._show_chart, self)

    def _show_chart(self, thumbs: list[RuleOfThumb]) -> None:
        chart = best_chart(self._rules)
        marked, note = None, "Find your hand at the left and the dealer's card along the top."
        if (decision := self._decision) and Move.INSURE not in decision.moves:
            marked = chart.look_up(decision.hand, decision.up_rank, decision.moves)[0]
            note = chart_note(chart, self._plan, decision)
        self.ui.chart.show_picture(ChartPicture(chart, self._rules, marked, plan=self._plan))
        self.ui.chart.setAccessibleDescription(note)
        items = "".join(f"<li>{thumb.text} ({thumb.shown_cost})</li>" for thumb in thumbs)
        self.ui.thumbs.document().setDocumentMargin(14)
        self.ui.thumbs.setHtml(f"<h3>{HEADING}</h3><p>{HOW_TO_READ}</p><ol>{items}</ol>")
        self.ui.noteLabel.setText(note)
        self.ui.saveButton.setEnabled(True)

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save Chart", "chart.pdf", "(*.pdf *.png)")
        picture = self.ui.chart.picture
        if name and picture:
            with refusals_to(self.ui.noteLabel.setText):
                save_chart(picture.chart, picture.rules, Path(name), picture.plan)
