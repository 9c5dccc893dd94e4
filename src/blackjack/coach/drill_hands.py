"""Deals the cards for one place in a chart, each hand as often as a player would meet it."""

from collections.abc import Sequence
from random import Random

import numpy as np

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.odds.hands import HANDS
from blackjack.odds.opening import Opening, fresh_sweep
from blackjack.odds.solver import solve
from blackjack.strategy.chart import LongerCell
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.shoe import rank_of
from blackjack.table.terms import Values


def deal_opening(rules: Rules, hands: Sequence[Opening], rng: Random) -> tuple[Decision, Values]:
    """One of these two-card hands, and what each move is worth."""
    (hand,) = rng.choices(hands, [hand.chance for hand in hands])
    return _decision(rules, rng.sample(hand.ranks, 2), hand.up, rng), hand.values


def deal_longer(rules: Rules, place: LongerCell, rng: Random) -> tuple[Decision, Values]:
    """A hand of this total and length, and what each move is worth."""
    row, up = place.cell
    sweep = fresh_sweep(rules, up)
    draws = HANDS.size < 2
    draws[sweep.hands] |= sweep.hit[0] > sweep.stay[0]
    has_total = (HANDS.total == row.number) & (HANDS.soft == (row.kind == "soft"))
    hands = np.flatnonzero(has_total & (HANDS.size == place.cards))
    (hand,) = rng.choices(hands.tolist(), sweep.chances_of_meeting(draws)[hands].tolist())
    # Aces come last, so that the first two cards never look like a blackjack passed up.
    ranks = [rank for rank, held in enumerate(HANDS.counts[hand]) for _ in range(held)][::-1]
    decision = _decision(rules, ranks, up, rng)
    return decision, solve(decision)


def _decision(rules: Rules, ranks: Sequence[int], up: int, rng: Random) -> Decision:
    shoe: list[Card] = []
    for _ in range(rules.decks):
        deck = Deck()
        deck.shuffle(rng)
        shoe += deck.cards
    cards = []
    for rank in (*ranks, up):
        cards.append(shoe.pop([rank_of(card) for card in shoe].index(rank)))
    return fresh_decision(rules, cards[:-1], cards[-1])
