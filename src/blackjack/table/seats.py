"""Who plays, where they sit, and the hands that they hold."""

from dataclasses import dataclass, field

from blackjack.cards.card import Card
from blackjack.cards.hand import TARGET, Hand
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.terms import Outcome


@dataclass(eq=False, repr=False)
class TableHand(Hand):
    """A hand in play, with the money on it. The dealer's has none."""

    cards: list[Card] = field(default_factory=list)
    bet: int = 0
    from_split: bool = False
    stayed: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None

    def is_blackjack(self, rules: Rules) -> bool:
        natural = self.size == 2 and not self.from_split and self.value == TARGET
        return natural and rules.has_blackjacks

    def is_charlie(self, rules: Rules) -> bool:
        return 0 < rules.charlie <= self.size and not self.is_busted

    @property
    def is_standing(self) -> bool:
        """Whether the hand is still in the round: neither busted nor surrendered."""
        return not (self.surrendered or self.is_busted)

    def needs_dealer_to_draw(self, rules: Rules) -> bool:
        """Whether this hand's outcome depends on the dealer's final total."""
        return self.is_standing and not (self.is_blackjack(rules) or self.is_charlie(rules))

    @property
    def is_pair(self) -> bool:
        return self.size == 2 and self.cards[0].point_value == self.cards[1].point_value

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].value == "A"


@dataclass(eq=False)
class Player:
    """Someone at the table. A computer has no bankroll, nor has anyone while betting is off."""

    name: str
    bankroll: int | None = None
    is_computer: bool = False
    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def can_pay(self, amount: int) -> bool:
        return self.bankroll is None or amount <= self.bankroll


@dataclass(eq=False)
class Seat:
    """One place at the table. A `stake` of 0 sits it out; `net` is its result this round."""

    player: Player
    stake: int = CHIP
    hands: list[TableHand] = field(default_factory=list)
    insurance: int = 0
    net: int = 0

    def pay(self, amount: int) -> None:
        self.collect(-amount)

    def collect(self, amount: int) -> None:
        self.net += amount
        if self.player.bankroll is not None:
            self.player.bankroll += amount

    def clear(self) -> None:
        self.hands = []
        self.insurance = self.net = 0
