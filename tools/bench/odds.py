"""The solver: one decision, and a whole house edge."""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import median

from blackjack.cards.deck import Deck
from blackjack.odds.side_bets import side_bet_value
from blackjack.odds.solver import solve
from blackjack.table.decision import pose
from blackjack.table.rules import CASINO, Rules
from blackjack.table.shoe import CARDS
from tools.bench.measure import BLACKJACK, cost, middle, report

_EDGE = (*BLACKJACK, "edge", "--rules", "casino", "--json")
_CHART = (*BLACKJACK, "chart", "--rules", "casino")
_NUMPY = (sys.executable, "-c", "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy")


def main() -> None:
    times = list(_decision_times(replace(CASINO, resplit_aces=True)))
    report("all 550 first decisions at six decks, median", median(times), "ms", most=2)
    report("the slowest, resplits included", max(times), "ms", most=60)
    firsts, laters = zip(*_side_bet_times(CASINO.with_side_bets(True)), strict=True)
    report("a side bet's value, the slowest bet", max(laters), "ms", most=10)
    report("its first, which builds a table", max(firsts), "ms")
    # They take turns, so that a busy spell slows both alike.
    turns = [(cost(*_NUMPY, runs=1), cost(*_EDGE, runs=1)) for _ in range(15)]
    bare, edge = (middle(costs) for costs in zip(*turns, strict=True))
    report("`edge --rules casino`, the whole process", edge.cpu, "CPU s")
    report("its CPU, against only loading NumPy", edge.cpu / bare.cpu, "×", most=3.2)
    report("its memory", edge.megabytes, "MB", most=300)
    chart = cost(*_CHART)
    report("`chart --rules casino`, with its rules of thumb", chart.cpu, "CPU s")
    report("its CPU, against `edge`", chart.cpu / edge.cpu, "×", most=2.5)


def _side_bet_times(rules: Rules) -> Iterator[tuple[float, float]]:
    """For each bet, the first call, and the median of those that follow as the shoe is dealt."""
    shoe = [card.code for card in Deck().cards] * rules.decks
    for key in rules.side_bets:
        times = []
        for dealt in range(21):
            started = time.perf_counter()
            side_bet_value(rules, key, shoe[dealt:])
            times.append(1000 * (time.perf_counter() - started))
        yield times[0], median(times[1:])


def _decision_times(rules: Rules) -> Iterator[float]:
    for up_card in CARDS:
        for cards in combinations_with_replacement(CARDS, 2):
            decision = pose(rules, cards, up_card)
            started = time.perf_counter()
            solve(decision)
            yield 1000 * (time.perf_counter() - started)
