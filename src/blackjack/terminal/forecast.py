"""A trip's forecast and its plan, in text."""

from collections.abc import Iterator

from rich.text import Text

from blackjack.sim.trip import Forecast, cautions, figures, headline, outlook, trip_line
from blackjack.strategy.counting import is_flat
from blackjack.table.money import CHIP, format_chips
from blackjack.terminal.console import make_console, make_table, print_figures
from blackjack.terminal.odds import print_count, print_plays
from blackjack.wording.plans import ramp_rows

_BLOCKS = " ▁▂▃▄▅▆▇█"
_LINES, _WIDTH = 4, 78


def print_forecast(forecast: Forecast, notes: list[str]) -> None:
    console, trip, plan = make_console(), forecast.trip, forecast.plan
    for line in (f"{trip.rules}: {trip_line(trip)}", *notes, ""):
        console.print(line)
    console.print(headline(forecast), style="bold")
    for line in (*outlook(forecast), *cautions(forecast)):
        console.print(line)
    console.print()
    console.print("How likely each result is, in chips", style="bold")
    for row in draw_spread(forecast.bars):
        console.print(row, no_wrap=True)
    console.print()
    print_figures(console, figures(forecast))
    if not trip.system:
        return
    print_count(console, plan)
    if not is_flat(plan.ramp):
        table = make_table(plan.system.kind.capitalize(), "Stake")
        for counts, stake in ramp_rows(plan):
            table.add_row(counts, stake)
        console.print("", table)
    print_plays(console, plan)


def draw_spread(bars: list[tuple[float, float, float]]) -> Iterator[Text]:
    """How likely each result is. Gains stand right of the line."""
    width, tallest = min(4, _WIDTH // len(bars)), max(chance for _, _, chance in bars)
    losses = [chance / tallest for _, high, chance in bars if high <= 0]
    gains = [chance / tallest for _, high, chance in bars if high > 0]

    def blocks(heights: list[float], line: int) -> str:
        eighths = (round(8 * (_LINES * height - line)) for height in heights)
        return "".join(width * _BLOCKS[min(8, max(0, each))] for each in eighths)

    for line in reversed(range(_LINES)):
        yield Text.assemble((blocks(losses, line), "red"), "│", (blocks(gains, line), "green"))
    lowest, highest = (format_chips(CHIP * end, signed=True) for end in (bars[0][0], bars[-1][1]))
    left, right = width * len(losses), width * len(gains)
    lowest, highest = lowest if len(lowest) < left else "", highest if len(highest) < right else ""
    yield Text(f"{lowest:<{left}}0{highest:>{right}}")
