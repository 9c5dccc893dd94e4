"""Message boxes and dialogs that grow with the window and never stop the event loop."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QWidget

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
    """Have a dialog fill at least this share of its window, once it is presented."""
    dialog.resize(dialog.size().expandedTo(parent.size() * (share / theme.scale_of(parent))))


def present(dialog: QDialog) -> None:
    """Open a dialog over its window and at its scale, and free it once closed.

    A dialog is designed for the smallest window. A style sheet of its own would be replaced.
    """
    dialog.finished.connect(dialog.deleteLater)
    parent = dialog.parentWidget()
    if parent is not None:
        _enlarge(dialog, theme.scale_of(parent))
    if parent is None or parent.isVisible():
        dialog.open()
    else:
        QTimer.singleShot(0, dialog, dialog.open)


def _enlarge(dialog: QDialog, scale: float) -> None:
    theme.dress(dialog, scale)
    # All are measured first, since a layout with no spacing of its own reports its parent's.
    gaps = [(each, each.contentsMargins(), each.spacing()) for each in dialog.findChildren(QLayout)]
    for layout, margins, spacing in gaps:
        layout.setContentsMargins(margins * scale)
        if spacing > 0:
            layout.setSpacing(round(spacing * scale))
    if dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        dialog.resize(dialog.size() * scale)
