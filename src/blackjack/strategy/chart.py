"""A strategy chart: one move for each total or pair against each up card."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.table.seats import TableHand
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move


class Row(NamedTuple):
    """`number` is the total, or for a pair the points of one card."""

    kind: str
    number: int

    @property
    def key(self) -> str:
        return "A" if self == ("pair", 11) else str(self.number)

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Cell(NamedTuple):
    """`up` is the place of the dealer's card in `RANKS`."""

    row: Row
    up: int

    def __str__(self) -> str:
        return f"{self.row} against {RANKS[self.up]}"


KINDS = {"hard": range(5, 21), "soft": range(13, 21), "pair": range(2, 12)}
ROWS = tuple(Row(kind, number) for kind, numbers in KINDS.items() for number in numbers)
COLUMNS = (*range(1, 10), 0)
MEANINGS = {
    "H": (Move.HIT,),
    "S": (Move.STAY,),
    "Dh": (Move.DOUBLE, Move.HIT),
    "Ds": (Move.DOUBLE, Move.STAY),
    "P": (Move.SPLIT,),
    "Rh": (Move.SURRENDER, Move.HIT),
    "Rs": (Move.SURRENDER, Move.STAY),
    "Rp": (Move.SURRENDER, Move.SPLIT),
}
"""Each code's moves, in order of preference."""
COLOURS = {"H": "#f6f1e4", "S": "#f3d36b", "D": "#8fd3a4", "P": "#9cc7f0", "R": "#f0a49b"}
"""By a code's first letter. They are light, so that black print reads on them."""


@dataclass(frozen=True)
class Chart:
    cells: dict[Cell, str]

    def look_up(self, hand: TableHand, up: int, offered: Collection[Move]) -> tuple[Cell, Move]:
        """The cell for this hand, and the first of its moves that is offered."""
        total = Cell(total_row(hand.value, hand.is_soft), up)
        pair = [Cell(row_of(hand), up)] if hand.is_pair else []
        for cell in (*pair, total):
            for move in MEANINGS[self.code(cell)]:
                if move in offered:
                    return cell, move
        return total, Move.STAY

    def code(self, cell: Cell) -> str:
        """Totals below the chart's rows hit, and 21 stays."""
        return self.cells.get(cell) or ("S" if cell.row.number > 20 else "H")

    def as_dict(self) -> dict[str, dict[str, dict[str, str]]]:
        return {
            kind: {
                row.key: {RANKS[up]: self.cells[Cell(row, up)] for up in COLUMNS}
                for row in ROWS
                if row.kind == kind
            }
            for kind in KINDS
        }

    @property
    def legend(self) -> dict[str, str]:
        used = set(self.cells.values())
        return {code: ", else ".join(moves) for code, moves in MEANINGS.items() if code in used}


def total_row(total: int, soft: bool) -> Row:
    return Row("soft" if soft else "hard", total)


def row_of(hand: TableHand) -> Row:
    if hand.is_pair:
        return Row("pair", hand.cards[0].point_value)
    return total_row(hand.value, hand.is_soft)


def hand_name(hand: TableHand) -> str:
    """`hard 16`, `soft 18` or `a pair of 8s`."""
    row = row_of(hand)
    return f"a pair of {row.key.replace('A', 'ace')}s" if hand.is_pair else str(row)
