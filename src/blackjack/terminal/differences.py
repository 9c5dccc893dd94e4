"""Where a player's own chart differs from the best one, in text."""

from blackjack.odds.chart_costs import Difference
from blackjack.terminal.console import make_console, make_table


def print_differences(differences: list[Difference]) -> None:
    console = make_console()
    if not differences:
        console.print("Your chart plays just as the best one does.\n")
        return
    console.print("Where your chart differs from the best, dearest first", style="bold")
    table = make_table("Cell", "Yours", "Best", "Cost a round")
    for cell, theirs, best, cost in differences:
        table.add_row(str(cell), theirs, best, f"{cost:.4%}")
    console.print(table)
    console.print()
