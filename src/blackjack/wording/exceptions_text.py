"""A chart's exceptions by number of cards, in as few words as will say them all."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from blackjack.names import listed
from blackjack.strategy.chart import COLUMNS, Chart, Row
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move

EXCEPTIONS_HEADING = "Exceptions by number of cards"


def exception_lines(chart: Chart) -> list[str]:
    """Lines like `With 4 cards, hit hard 13-15 against 2-6; soft 19 against any card.`"""
    ups: dict[tuple[Move, int], dict[Row, set[int]]] = defaultdict(lambda: defaultdict(set))
    for ((row, up), cards), move in chart.exceptions.items():
        ups[move, cards][row].add(up)
    lengths = defaultdict(list)
    for (move, cards), rows in ups.items():
        verb = "stay on" if move is Move.STAY else move
        lengths[f"{verb} {'; '.join(_hands(rows))}"].append(cards)
    in_order = sorted(lengths, key=lambda advice: (min(lengths[advice]), advice))
    return [f"With {_numbers(lengths[advice])} cards, {advice}." for advice in in_order]


def _hands(ups: Mapping[Row, set[int]]) -> Iterator[str]:
    """The totals that share their up cards are named together."""
    totals = defaultdict(list)
    for row in sorted(ups):
        totals[row.kind, _up_cards(ups[row])].append(row.number)
    for (kind, against), numbers in totals.items():
        yield f"{kind} {_numbers(numbers)} against {against}"


def _up_cards(ups: set[int]) -> str:
    if len(ups) == len(COLUMNS):
        return "any card"
    names = [RANKS[up] for up in COLUMNS]
    runs = _runs(map(COLUMNS.index, ups))
    return listed([_span(names[run[0]], names[run[-1]]) for run in runs], "or")


def _numbers(numbers: Iterable[int]) -> str:
    return listed([_span(str(run[0]), str(run[-1])) for run in _runs(numbers)], "or")


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first}-{last}"


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if not runs or runs[-1][-1] != number - 1:
            runs.append([])
        runs[-1].append(number)
    return runs
