"""What a player chooses before sitting down."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import name_key, valid_name
from blackjack.table.money import CHIP, MOST_CHIPS, format_chips, parse_chips
from blackjack.table.rules import SIMPLE, Rules

MOST_SEATS = 7
MOST_SEATS_EACH = 3
LONGEST_MATCH = 10_000
ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)
"""In a casino, with 0 to 6 other players. From Jim Kilby's Casino Operations Management."""
DEFAULT_NAME = "Player"
DEFAULT_STAKE = 10 * CHIP
DEFAULT_BANKROLL = 1000 * CHIP


class Limits(NamedTuple):
    """The lowest and highest opening stake."""

    lowest: int
    highest: int

    def __str__(self) -> str:
        return f"{format_chips(self.lowest)} to {format_chips(self.highest)}"


NO_LIMITS = Limits(CHIP, MOST_CHIPS * CHIP)


def parse_limits(text: str) -> Limits:
    """Limits as they are typed: `5-500`."""
    lowest, _, highest = text.partition("-")
    if not (lowest and highest):
        raise InvalidInputError(
            f"Give the lowest and highest stake, as in 5-500, not {quoted(text)}."
        )
    return Limits(parse_chips(lowest, "A limit"), parse_chips(highest, "A limit"))


@dataclass(frozen=True)
class Setup:
    """A table to open. `names` has one entry for each seat but the computers', which come first.

    With no `stake`, a table that is already open keeps its last ones.
    """

    rules: Rules = SIMPLE
    names: tuple[str, ...] = (DEFAULT_NAME,)
    betting: bool = False
    stake: int | None = None
    bankroll: int = DEFAULT_BANKROLL
    computers: int = 0
    limits: Limits = NO_LIMITS
    rounds: int = 0
    """The length of a match; 0 if this is none."""
    hosted: bool = False
    """Whether guests come and go, so that the table may stand empty."""

    def __post_init__(self) -> None:
        if type(self.computers) is not int:
            given = type(self.computers).__name__
            raise InvalidInputError(f"computers must be a whole number, not a {given}.")
        seats = len(self.names) + self.computers
        if not (seats or self.hosted) or seats > MOST_SEATS or self.computers < 0:
            raise InvalidInputError(f"A table seats 1 to {MOST_SEATS} players, not {seats}.")
        if not (self.names or self.hosted):
            raise InvalidInputError("A table needs at least one player who is not a computer.")
        taken = Counter(name_key(valid_name(name, self.computer_names)) for name in self.names)
        for name in self.names:
            if taken[name_key(name)] > MOST_SEATS_EACH:
                raise InvalidInputError(f"{name} can take at most {MOST_SEATS_EACH} seats.")
        self._check_money()

    def _check_money(self) -> None:
        lowest, highest = self.limits
        if lowest > highest:
            raise InvalidInputError(f"The limits {self.limits} are the wrong way round.")
        if self.rounds and not self.betting:
            raise InvalidInputError("A match is played for chips, and betting is off.")
        if self.limits != NO_LIMITS and not self.betting:
            raise InvalidInputError("Table limits need betting, which is off.")
        if self.stake is not None and not lowest <= self.stake <= highest:
            stake = format_chips(self.stake)
            raise InvalidInputError(f"This table takes stakes from {self.limits}, not {stake}.")
        if self.bankroll < lowest:
            raise InvalidInputError(
                f"A bankroll of {format_chips(self.bankroll)} cannot pay "
                f"the table's lowest stake of {format_chips(lowest)}."
            )

    @property
    def is_evening(self) -> bool:
        """Whether this is a match or a hosted table, at which everyone starts level."""
        return self.hosted or self.rounds > 0

    @property
    def computer_names(self) -> list[str]:
        if self.computers == 1:
            return ["Computer"]
        return [f"Computer {number + 1}" for number in range(self.computers)]

    @property
    def opening_stake(self) -> int:
        """What each seat stakes until its player says otherwise."""
        return self.stake or (DEFAULT_STAKE if self.limits == NO_LIMITS else self.limits.lowest)

    def check_newcomer(self, name: str) -> None:
        """Refuse this table if a new bankroll could not open all of this player's seats."""
        seats = sum(name_key(other) == name_key(name) for other in self.names)
        stake = self.stake or self.limits.lowest
        if self.betting and seats * stake > self.bankroll:
            where = f" at each of {seats} seats" if seats > 1 else ""
            remedy = "Bet less" if stake > self.limits.lowest else "Take fewer seats"
            raise InvalidInputError(
                f"{name} cannot stake {format_chips(stake)}{where} with a bankroll of "
                f"{format_chips(self.bankroll)}. {remedy}, or start with more chips."
            )

    def is_same_table(self, other: "Setup") -> bool:
        """Whether the two differ in nothing but the opening stake and bankroll."""
        return vars(self) | {"stake": other.stake, "bankroll": other.bankroll} == vars(other)


def bets_by_default(rules: Rules, stake: int | None = None, limits: Limits = NO_LIMITS) -> bool:
    """Every game is played for chips but the simple one, unless a stake or limits are named."""
    return rules != SIMPLE or stake is not None or limits != NO_LIMITS
