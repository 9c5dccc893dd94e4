"""The rules of thumb, read as a person reads them, are the chart's, and cost what they say."""

import re
from itertools import combinations_with_replacement
from random import Random

import pytest

from blackjack.cards.notation import parse_card, parse_cards
from blackjack.coach.advice import hint
from blackjack.coach.panel import Consultation, Made
from blackjack.coach.reasons import why
from blackjack.coach.thumb import chart_by, rule_for, rules_of_thumb
from blackjack.files.chart_file import write_chart
from blackjack.odds.opening import best_chart, chart_value, openings
from blackjack.practice.questions import ask, plan_to_drill
from blackjack.strategy.chart import MEANINGS, Cell, Chart, Row
from blackjack.table.decision import fresh_decision
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.seats import TableHand
from blackjack.table.shoe import CARDS
from blackjack.table.terms import Move


def numbers(words):
    words = re.sub(r"(\d+) or less", r"2 to \1", re.sub(r"(\d+) or more", r"\1 to 21", words))
    runs = re.findall(r"(\d+)(?: to (\d+))?", words.replace("ace", "11"))
    return {n for low, high in runs for n in range(int(low), int(high or low) + 1)}


def read(text, decision):
    """The move that this sentence tells a reader to make, if it speaks of this hand."""
    if text.endswith(", so hit"):
        text = text.removesuffix(", so hit").replace(" only", "")
        speaks_of_it = read(text.partition(" against ")[0], decision)
        return "hit" if speaks_of_it and not read(text, decision) else None
    held, _, against = text.lower().partition(" against ")
    hand, move = decision.hand, re.findall("hit|stay|double|split|surrender", held)[-1]
    if against and decision.up_card.point_value not in numbers(against):
        return None
    if "in two cards" in held and hand.size > 2:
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


@pytest.mark.parametrize("name", PRESETS)
def test_all_the_rules_together_play_any_two_cards_as_the_chart_does(name):
    rules = PRESETS[name]
    best, learnt = best_chart(rules), chart_by(rules, rules_of_thumb(rules))
    for opening in openings(rules):
        asked = opening.hand, opening.up, opening.values
        assert learnt.look_up(*asked)[1] is best.look_up(*asked)[1], opening


def test_a_rule_that_is_wrong_for_longer_hands_is_for_two_cards():
    thumbs = rules_of_thumb(SIMPLE)
    assert "With 17 in two cards, hit against 7 or 8" in [thumb.text for thumb in thumbs]
    hands = [posed(SIMPLE, cards, "7C") for cards in ("10S 7H", "10S 4H 3D")]
    assert list(map(chart_by(SIMPLE, thumbs), hands)) == [Move.HIT, Move.STAY]


def test_the_casinos_rules_come_in_order_of_what_they_save():
    thumbs = rules_of_thumb(CASINO)
    assert thumbs[0].text == "With 13 to 16, stay against 2 to 6"
    assert thumbs[3].text == "Always split aces and 8s"
    assert thumbs == sorted(thumbs, key=lambda thumb: -thumb.saves)
    assert chart_by(CASINO, thumbs) == best_chart(CASINO)


@pytest.mark.parametrize(("name", "known"), [("simple", 10), ("casino", 3), ("vegas", 12)])
def test_a_reader_of_the_list_plays_its_chart(name, known):
    rules = PRESETS[name]
    thumbs = rules_of_thumb(rules)[:known]
    chart = chart_by(rules, thumbs)
    for decision in decisions(rules):
        for_a_pair = {read(thumb.text, decision) for thumb in thumbs if "pair" in thumb.text}
        told = for_a_pair - {None} or {read(thumb.text, decision) for thumb in thumbs}
        told &= set(decision.moves)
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


def test_the_chart_lists_them_and_edge_prices_them_alike(run, tmp_path):
    def edge(chart):
        write_chart(chart, tmp_path / "chart.csv")
        return run("edge", "--rules", "casino", "--chart", tmp_path / "chart.csv", "--json").json

    lost = (
        edge(best_chart(CASINO))["ev"] - edge(chart_by(CASINO, rules_of_thumb(CASINO)[:12]))["ev"]
    )
    listed = run("chart", "--rules", "casino", "--json").json["rules_of_thumb"]
    assert listed[11]["cost"] == pytest.approx(lost)
    assert " 4. Always split aces and 8s" in run("chart", "--rules", "casino").out


def test_the_charts_json_is_read_back_with_its_rules_of_thumb(run, tmp_path):
    (tmp_path / "chart.json").write_text(run("chart", "--rules", "casino", "--json").out)
    assert Chart.load(tmp_path / "chart.json", CASINO) == best_chart(CASINO)


def posed(rules, cards, up):
    return fresh_decision(rules, parse_cards(cards), parse_card(up))


def panel_after(decision, move):
    made = Made(decision, move, "You", None)
    return Consultation(moves_to_grade=(made,)).answer()


def test_the_coach_weighs_the_move_made_against_one_other():
    eight = posed(CASINO, "5S 3H", "6C")
    assert panel_after(eight, Move.STAY).words == "No card can bust you, so take one."
    assert panel_after(eight, Move.DOUBLE).words.startswith("Doubling gets you only one card")
    assert hint(posed(CASINO, "10S 9H", "10C")).sentence == (
        "With 17 or more, always stay. 19 is strong. Almost any card would bust you."
    )
    for decision in decisions(CASINO)[::23]:
        for move in decision.moves:
            panel = panel_after(decision, move)
            (verdict,), (best,) = panel.verdicts, [bar for bar in panel.moves if bar.is_marked]
            if not verdict.is_right:
                assert verdict.headline == f"{best.label} was better"
                assert panel.words == why(decision, Move(best.label.lower()), move) != ""
                assert verdict.detail.startswith((rule_for(decision), "An exception"))


def test_the_simple_game_warns_where_a_casino_differs():
    seventeen, warning = posed(SIMPLE, "10S 7H", "7C"), "in a casino, stay."
    assert warning in hint(seventeen).sentence
    assert all(warning in panel_after(seventeen, m).verdicts[0].detail for m in seventeen.moves)
    assert "casino" not in hint(posed(SIMPLE, "10S 4H", "7C")).sentence


def test_a_drill_hints_and_corrects_with_the_rule():
    plan = plan_to_drill(CASINO, None)
    question = ask(plan, Cell(Row("pair", 8), 9), Random(1))
    hinted = Consultation(decision=question.decision, plan=plan, rule_only=True).answer()
    assert (hinted.words, hinted.moves) == ("Always split aces and 8s.", ())
    assert question.explain(Move.HIT) == (
        "always split aces and 8s. "
        "With a pair of 8s against 10, to hit is like losing 3 more hands in 100."
    )
