"""Charts as files: ours written, and anyone's read, from its grid to its labels to its moves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, filterfalse, takewhile
from pathlib import Path
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.files import chart_words as words
from blackjack.files.chart_grid import Fields, Grid, is_full, read_grids
from blackjack.files.chart_words import is_label, is_move, is_prose, label_parts, rows_named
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
)
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move
from blackjack.wording.strategy import capitalised

_NO_SUCH_HAND = "this names no one hand. Write rows like Hard 16, Soft 18 or Pair 8."
_A_GRID = "Write Hand,2,3,4,5,6,7,8,9,10,A and under it rows like Hard 16,S,S,S,S,S,H,H,H,H,H."
_AN_INDEX = "is an index, not a move. Give the usual move here, and index plays in a plan file."
_WITHOUT_A_DOUBLE_AFTER = {"Ph": "H", "Ps": "S", "Pd": "Dh", "Pn": "N"}
_SURRENDERS = {"y": "Y", "yes": "Y", "u": "Y", "n": "N", "no": "N", "": "N"}
_SURRENDERS |= {word: "Y" for word, code in words.CELLS.items() if code == "R"}
_REACHABLE = {"hard": range(4, 22), "soft": range(12, 22), "pair": range(2, 12)}

Columns = list[int | None]
"""The up card of each field in a line; None for a label or a note."""


class Line(NamedTuple):
    """One hand's line. `cells` pairs each up card with what is written under it."""

    where: str
    label: str
    cells: list[tuple[int, str]]
    misfit: InvalidInputError | None = None
    """Why a line with no move does not fit the columns, which matters only if others have moves."""

    @property
    def hand(self) -> str:
        return label_parts(self.label).hand

    @property
    def codes(self) -> list[str | None]:
        return [words.CELLS.get(words.cell_word(text)) for _, text in self.cells]

    @property
    def moves(self) -> set[str]:
        """The words of those cells that hold a move."""
        return {words.cell_word(text) for _, text in self.cells if is_move(text)}

    @property
    def is_blank(self) -> bool:
        return not any(text for _, text in self.cells)

    def fault(self, problem: str, up: int | None = None) -> InvalidInputError:
        column = "" if up is None else f", column {RANKS[up]}"
        if ".ods, " in self.where.lower() and not all(self.codes or [None]):
            problem += " In an .ods, unmerge any merged cells."
        return InvalidInputError(f"{self.where}, row {quoted(self.label)}{column}: {problem}")


class Table(NamedTuple):
    """Lines that stand together, and the words between them and the table before."""

    titles: list[str]
    lines: list[Line]


class Entry(NamedTuple):
    """What a line says of one place: a code, or `Y` or `N` if it speaks of surrender alone."""

    line: Line
    place: Place
    code: str
    of_surrender: bool


class Reading(NamedTuple):
    """A chart, the rows of it that its files gave, and what was assumed in reading them."""

    chart: Chart
    rows: set[Row]
    assumed: list[str]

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
        return notes + self.assumed


def write_chart(chart: Chart, path: Path) -> None:
    lines = [["Hand", *(RANKS[up] for up in COLUMNS)]]
    lines += [[capitalised(name), *codes] for name, codes in chart.lines().items()]
    write_text(path, "".join(f"{','.join(line)}\n" for line in lines))


def read_chart(paths: Sequence[Path], rules: Rules) -> Reading:
    """The one chart that these files make together. A later file overrules an earlier one."""
    notes: list[str] = []
    entries: dict[tuple[Place, bool], Entry] = {}
    for path in paths:
        found = _entries_of(path, notes)
        if again := [new.line for key, new in found.items() if key in entries]:
            labels = ", ".join(dict.fromkeys(line.label for line in again))
            notes.append(f"Rows given twice were taken from the later file, {path}: {labels}.")
        entries |= found
    written = {each.place: each.code for each in entries.values() if not each.of_surrender}
    surrenders = {each.place: each.code for each in entries.values() if each.of_surrender}
    for line, place, code, of_surrender in entries.values():
        if of_surrender and code == "N" and written.get(place, "").startswith("R"):
            raise line.fault(f"{place} is no surrender here, but {written[place]} in its own row.")
    best = best_chart(rules)
    cells = {place: code for place, code in written.items() if isinstance(place, Cell)}
    longer = {at: best.code_at(at) for at in best.exceptions if at.cell not in written}
    longer |= {place: code for place, code in written.items() if isinstance(place, LongerCell)}
    chart = _settled(Chart(best.cells | cells), surrenders, rules)
    rows = {cell.row for cell in cells}
    return Reading(_with_exceptions(chart, longer), rows, list(dict.fromkeys(notes)))


def _entries_of(path: Path, notes: list[str]) -> dict[tuple[Place, bool], Entry]:
    """What a file says of each place, which no two of its lines may give differently."""
    grids, found = read_grids(path), dict[tuple[Place, bool], Entry]()
    for entry in (entry for grid in grids for entry in _entries_in(grid, notes)):
        first = found.setdefault((entry.place, entry.of_surrender), entry)
        if first.code != entry.code:
            clash = f"{entry.place} is both {first.code} and {entry.code}"
            choice = f"name one sheet, as in {path.name}:{grids[0].names[0]}"
            advice = choice if grids[1:] else "keep one of them"
            raise entry.line.fault(f"{clash}. See {first.line.where}, and {advice}.")
    if not found:
        raise InvalidInputError(f"{path} holds no chart rows laid out as a grid. {_A_GRID}")
    return found


def _tables_in(grid: Grid, notes: list[str]) -> list[Table]:
    """The hands' lines, found among headers, titles, legends and notes."""
    last = [fields for _, fields in grid.lines if _header(fields) or is_full(fields)][-1:]
    header = _header(last[0]) if last else None  # One at the foot serves the rows above it.
    tables, started, in_prose, odd_header, remark = [Table([], [])], False, False, "", ""
    for where, fields in grid.lines:
        title, columns = " ".join(filter(None, fields)), header or list(COLUMNS)
        beside_moves = " ".join(filterfalse(is_move, fields) if is_full(fields) else fields)
        if re.search(r"(?i)\b(hit|sta(nd|y)|double|split|surrender)\b", beside_moves):
            remark = where if beside_moves.split()[2:] else remark
        if ups := _header(fields):
            header, started, in_prose, odd_header = ups, True, False, ""
            title = " ".join(_beside(ups, fields))
        elif line := _lined_up(columns, fields, where, started and not in_prose) or _counted_off(
            columns, fields, where, started, in_prose
        ):
            if odd_header and line.moves:
                raise InvalidInputError(
                    f"{odd_header}: this header must name each up card once, as 2 to 10 and A. "
                    f"{_A_GRID}"
                )
            if not header and not started:
                notes.append(f"No header above {where}: the columns were taken as 2 to 10, then A.")
            tables[-1].lines.append(line)
            started, in_prose = True, False
            continue
        elif is_prose(title):
            in_prose = True
        elif fields[1:] and len(set(re.findall(r"(?<!\d)[2-9](?!\d)", title))) > 6:
            odd_header = where
        if tables[-1].lines:
            tables.append(Table([], []))
        tables[-1].titles.append(title)
    if remark:
        notes.append(f"Only the grid counts. Notes and legends do not, as at {remark}.")
    return [table for table in tables if table.lines]


def _header(fields: Fields) -> Columns | None:
    ups = list(map(words.up_card, fields))
    whole = set(ups) - {None} == set(COLUMNS) and all(ups.count(up) == 1 for up in range(9))
    return ups if whole else None


def _beside(columns: Columns, fields: Fields) -> Fields:
    """The labels and notes of a line, less a legend or the label again to its right."""
    others = [field if up is None else "" for up, field in zip(columns, fields, strict=True)]
    left, right = others[: columns.index(1)], others[columns.index(1) :]
    right = [field for field in right if not (is_move(field) or "=" in field or field in left)]
    return list(filter(None, left + right))


def _lined_up(columns: Columns, fields: Fields, where: str, in_table: bool) -> Line | None:
    """The line, if it has one label beside the up cards' columns. Outside a table, moves too."""
    if len(fields) != len(columns):
        return None
    cells = [(up, field) for up, field in zip(columns, fields, strict=True) if up is not None]
    others = [words.kind_headed(text) or text for text in _beside(columns, fields)[:2]]
    others.sort(key=lambda text: not words.kind_headed(text))
    labels = list(filter(is_label, [" ".join(others)])) or list(filter(is_label, others))
    filled = [field for _, field in cells if field]
    if len(labels) != 1 or (cells[0][1] and is_label(f"{labels[0]} {cells[0][1]}")):
        return None  # The comma of `A,7` may have put half a label under the first up card.
    is_in_grid = in_table and not is_prose(" ".join(filter(None, fields)))
    is_hand = is_in_grid or (filled and all(map(is_move, filled)))
    return Line(where, labels[0], cells) if is_hand else None


def _counted_off(
    columns: Columns, fields: Fields, where: str, started: bool, in_prose: bool
) -> Line | None:
    """The line, if it is meant for a hand's, with its cells given to the columns in turn."""
    filled = [place for place, field in enumerate(fields) if field]
    fields = fields[filled[0] : filled[-1] + 1]
    # A label may span fields, as `A,7` and `Hard 16 with 4 cards` do.
    ends = [n for n, field in enumerate(fields[:7], 1) if field and is_label(" ".join(fields[:n]))]
    label, cells = " ".join(fields[: max(ends, default=1)]), fields[max(ends, default=1) :]
    always = re.fullmatch(r"(?i)always (.+)", " ".join(cells))
    if started and ends and always and is_move(always[1]):
        return Line(where, label, [(up, always[1]) for up in COLUMNS])
    moves = sum(map(is_move, cells))
    if is_prose(" ".join(filter(None, fields))):
        is_meant = bool(ends) and moves >= len(COLUMNS)
    else:
        is_cut_short = started and not in_prose and bool(ends and cells)
        is_meant = is_cut_short or (is_full(cells) and moves >= sum(map(bool, cells)) / 2)
    if not is_meant or label.startswith(("#", "//")):
        return None
    if is_move(label):
        raise Line(where, label, []).fault(_NO_SUCH_HAND)
    if moves and cells[0][:1].isdecimal() and len(cells) != len(COLUMNS):
        raise Line(where, f"{label},{cells[0]}", []).fault(_NO_SUCH_HAND)
    columns = list(dropwhile(lambda up: up is None, columns))
    needed = max(place for place, up in enumerate(columns, 1) if up is not None)
    if not needed <= len(cells) <= len(columns):
        counted = f"{len(cells)} cells" if cells[1:] else "one cell"
        fault = Line(where, label, []).fault(f"it has {counted} for {needed} columns. {_A_GRID}")
        if moves:
            raise fault
        return Line(where, label, [], fault)
    placed = zip(columns, cells, strict=False)
    return Line(where, label, [(up, cell) for up, cell in placed if up is not None])


def _labelled(grid: Grid, notes: list[str]) -> Iterator[tuple[Line, list[Row]]]:
    """Each line, and the rows that its label names. A bare number needs a kind of hand."""
    tables = [_as_meant(table, grid, notes) for table in _tables_in(grid, notes)]
    every = [line for table in tables for line in table.lines]
    names = [re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name) for name in grid.names]
    named = next(filter(None, map(words.kind_mentioned, names)), None)
    titled, spelled, spelled_anywhere = None, set[str](), _spelled_out(every)
    for titles, lines in tables:
        plainest = [*map(words.kind_headed, reversed(titles))]
        plainest += map(words.kind_mentioned, [*filterfalse(is_prose, titles[::-1]), *titles])
        own = next(filter(None, plainest), None)
        titled = own or (None if titled == "hard" else titled)
        # After a row like `A7`, a bare number is not of its kind.
        spelled |= _spelled_out(list(takewhile(lambda line: not _is_bare(line), lines)))
        offered = titled or named
        is_spent = offered in (spelled if titled else spelled_anywhere)
        bare = list(filter(_is_bare, lines))
        kind, by_total = _kind_of(bare, None if is_spent else offered)
        if bare and kind != own:
            taken = "pairs" if kind == "pair" else f"{kind} totals"
            notes.append(f"Rows with a bare number, from {bare[0].where}, were taken as {taken}.")
        if by_total:
            notes.append(f"Pairs from {bare[0].where} were taken by total: 16 is two eights.")
        for line in lines:
            hand = line.hand
            if by_total and hand.isdecimal() and int(hand) <= 22:
                hand = str(int(hand) // 2)
            yield line, rows_named(hand, kind if _is_bare(line) or by_total else "hard", "soft")
        spelled |= _spelled_out(lines)


def _is_bare(line: Line) -> bool:
    """Whether the label leaves its kind open, as `16` and `A` do and `A7` does not."""
    hard, soft, pair = (rows_named(line.hand, kind) for kind in _REACHABLE)
    return not hard == soft == pair and not label_parts(line.label).of_surrender


def _spelled_out(lines: list[Line]) -> set[str]:
    """The kinds that are written like `A7` or `88`. AA stands among bare pairs too."""
    hands = [line.hand for line in lines if not re.fullmatch(r"(?i)a\W?a|22", line.label)]
    return {row.kind for hand in hands for row in rows_named(hand)} - {"hard"}


def _totals(lines: list[Line]) -> list[int]:
    return [row.number for line in lines for row in rows_named(line.hand) if row.kind == "hard"]


def _kind_of(bare: list[Line], offered: str | None) -> tuple[str, bool]:
    """The kind offered, if it has a hand for each label; and whether pairs go by their totals."""
    totals = _totals(bare) or [0]
    if offered == "pair" and max(totals) > 11 and not any(total % 2 for total in totals):
        return "pair", True
    fitting = [kind for kind in _REACHABLE if all(rows_named(line.hand, kind) for line in bare)]
    if min(totals) < 11 < max(totals) and "soft" in fitting:
        fitting.remove("soft")  # Soft rows go by total or by the card beside the ace, not both.
    if "pair" in fitting and any(words.PAIRS_ONLY.intersection(line.codes) for line in bare):
        # Nothing else can split. Up cards have the same names, but none is always split against.
        splits = [[code == "P" for code in line.codes] for line in bare]
        columns = zip(*splits, strict=False)
        if len(bare) == len(COLUMNS) and any(map(all, columns)) and not any(map(all, splits)):
            raise bare[0].fault("these pairs seem to run along the top. Write them like 8-8.")
        return "pair", False
    return offered if offered in fitting else "pair" if fitting == ["pair"] else "hard", False


def _as_meant(table: Table, grid: Grid, notes: list[str]) -> Table:
    """The table's lines that count, going by what moves it holds.

    With none, it is no chart. With only yes and no, under the name Surrender, that word is put in
    each label. In any other table, a blank line says nothing.
    """
    is_called = "surrender" in " ".join(table.titles + grid.names).lower()
    moves = {move for line in table.lines for move in line.moves}
    if not moves:
        notes.append(f"The table from {table.lines[0].where} holds no move, and was passed over.")
        return table._replace(lines=[])
    for line in table.lines:
        if line.misfit:
            raise line.misfit
    # A table of pairs is yes and no too, but it has no total such as 16.
    if is_called and moves <= set(_SURRENDERS) and max(_totals(table.lines), default=0) > 11:
        return table._replace(lines=[n._replace(label=f"surrender {n.hand}") for n in table.lines])
    return table._replace(lines=[line for line in table.lines if not line.is_blank])


def _entries_in(grid: Grid, notes: list[str]) -> Iterator[Entry]:
    lines = list(_labelled(grid, notes))
    moves = [line for line, _ in lines if not label_parts(line.label).of_surrender]
    meanings = words.dialect({move for line in moves for move in line.moves})
    if "x" in meanings:
        notes.append("B, X and U were taken as Ds, Rh and Rs.")
    labels = {line.label for line in moves}
    runs_past_21 = "21" in labels and not labels & {"33", "88"}
    others = [rows for line, rows in lines if not re.fullmatch(r"(?i)s ?\d+", line.label)]
    kinds = {row.kind for rows in others for row in rows}
    for line, rows in lines:
        if line.label == "22" and runs_past_21 and words.PAIRS_ONLY.isdisjoint(line.codes):
            continue
        if re.fullmatch(r"(?i)s ?([2-9]|1[01])", line.hand):
            if "soft" not in kinds or "pair" in kinds:
                raise line.fault("it could be soft or a pair. Write Soft 19 or Pair 8.")
            rows = rows_named(line.hand, "hard", "pair")
            notes.append("Rows like s8 were taken as pairs.")
        if not rows and "(" in line.hand:
            raise line.fault(f"{_NO_SUCH_HAND} A total in brackets must agree with the cards.")
        if not rows:
            raise line.fault(_NO_SUCH_HAND)
        yield from _entries(line, [r for r in rows if r.number in _REACHABLE[r.kind]], meanings)


def _entries(line: Line, rows: list[Row], meanings: dict[str, str]) -> Iterator[Entry]:
    _, cards, of_surrender = label_parts(line.label)
    codes = "Y or N" if of_surrender else "H, S, Dh, Ds, P, Rh, Rs or Rp"
    for row in rows:
        if cards is not None and (cards not in range(3, 22) or row.kind == "pair"):
            raise line.fault("a number of cards, from 3 to 21, goes with a hard or soft total.")
        for up, text in line.cells:
            if cards and not text:
                continue
            code = (_SURRENDERS if of_surrender else meanings).get(words.cell_word(text))
            if code is None and words.is_index(text):
                raise line.fault(f"{quoted(text)} {_AN_INDEX}", up)
            if code is None:
                what = f"{quoted(text)} has no sure meaning" if text else "the cell is empty"
                raise line.fault(f"{what}. Use {codes}.", up)
            if code in words.PAIRS_ONLY and row.kind != "pair" and not of_surrender:
                raise line.fault(f"{quoted(text)} is only for a pair, such as Pair 8.", up)
            if cards and code not in ("H", "S"):
                raise line.fault(f"a hand of {cards} cards can only hit or stay.", up)
            cell = Cell(row, up)
            yield Entry(line, LongerCell(cell, cards) if cards else cell, code, of_surrender)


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
            code = plain(Cell(words.total_of(row), cell.up))
        elif code == "R" and cell in values:
            code = code_for(Move.SURRENDER, values[cell])
        elif code == "R":
            code = f"R{Chart({}).code(cell).lower()}"
        if surrenders.get(cell) == "Y":
            return CODES[Move.SURRENDER, MEANINGS[code][-1]]
        return CODES[MEANINGS[code][-1],] if cell in surrenders and code[0] == "R" else code

    return Chart({cell: plain(cell) for cell in written.cells})
