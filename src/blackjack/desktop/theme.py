"""Colours, fonts and the style sheets."""

import re
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from blackjack import assets

GOLD = QColor("#e2c275")
TEXT = QColor("#f4efe2")
MUTED = QColor("#b5a690")
INK = QColor("#1c1608")
PANEL = QColor("#1f1712")
RAIL = QColor("#120d0a")
GOOD = QColor("#7fdca4")
BAD = QColor("#ff9c8f")
FELTS = {
    "green": "#1f8652",
    "blue": "#1f6094",
    "red": "#8a2832",
    "purple": "#5b3887",
    "teal": "#17666b",
}

SMALLEST_WIDTH, SMALLEST_HEIGHT = 800, 560
_SHEETS = Path(__file__).parent / "styles"


def apply(app: QApplication) -> None:
    palette = QPalette(QColor("#2c211a"), RAIL)
    role = QPalette.ColorRole
    for part in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText):
        palette.setColor(part, TEXT)
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor("#75675a"))
    for part, colour in (
        (role.Base, QColor("#0b0806")),
        (role.ToolTipBase, PANEL),
        (role.PlaceholderText, QColor("#8a7862")),
        (role.Link, GOLD),
        (role.Highlight, GOLD),
        (role.HighlightedText, INK),
    ):
        palette.setColor(part, colour)
    app.setPalette(palette)
    app.setWindowIcon(QIcon(str(assets.ICON)))
    dress(app, 1)


def scale_for(width: int, height: int) -> float:
    """Text and controls grow with the window, more slowly than cards, and in steps."""
    room = max(1, min(width / SMALLEST_WIDTH, height / SMALLEST_HEIGHT))
    return round(10 * float(room**0.8)) / 10


def scale_of(widget: QWidget) -> float:
    """The scale of the main window that this widget, or its dialog, belongs to."""
    while parent := widget.parentWidget():
        widget = parent
    return scale_for(widget.width(), widget.height())


def dress(widget: QWidget | QApplication, scale: float, sheet: str = "application") -> None:
    """Give a widget, and all that is in it, one of the style sheets at this scale."""
    text = (_SHEETS / f"{sheet}.qss").read_text(encoding="utf-8")
    text = re.sub(r"(\d+)px", lambda size: f"{round(int(size[1]) * scale)}px", text)
    widget.setStyleSheet(
        re.sub(r"url\((.+?)\)", lambda file: f'url("{(_SHEETS / file[1]).as_posix()}")', text)
    )


def font(pixels: float, *, bold: bool = False, serif: bool = False) -> QFont:
    result = QFont(["Georgia", "Palatino", "P052", "DejaVu Serif"]) if serif else QFont()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))
