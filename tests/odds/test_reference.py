"""The solver against figures from outside. tests/data/README.md gives their sources."""

from dataclasses import replace

import numpy as np
import pytest

from blackjack.cards.notation import parse_card, parse_cards
from blackjack.files.rules_file import with_changes
from blackjack.odds.dealer import Position, final_totals
from blackjack.odds.hands import HANDS, ONE
from blackjack.odds.opening import (
    best_chart,
    chart_value,
    differences,
    openings,
    round_value,
    rule_costs,
)
from blackjack.odds.solver import solve
from blackjack.strategy.chart import Chart
from blackjack.table.decision import Decision
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.seats import choices
from blackjack.table.shoe import RANKS, full_counts
from tests.support import rows


def rules_of(row):
    return with_changes(CASINO, [f"{key}={row[key]}" for key in row if key in CASINO.as_dict()])


def values(rules, row):
    unseen = tuple(map(int, row["unseen"].split()))
    cards = tuple(parse_cards(row["hand"], suit_needed=False))
    left = int(row.get("cards_left", sum(unseen) - 1))
    decision = Decision(rules, cards, parse_card(f"{row['dealer']}S"), (), unseen, left)
    return solve(replace(decision, moves=choices(rules, decision.hand)))


def test_there_are_3072_hands_of_two_cards_or_more():
    assert (HANDS.size >= 2).sum() == 3072


def test_simple_decisions():
    for row in rows("simple_decisions.csv"):
        expected = {move: float(row[move]) for move in ("stay", "hit")}
        assert values(SIMPLE, row) == pytest.approx(expected, abs=1e-9), row


def test_casino_decisions():
    splits = {
        "split_to_2": {"max_hands": 2},
        "split_to_4": {},
        "split_to_4_resplit_aces": {"resplit_aces": True},
    }
    for row in rows("casino_decisions.csv"):
        rules = rules_of(row)
        found = values(rules, row)
        for column, changes in splits.items():
            if row[column]:
                found[column] = values(replace(rules, **changes), row)["split"]
        for column in filter(row.get, ("stay", "hit", "double", *splits)):
            assert found[column] == pytest.approx(float(row[column]), abs=1e-9), (column, row)


def test_dealer_totals():
    for row in rows("dealer_totals.csv"):
        rules = replace(rules_of(row), dealer_peeks=False, late_surrender=False)
        up = RANKS.index(row["upcard"].replace("T", "10"))
        unseen = np.array(full_counts(rules)) - ONE[up]
        expected = {key.lstrip("p"): float(row[key]) for key in list(row)[3:] if float(row[key])}
        assert final_totals(Position(rules, up, unseen), unseen) == pytest.approx(
            expected, abs=1e-9
        )


@pytest.mark.parametrize("row", rows("house_edge.csv"), ids=lambda row: "-".join(row.values()))
def test_house_edge(row):
    assert round_value(rules_of(row)) == pytest.approx(float(row["ev"]), abs=1e-8)


@pytest.mark.parametrize("row", rows("more_edges.csv"), ids=lambda row: "-".join(row.values()))
def test_the_edge_under_less_common_rules(row):
    assert round_value(rules_of(row)) == pytest.approx(float(row["ev"]), abs=1e-8)


def test_macaus_edge_is_the_published_one():
    assert round(100 * round_value(PRESETS["macau"]), 2) == -0.16


@pytest.mark.parametrize("rules", [SIMPLE, CASINO.replace(charlie=5), CASINO.replace(charlie=6)])
def test_exceptions_by_number_of_cards_bring_the_chart_close_to_the_best_play(rules):
    chart, best = best_chart(rules), round_value(rules)
    with_them, without = (chart_value(rules, each) for each in (chart, Chart(chart.cells)))
    assert best - 4e-4 < with_them <= best
    assert with_them > without + 1e-4
    costs = differences(rules, Chart(chart.cells))
    assert {each.place for each in costs} <= set(chart.exceptions)
    assert sum(each.cost for each in costs) == pytest.approx(with_them - without, rel=0.3)


def test_the_simple_games_edge():
    assert sum(opening.chance for opening in openings(SIMPLE)) == pytest.approx(1, abs=1e-12)
    assert round_value(SIMPLE) == pytest.approx(-0.131161895431, abs=1e-11)


@pytest.mark.parametrize(
    ("decks", "double_after_split", "wizard_of_odds"),
    [(6, True, -0.0072705), (6, False, -0.0086975), (8, True, -0.007562), (8, False, -0.0089865)],
)
def test_the_edge_with_no_peek(decks, double_after_split, wizard_of_odds):
    rules = replace(PRESETS["vegas"], dealer_peeks=False, late_surrender=False)
    rules = replace(rules, decks=decks, double_after_split=double_after_split)
    assert round_value(rules) == pytest.approx(wizard_of_odds, abs=3e-5)


@pytest.mark.parametrize("decks", [4, 6, 8])
def test_all_340_cells_of_basic_strategy(decks):
    published = {"hard": {}, "soft": {}, "pair": {}}
    for row in rows("basic_strategy.csv"):
        kind, hand = row.pop("kind"), row.pop("hand").replace("T", "10")
        published[kind][hand] = {up.replace("T", "10"): code for up, code in row.items()}
    assert best_chart(replace(CASINO, decks=decks)).as_dict() == published


def test_the_costs_of_rules_add_up_to_the_whole_gap():
    costs = rule_costs(PRESETS["european"])
    assert set(costs) == {"dealer_peeks", "late_surrender", "double_on", "max_hands"}
    assert all(cost < 0 for cost in costs.values())
    gap = round_value(PRESETS["european"]) - round_value(CASINO)
    assert sum(costs.values()) == pytest.approx(gap)
