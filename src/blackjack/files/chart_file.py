"""Charts as files: ours written, and anyone's read."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from blackjack.errors import InvalidInputError
from blackjack.files.chart_lines import A_GRID, remarks_in
from blackjack.files.chart_meaning import Entry, entries_in
from blackjack.files.chart_sheets import Sheet, read_sheets
from blackjack.files.text import write_text
from blackjack.odds.opening import best_chart, cell_values, code_for
from blackjack.strategy.chart import (
    CODES,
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
from blackjack.wording.strategy import capitalised

_WITHOUT_A_DOUBLE_AFTER = {"Ph": "H", "Ps": "S", "Pd": "Dh", "Pn": "N"}


class Reading(NamedTuple):
    """A chart, the rows of it that its files gave, and where they speak of moves outside a grid."""

    chart: Chart
    rows: set[Row]
    unread: list[str]

    @property
    def missing(self) -> list[Row]:
        return [row for row in ROWS if row not in self.rows]

    @property
    def notes(self) -> list[str]:
        """How the files were read, so that a misreading shows."""
        counts = Counter(row.kind for row in self.rows)
        notes = [
            f"Read {counts['hard']} hard, {counts['soft']} soft and {counts['pair']} pair rows."
        ]
        if self.missing:
            notes.append(f"Rows taken from the computed chart: {_row_ranges(self.missing)}.")
        if self.unread:
            notes.append(
                f"Only the grid counts. Notes and legends do not, as at {self.unread[-1]}."
            )
        return notes


def write_chart(chart: Chart, path: Path) -> None:
    lines = [["Hand", *(RANKS[up] for up in COLUMNS)]]
    lines += [[capitalised(name), *codes] for name, codes in chart.lines().items()]
    write_text(path, "".join(f"{','.join(line)}\n" for line in lines))


def read_chart(paths: Sequence[Path], rules: Rules) -> Reading:
    """The one chart that these files make together."""
    sheets = {path: read_sheets(path) for path in paths}
    entries = [entry for path in paths for entry in _entries_of(path, sheets[path])]
    written = _agreed([entry for entry in entries if not entry.of_surrender])
    surrenders = _agreed([entry for entry in entries if entry.of_surrender])
    for line, place, code, of_surrender in entries:
        if of_surrender and code == "N" and written.get(place, "").startswith("R"):
            raise line.fault(f"{place} is no surrender here, but {written[place]} in its own row.")
    best = best_chart(rules)
    cells = {place: code for place, code in written.items() if isinstance(place, Cell)}
    longer = {at: best.code_at(at) for at in best.exceptions if at.cell not in written}
    longer |= {place: code for place, code in written.items() if isinstance(place, LongerCell)}
    chart = _settled(Chart(best.cells | cells), surrenders, rules)
    rows = {cell.row for cell in cells}
    unread = [where for each in sheets.values() for sheet in each for where in remarks_in(sheet)]
    return Reading(_with_exceptions(chart, longer), rows, unread)


def _entries_of(path: Path, sheets: list[Sheet]) -> list[Entry]:
    entries = [entry for sheet in sheets for entry in entries_in(sheet)]
    if not entries:
        raise InvalidInputError(f"{path} holds no chart rows laid out as a grid. {A_GRID}")
    return entries


def _agreed(entries: list[Entry]) -> dict[Place, str]:
    """The code for each place, which no two lines may give differently."""
    firsts: dict[Place, Entry] = {}
    for entry in entries:
        first = firsts.setdefault(entry.place, entry)
        if first.code != entry.code:
            clash = f"{entry.place} is both {first.code} and {entry.code}"
            raise entry.line.fault(f"{clash}. See {first.line.where}, and keep one of them.")
    return {place: entry.code for place, entry in firsts.items()}


def _row_ranges(rows: list[Row]) -> str:
    """`hard 5 to 8, soft 20`."""
    runs: list[list[Row]] = []
    for row in rows:
        if not runs or runs[-1][-1] != Row(row.kind, row.number - 1):
            runs.append([])
        runs[-1].append(row)
    return ", ".join(f"{run[0]} to {run[-1].key}" if run[1:] else str(run[0]) for run in runs)


def _with_exceptions(chart: Chart, longer: dict[LongerCell, str]) -> Chart:
    """A longer hand's code is an exception only where its total's row plays otherwise."""
    differing = {at: code for at, code in longer.items() if code != chart.code_at(at)}
    return Chart(chart.cells, {at: MEANINGS[code][0] for at, code in differing.items()})


def _settled(written: Chart, surrenders: dict[Place, str], rules: Rules) -> Chart:
    """Turn the codes that lean on the rules, or on another row, into plain ones."""
    values = cell_values(rules)

    def plain(cell: Cell) -> str:
        row, code = cell.row, written.code(cell)
        if code in _WITHOUT_A_DOUBLE_AFTER:
            code = "P" if rules.double_after_split else _WITHOUT_A_DOUBLE_AFTER[code]
        if code == "N":
            total = total_row(12, soft=True) if row.key == "A" else Row("hard", 2 * row.number)
            code = plain(Cell(total, cell.up))
        elif code == "R" and cell in values:
            code = code_for(Move.SURRENDER, values[cell])
        elif code == "R":
            code = f"R{Chart({}).code(cell).lower()}"
        if surrenders.get(cell) == "Y":
            return CODES[Move.SURRENDER, MEANINGS[code][-1]]
        return CODES[MEANINGS[code][-1],] if cell in surrenders and code[0] == "R" else code

    return Chart({cell: plain(cell) for cell in written.cells})
