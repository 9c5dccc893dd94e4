"""A trip to a casino: what a player asks about it, and the forecast in figures and words."""

import math
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from decimal import Decimal

from blackjack.errors import InvalidInputError
from blackjack.names import listed
from blackjack.strategy.plan import Plan, System, check_countable, is_flat
from blackjack.table.money import CHIP, chips_phrase, format_chips, in_chips
from blackjack.table.rules import Rules
from blackjack.table.setup import NO_LIMITS, ROUNDS_AN_HOUR, Limits
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording.amounts import (
    company,
    plain_number,
    rough_chips,
    rounded,
    so_many,
    up_or_down,
)
from blackjack.wording.strategy import system_title

LONGEST_TRIP = 1_000_000
WIDEST_SPREAD = 100
FLAT = "flat"
STAKINGS = {
    FLAT: ("Flat", "Stake the same every round."),
    "martingale": ("Martingale", "Double the stake after a loss; start again after a win."),
    "paroli": ("Paroli", "Double the stake after a win; start again after a loss or three wins."),
    "dalembert": ("D'Alembert", "Add one stake after a loss; take one off after a win."),
}
"""Each betting system's title, and how it goes."""
_FIGURES = (
    *("expected", "sd", "range", "chance_ahead", "risk_of_ruin", "bankroll_needed", "hourly"),
    *("score", "score_interval", "risk_for_ever", "bankroll_for_ever"),
)


@dataclass(frozen=True)
class Trip:
    """So many rounds at one table. With a `system` of counting, `stake` is the lowest.

    If the planner `finds_stake`, then `stake` is the one to fall back on.
    """

    rules: Rules
    stake: int
    rounds: int
    others: int = 0
    bankroll: int | None = None
    risk: float = 0.05
    system: System | None = None
    spread: int = 12
    limits: Limits = NO_LIMITS
    goal: int | None = None
    staking: str = FLAT
    finds_stake: bool = False
    side_bets: dict[str, int] = field(default_factory=dict)
    """The stake on each, every round."""

    def __post_init__(self) -> None:
        if not 1 <= self.rounds <= LONGEST_TRIP:
            raise InvalidInputError(f"A trip lasts from 1 to {LONGEST_TRIP:,} rounds.")
        self._check_money()
        if not 1 <= self.spread <= WIDEST_SPREAD:
            raise InvalidInputError(f"A spread is from 1, a flat stake, to {WIDEST_SPREAD} units.")
        if self.system:
            self.system.check(self.rules)
            check_countable(self.rules)
            if self.staking != FLAT:
                raise InvalidInputError("A count sets the stakes. Drop it, or the betting system.")

    def _check_money(self) -> None:
        lowest, highest = self.limits
        if lowest > highest:
            raise InvalidInputError("Give the lower limit first, as in 5-500.")
        if not lowest <= self.stake <= highest:
            raise InvalidInputError(f"Give a stake within the limits, {self.limits}.")
        if max(self.side_bets.values(), default=0) > highest:
            raise InvalidInputError(f"Give a side bet of at most {chips_phrase(highest)}.")
        if self.bankroll is None:
            if self.finds_stake:
                raise InvalidInputError("Give a stake, or a bankroll to find one for.")
            if self.goal or self.staking != FLAT:
                needy = "A goal" if self.goal else "A betting system"
                raise InvalidInputError(f"{needy} needs a bankroll: give the chips that you bring.")
        elif self.bankroll < self.stake:
            raise InvalidInputError(
                f"A bankroll of {chips_phrase(self.bankroll)} cannot pay for one stake of "
                f"{chips_phrase(self.stake)}. Give all the chips that you bring, or lower "
                f"{'limits' if self.finds_stake else 'the stake'}."
            )
        elif self.bankroll < self.stake + sum(self.side_bets.values()):
            raise InvalidInputError("Give a bankroll that covers the stake and the side bets.")

    @property
    def stake_rises(self) -> bool:
        return bool(self.system) or self.staking != FLAT

    @property
    def widest(self) -> int:
        """The spread, as far as the limits allow it."""
        return min(self.spread, self.limits.highest // self.stake)

    @property
    def hours(self) -> float:
        return self.rounds / ROUNDS_AN_HOUR[self.others]

    @property
    def unit(self) -> float:
        """The lowest stake, in chips."""
        return self.stake / CHIP


def rounds_in(hours: float, others: int) -> int:
    """The rounds that so many hours hold. Too many hours are refused in hours."""
    pace = ROUNDS_AN_HOUR[others]
    if hours * pace > LONGEST_TRIP + 0.5:
        raise InvalidInputError(
            f"A trip lasts at most {LONGEST_TRIP // pace:,} hours, {company(others)}."
        )
    return max(1, round(hours * pace))


@dataclass(frozen=True)
class Night:
    """What happens to someone who has only the bankroll. `rounds` and `staked` are means."""

    expected: float
    range: tuple[float, float]
    chance_ahead: float
    chance_broke: float
    chance_goal: float | None
    rounds: float
    staked: float
    bars: list[tuple[float, float, float]]

    def as_dict(self) -> dict[str, object]:
        return {key: value for key, value in asdict(self).items() if key != "bars"}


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
    side_values: dict[str, float] = field(default_factory=dict)
    """What each of the trip's side bets is worth, for a stake of 1."""
    nights: dict[str, Night] = field(default_factory=dict)
    """With a bankroll: the night by the trip's betting system, and by flat staking."""
    safe_stake: int | None = None
    """The highest that holds the risk, if one was asked for or the stake given is too high."""

    @property
    def night(self) -> Night | None:
        return self.nights.get(self.trip.staking)

    @property
    def found_stake(self) -> bool:
        """Whether a stake was asked for, and one holds the risk."""
        return self.trip.finds_stake and bool(self.safe_stake)

    @property
    def side_bet_wins(self) -> bool:
        """Whether any of the trip's side bets favours the player."""
        return any(value > 0 for value in self.side_values.values())

    @property
    def hourly(self) -> float:
        return self.expected / self.trip.hours

    def side_result(self, key: str) -> float:
        """A side bet's mean result over all the rounds."""
        return self.side_values[key] * self.trip.side_bets[key] / CHIP * self.trip.rounds

    def as_dict(self) -> dict[str, object]:
        """The object of `plan --json`."""
        figures = {key: getattr(self, key) for key in _FIGURES}
        ramp = {count: int(units) for count, units in self.plan.ramp.items()}
        nights = {"night": self.night, "flat_night": self.nights.get(FLAT)}
        sides = {
            key: {
                "stake": in_chips(stake),
                "ev": self.side_values[key],
                "expected": self.side_result(key),
            }
            for key, stake in self.trip.side_bets.items()
        }
        return {
            "stake": in_chips(self.trip.stake),
            "side_bets": sides,
            **{key: night.as_dict() for key, night in nights.items() if night},
            "rounds": self.trip.rounds,
            "hours": self.trip.hours,
            **figures,
            "ramp": ramp if self.trip.system else None,
            **self.plan.plays_as_dict(),
        }


_FINEST_RISK = 0.001
HOURLY = "An hour"
SMALLER_LOSS = (
    "A smaller average loss comes only from staking less in all or stopping sooner, "
    "not from better odds."
)


def trip_line(trip: Trip) -> str:
    """`500 rounds (about 2.4 hours) at 25 chips, alone with the dealer`."""
    time, rises = _time(trip.hours), trip.stake_rises
    return (
        f"{so_many(trip.rounds, 'round')} (about {time}) {'from' if rises else 'at'} "
        f"{chips_phrase(trip.stake)}, {company(trip.others)}"
    )


def _time(hours: float) -> str:
    if hours < 1:
        return so_many(math.ceil(round(60 * hours, 6)), "minute")
    return so_many(rounded(hours), "hour")


def shuffle_phrase(rules: Rules) -> str:
    """The penetration: `shuffled once 75% is dealt`."""
    if not rules.penetration:
        return "shuffled every round"
    return f"shuffled once {in_percent(rules.penetration)} is dealt"


def headline(forecast: Forecast) -> str:
    """What becomes of the bankroll, or without one what the trip costs."""
    trip, night = forecast.trip, forecast.night
    if not (night and trip.bankroll):
        return _average(forecast)
    money, stake = chips_phrase(trip.bankroll), format_chips(trip.stake)
    rises = trip.stake_rises
    side = sum(trip.side_bets.values())
    sides = f" plus {format_chips(side)} on the side" if side else ""
    if forecast.found_stake:
        return (
            f"With {money}, {'start from' if rises else 'stake'} no more than {stake} a round"
            f"{sides}, for a {in_percent(trip.risk)} risk of going broke."
        )
    return (
        f"With {money}, {'from' if rises else 'at'} {stake} a round{sides}, "
        f"you go broke {_broke(trip, night)} of the time."
    )


def _average(forecast: Forecast) -> str:
    """What the trip costs or wins. It speaks of a gain only where one has been shown."""
    amount = rough_chips(abs(forecast.expected))
    if forecast.score:
        return f"Played with no errors, this trip wins about {amount} on average."
    if forecast.expected < 0:
        return f"This trip costs about {amount} on average."
    return "This trip about breaks even on average."


def outlook(forecast: Forecast) -> list[str]:
    """What follows the headline: the likely range, the chances, and how much to bring."""
    if forecast.night:
        return _night_outlook(forecast, forecast.night)
    trip, (low, high) = forecast.trip, forecast.range
    return [
        f"Nine trips in ten end between {up_or_down(low)} and {up_or_down(high)}.",
        f"The chance of ending ahead is {percent(forecast.chance_ahead)}.",
        f"Bring {to_bring(forecast)} to hold the chance of going broke to {in_percent(trip.risk)}.",
    ]


def _night_outlook(forecast: Forecast, night: Night) -> list[str]:
    trip, (low, high) = forecast.trip, night.range
    lines = [_way_to_safety(forecast)] if night.chance_broke > trip.risk else []
    if trip.risk < _FINEST_RISK:
        lines.append("Too few nights were simulated to vouch for so small a risk.")
    # Unless it gives the stake, the headline has given the chance of going broke.
    lines.append(chances(forecast, night, with_broke=forecast.found_stake))
    hours = night.rounds / ROUNDS_AN_HOUR[trip.others]
    result = "about breaks even"
    if forecast.score or forecast.side_bet_wins or night.expected < 0:
        result = (
            f"{'wins' if night.expected > 0 else 'costs'} about {rough_chips(abs(night.expected))}"
        )
    lines.append(f"On average the night lasts {_time(hours)} and {result}.")
    worst = "broke" if night.chance_broke > 0.05 else up_or_down(low)
    if night.chance_broke < 0.95:
        lines.append(f"Nine nights in ten end between {worst} and {up_or_down(high)}.")
    return lines


def _way_to_safety(forecast: Forecast) -> str:
    """What to do about a chance of going broke that is above the risk."""
    trip, risk = forecast.trip, in_percent(forecast.trip.risk)
    if safe := forecast.safe_stake:
        return f"A stake of {format_chips(safe)} holds the chance of going broke to {risk}."
    steps = ["drop the side bets"] if trip.side_bets else []
    steps += ["drop the system"] if trip.staking != FLAT else []
    lowest = "This is the lowest stake"
    if trip.stake > trip.limits.lowest:
        lowest = "No lower stake is safe enough"
    return f"{lowest}. For a {risk} risk, {listed([*steps, 'bring more', 'play less'], 'or')}."


def side_lines(forecast: Forecast) -> list[str]:
    """What each side bet costs beside the main bet, and which figures count it."""
    if not forecast.side_values:
        return []

    def an_hour(result: float) -> str:
        amount = rough_chips(abs(result) / forecast.trip.hours)
        return f"{'wins' if result > 0 else 'costs'} about {amount} an hour"

    lines = [
        f"{SIDE_BETS[key].title} at {format_chips(stake)} {an_hour(forecast.side_result(key))}, "
        f"{abs(forecast.side_values[key]):.1%} of what is staked on it."
        + (" Drop it to save that." if forecast.side_values[key] < 0 else "")
        for key, stake in forecast.trip.side_bets.items()
    ]
    flat = "" if forecast.trip.staking == FLAT else ", staked flat,"
    scope = "The night includes the side bets."
    if not forecast.night:
        scope = "The other figures are for it alone: give a bankroll to count both."
    is_clear = forecast.score or forecast.expected < 0
    main = an_hour(forecast.expected) if is_clear else "about breaks even"
    return [*lines, f"The main bet{flat} {main}. {scope}"]


def chances(forecast: Forecast, night: Night, *, with_broke: bool = True) -> str:
    """`You go home broke 52% of the time, and ahead 38%.`"""
    ahead = percent(night.chance_ahead)
    line = f"You go home ahead {ahead} of the time."
    if with_broke:
        line = f"You go home broke {_broke(forecast.trip, night)} of the time, and ahead {ahead}."
    if forecast.trip.goal and night.chance_goal is not None:
        goal = chips_phrase(forecast.trip.goal)
        line += f" You reach {goal} up, and stop, {percent(night.chance_goal)} of the time."
    return line


def beside_flat(forecast: Forecast) -> list[list[str]]:
    """A betting system's night beside flat staking: a row of headings, then a row a figure."""
    trip, nights = forecast.trip, forecast.nights.values()
    rows: dict[str, Callable[[Night], str]] = {
        "Ahead": lambda night: percent(night.chance_ahead),
        "Broke": lambda night: _broke(trip, night),
        "Rounds played": lambda night: plain_number(rounded(night.rounds)),
        "Main stakes" if trip.side_bets else "Staked in all": lambda night: rough_chips(
            night.staked
        ),
        "Average result": lambda night: up_or_down(night.expected),
    }
    if not trip.side_bets:  # Their cost is in the result, but their stakes are not counted.
        rows["For each 100 staked"] = lambda night: up_or_down(100 * night.expected / night.staked)
    headings = ["", *(STAKINGS[name][0] for name in forecast.nights)]
    return [headings, *([label, *map(figure, nights)] for label, figure in rows.items())]


def to_bring(forecast: Forecast) -> str:
    """The bankroll needed, rounded up."""
    return rough_chips(forecast.bankroll_needed, math.ceil)


def figures(forecast: Forecast) -> Iterator[tuple[str, str]]:
    """The further figures, each with its label."""
    trip = forecast.trip
    if forecast.night and (trip.side_bets or trip.staking != FLAT):
        return  # These figures would leave out the side bets, or the system.
    if forecast.night and forecast.night.chance_broke > trip.risk and not trip.goal:
        yield (
            "For this stake",
            f"bring at least {to_bring(forecast)} for a {in_percent(trip.risk)} risk",
        )
    if forecast.score or forecast.hourly < 0:
        verb = "wins" if forecast.score else "costs"
        yield HOURLY, f"{verb} about {rough_chips(abs(forecast.hourly))}"
    if not forecast.night:
        yield "Standard deviation", f"{rough_chips(forecast.sd)} for the trip"
    if forecast.score and forecast.score_interval:
        low, high = (plain_number(rounded(end)) for end in forecast.score_interval)
        yield "SCORE", f"{plain_number(rounded(forecast.score))} (95% interval {low} to {high})"
    if forecast.bankroll_for_ever:
        needed = rough_chips(forecast.bankroll_for_ever, math.ceil)
        yield "Playing for ever", f"takes {needed} for a {in_percent(trip.risk)} risk"
    if trip.bankroll and forecast.risk_for_ever is not None:
        yield (
            "Risk for ever",
            f"{percent(forecast.risk_for_ever)} with {chips_phrase(trip.bankroll)}",
        )


def cautions(forecast: Forecast) -> list[str]:
    """What the figures must not be taken to promise."""
    trip = forecast.trip
    sides = ["Side bets are left out."] if trip.rules.side_bets and not trip.side_bets else []
    if forecast.side_bet_wins:
        sides.append("A side bet that favours you is rare: check its odds against the felt.")
    if not trip.system:
        lines = ["The figures assume that you play every hand by the chart.", *sides]
        if trip.staking != FLAT:
            lines.append(
                "A system changes how often you win and how much you lose, not the edge on what "
                "is staked. That worsens only when you cannot pay to double or split."
            )
        elif not forecast.score and forecast.expected < 0:
            lines.append(
                "The main bet still favours the house."
                if forecast.side_bet_wins
                else "The house has the edge: the longer you play, the more it costs on average."
            )
        return lines
    lines = ["The figures assume no errors in counting, staking or play.", *sides]
    if not forecast.score:
        stakes = f"{format_chips(trip.stake)} to {chips_phrase(trip.widest * trip.stake)}"
        best = f"even the best ramp from {stakes}" if trip.widest > 1 else "a flat stake"
        game = "the main bet" if forecast.side_bet_wins else "this table"
        lines.insert(
            0,
            f"Counting does not beat {game}: with {system_title(trip.system)}, {best} "
            "shows no gain. The plan keeps to the lowest stake.",
        )
    elif not is_flat(forecast.plan.ramp):
        lines.append("The edge is thin, and a casino may turn a counter away.")
    return lines


def percent(chance: float) -> str:
    """A whole percentage, which never claims to be certain."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def in_percent(share: float | Decimal) -> str:
    """A share that someone chose, with all its digits and no exponent: `5%` or `0.00001%`."""
    return f"{(100 * Decimal(str(share))).normalize():f}%"


def _broke(trip: Trip, night: Night) -> str:
    """Near the risk it has a decimal, rounded up, to show on which side of the risk it lies."""
    chance = night.chance_broke
    if percent(chance) == f"{trip.risk:.0%}":
        return f"{math.ceil(round(1000 * chance, 6)) / 10}%"
    return percent(chance)
