from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from blackjack.odds.indices import insurance_gain, play_gains
from blackjack.odds.opening import chart_value, round_value
from blackjack.practice.exam import MOST_COST
from blackjack.practice.questions import plan_to_drill
from blackjack.practice.quiz import Exam
from blackjack.room.commands import StartDrill
from blackjack.room.quiz import QuizGame
from blackjack.room.verdict import verdict
from blackjack.strategy.chart import Chart, row_of
from blackjack.strategy.plan import HI_LO
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO
from blackjack.table.terms import Move


@cache
def paper(seed, system=None):
    return Exam(plan_to_drill(CASINO, system), "Ann", {}, seed=seed)


def sit(exam, player):
    exam = copy(exam)
    while not exam.report:
        exam.answer(player(exam.next_question().decision))
    return exam.report


def staying_on(total):
    def player(decision):
        if Move.DECLINE in decision.moves:
            return Move.DECLINE
        return Move.HIT if decision.hand.value < total else Move.STAY

    return player


def never_doubles_soft_hands(decision):
    barred = Move.DOUBLE if decision.hand.is_soft else None
    moves = tuple(move for move in decision.moves if move is not barred)
    return paper(0).plan(replace(decision, moves=moves))


@pytest.mark.parametrize("system", [None, HI_LO])
def test_a_faultless_player_is_ready(system):
    exam = sit(paper(0, system), paper(0, system).plan)
    assert (exam.asked, exam.is_ready, exam.loss, exam.kinds) == (60, True, 0, [])


@pytest.mark.parametrize("player", [staying_on(12), staying_on(17), never_doubles_soft_hands])
def test_a_costly_habit_fails_and_is_priced_near_its_exact_cost(player):
    exams = [sit(paper(seed), player) for seed in range(2)]
    charts = exams[0].plan.chart, Chart.from_strategy(player, CASINO)
    best, theirs = (chart_value(CASINO, chart) for chart in charts)
    assert not any(exam.is_ready for exam in exams)
    assert sum(exam.loss for exam in exams) / 2 == pytest.approx(best - theirs, rel=0.3)


@pytest.mark.parametrize(
    "habit",
    ["soft 18 stay", "soft 18 hit", "hard 13 hit", "hard 9 double", "pair 5 split", "pair A hit"],
)
@pytest.mark.parametrize(
    ("seed", "system"), [(0, None), (1, None), (2, None), (0, HI_LO), (1, HI_LO)]
)
def test_one_wrong_rule_fails(habit, seed, system):
    exam, (row, move) = paper(seed, system), habit.rsplit(" ", 1)

    def player(decision):
        applies = str(row_of(decision.hand)) == row and move in decision.moves
        return Move(move) if applies else exam.plan(decision)

    report = sit(exam, player)
    assert (report.asked, report.is_ready) == (60, False)


@pytest.mark.parametrize(("pick", "word"), [(min, "Ready"), (max, "Not ready yet")])
def test_one_slip_passes_or_fails_by_what_it_costs(pick, word):
    exam = paper(0)
    slips = [
        (cost, hand.question.decision, move)
        for hand in exam.hands
        for move, cost in hand.costs.items()
        if not hand.question.accepts(move)
    ]
    cost, where, slip = pick(slips, key=lambda each: each[0])
    report = sit(exam, lambda decision: slip if decision is where else exam.plan(decision))
    assert (report.score, report.has_gap, report.loss) == ("59 of 60 right", False, cost)
    assert (report.verdict, cost <= MOST_COST) == (word, pick is min)


def test_the_verdict_prices_an_hour_of_the_players_own_play_beside_a_perfect_one():
    exam = sit(paper(0), never_doubles_soft_hands)
    assert (exam.verdict, exam.kinds) == ("Not ready yet", ["soft"])
    report = verdict(exam, MyTable(stake=2500, others=2), StartDrill(player="Mary Jo"))
    own, perfect, mistakes = (float(figure.text.split()[2]) for figure in report.figures)
    assert perfect == pytest.approx(-round_value(CASINO) * 25 * 105, abs=0.05)
    assert own == pytest.approx(perfect + exam.loss * 25 * 105, abs=0.6)
    assert mistakes == pytest.approx(exam.loss * 25 * 105, abs=0.05)
    assert "learn next: With soft 1" in report.paragraphs[0]
    assert "25 chips a round with 2 other players, which makes about 105" in report.small_print
    assert [button.typed for button in report.buttons] == [
        "blackjack drill --rules casino --only soft --seat 'Mary Jo'",
        "blackjack chart --rules casino --out card.pdf",
        "blackjack plan --rules casino --stake 25 --others 2 --hours 4",
        "",
    ]


def test_someone_who_insures_is_not_sent_to_a_counters_drill():
    plan = paper(0).plan
    exam = sit(paper(0), lambda hand: Move.INSURE if Move.INSURE in hand.moves else plan(hand))
    report = verdict(exam, MyTable(), StartDrill(player="Player"))
    assert report.paragraphs[0].endswith("learn next: Never take insurance.")
    assert "Drill These" not in [button.label for button in report.buttons]


def test_a_counter_is_told_what_mistakes_cost_and_not_that_the_house_wins():
    exam = sit(paper(0, HI_LO), paper(0, HI_LO).plan.chart)
    report = verdict(exam, MyTable(), StartDrill(player="Player", count=HI_LO))
    assert [figure.label for figure in report.figures] == ["Your mistakes in an hour"]
    assert "casino" not in str(report.paragraphs)
    assert "drill --rules casino --count hi-lo --only index" in report.buttons[0].typed


def test_ignoring_the_count_costs_what_the_plays_gain():
    plan = paper(0, HI_LO).plan
    exam = sit(paper(0, HI_LO), plan.chart)
    gains = sum(map(play_gains(CASINO, HI_LO).get, plan.plays)) + insurance_gain(CASINO, HI_LO)
    assert (exam.is_ready, exam.kinds[:2]) == (False, ["index", "insurance"])
    assert exam.loss == pytest.approx(gains, rel=0.3)


def test_a_test_in_the_terminal_gives_no_hint_and_its_misses_come_back_in_drills(run):
    out = run("drill", "--test", "--rules", "simple", typed="c\n" + "s\n" * 60).out
    assert "A test has no hints" in out
    assert "Not ready yet" in "".join(out.splitlines()[-20:])  # A long list cannot hide it.
    assert "Missed: " not in out
    assert run("drill", "--rules", "simple", typed="s\n" * 10).out.count("Missed: ") >= 7


def test_the_shoe_on_show_gives_no_index_play_away():
    game = QuizGame(copy(paper(1, HI_LO)), StartDrill(), MyTable())
    for _ in range(20):
        if Move.DEAL in game.screen().actions:
            game.obey(None, Move.DEAL)
        assert game.screen().cards_left > 300
        game.obey(None, game.screen().actions[0])
