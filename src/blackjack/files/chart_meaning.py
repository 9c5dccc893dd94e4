"""Decides, from a whole sheet, which hand each label names and which move each cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.errors import quoted
from blackjack.files.chart_kinds import kind_of_bare_numbers, splits, totals_of
from blackjack.files.chart_lines import NO_SUCH_HAND, Line, Table, tables_in
from blackjack.files.chart_sheets import Sheet
from blackjack.files.chart_words import (
    CELLS,
    PAIRS_ONLY,
    cell_word,
    dialect,
    label_parts,
    rows_named,
)
from blackjack.strategy.chart import Cell, LongerCell, Place, Row

_SURRENDERS = {"y": "Y", "yes": "Y", "n": "N", "no": "N", "": "N"}
_SURRENDERS |= {word: "Y" for word, code in CELLS.items() if code == "R"}
_LENGTHS = range(3, 22)
_REACHABLE = range(4, 22)


class Entry(NamedTuple):
    """What a line says of one place: a code, or `Y` or `N` if it speaks of surrender alone."""

    line: Line
    place: Place
    code: str
    of_surrender: bool = False


def entries_in(sheet: Sheet) -> Iterator[Entry]:
    tables = [_with_surrender_marked(table, sheet) for table in tables_in(sheet)]
    moves = [line for t in tables for line in t.lines if not label_parts(line.label).of_surrender]
    meanings = dialect({cell_word(text) for line in moves for _, text in line.cells})
    # AA stands among bare pairs too, and 22 may be a total.
    spelled = [line for line in moves if not re.fullmatch(r"(?i)a\W?a|22", line.label)]
    spelled_out = {row.kind for line in spelled for row in rows_named(line.hand)} - {"hard"}
    kinds = [kind_of_bare_numbers(table, sheet.names, spelled_out) for table in tables]
    lines = [(line, kind) for t, kind in zip(tables, kinds, strict=True) for line in t.lines]
    s_means = _meaning_of_s(lines)
    labels = {line.label for line in moves}
    for line, kind in lines:
        if (
            line.label == "22"
            and "21" in labels
            and not labels & {"33", "88"}
            and not splits([line])
        ):
            continue  # It is the total after 21, and no pair of twos.
        yield from _entries(line, _rows_of(line, kind, s_means), meanings)


def _with_surrender_marked(table: Table, sheet: Sheet) -> Table:
    """A table of yes and no that is called Surrender, with that word put in each label."""
    called = " ".join([table.title, *sheet.names]).lower()
    words = {cell_word(text) for line in table.lines for _, text in line.cells}
    # A table of pairs is yes and no too, but it has no total such as 16.
    has_totals = max(totals_of(table.lines), default=0) > 11
    if "surrender" not in called or words - set(_SURRENDERS) or not has_totals:
        return table
    return table._replace(lines=[n._replace(label=f"surrender {n.hand}") for n in table.lines])


def _meaning_of_s(lines: list[tuple[Line, str]]) -> str | None:
    """`s8` is a pair only where the soft hands are named some other way, and pairs are not."""
    others = [each for each in lines if not re.fullmatch(r"s ?\d+", each[0].label.lower())]
    kinds = {row.kind for line, kind in others for row in rows_named(line.label, kind)}
    return "pair" if "soft" in kinds and "pair" not in kinds else None


def _rows_of(line: Line, kind: str, s_means: str | None) -> list[Row]:
    """The rows that a line is for, less those that no hand can reach."""
    small_s = re.fullmatch(r"s ?([2-9]|1[01])", line.hand.lower())
    kind = "hard" if label_parts(line.label).of_surrender else kind
    rows = rows_named(line.hand, kind, s_means if small_s else "soft")
    if not rows and small_s:
        raise line.fault("it could be soft or a pair. Write Soft 19 or Pair 8.")
    if not rows:
        raise line.fault(NO_SUCH_HAND)
    return [row for row in rows if row.kind != "hard" or row.number in _REACHABLE]


def _entries(line: Line, rows: list[Row], meanings: dict[str, str]) -> Iterator[Entry]:
    _, cards, of_surrender = label_parts(line.label)
    codes = "Y or N" if of_surrender else "H, S, Dh, Ds, P, Rh, Rs or Rp"
    for row in rows:
        if cards is not None and (cards not in _LENGTHS or row.kind == "pair"):
            raise line.fault("a number of cards, from 3 to 21, goes with a hard or soft total.")
        for up, text in line.cells:
            if cards and not text:
                continue
            code = (_SURRENDERS if of_surrender else meanings).get(cell_word(text))
            if code is None:
                what = f"{quoted(text)} has no sure meaning" if text else "the cell is empty"
                raise line.fault(f"{what}. Use {codes}.", up)
            if code in PAIRS_ONLY and row.kind != "pair" and not of_surrender:
                raise line.fault(f"{quoted(text)} is only for a pair, such as Pair 8.", up)
            if cards and code not in ("H", "S"):
                raise line.fault(f"a hand of {cards} cards can only hit or stay.", up)
            cell = Cell(row, up)
            yield Entry(line, LongerCell(cell, cards) if cards else cell, code, of_surrender)
