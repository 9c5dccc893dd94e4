"""The table, drawn in text to fit 80 by 24."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from rich.text import Text

from blackjack.cards.notation import with_symbol
from blackjack.session.display import Display
from blackjack.table.money import format_chips
from blackjack.table.terms import LOSSES, WINS, Phase
from blackjack.table.view import HandView, SeatView
from blackjack.wording.narration import hand_label

WIDTH = 79
_CARD_WIDTH = 7
_NAME_WIDTH = 12


class Size(IntEnum):
    """How cards are drawn, by the rows that they take."""

    FULL = 5
    SHORT = 3
    INLINE = 0


def draw_table(display: Display, title: str, rows: int) -> list[Text]:
    """The fullest drawing that fits in so many `rows`."""
    heading = [
        Text.assemble(("Blackjack", "bold green"), f" · {title} · {display.cards_left} cards left"),
        Text(" · ".join(display.felt), "yellow"),
    ]
    for size in Size:
        lines = heading + _dealer(display, size)
        for index, seat in enumerate(display.seats):
            playing = display.turn.hand if display.turn and display.turn.seat == index else None
            if len(display.seats) == 1 or playing is not None:
                lines += _open_seat(display, seat, playing, size)
            else:
                lines += _seat_lines(display, seat)
        if len(lines) <= rows:
            return lines
    # With no room even for that, the other seats give way to the one that is playing.
    if display.turn:
        mine = _open_seat(display, display.seats[display.turn.seat], display.turn.hand, Size.INLINE)
        kept = (heading + _dealer(display, Size.INLINE) + mine)[-rows:]
        others = [seat for index, seat in enumerate(display.seats) if index != display.turn.seat]
        totals = Text("  ").join(_seat_totals(seat) for seat in others)
        return [*kept, totals][:rows]
    return lines[-rows:]


def _dealer(display: Display, size: Size) -> list[Text]:
    if display.dealer is None:
        return []
    name = Text("Dealer: ", "bold")
    if size is Size.INLINE:
        return [name + _hand_line(display.dealer)]
    return [name + _label(display.dealer), *draw_hands([display.dealer], size)]


def draw_hands(hands: Sequence[HandView], size: Size) -> list[Text]:
    """Hands side by side. Their cards overlap where they would not otherwise fit."""
    rows = [Text() for _ in range(size)]
    for hand, width in zip(hands, _widths(hands), strict=True):
        overlap = len(hand.cards) * _CARD_WIDTH > width
        for number, card in enumerate(hand.cards, 1):
            covered = overlap and number < len(hand.cards)
            for row, part in zip(rows, _card_rows(card, size is Size.SHORT), strict=True):
                row.append(part[:3] if covered else part)
        for row in rows:
            row.pad_right(width + 2 - _drawn_width(hand, overlap))
    for row in rows:
        row.rstrip()
    return rows


def _widths(hands: Sequence[HandView]) -> list[int]:
    spread = [max(len(hand.cards) * _CARD_WIDTH, 14) for hand in hands]
    if sum(spread) + 2 * (len(hands) - 1) <= WIDTH:
        return spread
    return [max(_drawn_width(hand, True), 14) for hand in hands]


def _drawn_width(hand: HandView, overlap: bool) -> int:
    return 3 * (len(hand.cards) - 1) + _CARD_WIDTH if overlap else len(hand.cards) * _CARD_WIDTH


def _card_rows(code: str | None, short: bool) -> Iterator[Text]:
    if code is None:
        face, style = ["░░░░░"] * 3, "blue"
    else:
        rank, suit = code[:-1], with_symbol(code)[-1]
        face, style = [f"{rank:<5}", f"{suit:<5}", f"{rank + suit:>5}"], _card_style(code)
        if short:
            face = [f"{rank + suit:<5}"]
    yield Text("╭─────╮")
    for row in face[: 1 if short else 3]:
        yield Text.assemble("│", (row, style), "│")
    yield Text("╰─────╯")


def _card_style(code: str) -> str:
    return f"{'red' if code[-1] in 'HD' else 'black'} on bright_white"


def _label(hand: HandView) -> Text:
    lost = hand.busted or hand.outcome in LOSSES
    colour = "red" if lost else "green" if hand.outcome in WINS else ""
    return Text(hand_label(hand), f"bold {colour}")


def _open_seat(display: Display, seat: SeatView, playing: int | None, size: Size) -> list[Text]:
    hands = seat.hands or (HandView(),)
    marker = "▶ " if len(display.seats) > 1 else ""
    heading = Text(f"{marker}{seat.name}: ", "bold")
    if len(hands) == 1:
        heading += _label(hands[0])
    for detail in filter(None, (_money(display, seat), display.tallies[display.seats.index(seat)])):
        if heading.cell_len + 3 + len(detail) <= WIDTH:
            heading.append(f"   {detail}", "not bold dim")
    lines = [heading]
    if size is Size.INLINE or sum(_widths(hands)) + 2 * len(hands) > WIDTH + 2:
        return lines + [
            Text("▶ " if number == playing else "  ") + _hand_line(hand)
            for number, hand in enumerate(hands)
        ]
    lines += draw_hands(hands, size)
    if len(hands) > 1:
        labels = Text()
        for number, (hand, width) in enumerate(zip(hands, _widths(hands), strict=True)):
            label = Text("▶ " if number == playing else "") + _label(hand)
            label.align("left", width + 2)
            labels += label
        lines.append(labels)
    return lines


def _seat_lines(display: Display, seat: SeatView) -> list[Text]:
    """A seat that is not playing takes one line, or more if its hands need them."""
    name = Text(seat.name, "bold")
    money = _money(display, seat)
    name.truncate(_NAME_WIDTH, overflow="ellipsis", pad=True)
    lines = [Text.assemble("  ", name, " ", (money and f"{money} ", "dim"))]
    for number, hand in enumerate(map(_hand_line, seat.hands)):
        piece = Text(" | " if number else " ") + hand
        if lines[-1].cell_len + piece.cell_len > WIDTH:
            lines.append(Text("    "))
        lines[-1] += piece
    return lines


def _seat_totals(seat: SeatView) -> Text:
    return Text(f"{seat.name[:6]} {'/'.join(str(hand.total) for hand in seat.hands)}", "dim")


def _hand_line(hand: HandView) -> Text:
    cards = [Text(with_symbol(c), _card_style(c)) if c else Text("░░", "blue") for c in hand.cards]
    return Text(" ").join([*cards, Text("=", "dim"), _label(hand)] if cards else [])


def _money(display: Display, seat: SeatView) -> str:
    if seat.bankroll is None or seat.stake is None:
        return ""
    chips = f"{format_chips(seat.bankroll)} chips"
    if display.in_round:
        insured = f" + {format_chips(seat.insurance)} insured" if seat.insurance else ""
        return f"{chips}, bet {format_chips(sum(hand.bet or 0 for hand in seat.hands))}{insured}"
    change = f" ({format_chips(seat.net, signed=True)})" if display.phase is Phase.OVER else ""
    return f"{chips}{change}, bet {format_chips(seat.stake)}"
