"""Shares the rounds out among threads.

Rounds are played in blocks, each with a seed of its own, and only whole numbers are added up. So
the result does not depend on which thread plays which block.
"""

import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from hashlib import blake2b
from itertools import count
from threading import Event

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.sim import MOST_ROUNDS, kernel
from blackjack.sim.kernel import Cards, Numbers
from blackjack.sim.machine import build_machine
from blackjack.strategy.plan import Plan
from blackjack.table.setup import MOST_SEATS
from blackjack.table.shoe import RANKS, full_counts

BLOCK = 500_000


class Simulation:
    """A plan, and the number of other players who act first, made ready for the kernel."""

    def __init__(self, plan: Plan, others: int = 0) -> None:
        if others not in range(MOST_SEATS):
            raise InvalidInputError(f"A table has room for 0 to {MOST_SEATS - 1} other players.")
        rules = plan.rules
        steps = sorted({play.index for play in plan.plays})
        by_count = [plan.chart_at(count) for count in [steps[0] - 1, *steps]] if steps else []
        self.machine = build_machine(rules, [plan.chart, *by_count])
        self.counter = _counter(plan, steps)
        self.house = kernel.House(
            size=rules.shoe_size,
            cut_card=rules.cut_card,
            max_hands=rules.max_hands,
            peeks=rules.dealer_peeks,
            original_bets_only=rules.original_bets_only,
            offers_insurance=rules.insurance,
            others=int(others),
        )
        self._fresh = np.repeat(np.arange(len(RANKS)), full_counts(rules))

    def shoe(self, ranks: list[int] | None = None) -> Cards:
        cards = self._fresh if ranks is None else ranks
        return np.append(cards, [len(RANKS) - 1] * kernel.PADDING).astype(np.uint8)

    def play(self, shoe: Cards, shuffled: int, seed: int, rounds: int, tally: Numbers) -> None:
        kernel.play_block(
            self.machine, self.house, self.counter, shoe, shuffled, seed, rounds, tally
        )

    def run(
        self,
        rounds: int,
        seed: int,
        jobs: int | None = None,
        progress: Callable[[int], None] = lambda _: None,
    ) -> Numbers:
        """The tally of the rounds played: all of them, or fewer after Ctrl-C."""
        if not 1 <= rounds <= MOST_ROUNDS or rounds % 1:
            raise InvalidInputError(f"Give a whole number of rounds from 1 to {MOST_ROUNDS:,}.")
        rounds, jobs = int(rounds), jobs or _cores()
        tallies = np.zeros((jobs, *kernel.TALLY_SHAPE), np.int64)
        self.play(self.shoe(), 0, 0, 0, tallies[0])  # Compiles now, where Ctrl-C can stop it.
        starts, stop = count(0, BLOCK), Event()

        def work(tally: Numbers) -> None:
            while not stop.is_set() and (start := next(starts)) < rounds:
                digest = blake2b(f"{seed} {start}".encode(), digest_size=8).digest()
                block_seed = int.from_bytes(digest, "little", signed=True)
                self.play(self.shoe(), 0, block_seed, min(BLOCK, rounds - start), tally)

        workers = []
        with ThreadPoolExecutor(jobs) as pool:
            try:
                with suppress(KeyboardInterrupt):
                    workers += [pool.submit(work, tally) for tally in tallies]
                    while wait(workers, timeout=0.1).not_done:
                        progress(int(tallies.sum()))
            finally:
                stop.set()
        for worker in workers:
            worker.result()
        total: Numbers = tallies.sum(axis=0)
        return total

    def run_all(
        self,
        rounds: int,
        seed: int,
        jobs: int | None = None,
        progress: Callable[[int], None] = lambda _: None,
    ) -> Numbers:
        """Like `run`, but Ctrl-C gives no tally."""
        tally = self.run(rounds, seed, jobs, progress)
        if tally.sum() < rounds:
            raise KeyboardInterrupt
        return tally


def _counter(plan: Plan, steps: list[int]) -> kernel.Counter:
    """The plan's count in whole numbers, which is why all is doubled: a tag may be a half."""
    system, tags = plan.system, np.array(plan.system.tags)
    running, farthest = system.by_running_count, kernel.FARTHEST_COUNT
    # An unbalanced count drifts as cards are dealt; for a true count, each gives its share back.
    weights = tags if running else 52 * tags - system.imbalance
    charts = np.searchsorted(steps, np.arange(-farthest, farthest + 1), side="right") + bool(steps)
    insure_from = plan.insure_from if plan.rules.insurance else None
    return kernel.Counter(
        weights=np.rint(2 * weights).astype(np.int64),
        start=round(2 * system.start(plan.rules)),
        scale=2 if running else 0,
        each=0 if running else 2,
        has_plays=plan.has_plays,
        insure_from=farthest + 1 if insure_from is None else insure_from,
        charts=charts.astype(np.uint8),
    )


def any_seed() -> int:
    return secrets.randbelow(10**9)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
