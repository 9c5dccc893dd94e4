"""Finds the tables in a sheet, among its titles, legends and notes."""

import re
from collections.abc import Iterator
from itertools import dropwhile, filterfalse, takewhile, zip_longest
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_sheets import Fields, Sheet
from blackjack.files.chart_words import (
    is_move,
    kind_headed,
    kind_mentioned,
    label_parts,
    rows_named,
    up_card,
)
from blackjack.strategy.chart import COLUMNS
from blackjack.table.shoe import RANKS

NO_SUCH_HAND = "this names no one hand. Write rows like Hard 16, Soft 18 or Pair 8."
A_GRID = "Write Hand,2,3,4,5,6,7,8,9,10,A and under it rows like Hard 16,S,S,S,S,S,H,H,H,H,H."
_ENOUGH_MOVES = 5
_LONGEST_TITLE = 200
_MOST_FIELDS_IN_A_LABEL = 7

Columns = list[int | None]
"""The up card of each field in a line; None for a label or a note."""


class Line(NamedTuple):
    """One row of a table. `cells` pairs each up card with what is written under it."""

    where: str
    label: str
    cells: list[tuple[int, str]]

    @property
    def hand(self) -> str:
        return label_parts(self.label).hand

    def fault(self, problem: str, up: int | None = None) -> InvalidInputError:
        column = "" if up is None else f", column {RANKS[up]}"
        return InvalidInputError(f"{self.where}, row {quoted(self.label)}{column}: {problem}")


class Table(NamedTuple):
    """Rows that stand together, the words just above them, and the last words to name a kind."""

    title: str
    heading: str
    lines: list[Line]


def tables_in(sheet: Sheet) -> list[Table]:
    columns: Columns = _header_at_the_foot(sheet) or list(COLUMNS)
    tables, started = [Table("", "", [])], False
    for where, fields in _with_kinds_carried_down(_without_row_numbers(sheet)):
        written = " ".join(filter(None, fields))
        if header := _header(fields):
            columns, started = header, True
            tables.append(_table_under(" ".join(_beside(columns, fields)), tables[-1]))
        elif line := _lined_up(columns, fields, where):
            tables[-1].lines.append(line)
        elif _is_row(fields, started):
            started = True
            tables[-1].lines.append(_counted_off(columns, fields, where))
        elif _is_meant_for_a_header(fields):
            raise InvalidInputError(
                f"{where}: this header must name each up card once, as 2 to 10 and A. "
                f"Put each table under the last, with its hands down the side. {A_GRID}"
            )
        elif written:
            tables.append(_table_under(written, tables[-1]))
    return [table for table in tables if table.lines]


def remarks_in(sheet: Sheet) -> Iterator[str]:
    """Where some words speak of a move, as a footnote or a legend does, and are no cell."""
    for where, fields in sheet.lines:
        words = " ".join(filterfalse(is_move, fields) if _is_full(fields) else fields)
        if len(words.split()) > 2 and re.search(
            r"(?i)\b(hit|sta(nd|y)|double|split|surrender)\b", words
        ):
            yield where


def _table_under(words: str, last: Table) -> Table:
    """The empty table that these words begin. They add to a title that has no rows yet."""
    title = words if last.lines else f"{last.title[-_LONGEST_TITLE:]} {words}"
    # A remark between a heading and its rows does not take the heading's place.
    is_waiting = last.heading and last.heading in title and not kind_headed(words)
    is_remark = is_waiting and (kind_headed(last.heading) or _is_prose([words]))
    if kind_mentioned(words) and not is_remark:
        return Table(title, words, [])
    # `Hard` speaks for one table, since the next may have a heading that is not understood.
    is_spent = last.lines and kind_mentioned(last.heading) == "hard"
    return Table(title, "" if is_spent else last.heading, [])


def _without_row_numbers(sheet: Sheet) -> Sheet:
    """A data frame is saved with 0, 1, 2 and so on before its labels."""
    rows = [list(filter(None, fields)) for _, fields in sheet.lines if _is_full(fields)]
    if not all(row[0] == str(nth) and _is_label(row[1]) for nth, row in enumerate(rows)):
        return sheet

    def blanked(fields: Fields) -> Fields:
        place = fields.index(next(filter(None, fields)))
        return [*fields[:place], "", *fields[place + 1 :]]

    return sheet._replace(lines=[(at, blanked(f) if _is_full(f) else f) for at, f in sheet.lines])


def _with_kinds_carried_down(sheet: Sheet) -> Iterator[tuple[str, Fields]]:
    """A `Soft` in a column of its own holds for the rows under it, as a merged cell does."""
    kinds: dict[int, str] = {}
    for where, fields in sheet.lines:
        if _is_full(fields):
            filled = [field or kinds.get(place, "") for place, field in enumerate(fields)]
            labels = takewhile(lambda field: not is_move(field), filled)
            kinds = {place: field for place, field in enumerate(labels) if kind_headed(field)}
            yield where, filled
        else:
            kinds = {}
            yield where, fields


def _is_full(fields: Fields) -> bool:
    return sum(map(is_move, fields)) >= _ENOUGH_MOVES


def _header(fields: Fields) -> Columns | None:
    ups = list(map(up_card, fields))
    whole = set(ups) - {None} == set(COLUMNS) and all(ups.count(up) == 1 for up in range(9))
    return ups if whole else None


def _header_at_the_foot(sheet: Sheet) -> Columns | None:
    grid = [fields for _, fields in sheet.lines if _header(fields) or _is_full(fields)]
    return _header(grid[-1]) if grid else None


def _beside(columns: Columns, fields: Fields) -> Fields:
    """The labels and notes of a line, less a legend or the label again to its right."""
    first = columns.index(1)

    def is_note(field: str) -> bool:
        return not (is_move(field) or "=" in field or field in fields[:first])

    return [
        field
        for place, (up, field) in enumerate(zip(columns, fields, strict=True))
        if field and up is None and (place < first or is_note(field))
    ]


def _is_label(text: str) -> bool:
    hand = label_parts(text).hand
    return bool(rows_named(hand, "hard", "pair") or rows_named(hand, "pair", "soft"))


def _is_prose(fields: Fields) -> bool:
    """Whether this is a sentence, or a legend such as `H = hit`."""
    written = " ".join(filter(None, fields))
    is_sentence = len(written.split()) > 3 and written.endswith((".", "!", "?"))
    return is_sentence or bool(re.search(r"\w ?= ?\w", written))


def _is_meant_for_a_header(fields: Fields) -> bool:
    """Whether most of the up cards from 2 to 9 are named here, in whatever way."""
    digits = set(re.findall(r"(?<!\d)[2-9](?!\d)", " ".join(fields)))
    return len(digits) > 6 and len(fields) > 1 and not _is_prose(fields)


def _is_row(fields: Fields, started: bool) -> bool:
    """Whether this is meant for a row, be it a faulty one."""
    if not any(fields):
        return False
    label, cells = _split_label(fields)
    moves, filled = sum(map(is_move, cells)), sum(map(bool, cells))
    if label.startswith(("#", "//")):
        return False
    if _is_prose(fields):
        return _is_label(label) and moves >= len(COLUMNS)
    return moves >= max(_ENOUGH_MOVES, filled / 2) or (started and filled > 0 and _is_label(label))


def _lined_up(columns: Columns, fields: Fields, where: str) -> Line | None:
    """The row, if it has moves under the up cards and one label in some other column."""
    if len(fields) != len(columns):
        return None
    cells = [(up, field) for up, field in zip(columns, fields, strict=True) if up is not None]
    others = _beside(columns, fields)[:2]
    others = sorted(
        (kind_headed(text) or text for text in others), key=lambda text: not kind_headed(text)
    )
    labels = list(filter(_is_label, [" ".join(others)])) or list(filter(_is_label, others))
    filled = [field for _, field in cells if field]
    if len(labels) == 1 and filled and all(map(is_move, filled)):
        return Line(where, labels[0], cells)
    return None


def _split_label(fields: Fields) -> tuple[str, Fields]:
    """A label may span fields, as `A,7` and `Hard 16 with 4 cards` do."""
    filled = [index for index, field in enumerate(fields) if field]
    fields = fields[filled[0] : filled[-1] + 1]
    for end in range(min(_MOST_FIELDS_IN_A_LABEL, len(fields)), 1, -1):
        if fields[end - 1] and _is_label(" ".join(fields[:end])):
            return " ".join(fields[:end]), fields[end:]
    return fields[0], fields[1:]


def _counted_off(columns: Columns, fields: Fields, where: str) -> Line:
    """The row, with its cells given to the columns in turn, from the first up card on."""
    label, cells = _split_label(fields)
    line, columns = Line(where, label, []), list(dropwhile(lambda up: up is None, columns))
    if cells[0][:1].isdecimal():
        raise Line(where, f"{label},{cells[0]}", []).fault(NO_SUCH_HAND)
    if always := re.fullmatch(r"(?i)always (.+)", " ".join(cells)):
        return Line(where, label, [(up, always[1]) for up in COLUMNS])
    needed = max(place for place, up in enumerate(columns, 1) if up is not None)
    if not needed <= len(cells) <= len(columns):
        counted = f"{len(cells)} cells" if cells[1:] else "one cell"
        raise line.fault(f"it has {counted} for {needed} columns. {A_GRID}")
    placed = zip_longest(columns, cells)
    return Line(where, label, [(up, cell or "") for up, cell in placed if up is not None])
