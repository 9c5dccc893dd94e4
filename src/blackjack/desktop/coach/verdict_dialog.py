"""The verdict of a test. Accepting it asks for the drill that it advises."""

from PySide6.QtWidgets import QDialog, QWidget

from blackjack.coach.exam_report import ExamReport
from blackjack.desktop import theme
from blackjack.desktop.forms.verdict_dialog import Ui_VerdictDialog


class VerdictDialog(QDialog):
    def __init__(self, parent: QWidget, report: ExamReport) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_VerdictDialog()
        ui.setupUi(self)
        ui.heading.setText(report.verdict)
        ui.heading.setStyleSheet(f"color: {(theme.GOOD if report.is_ready else theme.BAD).name()}")
        ui.verdictLabel.setText(report.score)
        ui.costLabel.setText(f"{report.cost} {report.advice}")
        ui.misses.addItems(report.misses)
        ui.aside.setText(report.small_print)
        for widget in (ui.subheading, ui.misses, ui.drillButton):
            widget.setVisible(bool(report.misses))
        if not report.misses:
            self.resize(self.width(), self.heightForWidth(self.width()))
        (ui.closeButton if report.is_ready else ui.drillButton).setDefault(True)
        ui.drillButton.clicked.connect(self.accept)
        ui.closeButton.clicked.connect(self.reject)
