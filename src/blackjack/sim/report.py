"""What a tally of rounds says. Amounts are in betting units."""

import math
from dataclasses import dataclass, field

import numpy as np

from blackjack.odds.hands import Floats
from blackjack.sim.kernel import FARTHEST_COUNT, NO_GAIN, VOID, Numbers
from blackjack.sim.machine import STAKE
from blackjack.strategy.plan import Plan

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
    winning = is_clear and ev > 0
    low, high = ev - Z_95 * error, ev + Z_95 * error
    ruin = math.exp(-2 * ev * (bankroll or 0) / sd**2) if winning else 1.0
    return Report(
        rounds=rounds,
        ev=ev,
        standard_error=error,
        sd=sd,
        interval=(low, high),
        average_stake=float(units @ tally.sum(axis=1)) / rounds,
        played=int(staked.sum()) / rounds,
        rates={kind: int(number) / max(1, int(staked.sum())) for kind, number in kinds.items()},
        n0=(sd / ev) ** 2 if is_clear else None,
        score=score(ev, sd) if winning else None,
        score_interval=(score(low, sd), score(high, sd)) if winning else None,
        bankroll=bankroll,
        risk_of_ruin=ruin if bankroll and is_clear else None,
        risk=risk,
        bankroll_needed=-math.log(risk) * sd**2 / (2 * ev) if winning else None,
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
