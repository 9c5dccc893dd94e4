"""Learn to Play, taken by learners who know only what its screens have said."""

import re

import pytest

from blackjack.assets import PICTURES
from blackjack.cards.card import card_list
from blackjack.coach.thumb import chart_by, rules_of_thumb
from blackjack.errors import IllegalMoveError
from blackjack.practice.casino import SCENES
from blackjack.practice.changes import move_to
from blackjack.practice.chapters import FIRST_RULES, NO_INSURANCE
from blackjack.practice.course import Course
from blackjack.room.commands import Act, Learn, Respond
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.snapshot import rules_key
from blackjack.table.decision import decision_at
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.seats import TableHand
from blackjack.table.shoe import rank_of
from blackjack.table.terms import Kind, Move
from tests.store.saves import sql

STRIP = PRESETS["strip"]


class Learner:
    """Remembers each rule that a page shows, and plays the cards on the screen by those alone.

    In a scene it tries each choice in turn. All that it has been shown is kept in `read`.
    """

    def __init__(self, rules=CASINO, seed=1, name="Ann", table=None):
        self.rules, self.heard, self.decisions, self.read = rules, set(), 0, []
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

    def look(self):
        if page := self.page:
            self.read += [page.text, page.correction, page.rule]
        if report := self.report:
            self.read += [*report.paragraphs, *(choice.label for choice in report.choices)]

    def act(self):
        screen = self.room.screen()
        self.look()
        self.heard.add(screen.page and screen.page.rule)
        for choice in reversed(screen.report.choices) if screen.report else ():
            self.room.send(None, Respond(choice.value))
            self.look()
            if not (self.report and self.report.choices):
                return None
        if not screen.in_round:
            return self.room.send(None, Act.GO)
        self.decisions += 1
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

    def take_the_test(self):
        while not self.report:
            self.act()
        return self.report


@pytest.mark.parametrize("name", ["casino", "strip", "european", "downtown"])
def test_a_learner_who_keeps_to_the_rules_taught_is_ready_by_the_usual_test(name):
    learner = Learner(PRESETS[name])
    learner.read_on()
    report = learner.take_the_test()
    assert 60 < learner.decisions < 170
    assert report.title == "Ready: 60 of 60 right."
    assert report.figures[0].text == report.figures[1].text
    assert "A night of 4 hours costs about" in report.paragraphs[1]
    assert [button.opens for button in report.buttons] == ["chart", "plan", ""]


def test_a_table_where_the_number_of_cards_matters_is_taught_its_exceptions():
    learner = Learner(PRESETS["simple"])
    learner.read_on()
    assert "With 3 cards, stay on hard 12 against 2" in " ".join(learner.read)
    assert "With 17 in two cards, hit against 7 or 8." in learner.heard


def test_someone_who_forgot_the_rules_fails_and_hears_only_of_rules_that_were_taught():
    learner = Learner(STRIP)
    learner.read_on()
    taught, learner.heard = learner.heard - {None, ""}, {NO_INSURANCE}
    learner.room.send(None, learner.room.screen().actions[-1])
    report = learner.take_the_test()
    misses = [row[0].removeprefix("No other rule fits. ") for row in report.listings[0].rows]
    assert (report.tone, len(misses) > 20) == ("bad", True)
    assert [miss for miss in misses if not miss.startswith(tuple(taught))] == []
    assert report.paragraphs[0].endswith("learn next: With 13 to 16, stay against 2 to 6.")


TAUGHT_BY = {
    "bust": "Over 21 you bust",
    "hit": "Hit takes another card",
    "soft": "A hand is soft while",
    "hard": "Any other hand is hard",
    "blackjack": "a blackjack, the best hand",
    "stake": "are your stake",
    "doubl": "you may Double",
    "split": "you may Split",
    "surrender": "let you surrender",
    "insur": "you are offered insurance",
    "other rule": "The rules that follow come before",
    "side bet": "take side bets, with",
}


def test_no_word_is_used_before_it_is_taught():
    learner = Learner(STRIP)
    while learner.page:
        game = learner.room.game
        learner.look()
        if decision := decision_at(game._engine):  # Hear every correction too.
            learner.read += [game.course.correction(decision, m) for m in game.screen().actions]
        learner.act()
    for word, lesson in TAUGHT_BY.items():
        pattern = re.compile(rf"\b{word}|{lesson}", re.IGNORECASE)
        assert lesson in next(filter(pattern.search, learner.read)), word
    assert not re.search(r"house edge|hole card| up card|push\b|peek", " ".join(learner.read))


@pytest.mark.parametrize("name", ["casino", "strip", "downtown", "macau"])
def test_each_scene_has_one_right_deed_and_its_pictures_exist(name):
    for make in SCENES.values():
        scene = make(MyTable(PRESETS[name]))
        pictures = [deed.picture for deed in scene.deeds] + [name for name, _ in scene.pictures]
        assert sum(deed.is_right for deed in scene.deeds) == 1 < len(scene.deeds)
        assert all((PICTURES / f"{name}.svg").exists() for name in filter(None, pictures))


@pytest.mark.parametrize(
    ("key", "rules", "said"),
    [
        ("insurance", CASINO, "loses about 7.4 of every 100"),
        ("insurance", CASINO.replace(decks=1), "loses about 5.9 of every 100"),
        ("even money", CASINO, "Waiting wins 15.58 on average"),
        ("reading the felt", STRIP, "costs about 7.8 chips. At 6 to 5 it costs about 25 chips"),
        ("side bets", CASINO, "Perfect Pairs costs about 6.1 chips"),
    ],
)
def test_a_scene_gives_this_tables_price(key, rules, said):
    (deed,) = [deed for deed in SCENES[key](MyTable(rules, 1500)).deeds if deed.is_right]
    assert said in deed.response


def test_the_prompt_follows_the_hand_as_it_grows():
    learner = Learner()
    learner.read_on(lambda page: page.rule == FIRST_RULES[Move.HIT])
    learner.read_on(lambda page: page.rule != FIRST_RULES[Move.HIT])
    assert learner.room.screen().seats[0].hands[0].total == 20
    assert (learner.page.text, learner.page.rule) == ("", FIRST_RULES[Move.STAY])


def test_a_scene_cannot_be_passed_with_a_wrong_deed_or_with_none():
    learner = Learner()
    learner.read_on(lambda page: page.title == "At the casino")
    place = learner.page.place
    for command in (Act.GO, Respond("Whenever")):
        with pytest.raises(IllegalMoveError):
            learner.room.send(None, command)
    learner.room.send(None, Respond("When I see how it goes"))
    assert (learner.report.title, learner.page.place) == ("Not quite", place)


def test_the_course_offers_the_questions_and_goes_on_for_the_table_described():
    learner = Learner(seed=None)
    learner.read_on(lambda page: page.title == "Your table")
    learner.room.send(None, Respond("Describe my table"))
    learner.room.send(None, Respond("Blackjack pays 6 to 5"))
    while learner.report.choices:
        learner.room.send(None, Respond(learner.report.chosen))
    learner.room.send(None, learner.report.buttons[0].command)
    assert (learner.room.game.rules, learner.report) == (STRIP, None)
    assert "is for your table. There a blackjack pays 6 to 5." in learner.page.text


def test_at_a_new_table_only_the_rules_that_differ_are_left_to_learn():
    course = Course(MyTable(), "Ann")
    while course.to_do[1:]:
        course.finish_step(is_known=True)
    table, _ = move_to(MyTable(STRIP))
    assert [step.rule for step in Course(table, "Ann").to_do if step.rule] == [
        "With 11, always double.",
        "With soft 18, double against 2 to 6.",
        "With soft 17, double against 3 to 6.",
        "With soft 19, double against a 6.",
    ]


def test_a_wrong_move_gets_the_rule_and_the_same_hand_and_then_another_like_it():
    learner = Learner()
    learner.read_on(lambda page: page.title == "Doubling" and page.rule)
    before = learner.room.screen()
    learner.room.send(None, Move.STAY)
    assert learner.room.screen().seats == before.seats
    assert (learner.page.correction[-10:], learner.page.rule) == ("Try again.", before.page.rule)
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
    ahead, behind = Course(MyTable(), "Ann"), Course(MyTable(), "Ann")
    for course in [ahead] * 5 + [behind] * 2:
        course.finish_step(is_known=True)
    later = Course(MyTable(), "Ann")
    assert later.step is later.steps[5]


@pytest.mark.parametrize(
    ("place", "chapter", "topic"),
    [(3, "Aces", "soft and hard"), (7, "Chips", "stakes"), (9999, "Your table", "it pays 6:5")],
)
def test_a_place_that_an_older_save_holds_as_a_number_is_kept(home, place, chapter, topic):
    Course(MyTable(), "Bob").finish_step(is_known=True)
    sql(home, f"INSERT INTO drills VALUES ('ann', '{rules_key(CASINO)}', 'course', {place}, 0, 0)")
    course = Course(MyTable(STRIP), "Ann")
    left = [step.topic for step in course.to_do if step.chapter == "The dealer's card"]
    assert (course.step.chapter, course.step.topic) == (chapter, topic)
    assert ("the idea" in left, "With 12, stay against 4 to 6" in left) == (place < 7, True)
    course.start_again()
    assert len(Course(MyTable(STRIP), "Ann").to_do) == len(course.steps)


def test_the_terminal_teaches_corrects_and_offers_only_the_moves_taught(run):
    out = run("learn", "--seed", "1", typed="\nh\ns\nq\n").out
    assert "19 is strong. Almost any card would bust you." in out
    assert "You win: 19 beats 18." in out
    assert "double" not in out


def test_the_course_is_shown_under_its_own_rules_and_not_as_showdown():
    room = Learner().room
    assert room.game.rules == room.rules_on_show == CASINO != room.table.rules
