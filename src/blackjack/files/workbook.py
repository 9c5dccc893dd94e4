"""Reads the sheets of an Excel or OpenDocument workbook as grids of text."""

import io
import re
import zipfile
import zlib
from datetime import date
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from blackjack.errors import InvalidInputError
from blackjack.files.chart_words import is_move
from blackjack.files.text import plain, read_bytes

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
