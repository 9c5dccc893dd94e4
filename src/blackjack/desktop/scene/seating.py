"""How the seats share the rail, and the room that this leaves for their cards."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from blackjack.desktop.scene.fan import card_width
from blackjack.desktop.scene.zones import BANNER_END, Zones
from blackjack.session.display import Display

# Gaps between seats, as shares of a slot.
_CLOSE, _APART = 0.14, 0.5


class Slot(NamedTuple):
    """One hand's strip of the table: its middle, its width, and where its circle lies."""

    x: float
    width: float
    y: float


def has_plates(display: Display) -> bool:
    return len({seat.name for seat in display.seats}) > 1


def is_only_hand(display: Display) -> bool:
    return len(display.seats) == 1 and len(display.seats[0].hands) == 1


def slots_for(display: Display, zones: Zones) -> list[list[Slot]]:
    """A slot for each hand of each seat, left to right along the rail.

    Seats move apart to group a split's hands, if there is room, or to get larger cards.
    """
    close, apart = _slots(display, zones, _CLOSE), _slots(display, zones, _APART)
    if any(len(row) > 1 for row in apart) and apart[0][0].width > 104 * zones.text:
        return apart
    return max(close, apart, key=lambda slots: common_card_width(display, slots, zones))


def common_card_width(display: Display, slots: list[list[Slot]], zones: Zones) -> float:
    """The one width of every seat's cards, until a hand grows too long for it."""
    widest = (140 if display.has_headed_scores else 118) * zones.unit
    if is_only_hand(display):  # It need not shrink when the coach narrows the table.
        widest = max(widest, 118 * zones.text)
    rooms = [room_for_cards(display, slot, zones) for row in slots for slot in row]
    return min(widest, *map(_card_width_in, rooms))


def room_for_cards(display: Display, slot: Slot, zones: Zones) -> QRectF:
    """The room below the banner's words or beside them, whichever holds larger cards."""
    if display.has_headed_scores:
        return zones.lone_hand(betting=display.betting)
    bottom = slot.y - (74 if display.betting else 34) * zones.text

    def room(width: float, top: float) -> QRectF:
        return QRectF(slot.x - width / 2, top, max(1, width), max(1, bottom - top))

    width = 0.4 * zones.width if is_only_hand(display) else 0.9 * slot.width
    past_words = abs(slot.x - zones.middle) - (0.5 - BANNER_END) * zones.banner.width()
    beside = room(min(width, 2 * past_words), zones.shoe.bottom() + 26 * zones.text)
    return max(beside, room(width, zones.banner.bottom() + 4), key=_card_width_in)


def _card_width_in(room: QRectF) -> float:
    """Leaving room for a third card keeps the first hit from shrinking the other two."""
    return card_width(3, room, room.width())


def _slots(display: Display, zones: Zones, gap: float) -> list[list[Slot]]:
    counts = [max(1, len(seat.hands)) for seat in display.seats]
    shares = sum(counts) + gap * (len(counts) - 1)
    width = min(0.87 * zones.width / shares, 230 * zones.text)
    x, rows = zones.middle - width * shares / 2, []
    inset = (76 if has_plates(display) else 64) if display.betting else 38
    for count in counts:
        middles = [x + (number + 0.5) * width for number in range(count)]
        rows.append([Slot(m, width, zones.edge(m) - inset * zones.text) for m in middles])
        x += (count + gap) * width
    return rows
