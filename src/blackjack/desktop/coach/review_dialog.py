"""Any past round, card by card, with the values of each decision."""

from functools import lru_cache, partial

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from blackjack.desktop.coach import jobs
from blackjack.desktop.forms.review_dialog import Ui_ReviewDialog
from blackjack.desktop.pictures.deck import PictureDeck
from blackjack.desktop.worker import Worker
from blackjack.errors import BlackjackError
from blackjack.session.review import Moment, moments, summary
from blackjack.store.archive import Archive
from blackjack.store.home import data_folder
from blackjack.table import narration
from blackjack.table.record import RoundRecord

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class RoundList(QAbstractListModel):
    """The newest first. A round is read only when its row is shown."""

    def __init__(self, parent: QObject, archive: Archive) -> None:
        super().__init__(parent)
        self._archive = archive
        self._count = archive.count
        self.record = lru_cache(maxsize=64)(self._read)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        number, record = self._count - index.row(), self.record(index.row())
        return summary(number, record) if record else f"{number}   This round is damaged."

    def _read(self, row: int) -> RoundRecord | None:
        number = self._count - row
        try:
            return dict(self._archive.rounds(number - 1, 1)).get(number)
        except BlackjackError:
            return None


class ReviewDialog(QDialog):
    def __init__(self, parent: QWidget, worker: Worker, deck: PictureDeck) -> None:
        archive = Archive(data_folder())
        super().__init__(parent)
        self.finished.connect(archive.close)
        self._worker = worker
        self._record: RoundRecord | None = None
        self.moments: list[Moment] = []
        self.place = 0
        self.ui = ui = Ui_ReviewDialog()
        ui.setupUi(self)
        self.resize(self.size().expandedTo(parent.size() * 0.92))
        ui.advice.setFixedWidth(round(0.27 * self.width()))
        ui.scene.use_areas(ui.dealerArea, ui.seatsArea, None, ui.resultLabel)
        ui.scene.set_deck(deck)
        self._rounds = RoundList(self, archive)
        ui.rounds.setModel(self._rounds)
        ui.rounds.selectionModel().currentChanged.connect(self._open_round)
        for button, key, action in (
            (ui.backButton, "Left", lambda: self.go_to(self.place - 1)),
            (ui.nextButton, "Right", lambda: self.go_to(self.place + 1)),
            (ui.decisionButton, "D", self._next_decision),
        ):
            button.clicked.connect(action)
            QShortcut(key, self, action)
        ui.buttons.rejected.connect(self.reject)
        self.go_to(0)
        ui.rounds.setCurrentIndex(self._rounds.index(0))

    def go_to(self, place: int) -> None:
        ui = self.ui
        self.place = max(0, min(place, len(self.moments) - 1))
        ui.backButton.setEnabled(self.place > 0)
        for button in (ui.nextButton, ui.decisionButton):
            button.setEnabled(self.place < len(self.moments) - 1)
        self._worker.drop("review")
        ui.advice.show_text("Each decision's values appear here.")
        if not self._record or not self.moments:
            ui.captionLabel.setText("No round to show. Practice tables are not recorded.")
            return
        view, caption, play = self.moments[self.place]
        ui.scene.show_view(view)
        ui.scene.setAccessibleDescription(narration.describe(view))
        ui.resultLabel.setText(narration.result(view))
        ui.captionLabel.setText(f"{self.place + 1} of {len(self.moments)}: {caption}")
        if play:
            job = partial(jobs.advice, self._record.rules, play.decision)
            self._worker.ask("review", job, partial(ui.advice.show_advice, played=play.move), self)

    def _open_round(self, index: QModelIndex) -> None:
        self._record = self._rounds.record(index.row())
        self.moments = moments(self._record) if self._record else []
        self.place = -1
        self._next_decision()

    def _next_decision(self) -> None:
        later = (n for n, moment in enumerate(self.moments) if moment.play and n > self.place)
        self.go_to(next(later, len(self.moments)))
