"""The fixed places on a table of a given size."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

CARD_SHAPE = 1.4
BANNER_END = 0.14
"""The share of the banner, at either end, on which cards may lie."""
_DESIGN_WIDTH, _DESIGN_HEIGHT = 1280, 680


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    """A box of whole pixels, and at least one each way, around this point."""
    width, height = max(1, round(width)), max(1, round(height))
    return QRectF(round(x - width / 2), round(y - height / 2), width, height)


class Zones(NamedTuple):
    """Sizes are in `unit`s, which are pixels on a table of 1280 by 680."""

    width: int
    height: int

    @property
    def unit(self) -> float:
        return min(self.width / _DESIGN_WIDTH, self.height / _DESIGN_HEIGHT)

    @property
    def text(self) -> float:
        """The unit for labels, which shrink less than cards do so that they stay legible."""
        return max(self.unit, min(0.76, 1.6 * self.unit))

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def cloth(self) -> QRectF:
        """The ellipse whose lower half is the edge of the felt."""
        centre, bottom = 0.42 * self.height, self.height - 32 * self.text
        return QRectF(
            -0.012 * self.width, 2 * centre - bottom, 1.024 * self.width, 2 * (bottom - centre)
        )

    def edge(self, x: float) -> float:
        """How far down the felt reaches at this distance from the left."""
        cloth = self.cloth
        outward = (x - self.middle) / (cloth.width() / 2)
        return cloth.center().y() + cloth.height() / 2 * math.sqrt(max(0, 1 - outward**2))

    @property
    def dealer(self) -> QRectF:
        """The room for the dealer's cards."""
        height = min(0.225 * self.height, 190 * self.unit)
        return centred(self.middle, 0.15 * self.height - 4 * self.text, 0.47 * self.width, height)

    @property
    def banner(self) -> QRectF:
        """Where the rules are printed, and a result takes their place."""
        width = min(0.64 * self.width, 760 * self.text)
        return centred(self.middle, 0.385 * self.height, width, 92 * self.text)

    def lone_hand(self, *, betting: bool) -> QRectF:
        """The room for the cards of a player who has a headed score."""
        top, bottom = self.banner.bottom() + 22 * self.text, self.edge(self.middle)
        bottom -= (124 if betting else 76) * self.text
        return centred(self.middle, (top + bottom) / 2, self.dealer.width(), bottom - top)

    @property
    def shoe(self) -> QRectF:
        return centred(
            self.width - 128 * self.unit, 88 * self.unit, 210 * self.unit, 160 * self.unit
        )

    @property
    def tray(self) -> QRectF:
        return centred(108 * self.unit, 92 * self.unit, 140 * self.unit, 160 * self.unit)

    @property
    def bank(self) -> QPointF:
        """Where the dealer's chips come from and go to."""
        return QPointF(self.middle, -30 * self.unit)

    def score_beside(self, cards: QRectF) -> QRectF:
        width = 0.135 * self.width
        return centred(cards.left() - width / 2 - 4, cards.center().y(), width, 100 * self.text)

    def corner(self, *, right: bool) -> QRectF:
        """The floor beyond the rail, at the bottom of the window."""
        width, height = 0.19 * self.width, 44 * self.text
        x = self.width - 0.55 * width if right else 0.55 * width
        return centred(x, self.height - height / 2, width, height)
