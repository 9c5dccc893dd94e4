"""Message boxes and dialogs that never stop the event loop."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from blackjack.desktop import theme


def alert(parent: QWidget, text: str, detail: str = "") -> QMessageBox:
    box = plain_box(parent, f"{text}\n{detail}".strip())
    present(box)
    return box


def plain_box(parent: QWidget | None, text: str) -> QMessageBox:
    """A box that shows `<b>` as typed."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Blackjack", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def grow_with(dialog: QDialog, parent: QWidget, share: float) -> None:
    """Fill this share of a large window, with text to match."""
    dialog.resize(dialog.size().expandedTo(parent.size() * share))
    pixels = 12 * theme.scale_for(dialog.width(), dialog.height()) ** 0.8
    dialog.setStyleSheet(f"QWidget, #resultLabel {{ font-size: {round(pixels)}px; }}")


def present(dialog: QDialog) -> None:
    """Open a dialog over its window, and free it once closed."""
    dialog.finished.connect(dialog.deleteLater)
    parent = dialog.parentWidget()
    if parent is None or parent.isVisible():
        dialog.open()
    else:
        QTimer.singleShot(0, dialog, dialog.open)
