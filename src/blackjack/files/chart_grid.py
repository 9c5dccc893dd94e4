"""Brings a chart file of any format and layout to one grid: a line of fields for each hand."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import islice, takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_words import is_label, is_move, is_prose, kind_headed, up_card
from blackjack.files.text import plain, read_bytes, read_text
from blackjack.names import listed
from blackjack.strategy.chart import COLUMNS
from blackjack.table.shoe import RANKS

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_MOST_WORDS, _LONGEST_LINE, _LARGEST_UNPACKED = 10_000, 2000, 5_000_000
_MOST_SHEETS, _MOST_ROWS, _MOST_COLUMNS = 20, 999, 52
_FAR_EXCEL_CELL = re.compile(rb'\br="(?:[B-Z][A-Z]\d|[A-Z]{3}|[A-Z]+\d{4})[^<>]*(?<!/)>')
_PICTURE = re.compile(
    r"""!\[([^][\n]+)\][(\[][^][()\n]*[])]|<img\b(?=[^<>]*\balt=["']([^"'<>]+))[^<>]*+>"""
)
"""A picture in Markdown or HTML, with its alternative text."""

Fields = list[str]
Lines = list[tuple[str, Fields]]
"""Each line comes after the words that say where it is."""
Written = TypeVar("Written", str, Fields)
_BESIDE_THE_GRID = ("exceptions", "insure_from", "indices", "rules", "rules_of_thumb")


class Grid(NamedTuple):
    """A file, or one sheet of a workbook. `names` are the sheet's and the file's."""

    names: list[str]
    lines: Lines


def read_grids(path: Path) -> list[Grid]:
    """The grids in a file. `book.xlsx:Name` is one sheet of a workbook."""
    if book := re.fullmatch(r"(?i)(.+\.(?:xlsx|xlsm|ods))(?::(.+))?", path.name):
        sheets = _sheets(path.with_name(book[1]), book[2])
    else:
        text = _PICTURE.sub(lambda picture: picture[1] or picture[2], read_text(path))
        _check_length(path, [text])
        is_json = re.search(r'(?m)^\{\s*"', text.lstrip())
        sheets = [Grid([path.stem], (_json_lines if is_json else _text_lines)(path, text))]
    return [Grid(names, _straightened(lines)) for names, lines in sheets]


def is_full(fields: Fields) -> bool:
    """Whether a line has moves enough to be taken for a hand's."""
    return sum(map(is_move, fields)) >= 5


def _straightened(lines: Lines) -> Lines:
    lines = _stacked(lines, lambda fields: {end: f for end, f in enumerate(fields, 1)})
    lines = _turned(_gathered([(where, fields) for where, fields in lines if any(fields)]))
    return _with_whole_labels(lines)


def _stacked(
    lines: list[tuple[str, Written]], by_end: Callable[[Written], dict[int, str]]
) -> list[tuple[str, Written]]:
    """Tables side by side, put one under another. `by_end` gives fields by where they end."""
    cut = foot = 0
    for nth, (_, line) in enumerate(lines, 1):
        ends, fields = list(by_end(line)), list(by_end(line).values())
        ups = list(map(up_card, fields))
        headers = [n for n in range(9, len(ups)) if set(ups[n - 9 : n + 1]) == set(COLUMNS)]
        if not cut and headers and headers[-1] - headers[0] >= len(COLUMNS):
            cut = ends[headers[0]]
        if is_full(fields) and not is_prose(" ".join(fields)):
            foot = nth
    if not cut or not foot:
        return lines
    left = [(where, line[:cut]) for where, line in lines[:foot]]
    right = [(where, line[cut:]) for where, line in lines[:foot] if line[cut:]]
    return left + _stacked(right, by_end) + lines[foot:]


def _gathered(lines: Lines) -> Lines:
    """A list with a hand, an up card and a move on each line, as a line for each hand."""
    body = [line for line in lines if any(map(is_move, line[1])) and any(map(is_label, line[1]))]
    if len({len(fields) for _, fields in body}) != 1 or any(is_full(f) for _, f in lines):
        return lines
    above = lines[: lines.index(body[0])]
    columns = list(enumerate(zip(*(fields for _, fields in body), strict=True)))
    moves = [nth for nth, column in columns if all(map(is_move, column))]
    ups = [nth for nth, column in columns if None not in map(up_card, column)]
    if ups[1:] and above:  # A hand such as 9 looks like an up card.
        ups = [n for n in ups if re.search("(?i)up|dealer", "".join(above[-1][1][n : n + 1]))]
    if len(moves) != 1 or len(ups) != 1:
        return lines
    labels = [nth for nth, column in columns if all(map(kind_headed, column))]
    labels += [nth for nth, column in columns if all(map(is_label, column)) and nth not in ups]
    cells = [
        (where, " ".join(fields[n] for n in labels), up_card(fields[ups[0]]), fields[moves[0]])
        for where, fields in body
    ]
    table = {(hand, up): move for _, hand, up, move in cells}
    hands = {hand: where for where, hand, _, _ in reversed(cells)}
    grid = [(at, [h, *(table.get((h, up), "") for up in COLUMNS)]) for h, at in hands.items()][::-1]
    if not any(all(fields) for _, fields in grid):
        return lines  # With no whole hand, it is some other list, such as one of index plays.
    for where, hand, up, move in cells:
        if move != table[hand, up]:
            raise InvalidInputError(f"{where}: {quoted(hand)} has two moves against this card.")
    return [*above[:-1], (body[0][0], ["", *(RANKS[up] for up in COLUMNS)]), *grid]


def _turned(lines: Lines) -> Lines:
    """Each table with hands along its top and up cards down its side, turned."""
    lines = list(lines)
    for top, (where, fields) in enumerate(lines):
        hands = fields[1:]
        if all(map(is_label, hands)) and None in map(up_card, hands):
            under = (row for _, row in islice(lines, top + 1, top + 14) if row)
            rows = list(takewhile(lambda row: up_card(row[0]) is not None, under))
            widths, ups = set(map(len, rows)), {up_card(row[0]) for row in rows}
            if widths == {len(fields)} and ups == set(COLUMNS):
                columns = zip(fields, *rows, strict=True)
                lines[top : top + len(rows) + 1] = [(where, list(each)) for each in columns]
    return lines


def _with_whole_labels(lines: Lines) -> Lines:
    """A data frame's row numbers are dropped, and a `Soft` in its own column is carried down."""
    rows = [list(filter(None, fields)) for _, fields in lines if is_full(fields)]
    is_numbered = all(row[0] == str(nth) and is_label(row[1]) for nth, row in enumerate(rows))
    kinds: dict[int, str] = {}
    for _, fields in lines:
        if is_full(fields):
            if is_numbered:
                fields[fields.index(next(filter(None, fields)))] = ""
            fields[:] = [field or kinds.get(place, "") for place, field in enumerate(fields)]
        labels = takewhile(lambda field: not is_move(field), fields if is_full(fields) else [])
        kinds = {place: field for place, field in enumerate(labels) if kind_headed(field)}
    return lines


def _check_length(path: Path, texts: Iterable[str]) -> None:
    if any(islice(re.finditer(r"\w+", " ".join(texts)), _MOST_WORDS, None)):
        raise InvalidInputError(f"{path} is over a chart's limit of {_MOST_WORDS:,} words.")


def _text_lines(path: Path, text: str) -> Lines:
    """In Markdown, a line outside the tables and code blocks is one field, and so never a row."""
    is_markdown, in_code = re.search(r"--:? ?\| ?:?--", text), False
    whole = [(f"{path}, line {n}", s[:_LONGEST_LINE]) for n, s in enumerate(text.splitlines(), 1)]
    whole = [(where, line) for where, line in whole if re.search(r"\w|^```", line)]
    lines = []
    for where, line in _stacked(whole, _words_by_end):
        in_code ^= line.startswith("```")
        if re.search(r"\w", line):
            is_words = is_markdown and not in_code and "|" not in line
            lines.append((where, [line.strip()] if is_words else _fields(line)))
    return lines


def _words_by_end(line: str) -> dict[int, str]:
    return {word.end() + 1: word[0] for word in re.finditer("[^ ]+", line)}


def _fields(line: str) -> Fields:
    """Split by whichever mark makes the most moves or up cards, or failing that by spaces."""

    def known(way: Fields) -> int:
        return sum(is_move(field) or up_card(field) is not None for field in way if field)

    ways = [next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"]
    *marked, spaced = ([f.strip().strip("\"'*`") for f in way] for way in (*ways, line.split()))
    best = max(marked, key=lambda way: (known(way), len(way)))
    # Spaces must make a row of it to beat a mark, or `5-8,always hit` would lose its label.
    to_beat = max(known(best), 4 if len(best) > 1 else 0)
    return spaced if len(best) <= 10 and known(spaced) > to_beat else best


def _json_lines(path: Path, text: str) -> Lines:
    """The rows of `blackjack chart --json`, as they would stand in a grid."""
    try:
        kinds = json.loads(text)
        rows = [["", *RANKS], *_json_rows(kinds, "")]
        for cards, longer in kinds.get("exceptions", {}).items():
            rows += _json_rows(longer, f" with {cards} cards")
    except (ValueError, AttributeError, RecursionError) as error:
        raise InvalidInputError(
            f"{path} is not JSON as `blackjack chart --json` writes it: "
            '{"hard": {"16": {"2": "S", …, "A": "H"}}}.'
        ) from error
    return [(str(path), row) for row in rows]


def _json_rows(kinds: dict[str, dict[str, dict[str, object]]], length: str) -> Iterator[Fields]:
    for kind, rows in kinds.items():
        for hand, cells in [] if kind in _BESIDE_THE_GRID else rows.items():
            moves = {up_card(up): str(move) for up, move in cells.items()}
            if None in moves or len(moves) != len(cells):
                raise ValueError("Each key of a row is a different up card.")
            yield [f"{kind} {hand}{length}", *(moves.get(up, "") for up in range(10))]


def _sheets(path: Path, chosen: str | None) -> list[Grid]:
    book = _workbook(path)
    _check_length(path, (field for rows in book.values() for row in rows for field in row))
    names = [name for name in book if not chosen or name.lower() == chosen.lower()]
    if chosen and not names:
        sheets = listed(list(map(quoted, book)))
        raise InvalidInputError(f"{path} has no sheet {quoted(chosen)}. It has {sheets}.")
    return [
        Grid(
            [name, path.stem],
            [(f"{path}, sheet {quoted(name)}, line {n}", r) for n, r in enumerate(book[name], 1)],
        )
        for name in names
        # Other sheets hold notes or sums, and perhaps a legend.
        if any(any(map(is_move, row[1:])) and re.search(r"\d", "".join(row)) for row in book[name])
    ]


def _workbook(path: Path) -> dict[str, list[Fields]]:
    """The rows of each sheet that is not hidden, by the sheet's name."""
    file = io.BytesIO(read_bytes(path))
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum  # Seldom needed.

    try:
        if not _is_too_large(zipfile.ZipFile(file)):
            file.seek(0)
            book = CalamineWorkbook.from_filelike(file)
            shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            if len(shown) <= _MOST_SHEETS:
                return {name: _rows(book.get_sheet_by_name(name)) for name in shown}
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError) as error:
        raise InvalidInputError(
            f"{path} is damaged, has a password or is no workbook. Save the chart as CSV."
        ) from error
    raise InvalidInputError(
        f"{path} is over the limit of {_MOST_SHEETS} sheets, {_MOST_ROWS} rows, "
        f"{_MOST_COLUMNS} columns or 5 MB unpacked. Save the chart alone as CSV."
    )


def _is_too_large(archive: zipfile.ZipFile) -> bool:
    """Asked first, since Calamine sets memory aside for every cell up to the farthest one."""
    parts = archive.infolist()
    return sum(part.file_size for part in parts) > _LARGEST_UNPACKED or any(
        _FAR_EXCEL_CELL.search(xml)
        or _reach(xml, b"table", b"row", b"rows") > _MOST_ROWS
        or _reach(xml, b"table-row", b"cell", b"columns") > _MOST_COLUMNS
        for xml in map(archive.read, parts)
    )


def _reach(xml: bytes, whole: bytes, part: bytes, repeated: bytes) -> int:
    """The most OpenDocument rows in a table, or cells in a row, up to the last value there."""
    tag = re.compile(rb'<table:table-%b\b(?:[^<>]*%b-repeated="(\d+))?' % (part, repeated))
    return max(
        sum(int(times or 1) for times in tag.findall(each, 0, each.find(b">", last)))
        if (last := each.rfind(b"office:value-type")) > 0
        else 0
        for each in xml.split(b"</table:%b>" % whole)
    )


def _rows(sheet: "CalamineSheet") -> list[Fields]:
    cells = sheet.to_python(skip_empty_area=False)
    rows = [[_typed(value)[:_LONGEST_LINE] for value in row] for row in cells]
    width = min(max(map(len, rows), default=0), _MOST_COLUMNS)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        # A hand's move holds for all the cells merged with it. Anything else is said once.
        is_of_a_hand = top < len(rows) and left < width and any(map(is_label, rows[top][:left]))
        if is_of_a_hand and is_move(rows[top][left]):
            span = slice(left, min(right + 1, _MOST_COLUMNS))
            for row in rows[top : bottom + 1]:
                row[span] = [rows[top][left]] * (span.stop - left)
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _typed(value: object) -> str:
    """What was typed into a cell, before the spreadsheet made a number or a date of it."""
    if value == "":
        return ""
    if isinstance(value, date):
        # `5-8` is 8 May or 5 August, and `12-16` may be the first of December 2016.
        low, high = sorted((value.month, value.day if value.day > 1 else value.year % 100))
        return f"{low}-{high}"
    return " ".join(plain(f"{value:g}" if isinstance(value, float) else str(value)).split())
