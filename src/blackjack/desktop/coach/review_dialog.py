"""Any past round, card by card, with the values of each decision."""

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog

from blackjack.coach.panel import Panel
from blackjack.desktop import theme
from blackjack.desktop.forms.review_dialog import Ui_ReviewDialog
from blackjack.desktop.keys import LetterKey
from blackjack.desktop.window import TableWindow
from blackjack.desktop.worker import Worker
from blackjack.room.review import DAMAGED, Moment, Review, grade_recent_rounds
from blackjack.wording import narration

_PANEL_WIDTH = 216


class ReviewDialog(QDialog):
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        perfect_play = window.room.settings.perfect_play
        rounds = Review(perfect_play=perfect_play)
        super().__init__(window)
        self.finished.connect(rounds.close)
        self._rounds = rounds
        self._worker = worker
        self._perfect_play = perfect_play
        self.moments: list[Moment] = []
        self.place = 0
        self.ui = ui = Ui_ReviewDialog()
        ui.setupUi(self)
        ui.advice.setFixedWidth(round(_PANEL_WIDTH * theme.scale_of(window)))
        ui.scene.set_deck(window.ui.scene.deck)
        ui.rounds.show_rounds(rounds)
        ui.rounds.selectionModel().currentRowChanged.connect(self._open_round)
        ui.decisionButton.clicked.connect(self._next_decision)
        LetterKey("D", self._next_decision, self, ui.rounds)
        for button, key, action in (
            (ui.backButton, "Left", lambda: self.go_to(self.place - 1)),
            (ui.nextButton, "Right", lambda: self.go_to(self.place + 1)),
        ):
            button.clicked.connect(action)
            QShortcut(key, self, action)
        ui.buttons.rejected.connect(self.reject)
        self.go_to(0)
        ui.rounds.setCurrentIndex(ui.rounds.model().index(0, 0))
        worker.ask("marks", grade_recent_rounds, self._show_marks, self)

    def go_to(self, place: int) -> None:
        ui = self.ui
        self.place = max(0, min(place, len(self.moments) - 1))
        ui.backButton.setEnabled(self.place > 0)
        ui.nextButton.setEnabled(self.place < len(self.moments) - 1)
        self._worker.drop("review")
        ui.advice.show_panel(Panel("Each decision's values appear here."))
        ui.scene.setVisible(bool(self.moments))
        if not self.moments:
            ui.captionLabel.setText(DAMAGED if self._rounds.count else narration.NO_ROUNDS)
            return
        screen, caption, coach = self.moments[self.place]
        ui.scene.show_screen(screen)
        ui.scene.setAccessibleDescription(narration.describe(screen.dealer, screen.seats))
        ui.captionLabel.setText(f"{self.place + 1} of {len(self.moments)}: {caption}")
        if coach:
            job = coach._replace(perfect_play=self._perfect_play).answer
            self._worker.ask("review", job, ui.advice.show_panel, self)

    def _show_marks(self, _: None) -> None:
        self._rounds.summary.cache_clear()
        self.ui.rounds.viewport().update()

    def _open_round(self, index: QModelIndex) -> None:
        self.moments = self._rounds.moments(index.row())
        self.go_to(self._decision_after(-1))

    def _next_decision(self) -> None:
        """Past the end of a round, it goes on to the round before."""
        rounds = self.ui.rounds
        if self.place < len(self.moments) - 1:
            self.go_to(self._decision_after(self.place))
        elif rounds.currentIndex().row() + 1 < self._rounds.count:
            rounds.setCurrentIndex(rounds.model().index(rounds.currentIndex().row() + 1, 0))

    def _decision_after(self, place: int) -> int:
        later = (n for n, moment in enumerate(self.moments) if moment.coach and n > place)
        return next(later, len(self.moments))
