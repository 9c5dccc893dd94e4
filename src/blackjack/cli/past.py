"""`blackjack history` and `stats`: finished rounds, and how much of them was luck."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

import click

from blackjack.cli.parsing import json_option, number, output_file, warn
from blackjack.coach import records as records_text
from blackjack.coach import totals as totals_text
from blackjack.coach.records import standings
from blackjack.coach.totals import Totals
from blackjack.errors import InvalidInputError, quoted
from blackjack.files.text import write_text
from blackjack.names import listed, name_key
from blackjack.room.chart import mistakes_page
from blackjack.room.statistics import statistics_page
from blackjack.store.history import CSV_COLUMNS, as_json, as_rows, past_rounds
from blackjack.store.ledger import PlayerStatistics, at_plans, load_statistics
from blackjack.table.past import PastRound
from blackjack.terminal.console import progress_bar
from blackjack.terminal.statistics import print_history, print_mistakes, print_statistics

Rounds = Iterator[tuple[int, PastRound]]

_FORMULA = re.compile(r"[-=+@]")
# Printed CSV is for programs too, so only a file for a spreadsheet guards numbers and booleans.
_FORMULA_OR_NUMBER = re.compile(r"[-=+@]|\W*\d|(true|false)$", re.IGNORECASE)


@click.command()
@click.option("--last", type=number(0, 10**12), metavar="N", help="Only the last N.")
@click.option("--csv", "in_csv", is_flag=True, help="One row for each seat in each round.")
@click.option("--json", "in_json", is_flag=True, help="One object for each round.")
@click.option("--out", type=output_file(".csv", ".json"), metavar="FILE", help=".csv or .json.")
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


@click.command()
@click.option("--seat", metavar="NAME", help="One player (default: everyone).")
@click.option("--perfect", is_flag=True, help="Count every move but the exact best as a mistake.")
@click.option("--chart", is_flag=True, help="Show mistakes on the strategy chart.")
@json_option
def stats(seat: str | None, perfect: bool, chart: bool, as_json: bool) -> None:
    """How much of your result was luck, and how much was your own play; and your records.

    \b
    blackjack stats
    blackjack stats --seat Ann --chart
    """
    with progress_bar("Grading decisions") as progress:
        statistics = load_statistics(progress, perfect_play=perfect)
    if statistics.warning:
        warn(statistics.warning)
    players, totals, drills = statistics.players, statistics.totals, statistics.drills
    if seat is not None:
        known = f"Players so far: {listed([p.name for p in players[:20]]) or 'none'}."
        players = [p for p in players if name_key(p.name) == name_key(seat)]
        drills = [d for d in drills if name_key(d.player) == name_key(seat)]
        if not (players or drills):
            raise InvalidInputError(f"{quoted(seat)} has finished no round. {known}")
        totals = players[0].totals if players else Totals()
    if as_json:
        each = {player.name: _figures(player.totals, [player]) for player in players}
        records = [records_text.as_json(r) for r in standings(p.records for p in players)]
        lists = {"records": records, "drills": [drill._asdict() for drill in drills]}
        print(json.dumps({**_figures(totals, players), "players": each, **lists}))
    elif chart and players:
        print_mistakes({player.name: mistakes_page(player) for player in players})
    else:
        chosen = replace(statistics, players=players, drills=drills)
        print_statistics(statistics_page(chosen, perfect_play=perfect))


def _figures(totals: Totals, players: list[PlayerStatistics]) -> dict[str, object]:
    """The totals as JSON, with a `plan` if these players have practised one."""
    planned, counting = at_plans(players)
    plan = {"plan": totals_text.plan_json(planned, counting)} if planned.rounds else {}
    return {**totals_text.as_json(totals), **plan}
