"""The simulator, beside a plain Numba loop and, where it is installed, the npm simulator."""

import shutil
import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from blackjack.odds.indices import with_index_plays
from blackjack.odds.opening import best_chart
from blackjack.sim.runner import Simulation
from blackjack.strategy.chart import Cell, Row
from blackjack.strategy.plan import Plan, parse_ramp
from blackjack.table.rules import CASINO
from tools.bench import plain_loop
from tools.bench.measure import BLACKJACK, cost, report

ROUNDS = 40_000_000
RULES = replace(CASINO, late_surrender=False)
NPM_PACKAGE = "@blackjacktrainer/blackjack-simulator"
_NPM_ROUNDS = 2_000_000


def main() -> None:
    plan, started = (
        Plan(RULES, best_chart(RULES), ramp=parse_ramp("1:1,2:4,3:8")),
        time.process_time(),
    )
    indexed_plan = with_index_plays(plan)
    report("a full set of indices", time.process_time() - started, "CPU s", most=3)
    simulation, indexed = Simulation(plan), Simulation(indexed_plan)
    hard, soft, pairs = map(_plain_table, ("hard", "soft", "pair"))
    value = plain_loop.play(hard, soft, pairs, ROUNDS)
    report("plain loop's result, to show that it is the same game", 100 * value, "%")
    simulation.run(1, 1, 1)
    plain, one, two, with_plays = _fastest(
        lambda: plain_loop.play(hard, soft, pairs, ROUNDS),
        lambda: simulation.run(ROUNDS, 1, jobs=1),
        lambda: simulation.run(ROUNDS, 1, jobs=2),
        lambda: indexed.run(ROUNDS, 1, jobs=1),
    )
    report("plain fixed-game Numba loop", ROUNDS / plain / 1e6, "M/s")
    report("simulator, one job, Hi-Lo and a ramp", ROUNDS / one / 1e6, "M/s")
    report("simulator against the plain loop", plain / one, "×", least=1.5)
    report("with index plays, against the plain loop", plain / with_plays, "×", least=1.2)
    report("two jobs against one", one / two, "×", least=1.8)
    if npm := _npm_rounds_a_second():
        report("npm simulator, one core", npm / 1e6, "M/s")
        report("simulator against the npm one", ROUNDS / one / npm, "×")
    else:
        print(f"  To time it alongside: npm install --global {NPM_PACKAGE}")
    command = (*BLACKJACK, "simulate", "--rules", "casino", "--json", "--rounds")
    report("cached start, to the report", cost(*command, "1000").seconds, "s", most=1.5)
    small, large = (cost(*command, rounds, runs=1).megabytes for rounds in ("1M", "1B"))
    report("memory for a million rounds", small, "MB")
    report("memory for a billion, against a million", large / small, "×", most=1.02)


def _fastest(*jobs: Callable[[], object], runs: int = 5) -> list[float]:
    """The best time of each. They take turns, so that a busy spell slows them all alike."""
    times = [[_seconds(job) for job in jobs] for _ in range(runs)]
    return list(map(min, zip(*times, strict=True)))


def _seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def _plain_table(kind: str) -> plain_loop.Table:
    chart, moves = best_chart(RULES), ("H", "S", "Dh", "Ds", "P")
    table = np.zeros((22, 11), np.int64)
    for number in range(1, 22):
        row = Row(kind, 11 if (kind, number) == ("pair", 1) else number)
        table[number, 1:] = [moves.index(chart.code(Cell(row, up))) for up in range(10)]
    return table


def _npm_rounds_a_second() -> float | None:
    program = shutil.which("blackjack-simulator")
    if not program:
        return None
    command = [program, "simulate", "--deck-count", "6", "--hit-soft17", "false", "--hands"]
    long, short = (
        cost(*command, str(rounds), runs=1).cpu for rounds in (_NPM_ROUNDS, _NPM_ROUNDS // 10)
    )
    return 0.9 * _NPM_ROUNDS / (long - short)
