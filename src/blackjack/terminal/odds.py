"""Advice, charts and a plan's plays, drawn in text."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.text import Text

from blackjack.sim.compare import HEADINGS, Priced
from blackjack.strategy.chart import COLUMNS, KINDS, Cell, Chart, Row
from blackjack.strategy.plan import Plan, is_flat
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.terminal.console import make_console, make_table
from blackjack.wording.rules import chart_footnote
from blackjack.wording.strategy import (
    COLOURS,
    EXCEPTIONS_HEADING,
    PLAYS_HEADING,
    count_line,
    exception_lines,
    how_to_count,
    legend,
    play_lines,
    plays_footnote,
    ramp_rows,
)

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice
    from blackjack.odds.opening import Difference

_HALF_BAR = 20
_SECOND_GRID = 41


def draw_advice(advice: "Advice") -> Iterator[Text]:
    """A bar for each move: losses reach left of the line, and gains right."""
    reach = max(1, *map(abs, advice.values.values()))
    for move, value in advice.values.items():
        bar = "█" * round(_HALF_BAR * abs(value) / reach)
        loss, gain = (bar, "") if value < 0 else ("", bar)
        best = move is advice.best
        label = f"{'▶' if best else ' '} {move:<10}{value:+.4f} "
        yield Text.assemble(
            (label, "bold" if best else ""), (loss.rjust(_HALF_BAR), "red"), "│", (gain, "green")
        )
    if advice.bust is not None:
        ends = ", ".join(
            f"{end.replace('blackjack', 'BJ')} {p:.0%}"
            for end, p in advice.dealer.items()
            if p >= 0.005
        )
        if len(advice.values) > 1:
            yield Text(f"One more card busts you {advice.bust:.0%} of the time.")
        yield Text(f"The dealer ends on {ends}")
    yield Text(advice.sentence, "bold")
    yield from (Text(note, "dim") for note in advice.notes)


def draw_chart(
    chart: Chart, rules: Rules, marked: Cell | None = None, insure_from: int | None = None
) -> Iterator[RenderableType]:
    def draw(cell: Cell) -> Text:
        code = chart.cells[cell]
        if cell == marked:
            return Text(f"▶{code:<2}", "bold bright_white on black")
        return Text(f" {code:<2}", _style(code))

    yield Text.assemble(
        (f"Strategy chart: {rules}", "bold"), " (the dealer's card runs along the top)"
    )
    yield Grids(draw)
    keys = [Text.assemble((code, _style(code)), f" {text}") for code, text in legend(chart).items()]
    yield from (Text("  ").join(half) for half in (keys[:5], keys[5:]) if half)
    yield Text(chart_footnote(rules, insure_from))
    if chart.exceptions:
        yield Text(EXCEPTIONS_HEADING, "bold")
        yield from map(Text, exception_lines(chart))


@dataclass
class Grids:
    """A chart's three grids, for Rich to print. `draw` gives three columns for each cell."""

    draw: Callable[[Cell], Text]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        """Side by side in 20 lines, or one under another where that would wrap."""
        hard, soft, pairs = (list(_grid(kind, self.draw)) for kind in KINDS)
        if options.max_width < _SECOND_GRID + hard[0].cell_len:
            yield from hard + soft + pairs
            return
        for left, right in zip_longest(hard, soft + pairs, fillvalue=Text()):
            yield Text.assemble(left, " " * (_SECOND_GRID - left.cell_len), right)


def _grid(kind: str, draw: Callable[[Cell], Text]) -> Iterator[Text]:
    yield Text(f"{kind.title():<5}" + "".join(f" {RANKS[up]:<2}" for up in COLUMNS), "bold")
    for row in (Row(kind, number) for number in KINDS[kind]):
        yield Text.assemble(f"{row.key:>4} ", *(draw(Cell(row, up)) for up in COLUMNS))


def _style(code: str) -> str:
    return f"#000000 on {COLOURS[code[0]]}"


def print_rules_of_thumb(console: Console, rules: Rules) -> None:
    from blackjack.coach.thumb import HEADING, HOW_TO_READ, rules_of_thumb  # Loads NumPy.

    console.print(f"\n{HEADING}", style="bold")
    for number, thumb in enumerate(rules_of_thumb(rules), 1):
        console.print(f"{number:>2}. {thumb.text:<56} {thumb.shown_cost}")
    console.print(HOW_TO_READ)


def print_plan(console: Console, plan: Plan) -> None:
    """Its count, and any ramp and index plays."""
    console.print(f"\n{count_line(plan.system)}", style="bold")
    console.print(how_to_count(plan))
    if not is_flat(plan.ramp):
        table = make_table(plan.system.kind.capitalize(), "Stake")
        for counts, stake in ramp_rows(plan):
            table.add_row(counts, stake)
        console.print("", table)
    if plan.has_plays:
        console.print(draw_plays(plan))


def draw_plays(plan: Plan) -> Group:
    return Group(
        Text(f"\n{PLAYS_HEADING}", "bold"),
        Columns(play_lines(plan), padding=(0, 2), column_first=True),
        Text(plays_footnote(plan)),
    )


def print_differences(differences: list["Difference"], rules: Rules) -> None:
    console = make_console()
    if not differences:
        console.print(f"Your chart plays just as the best one does ({rules}).\n")
        return
    console.print(f"Where your chart differs from the best, dearest first ({rules})", style="bold")
    table = make_table("Cell", "Yours", "Best", "Cost a round")
    for cell, theirs, best, cost in differences:
        table.add_row(str(cell), theirs, best, f"{cost:.4%}")
    console.print(table)
    console.print()


def print_ranking(title: str, tables: list[Priced]) -> None:
    console, table = make_console(), make_table(*HEADINGS)
    for each in tables:
        table.add_row(*each.cells)
    console.print(f"\n{title}", style="bold")
    console.print(table)
    console.print()
