"""Decides whether the bare numbers in a table are hard totals, soft totals or pairs.

`13` may be hard or soft, and `8` may be hard, a pair or the card beside an ace. Headings, titles
and file names offer a reading, and one that the rows contradict is never used.
"""

import re

from blackjack.files.chart_lines import Line, Table
from blackjack.files.chart_words import (
    CELLS,
    PAIRS_ONLY,
    cell_word,
    kind_headed,
    kind_mentioned,
    label_parts,
    rows_named,
)
from blackjack.strategy.chart import COLUMNS, KINDS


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
