"""The side bets. The engine, the odds and the screens all follow from what is declared here."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.cards.card import VALUES, Card

_RED = ("Hearts", "Diamonds")
_RUN = ("A", *VALUES)  # The ace is low or high.
_STRAIGHTS = [set(_RUN[start : start + 3]) for start in range(len(_RUN) - 2)]


class Deal(NamedTuple):
    """A seat's first two cards, the dealer's up card, and whether the dealer has a blackjack."""

    first: Card
    second: Card
    up: Card
    dealer_blackjack: bool = False

    @property
    def is_pair(self) -> bool:
        return self.first.value == self.second.value

    @property
    def is_suited(self) -> bool:
        return self.first.suit == self.second.suit

    @property
    def is_one_colour(self) -> bool:
        return (self.first.suit in _RED) == (self.second.suit in _RED)

    @property
    def is_twenty(self) -> bool:
        return self.first.point_value + self.second.point_value == 20

    @property
    def is_two_queens_of_hearts(self) -> bool:
        return self.first.code == self.second.code == "QH"

    @property
    def is_three_of_a_kind(self) -> bool:
        return self.is_pair and self.up.value == self.first.value

    @property
    def is_flush(self) -> bool:
        return self.is_suited and self.up.suit == self.first.suit

    @property
    def is_straight(self) -> bool:
        return {self.first.value, self.second.value, self.up.value} in _STRAIGHTS


class SideBet(NamedTuple):
    """Its `lines` run from the highest down, and only the first that holds is paid."""

    title: str
    short: str
    about: str
    usual_pays: str
    lines: dict[str, Callable[[Deal], bool]]
    needs_blackjacks: bool = False
    uses_up_card: bool = False

    def line_of(self, deal: Deal) -> str | None:
        return next((name for name, holds in self.lines.items() if holds(deal)), None)


SIDE_BETS = {
    "perfect_pairs": SideBet(
        "Perfect Pairs",
        "Pairs",
        "your first two cards are of one rank",
        "25/12/6",
        {
            "Suited pair": lambda deal: deal.is_pair and deal.is_suited,
            "One-colour pair": lambda deal: deal.is_pair and deal.is_one_colour,
            "Mixed pair": lambda deal: deal.is_pair,
        },
    ),
    "twenty_one_plus_three": SideBet(
        "21+3",
        "21+3",
        "your first two cards and the dealer's up card make a poker hand",
        "100/40/30/10/5",
        {
            "Suited three of a kind": lambda deal: deal.is_three_of_a_kind and deal.is_flush,
            "Straight flush": lambda deal: deal.is_flush and deal.is_straight,
            "Three of a kind": lambda deal: deal.is_three_of_a_kind,
            "Straight": lambda deal: deal.is_straight,
            "Flush": lambda deal: deal.is_flush,
        },
        uses_up_card=True,
    ),
    "lucky_ladies": SideBet(
        "Lucky Ladies",
        "Ladies",
        "your first two cards total 20",
        "1000/125/19/9/4",
        {
            "Q♥ Q♥ and dealer's blackjack": lambda deal: (
                deal.dealer_blackjack and deal.is_two_queens_of_hearts
            ),
            "Q♥ Q♥": lambda deal: deal.is_two_queens_of_hearts,
            "Matched 20": lambda deal: deal.is_pair and deal.is_suited and deal.is_twenty,
            "Suited 20": lambda deal: deal.is_suited and deal.is_twenty,
            "Any 20": lambda deal: deal.is_twenty,
        },
        needs_blackjacks=True,
    ),
}
"""By rule key. Each also has a line in `Rules`, which holds its pay table."""
