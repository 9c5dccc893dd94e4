"""How the cards of one hand lie in the room that they have."""

import math

from PySide6.QtCore import QRectF

from blackjack.desktop.scene.zones import CARD_SHAPE, centred

# As shares of a card's width: just enough to read the corner of a covered card.
_ACROSS, _DOWN = 0.28, 0.56


def card_width(cards: int, room: QRectF, widest: float) -> float:
    """The width of cards that fit. One row reads best, so another must make them much larger."""
    widths = {rows: min(widest, _width(cards, rows, room)) for rows in (1, 2, 3)}
    return widths[max(widths, key=lambda rows: widths[rows] / 1.35**rows)]


def fan(cards: int, room: QRectF, width: float, loosest: float) -> list[QRectF]:
    """A box for each card, standing on the middle of the room's lower edge.

    Cards lie at most `loosest` widths apart. Where they need a second row, it covers the first.
    """
    rows = next((rows for rows in (1, 2) if _width(cards, rows, room) >= width), 3)
    in_a_row = math.ceil(cards / rows)
    step = min(loosest * width, (room.width() - width) / max(1, in_a_row - 1))
    height, boxes = width * CARD_SHAPE, []
    for place in range(cards):
        row, column = divmod(place, in_a_row)
        x = room.center().x() + (column - (in_a_row - 1) / 2) * step
        y = room.bottom() - height / 2 - (rows - 1 - row) * _DOWN * width
        boxes.append(centred(x, y, width, height))
    return boxes


def _width(cards: int, rows: int, room: QRectF) -> float:
    across = 1 + _ACROSS * (math.ceil(cards / rows) - 1)
    return min(room.width() / across, room.height() / (CARD_SHAPE + _DOWN * (rows - 1)))
