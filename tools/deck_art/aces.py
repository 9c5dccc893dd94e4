"""The aces: one large pip in a gold ring, and an engraved spade."""

from .palette import GOLD, INK, OLD_GOLD, STOCK
from .suits import SPADES, Suit
from .svg import (
    HEIGHT,
    WIDTH,
    both_sides,
    disc,
    flat,
    line,
    lozenge,
    placed,
    rays,
    rosette,
    shape,
    symmetric,
)


def ace(suit: Suit) -> str:
    art = _engraved_spade() if suit is SPADES else _ringed_pip(suit)
    return placed(art, WIDTH / 2, HEIGHT / 2)


def _ringed_pip(suit: Suit) -> str:
    return (
        disc(0, 0, 72, "none", stroke=OLD_GOLD, stroke_width=1.6)
        + disc(0, 0, 76, "none", stroke=OLD_GOLD, stroke_width=0.7)
        + flat(lozenge(0, -89, 4.5, 9) + lozenge(0, 89, 4.5, 9), OLD_GOLD)
        + suit.pip(0, {"hearts": 6, "clubs": -4}.get(suit.name, 0), 98)
    )


def _engraved_spade() -> str:
    blade = "M0 -98C20 -57 80 -29 80 17C80 43 62 57 42 57C26 57 15 50 8 38C9 60 15 74 30 83"
    inlay = "M0 -82C22 -48 73 -23 73 17C73 38 59 50 42 50C22 50 13 36 0 24"
    scrolls = (
        "M12 17C22 38 38 45 52 40C70 33 68 6 51 5C38 4 33 21 43 26C50 29 55 20 49 17"
        "M21 3C34 3 45 -6 41 -16C38 -23 28 -20 30 -13"
        "M0 -26C2 -36 8 -43 15 -41C22 -38 19 -29 13 -32"
    )
    leaf = flat("M0 0Q6 -7 0 -17Q-6 -7 0 0Z", GOLD)
    leaves = ((22, 10, 0.9, 85), (43, -3, 0.8, 70), (19, -19, 0.85, 30), (30, 36, 0.7, -5))
    flourish = "M9 104C26 104 32 96 47 96C61 96 62 111 53 111C47 111 47 104 52 104"
    return (
        placed(line(rays(72, 40, 94), OLD_GOLD, 0.7), 0, 4)
        + disc(0, 4, 98, "none", stroke=OLD_GOLD, stroke_width=1.4)
        + shape(symmetric(blade), STOCK, stroke=STOCK, stroke_width=10, stroke_linejoin="round")
        + flat(symmetric(blade), INK)
        + line(symmetric(inlay), GOLD, 1.6)
        + both_sides(
            line(scrolls, STOCK, 2, stroke_linecap="round"),
            *(placed(leaf, *place) for place in leaves),
            placed(line(flourish, OLD_GOLD, 1.8, stroke_linecap="round"), 0, 14),
        )
        + placed(leaf, 0, -41, 1.4)
        + placed(
            flat(rosette(8, 11, 21), GOLD) + disc(0, 0, 10, INK) + flat(rosette(8, 3.5, 9), STOCK),
            0,
            -3,
        )
        + flat(lozenge(0, 66, 4.5, 9), GOLD)
        + flat(lozenge(0, 118, 5, 8) + lozenge(0, -115, 5, 10), OLD_GOLD)
    )
