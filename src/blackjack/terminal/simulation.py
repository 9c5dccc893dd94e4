"""A simulation's report and a trip's forecast, in text."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from rich.table import Table
from rich.text import Text

from blackjack.names import listed
from blackjack.sim.runner import Z_95, Report
from blackjack.sim.sentences import (
    SMALLER_LOSS,
    beside_flat,
    better_table,
    cautions,
    figures,
    headline,
    in_percent,
    outlook,
    shuffle_phrase,
    side_lines,
    trip_line,
)
from blackjack.sim.trip import Forecast
from blackjack.strategy.plan import STAKINGS, Plan
from blackjack.table.money import CHIP, format_chips
from blackjack.terminal.console import make_console, make_table, print_figures
from blackjack.terminal.odds import print_plan


def print_report(title: str, report: Report, plan: Plan, notes: list[str]) -> None:
    console = make_console()
    if len(report.by_true_count) > 1:
        console.print(f"Results by {plan.system.kind} ({plan.rules})", style="bold")
        console.print(_by_count(report, plan.system.kind))
        console.print()
    # The headline comes last, where a short terminal still shows it.
    console.print(title, style="bold")
    print_figures(console, _figures(report))
    for note in notes:
        console.print(note)


def _figures(report: Report) -> Iterator[tuple[str, str]]:
    low, high = report.interval
    yield "Value a round", f"{report.ev:+.5f} units (95% interval {low:+.5f} to {high:+.5f})"
    yield "Standard deviation", f"{report.sd:.3f} units"
    if (report.average_stake, report.played) != (1, 1):
        yield (
            "Average stake",
            f"{report.average_stake:.3f} units; {report.played:.1%} of rounds played",
        )
    rates = (f"{kind} {rate:.2%}" for kind, rate in report.rates.items() if rate or kind != "void")
    yield "Rounds", ", ".join(rates)
    if report.bankroll:
        yield "Bankroll", f"{report.bankroll:,} betting units, not chips"
    if report.n0 is None:
        yield "Caution", "too few rounds to tell whether this play wins or loses"
    elif report.score_interval is None:
        yield "N0", f"{report.n0:,.0f} rounds for the loss to outrun the noise"
        yield "SCORE", "none: this play loses"
        yield "Risk of ruin", "100% with any bankroll, but only playing for ever"
    else:
        low, high = report.score_interval
        yield "N0", f"{report.n0:,.0f} rounds for the gain to outrun the noise"
        yield "SCORE", f"{report.score:.2f} (95% interval {low:.2f} to {high:.2f})"
        if report.risk_of_ruin is not None:
            units = f"{report.bankroll:,} units"
            yield "Risk of ruin", f"{report.risk_of_ruin:.2%} with {units}, playing for ever"
        needed = f"{report.bankroll_needed:,.0f} units, playing for ever"
        yield f"Bankroll for {in_percent(report.risk)} risk", needed
    yield "For one trip", "`blackjack plan` gives the risk, and how much to bring"


def compared_units(report: Report) -> dict[str, str]:
    """The figures to set beside those of the same plan under other rules."""
    needed, ruin = report.bankroll_needed, report.risk_of_ruin
    rows = {
        "Value a round": f"{report.ev:+.5f}",
        "± (95%)": f"{Z_95 * report.standard_error:.5f}",
        "Standard deviation": f"{report.sd:.3f}",
        "SCORE": f"{report.score:.2f}" if report.score else "none",
        f"Bankroll for {in_percent(report.risk)} risk": f"{needed:,.0f}" if needed else "none",
    }
    if report.bankroll:
        rows["Risk of ruin"] = "unclear" if ruin is None else f"{ruin:.2%}"
    return rows


def print_change(
    changes: Sequence[str], before: Mapping[str, str], after: Mapping[str, str]
) -> None:
    """A plan's figures under its own rules, beside those with these rules changed."""
    console, table = make_console(), make_table("", "Before", "After")
    for label, figure in before.items():
        table.add_row(label, figure, after[label])
    console.print(f"\nWith {listed(changes)}, and the same chart, plays and stakes", style="bold")
    console.print(table)


def _by_count(report: Report, heading: str) -> Table:
    table = make_table(heading.capitalize(), "Share", "Units", "Value a unit", "± (95%)", left=0)
    counts = list(report.by_true_count)
    for count, row in report.by_true_count.items():
        beyond = "≤ " if count == counts[0] else "≥ " if count == counts[-1] else ""
        table.add_row(
            f"{beyond}{count:+d}" if count else f"{beyond}0",
            f"{row.frequency:.2%}",
            f"{Decimal(str(row.units)).normalize():f}",
            f"{row.ev:+.3%}",
            f"{Z_95 * row.standard_error:.3%}",
        )
    return table


_BLOCKS = " ▁▂▃▄▅▆▇█"
_LINES, _WIDTH = 4, 78


def print_forecast(forecast: Forecast, notes: list[str]) -> None:
    console, trip = make_console(), forecast.trip
    whose = "Your table: " if trip.at_my_table else ""
    console.print(f"{whose}{trip.rules}, {shuffle_phrase(trip.rules)}\n{trip_line(trip)}\n")
    if advice := better_table(forecast):
        console.print(f"{advice}\n", style="bold")
    console.print(headline(forecast), style="bold")
    for line in (*outlook(forecast), *side_lines(forecast), *cautions(forecast)):
        console.print(line)
    console.print()
    console.print("How likely each result is, in chips", style="bold")
    for row in draw_spread((forecast.night or forecast).bars):
        console.print(row, no_wrap=True)
    console.print()
    if len(forecast.nights) > 1:
        headings, *rows = beside_flat(forecast)
        table = make_table(*headings)
        for cells in rows:
            table.add_row(*cells)
        console.print(": ".join(STAKINGS[trip.staking]))
        console.print(table)
        console.print(SMALLER_LOSS)
    if further := list(figures(forecast)):
        print_figures(console, further)
    if trip.system:
        print_plan(console, forecast.plan)
    # What was assumed comes last, where a short terminal still shows it.
    if notes:
        console.print("\n".join(["", *notes]), style="bold")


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
