"""`blackjack history`: finished rounds, as a table, JSON or CSV."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import click

from blackjack.cli.parsing import number, output_file, version_option, warn
from blackjack.files.text import write_text
from blackjack.store.history import CSV_COLUMNS, as_json, as_rows, past_rounds
from blackjack.table.past import PastRound
from blackjack.terminal.console import progress_bar
from blackjack.terminal.statistics import print_history

Rounds = Iterator[tuple[int, PastRound]]

_FORMULA = re.compile(r"[-=+@]")
# Printed CSV is for programs too, so only a file for a spreadsheet guards numbers and booleans.
_FORMULA_OR_NUMBER = re.compile(r"[-=+@]|\W*\d|(true|false)$", re.IGNORECASE)


@click.command()
@click.option("--last", type=number(0, 10**12), metavar="N", help="Only the last N.")
@click.option("--csv", "in_csv", is_flag=True, help="One row for each seat in each round.")
@click.option("--json", "in_json", is_flag=True, help="One object for each round.")
@click.option("--out", type=output_file(".csv", ".json"), metavar="FILE", help=".csv or .json.")
@version_option
def history(last: int | None, in_csv: bool, in_json: bool, out: Path | None) -> None:
    """List finished rounds, oldest first. With betting off, money counts in stakes of 1.

    \b
    blackjack history --last 10
    blackjack history --out rounds.csv
    """
    if in_csv and in_json:
        raise click.UsageError("--csv is not allowed with --json.")
    asked = ".csv" if in_csv else ".json" if in_json else None
    if out and asked and out.suffix.lower() != asked:
        raise click.UsageError(f"With --{asked[1:]}, end the name of --out in {asked}.")
    # A bar among rows that are going to the same terminal would garble them.
    is_quiet = not out and (not asked or sys.stdout.isatty())
    warnings: list[str] = []
    with nullcontext(lambda *_: None) if is_quiet else progress_bar("Writing rounds") as progress:
        rounds = past_rounds(last, warnings.append, progress)
        # Reading one round first refuses an unusable save before anything is printed.
        rounds = chain(list(islice(rounds, 1)), rounds)
        if out:
            _save(rounds, out)
        elif in_json:
            _write_json(rounds, sys.stdout)
        elif in_csv:
            _write_csv(rounds, sys.stdout, _FORMULA)
        else:
            print_history(rounds)
    for warning in warnings:
        warn(warning)
    if out:
        print(f"Wrote {out}.")


def _save(rounds: Rounds, path: Path) -> None:
    text = io.StringIO()
    if path.suffix.lower() == ".json":
        _write_json(rounds, text)
    else:
        text.write("\N{BYTE ORDER MARK}")  # Excel knows UTF-8 by it.
        _write_csv(rounds, text, _FORMULA_OR_NUMBER)
    write_text(path, text.getvalue())


def _write_json(rounds: Rounds, file: TextIO) -> None:
    file.write("[")
    try:
        for index, entry in enumerate(rounds):
            file.write((",\n" if index else "") + json.dumps(as_json(*entry)))
    finally:
        file.write("]\n")


def _write_csv(rounds: Rounds, file: TextIO, guarded: re.Pattern[str]) -> None:
    """A name that starts like `guarded` gets an apostrophe, to stay text in a spreadsheet."""
    writer = csv.DictWriter(file, CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for entry in rounds:
        for row in as_rows(*entry):
            if guarded.match(row["player"]):
                row["player"] = f"'{row['player']}"
            writer.writerow(row)
