"""Tables, ranked by what they cost an hour."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from blackjack.odds.opening import round_value
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.setup import NO_LIMITS, ROUNDS_AN_HOUR, Setup
from blackjack.wording.amounts import company

HEADINGS = ("Table", "House edge", "Chips an hour")


class Priced(NamedTuple):
    """A table's name, the value of a round there, and the chips that it gains in an hour."""

    name: str
    ev: float
    hourly: float

    @property
    def price(self) -> str:
        return f"{'wins' if self.hourly > 0 else 'costs'} {abs(self.hourly):,.2f}"

    @property
    def cells(self) -> tuple[str, str, str]:
        return self.name, f"{-self.ev:.3%}", self.price


def ranked(tables: Mapping[str, Rules], stake: int, others: int) -> list[Priced]:
    """Cheapest first."""
    staked = stake / CHIP * ROUNDS_AN_HOUR[others]
    values = {name: round_value(rules) for name, rules in tables.items()}
    priced = [Priced(name, value, staked * value) for name, value in values.items()]
    return sorted(priced, key=lambda table: -table.ev)


def short_pay(rules: Rules, stake: int, others: int) -> tuple[float, float] | None:
    """If a blackjack pays under 3 to 2: an hour's result here, and if it paid 3 to 2."""
    if not rules.has_blackjacks or rules.blackjack_pays == "3:2":
        return None
    best, worst = ranked({"here": rules, "3:2": rules.replace(blackjack_pays="3:2")}, stake, others)
    return (worst.hourly, best.hourly) if worst.name == "here" else None


def table_in_mind(mine: MyTable, current: Setup) -> MyTable:
    """The player's own table. Until they set one, the open table gives its limit and company."""
    if mine.is_set:
        return mine
    lowest = mine.stake if current.limits == NO_LIMITS else current.limits.lowest
    others = max(0, current.computers + len(set(current.names)) - 1)
    return replace(mine, stake=lowest, others=others or mine.others)


def pace_line(stake: int, others: int) -> str:
    pace = ROUNDS_AN_HOUR[others]
    return f"At {chips_phrase(stake)} a round and {pace} rounds an hour, {company(others)}"


def how_to_change(table: MyTable) -> str:
    """What follows an answer that took its stake or its company from this table."""
    verb = "change your" if table.is_set else "describe your own"
    return f"To {verb} table, run blackjack table."
