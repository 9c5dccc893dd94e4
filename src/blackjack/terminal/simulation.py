"""A simulation's report, in text."""

from collections.abc import Iterator

from rich.table import Table

from blackjack.sim.report import Z_95, Report
from blackjack.terminal.console import make_console, make_table, print_figures


def print_report(title: str, report: Report, count: str, notes: list[str]) -> None:
    console = make_console()
    if len(report.by_true_count) > 1:
        console.print(_by_count(report, count))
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
        yield f"Bankroll for {100 * report.risk:g}% risk", needed
    yield "For one trip", "`blackjack plan` gives the risk, and how much to bring"


def _by_count(report: Report, heading: str) -> Table:
    table = make_table(heading.capitalize(), "Share", "Units", "Value a unit", "± (95%)", left=0)
    counts = list(report.by_true_count)
    for count, row in report.by_true_count.items():
        beyond = "≤ " if count == counts[0] else "≥ " if count == counts[-1] else ""
        table.add_row(
            f"{beyond}{count:+d}" if count else f"{beyond}0",
            f"{row.frequency:.2%}",
            f"{row.units:g}",
            f"{row.ev:+.3%}",
            f"{Z_95 * row.standard_error:.3%}",
        )
    return table
