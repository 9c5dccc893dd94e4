"""A trip to a casino: what a player asks about it, and the figures that answer them."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field, replace

from blackjack.errors import InvalidInputError
from blackjack.strategy.plan import FLAT, Plan, Ramp, System, check_countable
from blackjack.table.money import CHIP, DENOMINATIONS, chips_phrase, in_chips
from blackjack.table.rules import Rules
from blackjack.table.setup import NO_LIMITS, ROUNDS_AN_HOUR, Limits
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording.amounts import company

SMALLEST_USUAL_CHIP = 5 * CHIP
LONGEST_TRIP = 1_000_000
WIDEST_SPREAD = 100
_FIGURES = (
    *("expected", "sd", "range", "chance_ahead", "risk_of_ruin", "bankroll_needed", "hourly"),
    *("score", "score_interval", "risk_for_ever", "bankroll_for_ever"),
)


@dataclass(frozen=True)
class Trip:
    """So many rounds at one table. With a `system` of counting, `stake` is the lowest.

    If the planner `finds_stake` for the bankroll, then `stake` is the one to fall back on.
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
    at_my_table: bool = False
    """Whether these are the rules of the table that the player has described."""
    ramp: Ramp | None = None
    """The player's own, in lowest stakes. Without one, the planner finds the best."""
    has_length: bool = True
    """Whether the player said how long the trip lasts."""

    def __post_init__(self) -> None:
        if not 1 <= self.rounds <= LONGEST_TRIP:
            raise InvalidInputError(f"A trip lasts from 1 to {LONGEST_TRIP:,} rounds.")
        self._check_money()
        if not 1 <= self.spread <= WIDEST_SPREAD:
            raise InvalidInputError(f"A spread is from 1, a flat stake, to {WIDEST_SPREAD} units.")
        if self.ramp and max(self.ramp.values()) > WIDEST_SPREAD:
            raise InvalidInputError(
                f"A ramp's highest stake is at most {WIDEST_SPREAD} times its lowest."
            )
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
    def is_for_ever(self) -> bool:
        """Whether to size the stake by the risk for ever, which cannot count side bets."""
        return bool(self.system) and not (self.has_length or self.side_bets)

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


def casino_stake(money: int, limits: Limits) -> int:
    """So much, rounded down to a stake that a casino takes, and kept within the limits.

    It goes in fives up to 100, and from there in the largest chip of which it holds four.
    """
    if money >= limits.highest:
        return limits.highest
    smallest = SMALLEST_USUAL_CHIP if money >= SMALLEST_USUAL_CHIP else CHIP
    chip = max([smallest, *(each * CHIP for each in DENOMINATIONS if 4 * each * CHIP <= money)])
    return max(limits.lowest, money - money % chip)


def stakes_to_try(at_most: int, ramp: Ramp, limits: Limits) -> Iterator[int]:
    """The stakes that a casino takes and that leave room for the ramp, from the highest down."""
    stake = casino_stake(min(at_most, int(limits.highest / max(ramp.values()))), limits)
    yield stake
    while stake > limits.lowest:
        stake = casino_stake(stake - CHIP, limits)
        yield stake


def in_whole_chips(units: float, stake: int) -> int:
    """So many times the stake, to the nearest five if the stake is in fives, or else chip."""
    chip = CHIP if stake % SMALLEST_USUAL_CHIP else SMALLEST_USUAL_CHIP
    return max(1, int(units * stake / chip + 0.5)) * chip if units else 0


def staked_from(stake: int, plan: Plan, limits: Limits) -> Plan:
    """The plan at this lowest stake, with its ramp in whole chips and within the limits."""
    ramp = {
        count: min(in_whole_chips(units, stake), limits.highest) / stake
        for count, units in plan.ramp.items()
    }
    return replace(plan, unit=stake, ramp=ramp)


def from_its_lowest(ramp: Ramp, unit: int | None) -> tuple[Ramp, int | None]:
    """The ramp in multiples of its lowest stake, and that stake if a unit's money is known."""
    least = min(units for units in ramp.values() if units)
    multiples = {count: units / least for count, units in ramp.items()}
    return multiples, unit and in_whole_chips(least, unit)


def limits_from(lowest: int, stake: int | None) -> Limits:
    """The limits of a table whose highest stake is unknown. A lower stake, if given, is allowed."""
    return Limits(min(lowest, stake or lowest), NO_LIMITS.highest)


def offering(rules: Rules, side_bets: Iterable[str]) -> Rules:
    """The rules with these side bets. Any that they lack is added at its usual odds."""
    lacking = (key for key in side_bets if key not in rules.side_bets)
    return rules.replace(**{key: SIDE_BETS[key].usual_pays for key in lacking})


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
    lasts: tuple[int, int]
    """The rounds within which the chips are gone on one night in twenty, and on half of them."""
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
    short_pay: tuple[float, float] | None = None
    """If a blackjack pays under 3 to 2: an hour's result here, and if it paid 3 to 2."""

    @property
    def night(self) -> Night | None:
        return self.nights.get(self.trip.staking)

    @property
    def found_stake(self) -> bool:
        """Whether a stake was asked for, and one holds the risk."""
        return self.trip.finds_stake and bool(self.safe_stake)

    @property
    def sized_for(self) -> str | None:
        """Which risk the stake was found by, if it was found: `ever` or `trip`."""
        if not self.found_stake:
            return None
        return "ever" if self.trip.is_for_ever else "trip"

    @property
    def is_risky(self) -> bool:
        """Whether the bankroll is lost more often than the player accepts."""
        if self.trip.is_for_ever and self.risk_for_ever is not None:
            return self.risk_for_ever > self.trip.risk
        return self.night is not None and self.night.chance_broke > self.trip.risk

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
            "sized_for": self.sized_for,
            "system": self.trip.staking,
            "side_bets": sides,
            **{key: night.as_dict() for key, night in nights.items() if night},
            "rounds": self.trip.rounds,
            "hours": self.trip.hours,
            "others": self.trip.others,
            **figures,
            "ramp": self.plan.ramp_as_dict() if self.trip.system else None,
            **self.plan.plays_as_dict(),
        }
