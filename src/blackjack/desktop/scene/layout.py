"""What lies on the table for a given screen, how it looks, and where. Nothing is painted here."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from blackjack.desktop.scene.zones import (
    CARD_SHAPE,
    Slot,
    Zones,
    card_width,
    centred,
    common_card_width,
    fan,
    has_plates,
    is_only_hand,
    pay_table_boxes,
    room_for_cards,
    side_circles,
    slots_for,
)
from blackjack.room.commands import Edit
from blackjack.room.screen import PayTable, Screen
from blackjack.table.money import format_chips
from blackjack.table.terms import LOSSES, WINS, Outcome, Turn
from blackjack.table.view import Frozen, HandView, SeatView
from blackjack.wording.results import gain, is_returned

Tone = Literal["plain", "active", "good", "bad"]


class Look(Frozen, frozen=True):
    """How a piece looks. Pieces that look alike share one image."""


class CardLook(Look, frozen=True):
    """A card, or with no `code` the back of one, turned by `tilt` degrees."""

    code: str | None
    tilt: int = 0
    is_dim: bool = False


class GlowLook(Look, frozen=True):
    """The light around a winning hand."""

    sparkles: bool


class SpotlightLook(Look, frozen=True):
    """The light on the seat that is to act."""


class PillLook(Look, frozen=True):
    """A total, an amount or a name. A `detail` follows the text, and is never cut short."""

    text: str
    tone: Tone = "plain"
    detail: str = ""
    is_stacked: bool = False
    """Whether the detail goes under the text."""


class PrintLook(Look, frozen=True):
    """Words straight on the felt."""

    text: str
    is_heading: bool = False


class CircleLook(Look, frozen=True):
    """A betting circle."""

    is_lit: bool = False
    text: str = ""


class PayLook(Look, frozen=True):
    table: PayTable
    is_lit: bool


class ChipsLook(Look, frozen=True):
    money: int


class ShoeLook(Look, frozen=True):
    """`left` and `behind_cut` are shares of a full shoe."""

    left: float
    behind_cut: float | None


class TrayLook(Look, frozen=True):
    """The discards, as a share of a full shoe. With `decks`, they stand side on to be judged."""

    filled: float
    decks: int = 0


DEALER = -1
_STATUS_TONES: dict[str, Tone] = {"betting": "plain", "ready": "good"}
_SIDE_BY_SIDE, _OVERLAPPING = 1.07, 0.44
_LAYERS = ("light", "glow", "pays", "circle", "side circle", "spare")
"""These kinds lie under all the others."""


class Key(NamedTuple):
    """Names a piece from one screen to the next, so that it can be moved and not redrawn."""

    kind: str
    seat: int = DEALER
    hand: int = 0
    card: int = 0
    side: str = ""


class Piece(NamedTuple):
    box: QRectF
    look: Look


Pieces = Iterator[tuple[Key, QRectF, Look]]


def arrange(screen: Screen, zones: Zones) -> dict[Key, Piece]:
    """The pieces, in the order in which they are painted."""
    pieces = [*_shoe_and_tray(screen, zones), *_dealer(screen, zones)]
    if not screen.seats:
        return {key: Piece(box, look) for key, box, look in pieces}
    slots = slots_for(screen, zones)
    widest = common_card_width(screen, slots, zones)
    for index in range(len(screen.seats)):
        pieces += _seat(screen, index, slots[index], widest, zones)
    for table, box in pay_table_boxes(screen, slots, zones).items():
        pieces.append((Key("pays", side=table.key), box, PayLook(table, table.key == screen.side)))
    may_add = screen.rack and Edit.ADD_HAND in screen.rack.edits
    if may_add and screen.is_alone and not screen.has_headed_scores:
        pieces += _spare_circles(slots, zones)
    if screen.prompt:
        down = 0.51 if screen.pay_tables else 0.56
        box = centred(zones.middle, down * zones.height, 0.5 * zones.width, 40 * zones.text)
        pieces.append((Key("prompt"), box, PrintLook(screen.prompt, is_heading=True)))
    pieces.sort(key=lambda entry: (entry[0].kind not in _LAYERS, entry[0].kind == "side tag"))
    return {key: Piece(box, look) for key, box, look in pieces}


def _shoe_and_tray(screen: Screen, zones: Zones) -> Pieces:
    size, left = screen.shoe_size, screen.cards_left
    if not size:
        return
    cut = None if screen.cut_card is None else screen.cut_card / size
    if not screen.match:  # Its standings lie there.
        yield Key("tray"), zones.tray, TrayLook(screen.shoe.tray, screen.shoe.marked_decks)
    yield Key("shoe"), zones.shoe, ShoeLook(left / size, cut)
    box = centred(
        zones.shoe.center().x(),
        zones.shoe.bottom() + 8 * zones.text,
        170 * zones.text,
        20 * zones.text,
    )
    yield Key("caption"), box, PrintLook(screen.shoe.caption)


def _dealer(screen: Screen, zones: Zones) -> Pieces:
    hand, room = screen.dealer, zones.dealer
    if hand is None or not hand.cards:
        return
    has_lost = all(each.outcome in WINS for seat in screen.seats for each in seat.hands)
    boxes = fan(max(2, len(hand.cards)), room, room.height() / CARD_SHAPE - 1, _SIDE_BY_SIDE)
    for place, (code, box) in enumerate(zip(hand.cards, boxes, strict=False)):
        yield Key("card", card=place), box, CardLook(code, is_dim=has_lost)
    if not screen.has_headed_scores:
        box = centred(
            zones.middle, room.bottom() + 12 * zones.text, 260 * zones.text, 28 * zones.text
        )
        yield Key("total"), box, PillLook("Dealer", "bad" if hand.busted else "plain", hand.label)


def _seat(screen: Screen, index: int, slots: list[Slot], widest: float, zones: Zones) -> Pieces:
    seat = screen.seats[index]
    rooms = [room_for_cards(screen, slot, zones) for slot in slots]
    widths = [
        card_width(max(3, len(h.cards)), r, widest) for h, r in zip(seat.hands, rooms, strict=False)
    ]
    for number, slot in enumerate(slots):
        hand, turn = seat.hands[number] if seat.hands else None, Turn(index, number)
        if screen.betting:
            yield from _money(screen, turn, slot, zones)
        elif hand and not screen.has_headed_scores:
            yield from _tag(screen, turn, slot.x, slot.y + 8 * zones.text, slot.width, zones)
        if hand and hand.cards:
            yield from _hand(screen, turn, rooms[number], min(widths), zones)
    yield from _side_bets(screen, index, slots[-1], zones)
    if seat.insurance_on_felt:
        yield from _insurance(seat, index, slots[0], zones)
    if has_plates(screen):
        x = (slots[0].x + slots[-1].x) / 2
        width = min((len(slots) + 0.1) * slots[0].width, 260 * zones.text)
        is_lit = screen.focus is not None and screen.focus.seat == index
        money = "" if seat.bankroll is None else format_chips(seat.bankroll)
        detail = seat.status if seat.status and seat.hands else money
        is_stacked = bool(detail) and width < 170 * zones.text
        height = (36 if is_stacked else 30) * zones.text
        # On the rail's slope, it lies below the tags of all the hands above it.
        rail = max(zones.edge(slot.x) for slot in slots if abs(slot.x - x) < slot.width)
        box = centred(x, rail - 4 * zones.text + height / 2, width, height)
        look = PillLook(seat.name, "active" if is_lit else "plain", detail, is_stacked)
        yield Key("plate", index), box, look
    if seat.status and not seat.hands:
        x, width, y = slots[0]
        above = 128 if seat.side_bets else 66 if screen.betting else 8
        box = centred(x, y - above * zones.text, width, 26 * zones.text)
        yield (
            Key("status", index),
            box,
            PillLook(seat.status, _STATUS_TONES.get(seat.status, "bad")),
        )


def _hand(screen: Screen, turn: Turn, room: QRectF, width: float, zones: Zones) -> Pieces:
    hand, headed = screen.seats[turn.seat].hands[turn.hand], screen.has_headed_scores
    boxes = fan(max(2, len(hand.cards)), room, width, _SIDE_BY_SIDE if headed else _OVERLAPPING)
    boxes = boxes[: len(hand.cards)]
    lean = 14 * (zones.middle - room.center().x()) / zones.width
    is_out = hand.busted or hand.surrendered
    for place, (code, box) in enumerate(zip(hand.cards, boxes, strict=True)):
        tilt = 0 if headed else round(lean + min(place, 3) * 1.4 - 1.4)
        outline = box
        if hand.doubled and place == 2:  # It lies sideways, below the others' corners.
            x = min(box.center().x() + 0.2 * width, room.right() - box.height() / 2)
            y, tilt = box.bottom() - width / 2, tilt + 90
            box, outline = centred(x, y, width, box.height()), centred(x, y, box.height(), width)
        look = CardLook(code, tilt, is_dim=hand.outcome in LOSSES or is_out)
        yield Key("card", *turn, place), box, look
        if hand.has_won:
            glow = GlowLook(sparkles=hand.outcome is Outcome.BLACKJACK and place == 0)
            yield Key("glow", *turn, place), outline, glow
    if headed or not hand.label or (hand.outcome is Outcome.BLACKJACK and is_only_hand(screen)):
        return
    is_active = screen.turn == turn
    if is_active and not is_only_hand(screen):
        box = centred(
            room.center().x(), room.bottom() - 0.3 * width, 330 * zones.unit, 330 * zones.unit
        )
        yield Key("light"), box, SpotlightLook()
    text = hand.label
    if room.width() < 92 * zones.text:
        text = "Bust" if hand.busted else "21!" if hand.blackjack else text.replace(" or ", "/")
    if hand.outcome and is_only_hand(screen):
        text = str(hand.total)  # The banner says the rest.
    look_of_total = PillLook(text, "bad" if is_out else "active" if is_active else "plain")
    box = centred(
        room.center().x(), room.bottom() + 9 * zones.text, 1.1 * room.width(), 28 * zones.text
    )
    yield Key("total", *turn), box, look_of_total


def _money(screen: Screen, turn: Turn, slot: Slot, zones: Zones) -> Pieces:
    """A hand's circle, with its stake, its double and its winnings side by side."""
    seat, size = screen.seats[turn.seat], min(zones.text, slot.width / 104)
    stacks = {"stake": 0 if screen.in_round or screen.banner else seat.stake or 0}
    if seat.hands:
        hand, stake = seat.hands[turn.hand], seat.stake or 0
        kept = (hand.bet or 0) + min(0, hand.winnings)
        stacks = {"stake": min(kept, stake), "double": kept - stake, "winnings": hand.winnings}
    stacks = {kind: money for kind, money in stacks.items() if money > 0}
    is_lit = screen.focus == turn and not screen.side
    look = CircleLook(
        is_lit, "" if seat.hands or seat.stake or seat.status or is_lit else "sits out"
    )
    yield Key("circle", *turn), centred(slot.x, slot.y, 100 * size, 64 * size), look
    step = min(58 * size, (0.96 * slot.width - 56 * size) / max(1, len(stacks) - 1))
    if is_only_hand(screen) and not seat.side_bets and (won := stacks.pop("winnings", 0)):
        beside = _stack_at(slot.x + 96 * size, slot.y, size)
        yield Key("winnings", *turn), beside, ChipsLook(won)
    for place, (kind, money) in enumerate(stacks.items()):
        x = slot.x + (place - (len(stacks) - 1) / 2) * step
        yield Key(kind, *turn), _stack_at(x, slot.y, size), ChipsLook(money)
    yield from _tag(screen, turn, slot.x, slot.y + 32 * size + 6 * zones.text, slot.width, zones)


def _side_bets(screen: Screen, index: int, slot: Slot, zones: Zones) -> Pieces:
    """A seat's side circles. Beside cards, empty ones keep out of the way."""
    seat = screen.seats[index]
    names = {table.key: table.short for table in screen.pay_tables}
    for bet, box in zip(seat.side_bets, side_circles(seat, slot, zones), strict=True):
        is_roomy = not seat.hands or box.width() > 50 * zones.text
        key, won = Key("side circle", index, side=bet.key), max(0, bet.net or 0)
        kept = 0 if bet.net and not won else bet.stake
        if not (seat.stake and (kept or (is_roomy and (bet.stake or not screen.in_round)))):
            continue
        is_lit = bool(won) or (screen.focus == (index, 0) and screen.side == bet.key)
        yield key, box, CircleLook(is_lit, names[bet.key] if is_roomy and not kept else "")
        x, y, size = box.center().x(), box.center().y(), box.width() / 100
        if kept:
            yield key._replace(kind="side stake"), _stack_at(x, y, size), ChipsLook(kept)
        if won:
            beside = _stack_at(x + 34 * size, y + 4 * size, size)
            yield key._replace(kind="winnings"), beside, ChipsLook(won)
            yield key._replace(kind="glow"), centred(x, y, 40 * size, 40 * size), GlowLook(True)
        if won or (kept and not seat.hands):
            tag = centred(x, box.bottom(), 64 * zones.text, 20 * zones.text)
            look = PillLook(gain(won), "good") if won else PillLook(format_chips(kept))
            yield key._replace(kind="side tag"), tag, look


def _stack_at(x: float, y: float, size: float) -> QRectF:
    return centred(x, y - 15 * size, 58 * size, 76 * size)


def _tag(screen: Screen, turn: Turn, x: float, y: float, width: float, zones: Zones) -> Pieces:
    """The amount staked, or once the round is over what became of it."""
    seat = screen.seats[turn.seat]
    tone: Tone = "plain"
    hand = seat.hands[turn.hand] if seat.hands else HandView(bet=seat.stake)
    text = format_chips(hand.bet) if hand.bet and (seat.hands or not screen.banner) else ""
    if hand.outcome:
        text = "" if is_only_hand(screen) else hand.verdict  # The banner tells of an only hand.
        is_lost = hand.outcome in LOSSES and not is_returned(hand)
        tone = "good" if hand.has_won else "bad" if is_lost else "plain"
    if text:
        height = (27 if has_plates(screen) else 33) * zones.text
        box = centred(x, y + height / 2 - 12 * zones.text, 1.06 * width, height)
        yield Key("tag", *turn), box, PillLook(text, tone)


def _insurance(seat: SeatView, index: int, slot: Slot, zones: Zones) -> Pieces:
    size = 0.72 * min(zones.text, slot.width / 104)
    x = slot.x - min(0.44 * slot.width, 96 * zones.text)
    y = slot.y - (0 if slot.width > 150 * zones.text else 22 * zones.text)
    yield Key("insurance", index), _stack_at(x, y, size), ChipsLook(seat.insurance_on_felt)
    won = seat.insurance_on_felt - seat.insurance
    if slot.width > 150 * zones.text:
        text = f"Insurance {gain(won) if won else format_chips(seat.insurance)}"
        box = centred(x - 20 * zones.text, y + 30 * zones.text, 130 * zones.text, 20 * zones.text)
        yield Key("insured", index), box, PrintLook(text)


def _spare_circles(slots: list[list[Slot]], zones: Zones) -> Pieces:
    first, last, size = slots[0][0], slots[-1][-1], 0.84 * zones.text
    places = [last.x + 1.04 * last.width]
    if len(slots) == 1:
        places.append(first.x - 1.04 * first.width)
    for number, x in enumerate(places):
        if 0.1 * zones.width < x < 0.9 * zones.width:
            box = centred(x, zones.edge(x) - 64 * zones.text, 100 * size, 64 * size)
            yield Key("spare", hand=number), box, CircleLook(text="+ hand")
