"""The rules of thumb, read as a person reads them, are the chart's, and cost what they say."""

import re
from itertools import combinations_with_replacement

import pytest

from blackjack.coach.thumb import chart_by, rule_for, rules_of_thumb
from blackjack.odds.opening import best_chart, chart_value
from blackjack.strategy.chart import MEANINGS
from blackjack.table.decision import fresh_decision
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS


def numbers(words):
    words = re.sub(r"(\d+) or less", r"2 to \1", re.sub(r"(\d+) or more", r"\1 to 21", words))
    runs = re.findall(r"(\d+)(?: to (\d+))?", words.replace("ace", "11"))
    return {n for low, high in runs for n in range(int(low), int(high or low) + 1)}


def read(text, decision):
    """The move that this sentence tells a reader to make, if it speaks of this hand."""
    held, _, against = text.lower().partition(" against ")
    hand, move = decision.hand, re.findall("hit|stay|double|split|surrender", held)[-1]
    if against and decision.up_card.point_value not in numbers(against):
        return None
    if move == "split" or "pair" in held:
        return move if hand.is_pair and hand.cards[0].point_value in numbers(held) else None
    totals = numbers(re.sub(r"in \d+ cards", "", held))
    return move if hand.is_soft == ("soft" in held) and hand.value in totals else None


def decisions(rules):
    hands = [
        *combinations_with_replacement(CARDS, 2),
        *((CARDS[first], CARDS[3], card) for first in (0, 1, 6) for card in CARDS),
    ]
    live = [cards for cards in hands if TableHand(list(cards)).value < 21]
    return [fresh_decision(rules, cards, up) for cards in live for up in CARDS]


@pytest.mark.parametrize("name", PRESETS)
def test_every_rule_is_the_charts_and_costs_what_it_says(name):
    rules = PRESETS[name]
    best, thumbs = best_chart(rules), rules_of_thumb(rules)
    assert all(t.move in MEANINGS[best.code(cell)] for t in thumbs for cell in t.cells)
    assert all(thumb.saves > 0 for thumb in thumbs)
    value = chart_value(rules, chart_by(rules, thumbs[:12]))
    assert thumbs[:12][-1].cost == pytest.approx(chart_value(rules, best) - value, abs=1e-12)
    assert thumbs[:12][-1].cost < 0.002


def test_the_casinos_rules_come_in_order_of_what_they_save():
    thumbs = rules_of_thumb(CASINO)
    assert thumbs[0].text == "With 13 to 16, stay against 2 to 6"
    assert thumbs[3].text == "Always split aces and 8s"
    assert thumbs == sorted(thumbs, key=lambda thumb: -thumb.saves)
    assert chart_by(CASINO, thumbs) == best_chart(CASINO)


@pytest.mark.parametrize(("name", "known"), [("simple", 9), ("casino", 3), ("vegas", 12)])
def test_a_reader_of_the_list_plays_its_chart(name, known):
    rules = PRESETS[name]
    thumbs = rules_of_thumb(rules)[:known]
    chart = chart_by(rules, thumbs)
    for decision in decisions(rules):
        told = {read(thumb.text, decision) for thumb in thumbs} & set(decision.moves)
        moves = [m for m in ("split", "double", "surrender", "hit", "stay") if m in told]
        assert chart(decision) == [*moves, "hit" if decision.hand.value < 17 else "stay"][0]


@pytest.mark.parametrize("name", ["simple", "casino", "vegas", "european", "macau"])
def test_the_rule_for_a_hand_speaks_of_it_and_gives_the_charts_move(name):
    rules = PRESETS[name]
    for decision in decisions(rules):
        rule, _, otherwise = rule_for(decision).split(". ")[-1].partition("; when you cannot, ")
        move = read(rule, decision)
        assert move and (move in decision.moves) != bool(otherwise), (decision, rule)
        assert (otherwise or move) == best_chart(rules)(decision), (decision, rule)
