"""Finds a chart's rows in text, whatever separates the cells and whatever else is there."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.odds.chart import COLUMNS
from blackjack.odds.chart_words import (
    CELLS,
    LETTER_DIALECT,
    UP_CARDS,
    cell_word,
    rows_named,
    section,
)
from blackjack.table.shoe import RANKS

_ENOUGH_CELLS = 5
_LONGEST_LINE = 2000


class Line(NamedTuple):
    """One row of the file. `cells` pairs each up card with what is written under it."""

    number: int
    label: str
    kind: str
    cells: list[tuple[int, str]]

    def fault(self, problem: str, up: int | None = None) -> InvalidInputError:
        column = "" if up is None else f", column {RANKS[up]}"
        return InvalidInputError(f"line {self.number}, row {quoted(self.label)}{column}: {problem}")


def chart_lines(text: str) -> Iterator[Line]:
    columns: list[int | None] = list(COLUMNS)
    kind, started = "hard", False
    for number, written in enumerate(text.splitlines(), 1):
        fields = _fields(written[:_LONGEST_LINE])
        if not fields or (fields[0].startswith(("#", "//")) and not _header(fields)):
            continue
        if header := _header(fields):
            corner, columns = header
            kind, started = section(corner) or ("hard" if corner and not started else kind), True
            continue
        label, cells = _split_label(fields)
        line = Line(number, label, kind, [])
        if heading := section(" ".join(fields)):
            kind = heading
        elif sum(map(_is_cell, cells)) >= _ENOUGH_CELLS:
            started = True
            yield line._replace(cells=_under(columns, cells, line))
        elif started and cells and rows_named(label, kind, "pair"):
            yield line._replace(cells=_under(columns, cells, line))
        elif sum(field.lower() in UP_CARDS for field in fields) > len(RANKS) - 3:
            raise InvalidInputError(f"line {number}: the header must name each up card once.")


def _fields(line: str) -> list[str]:
    """Split by whichever separator makes the most cells or columns, less the empty ends."""
    ways = [next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in ",;\t|"]
    ways.append(line.split())
    trimmed = [[field.strip().strip("\"'*") for field in way] for way in ways]
    fields = max(trimmed, key=lambda way: sum(_is_cell(f) or f.lower() in UP_CARDS for f in way))
    filled = [index for index, field in enumerate(fields) if field]
    return fields[filled[0] : filled[-1] + 1] if filled else []


def _is_cell(field: str) -> bool:
    return cell_word(field) in CELLS or field.lower() in LETTER_DIALECT


def _header(fields: list[str]) -> tuple[str, list[int | None]] | None:
    """The text in the corner, and each column's up card; None for a column of notes."""
    names = [re.sub(r"^(dealer|vs\.?|up)[ _]?(?=\w)|\.0$", "", field.lower()) for field in fields]
    ups = [UP_CARDS.get(name) for name in names]
    known = [up for up in ups if up is not None]
    if len(set(known)) != len(RANKS) or any(known.count(up) > 1 for up in range(9)):
        return None
    first = ups.index(known[0])
    return " ".join(fields[:first]), ups[first:]


def _split_label(fields: list[str]) -> tuple[str, list[str]]:
    """A label may span fields, as `A,7` and `Hard 16` do."""
    for end in range(min(4, len(fields)), 1, -1):
        label = " ".join(fields[:end])
        if fields[end - 1] and rows_named(label, "hard", "pair") + rows_named(
            label, "hard", "soft"
        ):
            return label, fields[end:]
    return fields[0], fields[1:]


def _under(columns: list[int | None], cells: list[str], line: Line) -> list[tuple[int, str]]:
    if len(cells) > len(columns):
        raise line.fault(f"it has {len(cells)} cells for {len(columns)} columns.")
    padded = cells + [""] * (len(columns) - len(cells))
    return [(up, cell) for up, cell in zip(columns, padded, strict=True) if up is not None]
