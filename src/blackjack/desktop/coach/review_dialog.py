"""Any past round, card by card, with the values of each decision."""

from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QShortcut, QShowEvent
from PySide6.QtWidgets import QDialog

from blackjack.coach.panel import Panel
from blackjack.desktop import theme
from blackjack.desktop.forms.review_dialog import Ui_ReviewDialog
from blackjack.desktop.keys import LetterKey
from blackjack.desktop.widgets import LEFT
from blackjack.desktop.window import TableWindow
from blackjack.room.review import AskMomentCoach, AskMoments, AskRounds, Cell, Replay, Rounds
from blackjack.room.room import Room
from blackjack.wording import narration

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_ROWS_AT_ONCE = 8
_PANEL_WIDTH = 216
_COLOURS = {"plain": theme.TEXT, "good": theme.GOOD, "bad": theme.BAD}


class _Rows(QAbstractTableModel):
    """The past rounds. Only the rows in sight are read from the save."""

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room = room
        history = room.ask(None, AskRounds(rows=0))()
        self.total, self._headings = history.total, history.headings
        self.known: dict[int, tuple[Cell, ...]] = {}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.total

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        is_title = role == Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if is_title else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | QColor | None:
        row = index.row()
        if row not in self.known:
            rounds = self._room.ask(None, AskRounds(_ROWS_AT_ONCE, self.total - row))()
            self.known.update(enumerate(rounds.rows, row))
        cell = self.known[row][index.column()] if row in self.known else Cell("")
        match role:
            case Role.DisplayRole:
                return cell.text
            case Role.ToolTipRole if cell.text:
                return f"<nobr>{escape(cell.text)}</nobr>"
            case Role.ForegroundRole:
                return theme.MUTED if cell.is_faint else _COLOURS[cell.tone]
        return None


class ReviewDialog(QDialog):
    def __init__(self, window: TableWindow) -> None:
        rows = _Rows(window.room)  # An unreadable save is refused before a dialog is made.
        super().__init__(window)
        rows.setParent(self)
        self._rows, self._room, self._worker = rows, window.room, window.worker
        self._number = 0
        self.replay = Replay()
        self.place = 0
        self.ui = ui = Ui_ReviewDialog()
        ui.setupUi(self)
        ui.advice.setFixedWidth(round(_PANEL_WIDTH * theme.scale_of(window)))
        ui.scene.set_deck(window.ui.scene.deck)
        ui.scene.set_decor(window.ui.scene.decor._replace(hides_totals=False))
        ui.rounds.setModel(rows)
        ui.rounds.horizontalHeader().setDefaultAlignment(LEFT)
        ui.rounds.horizontalHeader().setResizeContentsPrecision(0)  # Measure only rows in sight.
        ui.rounds.horizontalHeader().geometriesChanged.connect(self._fit_columns)
        ui.rounds.verticalScrollBar().valueChanged.connect(self._fit_columns)
        ui.rounds.selectionModel().currentRowChanged.connect(lambda at: self._open_row(at.row()))
        ui.decisionButton.clicked.connect(self._next_decision)
        LetterKey("D", self._next_decision, self, ui.rounds)
        for button, key, action in (
            (ui.backButton, "Left", lambda: self.go_to(self.place - 1)),
            (ui.nextButton, "Right", lambda: self.go_to(self.place + 1)),
        ):
            button.clicked.connect(action)
            QShortcut(key, self, action)
        if rows.total:
            ui.rounds.setCurrentIndex(rows.index(0, 0))
        else:
            self._open_row(0)
        grading = self._room.ask(None, AskRounds(rows=0, grade_first=True))
        self._worker.ask("marks", grading, self._show_marks, self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fit_columns()

    def go_to(self, place: int) -> None:
        ui = self.ui
        self.place = max(0, min(place, len(self.replay.moments) - 1))
        ui.backButton.setEnabled(self.place > 0)
        ui.nextButton.setEnabled(self.place < len(self.replay.moments) - 1)
        self._worker.drop("review")
        ui.advice.show_panel(Panel(title="Coach", words="Each decision's values appear here."))
        ui.scene.setVisible(bool(self.replay.moments))
        if not self.replay.moments:
            ui.captionLabel.setText(self.replay.problem)
            return
        moment = self.replay.moments[self.place]
        screen, caption = moment.screen, moment.caption
        ui.scene.show_screen(screen)
        ui.scene.setAccessibleDescription(narration.describe(screen.dealer, screen.seats))
        ui.captionLabel.setText(f"{self.place + 1} of {len(self.replay.moments)}: {caption}")
        if moment.is_decision:
            job = self._room.ask(None, AskMomentCoach(self._number, self.place))
            self._worker.ask("review", job, ui.advice.show_panel, self)

    def _fit_columns(self) -> None:
        """Make each column as wide as its cells in sight, and share out any width left over."""
        table, header = self.ui.rounds, self.ui.rounds.horizontalHeader()
        table.verticalHeader().setDefaultSectionSize(round(1.45 * table.fontMetrics().height()))
        if not table.isVisible():  # Qt would read and measure every row.
            return
        columns = range(header.count())
        widths = [max(table.sizeHintForColumn(n), header.sectionSizeHint(n)) for n in columns]
        spare = max(0, table.viewport().width() - sum(widths)) // len(widths)
        for column, width in enumerate(widths):
            table.setColumnWidth(column, width + spare)

    def _show_marks(self, _: Rounds) -> None:
        self._rows.known.clear()
        self.ui.rounds.viewport().update()

    def _open_row(self, row: int) -> None:
        self._number = self._rows.total - row
        self.replay = self._room.ask(None, AskMoments(self._number))()
        self.go_to(self._decision_after(-1))

    def _next_decision(self) -> None:
        """Past the end of a round, it goes on to the round before."""
        rounds = self.ui.rounds
        if self.place < len(self.replay.moments) - 1:
            self.go_to(self._decision_after(self.place))
        elif rounds.currentIndex().row() + 1 < self._rows.total:
            rounds.setCurrentIndex(rounds.model().index(rounds.currentIndex().row() + 1, 0))

    def _decision_after(self, place: int) -> int:
        moments = self.replay.moments
        later = (n for n, moment in enumerate(moments) if moment.is_decision and n > place)
        return next(later, len(moments))
