"""Draws what is done at a casino's table, as seen from the player's seat.

Each shape is placed by its centre, and a hand by its wrist. Letters are pen strokes, so that no
font is needed, and nothing is used that Qt's renderer lacks. An arm must leave by an edge, since
nothing trims it to the felt's round corners.
"""

from blackjack.assets import PICTURES
from tools.deck_art.indices import STROKES
from tools.deck_art.palette import BLUSH, INK, NAVY, RED, SILVER, SKIN, STOCK, WINE
from tools.deck_art.suits import CLUBS, DIAMONDS, HEARTS, SPADES, Suit
from tools.deck_art.svg import disc, element, flat, group, line, lozenge, placed, rays, shape

FELT, SHADOW, GOLD, CREASE = "#17683f", "#0f4d2e", "#ffd45e", "#7a4630"

# For each finger, from the first to the little one: its length and its angle.
FLAT = ((24, -5), (26, -1), (24, 3), (19, 8))
ONE_FINGER = ((27, -2), (7, 0), (6, 2), (5, 4))
TWO_FINGERS = ((26, -17), (27, 15), (6, 4), (5, 5))
GRIP = ((19, -14), (18, -14), (14, -12), (9, -8))
KNUCKLES = ((-11.3, -30), (-3.7, -32), (3.9, -31), (11, -27.5))

SPREAD_THUMB = "M-10 -2Q-20 -9 -24 -21L-28 -30C-30 -35 -25 -38 -21 -34Q-18 -26 -14 -23"
TUCKED_THUMB = "M-10 -2C-17 -8 -22 -15 -22.5 -22L-20 -32C-18 -37 -12 -35 -13 -30L-14.5 -21"
GRIP_THUMB = "M-10 -2Q-23 -13 -23 -26V-40C-22 -46 -15 -46 -14.5 -40Q-15 -26 -11 -22"


def box(width: float, height: float, radius: float, fill: str, **style: str | float) -> str:
    corner = {"x": -width / 2, "y": -height / 2}
    return element("rect", width=width, height=height, rx=radius, fill=fill, **corner, **style)


def oval(x: float, y: float, across: float, down: float, fill: str, **style: str | float) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **style)


def finger(length: float, angle: float, knuckle: tuple[float, float]) -> str:
    tip = 3.5 - length
    art = shape(f"M-3.9 5L-3.5 {tip}a3.5 3.5 0 0 1 7 0L3.9 5", SKIN)
    if length > 15:  # A curled finger hides its nail.
        art += oval(0, tip + 1, 2, 2.7, BLUSH, stroke="none")
        art += line(f"M-1.5 {tip / 2}h3", BLUSH, 1)
    return placed(art, *knuckle, turn=angle)


def hand(fingers: tuple[tuple[int, int], ...], holding: str = "", sleeve: str = NAVY) -> str:
    """The back of a right hand, pointing up. What it is holding lies under its thumb."""
    palm = "M-10 4V-2C-13 -9 -15 -18 -15 -29Q0 -35 14.7 -26C15 -16 12 -9 10 -2V4Z"
    thumb = GRIP_THUMB if holding else SPREAD_THUMB if fingers is FLAT else TUCKED_THUMB
    return group(
        shape(palm, SKIN, stroke_width=2.2),
        *(finger(*each, knuckle) for each, knuckle in zip(fingers, KNUCKLES, strict=True)),
        flat(palm, SKIN),
        line("M-7 -25L-5 -17M0 -26V-17M7 -24L5 -17", BLUSH, 1),
        holding,
        shape(thumb, SKIN),
        shape("M-14 8H14L17 70H-17Z", sleeve, stroke=INK),
        placed(box(25, 8, 1.5, STOCK, stroke=INK) + disc(7, 0, 1.4, GOLD, stroke_width=0.6), 0, 5),
        stroke=CREASE,
        stroke_width=1.1,
    )


def blank_card() -> str:
    return box(30, 42, 3, STOCK, stroke=INK, stroke_width=0.8)


def card(rank: str, suit: Suit, x: float, y: float, turn: float = 0) -> str:
    index = placed(line(STROKES[rank], suit.colour, 8), -5.5, -16.5, 0.3)
    return placed(blank_card() + index + suit.pip(2, 9, 16), x, y, turn=turn)


def back(x: float, y: float, turn: float = 0) -> str:
    art = box(25, 37, 1.5, WINE) + line(lozenge(0, 0, 9, 14), GOLD, 1) + disc(0, 0, 3.2, GOLD)
    return placed(blank_card() + group(art, stroke="none"), x, y, turn=turn)


def chips(x: float, y: float, count: int = 4) -> str:
    """A stack, seen a little from the side so that its height shows."""
    edge = shape("M-12 0V3A12 9 0 0 0 12 3V0Z", RED, stroke="#4d0a14", stroke_width=0.8)
    spots = line("M-8.5 7V8.8M0 9.5V11.4M8.5 7V8.8", STOCK, 3.4, stroke_linecap="butt")
    ring = line(rays(6, 8, 11.6), STOCK, 4, stroke_linecap="butt") + disc(0, 0, 5.2, STOCK)
    face = oval(0, 0, 12, 9, "#dc2a3a", stroke="#4d0a14", stroke_width=0.8)
    face += group(ring, transform="scale(1 0.75)", stroke="none")
    edges = "".join(placed(edge + spots, 0, -3 * nth) for nth in range(count))
    return placed(edges + placed(face, 0, 3 - 3 * count), x, y + 1.5 * count - 3)


def circle(x: float, y: float) -> str:
    return disc(x, y, 19, SHADOW, stroke=STOCK, stroke_width=1.4)


def stake(x: float, y: float) -> str:
    return circle(x, y) + chips(x, y)


def banknotes(x: float, y: float, turn: float = 0) -> str:
    ink = "#3f7048"
    note = box(54, 26, 1.5, "#dcebc6", stroke=INK, stroke_width=0.8)
    note += box(48, 20, 1, "none", stroke=ink, stroke_width=1.2)
    note += oval(0, 0, 7, 8, ink, stroke="none")
    note += flat(lozenge(-16, 0, 3, 4) + lozenge(16, 0, 3, 4), ink)
    return placed(placed(note, -2, -8, turn=-10) + note, x, y, turn=turn)


def arrow(course: str, x: float, y: float, turn: float) -> str:
    """A movement that ends at x and y, heading at a clockwise angle from straight up."""
    return line(course, GOLD, 3.5) + placed(flat("M-6.5 2L0 -9L6.5 2Z", GOLD), x, y, turn=turn)


def speech() -> str:
    outline = "M-12 -14H12A11 11 0 0 1 23 -3V3A11 11 0 0 1 12 14L13 25L1 14H-12"
    outline += "A11 11 0 0 1 -23 3V-3A11 11 0 0 1 -12 -14Z"
    dots = (disc(across, 0, 3.2, INK) for across in (-11, 0, 11))
    return shape(outline, GOLD, stroke=INK, stroke_width=0.8) + "".join(dots)


def shoe_signals() -> dict[str, str]:
    pointing = hand(ONE_FINGER)
    taps = "".join(disc(0, 0, 8 * n, "none", stroke=GOLD, stroke_width=4.5 - n) for n in (1, 2, 3))
    two_stakes = stake(30, 88) + chips(65, 88)
    return {
        "shoe-hit": card("7", CLUBS, 30, 34)
        + card("5", HEARTS, 51, 38)
        + stake(40, 88)
        + placed(taps, 99, 44)
        + placed(pointing, 124, 101, 1.1, -12),
        "shoe-stay": card("king", SPADES, 45, 45)
        + card("9", DIAMONDS, 66, 49)
        + stake(30, 94)
        + placed(hand(FLAT), 110, 100, 1.15, -10)
        + arrow("M100 14Q82 14 68 17", 68, 17, -100)
        + arrow("M100 14Q120 15 134 25", 134, 25, 125),
        "shoe-double": card("6", SPADES, 36, 34)
        + card("5", DIAMONDS, 57, 38)
        + two_stakes
        + placed(pointing, 122, 96, 1.25),
        "shoe-split": card("8", SPADES, 29, 36)
        + card("8", HEARTS, 65, 36)
        + two_stakes
        + placed(hand(TWO_FINGERS), 122, 96, 1.25),
        "shoe-surrender": card("10", CLUBS, 27, 29)
        + card("6", HEARTS, 48, 31)
        + stake(38, 75)
        + arrow("M14 104H63", 63, 104, 90)
        + placed(pointing, 130, 82, 1, -100)
        + placed(speech(), 116, 27),
    }


def held_signals() -> dict[str, str]:
    held = hand(GRIP, back(-27, -54, -28) + back(-15, -57, -8))
    tucked = hand(GRIP, back(-24, -57, -18) + back(-14, -59, -4))
    turned_up = placed(back(0, 0), 19, 53, 0.6, -14) + arrow("M13 35Q11 19 25 18", 25, 18, 90)
    two_stakes = stake(44, 93) + chips(79, 93)
    return {
        "held-hit": stake(30, 32)
        + placed(held, 124, 97, 1.05, -8)
        + arrow("M64 52V92", 64, 92, 180)
        + arrow("M80 68V100", 80, 100, 180),
        "held-stay": circle(36, 46)
        + placed(tucked, 122, 60, 1.1, -70)
        + chips(36, 46)
        + arrow("M104 103L56 93", 56, 93, -78),
        "held-double": card("6", SPADES, 55, 35, -10)
        + card("5", DIAMONDS, 79, 35, 14)
        + turned_up
        + two_stakes
        + placed(hand(ONE_FINGER), 128, 98, 1.2, 4),
        "held-split": card("8", SPADES, 55, 35, -10)
        + card("8", HEARTS, 79, 35, 14)
        + turned_up
        + two_stakes
        + placed(hand(TWO_FINGERS), 128, 98, 1.2, 4),
        "held-surrender": card("10", CLUBS, 55, 35, -10)
        + card("6", HEARTS, 79, 35, 14)
        + turned_up
        + stake(52, 92)
        + placed(speech(), 122, 74, 1.25),
    }


def manners() -> dict[str, str]:
    dealt = card("10", SPADES, 30, 29) + card("9", HEARTS, 52, 32)
    rail = flat("M0 98Q80 114 160 98V110Q160 120 150 120H10Q0 120 0 110Z", "#5d3820")
    rail += line("M0.8 98Q80 114 159.2 98", GOLD, 1.5)
    loose = chips(98, 52, 1) + chips(128, 62, 1) + chips(106, 80, 1) + chips(130, 90, 1)
    return {
        "cash-felt": circle(34, 84) + placed(banknotes(0, 0), 100, 56, 1.5, -6),
        "cash-hand": placed(hand(FLAT, sleeve=SILVER), 42, 12, 0.9, 155)
        + placed(hand(GRIP, banknotes(-22, -52, 40)), 122, 102, 0.95, -22),
        "stake-circle": placed(stake(0, 0), 80, 60, 2),
        "stake-outside": placed(circle(0, 0), 45, 60, 1.8) + placed(loose, -36, -32, 1.32),
        "hands-off": dealt + stake(40, 79) + rail + placed(hand(FLAT), 126, 110, 0.9, 4),
        "hands-on": dealt
        + stake(40, 79)
        + rail
        + placed(hand(GRIP, placed(chips(0, 0, 1), -17, -51, turn=90)), 139, 62, 1, -90)
        + arrow("M72 79H64", 64, 79, -90),
    }


def equipment() -> dict[str, str]:
    deck = "".join(back(-19 + nth, -50 - nth * 1.2) for nth in range(4))
    edges = "".join(f"M{x} -17V17" for x in range(-12, 30, 3))
    shoe = (
        box(96, 54, 5, INK, stroke=SILVER, stroke_width=1.2)
        + placed(box(46, 40, 1, STOCK), 8, 0)
        + line(edges, "#8d8776", 0.8)
        + flat("M31 -20H42V20H31Z", "#59607a")
        + back(-48, 0, 90)
        + shape("M-16 -27H-44V-12Q-26 -12 -26 0T-44 12V27H-16Z", "#343a52", stroke=SILVER)
    )
    machine = (
        shape("M-42 24V-8A42 38 0 0 1 42 -8V24Q42 30 36 30H-36Q-42 30 -42 24Z", INK, stroke=SILVER)
        + placed(disc(0, 0, 25, "#343a52") + line(rays(20, 8, 21), STOCK, 1.8), 0, -8)
        + arrow("M-31 -3A31 31 0 0 1 24 -28", 24, -28, 140)
        + back(0, 35, 90)
        + line("M-24 21H24", SILVER, 4)
        + disc(33, 19, 3, "#62e08d")
    )
    tray = box(104, 16, 3, INK) + "".join(
        placed(box(14, 11, 2, colour) + line("M-7 -2H7M-7 2H7", INK, 0.5), 17 * nth - 42.5, 0)
        for nth, colour in enumerate((STOCK, RED, RED, "#2f9d6b", "#2f9d6b", "#59607a"))
    )
    up_card = placed(tray, 80, 15) + placed(card("9", HEARTS, 0, 0), 52, 70, 1.65)
    gap = box(30, 42, 3, "none", stroke=STOCK, stroke_width=1.2, stroke_dasharray="3 3.4")
    m = "M0 14V0L6 9L12 0V14"
    limits = line(m + "M19 0V14M26 14V0L36 14V0", STOCK, 2.4) + placed(
        line(m + "M17 14L23 0L29 14M19 10H27M33 0L43 14M43 0L33 14", STOCK, 2.4), 0, 28
    )
    # Chips stand for the amounts, which differ from table to table.
    limits += (
        placed(chips(0, 0, 1), 78, 6, 0.9)
        + placed(chips(0, 0, 4), 66, 35, 0.9)
        + placed(chips(0, 0, 4), 89, 35, 0.9)
    )
    return {
        "dealt-hand": placed(hand(GRIP, deck, SILVER), 72, 20, 1.2, 180) + back(36, 84, 20),
        "dealt-shoe": placed(shoe, 91, 56, 1.1, -18),
        "dealt-machine": placed(machine, 80, 58, 1.1),
        "dealer-two": up_card + placed(back(0, 0), 108, 70, 1.65),
        "dealer-one": up_card + placed(gap, 108, 70, 1.65),
        "sign": placed(box(96, 10, 3, GOLD), 80, 98)
        + placed(box(124, 72, 6, INK, stroke=GOLD, stroke_width=2.5), 80, 58)
        + placed(limits, 32, 37),
    }


def pictures() -> dict[str, str]:
    """Map each file name to its SVG text."""
    felt = placed(box(160, 120, 10, FELT), 80, 60)
    scenes = shoe_signals() | held_signals() | manners() | equipment()
    return {
        f"{name}.svg": element(
            "svg",
            felt + group(scene, stroke_linecap="round", stroke_linejoin="round"),
            xmlns="http://www.w3.org/2000/svg",
            viewBox="0 0 160 120",
            width=160,
            height=120,
        )
        for name, scene in scenes.items()
    }


if __name__ == "__main__":
    for name, text in pictures().items():
        (PICTURES / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote the drawings to {PICTURES}")
