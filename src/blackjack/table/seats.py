"""Who sits at the table, and the hands they hold."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from blackjack.cards.card import Card
from blackjack.cards.hand import TARGET, Hand
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.terms import Outcome


class TableHand(Hand):
    """A hand in play, with the money on it. The dealer's has none."""

    def __init__(self, cards: Iterable[Card] = (), bet: int = 0, from_split: bool = False) -> None:
        super().__init__(cards)
        self.bet = bet
        self.from_split = from_split
        self.stayed = False
        self.doubled = False
        self.surrendered = False
        self.outcome: Outcome | None = None

    def is_blackjack(self, rules: Rules) -> bool:
        natural = self.size == 2 and not self.from_split and self.value == TARGET
        return natural and rules.has_blackjacks

    @property
    def is_pair(self) -> bool:
        return self.size == 2 and self.cards[0].point_value == self.cards[1].point_value

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == "A"


@dataclass
class Seat:
    """A player. With betting off there is no bankroll, and `net` counts in stakes of one chip."""

    name: str
    bankroll: int | None = None
    stake: int = CHIP
    hands: list[TableHand] = field(default_factory=list)
    insurance: int = 0
    net: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def can_pay(self, amount: int) -> bool:
        return self.bankroll is None or amount <= self.bankroll

    @property
    def is_broke(self) -> bool:
        return not self.can_pay(CHIP)

    def pay(self, amount: int) -> None:
        self.collect(-amount)

    def collect(self, amount: int) -> None:
        self.net += amount
        if self.bankroll is not None:
            self.bankroll += amount

    def clear(self) -> None:
        self.hands = []
        self.insurance = self.net = 0
