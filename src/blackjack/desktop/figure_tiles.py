"""A row of tiles, each with one large figure."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QVBoxLayout

from blackjack.desktop.widgets import CENTRE, FittedLabel
from blackjack.room.pages import Figure


def show_tiles(row: QHBoxLayout, figures: Iterable[Figure]) -> list[QFrame]:
    """Replace what is in the row with a tile for each figure, and return the tiles."""
    while (item := row.takeAt(0)) and (old := item.widget()):
        old.hide()
        old.deleteLater()
    tiles = list(map(_tile, figures))
    for tile in tiles:
        row.addWidget(tile, stretch=1)
    return tiles


def _tile(figure: Figure) -> QFrame:
    tile, number, caption = QFrame(), FittedLabel(), QLabel(figure.label.upper())
    tile.setProperty("role", "tile")
    number.setText(figure.text)
    number.setAccessibleName(f"{figure.label}: {figure.text}")
    column = QVBoxLayout(tile)
    column.setContentsMargins(6, 4, 6, 6)
    column.setSpacing(2)
    for label, role in ((number, "number"), (caption, "caption")):
        label.setProperty("role", role)
        label.setAlignment(CENTRE)
        column.addWidget(label)
    return tile
