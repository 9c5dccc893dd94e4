"""Any past round, card by card, with the values of each decision."""

from functools import partial
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QShortcut
from PySide6.QtWidgets import QDialog

from blackjack.coach.panel import Panel
from blackjack.desktop import theme
from blackjack.desktop.forms.review_dialog import Ui_ReviewDialog
from blackjack.desktop.keys import LetterKey
from blackjack.desktop.widgets import LEFT
from blackjack.desktop.window import TableWindow
from blackjack.room.review import DAMAGED, Moment, Review, Summary, grade_recent_rounds
from blackjack.wording import narration

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_COLUMNS = Summary._fields
_PERCENT_WIDE = (7, 18, 10, 13, 12, 7, 14, 10, 9)


class _Rows(QAbstractTableModel):
    """The past rounds. Only the rows in sight are read from the save."""

    def __init__(self, parent: QObject, rounds: Review) -> None:
        super().__init__(parent)
        self._rounds = rounds

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rounds.count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        is_title = role == Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return _COLUMNS[section].capitalize() if is_title else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        text = self._rounds.summary(index.row())[index.column()]
        match role:
            case Role.DisplayRole:
                return text
            case Role.ToolTipRole if text:
                return f"<nobr>{escape(text)}</nobr>"
            case Role.ForegroundRole:
                return _colour(_COLUMNS[index.column()], text)
        return None


def _colour(column: str, text: str) -> QColor:
    if column == "mistakes":
        return theme.MUTED if text == "0" else theme.BAD
    if column == "net" and ("+" in text) != ("−" in text):
        return theme.GOOD if "+" in text else theme.BAD
    return theme.MUTED if column in ("round", "time", "rules") else theme.TEXT


_PANEL_WIDTH = 216


class ReviewDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        perfect_play = window.room.settings.perfect_play
        folder = window.room.history_folder
        rounds = Review(folder, perfect_play=perfect_play)
        super().__init__(window)
        self.finished.connect(rounds.close)
        self._rounds = rounds
        self._worker = window.worker
        self._perfect_play = perfect_play
        self.moments: list[Moment] = []
        self.place = 0
        self.ui = ui = Ui_ReviewDialog()
        ui.setupUi(self)
        ui.advice.setFixedWidth(round(_PANEL_WIDTH * theme.scale_of(window)))
        ui.scene.set_deck(window.ui.scene.deck)
        ui.scene.set_decor(window.ui.scene.decor._replace(hides_totals=False))
        ui.rounds.setModel(_Rows(self, rounds))
        ui.rounds.horizontalHeader().setDefaultAlignment(LEFT)
        ui.rounds.horizontalHeader().geometriesChanged.connect(self._fit_columns)
        ui.rounds.selectionModel().currentRowChanged.connect(self._open_round)
        ui.decisionButton.clicked.connect(self._next_decision)
        LetterKey("D", self._next_decision, self, ui.rounds)
        for button, key, action in (
            (ui.backButton, "Left", lambda: self.go_to(self.place - 1)),
            (ui.nextButton, "Right", lambda: self.go_to(self.place + 1)),
        ):
            button.clicked.connect(action)
            QShortcut(key, self, action)
        self.go_to(0)
        ui.rounds.setCurrentIndex(ui.rounds.model().index(0, 0))
        window.worker.ask("marks", partial(grade_recent_rounds, folder), self._show_marks, self)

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

    def _fit_columns(self) -> None:
        """The columns share the width, so that no row has to be read to measure them."""
        table = self.ui.rounds
        table.verticalHeader().setDefaultSectionSize(round(1.45 * table.fontMetrics().height()))
        for column, percent in enumerate(_PERCENT_WIDE):
            table.setColumnWidth(column, table.viewport().width() * percent // 100)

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
