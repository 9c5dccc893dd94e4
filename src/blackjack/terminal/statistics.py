"""The past in text: finished rounds, statistics, and the chart coloured by mistakes."""

import shlex
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from blackjack.coach.records import Records, bests, standing, standings
from blackjack.coach.totals import (
    INSURANCE,
    NOTES,
    Errors,
    Played,
    Totals,
    describe_errors,
    figures,
    heading,
    plan_figures,
)
from blackjack.store.drills import HEADINGS, DrillResult
from blackjack.store.ledger import PlayerStatistics
from blackjack.strategy.chart import Cell
from blackjack.table.money import format_chips
from blackjack.table.past import PastRound
from blackjack.table.rules import SIMPLE
from blackjack.table.side_bets import SIDE_BETS
from blackjack.terminal.console import make_console, make_table, print_figures
from blackjack.terminal.odds import Grids
from blackjack.wording.narration import NO_ROUNDS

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


_PLOT_ROWS, _PLOT_COLUMNS = 7, 64


def print_statistics(
    players: list[PlayerStatistics], drills: Sequence[DrillResult], *, chart: bool
) -> None:
    console = make_console()
    if not players:
        console.print(NO_ROUNDS)
    for index, player in enumerate(players):
        console.print(f"\n{player.name}" if index else player.name, style="bold")
        if chart:
            console.print(*_error_chart(player), sep="\n")
        else:
            _print_player(console, player)
    if len(players) > 1 and not chart:
        _print_standings(console, [player.records for player in players])
    if drills and not chart:
        _print_drills(console, drills)


def _print_player(console: Console, player: PlayerStatistics) -> None:
    for played, course in player.courses.items():
        console.print(f"{heading(played)}. {NOTES[played]}".strip(), style="dim")
        if played is Played.AT_A_PLAN:
            print_figures(console, plan_figures(course[-1], player.counting))
        else:
            print_figures(console, figures(course[-1]))
        if course[-1].rounds > 1:
            console.print(*_plot(course), sep="\n")
        console.print()
    print_figures(console, bests(player.records).items())
    for line in _costliest(player):
        console.print(line)


def _print_standings(console: Console, players: list[Records]) -> None:
    table = make_table("", *standing(players[0]), left=2)
    for place, player in enumerate(standings(players), start=1):
        table.add_row(str(place), *standing(player).values())
    console.print("\nStandings", style="bold")
    console.print(table)


def _print_drills(console: Console, drills: Sequence[DrillResult]) -> None:
    table = make_table(*HEADINGS, left=len(HEADINGS))
    for drill in drills:
        table.add_row(*drill.in_words())
    console.print("\nDrills", style="bold")
    console.print(table)


def _plot(course: list[Totals]) -> Iterator[Text]:
    points = [course[(len(course) - 1) * x // (_PLOT_COLUMNS - 1)] for x in range(_PLOT_COLUMNS)]
    lines = (
        ("-", "yellow", [p.expected_net for p in points]),
        ("●", "green", [p.net for p in points]),
    )
    everything = [value for _, _, values in lines for value in values]
    low, high = min(everything), max(everything)
    rows = [[Text(" ")] * _PLOT_COLUMNS for _ in range(_PLOT_ROWS)]
    for mark, colour, values in lines:
        for x, value in enumerate(values):
            rows[round((high - value) / (high - low or 1) * (_PLOT_ROWS - 1))][x] = Text(
                mark, colour
            )
    yield Text.assemble(
        "\nNet over time:  ", ("●", "green"), " actual  ", ("-", "yellow"), " expected"
    )
    zero = round(high / (high - low or 1) * (_PLOT_ROWS - 1))
    labels = {zero: "0"} | {
        0: format_chips(high, signed=True),
        _PLOT_ROWS - 1: format_chips(low, signed=True),
    }
    for index, row in enumerate(rows):
        yield Text.assemble(f"{labels.get(index, ''):>13} │", *row)
    yield Text(
        f"{'':>13} └ start" + f" round {course[-1].rounds:,}".rjust(_PLOT_COLUMNS - 6, " "), "dim"
    )


def _costliest(player: PlayerStatistics) -> Iterator[Text]:
    if player.costliest:
        yield Text(f"\nCostliest mistakes under {player.rules}:")
        yield from (Text(f"  {describe_errors(*entry)}") for entry in player.costliest[:3])
        rules = " --rules simple" if player.rules == SIMPLE else ""
        yield Text(f"To practise: blackjack drill{rules} --seat {_as_argument(player.name)}", "dim")


def _as_argument(name: str) -> str:
    """A name, quoted for this system's shell. Windows's cmd knows only double quotes."""
    return f'"{name}"' if sys.platform == "win32" else shlex.quote(name)


def _error_chart(player: PlayerStatistics) -> Iterator[RenderableType]:
    dearest = max((errors.mistake_cost for errors in player.errors.values()), default=0)

    def draw(cell: Cell) -> Text:
        errors = player.errors.get(str(cell), Errors())
        if not errors.mistakes:
            return Text(" ✓ ", "green") if errors.met else Text(" · ", "dim")
        style = "bold white on red" if errors.mistake_cost > dearest / 4 else "black on yellow"
        return Text(f" {min(errors.mistakes, 99):<2}", style)

    yield Grids(draw)
    yield Text("A number counts mistakes (red is costliest)  ✓ played well  · not met")
    insurance = [describe_errors(*entry) for entry in player.costliest if entry[0] == INSURANCE]
    yield Text(". ".join([f"Rules: {player.rules}", *insurance]))
