"""The table, drawn in text to fit 80 by 24."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from rich.text import Text

from blackjack.cards.notation import with_symbol
from blackjack.room.screen import Screen
from blackjack.table.money import chips_phrase, format_chips
from blackjack.table.setup import DEFAULT_NAME
from blackjack.table.terms import LOSSES, Phase
from blackjack.table.view import HandView, SeatView
from blackjack.wording.narration import hand_label
from blackjack.wording.rules import in_rows

WIDTH = 79
_CARD_WIDTH = 7
_LABEL_WIDTH = len("22 Busted doubled")


class Size(IntEnum):
    """How cards are drawn, by the rows that they take."""

    FULL = 5
    SHORT = 3
    INLINE = 0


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


def draw_labels(hands: Sequence[HandView], playing: int | None) -> Text:
    """The line that goes under `draw_hands`, with a pointer at the hand that is `playing`."""
    line = Text()
    for number, (hand, width) in enumerate(zip(hands, _widths(hands), strict=True)):
        text = Text("▶ " if number == playing else "") + label(hand)
        text.align("left", width + 2)
        line += text
    line.rstrip()
    return line


def fit_side_by_side(hands: Sequence[HandView]) -> bool:
    return sum(_widths(hands)) + 2 * (len(hands) - 1) <= WIDTH


def label(hand: HandView) -> Text:
    """The hand's total and outcome, and whether it was doubled."""
    lost = hand.busted or hand.outcome in LOSSES
    colour = "red" if lost else "green" if hand.has_won else ""
    doubled = " doubled" if hand.doubled else ""
    words = hand.label if hand.label and hand.soft and not hand.outcome else hand_label(hand)
    return Text.assemble((words, f"bold {colour}"), (doubled, "not bold yellow"))


def small_cards(hand: HandView) -> Text:
    cards = [Text(with_symbol(c), _card_style(c)) if c else Text("░░", "blue") for c in hand.cards]
    return Text(" ").join(cards)


def _widths(hands: Sequence[HandView]) -> list[int]:
    spread = [max(len(hand.cards) * _CARD_WIDTH, _LABEL_WIDTH) for hand in hands]
    if sum(spread) + 2 * (len(hands) - 1) <= WIDTH:
        return spread
    return [max(_drawn_width(hand, True), _LABEL_WIDTH) for hand in hands]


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


_NAME_WIDTH = 12
_CARDS = 1  # The column that holds a hand's cards.
_LEAST_FOR_CARDS = len("10♠ 10♥ 10♦")
_TRAY_WIDTH = 48
_GAP = Text("  ")


def draw_table(screen: Screen, rows: int) -> list[Text]:
    """The fullest drawing that fits in so many `rows`."""
    rules = " · ".join(screen.felt)
    about = " · ".join([screen.title, screen.shoe.caption])
    name = Text.assemble(("Blackjack", "bold green"), f" · {about}")
    heading = [name, Text(rules, "yellow"), *_tray(screen)]
    opened = _seat_to_open(screen)
    for size, brief in [*((size, False) for size in Size), (Size.INLINE, True)]:
        seats = _listed_seats(screen, opened, brief=brief)
        if opened is not None:
            seats[opened] = _open_seat(screen, opened, size)
        for index, seat_lines in enumerate(seats):
            seat_lines += _side_bets(screen, index) if index == opened or not brief else []
        lines = heading + _dealer(screen, size) + [line for seat in seats for line in seat]
        if len(lines) <= rows:
            in_full = [Text(row, "yellow") for row in in_rows(rules, WIDTH)]
            roomy = [name, *in_full, *lines[2:]]
            return roomy if len(roomy) <= rows else lines
    # With no room even for that, the other seats give way to the open one.
    if opened is not None:
        kept = (heading + _dealer(screen, Size.INLINE) + seats[opened])[-rows:]
        others = [seat for index, seat in enumerate(screen.seats) if index != opened]
        totals = [Text(f"{s.name[:6]} {_totals(s)}", "dim") for s in others if s.hands]
        return [*kept, _GAP.join(totals)][:rows]
    return lines[-rows:]


def _tray(screen: Screen) -> list[Text]:
    """At a plan, a picture of the discards stands for the number of cards left."""
    if not screen.shoe.marked_decks:
        return []
    pile = ("█" * round(screen.shoe.tray * _TRAY_WIDTH)).ljust(_TRAY_WIDTH, "·")
    return [Text(f"Tray [{pile}]")]


def _seat_to_open(screen: Screen) -> int | None:
    """The seat whose cards are drawn large: the one to act, or the only one that is a person's."""
    if screen.turn:
        return screen.turn.seat
    people = screen.people
    return people[0] if len(people) == 1 else None


def _dealer(screen: Screen, size: Size) -> list[Text]:
    if screen.dealer is None:
        return []
    name = Text("Dealer: ", "bold")
    if size is Size.INLINE:
        return [name + _GAP.join([small_cards(screen.dealer), label(screen.dealer)])]
    return [name + label(screen.dealer), *draw_hands([screen.dealer], size)]


def _open_seat(screen: Screen, index: int, size: Size) -> list[Text]:
    seat = screen.seats[index]
    playing = screen.turn.hand if screen.turn else None
    hands = seat.hands or (HandView(),)
    marker = "▶ " if screen.turn and len(screen.seats) > 1 else ""
    name = Text(
        marker + ("You" if screen.is_alone and seat.name == DEFAULT_NAME else seat.name), "bold"
    )
    name.truncate(WIDTH // 3, overflow="ellipsis")
    heading = name + Text(":")
    if len(hands) == 1:
        heading += Text(" ") + label(hands[0])
    tally = Text(seat.tally, "dim")
    for detail in (_net(screen, seat), _bet(screen, seat), _chips(seat), tally):
        if detail and heading.cell_len + 3 + detail.cell_len <= WIDTH:
            heading += Text.assemble("   ", detail, style="not bold")
    if size is Size.INLINE or not fit_side_by_side(hands):
        rows = [
            [Text("▶" if number == playing else " "), small_cards(hand), label(hand)]
            for number, hand in enumerate(seat.hands)
        ]
        return [heading, *_in_columns(rows)]
    labels = [draw_labels(hands, playing)] if len(hands) > 1 else []
    return [heading, *draw_hands(hands, size), *labels]


def _listed_seats(screen: Screen, opened: int | None, *, brief: bool) -> list[list[Text]]:
    """The lines of each seat but the `opened` one, all in the same columns."""
    seats = [
        [] if index == opened else list(_rows(screen, index, brief=brief))
        for index in range(len(screen.seats))
    ]
    lines = iter(_in_columns([row for rows in seats for row in rows], right=(3, 5)))
    return [[next(lines) for _ in rows] for rows in seats]


def _rows(screen: Screen, index: int, *, brief: bool) -> Iterator[list[Text]]:
    """A row for each of a seat's hands; or if `brief`, one with the totals of its split hands."""
    seat = screen.seats[index]
    name = Text(f"  {seat.name}", "cyan" if seat.is_computer else "bold")
    name.truncate(2 + _NAME_WIDTH, overflow="ellipsis")
    shares_chips = any(other.name == seat.name for other in screen.seats[:index])
    money = [_net(screen, seat), _bet(screen, seat), Text() if shares_chips else _chips(seat)]
    hands = [[small_cards(hand), label(hand)] for hand in seat.hands]
    if brief and len(hands) > 1:
        hands = [[Text(_totals(seat)), Text("split", "bold")]]
    for hand in hands or [[Text(), Text()]]:
        yield [name, *hand, *money]
        name, money = Text(), [Text() for _ in money]


def _in_columns(rows: Sequence[list[Text]], right: Sequence[int] = ()) -> list[Text]:
    """The rows lined up. Where they are too wide, the cards give way, then the last columns."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    last = len(widths)
    while sum(width + len(_GAP) for width in widths if width) - len(_GAP) > WIDTH:
        if widths[_CARDS] > _LEAST_FOR_CARDS:
            widths[_CARDS] -= 1
        else:
            last -= 1
            widths[last] = 0
    lines = []
    for row in rows:
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            cell.truncate(max(1, width), overflow="ellipsis")
            cell.align("right" if column in right else "left", width)
        lines.append(_GAP.join(cell for cell, width in zip(row, widths, strict=True) if width))
        lines[-1].rstrip()
    return lines


def _totals(seat: SeatView) -> str:
    return "/".join(str(hand.total) for hand in seat.hands)


def _chips(seat: SeatView) -> Text:
    return Text("" if seat.bankroll is None else chips_phrase(seat.bankroll), "dim")


def _bet(screen: Screen, seat: SeatView) -> Text:
    """What is on the seat's hands; between rounds, its next stake."""
    if not seat.stake:
        return Text("" if seat.stake is None else "sitting out", "dim italic")
    if not screen.in_round:
        return Text(f"bet {format_chips(seat.stake)}", "dim")
    insured = f" + {format_chips(seat.insurance_on_felt)} insured" if seat.insurance_on_felt else ""
    return Text(f"bet {format_chips(sum(hand.bet or 0 for hand in seat.hands))}{insured}", "dim")


def _side_bets(screen: Screen, index: int) -> list[Text]:
    """A line for a seat's side stakes, if it has any, with what each has won or lost."""
    seat, names = screen.seats[index], {each.key: each.short for each in screen.pay_tables}
    bets = [
        Text.assemble(
            (f"{names[bet.key]} {format_chips(bet.stake)}", "dim"),
            Text(f" ({format_chips(bet.net, signed=True)})", "green" if bet.line else "red")
            if bet.net
            else "",
        )
        for bet in seat.side_bets
        if bet.stake and seat.stake
    ]
    return [Text.assemble(("    Side: ", "dim"), Text(" · ").join(bets))] if bets else []


def _net(screen: Screen, seat: SeatView) -> Text:
    """What the seat won or lost in the round just over."""
    if not (screen.betting and screen.phase is Phase.OVER and seat.hands):
        return Text()
    colour = "green" if seat.net > 0 else "red" if seat.net < 0 else ""
    return Text(
        format_chips(seat.net, signed=True), "dim" if seat.is_computer else f"bold {colour}"
    )
