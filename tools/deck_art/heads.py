"""The court's heads, centred on x = 0, each with a silhouette of its own."""

from .palette import BLUSH, GOLD, INK, OLD_GOLD, RED, SKIN, STOCK
from .suits import Suit
from .svg import both_sides, disc, flat, line, lozenge, shape, symmetric

GREY = "#98a0ae"


def king_head(suit: Suit) -> str:
    """Square and bearded, under a tall pointed crown."""
    hair = "M24 64C36 74 33 90 38 100C46 112 36 124 24 119"
    beard = "M0 104Q18 102 25 90C31 116 20 138 0 152"
    moustache = "M0 103C8 98 13 108 24 104C21 115 7 114 0 108"
    crown = "M0 25L10 47L20 31L26 49L39 35L29 66"
    return (
        shape(symmetric(hair), suit.livery.beard)
        + both_sides(line("M28 76Q29 94 33 103Q37 112 30 114", INK, 0.7))
        + shape(symmetric("M25 64L25 98Q22 120 0 122"), SKIN)
        + both_sides(disc(16, 96, 5, BLUSH, stroke="none"))
        + shape(symmetric(beard), suit.livery.beard)
        + both_sides(line("M19 117Q17 129 10 137M10 120Q9 131 5 140", INK, 0.7))
        + line("M0 123V144", INK, 0.7)
        + flat("M-6 112H6Q0 121 -6 112Z", RED)
        + shape(symmetric(moustache), suit.livery.beard)
        + both_sides(_eye(12, 86), line("M5 80Q13 75 20 79", INK, 2.4))
        + line("M3 87L5.5 98Q0 101 -5 98", INK, 1.2)
        + shape("M-29 58C-30 30 30 30 29 58Z", suit.livery.shade)
        + shape(symmetric(crown), GOLD)
        + both_sides(disc(20, 30, 3, STOCK), disc(39, 34, 3, STOCK))
        + disc(0, 25, 3.6, STOCK)
        + shape(symmetric("M0 59Q17 59 31 62L29 72Q15 69 0 69"), suit.livery.accent)
        + both_sides(disc(11, 64.5, 2, GOLD, stroke="none"), disc(22, 66, 2, GOLD, stroke="none"))
        + disc(0, 64, 2, GOLD, stroke="none")
        + suit.pip(0, 49, 13)
    )


def queen_head(suit: Suit) -> str:
    """Oval, with long hair and a rounded tiara."""
    hair = "M0 52C26 52 35 70 34 90C34 104 44 110 42 124C41 136 30 141 20 137"
    neck = "M9 108L9 123Q12 130 24 133Q18 150 0 156"
    face = "M0 68Q7 79 22 82C24 102 13 118 0 119"
    tiara = "M0 28Q10 36 10 47Q14 40 22 38Q26 46 22 54Q28 49 35 51Q33 62 26 69Q14 61 0 61"
    lips = "M0 107Q3 104.5 7 108.5Q4 113 0 113"
    pearls = ((0, 139), (5.5, 138), (10.5, 135), (14.5, 131))
    return (
        shape(symmetric(hair), suit.livery.hair)
        + both_sides(line("M7 66Q15 75 28 77M29 86C28 106 39 113 35 127", GOLD, 1))
        + shape(symmetric(neck), SKIN)
        + flat("M-8 114H8V121Q0 126 -8 121Z", BLUSH)
        + both_sides(*(disc(x, y, 2.6, STOCK, stroke_width=0.8) for x, y in pearls))
        + shape(lozenge(0, 146, 3.5, 5), suit.livery.accent, stroke_width=0.8)
        + shape(symmetric(face), SKIN)
        + both_sides(
            disc(13.5, 100, 4.6, BLUSH, stroke="none"),
            _eye(10.5, 90),
            line("M16 90L19 88M5 84Q11 80.5 17 84", INK, 1.2),
            shape(lozenge(24, 108, 3.2, 6), GOLD, stroke_width=1),
        )
        + line("M2 93L3.5 101Q0 103 -3 101", INK, 1)
        + flat(symmetric(lips), RED)
        + shape(symmetric(tiara), GOLD)
        + line("M-27 63Q0 50 27 63", OLD_GOLD, 1.4)
        + both_sides(disc(22, 37, 3, STOCK), disc(35, 50, 3, STOCK))
        + disc(0, 27, 3.6, STOCK)
        + suit.pip(0, 46, 12)
    )


def jack_head(suit: Suit) -> str:
    """In profile, with a bob and a feathered cap."""
    livery = suit.livery
    face = "M-18 66H21Q24 77 22 84L30 98L23 101L24 106L22 108L23 111Q24 121 14 120L8 119L9 134H-14Z"
    hair = "M-26 64H8Q8 78 -1 84Q-4 96 0 105C2 120 -14 122 -24 120C-42 118 -39 104 -33 96Z"
    plume = "M12 58C10 30 -20 16 -52 30Q-45 31 -42 35Q-51 39 -55 49C-32 36 -10 44 12 58Z"
    return (
        shape(face, SKIN)
        + disc(10, 100, 5.5, BLUSH, stroke="none")
        + flat("M22.8 105L18 107.5L22 110.5Z", BLUSH)
        + line("M8 119Q2 118 -2 113M22 108Q18 108.5 15 106", INK, 1.2)
        + _eye(12.5, 87)
        + line("M7 81Q13 77.5 19 80.5", INK, 1.8)
        + shape(hair, livery.hair)
        + line("M-8 78Q-13 94 -8 111M-17 78Q-19 96 -18 114M-25 80Q-24 96 -30 110", GOLD, 1)
        + shape("M-28 70C-48 62 -34 42 -4 41C22 39 46 48 37 59L24 66Z", livery.robe)
        + shape(plume, STOCK)
        + line("M10 56Q-12 30 -40 35M-8 41L-13 31M-18 37L-25 28M-20 36L-30 39", GREY, 1)
        + shape("M-31 67Q-3 58 26 61L26 71Q-3 68 -30 77Z", GOLD)
        + disc(12, 61, 8, STOCK)
        + suit.pip(12, 61, 10)
        + shape("M-17 122Q-2 129 12 124L16 135Q-2 142 -20 133Z", STOCK)
        + line("M-11 125L-13 135M-5 126L-5 137M1 126L2 137M7 126L9 136", GREY, 1)
    )


def _eye(x: float, y: float) -> str:
    lid = f"M{x - 5.5:g} {y:g}q5.5 -5.5 11 0"
    return (
        flat(lid + "q-5.5 4.5 -11 0Z", STOCK)
        + disc(x, y - 0.3, 2.4, INK, stroke="none")
        + line(lid, INK, 1.4)
    )
