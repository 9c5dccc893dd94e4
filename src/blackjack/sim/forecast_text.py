"""A forecast in plain words, with its figures rounded to what a simulation can tell."""

import math
from collections.abc import Callable, Iterator

from blackjack.sim.trip import Forecast, Trip
from blackjack.strategy.ramp import is_flat
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.wording.plan_text import system_title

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
