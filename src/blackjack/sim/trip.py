"""A trip to a casino: what a player asks about it, and the forecast in figures and words."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from blackjack.errors import InvalidInputError
from blackjack.strategy.plan import Plan, System, check_countable, is_flat
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.rules import Rules
from blackjack.wording.strategy import system_title

ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)
"""With 0 to 6 other players, from Jim Kilby's Casino Operations Management."""
LONGEST_TRIP = 1_000_000
WIDEST_SPREAD = 100
_FIGURES = (
    *("expected", "sd", "range", "chance_ahead", "risk_of_ruin", "bankroll_needed", "hourly"),
    *("score", "score_interval", "risk_for_ever", "bankroll_for_ever"),
)


@dataclass(frozen=True)
class Trip:
    """So many rounds at one table. With a `system`, the stake is the lowest of up to `spread`."""

    rules: Rules
    stake: int
    rounds: int
    others: int = 0
    bankroll: int | None = None
    risk: float = 0.05
    system: System | None = None
    spread: int = 12

    def __post_init__(self) -> None:
        if not 1 <= self.rounds <= LONGEST_TRIP:
            raise InvalidInputError(f"A trip lasts from 1 to {LONGEST_TRIP:,} rounds.")
        if self.bankroll is not None and self.bankroll < self.stake:
            raise InvalidInputError(
                f"A bankroll of {chips_phrase(self.bankroll)} cannot pay for one stake of "
                f"{chips_phrase(self.stake)}."
            )
        if not 1 <= self.spread <= WIDEST_SPREAD:
            raise InvalidInputError(f"A spread is from 1, a flat stake, to {WIDEST_SPREAD} units.")
        if self.system:
            self.system.check(self.rules)
            check_countable(self.rules)

    @property
    def hours(self) -> float:
        return self.rounds / ROUNDS_AN_HOUR[self.others]

    @property
    def unit(self) -> float:
        """The lowest stake, in chips."""
        return self.stake / CHIP


def rounds_in(hours: float, others: int) -> int:
    return max(1, round(hours * ROUNDS_AN_HOUR[others]))


@dataclass(frozen=True)
class Forecast:
    """What a trip will probably bring, in chips, as docs/planning.md defines each figure."""

    trip: Trip
    plan: Plan
    expected: float
    sd: float
    range: tuple[float, float]
    chance_ahead: float
    risk_of_ruin: float | None
    bankroll_needed: float
    score: float | None
    """None unless the plan is shown to win."""
    score_interval: tuple[float, float] | None
    risk_for_ever: float | None
    bankroll_for_ever: float | None
    bars: list[tuple[float, float, float]]
    """The spread of results, to draw: each bar's lowest and highest result, and its chance."""

    @property
    def hourly(self) -> float:
        return self.expected / self.trip.hours

    def as_dict(self) -> dict[str, object]:
        """The object of `plan --json`."""
        figures = {key: getattr(self, key) for key in _FIGURES}
        ramp = {count: int(units) for count, units in self.plan.ramp.items()}
        return {
            "rounds": self.trip.rounds,
            "hours": self.trip.hours,
            **figures,
            "ramp": ramp if self.trip.system else None,
            **self.plan.plays_as_dict(),
        }


HOURLY = "An hour"


def trip_line(trip: Trip) -> str:
    """`500 rounds (about 2.4 hours) at 25 chips, alone with the dealer`."""
    time = _so_many(_rounded(trip.hours), "hour")
    if trip.hours < 1:
        time = _so_many(math.ceil(round(60 * trip.hours, 6)), "minute")
    company = f"with {_so_many(trip.others, 'other player')}"
    return (
        f"{_so_many(trip.rounds, 'round')} (about {time}) {'from' if trip.system else 'at'} "
        f"{chips_phrase(trip.stake)}, {company if trip.others else 'alone with the dealer'}"
    )


def headline(forecast: Forecast) -> str:
    """What the trip costs or wins. It speaks of a gain only where one has been shown."""
    amount = _chips(abs(forecast.expected))
    if forecast.score:
        return f"Played with no errors, this trip wins about {amount} on average."
    if forecast.expected < 0:
        return f"This trip costs about {amount} on average."
    return "This trip about breaks even on average."


def outlook(forecast: Forecast) -> list[str]:
    """What follows the headline: the likely range, the chances, and how much to bring."""
    trip, (low, high) = forecast.trip, forecast.range
    lines = [
        f"Nine trips in ten end between {_result(low)} and {_result(high)}.",
        f"The chance of ending ahead is {percent(forecast.chance_ahead)}.",
        f"Bring {to_bring(forecast)} to hold the chance of going broke to {100 * trip.risk:g}%.",
    ]
    if trip.bankroll and forecast.risk_of_ruin is not None:
        chance = percent(forecast.risk_of_ruin)
        lines.append(f"With {chips_phrase(trip.bankroll)}, the chance of going broke is {chance}.")
    return lines


def to_bring(forecast: Forecast) -> str:
    """The bankroll needed, rounded up."""
    return _chips(forecast.bankroll_needed, math.ceil)


def figures(forecast: Forecast) -> Iterator[tuple[str, str]]:
    """The further figures, each with its label."""
    trip = forecast.trip
    if forecast.score or forecast.hourly < 0:
        verb = "wins" if forecast.score else "costs"
        yield HOURLY, f"{verb} about {_chips(abs(forecast.hourly))}"
    yield "Standard deviation", f"{_chips(forecast.sd)} for the trip"
    if forecast.score and forecast.score_interval:
        low, high = (_number(_rounded(end)) for end in forecast.score_interval)
        yield "SCORE", f"{_number(_rounded(forecast.score))} (95% interval {low} to {high})"
    if forecast.bankroll_for_ever:
        needed = _chips(forecast.bankroll_for_ever, math.ceil)
        yield "Playing for ever", f"takes {needed} for a {100 * trip.risk:g}% risk"
    if trip.bankroll and forecast.risk_for_ever is not None:
        yield (
            "Risk for ever",
            f"{percent(forecast.risk_for_ever)} with {chips_phrase(trip.bankroll)}",
        )


def cautions(forecast: Forecast) -> list[str]:
    """What the figures must not be taken to promise."""
    trip = forecast.trip
    if not trip.system:
        lines = ["The figures assume that you play every hand by the chart."]
        if not forecast.score and forecast.expected < 0:
            lines.append(
                "The house has the edge: the longer you play, the more it costs on average."
            )
        return lines
    lines = ["The figures assume no errors in counting, staking or play."]
    if not forecast.score:
        stakes = f"{format_chips(trip.stake)} to {chips_phrase(trip.spread * trip.stake)}"
        best = f"even the best ramp from {stakes}" if trip.spread > 1 else "a flat stake"
        lines.insert(
            0,
            f"Counting does not beat this table: with {system_title(trip.system)}, {best} "
            "shows no gain. The plan keeps to the lowest stake.",
        )
    elif not is_flat(forecast.plan.ramp):
        lines.append("The edge is thin, and a casino may turn a counter away.")
    return lines


def percent(chance: float) -> str:
    """A whole percentage, which never claims to be certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _result(chips: float) -> str:
    return f"{_chips(abs(chips))} {'up' if chips > 0 else 'down'}" if chips else "level"


def _chips(chips: float, to_whole: Callable[[float], int] = round) -> str:
    return _so_many(max(1 / CHIP, round(_rounded(chips, to_whole), 2)), "chip")


def _rounded(amount: float, to_whole: Callable[[float], int] = round) -> float:
    """To two significant figures."""
    step: float = 10 ** (math.floor(math.log10(amount or 1)) - 1)
    return step * to_whole(round(amount / step, 6))


def _so_many(amount: float, thing: str) -> str:
    return f"{_number(amount)} {thing}{'' if amount == 1 else 's'}"


def _number(amount: float) -> str:
    return f"{amount:,.2f}".rstrip("0").removesuffix(".")
