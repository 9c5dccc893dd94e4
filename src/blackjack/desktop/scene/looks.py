"""What each thing on the table looks like, as plain values that can be compared and cached."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "active", "good", "bad"]


@dataclass(frozen=True)
class CardLook:
    """A card, or with no `code` the back of one, turned by `tilt` degrees."""

    code: str | None
    tilt: int = 0
    is_dim: bool = False


@dataclass(frozen=True)
class GlowLook:
    """The light around a winning hand."""

    sparkles: bool


@dataclass(frozen=True)
class SpotlightLook:
    """The light on the seat that is to act."""


@dataclass(frozen=True)
class PillLook:
    """A total, an amount or a name. A `detail` follows the text, and is never cut short."""

    text: str
    tone: Tone = "plain"
    detail: str = ""


@dataclass(frozen=True)
class PrintLook:
    """Words straight on the felt."""

    text: str
    is_heading: bool = False


@dataclass(frozen=True)
class CircleLook:
    """A betting circle."""

    is_lit: bool = False
    text: str = ""


@dataclass(frozen=True)
class ChipsLook:
    money: int


@dataclass(frozen=True)
class ShoeLook:
    """`left` and `behind_cut` are shares of a full shoe."""

    left: float
    behind_cut: float | None


@dataclass(frozen=True)
class TrayLook:
    """The discards, as a share of a full shoe. With `decks`, they stand side on to be judged."""

    filled: float
    decks: int = 0


Look = (
    CardLook
    | GlowLook
    | SpotlightLook
    | PillLook
    | PrintLook
    | CircleLook
    | ChipsLook
    | ShoeLook
    | TrayLook
)
