"""Computed index plays, against the published ones and against the exact solver."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from blackjack.odds.indices import insurance_index, play_gains, with_index_plays
from blackjack.odds.opening import best_chart
from blackjack.odds.solver import solve
from blackjack.practice.questions import ask
from blackjack.strategy.chart import Cell, LongerCell, Row
from blackjack.strategy.plan import HI_LO, SYSTEMS, IndexPlay, Plan, System
from blackjack.table.decision import fresh_decision
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.shoe import CARDS, RANKS
from blackjack.table.terms import Move

pytestmark = pytest.mark.xdist_group("compiled")

# Hi-Lo as commonly published for six decks, a dealer who stands on soft 17, and a peek.
PUBLISHED = {
    "stay": {
        "hard 16 against 10": 0,
        "hard 15 against 10": 4,
        "hard 16 against 9": 5,
        "hard 13 against 2": -1,
        "hard 13 against 3": -2,
        "hard 12 against 2": 3,
        "hard 12 against 3": 2,
        "hard 12 against 4": 0,
        "hard 12 against 5": -2,
        "hard 12 against 6": -1,
    },
    "double": {
        "hard 10 against 10": 4,
        "hard 11 against A": 1,
        "hard 10 against A": 4,
        "hard 9 against 2": 1,
        "hard 9 against 7": 3,
    },
    "split": {"pair 10 against 5": 5, "pair 10 against 6": 4},
    "surrender": {
        "hard 14 against 10": 3,
        "hard 15 against 10": 0,
        "hard 15 against 9": 2,
        "hard 15 against A": 1,
    },
}


def test_hi_los_published_plays_are_each_found_within_one():
    found = {(play.above, str(play.cell)): play.index for play in play_gains(CASINO, HI_LO)}
    for move, indices in PUBLISHED.items():
        for cell, index in indices.items():
            assert found[move, cell] == pytest.approx(index, abs=1), (move, cell)
    assert insurance_index(CASINO, HI_LO) == 3


def test_with_no_peek_eleven_is_never_doubled_against_an_ace():
    cells = {str(play.cell) for play in play_gains(PRESETS["european"], HI_LO)}
    assert "hard 11 against A" not in cells
    assert "hard 9 against 2" in cells


def test_plays_change_the_chart_at_their_counts():
    plan = with_index_plays(Plan(CASINO, best_chart(CASINO)), 1000)

    def codes(kind, number, up, *counts):
        return [plan.chart_at(count).code(Cell(Row(kind, number), up - 1)) for count in counts]

    assert codes("hard", 16, 10, -5, -1, 0) == ["H", "Rh", "Rs"]
    assert codes("pair", 8, 10, -1, 3) == ["P", "Rp"]
    assert codes("hard", 13, 3, -4, -1) == ["H", "S"]
    assert codes("pair", 5, 10, 2, 4) == ["H", "Dh"]
    assert codes("pair", 7, 10, 0, 4) == ["H", "Rh"]
    assert codes("pair", 10, 5, 3, 6) == ["S", "P"]


def test_at_one_deck_the_solver_agrees_on_both_sides_of_each_index_even_far_out():
    rules, system = CASINO.replace(decks=1, late_surrender=False), System(SYSTEMS["zen"])
    rng, plays = np.random.default_rng(1), list(play_gains(rules, system))
    doubles = [play for play in plays if play.above == "double" and play.cell.row.kind == "hard"]
    assert max(abs(play.index) for play in doubles) > 12
    for play in doubles:
        total = play.cell.row.number
        hand = [CARDS[RANKS.index(str(pips))] for pips in ((total - 1) // 2, total // 2 + 1)]
        fresh = fresh_decision(rules, hand, CARDS[play.cell.up])
        shoes = rng.multivariate_hypergeometric(fresh.unseen, 26, 4000)
        counts = np.array([system.count(rules, tuple(shoe)) for shoe in shoes])
        for side in (-1, 1):
            near = shoes[np.abs(counts - (play.index + 6 * side)) <= 2][:30]
            values = [solve(replace(fresh, unseen=tuple(shoe), cards_left=25)) for shoe in near]
            assert side * sum(each["double"] - each["hit"] for each in values) > 0, play


def test_no_play_overrules_the_chart_one_card_short_of_a_charlie():
    rules = CASINO.replace(charlie=5)
    stay = IndexPlay(Cell(Row("hard", 16), 9), Move.HIT, Move.STAY, -5)
    plan = Plan(rules, best_chart(rules), plays=(stay,))
    for ranks, move in (((3, 4, 6), Move.STAY), ((1, 2, 4, 5), Move.HIT)):
        decision = fresh_decision(rules, [CARDS[rank] for rank in ranks], CARDS[9])
        assert plan(decision) is plan.chart_at(3)(decision) is move
    assert ask(plan, LongerCell(stay.cell, 4), Random(1)).right is Move.HIT
