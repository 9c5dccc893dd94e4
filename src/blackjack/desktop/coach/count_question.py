"""The coach's question between rounds at a plan: what is the count?"""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QDialog

from blackjack.desktop import theme
from blackjack.desktop.alerts import present
from blackjack.desktop.forms.count_question import Ui_CountQuestion
from blackjack.desktop.window import TableWindow
from blackjack.errors import BlackjackError


class CountQuestion(QDialog):
    """Esc skips it, and so does Enter with nothing typed."""

    def __init__(self, window: TableWindow) -> None:
        super().__init__(window)
        self._window = window
        self.ui = ui = Ui_CountQuestion()
        ui.setupUi(self)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)  # A title would cover the notices.
        ui.questionLabel.setText(window.session.display.count_question)
        ui.checkButton.clicked.connect(self._check)
        ui.skipButton.clicked.connect(self.reject)
        self.rejected.connect(window.session.skip_count)

    def ask(self) -> None:
        """Open over the buttons, so that the last round's cards can still be counted."""
        present(self)
        window = self._window
        notices = window.ui.noticeLabel
        top = notices.mapToGlobal(notices.rect().bottomLeft()).y() + 1
        foot = window.mapToGlobal(window.rect().bottomRight())
        self.setGeometry(QRect(QPoint(foot.x() - window.width() * 4 // 5, top), foot))

    def _check(self) -> None:
        if not self.ui.answer.text().strip():
            self.reject()
            return
        try:
            self._window.session.answer_count(self.ui.answer.text())
        except BlackjackError as error:
            self.ui.questionLabel.setText(str(error))
            self.ui.questionLabel.setStyleSheet(f"color: {theme.BAD.name()}")
            self.ui.answer.selectAll()
        else:
            self.accept()
