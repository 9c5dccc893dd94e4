"""The solver: one decision, and a whole house edge."""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import median

from blackjack.odds.solver import solve
from blackjack.table.decision import pose
from blackjack.table.rules import CASINO, Rules
from blackjack.table.shoe import CARDS
from tools.bench.measure import BLACKJACK, cost, middle, report

_EDGE = (*BLACKJACK, "edge", "--rules", "casino", "--json")
_NUMPY = (sys.executable, "-c", "import os; os.environ['OPENBLAS_NUM_THREADS'] = '1'; import numpy")


def main() -> None:
    times = list(_decision_times(replace(CASINO, resplit_aces=True)))
    report("all 550 first decisions at six decks, median", median(times), "ms", most=2)
    report("the slowest, resplits included", max(times), "ms", most=60)
    # They take turns, so that a busy spell slows both alike.
    turns = [(cost(*_NUMPY, runs=1), cost(*_EDGE, runs=1)) for _ in range(15)]
    bare, edge = (middle(costs) for costs in zip(*turns, strict=True))
    report("`edge --rules casino`, the whole process", edge.cpu, "CPU s")
    report("its CPU, against only loading NumPy", edge.cpu / bare.cpu, "×", most=3.2)
    report("its memory", edge.megabytes, "MB", most=300)


def _decision_times(rules: Rules) -> Iterator[float]:
    for up_card in CARDS:
        for cards in combinations_with_replacement(CARDS, 2):
            decision = pose(rules, cards, up_card)
            started = time.perf_counter()
            solve(decision)
            yield 1000 * (time.perf_counter() - started)
