"""What a player chooses before sitting down."""

from dataclasses import dataclass

from blackjack.errors import InvalidInputError
from blackjack.names import checked_name
from blackjack.table.money import CHIP
from blackjack.table.rules import SIMPLE, Rules

MOST_SEATS = 7
DEFAULT_NAME = "Player"
DEFAULT_STAKE = 10 * CHIP
DEFAULT_BANKROLL = 1000 * CHIP


@dataclass(frozen=True)
class Setup:
    """A table to open. With no `stake`, a table that is already open keeps its last ones."""

    rules: Rules = SIMPLE
    names: tuple[str, ...] = (DEFAULT_NAME,)
    betting: bool = False
    stake: int | None = None
    bankroll: int = DEFAULT_BANKROLL

    def __post_init__(self) -> None:
        if not 1 <= len(self.names) <= MOST_SEATS:
            raise InvalidInputError(
                f"A table seats 1 to {MOST_SEATS} players, not {len(self.names)}."
            )
        for index, name in enumerate(self.names):
            checked_name(name, self.names[:index])

    def is_same_table(self, other: "Setup") -> bool:
        return (self.rules, self.names, self.betting) == (other.rules, other.names, other.betting)
