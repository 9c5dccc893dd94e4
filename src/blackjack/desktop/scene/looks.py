"""What each thing on the table looks like, as plain values that can be compared and cached."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CardLook:
    code: str | None


@dataclass(frozen=True)
class SpotLook:
    """The outline that waits for a card."""


@dataclass(frozen=True)
class BadgeLook:
    text: str
    tone: Literal["plain", "active", "good", "bad"]


@dataclass(frozen=True)
class PlateLook:
    name: str
    detail: str
    lit: bool
    room_for_chips: bool


@dataclass(frozen=True)
class ChipsLook:
    money: int


@dataclass(frozen=True)
class ShoeLook:
    cards_left: int
    capacity: int


Look = CardLook | SpotLook | BadgeLook | PlateLook | ChipsLook | ShoeLook
