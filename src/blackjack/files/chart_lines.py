"""Finds a chart's rows in text, whatever separates the cells and whatever else is there."""

import csv
import re
from collections.abc import Iterator
from itertools import dropwhile, zip_longest
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_words import (
    CELLS,
    LETTER_DIALECT,
    UP_CARDS,
    cell_word,
    rows_named,
    section,
    without_length,
)
from blackjack.strategy.chart import COLUMNS
from blackjack.table.shoe import RANKS

NO_SUCH_HAND = "this names no one hand. Write rows like Hard 16, Soft 18 or Pair 8."
_ENOUGH_CELLS = 5
_LONGEST_LINE = 2000
_DECORATION = re.compile(r"^(dealer|vs?|up[ _]?card|up|d(?!e))\W*_?(?=\w)|\.0$|(?<=[\da])s$")

Columns = list[int | None]
"""The up card of each field in a line; None for a label or a note."""


class Line(NamedTuple):
    """One row of the file. `cells` pairs each up card with what is written under it."""

    number: int
    label: str
    kind: str
    cells: list[tuple[int, str]]

    @property
    def hand(self) -> str:
        """The label, less any number of cards."""
        return without_length(self.label)[0]

    @property
    def cards(self) -> int | None:
        return without_length(self.label)[1]

    def fault(self, problem: str, up: int | None = None) -> InvalidInputError:
        column = "" if up is None else f", column {RANKS[up]}"
        return InvalidInputError(f"line {self.number}, row {quoted(self.label)}{column}: {problem}")


def chart_lines(text: str) -> Iterator[Line]:
    columns: Columns = list(COLUMNS)
    kind, started = "hard", False
    for number, written in enumerate(text.splitlines(), 1):
        spaced = _fields(written[:_LONGEST_LINE])
        fields = _trimmed(spaced)
        if header := _header(spaced):
            corner = " ".join(f for f, up in zip(spaced, header, strict=True) if up is None)
            columns, kind, started = header, section(corner) or kind, True
        elif line := _lined_up(columns, spaced, Line(number, "", kind, [])):
            yield line
        elif fields:
            label, cells = _split_label(fields)
            is_legend = re.search(r"\w ?= ?\w", written) or fields[0].startswith(("#", "//"))
            crowded = sum(map(_is_cell, cells)) >= _ENOUGH_CELLS and not is_legend
            if crowded or (started and cells and _is_label(label) and not is_legend):
                started = True
                yield _counted_off(columns, cells, Line(number, label, kind, []))
            elif len(set(re.findall(r"(?<!\d)[2-9](?!\d)", written))) > 6:
                raise InvalidInputError(
                    f"line {number}: this header must name each up card once, as 2 to 10 and A."
                )
            elif not is_legend:
                kind = section(written) or kind


def _fields(line: str) -> list[str]:
    """Split by whichever separator makes the most cells or columns."""
    ways = [next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in ",;\t|"]
    ways = [[field.strip().strip("\"'*") for field in way] for way in (*ways, line.split())]
    return max(ways, key=lambda way: sum(_is_cell(f) or _up_card(f) is not None for f in way))


def _trimmed(fields: list[str]) -> list[str]:
    filled = [index for index, field in enumerate(fields) if field]
    return fields[filled[0] : filled[-1] + 1] if filled else []


def _is_cell(field: str) -> bool:
    return cell_word(field) in CELLS or field.lower() in LETTER_DIALECT


def _up_card(field: str) -> int | None:
    return UP_CARDS.get(_DECORATION.sub("", field.lower()))


def _header(fields: list[str]) -> Columns | None:
    ups = list(map(_up_card, fields))
    whole = set(ups) - {None} == set(COLUMNS) and all(ups.count(up) == 1 for up in range(9))
    return ups if whole else None


def _is_label(text: str) -> bool:
    hand = without_length(text)[0]
    return bool(rows_named(hand, "hard", "pair") or rows_named(hand, "pair", "soft"))


def _lined_up(columns: Columns, fields: list[str], line: Line) -> Line | None:
    """The row, if it has a cell under each up card and a label in some other column."""
    if len(fields) != len(columns):
        return None
    placed = list(zip(columns, fields, strict=True))
    cells = [(up, field) for up, field in placed if up is not None]
    others = [field for up, field in placed if up is None and field]
    labels = [text for text in (" ".join(others[:2]), *others[:1]) if _is_label(text)]
    if labels and all(_is_cell(field) for _, field in cells):
        kinds = [field for field in others if field.isalpha() and section(field)]
        return line._replace(
            label=labels[0], kind=section(" ".join(kinds)) or line.kind, cells=cells
        )
    return None


def _split_label(fields: list[str]) -> tuple[str, list[str]]:
    """A label may span fields, as `A,7` and `Hard 16 with 4 cards` do."""
    for end in range(min(7, len(fields)), 1, -1):
        if fields[end - 1] and _is_label(" ".join(fields[:end])):
            return " ".join(fields[:end]), fields[end:]
    return fields[0], fields[1:]


def _counted_off(columns: Columns, cells: list[str], line: Line) -> Line:
    """The row, with its cells given to the columns in turn, from the first up card on."""
    columns = list(dropwhile(lambda up: up is None, columns))
    if cells[0][:1].isdecimal():
        raise line._replace(label=f"{line.label},{cells[0]}").fault(NO_SUCH_HAND)
    needed = max(place for place, up in enumerate(columns, 1) if up is not None)
    if not needed <= len(cells) <= len(columns):
        raise line.fault(f"it has {len(cells)} cells for {needed} columns.")
    placed = zip_longest(columns, cells)
    return line._replace(cells=[(up, cell or "") for up, cell in placed if up is not None])
