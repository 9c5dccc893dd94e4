"""The ways in which people spell a chart's columns, rows and cells."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from blackjack.strategy.chart import Row

_NUMBER_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
UP_CARDS = {word: rank for rank, word in enumerate(_NUMBER_WORDS)}
UP_CARDS |= {str(rank + 1): rank for rank in range(10)} | {"a": 0, "11": 0}
UP_CARDS |= dict.fromkeys(("t", "j", "q", "k", "jack", "queen", "king"), 9)

_SPELLINGS = {
    "H": "h hit",
    "S": "s st stand stay stick",
    "Dh": "d dh dd db dbl double doublehit",
    "Ds": "ds doublestand doublestay",
    "P": "p sp spl split y yes",
    "Ph": "ph sph splithit",
    "Ps": "ps splitstand splitstay",
    "Pd": "pd splitdouble",
    "Pn": "yn",
    "N": "n no",
    "R": "r sr su sur surr surrender",
    "Rh": "rh uh srh suh surrenderhit",
    "Rs": "rs us srs sus surrenderstand surrenderstay",
    "Rp": "rp up usp srp sup surrendersplit",
}
CELLS = {word: code for code, words in _SPELLINGS.items() for word in words.split()}
"""Beyond a chart's own codes: `R` names no second choice, `N` is "do not split", and a letter
after `P` is the play where there is no double after a split."""
PAIRS_ONLY = {"P", "Ph", "Ps", "Pd", "Pn", "N", "Rp"}
LETTER_DIALECT = {"b": "Ds", "x": "Rh", "u": "Rs"}

_LIMITS = {"hard": (0, 31), "soft": (11, 31), "pair": (2, 11)}
_KINDS = {"hard": "hard", "h": "hard", "n": "hard", "soft": "soft", "pair": "pair", "p": "pair"}
_KINDS |= {"pairs": "pair", "split": "pair", "splits": "pair"}
_CARD = r"(10|[2-9atjqk])"
_LONGEST_LABEL = 40
_DECORATION = re.compile(r"^(dealer|vs?|up[ _]?card|up|d(?!e))\W*_?(?=\w)|\.0$|(?<=[\da])s$")


class Label(NamedTuple):
    """`Hard 16 with 4 cards` has `cards`, and `Surrender 16` is `of_surrender`."""

    hand: str
    cards: int | None
    of_surrender: bool


@lru_cache(1024)
def up_card(field: str) -> int | None:
    """The place in `RANKS` of the card that heads a column, such as `Dealer 10` or `10/J/Q/K`."""
    names = re.split(r" ?[/-] ?", _DECORATION.sub("", field.lower()))
    ranks = {UP_CARDS.get(name) for name in names}
    return ranks.pop() if len(ranks) == 1 and len(set(names)) == len(names) else None


@lru_cache(1024)
def is_move(field: str) -> bool:
    return cell_word(field) in CELLS or field.lower() in LETTER_DIALECT


def cell_word(text: str) -> str:
    """`D/H` and `Double, else hit` lose their punctuation and small words."""
    return re.sub(
        r"\b(else|or|otherwise|if allowed|if possible)\b|down|[\s/,*_-]", "", text.lower()
    )


def is_index(text: str) -> bool:
    """Whether a cell holds a count at which the move changes, such as `4+`, `-1` or `S 0+`."""
    return bool(re.search(r"^\d+$|\d[+-]|[+<>≤≥=-] ?\d", text))


def dialect(words: Collection[str]) -> dict[str, str]:
    """The meanings of cells in a file that uses these words. One in doubt is left out."""
    meanings = dict(CELLS)
    codes = {CELLS[word] for word in words if word in CELLS}
    letters = [word for word in LETTER_DIALECT if word in words]
    if len(letters) > 1 and codes.isdisjoint(LETTER_DIALECT.values()):
        meanings |= LETTER_DIALECT
    if "P" not in codes and ("st" in words or "N" in codes):  # There, `S` may be split.
        del meanings["s"]
    return meanings


def kind_headed(text: str) -> str | None:
    """The kind of row that a plain heading, such as `2. Soft totals`, announces."""
    match = re.fullmatch(r"[\W\d]*(hard|soft|pair|split)s?( totals?| hands?)?\W*", text.lower())
    return _KINDS[match[1]] if match else None


def kind_mentioned(text: str) -> str | None:
    """The kind of row that some words speak of, if just one. `Soft 17` is a rule, and no kind."""
    kinds = set(
        re.findall(
            r"\b(hard|soft|pair)(?:s|totals?|hands?)?\b(?![ -]?(?:\d|seventeen))", text.lower()
        )
    )
    return kinds.pop() if len(kinds) == 1 else kind_headed(text)


def label_parts(label: str) -> Label:
    pattern = r"(surrender[\s_]*)?(.*?)(?:[\s_]with[\s_]+([0-9]{1,2})[\s_]+cards:?)?"
    match = re.fullmatch(pattern, label[: 2 * _LONGEST_LABEL], re.IGNORECASE | re.DOTALL)
    assert match
    return Label(match[2], int(match[3]) if match[3] else None, bool(match[1]))


def is_label(text: str) -> bool:
    hand = label_parts(text).hand
    return bool(rows_named(hand, "hard", "pair") or rows_named(hand, "pair", "soft"))


def is_prose(text: str) -> bool:
    """Whether this is a sentence, or a legend such as `H = hit` or `H hit`."""
    is_sentence = len(text.split()) > 3 and text.endswith((".", "!", "?"))
    return is_sentence or bool(re.search(r"\w ?= ?\w|^H hit\b|^Rh surrender\b", text))


@lru_cache(1024)
def rows_named(label: str, kind: str = "hard", s_means: str | None = None) -> list[Row]:
    """The rows that a label covers, or none. `kind` and `s_means` come from the whole file."""
    text = re.sub(r"[\s_]+", " ", label.lower()).strip(" :").replace("1111", "aa")
    text = re.sub(r"\bof\b|\btotals?\b|\.0$", "", re.sub(r"\baces?\b", "a", text)).strip()
    if len(text) > _LONGEST_LABEL:
        return []
    if match := re.fullmatch(r"([^(]+)\(([^(]+)\)", text):
        outside, inside = (rows_named(part, kind, s_means) for part in match.groups())
        return _confirmed(outside, match[2], s_means) or _confirmed(inside, match[1], s_means)
    if rows := _range(text, kind, s_means):
        return rows
    for joint in re.finditer(r" ?(or|and|&|/|,) ?", text):
        first = _range(text[: joint.start()], kind, s_means)
        rest = first and rows_named(text[joint.end() :], first[0].kind, s_means)
        rows = first + rest
        may_be_two_cards = joint[1] != "or" and any(row <= ("hard", 11) for row in rows)
        if rest and first[0].kind == rest[0].kind and not may_be_two_cards:
            return rows
    return []


def _confirmed(rows: list[Row], again: str, s_means: str | None) -> list[Row]:
    """The rows, if a label's other part names them too, as in `A,7 (18)` and `8,8 (16)`."""
    totals = [total_of(row) for row in rows]
    return rows if rows and rows_named(again, totals[0].kind, s_means) in (rows, totals) else []


def total_of(row: Row) -> Row:
    """The row by which a hand is played if it is not split."""
    if row.kind != "pair":
        return row
    return Row("soft", 12) if row.key == "A" else Row("hard", 2 * row.number)


def _range(text: str, kind: str, s_means: str | None) -> list[Row]:
    if row := _one_row(text, kind, s_means):
        return [row]
    if match := re.fullmatch(
        r"(.+?) ?(?:\+|(?:or|and) (?:more|up|over|higher|above))|(?:>=|≥) ?(.+)", text
    ):
        first = _one_row(match[1] or match[2], kind, s_means)
        return _between(first, first and Row(first.kind, 11 if first.kind == "pair" else 21))
    if match := re.fullmatch(
        r"(.+?) ?(?:-|(?:or|and) (?:less|under|lower|below))|(?:<=|≤) ?(.+)", text
    ):
        last = _one_row(match[1] or match[2], kind, s_means)
        return _between(last and Row(last.kind, _LIMITS[last.kind][0]), last)
    for dash in re.finditer(r" ?(-|to|\.\.) ?", text):
        first = _one_row(text[: dash.start()], kind, s_means)
        if first and (rows := _between(first, _one_row(text[dash.end() :], first.kind, s_means))):
            return rows
    return []


def _between(first: Row | None, last: Row | None) -> list[Row]:
    if not first or not last or first.kind != last.kind:
        return []
    if first.kind == "hard" and last.number < first.number <= 10:  # `10-6` may be two cards.
        return []
    low, high = sorted((first.number, last.number))
    return [Row(first.kind, number) for number in range(low, high + 1)]


def _one_row(text: str, kind: str, s_means: str | None) -> Row | None:
    prefix, rest = "", text
    if match := re.fullmatch(r"(hard|soft|pairs?|splits?|[hnps])[ ,-]*(.+)", text):
        prefix, rest = match.groups()
    meant = s_means if prefix == "s" else _KINDS.get(prefix, kind)
    row = None
    pair = re.fullmatch(rf"{_CARD}(?:[ ,.:/+-]*\1|'?s)", rest)
    # A soft hand has two totals, as in `8/18`. Between hard totals, a dash makes a range.
    both = re.fullmatch(rf"(\d+) ?(?:[/,&]|or|and{'|-' if meant == 'soft' else ''}) ?(\d+)", rest)
    if pair and (meant == "pair" or not prefix):
        row = Row("pair", _points(pair[1]))
    elif both and abs(int(both[1]) - int(both[2])) == 10 and max(map(int, both.groups())) <= 21:
        row = Row("soft", max(map(int, both.groups())))
    elif match := re.fullmatch(r"a[ ,:/+-]*(?!11)(\d\d?|[tjqk])|(10|[2-9tjqk])[ ,:/+-]*a", rest):
        row = Row("soft", _soft_total(_points(match[1] or match[2])))
    elif meant and re.fullmatch("[0-9]{1,2}|[atjqk]" if meant == "pair" else "[0-9]{1,2}", rest):
        number = _points(rest)
        row = Row(meant, _soft_total(number) if meant == "soft" else number)
    if row is None or (prefix and row.kind != meant):
        return None
    low, high = _LIMITS[row.kind]
    return row if low <= row.number <= high else None


def _soft_total(number: int) -> int:
    """A soft row is named by its total, or by the card beside the ace."""
    return number + 11 if 2 <= number <= 10 else number


def _points(card: str) -> int:
    return int(card) if card.isdecimal() else 11 if card == "a" else 10
