"""Runs a simulation on several threads, and says what its tally shows, in betting units.

Rounds are played in blocks, each with a seed of its own, and only whole numbers are added up. So
the result does not depend on which thread plays which block.
"""

import itertools
import math
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from threading import Event

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.odds.hands import Floats
from blackjack.odds.opening import chart_value
from blackjack.sim import MOST_ROUNDS, kernel
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, VOID, Cards, Numbers
from blackjack.sim.machine import STAKE, build_machine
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
        starts, stop = itertools.count(0, BLOCK), Event()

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
    """The plan's count, with a row for what the cards seen add up to and a column for how many.

    Sums are in halves, since a tag may be one. The kernel looks ahead at cards that are never
    dealt, so there are rows to spare.
    """
    system, rules, size = plan.system, plan.rules, plan.rules.shoe_size
    halves = np.rint(2 * np.array(system.tags)).astype(np.int64)
    reach = int(np.abs(halves) @ full_counts(rules)) + 1
    gained = np.arange(-reach, reach + 1, dtype=np.int32)[:, None]
    seen = np.arange(size, dtype=np.int32)
    if system.by_running_count:
        counts = np.repeat((gained + round(2 * system.start(rules))) // 2, size, axis=1)
    else:
        counts = (52 * gained - round(2 * system.imbalance) * seen) // (2 * (size - seen))
    counts = counts.ravel().clip(-FARTHEST_COUNT, FARTHEST_COUNT)
    charts = np.searchsorted(steps, COUNTS, side="right") + bool(steps)
    insure_from = plan.insure_from if rules.insurance else None
    return kernel.Counter(
        weights=halves * size + 1,
        start=reach * size,
        counts=counts.astype(np.int8),
        charts=charts.astype(np.uint8)[counts + FARTHEST_COUNT],
        has_plays=plan.has_plays,
        insure_from=FARTHEST_COUNT + 1 if insure_from is None else insure_from,
    )


def any_seed() -> int:
    return secrets.randbelow(10**9)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


Z_95 = 1.959964
_CLEAR, _FEWEST_ROUNDS = 3, 100
"""To show a win or a loss takes so many standard errors, over so many rounds."""
COUNTS = np.arange(-FARTHEST_COUNT, FARTHEST_COUNT + 1)
PAYOFFS = np.append(np.arange(VOID) - NO_GAIN, 0) / STAKE


@dataclass(frozen=True)
class AtCount:
    """The rounds dealt at one count. Results are for each unit of the opening stake."""

    frequency: float
    ev: float
    standard_error: float
    sd: float
    units: float


@dataclass(frozen=True)
class Report:
    """The figures that docs/simulation.md defines. One with no meaning is None."""

    rounds: int
    ev: float
    standard_error: float
    sd: float
    interval: tuple[float, float]
    average_stake: float
    played: float
    rates: dict[str, float]
    n0: float | None
    score: float | None
    score_interval: tuple[float, float] | None
    bankroll: float | None
    risk_of_ruin: float | None
    risk: float
    bankroll_needed: float | None
    by_true_count: dict[int, AtCount] = field(repr=False)


def summarise(
    tally: Numbers, plan: Plan, bankroll: float | None = None, risk: float = 0.05
) -> Report:
    rounds, units = int(tally.sum()), _units(plan)
    ev, sd = _mean_and_sd(*results(tally, plan))
    error = sd / math.sqrt(rounds)
    staked = tally[units > 0].sum(axis=0)
    kinds = {
        "win": staked[PAYOFFS > 0].sum(),
        "loss": staked[PAYOFFS < 0].sum(),
        "push": staked[NO_GAIN],
        "void": staked[VOID],
    }
    is_clear = rounds >= _FEWEST_ROUNDS and abs(ev) > _CLEAR * error > 0
    interval = ev - Z_95 * error, ev + Z_95 * error
    edge, swing, (low, high) = ev if is_clear else 0, sd, interval
    if not is_clear and not plan.uses_count:  # The solver knows what so few rounds cannot show.
        edge = low = high = plan.units(0) * chart_value(plan.rules, plan.chart)
        swing = sd or plan.units(0)
    winning = edge > 0
    ruin = math.exp(-2 * edge * (bankroll or 0) / swing**2) if winning else 1.0
    return Report(
        rounds=rounds,
        ev=ev,
        standard_error=error,
        sd=sd,
        interval=interval,
        average_stake=float(units @ tally.sum(axis=1)) / rounds,
        played=int(staked.sum()) / rounds,
        rates={kind: int(number) / max(1, int(staked.sum())) for kind, number in kinds.items()},
        n0=(swing / edge) ** 2 if edge else None,
        score=score(edge, swing) if winning else None,
        score_interval=(score(low, swing), score(high, swing)) if winning else None,
        bankroll=bankroll,
        risk_of_ruin=ruin if bankroll and edge else None,
        risk=risk,
        bankroll_needed=-math.log(risk) * swing**2 / (2 * edge) if winning else None,
        by_true_count=_by_count(tally, plan),
    )


def score(ev: float, sd: float) -> float:
    """What 100 rounds win for a bankroll of 10,000 that is staked in the best proportion."""
    return 1e6 * (ev / sd) ** 2


def results(tally: Numbers, plan: Plan) -> tuple[Floats, Floats]:
    """Each amount that a round won or lost, and its share of the rounds."""
    happened = tally > 0
    amounts, kind = np.unique(np.outer(_units(plan), PAYOFFS)[happened], return_inverse=True)
    return amounts, np.bincount(kind, tally[happened]) / tally.sum()


def _units(plan: Plan) -> Floats:
    return np.array([plan.units(count) for count in COUNTS.tolist()], float)


def _mean_and_sd(amounts: Floats, shares: Floats) -> tuple[float, float]:
    mean = math.fsum(amounts * shares)
    return mean, math.sqrt(math.fsum((amounts - mean) ** 2 * shares))


def _by_count(tally: Numbers, plan: Plan) -> dict[int, AtCount]:
    """The first and last rows hold all the counts beyond them."""
    system, start = plan.system, math.floor(plan.system.start(plan.rules))
    reach = 6 * math.ceil(max(1, *map(abs, system.tags)))
    reach *= math.ceil(math.sqrt(plan.rules.decks)) if system.by_running_count else 1
    rows = np.clip(COUNTS, min(-reach, start, *plan.ramp), max(reach, start, *plan.ramp))
    table = {}
    for count in np.unique(rows).tolist():
        row = tally[rows == count].sum(axis=0)
        if rounds := int(row.sum()):
            ev, sd = _mean_and_sd(PAYOFFS, row / rounds)
            frequency = rounds / int(tally.sum())
            table[count] = AtCount(frequency, ev, sd / math.sqrt(rounds), sd, plan.units(count))
    return table
