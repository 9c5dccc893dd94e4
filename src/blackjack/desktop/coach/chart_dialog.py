"""The strategy chart for the table on show, with its hand marked, or else for the one studied."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog

from blackjack.desktop.coach.chart_picture import save_chart
from blackjack.desktop.dialogs import grow_with, refusals_to
from blackjack.desktop.forms.chart_dialog import Ui_ChartDialog
from blackjack.desktop.window import TableWindow
from blackjack.room.chart import AskChart, AskRulesOfThumb, ChartPage
from blackjack.room.pages import Report


class ChartDialog(QDialog):
    def __init__(self, window: TableWindow, *, for_study: bool = False) -> None:
        super().__init__(window)
        self.ui = Ui_ChartDialog()
        self.ui.setupUi(self)
        grow_with(self, window, 0.95)
        self.ui.saveButton.clicked.connect(self._save)
        room, worker = window.room, window.worker
        worker.ask("chart", room.ask(None, AskChart(for_study)), self._show_chart, self)
        worker.ask("thumbs", room.ask(None, AskRulesOfThumb(for_study)), self._show_thumbs, self)

    def _show_chart(self, page: ChartPage) -> None:
        self._page = page
        self.ui.chart.show_page(page)
        self.ui.noteLabel.setText(page.note)

    def _show_thumbs(self, thumbs: Report) -> None:
        self._thumbs = thumbs
        items = "".join(f"<li>{thumb.label} ({thumb.text})</li>" for thumb in thumbs.figures)
        self.ui.thumbs.document().setDocumentMargin(14)
        self.ui.thumbs.setHtml(
            f"<h3>{thumbs.title}</h3><p>{thumbs.small_print}</p><ol>{items}</ol>"
        )
        self.ui.saveButton.setEnabled(True)

    def _save(self) -> None:
        name, _ = QFileDialog.getSaveFileName(self, "Save Chart", "chart.pdf", "(*.pdf *.png)")
        if name:
            with refusals_to(self.ui.noteLabel.setText):
                save_chart(self._page, self._thumbs, Path(name))
