"""The drill that turns a running count and the decks left into a true count."""

from collections.abc import Sequence
from random import Random

from blackjack.cards.card import Card
from blackjack.strategy.counting import System
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts, full_counts
from blackjack.wording.plan_text import signed

_SHUFFLES = 3  # The count furthest from 0 is asked, since most are too near it to be worth it.


class TrueCountDrill:
    """A shoe part of the way through, and its true `count`. It has no `cards` to show."""

    cards: Sequence[Card] = ()

    def __init__(self, rules: Rules, system: System, rng: Random) -> None:
        step = 26 if rules.decks > 2 else 13  # A small shoe is judged to the quarter deck.
        sizes = range(step, rules.shoe_size, step)
        behind_cut = (1 - rules.penetration) * rules.shoe_size
        left = rng.choice([size for size in sizes if size >= behind_cut] or sizes)
        shoes = [_part_of_a_shoe(rules, left, rng) for _ in range(_SHUFFLES)]
        unseen = max(shoes, key=lambda shoe: abs(system.true_count(rules, shoe)))
        self.count = system.true_count(rules, unseen)
        running, decks = system.running_count(rules, unseen), left / 52
        drift = system.imbalance * (rules.decks - decks)
        self.question = (
            f"Running count {signed(running)}, with {decks:g} of {rules.decks} "
            f"deck{'s' if rules.decks > 1 else ''} left. What is the true count?"
        )
        top = f"({signed(running)} {signed(-drift)} for the decks dealt)" if drift else ""
        exact = round((running - drift) / decks, 2)
        self.working = (
            f"{top or signed(running)} ÷ {decks:g} = {signed(exact)}, "
            f"which rounds down to {signed(self.count)}."
        )


def _part_of_a_shoe(rules: Rules, cards: int, rng: Random) -> Counts:
    ranks = rng.sample(range(len(RANKS)), cards, counts=full_counts(rules))
    return tuple(map(ranks.count, range(len(RANKS))))
