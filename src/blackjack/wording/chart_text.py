"""The words and colours in which charts and their hands are shown."""

from blackjack.strategy.chart import MEANINGS, Chart, LongerCell, row_of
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
