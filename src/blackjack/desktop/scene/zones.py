"""The places on a table of a given size: the fixed ones, each seat's, and each card's."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack.room.screen import PayTable, Screen
from blackjack.table.view import SeatView

CARD_SHAPE = 1.4
BANNER_END = 0.14
"""The share of the banner, at either end, on which cards may lie."""
_DESIGN_WIDTH, _DESIGN_HEIGHT = 1280, 680


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    """A box of whole pixels, and at least one each way, around this point."""
    width, height = max(1, round(width)), max(1, round(height))
    return QRectF(round(x - width / 2), round(y - height / 2), width, height)


class Zones(NamedTuple):
    """Sizes are in `unit`s, which are pixels on a table of 1280 by 680."""

    width: int
    height: int

    @property
    def unit(self) -> float:
        return min(self.width / _DESIGN_WIDTH, self.height / _DESIGN_HEIGHT)

    @property
    def text(self) -> float:
        """The unit for labels, which shrink less than cards do so that they stay legible."""
        return max(self.unit, min(0.76, 1.6 * self.unit))

    @property
    def middle(self) -> float:
        return self.width / 2

    @property
    def cloth(self) -> QRectF:
        """The ellipse whose lower half is the edge of the felt."""
        centre, bottom = 0.42 * self.height, self.height - 32 * self.text
        return QRectF(
            -0.012 * self.width, 2 * centre - bottom, 1.024 * self.width, 2 * (bottom - centre)
        )

    def edge(self, x: float) -> float:
        """How far down the felt reaches at this distance from the left."""
        cloth = self.cloth
        outward = (x - self.middle) / (cloth.width() / 2)
        return cloth.center().y() + cloth.height() / 2 * math.sqrt(max(0, 1 - outward**2))

    @property
    def dealer(self) -> QRectF:
        """The room for the dealer's cards."""
        height = min(0.225 * self.height, 190 * self.unit)
        return centred(self.middle, 0.15 * self.height - 4 * self.text, 0.47 * self.width, height)

    @property
    def banner(self) -> QRectF:
        """Where the rules are printed, and a result takes their place."""
        width = min(0.64 * self.width, 760 * self.text)
        return centred(self.middle, 0.385 * self.height, width, 92 * self.text)

    def lone_hand(self, *, betting: bool) -> QRectF:
        """The room for the cards of a player who has a headed score."""
        top, bottom = self.banner.bottom() + 22 * self.text, self.edge(self.middle)
        bottom -= (124 if betting else 76) * self.text
        return centred(self.middle, (top + bottom) / 2, self.dealer.width(), bottom - top)

    @property
    def shoe(self) -> QRectF:
        return centred(
            self.width - 128 * self.unit, 88 * self.unit, 210 * self.unit, 160 * self.unit
        )

    @property
    def tray(self) -> QRectF:
        return centred(108 * self.unit, 92 * self.unit, 140 * self.unit, 160 * self.unit)

    @property
    def placard(self) -> QRectF:
        """Where a match's standings, or a hosted table's code, lie over the tray."""
        corner = QPointF(
            min(self.dealer.left() - 8, 270 * self.text), self.shoe.bottom() + 24 * self.text
        )
        return QRectF(QPointF(8, 6) * self.text, corner)

    @property
    def bank(self) -> QPointF:
        """Where the dealer's chips come from and go to."""
        return QPointF(self.middle, -30 * self.unit)

    def score_beside(self, cards: QRectF) -> QRectF:
        width = 0.135 * self.width
        return centred(cards.left() - width / 2 - 4, cards.center().y(), width, 100 * self.text)

    def corner(self, *, right: bool) -> QRectF:
        """The floor beyond the rail, at the bottom of the window."""
        width, height = 0.19 * self.width, 44 * self.text
        x = self.width - 0.55 * width if right else 0.55 * width
        return centred(x, self.height - height / 2, width, height)


# As shares of a card's width: just enough to read the corner of a covered card.
_ACROSS, _DOWN = 0.28, 0.56


def card_width(cards: int, room: QRectF, widest: float) -> float:
    """The width of cards that fit. One row reads best, so another must make them much larger."""
    widths = {rows: min(widest, _width(cards, rows, room)) for rows in (1, 2, 3)}
    return widths[max(widths, key=lambda rows: widths[rows] / 1.35**rows)]


def fan(cards: int, room: QRectF, width: float, loosest: float) -> list[QRectF]:
    """A box for each card, standing on the middle of the room's lower edge.

    Cards lie at most `loosest` widths apart. Where they need a second row, it covers the first.
    """
    rows = next((rows for rows in (1, 2) if _width(cards, rows, room) >= width), 3)
    in_a_row = math.ceil(cards / rows)
    step = min(loosest * width, (room.width() - width) / max(1, in_a_row - 1))
    height, boxes = width * CARD_SHAPE, []
    for place in range(cards):
        row, column = divmod(place, in_a_row)
        x = room.center().x() + (column - (in_a_row - 1) / 2) * step
        y = room.bottom() - height / 2 - (rows - 1 - row) * _DOWN * width
        boxes.append(centred(x, y, width, height))
    return boxes


def _width(cards: int, rows: int, room: QRectF) -> float:
    across = 1 + _ACROSS * (math.ceil(cards / rows) - 1)
    return min(room.width() / across, room.height() / (CARD_SHAPE + _DOWN * (rows - 1)))


# Gaps between seats, as shares of a slot.
_CLOSE, _APART = 0.14, 0.5


class Slot(NamedTuple):
    """One hand's strip of the table: its middle, its width, and where its circle lies."""

    x: float
    width: float
    y: float


def has_plates(screen: Screen) -> bool:
    return screen.hosted is not None or len({seat.name for seat in screen.seats}) > 1


def is_only_hand(screen: Screen) -> bool:
    return len(screen.seats) == 1 and len(screen.seats[0].hands) == 1


def slots_for(screen: Screen, zones: Zones) -> list[list[Slot]]:
    """A slot for each hand of each seat, left to right along the rail.

    Seats move apart to group a split's hands, if there is room, or to get larger cards.
    """
    close, apart = _slots(screen, zones, _CLOSE), _slots(screen, zones, _APART)
    if any(len(row) > 1 for row in apart) and apart[0][0].width > 104 * zones.text:
        return apart
    return max(close, apart, key=lambda slots: common_card_width(screen, slots, zones))


def common_card_width(screen: Screen, slots: list[list[Slot]], zones: Zones) -> float:
    """The one width of every seat's cards, until a hand grows too long for it."""
    widest = (140 if screen.has_headed_scores else 118) * zones.unit
    if is_only_hand(screen):  # It need not shrink when the coach narrows the table.
        widest = max(widest, 118 * zones.text)
    rooms = [room_for_cards(screen, slot, zones) for row in slots for slot in row]
    return min(widest, *map(_card_width_in, rooms))


def room_for_cards(screen: Screen, slot: Slot, zones: Zones) -> QRectF:
    """The room below the banner's words or beside them, whichever holds larger cards."""
    if screen.has_headed_scores:
        return zones.lone_hand(betting=screen.betting)
    bottom = slot.y - (74 if screen.betting else 34) * zones.text

    def room(width: float, top: float) -> QRectF:
        return QRectF(slot.x - width / 2, top, max(1, width), max(1, bottom - top))

    width = 0.4 * zones.width if is_only_hand(screen) else 0.9 * slot.width
    past_words = abs(slot.x - zones.middle) - (0.5 - BANNER_END) * zones.banner.width()
    beside = room(min(width, 2 * past_words), zones.shoe.bottom() + 26 * zones.text)
    return max(beside, room(width, zones.banner.bottom() + 4), key=_card_width_in)


def side_circles(seat: SeatView, slot: Slot, zones: Zones) -> list[QRectF]:
    """They arch over the main circle, and move to its right to make way for the cards."""
    places = [n - (len(seat.side_bets) - 1) / 2 for n in range(len(seat.side_bets))]
    size = min(zones.text, slot.width / 104)
    if not seat.hands:
        step = min(66 * size, 0.3 * slot.width)
        rise = 18 * size if step > 60 * size else 38 * size
        spots = [(slot.x + n * step, slot.y - 54 * size - rise * (1 - abs(n))) for n in places]
        return [centred(x, y, 60 * size, 38 * size) for x, y in spots]
    width = min(60 * size, max(32 * size, slot.width - 104 * size))
    x = slot.x + 50 * size + 0.56 * width
    y = slot.y - 8 * size + (zones.edge(x) - zones.edge(slot.x)) / 2
    return [centred(x, y + 0.68 * n * width, width, 0.63 * width) for n in places]


def pay_table_boxes(
    screen: Screen, slots: list[list[Slot]], zones: Zones
) -> dict[PayTable, QRectF]:
    """Down both sides of the felt, or else in the dealer's empty place: all, or the lit one."""
    tables, margin, row = screen.pay_tables, 10 * zones.text, 17 * zones.text
    widths = {t: (60 + 7.4 * max(len(line) for line, _ in t.lines)) * zones.text for t in tables}
    boxes = {t: QRectF(0, 2 * margin, widths[t], row * (len(t.lines) + 1.3)) for t in tables}
    free = min(slots[0][0].x - slots[0][0].width / 2, zones.middle - 240 * zones.text)
    if margin + max(widths.values(), default=0) < free:
        half = (len(tables) + 1) // 2
        for is_right, column in enumerate((tables[:half], tables[half:])):
            top, width = zones.placard.bottom() + 4, max(map(widths.__getitem__, column), default=0)
            for table in column:
                left = zones.width - margin - width if is_right else margin
                boxes[table] = QRectF(left, top, width, boxes[table].height())
                top = boxes[table].bottom()
        return boxes
    if any(seat.hands for seat in screen.seats):
        return {}
    has_placard = screen.match or screen.hosted is not None
    room = zones.dealer.width() if has_placard else 2 * (zones.shoe.left() - zones.middle)
    if room < sum(widths.values()):
        boxes = {table: box for table, box in boxes.items() if table.key == screen.side}
    left = zones.middle - sum(widths[table] for table in boxes) / 2
    for box in boxes.values():
        box.moveLeft(left)
        left = box.right()
    return boxes


def _card_width_in(room: QRectF) -> float:
    """Leaving room for a third card keeps the first hit from shrinking the other two."""
    return card_width(3, room, room.width())


def _slots(screen: Screen, zones: Zones, gap: float) -> list[list[Slot]]:
    counts = [max(1, len(seat.hands)) for seat in screen.seats]
    shares = sum(counts) + gap * (len(counts) - 1)
    width = min(0.87 * zones.width / shares, 230 * zones.text)
    x, rows = zones.middle - width * shares / 2, []
    inset = (76 if has_plates(screen) else 64) if screen.betting else 38
    for count in counts:
        middles = [x + (number + 0.5) * width for number in range(count)]
        rows.append([Slot(m, width, zones.edge(m) - inset * zones.text) for m in middles])
        x += (count + gap) * width
    return rows
