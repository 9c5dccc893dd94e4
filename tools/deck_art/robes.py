"""The court's clothes, centred on x = 0.

Outlines stay open at the waist and reach just past it, so the two halves join with no seam.
"""

from .palette import GOLD, INK, STOCK, Livery
from .svg import both_sides, disc, flat, line, lozenge, pair, placed, polar, shape

WAIST = 175.4


def king_robe(livery: Livery) -> str:
    """Broad shoulders under an ermine stole."""
    spots = ((43, 126), (50, 139), (35, 140), (41, 153), (33, 166), (48, 167))
    ermine = "".join(lozenge(x, y, 1.8, 4) for x, y in spots)
    studs = "".join(lozenge(x, y, 3, 4.5) for x, y in ((68, 146), (76, 159), (66, 168)))
    return _tunic(30, livery.accent) + both_sides(
        shape(f"M40 {WAIST}V120C78 124 94 142 96 {WAIST}", livery.robe),
        flat(f"M84 {WAIST}Q84 146 66 127Q93 139 95 {WAIST}Z", livery.shade),
        line(f"M85 {WAIST}Q84 146 62 127", GOLD, 2),
        flat(studs, GOLD),
        shape(f"M19 {WAIST}V120H40V{WAIST}", GOLD),
        shape(f"M25 {WAIST}V112Q46 112 58 123Q61 150 56 {WAIST}", STOCK),
        flat(ermine, INK),
    )


def queen_robe(livery: Livery) -> str:
    """A standing lace collar over puffed sleeves."""
    angles = range(20, 93, 12)
    scallops = "".join(f"A7 7 0 0 1 {pair(polar(58, angle))}" for angle in angles)
    ribs = "".join(f"M0 0L{pair(polar(57, angle))}" for angle in angles)
    collar = shape(f"M0 0L{pair(polar(58, 8))}{scallops}Z", STOCK) + line(ribs, GOLD, 1.3)
    pearls = ((37, 146), (34, 155), (30, 163), (25, 171))
    return _tunic(42, livery.accent) + both_sides(
        placed(collar, 4, 136),
        shape(f"M40 {WAIST}V136C72 128 92 148 88 {WAIST}", livery.robe),
        flat(f"M56 137Q72 152 68 {WAIST}H77Q80 148 56 137Z", livery.shade),
        line(f"M52 136Q62 154 57 {WAIST}M61 137Q82 150 78 {WAIST}", GOLD, 1.6),
        shape(f"M16 {WAIST}Q31 156 30 132L45 135Q44 158 30 {WAIST}", GOLD),
        *(disc(x, y, 2.3, STOCK, stroke_width=0.8) for x, y in pearls),
    )


def jack_robe(livery: Livery) -> str:
    """A chevroned doublet with slashed sleeves."""
    chevrons = "".join(f"M-34 {y}L0 {y + 16}L34 {y}" for y in (136, 147, 158))
    slashes = "M56 142Q68 155 62 172Q54 158 56 142ZM67 143Q82 154 78 172Q69 159 67 143Z"
    return (
        shape(f"M-38 {WAIST}V133L-14 127H14L38 133V{WAIST}", livery.robe)
        + line(chevrons, GOLD, 3)
        + both_sides(
            shape(f"M40 {WAIST}V133C74 128 90 146 89 {WAIST}", livery.accent),
            flat(slashes, STOCK),
            shape(f"M31 {WAIST}Q35 150 29 130L52 127Q44 150 46 {WAIST}", GOLD),
            flat("".join(lozenge(39.5, y, 3, 4.5) for y in (140, 153, 166)), livery.shade),
        )
    )


def _tunic(half_width: float, colour: str) -> str:
    return flat(f"M{-half_width} {WAIST}V130H{half_width}V{WAIST}Z", colour)
