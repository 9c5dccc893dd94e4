"""A strategy chart: one move for each total or pair against each up card."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from blackjack.table.decision import Decision, Strategy
from blackjack.table.rules import SIMPLE, AnyRules, as_rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move


class Row(NamedTuple):
    """A hard total, a soft total or a pair. A pair's `number` is the points of one card."""

    kind: str
    number: int

    @property
    def key(self) -> str:
        return "A" if self == ("pair", 11) else str(self.number)

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"


class Cell(NamedTuple):
    """A row against an up card, which is given by its place in `RANKS`."""

    row: Row
    up: int

    def __str__(self) -> str:
        return f"{self.row} against {RANKS[self.up]}"


class LongerCell(NamedTuple):
    """A total's cell, for hands of exactly so many cards: three or more."""

    cell: Cell
    cards: int

    def __str__(self) -> str:
        return f"{self.cell} with {self.cards} cards"


Place = Cell | LongerCell
FileName = str | os.PathLike[str]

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
CODES = {moves: code for code, moves in MEANINGS.items()}


@dataclass(frozen=True, repr=False)
class Chart:
    """A strategy: call it with a decision to get its move. It never insures.

    `exceptions` overrule a total's cell for hands of a given number of cards.
    """

    cells: dict[Cell, str]
    exceptions: dict[LongerCell, Move] = field(default_factory=dict)

    # These two stand on modules that import this one, so they import them when called.

    @staticmethod
    def load(path: FileName | Sequence[FileName], rules: AnyRules = SIMPLE) -> "Chart":
        """The chart in a file, or in several. Missing rows come from the rules' best chart."""
        from blackjack.files.chart_file import read_chart

        paths = [path] if isinstance(path, str | os.PathLike) else path
        return read_chart(list(map(Path, paths)), as_rules(rules)).chart

    @staticmethod
    def from_strategy(strategy: Strategy, rules: AnyRules = SIMPLE) -> "Chart":
        """The chart of what a strategy does with a typical hand of each total and length."""
        from blackjack.strategy.charting import chart_of

        return chart_of(strategy, as_rules(rules))

    def __call__(self, decision: Decision) -> Move:
        if Move.DECLINE in decision.moves:
            return Move.DECLINE
        return self.look_up(decision.hand, decision.up_rank, decision.moves)[1]

    def look_up(self, hand: TableHand, up: int, offered: Collection[Move]) -> tuple[Cell, Move]:
        """The cell for this hand, and the first of its moves that is offered."""
        total = Cell(total_row(hand.value, hand.is_soft), up)
        exception = self.exceptions.get(LongerCell(total, hand.size))
        if exception and exception in offered:
            return total, exception
        for cell in (Cell(row_of(hand), up), total) if hand.is_pair else (total,):
            for move in MEANINGS[self.code(cell)]:
                if move in offered:
                    return cell, move
        return total, Move.STAY

    def code(self, cell: Cell) -> str:
        """The cell's code. Where the chart has no such row, 21 stays and a low total hits."""
        return self.cells.get(cell) or ("S" if cell.row.number > 20 else "H")

    def code_at(self, place: Place) -> str:
        """Like `code`, but a longer hand can only hit or stay."""
        if isinstance(place, Cell):
            return self.code(place)
        return CODES[self.exceptions.get(place) or MEANINGS[self.code(place.cell)][-1],]

    def place_of(self, decision: Decision) -> Place:
        """The exception that answers this decision, or else the cell."""
        cell = self.look_up(decision.hand, decision.up_rank, decision.moves)[0]
        longer = LongerCell(cell, len(decision.cards))
        return longer if longer in self.exceptions else cell

    def lines(self) -> dict[str, list[str]]:
        """Each row's codes by its name, then a row for each total and length with exceptions."""
        lines = {str(row): [self.code(Cell(row, up)) for up in COLUMNS] for row in ROWS}
        for cards, row in sorted({(cards, cell.row) for cell, cards in self.exceptions}):
            places = (LongerCell(Cell(row, up), cards) for up in COLUMNS)
            lines[f"{row} with {cards} cards"] = list(map(self.code_at, places))
        return lines

    def as_dict(self) -> dict[str, dict[str, Any]]:
        """The codes by kind of hand, row and up card, as in `blackjack chart --json`.

        Any `exceptions` are by number of cards, and then in the same way.
        """
        codes: dict[str, dict[str, Any]] = {
            kind: {
                row.key: {RANKS[up]: self.cells[Cell(row, up)] for up in COLUMNS}
                for row in ROWS
                if row.kind == kind
            }
            for kind in KINDS
        }
        for ((row, up), cards), move in self.exceptions.items():
            kinds = codes.setdefault("exceptions", {}).setdefault(str(cards), {})
            kinds.setdefault(row.kind, {}).setdefault(row.key, {})[RANKS[up]] = CODES[move,]
        return codes

    def __str__(self) -> str:
        lines = {"": [RANKS[up] for up in COLUMNS]} | self.lines()
        width = max(map(len, lines)) + 1
        return "\n".join(
            f"{label:<{width}}{''.join(f'{code:<3}' for code in codes)}".rstrip()
            for label, codes in lines.items()
        )

    def __repr__(self) -> str:
        return f"<Chart of {len(self.cells)} cells and {len(self.exceptions)} exceptions>"


def total_row(total: int, soft: bool) -> Row:
    return Row("soft" if soft else "hard", total)


def row_of(hand: TableHand) -> Row:
    if hand.is_pair:
        return Row("pair", hand.cards[0].point_value)
    return total_row(hand.value, hand.is_soft)
