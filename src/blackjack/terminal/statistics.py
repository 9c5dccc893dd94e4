"""The past in text: finished rounds, statistics, and the chart coloured by mistakes."""

import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice

from rich.console import Console
from rich.table import Table
from rich.text import Text

from blackjack.room.chart import ChartPage
from blackjack.room.pages import Listing
from blackjack.room.statistics import PlayerPage, Plot, StatisticsPage
from blackjack.table.money import format_chips
from blackjack.table.past import PastRound
from blackjack.table.side_bets import SIDE_BETS
from blackjack.terminal.console import make_console, make_table, print_figures
from blackjack.terminal.odds import draw_chart_page

_HEADINGS = ("#", "Rules", "Player", "Cards", "Moves", "Dealer", "Result", "Net")
_NARROWEST = 80
# Rich holds a whole table before it prints any, so a long day comes in several.
_ROUNDS_IN_A_TABLE = 100


def print_history(rounds: Iterable[tuple[int, PastRound]]) -> None:
    console, day = make_console(), None
    console.width = max(console.width, _NARROWEST)  # Any less, and Rich drops whole columns.
    for day, of_the_day in groupby(rounds, key=lambda entry: entry[1].time[:10]):
        console.rule(day, align="left", style="none")
        while batch := list(islice(of_the_day, _ROUNDS_IN_A_TABLE)):
            console.print(_table(batch))
    if day is None:
        console.print("No rounds to show. Practice tables (--seed, --deck) are not recorded.")


def _table(rounds: Iterable[tuple[int, PastRound]]) -> Table:
    table = make_table(*_HEADINGS, left=len(_HEADINGS) - 1)
    # A number broken over two lines would be misread.
    table.columns[0].no_wrap = table.columns[-1].no_wrap = True
    for number, record in rounds:
        for row in _rows(number, record):
            table.add_row(*row)
    return table


def _rows(number: int, record: PastRound) -> Iterator[list[str]]:
    """A row for each seat. What the seats share stands in the first alone."""
    label, rules = str(number), record.rules.name
    dealer = " ".join(card or "??" for card in record.dealer)
    for index, seat in enumerate(record.seats):
        fresh = f"\nfresh stack {format_chips(seat.fresh_stack)}" if seat.fresh_stack else ""
        sides = "".join(
            f"\n{SIDE_BETS[key].short} {format_chips(bet.net or 0, signed=True)}"
            for key, bet in seat.side_bets.items()
        )
        results = "\n".join(f"{hand.total} {hand.outcome}" for hand in seat.hands)
        yield [
            label,
            rules,
            seat.name + fresh,
            "\n".join(" ".join(hand.cards) for hand in seat.hands),
            " ".join(play.move for play in record.plays if play.seat == index),
            dealer,
            results + sides or "sat out",
            format_chips(seat.net, signed=True) if seat.hands and not seat.computer else "",
        ]
        label = rules = dealer = ""


_PLOT_COLUMNS = 64


def print_statistics(page: StatisticsPage) -> None:
    console = make_console()
    if page.note:
        console.print(page.note)
    for index, player in enumerate(page.players):
        console.print(f"\n{player.name}" if index else player.name, style="bold")
        _print_player(console, player)
    _print_table(console, page.standings, left=2)
    _print_table(console, page.drills, left=len(page.drills.headings))


def print_mistakes(charts: Mapping[str, ChartPage]) -> None:
    """Each player's chart of mistakes, under their name."""
    console = make_console()
    for index, (name, chart) in enumerate(charts.items()):
        console.print(f"\n{name}" if index else name, style="bold")
        console.print(*draw_chart_page(chart), sep="\n")


def _print_player(console: Console, player: PlayerPage) -> None:
    for results in player.results:
        console.print(f"{results.title}. {results.note}", style="dim")
        print_figures(console, [(each.label, each.text) for each in results.counts + results.money])
        if results.plot.rounds[-1] > 1:
            console.print(*_draw_plot(results.plot), sep="\n")
        console.print()
    print_figures(console, [(record.label, record.text) for record in player.records])
    if player.drill_command:
        console.print(f"\n{player.costliest.title}:")
        for (mistake,) in player.costliest.rows:
            console.print(f"  {mistake}")
        command = f"{player.drill_command} --seat {_as_argument(player.name)}"
        console.print(f"To practise: {command}", style="dim")


def _print_table(console: Console, listing: Listing, left: int) -> None:
    if listing.rows:
        table = make_table(*listing.headings, left=left)
        for row in listing.rows:
            table.add_row(*row)
        console.print(f"\n{listing.title}", style="bold")
        console.print(table)


def _draw_plot(plot: Plot) -> Iterator[Text]:
    """Every second row of the plot is at one of its ticks."""
    (low, _), (high, _) = plot.ticks[0], plot.ticks[-1]
    rows = [[Text(" ")] * _PLOT_COLUMNS for _ in range(2 * len(plot.ticks) - 1)]
    actual, expected = Text("●", "green"), Text("-", "yellow")
    for mark, values in ((expected, plot.expected), (actual, plot.actual)):
        for x in range(_PLOT_COLUMNS):
            value = values[(len(values) - 1) * x // (_PLOT_COLUMNS - 1)]
            rows[round((value - low) / (high - low) * (len(rows) - 1))][x] = mark
    key = (actual, f" {plot.actual_label}  ", expected, f" {plot.expected_label}")
    yield Text.assemble(f"\n{plot.title}:  ", *key)
    for height, row in reversed(list(enumerate(rows))):
        label = "" if height % 2 else plot.ticks[height // 2][1]
        yield Text.assemble(f"{label:>13} │", *row)
    end = plot.end_label.rjust(_PLOT_COLUMNS - len(plot.start_label) - 1)
    yield Text(f"{'':>13} └ {plot.start_label}{end}", "dim")


def _as_argument(name: str) -> str:
    """A name, quoted for this system's shell. Windows's cmd knows only double quotes."""
    return f'"{name}"' if sys.platform == "win32" else shlex.quote(name)
