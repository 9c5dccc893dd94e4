"""Learn to Play, taken by learners who know only what its screens have said."""

import pytest

from blackjack.cards.card import card_list
from blackjack.coach.thumb import chart_by, rules_of_thumb
from blackjack.odds.opening import best_chart, chart_value
from blackjack.practice.course import FIRST_RULE, NO_INSURANCE, Course
from blackjack.room.commands import Act, Learn
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.seats import TableHand
from blackjack.table.shoe import rank_of
from blackjack.table.terms import Kind, Move
from tests.store.saves import sql


class Learner:
    """Remembers each rule that a page shows, and plays the cards on the screen by those alone."""

    def __init__(self, rules=CASINO, seed=1, name="Ann", table=None):
        self.rules, self.heard, self.decisions = rules, set(), 0
        self.room = Room(table or TableGame.practice())
        self.room.send(None, Learn(player=name, rules=rules, seed=seed))

    @property
    def page(self):
        return self.room.screen().page

    @property
    def report(self):
        return self.room.screen().report

    @property
    def chart(self):
        return chart_by(
            self.rules, [t for t in rules_of_thumb(self.rules) if f"{t.text}." in self.heard]
        )

    def act(self):
        screen = self.room.screen()
        self.heard.add(screen.page and screen.page.rule)
        if not screen.in_round:
            return self.room.send(None, Act.GO)
        self.decisions += 1
        assert FIRST_RULE in self.heard
        if Move.INSURE in screen.actions:
            assert NO_INSURANCE in self.heard
            return self.room.send(None, Move.DECLINE)
        hand = TableHand(card_list(screen.seats[0].hands[screen.turn.hand].cards))
        (up,) = card_list(screen.dealer.cards[:1])
        return self.room.send(None, self.chart.look_up(hand, rank_of(up), screen.actions)[1])

    def read_on(self, until=lambda page: False):
        while self.page and not until(self.page):
            self.act()
            assert not (self.page and self.page.correction)


@pytest.mark.parametrize("name", ["casino", "simple"])
def test_a_learner_finishes_passes_and_plays_near_the_chart(name):
    rules = PRESETS[name]
    learner = Learner(rules)
    learner.read_on()
    while not learner.report:
        learner.act()
    assert 60 < learner.decisions < 150
    assert chart_value(rules, best_chart(rules)) - chart_value(rules, learner.chart) <= 0.002
    assert learner.report.tone == "good"
    assert learner.report.paragraphs[0].startswith("You know the course's rules.")


def test_the_test_still_fails_someone_who_forgot_the_rules():
    learner = Learner()
    learner.read_on()
    learner.heard = {FIRST_RULE, NO_INSURANCE}
    while not learner.report:
        learner.act()
    assert learner.report.tone == "bad"
    assert "only in part" in learner.report.paragraphs[0]


def test_a_wrong_move_gets_the_rule_and_the_same_hand_and_then_another_like_it():
    learner = Learner()
    learner.read_on(lambda page: page.title == "Doubling" and page.rule)
    before = learner.room.screen()
    learner.room.send(None, Move.STAY)
    assert learner.room.screen().seats == before.seats
    assert (learner.page.correction[:10], learner.page.rule) == ("Don't stay", before.page.rule)
    assert learner.act()[-1].event.kind is Kind.ROUND_SETTLED
    learner.act()
    assert learner.page == before.page
    assert learner.room.screen().in_round


def test_it_resumes_for_each_player_starts_again_and_leaves_the_table_alone():
    table = TableGame.saved()
    learner = Learner(seed=None, table=table)
    learner.read_on(lambda page: page.title == "Aces")
    learner.room.send(None, Act.END_PRACTICE)
    assert (table.bankrolls, table.records.of("Ann").rounds) == ({}, 0)
    table.close()
    assert Learner(seed=None, name="Bob").page.title == "The goal"
    again = Learner(seed=None)
    assert again.page.title == "Aces"
    again.room.send(None, Act.START_OVER)
    assert again.page.title == Learner(seed=None).page.title == "The goal"


def test_a_run_that_is_behind_does_not_put_the_place_back():
    ahead, behind = Course(CASINO, "Ann"), Course(CASINO, "Ann")
    for course in [ahead] * 5 + [behind] * 2:
        course.finish_step(is_known=True)
    later = Course(CASINO, "Ann")
    assert later.step is later.steps[5]


def test_a_saved_place_that_is_past_the_end_holds_nobody_up(home):
    Course(CASINO, "Ann").finish_step(is_known=True)
    sql(home, "UPDATE drills SET streak = 9999")
    Course(CASINO, "Ann").finish_step(is_known=True)
    assert sql(home, "SELECT streak FROM drills") == [(1,)]


def test_the_terminal_teaches_corrects_and_offers_only_the_moves_taught(run):
    out = run("learn", "--seed", "1", typed="\nh\ns\nq\n").out
    assert "Don't hit with hard 19 against 8." in out
    assert "You win: 19 beats 18." in out
    assert "double" not in out


def test_the_course_is_shown_under_its_own_rules_and_not_as_showdown():
    room = Learner().room
    assert room.game.rules == room.rules_on_show == CASINO != room.table.rules
