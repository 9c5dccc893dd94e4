"""Assembles and names the 53 pictures."""

from .aces import ace
from .back import back
from .courts import FIGURES, court
from .indices import indices
from .palette import EDGE, STOCK
from .pips import pips
from .suits import SUITS, Suit
from .svg import document, panel

RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")


def pictures() -> dict[str, str]:
    """Map each file name to its SVG text."""
    art = {
        f"{rank}_of_{suit.name}.svg": _centre(rank, suit) + indices(rank, suit)
        for suit in SUITS
        for rank in RANKS
    }
    art["back.svg"] = back()
    # Inset by half the hairline, so that its outer edge is the card's, with radius 16.
    stock = panel(0.5, 15.5, STOCK, stroke=EDGE, stroke_width=1)
    return {name: document(stock + body) for name, body in art.items()}


def _centre(rank: str, suit: Suit) -> str:
    if rank == "ace":
        return ace(suit)
    if rank in FIGURES:
        return court(rank, suit)
    return pips(int(rank), suit)
