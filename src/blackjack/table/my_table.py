"""The table that the player will sit at in a real casino."""

from dataclasses import dataclass, replace

from blackjack.errors import InvalidInputError
from blackjack.table.money import CHIP, MOST_CHIPS
from blackjack.table.rules import CASINO, Rules
from blackjack.table.setup import DEFAULT_STAKE, MOST_SEATS, ROUNDS_AN_HOUR

HOURS_IN_A_NIGHT = 4


@dataclass(frozen=True)
class MyTable:
    """Its rules, its lowest stake, and how many others play at it.

    `is_set` says that this is the table which the player has described. Until there is one, these
    defaults stand in for it.
    """

    rules: Rules = CASINO
    stake: int = DEFAULT_STAKE
    others: int = 3
    is_set: bool = False
    assumed: tuple[str, ...] = ()
    """The keys of the questions to which the player answered "I don't know"."""
    last_learnt: Rules | None = None
    """The rules that the player had been practising before these, if any."""
    trouble: str = ""
    """What to tell the player if a saved table could not be read."""

    def __post_init__(self) -> None:
        if not (CHIP <= self.stake <= MOST_CHIPS * CHIP and 0 <= self.others < MOST_SEATS):
            raise InvalidInputError("No table has that stake, or that many players.")

    @property
    def name(self) -> str:
        """`your table`, or else as in `casino rules`."""
        return "your table" if self.is_set else f"{self.rules.name} rules"

    @property
    def rounds_an_hour(self) -> int:
        return ROUNDS_AN_HOUR[self.others]

    @property
    def staked_an_hour(self) -> float:
        """In chips, at the lowest stake."""
        return self.stake / CHIP * self.rounds_an_hour

    def under(self, rules: Rules) -> "MyTable":
        """The same stake and company. Under other rules it is no longer the player's own table."""
        return self if rules == self.rules else replace(self, rules=rules, is_set=False)
