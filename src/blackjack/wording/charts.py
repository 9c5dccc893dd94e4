"""The words and colours in which charts, their hands and their exceptions are shown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from blackjack.names import listed
from blackjack.strategy.chart import COLUMNS, MEANINGS, Chart, LongerCell, Row, row_of
from blackjack.table.decision import Decision
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move

COLOURS = {"H": "#f6f1e4", "S": "#f3d36b", "D": "#8fd3a4", "P": "#9cc7f0", "R": "#f0a49b"}
"""By a code's first letter. They are light, so that black print reads on them."""

_UP_CARDS = {"A": "an ace", "8": "an 8"}


def legend(chart: Chart) -> dict[str, str]:
    """The meaning of each code that the chart uses."""
    used = set(chart.cells.values())
    return {code: ", else ".join(moves) for code, moves in MEANINGS.items() if code in used}


def situation(decision: Decision) -> str:
    """`hard 16 against 10`, `a pair of 8s against A`, or `insurance`."""
    if Move.INSURE in decision.moves:
        return "insurance"
    row = row_of(decision.hand)
    hand = f"a pair of {row.key.replace('A', 'ace')}s" if row.kind == "pair" else str(row)
    return f"{hand} against {RANKS[decision.up_rank]}"


def spoken_situation(decision: Decision) -> str:
    """As a player says it: `16 against a 10`, `6 or 16 against an ace`, or `insurance`."""
    if Move.INSURE in decision.moves:
        return "insurance"
    hand, up = decision.hand, RANKS[decision.up_rank]
    held = f"{hand.value - 10} or {hand.value}" if hand.is_soft else str(hand.value)
    if Move.SPLIT in decision.moves:
        held = f"a pair of {row_of(hand).key.replace('A', 'ace')}s"
    return f"{held} against {_UP_CARDS.get(up, f'a {up}')}"


def chart_says(chart: Chart, decision: Decision) -> str:
    """The chart's move for a hand, and why if that is not the first move in its cell."""
    place, move, hand = chart.place_of(decision), chart(decision), spoken_situation(decision)
    if isinstance(place, LongerCell):
        return f"With {hand}, the chart says {move}: an exception for {place.cards} cards."
    first = MEANINGS[chart.code(place)][0]
    says = move if first is move else f"{first}; you cannot now, so {move}"
    return f"With {hand}, the chart says {says}."


def capitalised(text: str) -> str:
    """The text with its first letter in upper case, and the others as they are."""
    return text[:1].upper() + text[1:]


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
