"""`blackjack history`: finished rounds, as a table, JSON or CSV."""

import csv
import json
import sys
from collections.abc import Iterator
from itertools import chain, islice

import click

from blackjack.cli.parsing import number, version_option, warn
from blackjack.session.history import CSV_COLUMNS, as_json, as_rows, past_rounds
from blackjack.table.record import RoundRecord
from blackjack.terminal.history import print_history

Rounds = Iterator[tuple[int, RoundRecord]]


@click.command()
@click.option("--last", type=number(0, 10**12), metavar="N", help="Only the last N.")
@click.option("--csv", "in_csv", is_flag=True, help="One row for each seat in each round.")
@click.option("--json", "in_json", is_flag=True, help="One object for each round.")
@version_option
def history(last: int | None, in_csv: bool, in_json: bool) -> None:
    """List finished rounds, oldest first. With betting off, money counts in stakes of 1.

    \b
    blackjack history --last 10
    blackjack history --csv > rounds.csv
    """
    if in_csv and in_json:
        raise click.UsageError("--csv is not allowed with --json.")
    rounds = past_rounds(last, warn)
    # Reading one round first refuses an unusable save before anything is printed.
    rounds = chain(list(islice(rounds, 1)), rounds)
    if in_json:
        _print_json(rounds)
    elif in_csv:
        _print_csv(rounds)
    else:
        print_history(rounds)


def _print_json(rounds: Rounds) -> None:
    print("[", end="")
    try:
        for index, entry in enumerate(rounds):
            print(",\n" if index else "", json.dumps(as_json(*entry)), sep="", end="")
    finally:
        print("]")


def _print_csv(rounds: Rounds) -> None:
    writer = csv.DictWriter(sys.stdout, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for entry in rounds:
        for row in as_rows(*entry):
            # A spreadsheet would run such a name as a formula; the apostrophe keeps it text.
            if row["player"].startswith(("=", "+", "-", "@")):
                row["player"] = f"'{row['player']}"
            writer.writerow(row)
