import math
import re
from random import Random

import pytest

from blackjack.files.plan_file import write_plan
from blackjack.practice.counting import running_count_question, true_count_question
from blackjack.practice.questions import INSURANCE, ask, plan_to_drill, saved_name
from blackjack.strategy.plan import HI_LO, SYSTEMS, System
from blackjack.table.rules import CASINO
from blackjack.table.terms import Move


def test_each_play_is_asked_just_either_side_of_its_index_where_the_answer_differs():
    plan, rng = plan_to_drill(CASINO, HI_LO), Random(1)
    for play, index in [(INSURANCE, plan.insure_from), *((p, p.index) for p in plan.plays)]:
        under, above = (ask(plan, play, rng, above=side) for side in (False, True))
        low, high = (plan.count(each.decision.unseen) - index for each in (under, above))
        assert -2 <= low < 0 <= high <= 1
        assert under.right is not above.right
        assert not under.accepts(above.right)


def test_a_plan_file_is_drilled_on_its_own_plays(run, tmp_path):
    plan = plan_to_drill(CASINO, HI_LO, plays=0)
    write_plan(plan, tmp_path / "plan.toml")
    out = run("drill", "--plan", tmp_path / "plan.toml", "--seed", 1, typed="i\n" * 12).out
    marks = re.findall(r"(Right|Missed): \w+ at true count \+(\d)", out)
    assert len(marks) == 12
    assert {(mark, int(count) >= 3) for mark, count in marks} == {
        ("Right", True),
        ("Missed", False),
    }


def test_a_longer_hand_can_only_hit_or_stay(run):
    out = run("drill", "--only", "longer", "--rules", "casino", "--seed", 1, typed="h\n" * 8).out
    assert out.count("holding 3 cards") == 8
    assert f"{Move.DOUBLE}" not in out


@pytest.mark.parametrize(("name", "drift"), [("hi-lo", 0), ("halves", 0), ("ko", 4)])
def test_the_true_count_follows_from_what_the_question_says(name, drift):
    for seed in range(40):
        drill = true_count_question(CASINO, System(SYSTEMS[name]), Random(seed))
        running, left, _ = map(float, re.findall(r"-?[\d.]+\b", drill.text.replace("−", "-")))
        assert drill.count == math.floor((running - drift * (6 - left)) / left)
        assert left >= 1.5  # The cut card comes out there.


@pytest.mark.parametrize("name", ["halves", "ko"])
def test_a_deck_is_counted_down_in_any_system(run, name):
    cards = running_count_question(49, HI_LO, Random(2)).cards
    count = sum(SYSTEMS[name][(card.point_value - 1) % 10] for card in cards)
    typed = "\n" * 50 + f"{count}\n" + "\n" * 50 + "99\nn\n"
    out = run("drill", "--countdown", "--count", name, "--seed", 2, typed=typed).out
    assert (out.count("Right: "), out.count("No: "), out.count("seconds")) == (1, 1, 2)


def test_results_reach_the_statistics_of_a_player_with_no_rounds(run):
    run("drill", "--true-count", "--seat", "Ann", typed="99\n99\nq\n")
    run("drill", "--only", "pair", "--seat", "ann", typed="h\n" * 3)
    drills = run("stats", "--seat", "Ann", "--json").json["drills"]
    assert [(d["drill"], d["asked"]) for d in drills] == [("Pairs", 3), ("True count (Hi-Lo)", 2)]
    assert "0%, 0 of 2" in run("stats").out


def test_progress_with_an_index_keeps_the_name_that_old_saves_have():
    plan = plan_to_drill(CASINO, HI_LO)
    names = {saved_name(plan, lesson) for lesson in (INSURANCE, *plan.plays)}
    assert "insurance at hi-lo true count 3" in names
    assert "stay hard 12 against 3 at hi-lo true count 2" in names
