"""Everything that plays or judges by the chart heeds its exceptions by number of cards."""

import pytest

from blackjack.cards.notation import parse_cards
from blackjack.coach.advice import grade, hint
from blackjack.coach.totals import Errors
from blackjack.odds.opening import best_chart
from blackjack.practice.quiz import Drill
from blackjack.store.ledger import load_statistics
from blackjack.strategy.chart import COLUMNS, KINDS, Cell, Chart, LongerCell, Row
from blackjack.strategy.plan import Plan
from blackjack.table.decision import pose
from blackjack.table.rules import CASINO, SIMPLE
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.wording.strategy import chart_says, exception_lines
from tests.support import play_saved, room_with, send

CHARLIE = CASINO.replace(charlie=5)
OPTIONS = ("--rules", "casino", "--rule", "charlie=5")


def against_a_six(cards):
    return pose(CHARLIE, parse_cards(cards), *parse_cards("6C"))


def test_the_coach_and_the_grades_go_by_the_number_of_cards():
    four, two = against_a_six("2S 3H 4D 5C"), against_a_six("10S 4H")
    assert [grade(each, Move.HIT).by_chart for each in (four, two)] == [Move.HIT, Move.STAY]
    assert grade(four, Move.STAY).faults(Move.STAY, perfect_play=False)
    assert (hint(four).best, hint(four).notes) == (Move.HIT, [])
    assert chart_says(best_chart(CHARLIE), four) == (
        "With 14 against a 6, the chart says hit: an exception for 4 cards."
    )


def test_a_mistake_on_an_exception_is_not_blamed_on_the_two_card_hand():
    play_saved(Setup(CHARLIE), ("2S 6C 3H KD 4D 5C KH", "deal hit hit stay"))
    (player,) = load_statistics(lambda *_: None, perfect_play=False).players
    assert [place for place, _ in player.costliest] == ["hard 14 against 6 with 4 cards"]


def test_a_computer_draws_for_the_charlie():
    room = room_with("2S KS 6C 3H QS KD 3D 6D 2C", CHARLIE, computers=1)
    send(room, "deal")
    assert room.screen().seats[0].hands[0].cards == ("2S", "3H", "3D", "6D", "2C")


@pytest.mark.parametrize("rules", [SIMPLE, CHARLIE, CASINO.replace(decks=2, charlie=8)])
def test_every_exception_is_drilled_with_a_hand_that_it_answers(rules):
    chart = best_chart(rules)
    errors = {str(place): Errors(1, 1, 100) for place in chart.exceptions}
    drill = Drill(Plan(rules, chart), "Ann", KINDS, errors, {}, seed=1)
    waiting = dict(chart.exceptions)
    while waiting:
        question = drill.next_question()
        assert chart.place_of(question.decision) == question.lesson
        move = waiting.pop(question.lesson, None) or chart(question.decision)
        assert drill.answer(move).headline == "Right"
        assert question.right is move


@pytest.mark.xdist_group("compiled")
def test_simulate_plays_the_exceptions_and_reads_them_from_a_file(run, tmp_path):
    whole, bare = tmp_path / "whole.csv", tmp_path / "bare.csv"
    run("chart", *OPTIONS, "--out", whole)
    bare.write_text("".join(line for line in whole.open() if "cards" not in line))
    computed, with_them, without = (
        run("simulate", *OPTIONS, "--rounds", "200k", "--seed", 1, "--json", *chart).json
        for chart in ((), ("--chart", whole), ("--chart", bare))
    )
    assert with_them == computed | {"notes": ["Read 16 hard, 8 soft and 10 pair rows."]}
    assert without["ev"] != computed["ev"]
    assert all(each["cell"].endswith("cards") for each in without["differences"])


def test_runs_of_totals_up_cards_and_lengths_are_named_together():
    def places(kind, totals, ups, lengths, move):
        cells = [Cell(Row(kind, total), up) for total in totals for up in ups]
        return {LongerCell(cell, cards): move for cell in cells for cards in lengths}

    exceptions = places("hard", [16], [6, 8, 9, 0], [5, 6, 7], Move.STAY)
    exceptions |= places("hard", [13, 14, 15], [1, 2, 3], [4], Move.HIT)
    exceptions |= places("soft", [19], COLUMNS, [4], Move.HIT)
    assert exception_lines(Chart({}, exceptions)) == [
        "With 4 cards, hit hard 13-15 against 2-4; soft 19 against any card.",
        "With 5-7 cards, stay on hard 16 against 7 or 9-A.",
    ]


def test_the_printed_chart_has_its_exceptions_the_payout_and_insurance(run):
    out = run("chart", *OPTIONS).out
    assert "Blackjack pays 3 to 2. Never take insurance." in out
    assert "With 4 cards, hit hard 12 against 4-6; hard 13-15 against 2-6;" in out
    assert run("chart", *OPTIONS, "--json").json["exceptions"]["4"]["hard"]["16"] == {
        "2": "H",
        "3": "H",
    }
    assert list(run("chart", "--rules", "casino", "--json").json) == [
        "hard",
        "soft",
        "pair",
        "rules_of_thumb",
        "rules",
    ]
    assert "Exceptions" not in run("chart", "--rules", "casino").out
