"""The solver: one decision, and a whole house edge."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from statistics import median

from blackjack.coach.question import pose
from blackjack.odds.solver import solve
from blackjack.table.rules import CASINO, Rules
from blackjack.table.shoe import CARDS
from tools.bench.measure import BLACKJACK, cost, report


def main() -> None:
    times = list(_decision_times(replace(CASINO, resplit_aces=True)))
    report("all 550 first decisions at six decks, median", median(times), "ms", most=2)
    report("the slowest, resplits included", max(times), "ms", most=60)
    edge = cost(*BLACKJACK, "edge", "--rules", "casino", "--json")
    report("`edge --rules casino`, the whole process", edge.cpu, "CPU s", most=1.1)
    report("its memory", edge.megabytes, "MB", most=300)


def _decision_times(rules: Rules) -> Iterator[float]:
    for up_card in CARDS:
        for cards in combinations_with_replacement(CARDS, 2):
            decision = pose(rules, cards, up_card)
            started = time.perf_counter()
            solve(decision)
            yield 1000 * (time.perf_counter() - started)
