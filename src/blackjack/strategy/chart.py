"""Writes any strategy down as a chart, by asking it about one hand of each kind."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any, NamedTuple
from warnings import warn

from blackjack.errors import IllegalMoveError, InvalidInputError
from blackjack.table.decision import Decision, Strategy, fresh_decision, pose
from blackjack.table.rules import SIMPLE, AnyRules, Rules, as_rules
from blackjack.table.seats import INSURANCE_MOVES, TableHand, choices
from blackjack.table.shoe import CARDS, RANKS, full_counts, rank_of
from blackjack.table.terms import Move, move_named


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

    # `load` and `_repr_html_` stand on modules that import this one, so import them when called.

    @staticmethod
    def load(path: FileName | Sequence[FileName], rules: AnyRules = SIMPLE) -> "Chart":
        """The chart in a file, or in several. Missing rows come from the rules' best chart."""
        from blackjack.files.chart_file import read_chart

        paths = [path] if isinstance(path, str | os.PathLike) else path
        return read_chart(list(map(Path, paths)), as_rules(rules)).chart

    @staticmethod
    def from_strategy(strategy: Strategy, rules: AnyRules = SIMPLE) -> "Chart":
        """The chart of what a strategy does with a typical hand of each total and length.

        It warns if the strategy insures or plays at random, since a chart does neither.
        """
        if not callable(strategy):
            raise InvalidInputError("A strategy is a function from a decision to a move.")
        answers: list[tuple[Decision, Move]] = []

        def noted(decision: Decision) -> Move:
            answers.append((decision, _ask(strategy, decision)))
            return answers[-1][1]

        rules = as_rules(rules)
        chart = _written_down(noted, rules)
        if any(_ask(strategy, decision) != move for decision, move in answers):
            warn("This strategy's answers vary, and a chart keeps one for each hand.", stacklevel=2)
        if rules.insurance and _ever_insures(strategy, rules):
            warn("This strategy insures, and a chart never does.", stacklevel=2)
        return chart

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

    def _repr_html_(self) -> str:
        from blackjack.wording.notebook import chart_html

        return chart_html(self)


def total_row(total: int, soft: bool) -> Row:
    return Row("soft" if soft else "hard", total)


def row_of(hand: TableHand) -> Row:
    if hand.is_pair:
        return Row("pair", hand.cards[0].point_value)
    return total_row(hand.value, hand.is_soft)


def _written_down(strategy: Strategy, rules: Rules) -> Chart:
    chart = Chart({})
    for hand in _typical_hands(rules):
        for up in COLUMNS:
            decision = fresh_decision(rules, hand.cards, CARDS[up])
            total = Cell(total_row(hand.value, hand.is_soft), up)
            if hand.is_pair:
                chart.cells[Cell(row_of(hand), up)] = _code(strategy, decision)
            if total not in chart.cells:
                chart.cells[total] = _code(strategy, _without(decision, Move.SPLIT))
            elif hand.size > 2 and (move := _ask(strategy, decision)) != chart(decision):
                chart.exceptions[LongerCell(total, hand.size)] = move
    return chart


def _ever_insures(strategy: Strategy, rules: Rules) -> bool:
    """Whether it insures any hand, off a fresh shoe or with half of the 2s to 6s gone."""
    for seen in ((), CARDS[1:6] * 2 * rules.decks):
        for cards in combinations_with_replacement(CARDS, 2):
            decision = replace(pose(rules, cards, CARDS[0], seen), moves=INSURANCE_MOVES)
            with suppress(Exception):  # One written for a chart need not expect the question.
                if _ask(strategy, decision) is Move.INSURE:
                    return True
    return False


def _typical_hands(rules: Rules) -> Iterator[TableHand]:
    """Every pair, and one hand of each other total and length that has a decision to make."""
    full, hands = full_counts(rules), [TableHand([card]) for card in reversed(CARDS)]
    while hands:
        longer: dict[object, TableHand] = {}
        for hand in hands:
            for card in reversed(CARDS):
                new = TableHand([*hand.cards, card])
                # One card of each rank is left over, for the dealer to show.
                if new.cards.count(card) < full[rank_of(card)] and not new.is_busted:
                    longer.setdefault((new.value, new.is_soft, new.is_pair), new)
        hands = [hand for hand in longer.values() if choices(rules, hand)]
        yield from sorted(hands, key=lambda hand: hand.is_pair)


def _code(strategy: Strategy, decision: Decision) -> str:
    """The code for the strategy's move, and for what it does when that move is not offered."""
    first = _ask(strategy, decision)
    if (first,) in CODES:
        return CODES[first,]
    others = [move for move in decision.moves if (first, move) not in CODES]
    return CODES[first, _ask(strategy, _without(decision, *others))]


def _without(decision: Decision, *moves: Move) -> Decision:
    return replace(decision, moves=tuple(move for move in decision.moves if move not in moves))


def _ask(strategy: Strategy, decision: Decision) -> Move:
    move = move_named(strategy(decision))
    if move not in decision.moves:
        raise IllegalMoveError(f"The strategy chose to {move}, which is not open in {decision!r}.")
    return move
