"""The deck's inks."""

from typing import NamedTuple

STOCK = "#fdfaf2"
EDGE = "#b9b2a0"
INK = "#171a26"
RED = "#c4162a"
WINE = "#861426"
NAVY = "#1c3160"
GOLD = "#e5b548"
OLD_GOLD = "#b98a2c"
SKIN = "#f8dcbd"
BLUSH = "#f1b39a"
SILVER = "#dfe3e8"
LEAF = "#2f7d5b"


class Livery(NamedTuple):
    """The colours that one suit's court wears."""

    robe: str
    shade: str
    accent: str
    hair: str
    beard: str
    backdrop: str
