"""The traditional arrangements of pips on the number cards."""

from .suits import Suit
from .svg import HEIGHT, WIDTH

# The heights of the pips in each side column, then of those in the middle column.
LAYOUTS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (62, 288)),
    3: ((), (62, 175, 288)),
    4: ((62, 288), ()),
    5: ((62, 288), (175,)),
    6: ((62, 175, 288), ()),
    7: ((62, 175, 288), (118,)),
    8: ((62, 175, 288), (118, 232)),
    9: ((58, 134, 216, 292), (175,)),
    10: ((58, 136, 214, 292), (97, 253)),
}
COLUMN_GAP = 38


def pips(count: int, suit: Suit) -> str:
    sides, middle = LAYOUTS[count]
    places = [(x, y) for y in sides for x in (-COLUMN_GAP, COLUMN_GAP)] + [(0, y) for y in middle]
    height = 45 if count >= 9 else 50 if sides else 60
    return "".join(
        suit.pip(WIDTH / 2 + x, y, height, turn=180 if y > HEIGHT / 2 else 0) for x, y in places
    )
