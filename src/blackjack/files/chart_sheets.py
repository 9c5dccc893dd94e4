"""Turns a chart file of any format into sheets: lines of fields, not yet understood."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.files.chart_words import is_move, up_card
from blackjack.files.text import read_text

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
    from blackjack.files.workbook import read_workbook  # Loads Calamine.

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
