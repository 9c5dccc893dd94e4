"""Turns a chart file of any format into sheets: lines of fields, not yet understood."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_words import is_move, up_card
from blackjack.files.text import plain, read_bytes, read_text

_LARGEST_UNPACKED = 5_000_000
_MOST_SHEETS, _MOST_ROWS, _MOST_COLUMNS = 20, 999, 52
_FAR_EXCEL_CELL = re.compile(rb'\br="(?:[B-Z][A-Z]\d|[A-Z]{3}|[A-Z]+\d{4})[^<>]*(?<!/)>')


def read_workbook(path: Path) -> dict[str, list[list[str]]]:
    """The rows of each sheet that is not hidden, by the sheet's name."""
    file = io.BytesIO(read_bytes(path))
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


def _rows(sheet: CalamineSheet) -> list[list[str]]:
    rows = [[_typed(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    width = min(max(map(len, rows), default=0), _MOST_COLUMNS)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        # A move holds for all the cells merged with it. A label or a heading is said once.
        if top < len(rows) and left < width and is_move(rows[top][left]) and any(rows[top][:left]):
            for row in rows[top : bottom + 1]:
                span = slice(left, min(right + 1, _MOST_COLUMNS))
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


_MOST_WORDS = 10_000
_LONGEST_LINE = 2000
_MARKDOWN_RULE = re.compile(r"--:? ?\| ?:?--")

Fields = list[str]


class Sheet(NamedTuple):
    """`names` are its own, if it has one, and its file's. Each line comes with where it is."""

    names: list[str]
    lines: list[tuple[str, Fields]]


def read_sheets(path: Path) -> list[Sheet]:
    if path.suffix.lower() in (".xlsx", ".xlsm", ".ods"):
        return _workbook_sheets(path)
    text = read_text(path)
    _check_length(path, [text])
    is_json = re.search(r'(?m)^\{\s*"', text.lstrip())
    lines = _json_lines(path, text) if is_json else _text_lines(path, text)
    return [Sheet([path.stem], list(lines))]


def _check_length(path: Path, texts: Iterable[str]) -> None:
    words = re.finditer(r"\w+", " ".join(texts))
    if any(islice(words, _MOST_WORDS, None)):
        raise InvalidInputError(f"{path} is over a chart's limit of {_MOST_WORDS:,} words.")


def _workbook_sheets(path: Path) -> list[Sheet]:

    book = read_workbook(path)
    _check_length(path, (field for rows in book.values() for row in rows for field in row))
    return [
        Sheet(
            [name, path.stem],
            [
                (f"{path}, sheet {quoted(name)}, line {number}", [f[:_LONGEST_LINE] for f in row])
                for number, row in enumerate(rows, 1)
                if any(row)
            ],
        )
        for name, rows in book.items()
        # Other sheets hold notes or sums, and perhaps a legend.
        if any(any(map(is_move, row[1:])) and re.search(r"\d", "".join(row)) for row in rows)
    ]


def _text_lines(path: Path, text: str) -> Iterator[tuple[str, Fields]]:
    """In Markdown, a line outside the tables and code blocks is one field, and so never a row."""
    is_markdown, in_code = _MARKDOWN_RULE.search(text), False
    for number, whole in enumerate(text.splitlines(), 1):
        line = whole[:_LONGEST_LINE]
        in_code ^= line.startswith("```")
        if re.search(r"\w", line):
            is_words = is_markdown and not in_code and "|" not in line
            yield f"{path}, line {number}", [line.strip()] if is_words else _fields(line)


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


def _json_lines(path: Path, text: str) -> list[tuple[str, Fields]]:
    """The rows of `blackjack chart --json`, as they would stand in a grid."""
    try:
        kinds = json.loads(text)
        lengths = kinds.pop("exceptions", {})
        for key in ("insure_from", "indices"):
            kinds.pop(key, None)
        rows = [*_json_rows(kinds, "")]
        for cards, longer in lengths.items():
            rows += _json_rows(longer, f" with {cards} cards")
    except (ValueError, AttributeError, RecursionError) as error:
        raise InvalidInputError(
            f"{path} is not JSON as `blackjack chart --json` writes it: "
            '{"hard": {"16": {"2": "S", …, "A": "H"}}}.'
        ) from error
    return [(str(path), row) for row in rows]


def _json_rows(kinds: dict[str, dict[str, dict[str, object]]], length: str) -> Iterator[Fields]:
    yield ["", "A", *map(str, range(2, 11))]
    for kind, rows in kinds.items():
        for hand, cells in rows.items():
            moves = {up_card(up): str(move) for up, move in cells.items()}
            if None in moves or len(moves) != len(cells):
                raise ValueError("Each key of a row is a different up card.")
            yield [f"{kind} {hand}{length}", *(moves.get(up, "") for up in range(10))]
