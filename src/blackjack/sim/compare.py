"""Tables, ranked by what they cost an hour."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.odds.opening import round_value
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.rules import Rules
from blackjack.table.setup import ROUNDS_AN_HOUR

HEADINGS = ("Table", "House edge", "Chips an hour")


class Priced(NamedTuple):
    """A table's name, the value of a round there, and the chips that it gains in an hour."""

    name: str
    ev: float
    hourly: float

    @property
    def cells(self) -> tuple[str, str, str]:
        verb = "wins" if self.hourly > 0 else "costs"
        return self.name, f"{-self.ev:.3%}", f"{verb} {abs(self.hourly):,.2f}"


def ranked(tables: Mapping[str, Rules], stake: int, others: int) -> list[Priced]:
    """Cheapest first."""
    staked = stake / CHIP * ROUNDS_AN_HOUR[others]
    values = {name: round_value(rules) for name, rules in tables.items()}
    priced = [Priced(name, value, staked * value) for name, value in values.items()]
    return sorted(priced, key=lambda table: -table.ev)


def pace_line(stake: int, others: int) -> str:
    company = f"with {others + 1} players" if others else "alone with the dealer"
    return (
        f"At {chips_phrase(stake)} a round and {ROUNDS_AN_HOUR[others]} rounds an hour, {company}"
    )
