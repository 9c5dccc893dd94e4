"""Charts as files: ours written, and anyone's read."""

import re
from pathlib import Path

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_lines import NO_SUCH_HAND, Line, chart_lines
from blackjack.files.chart_words import cell_word, dialect, rows_named
from blackjack.files.text import read_text, write_text
from blackjack.odds.best_chart import best_chart, cell_values, code_for
from blackjack.strategy.chart import (
    COLUMNS,
    MEANINGS,
    ROWS,
    Cell,
    Chart,
    LongerCell,
    Place,
    Row,
    total_row,
)
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move
from blackjack.wording.chart_text import capitalised

_PAIRS_ONLY = ("P", "Ph", "Ps", "Pd", "Pn", "N", "Rp")
_LENGTHS = range(3, 22)
_WITHOUT_A_DOUBLE_AFTER = {"Ph": "H", "Ps": "S", "Pd": "Dh", "Pn": "N"}


def write_chart(chart: Chart, path: Path) -> None:
    lines = [["Hand", *(RANKS[up] for up in COLUMNS)]]
    lines += [[capitalised(name), *codes] for name, codes in chart.lines().items()]
    write_text(path, "".join(f"{','.join(line)}\n" for line in lines))


def read_chart(path: Path, rules: Rules) -> tuple[Chart, list[Row]]:
    """The chart, and the rows that the file lacks, which the computed chart fills."""
    text = read_text(path)
    try:
        written = _written_cells(list(chart_lines(text)))
    except InvalidInputError as error:
        raise InvalidInputError(f"{path}, {error}") from error
    if not written:
        raise InvalidInputError(
            f"{path} holds no chart rows. See `blackjack chart --out FILE.csv`."
        )
    missing = [row for row in ROWS if Cell(row, 0) not in written]
    best = best_chart(rules)
    cells = {place: code for place, code in written.items() if isinstance(place, Cell)}
    longer = {at: best.code_at(at) for at in best.exceptions if at.cell not in written}
    longer |= {place: code for place, code in written.items() if isinstance(place, LongerCell)}
    return _with_exceptions(_settled(Chart(best.cells | cells), rules), longer), missing


def row_ranges(rows: list[Row]) -> str:
    """`hard 5 to 8, soft 20`."""
    runs: list[list[Row]] = []
    for row in rows:
        if not runs or runs[-1][-1] != Row(row.kind, row.number - 1):
            runs.append([])
        runs[-1].append(row)
    return ", ".join(f"{run[0]} to {run[-1].key}" if run[1:] else str(run[0]) for run in runs)


def _written_cells(lines: list[Line]) -> dict[Place, str]:
    meanings = dialect({cell_word(text) for line in lines for _, text in line.cells})
    s_means = _meaning_of_s(lines)
    # Where soft hands are written A7, or pairs 88, a bare number is hard under any heading.
    spelled_out = {
        line.kind
        for line in lines
        if line.label.lower() not in ("aa", "a,a", "a a")
        and any(row.kind == line.kind for row in rows_named(line.label))
    }
    cells: dict[Place, str] = {}
    for line in lines:
        small_s = re.fullmatch(r"s ?([2-9]|1[01])", line.hand.lower())
        kind = "hard" if line.kind in spelled_out else line.kind
        rows = rows_named(line.hand, kind, s_means if small_s else "soft")
        if not rows or rows[-1] < Row("hard", 4):
            doubt = "it could be soft or a pair. Write Soft 19 or Pair 8."
            raise line.fault(doubt if small_s else NO_SUCH_HAND)
        if line.cards is not None and (line.cards not in _LENGTHS or rows[0].kind == "pair"):
            raise line.fault("a number of cards, from 3 to 21, goes with a hard or soft total.")
        for up, text in line.cells:
            code = meanings.get(cell_word(text))
            if code is None:
                what = f"{quoted(text)} has no sure meaning" if text else "the cell is empty"
                raise line.fault(f"{what}. Use H, S, Dh, Ds, P, Rh, Rs or Rp.", up)
            if code in _PAIRS_ONLY and rows[0].kind != "pair":
                raise line.fault(f"{quoted(text)} is only for a pair.", up)
            if line.cards and code not in ("H", "S"):
                raise line.fault(f"a hand of {line.cards} cards can only hit or stay.", up)
            for cell in (Cell(row, up) for row in rows):
                place = LongerCell(cell, line.cards) if line.cards else cell
                if cells.setdefault(place, code) != code:
                    raise line.fault(f"{place} is both {cells[place]} and {code}.", up)
    return cells


def _meaning_of_s(lines: list[Line]) -> str | None:
    """`s8` is a pair only where the soft hands are named some other way, and pairs are not."""
    others = [line for line in lines if not re.fullmatch(r"s ?\d+", line.label.lower())]
    kinds = {row.kind for line in others for row in rows_named(line.label, line.kind)}
    return "pair" if "soft" in kinds and "pair" not in kinds else None


def _with_exceptions(chart: Chart, longer: dict[LongerCell, str]) -> Chart:
    """A longer hand's code is an exception only where its total's row plays otherwise."""
    differing = {at: code for at, code in longer.items() if code != chart.code_at(at)}
    return Chart(chart.cells, {at: MEANINGS[code][0] for at, code in differing.items()})


def _settled(written: Chart, rules: Rules) -> Chart:
    """Turn the codes that lean on the rules, or on another row, into plain ones."""
    cells, values = dict(written.cells), cell_values(rules)
    for cell, code in cells.items():
        if code in _WITHOUT_A_DOUBLE_AFTER:
            cells[cell] = "P" if rules.double_after_split else _WITHOUT_A_DOUBLE_AFTER[code]
        elif code == "R" and cell in values:
            cells[cell] = code_for(Move.SURRENDER, values[cell])
        elif code == "R":
            cells[cell] = f"R{Chart({}).code(cell).lower()}"
    for (row, up), code in cells.items():
        if code == "N":
            total = total_row(12, soft=True) if row.key == "A" else Row("hard", 2 * row.number)
            cells[Cell(row, up)] = Chart(cells).code(Cell(total, up))
    return Chart(cells)
