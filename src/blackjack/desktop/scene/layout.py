"""Where everything lies for a given display. This is geometry alone: nothing is painted here."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from blackjack.desktop.scene import looks
from blackjack.session.display import Display
from blackjack.table.money import format_chips
from blackjack.table.terms import LOSSES, WINS, Phase, Turn
from blackjack.table.view import HandView, SeatView
from blackjack.wording.narration import hand_label

CARD_SHAPE = 1.4
DEALER = -1
_TIGHTEST_FAN = 0.27  # Of a card's width: just enough to read the corner of a covered card.
_LOOSEST_FAN = 1.08


class Key(NamedTuple):
    """Names a piece from one view to the next, so that it can be moved and not redrawn."""

    kind: str
    seat: int = DEALER
    hand: int = 0
    card: int = 0


class Piece(NamedTuple):
    box: QRectF
    look: looks.Look


Pieces = Iterator[tuple[Key, Piece]]


class Areas(NamedTuple):
    """The parts of the felt that the form sets aside."""

    dealer: QRectF
    seats: QRectF
    shoe: QRectF | None
    scale: float

    @property
    def badge(self) -> float:
        return 21 * self.scale

    @property
    def widest_card(self) -> float:
        return (self.dealer.height() - 0.7 * self.badge) / CARD_SHAPE


def arrange(display: Display, areas: Areas) -> dict[Key, Piece]:
    """The pieces in the order in which they are painted."""
    pieces = {}
    if areas.shoe is not None:
        pieces[Key("shoe")] = _shoe(display, areas.shoe if display.dealer else areas.dealer)
    if display.dealer is not None:
        pieces.update(_hands(display, DEALER, (display.dealer,), areas.dealer, areas))
    for index, cell in enumerate(_seat_cells(display, areas.seats)):
        pieces.update(_seat(display, index, cell, areas))
    return pieces


def _centred(x: float, top: float, width: float, height: float) -> QRectF:
    return QRectF(round(x - width / 2), round(top), max(1, round(width)), max(1, round(height)))


def _shoe(display: Display, area: QRectF) -> Piece:
    width = min(0.9 * area.width(), 0.92 * area.height() / 1.22)
    box = _centred(area.center().x(), area.center().y() - 0.61 * width, width, 1.22 * width)
    return Piece(box, looks.ShoeLook(display.cards_left, display.shoe_size))


def _seat_cells(display: Display, area: QRectF) -> Iterator[QRectF]:
    """Seats share the width, a split taking more, and rise toward the ends of the table."""
    shares = [0.55 + 0.45 * max(1, len(seat.hands)) for seat in display.seats]
    curve = 0.17 * area.height() if len(shares) > 2 else 0
    left = area.left()
    for share in shares:
        width = area.width() * share / sum(shares)
        outward = (left + width / 2 - area.center().x()) / (area.width() / 2)
        yield QRectF(left, area.top(), width, area.height() - curve * outward**2)
        left += width


def _seat(display: Display, index: int, cell: QRectF, areas: Areas) -> Pieces:
    seat, scale = display.seats[index], areas.scale
    height = (36 if display.betting else 26) * scale
    width = min(cell.width() - 4 * scale, 180 * scale)
    plate = _centred(cell.center().x(), cell.bottom() - height, width, height)
    margin = max(5 * scale, 0.04 * cell.width()) if len(display.seats) > 2 else 5 * scale
    above = cell.adjusted(margin, 0, -margin, -height - 4 * scale)
    yield from _hands(display, index, seat.hands or (HandView(),), above, areas)
    lit = display.turn is not None and display.turn.seat == index
    kept, won = _chips_on_table(display, seat) if display.betting else (0, 0)
    wide = width > 125 * scale
    if width < 72 * scale or (display.phase is Phase.OVER and not wide):
        kept = won = 0  # The name and the result need the room more than the chips do.
    detail = _plate_detail(display, seat, wide=wide)
    yield Key("plate", index), Piece(plate, looks.PlateLook(seat.name, detail, lit, kept > 0))
    if display.betting:
        stack = _centred(plate.left() + 18 * scale, plate.top() - 2 * scale, 30 * scale, 36 * scale)
        if kept:
            yield Key("stake", index), Piece(stack, looks.ChipsLook(kept))
        if won:
            roomy = cell.width() - width > 70 * scale
            shift = QPointF(-36 * scale, 0) if roomy else QPointF(0, -5 * scale)
            look_won = looks.ChipsLook(won if roomy else kept + won)
            yield Key("winnings", index), Piece(stack.translated(shift), look_won)


def _chips_on_table(display: Display, seat: SeatView) -> tuple[int, int]:
    """What lies in front of a seat: its own stake, and what the dealer has paid."""
    if not seat.hands:
        return (seat.stake or 0) if (seat.stake or 0) <= (seat.bankroll or 0) else 0, 0
    staked = sum(hand.bet or 0 for hand in seat.hands) + seat.insurance
    if display.phase is not Phase.OVER:
        return staked, 0
    return staked + min(0, seat.net), max(0, seat.net)


def _plate_detail(display: Display, seat: SeatView, *, wide: bool) -> str:
    if seat.bankroll is None:
        return ""
    bankroll = format_chips(seat.bankroll)
    if display.phase is Phase.OVER and seat.net:
        return f"{bankroll} ({format_chips(seat.net, signed=True)})"
    if seat.insurance and display.in_round:
        return f"{bankroll} · insured" if wide else "insured"
    return bankroll


def _hands(
    display: Display, seat: int, hands: tuple[HandView, ...], region: QRectF, areas: Areas
) -> Pieces:
    """A seat's hands, in whichever grid gives the largest cards."""
    # Leaving room for a third card keeps the first hit from shrinking the other two.
    longest = max(3, *(len(hand.cards) for hand in hands))
    badge = areas.badge * (0.85 if len(hands) > 1 and len(display.seats) > 2 else 1)
    below = badge * (0.8 if len(display.seats) > 2 else 1.02)
    gap = (22 if len(display.seats) <= 2 else 10) * areas.scale if len(hands) > 1 else 0

    def card_width(columns: int) -> float:
        rows = math.ceil(len(hands) / columns)
        across = (region.width() / columns - gap / 2) / (1 + _TIGHTEST_FAN * (longest - 1))
        return min(areas.widest_card, across, (region.height() / rows - below) / CARD_SHAPE)

    # One row reads best, so a grid must give clearly larger cards to be chosen.
    columns = max(
        (len(hands), min(2, len(hands)), 1),
        key=lambda n: card_width(n) * (1.2 if n == len(hands) else 1),
    )
    width = max(4, math.floor(card_width(columns)))
    slot_width, slot_height = region.width() / columns, width * CARD_SHAPE + below
    top = region.bottom() - slot_height * math.ceil(len(hands) / columns)
    for number, hand in enumerate(hands):
        row, column = divmod(number, columns)
        centre, y = region.left() + (column + 0.5) * slot_width, top + row * slot_height
        count = len(hand.cards) or 2
        loosest = (
            _LOOSEST_FAN if (len(hands) == 1 and len(display.seats) <= 2) or seat == DEALER else 0.4
        )
        step = min(loosest * width, (slot_width - gap / 2 - width) / max(1, count - 1))
        for place in range(count):
            box = _centred(centre + (place - (count - 1) / 2) * step, y, width, width * CARD_SHAPE)
            if hand.cards:
                yield (
                    Key("card", seat, number, place),
                    Piece(box, looks.CardLook(hand.cards[place])),
                )
            elif step > width:
                yield Key("spot", seat, number, place), Piece(box, looks.SpotLook())
        if hand.cards:
            box = _centred(
                centre, y + slot_height - 1.05 * badge, min(slot_width, 9 * badge), badge
            )
            active = display.turn == Turn(seat, number) and (
                len(hands) > 1 or len(display.seats) > 1
            )
            look = _badge(hand, active)
            if slot_width < 3.2 * badge:
                look = look._replace(text=look.text.replace("Soft ", "").replace("Blackjack", "BJ"))
            if hand.doubled:
                look = look._replace(text=f"{look.text} ×2")
            yield Key("badge", seat, number), Piece(box, look)


def _badge(hand: HandView, active: bool) -> looks.BadgeLook:
    text = hand_label(hand)
    if hand.busted or hand.outcome in LOSSES:
        return looks.BadgeLook(text, "bad")
    if hand.outcome in WINS:
        return looks.BadgeLook(text, "good")
    if hand.soft and not hand.blackjack and hand.outcome is None and len(hand.cards) > 1:
        text = text if None in hand.cards else f"Soft {text}"
    return looks.BadgeLook(f"▶ {text}", "active") if active else looks.BadgeLook(text, "plain")
