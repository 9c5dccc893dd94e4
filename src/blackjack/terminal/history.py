"""Finished rounds as a table, printed as they are read."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from textwrap import wrap

from rich.cells import chop_cells, set_cell_size

from blackjack.table.money import format_chips
from blackjack.table.record import RoundRecord

_HEADINGS = ("#", "Rules", "Player", "Cards", "Moves", "Dealer", "Result", "Net")
_WIDTHS = (5, 8, 10, 11, 9, 11, 12, 7)


def print_history(rounds: Iterable[tuple[int, RoundRecord]]) -> None:
    day = None
    for number, record in rounds:
        if day is None:
            _print_row([[heading] for heading in _HEADINGS])
        if day != record.time[:10]:
            day = record.time[:10]
            print(f"── {day} ".ljust(sum(_WIDTHS) + len(_WIDTHS) - 1, "─"))
        for index, seat in enumerate(record.seats):
            first = index == 0
            fresh = [f"fresh stack {format_chips(seat.fresh_stack)}"] if seat.fresh_stack else []
            _print_row(
                [
                    [str(number)] * first,
                    [record.rules.name] * first,
                    [seat.name, *fresh],
                    [" ".join(hand.cards) for hand in seat.hands],
                    [" ".join(play.move for play in record.plays if play.seat == index)],
                    [" ".join(card or "??" for card in record.dealer)] * first,
                    [f"{hand.total} {hand.outcome}" for hand in seat.hands],
                    [format_chips(seat.net, signed=True)],
                ]
            )
    if day is None:
        print("No rounds to show. Practice tables (--seed, --deck) are not recorded.")


def _print_row(cells: Sequence[Sequence[str]]) -> None:
    *texts, (net,) = cells
    columns = [_wrapped(cell, width) for cell, width in zip(texts, _WIDTHS, strict=False)]
    for *parts, last in zip_longest(*columns, [net], fillvalue=""):
        padded = map(set_cell_size, parts, _WIDTHS)
        print(" ".join([*padded, last.rjust(_WIDTHS[-1])]).rstrip())


def _wrapped(paragraphs: Sequence[str], width: int) -> list[str]:
    return [
        piece
        for paragraph in paragraphs
        for line in wrap(paragraph, width)
        for piece in ([line] if line.isascii() else chop_cells(line, width))
    ]
