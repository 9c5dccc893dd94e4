"""The table of past rounds in Review. Only the rows in sight are read from the save."""

from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QTableView

from blackjack.desktop import theme
from blackjack.room.review import Review, Summary

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_COLUMNS = Summary._fields
_PERCENT_WIDE = (7, 18, 10, 13, 12, 7, 14, 10, 9)


class RoundTable(QTableView):
    """Its columns share the width, so that no row has to be read to measure them."""

    def show_rounds(self, rounds: Review) -> None:
        self.setModel(_Rows(self, rounds))
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        self.horizontalHeader().setStretchLastSection(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(round(1.45 * self.fontMetrics().height()))
        for column, percent in enumerate(_PERCENT_WIDE):
            self.setColumnWidth(column, self.viewport().width() * percent // 100)


class _Rows(QAbstractTableModel):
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
