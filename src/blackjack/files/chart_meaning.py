"""Decides, from a whole sheet, which hand each label names and which move each cell.

`13` may be hard or soft, and `8` may be hard, a pair or the card beside an ace. Headings, titles
and file names offer a reading, and one that the rows contradict is never used.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from blackjack.errors import quoted
from blackjack.files.chart_lines import NO_SUCH_HAND, Line, Table, tables_in
from blackjack.files.chart_sheets import Sheet
from blackjack.files.chart_words import (
    CELLS,
    PAIRS_ONLY,
    cell_word,
    dialect,
    kind_headed,
    kind_mentioned,
    label_parts,
    rows_named,
)
from blackjack.strategy.chart import COLUMNS, KINDS, Cell, LongerCell, Place, Row


def kind_of_bare_numbers(table: Table, names: list[str], spelled_out: set[str]) -> str:
    """`names` are the sheet's and the file's. `spelled_out` has the kinds written like `A7`."""
    bare = [line for line in table.lines if _is_bare(line)]
    if not bare:
        return "hard"
    fitting = _fitting(bare)
    if "pair" in fitting and splits(bare):
        _refuse_if_sideways(bare)
        return "pair"

    stays_low = "S" in _codes(bare, range(13, 17))
    plays_soft = len(bare) > 1 and not stays_low and _draws_high(bare)
    # Beside rows like A7 or 88, a bare number is not of their kind unless it plays like them.
    possible = fitting - (spelled_out - {"soft"} if plays_soft else spelled_out)
    if (headed := kind_headed(table.heading)) in possible:
        return headed

    words = [table.heading, *(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name) for name in names)]
    mentioned = next(filter(None, map(kind_mentioned, words)), None)
    if mentioned == "soft" and "soft" in possible and not stays_low:
        return "soft"

    others = possible - {"hard"}
    starts_at_two = others and 2 in totals_of(bare)
    if mentioned in others or starts_at_two or (plays_soft and "soft" in {*others, mentioned}):
        raise bare[0].fault(
            "this and the rows under it may not be hard totals. Put a line that says Hard, Soft "
            "or Pairs above them, or write rows like Soft 18."
        )
    return "hard"


def splits(lines: list[Line]) -> bool:
    """Whether any of these lines says whether to split."""
    return bool(_codes(lines) & PAIRS_ONLY)


def totals_of(lines: list[Line]) -> set[int]:
    """The hard totals that these lines could be for."""
    return {row.number for line in lines for row in rows_named(line.hand) if row.kind == "hard"}


def _is_bare(line: Line) -> bool:
    """Whether the label leaves its kind open, as `16` and `A` do and `A7` does not."""
    hard, soft, pair = (rows_named(line.hand, kind) for kind in KINDS)
    return not hard == soft == pair and not label_parts(line.label).of_surrender


def _fitting(bare: list[Line]) -> set[str]:
    """The kinds that have a hand for every one of these labels."""
    kinds = {kind for kind in KINDS if all(rows_named(line.hand, kind) for line in bare)}
    totals = totals_of(bare)
    # Soft rows go by their totals or by the card beside the ace, but not by both.
    return kinds - {"soft"} if totals and min(totals) < 11 < max(totals) else kinds


def _draws_high(lines: list[Line]) -> bool:
    """Whether they take a card on 17 or more, or double on 13 or more, as soft hands do."""
    return "H" in _codes(lines, range(17, 22)) or bool({"Dh", "Ds"} & _codes(lines, range(13, 22)))


def _codes(lines: list[Line], totals: range | None = None) -> set[str | None]:
    """The codes on these lines, or on those of them that are for some of these totals."""
    chosen = [line for line in lines if totals is None or totals_of([line]) & set(totals)]
    return {CELLS.get(cell_word(text)) for line in chosen for _, text in line.cells}


def _refuse_if_sideways(pairs: list[Line]) -> None:
    """Pairs and up cards have the same names, but only a pair is always split, as aces are."""
    rows = [[CELLS.get(cell_word(text)) == "P" for _, text in line.cells] for line in pairs]
    columns = zip(*rows, strict=False)
    if len(rows) == len(COLUMNS) and any(map(all, columns)) and not any(map(all, rows)):
        raise pairs[0].fault(
            "these pairs seem to run along the top. Put them down the side, or write rows "
            "like Pair 8."
        )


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
