from collections import Counter
from random import Random

import pytest

from blackjack.coach.advice import ranked
from blackjack.coach.totals import Errors
from blackjack.practice.counting import running_count_question
from blackjack.practice.questions import plan_to_drill
from blackjack.practice.quiz import Drill, make_quiz
from blackjack.room.commands import StartDrill
from blackjack.room.quiz import QuizGame
from blackjack.store.drills import Learning
from blackjack.strategy.chart import KINDS
from blackjack.strategy.plan import HI_LO
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from tests.support import play_saved


def drill(errors=(), learning=(), kinds=KINDS, **options):
    plan = plan_to_drill(CASINO, None)
    return Drill(plan, "Ann", kinds, dict(errors), dict(learning), seed=1, **options)


def quiz_game(rules=CASINO, kinds=KINDS, **options):
    return QuizGame(
        make_quiz(rules, None, "Ann", kinds, lambda *_: None, **options),
        StartDrill(),
        MyTable(rules),
    )


def test_missed_hands_return_more_often_than_mastered_ones():
    practice, asked = drill(kinds=["soft"]), Counter()
    for _ in range(1500):
        question = practice.next_question()
        cell = question.lesson
        best, *_, worst = ranked(question.values)
        weak_spot = cell.row.number == 18 and cell.up in (2, 3)
        practice.answer(worst if weak_spot else best)
        asked[cell] += 1
    mastered = [cell for cell, each in practice.learning.items() if each.streak >= 3]
    missed = [cell for cell, each in practice.learning.items() if each.misses]
    assert (len(missed), len(mastered) > 40) == (2, True)
    assert min(asked[cell] for cell in missed) > 10 * max(asked[cell] for cell in mastered)


def test_the_costliest_mistakes_at_the_table_come_up_most():
    errors = {"hard 16 against 7": Errors(9, 9, 900), "hard 12 against 2": Errors(1, 1, 200)}
    practice = drill(errors)
    asked = Counter(str(practice.next_question().lesson) for _ in range(400))
    assert [cell for cell, _ in asked.most_common(2)] == list(errors)


def test_a_new_mistake_at_the_table_undoes_mastery():
    learning = {"hard 16 against 7": Learning(streak=3, known=1)}
    assert drill({"hard 16 against 7": Errors(5, 1, 50)}, learning).progress.startswith("1 of")
    assert drill({"hard 16 against 7": Errors(6, 2, 90)}, learning).progress.startswith(
        "Three right"
    )
    slips = {"hard 16 against 7": Errors(9, 1, 50, slips=4, slip_cost=60)}
    assert drill(slips, learning, perfect_play=True).progress.startswith("1 of")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("kind", KINDS)
def test_every_hand_dealt_is_a_decision_of_the_kind_asked_for(preset, kind):
    game = quiz_game(PRESETS[preset], [kind], seed=1)
    for _ in range(15):
        hand = game.decision.hand
        assert kind == ("pair" if hand.is_pair else "soft" if hand.is_soft else "hard")
        game.obey(None, Move.STAY)
        assert game.screen().banner.text.startswith(("Right: stay", "Missed: "))
        game.obey(None, Move.DEAL)


def test_progress_is_saved_and_no_bankroll_or_history_is_touched(run):
    play_saved(Setup(CASINO, ("Ann",), betting=True), ("10S 7C 2H 10D", "deal stay"))
    before = play_saved(None)
    result = run("drill", typed="s\n" * 20)
    assert result.out.count("Right: ") + result.out.count("Missed: ") == 20
    learning = quiz_game().quiz.learning.values()
    assert sum(each.streak + each.misses for each in learning) == 20
    assert play_saved(None) == before
    assert len(run("history", "--json").json) == 1


def test_a_seeded_drill_repeats_and_keeps_nothing(run, home):
    first, second = (run("drill", "--seed", 4, typed="h\ns\n") for _ in range(2))
    assert first == second
    assert not home.exists()


def test_the_counting_drill_asks_for_the_hi_lo_count(run):
    cards = running_count_question(5, HI_LO, Random(1)).cards
    count = sum((c.point_value <= 6) - (c.point_value >= 10) for c in cards)
    out = run(
        "drill", "--counting", "--length", 5, "--seed", 1, typed=f"\nx\n{count}\n\n9\nn\n"
    ).out
    assert (out.count("Right: "), out.count("No: ")) == (1, 1)


def test_the_table_shows_the_running_and_true_count(run):
    out = run("play", "--deck", "5S 4C 6H KD", typed="count\n\n").out
    assert "Running count +3 · True count +3" in out
