"""Puts each double-headed court figure together inside its frame."""

from .heads import jack_head, king_head, queen_head
from .palette import GOLD, INK, OLD_GOLD, STOCK
from .regalia import flower, halberd, pennant, sceptre, sword
from .robes import jack_robe, king_robe, queen_robe
from .suits import Suit
from .svg import HEIGHT, WIDTH, both_ends, disc, group, line, placed, rays, rosette, shape

FIGURES = {
    "jack": (jack_robe, jack_head),
    "queen": (queen_robe, queen_head),
    "king": (king_robe, king_head),
}
EMBLEMS = {
    "spades": {"jack": halberd, "queen": flower, "king": sword},
    "hearts": {"jack": pennant, "queen": flower, "king": sword},
    "diamonds": {"jack": halberd, "queen": flower, "king": sceptre},
    "clubs": {"jack": pennant, "queen": flower, "king": sceptre},
}
# Notched at two corners to leave the indices on plain stock.
FRAME = (
    "M69 14H228Q236 14 236 22V229Q236 237 228 237H201Q189 237 189 249V328Q189 336 181 336"
    "H22Q14 336 14 328V121Q14 113 22 113H49Q61 113 61 101V22Q61 14 69 14Z"
)


def court(rank: str, suit: Suit) -> str:
    robe, head = FIGURES[rank]
    emblem = EMBLEMS[suit.name][rank]
    # Round caps would poke through the other half at the waist.
    clothes = group(robe(suit.livery), stroke_linecap="butt")
    halo = disc(0, 0, 57, STOCK, stroke=GOLD, stroke_width=1.2) + line(rays(48, 30, 53), GOLD, 0.7)
    figure = placed(clothes + head(suit) + placed(emblem(suit), 83, 0), WIDTH / 2, 0)
    return (
        shape(FRAME, suit.livery.backdrop, stroke=OLD_GOLD, stroke_width=1.5)
        + both_ends("halo", placed(halo, WIDTH / 2, 84))
        + group(
            both_ends("figure", figure),
            placed(_clasp(suit), WIDTH / 2, HEIGHT / 2),
            stroke=INK,
            stroke_width=1.4,
            stroke_linejoin="round",
            stroke_linecap="round",
        )
    )


def _clasp(suit: Suit) -> str:
    return (
        shape(rosette(8, 10, 17), GOLD)
        + disc(0, 0, 7, suit.livery.robe)
        + disc(0, 0, 2.4, STOCK, stroke="none")
    )
