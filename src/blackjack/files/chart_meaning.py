"""Decides, from a whole sheet, which hand each label names and which move each cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.errors import quoted
from blackjack.files.chart_lines import NO_SUCH_HAND, Line, Table, tables_in
from blackjack.files.chart_sheets import Sheet
from blackjack.files.chart_words import CELLS, cell_word, dialect, label_parts, rows_named, section
from blackjack.strategy.chart import COLUMNS, Cell, LongerCell, Place, Row

_PAIRS_ONLY = {"P", "Ph", "Ps", "Pd", "Pn", "N", "Rp"}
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
    # Where soft hands are written A7, or pairs 88, a bare number is not one of those.
    spelled_out = {
        row.kind
        for line in moves
        if line.label.lower() not in ("aa", "a,a", "a a", "22")
        for row in rows_named(line.hand)
    } - {"hard"}
    kinds = [_kind_of_bare_numbers(table, sheet, spelled_out) for table in tables]
    for table, kind in zip(tables, kinds, strict=True):
        if kind == "pair" and _is_sideways(table.lines):
            raise table.lines[0].fault(
                "these pairs seem to run along the top. Put them down the side, or write rows "
                "like Pair 8."
            )
    lines = [(line, kind) for t, kind in zip(tables, kinds, strict=True) for line in t.lines]
    s_means = _meaning_of_s(lines)
    labels = {line.label for line in moves}
    for line, kind in lines:
        if line.label == "22" and "21" in labels and "pair" not in {*spelled_out, kind}:
            continue  # With no other pair written so, it is the total after 21.
        yield from _entries(line, _rows_of(line, kind, s_means), meanings)


def _with_surrender_marked(table: Table, sheet: Sheet) -> Table:
    """A table of yes and no that is called Surrender, with that word put in each label."""
    called = " ".join([table.heading, *sheet.names]).lower()
    words = {cell_word(text) for line in table.lines for _, text in line.cells}
    # A table of pairs is yes and no too, but it has no total such as 16.
    has_totals = any(row > ("hard", 11) for row in _hard_rows(table.lines))
    if "surrender" not in called or words - set(_SURRENDERS) or not has_totals:
        return table
    return Table("", "hard", [n._replace(label=f"surrender {n.hand}") for n in table.lines])


def _hard_rows(lines: list[Line]) -> list[Row]:
    return [row for line in lines for row in rows_named(line.hand) if row.kind == "hard"]


def _kind_of_bare_numbers(table: Table, sheet: Sheet, spelled_out: set[str]) -> str:
    """A heading settles it. Else the cells or the sheet's name do, where the rows agree."""
    if table.kind:
        return "hard" if table.kind in spelled_out else table.kind
    bare = [line for line in table.lines if _is_bare(line)]
    if not bare:
        return "hard"
    totals = [row.number for row in _hard_rows(bare)]
    low, high = min(totals, default=11), max(totals, default=11)
    fits = {"hard": True, "soft": low >= 12 or high <= 10, "pair": high <= 11}
    possible = {kind for kind in fits if fits[kind]} - spelled_out
    names = (section(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)) for name in sheet.names)
    named = next(filter(None, names), "")
    if "pair" in possible and _codes(bare) & _PAIRS_ONLY:
        return "pair"
    # A name is not believed where no pair splits, or where a soft hand stays below 17.
    stays_low = "S" in _codes([n for n in bare if n.label in ("13", "14", "15", "16")])
    if named == "hard" or (named == "soft" and named in possible and not stays_low):
        return named
    # Hard rows seldom run just from 13 or 2, as soft rows and pairs do, or draw to 17.
    odd_run = len(possible) > 1 and (low == 2 or (low == 13 and high >= 19))
    draws = 12 <= low < high and _codes([n for n in bare if n.label == "17"]) & {"H", "Dh"}
    if odd_run or draws or named in possible or (named == "soft" and not spelled_out):
        raise bare[0].fault(
            f"rows {low} to {high} may not be hard totals. Put a line that says Hard, Soft or "
            "Pairs above them, or write rows like Soft 18."
        )
    return "hard"


def _is_sideways(lines: list[Line]) -> bool:
    """Pairs and up cards have the same names, but only a pair is always split, as aces are."""
    splits = [[CELLS.get(cell_word(text)) == "P" for _, text in n.cells] for n in lines]
    is_square = sum(map(_is_bare, lines)) == len(COLUMNS)
    return is_square and any(map(all, zip(*splits, strict=False))) and not any(map(all, splits))


def _is_bare(line: Line) -> bool:
    """Whether the label leaves its kind open, as `16` and `A` do and `A7` does not."""
    readings = [rows_named(line.hand, kind) for kind in ("hard", "soft", "pair")]
    return readings.count(readings[0]) < 3 and not label_parts(line.label).of_surrender


def _codes(lines: list[Line]) -> set[str | None]:
    return {CELLS.get(cell_word(text)) for line in lines for _, text in line.cells}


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
        raise line.fault(NO_SUCH_HAND if kind == "hard" else f"among {kind} rows, {NO_SUCH_HAND}")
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
            if code in _PAIRS_ONLY and row.kind != "pair" and not of_surrender:
                raise line.fault(f"{quoted(text)} is only for a pair, such as Pair 8.", up)
            if cards and code not in ("H", "S"):
                raise line.fault(f"a hand of {cards} cards can only hit or stay.", up)
            cell = Cell(row, up)
            yield Entry(line, LongerCell(cell, cards) if cards else cell, code, of_surrender)
