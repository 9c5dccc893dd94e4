"""The back: a gold lattice and medallion on deep red, the same either way up."""

from .palette import GOLD, OLD_GOLD, STOCK, WINE
from .svg import (
    HEIGHT,
    WIDTH,
    disc,
    flat,
    line,
    lozenge,
    panel,
    placed,
    rays,
    repeated,
    rosette,
    shape,
)

DEEP = "#5c0d1c"
# Whole cells fill the field exactly, because Qt cannot clip a pattern.
MARGIN, COLUMNS, ROWS = 25, 8, 10
CELL_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS
CELL_HEIGHT = (HEIGHT - 2 * MARGIN) / ROWS


def back() -> str:
    fan = shape("M0 0H30A30 30 0 0 1 0 30Z", DEEP, stroke=GOLD, stroke_width=1.4) + "".join(
        placed(flat("M0 -4Q6 -17 0 -26Q-6 -17 0 -4Z", GOLD), 1, 1, turn=turn)
        for turn in (107, 135, 163)
    )
    corners = repeated(
        "corner",
        placed(fan, MARGIN, MARGIN),
        f"matrix(-1 0 0 1 {WIDTH} 0)",
        f"matrix(1 0 0 -1 0 {HEIGHT})",
        f"matrix(-1 0 0 -1 {WIDTH} {HEIGHT})",
    )
    return (
        panel(11, 8, WINE)
        + panel(18, 3, DEEP, stroke=GOLD, stroke_width=2)
        + panel(MARGIN, 0, WINE)
        + _lattice()
        + panel(MARGIN, 0, "none", stroke=GOLD, stroke_width=1.4)
        + corners
        + placed(_medallion(), WIDTH / 2, HEIGHT / 2)
    )


def _lattice() -> str:
    y = MARGIN + CELL_HEIGHT / 2
    centres = [MARGIN + (column + 0.5) * CELL_WIDTH for column in range(COLUMNS)]
    cells = "".join(lozenge(x, y, CELL_WIDTH / 2, CELL_HEIGHT / 2) for x in centres)
    studs = "".join(lozenge(x, y, 3, 4.5) for x in centres)
    row = shape(cells, DEEP, stroke=OLD_GOLD, stroke_width=0.9) + flat(studs, OLD_GOLD)
    return repeated("row", row, *(f"translate(0 {n * CELL_HEIGHT:g})" for n in range(1, ROWS)))


def _medallion() -> str:
    return (
        shape(lozenge(0, 0, 87.5, 105), DEEP, stroke=GOLD, stroke_width=2)
        + line(lozenge(0, 0, 80, 96), OLD_GOLD, 0.9)
        + flat(lozenge(0, -76, 7, 11) + lozenge(0, 76, 7, 11), GOLD)
        + disc(0, 0, 56, WINE, stroke=GOLD, stroke_width=2)
        + line(rays(48, 47, 52), GOLD, 1.2)
        + shape(rosette(16, 31, 45), GOLD, stroke=DEEP, stroke_width=1)
        + line(rays(16, 20, 39), DEEP, 1)
        + disc(0, 0, 27, DEEP)
        + flat(rosette(8, 9, 24), STOCK)
        + disc(0, 0, 8, WINE)
        + disc(0, 0, 4.5, GOLD)
    )
