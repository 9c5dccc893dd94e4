"""Deals the cards for one place in a chart, each hand as often as a player would meet it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.odds.best_chart import cell_openings, longer_hand_values
from blackjack.odds.hands import ACE, HANDS
from blackjack.odds.opening import fresh_sweep
from blackjack.odds.solver import solve
from blackjack.strategy.chart import COLUMNS, ROWS, Cell, LongerCell, Place, Row
from blackjack.table.choices import INSURANCE_MOVES
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.shoe import rank_of
from blackjack.table.terms import Values

CELLS = tuple(Cell(row, up) for row in ROWS if row != Row("hard", 20) for up in COLUMNS)
"""The cells that two cards make. A hard 20 is a pair of tens."""


@lru_cache(maxsize=4)
def longer_cells(rules: Rules) -> dict[LongerCell, Values]:
    """Each total and length, from three cards up, that has a decision, and its moves' values."""
    columns = (longer_hand_values(rules, up) for up in COLUMNS)
    return {place: values for column in columns for place, values in column.items()}


def deal(rules: Rules, place: Place, rng: Random) -> tuple[Decision, Values]:
    """A hand for this place off a fresh shoe, and what each move is worth."""
    if isinstance(place, LongerCell):
        decision = _decision(rules, _longer_hand(rules, place, rng), place.cell.up, rng)
        return decision, solve(decision)
    hands = _openings(rules)[place]
    (hand,) = rng.choices(hands, [hand.chance for hand in hands])
    return _decision(rules, rng.sample(hand.ranks, 2), hand.up, rng), hand.values


def deal_insurance(rules: Rules, rng: Random) -> Decision:
    """Any two cards against an ace, with insurance on offer."""
    decision, _ = deal(rules, rng.choice([cell for cell in CELLS if cell.up == ACE]), rng)
    return replace(decision, moves=INSURANCE_MOVES)


_openings = lru_cache(maxsize=4)(cell_openings)


def _longer_hand(rules: Rules, place: LongerCell, rng: Random) -> list[int]:
    row, up = place.cell
    sweep = fresh_sweep(rules, up)
    draws = HANDS.size < 2
    draws[sweep.hands] |= sweep.hit[0] > sweep.stay[0]
    has_total = (HANDS.total == row.number) & (HANDS.soft == (row.kind == "soft"))
    hands = np.flatnonzero(has_total & (HANDS.size == place.cards))
    (hand,) = rng.choices(hands.tolist(), sweep.chances_of_meeting(draws)[hands].tolist())
    # Aces come last, so that the first two cards never look like a blackjack passed up.
    return [rank for rank, held in enumerate(HANDS.counts[hand]) for _ in range(held)][::-1]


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
