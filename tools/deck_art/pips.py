"""The traditional arrangements of pips on the number cards."""

from .suits import Suit
from .svg import HEIGHT, WIDTH

# The heights of the pips in each side column, then of those in the middle column.
LAYOUTS: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {
    2: ((), (68, 282)),
    3: ((), (68, 175, 282)),
    4: ((68, 282), ()),
    5: ((68, 282), (175,)),
    6: ((68, 175, 282), ()),
    7: ((68, 175, 282), (121,)),
    8: ((68, 175, 282), (121, 229)),
    9: ((62, 137, 213, 288), (175,)),
    10: ((62, 137, 213, 288), (100, 250)),
}
COLUMN_GAP = 39


def pips(count: int, suit: Suit) -> str:
    sides, middle = LAYOUTS[count]
    places = [(x, y) for y in sides for x in (-COLUMN_GAP, COLUMN_GAP)] + [(0, y) for y in middle]
    height = 49 if count >= 9 else 54 if sides else 62
    return "".join(
        suit.pip(WIDTH / 2 + x, y, height, turn=180 if y > HEIGHT / 2 else 0) for x, y in places
    )
