"""The player's own casino table: its questions, its prices, its save and its command."""

import shlex
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.coach import costs
from blackjack.errors import InvalidInputError
from blackjack.odds.opening import best_chart, round_value
from blackjack.practice.changes import changed_cells, move_to
from blackjack.practice.course import Course
from blackjack.practice.table_questions import QUESTIONS, present_reply, with_changes
from blackjack.room.chart import AskChart
from blackjack.room.commands import Act, DescribeTable, Learn, Respond, StartDrill
from blackjack.room.my_table import AskMyTable
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.drills import DrillProgress, DrillResult, Learning, Scorebook
from blackjack.store.history import Archive
from blackjack.store.my_table import load_my_table
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from tests.store.saves import sql
from tests.support import play_saved

STRIP, VEGAS, EUROPEAN = PRESETS["strip"], PRESETS["vegas"], PRESETS["european"]
UNKNOWN = "I don't know"
FRIDAY = ["Blackjack pays 6 to 5", "Dealer hits soft 17", *[UNKNOWN] * 6, "15", UNKNOWN]


def answered(*answers):
    room = Room(TableGame.practice())
    room.send(None, DescribeTable())
    for answer in answers:
        room.send(None, Respond(answer))
    return room


def test_what_fridays_felt_says_gives_its_price_and_what_to_learn():
    practise(CASINO, "hard 12 against 4")
    report = answered(*FRIDAY).screen().report
    table = load_my_table()
    assert (table.rules, table.stake, table.others, table.is_set) == (STRIP, 1500, 3, True)
    assert report.figures[1].text == "1.98%"
    assert "an hour costs about 25 chips" in report.paragraphs[0]
    assert "a blackjack pays 3 to 2 would save you about 17 chips an hour" in report.paragraphs[1]
    assumed, changes = report.listings
    assert len(assumed.rows) == 7
    assert ("With 16 against a 10, hit instead of surrender.",) in changes.rows


def test_someone_who_knows_nothing_gets_a_usual_table_and_a_warning():
    report = answered(*[UNKNOWN] * len(QUESTIONS)).screen().report
    table = load_my_table()
    assert (table.rules, table.stake) == (VEGAS.replace(late_surrender=False), 1000)
    (assumed,) = report.listings  # No chart has been learnt, so none can differ.
    assert "Do check" in assumed.rows[0][0]


def test_a_table_that_cannot_be_saved_is_still_priced(home):
    home.write_text("A file stands where the folder should be.")
    room = answered(*FRIDAY)
    assert "cannot be saved" in room.screen().report.paragraphs[0]
    assert "an hour costs about 25 chips" in room.screen().report.paragraphs[1]


def test_leaving_early_or_a_bad_answer_changes_nothing_and_back_goes_back(home):
    room = answered(*FRIDAY[:8])
    for text in ("lots", "0", "", "7.5"):
        with pytest.raises(InvalidInputError, match="whole number of chips"):
            room.send(None, Respond(text))
    room.send(None, Act.BACK)
    assert room.screen().report.title == "May you surrender?"
    room.send(None, Act.END_PRACTICE)
    assert (load_my_table(), home.exists()) == (MyTable(), False)


@given(st.data(), st.sampled_from([rules for rules in PRESETS.values() if rules.has_blackjacks]))
def test_every_answer_on_offer_is_possible_and_no_later_one_undoes_it(data, rules):
    table, given_answers = MyTable(rules), {}
    for key, ask in QUESTIONS.items():
        given_answers[key] = data.draw(st.sampled_from(ask(table).replies))
        table = with_changes(table, given_answers[key].changes)
    present = {key: present_reply(table, ask(table)).label for key, ask in QUESTIONS.items()}
    assert present == {key: reply.label for key, reply in given_answers.items()}


@pytest.mark.parametrize("rules", ["macau", "downtown --rule blackjack_pays=7:5 --rule decks=3"])
def test_enter_keeps_the_present_answers(run, rules):
    before = run("table", "--rules", *rules.split(), "--stake", 20, "--others", 0, "--json").json
    assert "Your table is saved." in run("table", typed="\n" * len(QUESTIONS)).out
    assert run("table", "--json").json == before


def test_the_command_sets_shows_and_forgets(run):
    unset = {"rules": CASINO.as_dict(), "ev": round_value(CASINO), "stake": 10, "others": 3}
    assert run("table", "--json").json == unset | {"is_set": False}
    run("table", typed="b\na\n" + "\n" * 6 + "15\n\n")
    assert run("table", "--others", 1, "--json").json == {
        "rules": STRIP.as_dict(),
        "ev": round_value(STRIP),
        "stake": 15,
        "others": 1,
        "is_set": True,
    }
    assert "others are playing" not in run("table", "--show").out
    assert "not been changed" in run("table", typed="a\nq\n").out
    assert [run("table", flag, "--stake", 5).status for flag in ("--forget", "--show")] == [2, 2]
    assert run("table", "--forget", "--json").json == unset | {"is_set": False}


def test_the_commands_that_answer_or_teach_follow_it_and_play_does_when_told(run):
    run("table", "--rules", "strip", "--stake", 15)
    for command in ("advise 10 6 --dealer 10", "edge", "chart", "edge --rules mine"):
        assert run(*command.split(), "--json").json["rules"] == STRIP.as_dict()
    assert run("edge", "--rule", "decks=2", "--json").json["rules"]["blackjack_pays"] == "6:5"
    for command in ("learn", "drill", "play --rules mine"):
        assert "your table" in (out := run(*command.split(), typed="q\n").out) or "6 to 5" in out
    for command in ("learn --seed 1", "drill --seed 1"):
        assert "casino rules" in run(*command.split(), typed="q\n").out
    assert "Dealer wins ties" not in run("play", typed="q\n").out  # It reopens the last table.


def test_the_room_follows_it_whatever_is_being_played():
    move_to(MyTable(EUROPEAN))
    with closing(Room(TableGame.saved())) as room:
        assert room.ask(None, AskChart(for_study=True))().title == "Strategy chart: my table"
        assert room.ask(None, AskChart())().title == "Strategy chart: Simple"
        for command in (Learn(), StartDrill(), StartDrill(is_test=True)):
            room.send(None, command)
            assert room.game.rules == EUROPEAN


def test_each_next_step_is_a_command_that_runs(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    practise(CASINO, "hard 12 against 4")
    out = run("table", "--rules", "strip", "--stake", 15).out
    commands = [
        line.partition(": blackjack ")[2] for line in out.splitlines() if ": blackj" in line
    ]
    assert len(commands) == 6
    assert [run(*shlex.split(each), typed="q\n").status for each in commands] == [0] * 6
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")


def practise(rules, *cells, streak=3):
    learning = dict.fromkeys(cells, Learning(streak, 1, 0))
    Scorebook(rules, keeps=True).add(DrillResult("Ann", "Hard totals", 1, 1), learning)


def test_progress_that_still_holds_is_kept_and_the_drill_has_only_what_changed(run, home):
    practise(CASINO, "hard 12 against 4", "hard 11 against A")
    table, _ = move_to(MyTable(STRIP))
    with Archive(home) as archive:
        assert DrillProgress(archive, "Ann", STRIP).load() == {"hard 12 against 4": (3, 1, 0)}
    room = Room(TableGame.practice())
    room.send(None, room.ask(None, AskMyTable())().buttons[1].command)
    assert list(room.game.quiz.learning) == changed_cells(table)
    for cell in changed_cells(table):
        assert best_chart(STRIP).code(cell) != best_chart(CASINO).code(cell)


def test_the_newest_progress_is_what_is_carried_even_from_a_table_that_was_only_played(home):
    play_saved(Setup(STRIP))
    practise(CASINO, "hard 12 against 4", streak=0)
    practise(STRIP, "hard 12 against 4", streak=2)
    assert move_to(MyTable(CASINO))[0].last_learnt == STRIP
    with Archive(home) as archive:
        assert DrillProgress(archive, "Ann", CASINO).load()["hard 12 against 4"].streak == 2
        practise(CASINO, "hard 12 against 4", streak=9)
        move_to(MyTable(CASINO, stake=2500))
        assert DrillProgress(archive, "Ann", CASINO).load()["hard 12 against 4"].streak == 9


def test_a_table_that_was_never_practised_is_not_the_one_last_learnt(run):
    practise(CASINO, "hard 12 against 4")
    move_to(MyTable(VEGAS))
    Course(MyTable(VEGAS), "Ann").finish_step(is_known=True)
    assert move_to(MyTable(STRIP))[0].last_learnt == CASINO
    practise(STRIP, "hard 12 against 4")
    assert move_to(MyTable(STRIP, stake=2500))[0].last_learnt == CASINO
    assert move_to(MyTable(EUROPEAN))[0].last_learnt == STRIP
    run("table", "--forget")
    assert "No move differs" in run("drill", "--changes").err


@pytest.mark.parametrize(
    "damage",
    ["rules = '{\"decks\": 99}'", "rules = NULL", "stake = 0", "others = 'x'", "assumed = x'ff'"],
)
def test_a_damaged_table_is_said_so_and_set_aside(run, home, damage):
    move_to(MyTable(STRIP))
    sql(home, f"UPDATE my_table SET {damage}")
    result = run("edge", "--json")
    assert (result.json["rules"], "damaged" in result.err) == (CASINO.as_dict(), True)
    assert "damaged" in run("drill", typed="q\n").out
    assert "damaged" in Room(TableGame.practice()).ask(None, AskMyTable())().paragraphs[0]
    run("table", "--rules", "vegas")
    assert (load_my_table().rules, load_my_table().trouble) == (VEGAS, "")


def test_the_dearest_rule_is_priced_by_itself():
    saving = costs.best_saving(MyTable(VEGAS))
    assert saving.where == "the dealer stands on all 17s"
    assert saving.hourly == pytest.approx(840 * (round_value(CASINO) - round_value(VEGAS)))
    assert costs.best_saving(MyTable(CASINO)) is None
