"""The four suits: their outlines, 100 units tall around the origin, and their colours."""

from typing import NamedTuple

from .palette import INK, NAVY, RED, WINE, Livery
from .svg import flat, placed, symmetric


class Suit(NamedTuple):
    name: str
    colour: str
    outline: str
    livery: Livery

    def pip(self, x: float, y: float, height: float, colour: str = "", turn: float = 0) -> str:
        return placed(flat(self.outline, colour or self.colour), x, y, height / 100, turn)


SPADES = Suit(
    "spades",
    INK,
    symmetric("M0 -51C11 -29 44 -14 44 11C44 25 34 33 23 33C14 33 8 29 4 22C5 35 9 44 18 50"),
    Livery(
        robe="#294a8c",
        shade="#172850",
        accent=RED,
        hair="#3d3345",
        beard="#dfe3e8",
        backdrop="#dfe6ee",
    ),
)
HEARTS = Suit(
    "hearts",
    RED,
    symmetric("M0 -26C3 -39 12 -47 23 -47C37 -47 46 -36 46 -21C46 5 15 23 0 50"),
    Livery(robe=RED, shade=WINE, accent=NAVY, hair="#d4902f", beard="#d9a04e", backdrop="#f8e3da"),
)
DIAMONDS = Suit(
    "diamonds",
    RED,
    symmetric("M0 -52Q17 -23 40 0Q17 23 0 52"),
    Livery(
        robe="#d44424",
        shade="#992318",
        accent="#17606e",
        hair="#7a4226",
        beard="#b5713f",
        backdrop="#f9ebcb",
    ),
)
CLUBS = Suit(
    "clubs",
    INK,
    symmetric(
        "M0 -50C13 -50 22 -40 22 -28C22 -20 18 -14 12 -8C28 -17 48 -9 48 11"
        "C48 24 38 33 27 33C16 33 9 27 4 18C4 33 9 44 18 50"
    ),
    Livery(
        robe="#1f6b57",
        shade="#12423a",
        accent=WINE,
        hair="#a8522a",
        beard="#a3a9b5",
        backdrop="#e2ebd9",
    ),
)

SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)
