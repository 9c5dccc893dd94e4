"""The corner indices. Ranks are pen strokes, so that no font is needed."""

from .suits import Suit
from .svg import both_ends, line, placed

# Centre lines, 42 units tall and centred on x = 0.
STROKES = {
    "ace": "M-14 42L-1 0H1L14 42M-9 30H9",
    "2": "M-12 11C-12 -3.5 12 -3.5 12 11C12 23 -11 28 -12 42H13",
    "3": "M-11 0H11L-2 16C17 15 17 42 0 42C-6 42 -11 39 -13 34",
    "4": "M7 42V0H5L-15 30H15",
    "5": "M11 0H-9L-11 19C-2 12 13 15 13 28C13 44 -8 46 -13 35",
    "6": "M9 1C-5 -3 -13 8 -13 26C-13 37 -8 42 0 42C17 42 17 17 1 17C-6 17 -12 21 -13 28",
    "7": "M-13 0H13C4 13 -2 26 -4 42",
    "8": "M0 19C-15 19 -15 0 0 0C15 0 15 19 0 19C-17.5 19 -17.5 42 0 42C17.5 42 17.5 19 0 19Z",
    "9": "M-9 41C5 45 13 34 13 16C13 5 8 0 0 0C-17 0 -17 25 -1 25C6 25 12 21 13 14",
    "10": "M-20 4L-14 0V42M9 0C2 0 -1 6 -1 21S2 42 9 42S19 36 19 21S16 0 9 0Z",
    "jack": "M-1 0H11V29C11 46 -12 46 -12 31",
    "queen": "M0 0C-10 0 -14 7 -14 21S-10 42 0 42S14 35 14 21S10 0 0 0ZM2 30L16 46",
    "king": "M-12 0V42M13 0L-12 27M-2 17L14 42",
}
CENTRE = 32


def indices(rank: str, suit: Suit) -> str:
    glyph = line(STROKES[rank], suit.colour, 8, stroke_linecap="round", stroke_linejoin="round")
    return both_ends("index", placed(glyph, CENTRE, 17) + suit.pip(CENTRE, 87, 34))
