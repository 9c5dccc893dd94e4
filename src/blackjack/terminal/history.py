"""Finished rounds as tables, printed as they are read."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from rich.table import Table

from blackjack.table.money import format_chips
from blackjack.table.record import RoundRecord
from blackjack.terminal.console import make_console, make_table

_HEADINGS = ("#", "Rules", "Player", "Cards", "Moves", "Dealer", "Result", "Net")
_NARROWEST = 80
# Rich holds a whole table before it prints any, so a long day comes in several.
_ROUNDS_IN_A_TABLE = 100


def print_history(rounds: Iterable[tuple[int, RoundRecord]]) -> None:
    console, day = make_console(), None
    console.width = max(console.width, _NARROWEST)  # Any less, and Rich drops whole columns.
    for day, of_the_day in groupby(rounds, key=lambda entry: entry[1].time[:10]):
        console.rule(day, align="left", style="none")
        while batch := list(islice(of_the_day, _ROUNDS_IN_A_TABLE)):
            console.print(_table(batch))
    if day is None:
        console.print("No rounds to show. Practice tables (--seed, --deck) are not recorded.")


def _table(rounds: Iterable[tuple[int, RoundRecord]]) -> Table:
    table = make_table(*_HEADINGS, left=len(_HEADINGS) - 1)
    # A number broken over two lines would be misread.
    table.columns[0].no_wrap = table.columns[-1].no_wrap = True
    for number, record in rounds:
        for row in _rows(number, record):
            table.add_row(*row)
    return table


def _rows(number: int, record: RoundRecord) -> Iterator[list[str]]:
    """A row for each seat. What the seats share stands in the first alone."""
    label, rules = str(number), record.rules.name
    dealer = " ".join(card or "??" for card in record.dealer)
    for index, seat in enumerate(record.seats):
        fresh = f"\nfresh stack {format_chips(seat.fresh_stack)}" if seat.fresh_stack else ""
        yield [
            label,
            rules,
            seat.name + fresh,
            "\n".join(" ".join(hand.cards) for hand in seat.hands),
            " ".join(play.move for play in record.plays if play.seat == index),
            dealer,
            "\n".join(f"{hand.total} {hand.outcome}" for hand in seat.hands) or "sat out",
            format_chips(seat.net, signed=True) if seat.hands and not seat.computer else "",
        ]
        label = rules = dealer = ""
