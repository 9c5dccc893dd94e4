"""Makes the plan for a trip, and its forecast, from a simulation."""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.odds.hands import Floats
from blackjack.odds.indices import with_index_plays
from blackjack.odds.opening import best_chart
from blackjack.odds.side_bets import side_bet_value
from blackjack.sim.compare import short_pay
from blackjack.sim.kernel import Numbers
from blackjack.sim.night import Nights
from blackjack.sim.runner import COUNTS, PAYOFFS, Z_95, Simulation, results, summarise
from blackjack.sim.trip import Forecast, Night, Trip, staked_from, stakes_to_try
from blackjack.strategy.plan import FARTHEST_STEP, FLAT, HI_LO, Plan, Ramp
from blackjack.table.money import CHIP

_LONGEST_EXACT = 1000
"""Beyond so many rounds, the deepest loss is taken from a smooth random walk."""
_OVERSHOOT = 0.5826
"""By how many standard deviations a walk in steps passes a line, on average (Siegmund, 1979)."""
_BARS = 40


class Spread:
    """The ways that a trip may end: each result, in units and from the lowest, and its chance."""

    def __init__(self, results: Floats, chances: Floats) -> None:
        self._results, self._chances = results, chances

    def percentile(self, share: float) -> float:
        return float(self._results[np.searchsorted(self._chances.cumsum(), share)])

    def chance_ahead(self) -> float:
        return float(self._chances[self._results > 0].sum())

    def bars(self) -> list[tuple[float, float, float]]:
        """Nearly all results, in bars of whole units: each one's two ends, and its chance."""
        low, high = self.percentile(0.001), self.percentile(0.999)
        width = max(1, math.ceil((high - low) / _BARS))
        places = np.ceil(self._results / width)  # So that no bar holds both a gain and none.
        return [
            (width * (place - 1), width * place, float(self._chances[places == place].sum()))
            for place in range(math.ceil(low / width), math.ceil(high / width) + 1)
        ]


class Walk(Spread):
    """So many rounds, each of which wins one of `amounts`, in units."""

    def __init__(self, amounts: Floats, shares: Floats, rounds: int) -> None:
        tenths, chances = _in_tenths(amounts, shares)
        self._step = max(1, int(np.gcd.reduce(tenths)))
        self._jumps, self._shares, self._rounds = tenths // self._step, chances, rounds
        self._round_sd = math.sqrt((amounts - amounts @ shares) ** 2 @ shares)
        self.mean = rounds * float(amounts @ shares)
        self.sd = math.sqrt(rounds) * self._round_sd
        self._reach = 8 * self.sd + 2 * float(np.abs(amounts).max())
        super().__init__(*self._ends())

    def chance_of_losing(self, units: float) -> float:
        """The chance of being so many units down, or more, at some time."""
        if self._rounds <= _LONGEST_EXACT:
            return min(1, float(self._deepest[math.ceil(round(self._steps(units), 6)) :].sum()))
        depth, drift = (units + _OVERSHOOT * self._round_sd) / self.sd, self.mean / self.sd
        comes_back = math.exp(min(700, -2 * drift * depth))
        return min(1, _tail(depth + drift) + comes_back * _tail(depth - drift))

    def bankroll_for(self, risk: float) -> int:
        """The fewest whole units that are lost with no more than this chance."""
        units = range(1, math.ceil(self._reach + abs(self.mean)))
        return 1 + bisect_left(units, True, key=lambda each: self.chance_of_losing(each) <= risk)

    def _steps(self, units: float) -> float:
        return 10 * units / self._step

    def _spectrum(self, jumps: np.ndarray, size: int) -> np.ndarray:
        """One round's Fourier transform: multiplying by it plays a round."""
        return np.fft.rfft(np.bincount(jumps % size, self._shares, size))

    def _ends(self) -> tuple[Floats, Floats]:
        size = _power_of_two(2 * self._steps(self._reach))
        chances = np.fft.irfft(self._spectrum(self._jumps, size) ** self._rounds, size)
        places = round(self._steps(self.mean)) + np.arange(-size // 2, size // 2)
        return places * self._step / 10, np.maximum(chances[places % size], 0)

    @cached_property
    def _deepest(self) -> Floats:
        """The chance that the deepest loss is 0, 1, 2… steps.

        Read backwards, it is a debt that each loss adds to and each win pays off, down to 0.
        """
        best_win = max(1, int(self._jumps.max()))
        size = _power_of_two(self._steps(self._reach + abs(self.mean)) + best_win)
        one_round, debts = self._spectrum(-self._jumps, size), np.eye(1, size)[0]
        for _ in range(self._rounds):
            debts = np.fft.irfft(np.fft.rfft(debts) * one_round, size)
            debts[0] += debts[-best_win:].sum()
            debts[-best_win:] = 0
        return np.asarray(np.maximum(debts, 0))


def _in_tenths(amounts: Floats, shares: Floats) -> tuple[Numbers, Floats]:
    """An amount that lies between two tenths is shared between them, which keeps the mean."""
    below, part = np.divmod(np.round(10 * amounts, 6), 1)
    tenths, chances = np.append(below, below + 1), np.append(shares * (1 - part), shares * part)
    return tenths[chances > 0].astype(np.int64), chances[chances > 0]


def _tail(deviations: float) -> float:
    """The bell curve's area beyond here. `NormalDist.cdf` would round a tiny one to 0."""
    return math.erfc(deviations / math.sqrt(2)) / 2


def _power_of_two(at_least: float) -> int:
    return 1 << math.ceil(at_least).bit_length()


USUAL_SEED = 1
"""So that the same question gets the same plan, on the card and at the practice table."""
_FIRST_ROUNDS, _MOST_ROUNDS = 40_000_000, 500_000_000
"""For a player alone. A fuller table plays fewer, to take about as long."""
_SCORE_WITHIN = 0.045
_RARE = 0.002
"""A count with a smaller share of the rounds is too noisy to set a stake."""


def forecast(
    trip: Trip,
    seed: int = USUAL_SEED,
    most_plays: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    own: Plan | None = None,
) -> Forecast:
    """The player's `own` plan gives the chart and the index plays, which are otherwise computed.

    `progress` hears of the rounds simulated and planned, and may raise to stop the work.
    """
    plan = own or Plan(trip.rules, best_chart(trip.rules), trip.system or HI_LO)
    if trip.system and not own:
        plan = with_index_plays(plan, most_plays)
    plan = replace(plan, ramp=trip.ramp or {0: 1.0})
    simulation, slowness = Simulation(plan, trip.others), 1 + trip.others / 2
    first, most = (int(rounds / slowness) for rounds in (_FIRST_ROUNDS, _MOST_ROUNDS))
    total = most if trip.system else first
    tally = simulation.run_all(first, seed, progress=lambda done: progress(done, total))
    if trip.system:
        rough = summarise(tally, replace(plan, ramp=trip.ramp or best_ramp(tally, trip.widest)))
        # SCORE goes by the square of the mean, so its error is twice the mean's.
        total = min(most, int((2 * Z_95 / _SCORE_WITHIN) ** 2 * (rough.n0 or most)))
        if total > first:
            tally += simulation.run_all(
                total - first, seed + 1, progress=lambda done: progress(first + done, total)
            )
        if not rough.sd:
            raise InvalidInputError("This ramp sits out every round. Stake from a lower count.")
    if trip.system and not trip.ramp:
        ramped = replace(plan, ramp=best_ramp(tally, trip.widest))
        plan = ramped if summarise(tally, ramped).score else plan
    if trip.bankroll is None:
        return _forecast(trip, plan, tally)
    nights = Nights(trip, plan, tally, seed, lambda: progress(total, total))
    return _on_a_budget(trip, plan, tally, nights)


def _on_a_budget(trip: Trip, plan: Plan, tally: Numbers, nights: Nights) -> Forecast:
    bankroll = trip.bankroll
    assert bankroll

    def holds_for_ever(stake: int) -> bool:
        staked = staked_from(stake, plan, trip.limits)
        report = summarise(tally, staked, bankroll / stake)
        return (
            report.ev > 0 and report.risk_of_ruin is not None and report.risk_of_ruin <= trip.risk
        )

    def safe_stake(at_most: int) -> int | None:
        if not trip.is_for_ever:
            return nights.safe_stake(at_most)
        return next(filter(holds_for_ever, stakes_to_try(at_most, plan.ramp, trip.limits)), None)

    safe = None
    if trip.finds_stake:
        safe = safe_stake(bankroll - sum(trip.side_bets.values()))
        trip = replace(trip, stake=safe or trip.stake)
    by_staking = {name: _night(trip, nights, name) for name in dict.fromkeys([trip.staking, FLAT])}
    found = replace(_forecast(trip, plan, tally), nights=by_staking)
    if not trip.finds_stake and found.is_risky:
        safe = safe_stake(trip.stake)
    return replace(found, safe_stake=safe)


def _night(trip: Trip, nights: Nights, staking: str) -> Night:
    played, bankroll = nights.play(trip.stake, staking), trip.bankroll
    assert played
    assert bankroll
    nets, unit = played.left - bankroll, trip.unit
    ends = Spread(np.sort(nets / trip.stake), np.full(len(nets), 1 / len(nets)))
    low, high = (round(unit * ends.percentile(share), 2) for share in (0.05, 0.95))
    is_broke = played.left < trip.stake
    bad, usual = np.quantile(np.where(is_broke, played.rounds, trip.rounds), (0.05, 0.5))
    return Night(
        expected=float(played.expected.mean()) / CHIP,
        range=(low, high),
        chance_ahead=float(np.mean(nets > 0)),
        chance_broke=float(is_broke.mean()),
        chance_goal=float(np.mean(nets >= trip.goal)) if trip.goal else None,
        rounds=float(played.rounds.mean()),
        staked=float(played.staked.mean()) / CHIP,
        lasts=(round(bad), round(usual)),
        bars=[
            (max(unit * start, -bankroll / CHIP), unit * end, chance)
            for start, end, chance in ends.bars()
        ],
    )


def best_ramp(tally: Numbers, spread: int) -> Ramp:
    """The whole units, from 1 to `spread`, that give the best SCORE, or else a flat stake.

    The best stake at a count is in proportion to its mean over its mean square, so only the
    proportion has to be searched for.
    """
    shares = tally / tally.sum()
    means, squares = shares @ PAYOFFS, shares @ PAYOFFS**2
    is_common = (shares.sum(axis=1) > _RARE) & (np.abs(COUNTS) <= FARTHEST_STEP)
    merit = np.maximum.accumulate(np.divide(means, squares, out=0 * means, where=is_common))
    ramps = np.clip(np.rint(np.geomspace(10, 1e5, 500)[:, None] * merit), 1, spread)
    ev = ramps @ means
    if ev.max() <= 0:
        return {0: 1.0}
    best = ramps[np.argmax(ev / np.sqrt(ramps**2 @ squares - ev**2))]
    rises = np.flatnonzero(np.diff(best)) + 1
    steps = [rises[0] - 1, *rises] if len(rises) else [COUNTS.searchsorted(0)]
    return {int(COUNTS[step]): float(best[step]) for step in steps}


def _forecast(trip: Trip, plan: Plan, tally: Numbers) -> Forecast:
    plan, unit = staked_from(trip.stake, plan, trip.limits), trip.unit
    units = None if trip.bankroll is None else trip.bankroll / CHIP / unit
    report = summarise(tally, plan, units, trip.risk)
    walk = Walk(*results(tally, plan), trip.rounds)
    if walk.mean <= 0:  # A fresh shoe may favour the player, and the rounds played still lose.
        report = replace(report, score=None, score_interval=None, bankroll_needed=None)
    return Forecast(
        trip=trip,
        plan=replace(plan, others=trip.others, bankroll=trip.bankroll, staking=trip.staking),
        expected=unit * walk.mean,
        sd=unit * walk.sd,
        range=(unit * walk.percentile(0.05), unit * walk.percentile(0.95)),
        chance_ahead=walk.chance_ahead(),
        risk_of_ruin=None if units is None else walk.chance_of_losing(units),
        bankroll_needed=unit * walk.bankroll_for(trip.risk),
        score=report.score,
        score_interval=report.score_interval,
        risk_for_ever=report.risk_of_ruin if report.score else None,
        bankroll_for_ever=report.bankroll_needed and unit * report.bankroll_needed,
        bars=[(unit * low, unit * high, chance) for low, high, chance in walk.bars()],
        side_values={key: side_bet_value(trip.rules, key) for key in trip.side_bets},
        short_pay=None if report.score else short_pay(trip.rules, trip.stake, trip.others),
    )
