"""A trip to a casino: what a player asks about it, and the forecast that answers."""

from dataclasses import dataclass

from blackjack.errors import InvalidInputError
from blackjack.strategy.counting import System, check_countable
from blackjack.strategy.plan import Plan
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.rules import Rules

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
