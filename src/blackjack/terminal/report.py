"""A report, printed."""

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from blackjack.room.pages import Listing, Report
from blackjack.terminal.console import make_table, print_figures

COLOURS = {"plain": "", "good": "green", "bad": "red"}


def print_report(console: Console, report: Report) -> None:
    console.print(f"\n{report.title}", style=f"bold {COLOURS[report.tone]}")
    for paragraph in report.paragraphs:
        console.print(paragraph)
    if report.figures:
        print_figures(console, [(figure.label, figure.text) for figure in report.figures])
    for listing in report.listings:
        print_listing(console, listing)
    if report.small_print:
        console.print(f"\n{report.small_print}", style="dim")


def print_listing(console: Console, listing: Listing) -> None:
    console.print(f"\n{listing.title}", style="bold")
    if listing.headings:
        table = make_table(*listing.headings, left=len(listing.headings))
        for row in listing.rows:
            table.add_row(*row)
        console.print(table)
    else:
        console.print(*bullets(console, map(" ".join, listing.rows)), sep="\n")


def bullets(console: Console, paragraphs: Iterable[str]) -> Iterator[Text]:
    """The lines of a list, with each paragraph wrapped beside its bullet."""
    for paragraph in paragraphs:
        for number, row in enumerate(Text(paragraph).wrap(console, console.width - 2)):
            yield Text("  " if number else "• ") + row
