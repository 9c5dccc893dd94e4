"""What each thing on the table looks like, as plain values that can be compared and cached."""

from typing import Literal, NamedTuple


class CardLook(NamedTuple):
    code: str | None


class SpotLook(NamedTuple):
    """The outline that waits for a card."""


class BadgeLook(NamedTuple):
    text: str
    tone: Literal["plain", "active", "good", "bad"]


class PlateLook(NamedTuple):
    name: str
    detail: str
    lit: bool
    room_for_chips: bool


class ChipsLook(NamedTuple):
    money: int


class ShoeLook(NamedTuple):
    cards_left: int
    capacity: int


Look = CardLook | SpotLook | BadgeLook | PlateLook | ChipsLook | ShoeLook
