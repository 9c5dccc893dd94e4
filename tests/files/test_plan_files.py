from dataclasses import replace

import pytest

from blackjack.errors import InvalidInputError
from blackjack.files.plan_file import read_plan, write_plan
from blackjack.odds.opening import best_chart
from blackjack.store.snapshot import plan_key
from blackjack.strategy.chart import Cell, Row
from blackjack.strategy.plan import SYSTEMS, IndexPlay, Plan, System
from blackjack.table.rules import PRESETS
from blackjack.table.terms import Move

RULES = PRESETS["european"]
PLAYS = (
    IndexPlay(Cell(Row("hard", 16), 9), Move.HIT, Move.STAY, -9),
    IndexPlay(Cell(Row("pair", 11), 0), Move.SPLIT, Move.HIT, 3),
)


@pytest.fixture
def plan():
    return Plan(
        RULES, best_chart(RULES), System(SYSTEMS["ko"], True), {-5: 1, 2: 2.5}, PLAYS, 3, 2500
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plan_reads_back_as_it_was_written(plan, tmp_path, encoding):
    path = tmp_path / "plan.toml"
    write_plan(plan, path)
    path.write_text(path.read_text(), encoding, newline="\r\n")
    assert read_plan(path) == plan


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("stake = 25", "stake = 2.5", "whole number of chips"),
        ("others = 0", "others = 7", "<= 6.*others"),
        ("others = 0", "bankroll = 0", "A bankroll is a whole number"),
        ("others = 0", 'system = "martingal"', "Did you mean martingale"),
        ("others = 0", 'system = "paroli"', "A count sets the stakes"),
        ("stake = 25", "steak = 25", "Did you mean stake"),
        ('"ko"', '"kayo"', "No count is"),
        ('"ko"', '"0 0 0 0 0 0 0 0 0 0"', "says nothing"),
        ("running_count = true", "running_count = 7", "Expected `bool`.*running_count"),
        ("insure_from = 3", 'insure_from = "soon"', "Expected `int.*insure_from"),
        ("pair A", "pair 12", "no row of the chart"),
        ('dealer = "A"', 'dealer = "Z"', "no dealer's card"),
        ('from = "stay"', 'from = "surrender"', "never let you surrender"),
        ('from = "stay"', 'from = "split"', "never let you split"),
        ('from = "stay"', 'from = "hit"', "two different moves"),
        ('from = "stay"', 'from = "double"', "never let you double"),
        ('from = "hit"', 'from = "stay"', 'make this below = "split", from = "hit"'),
        ('row = "hard', 'rwo = "hard', "unknown field `rwo`"),
        ("[ramp]", "[rampp]", "Did you mean ramp"),
        ("penetration = 0.75", "penetration = 0", "shuffled before every round"),
        (", index = 3", "", "missing required field `index`"),
        ("2 = 2.5", "2 = -1", "like 2 = 4"),
        ("2 = 2.5", "2.5 = 2", "like 2 = 4"),
        ("decks = 6", "stake = 6", "no rule 'stake'"),
        ("insure_from = 3", 'insure_from = "3"', "got `str`.*insure_from"),
        ("index = 3", "index = 999", "<= .*index"),
        ("index = 3", "index = true", "got `bool`.*index"),
        ("decks = 6", "decks = 60", "decks must be"),
        ("decks = 6", "decks = six", "not valid TOML"),
    ],
)
def test_a_wrong_line_is_named(plan, tmp_path, right, wrong, reason):
    path = tmp_path / "plan.toml"
    write_plan(plan, path)
    text = path.read_text()
    line = text[: text.index(right)].count("\n") + 1
    path.write_text(text.replace(right, wrong, 1))
    with pytest.raises(InvalidInputError, match=reason) as refusal:
        read_plan(path)
    assert f"line {line}" in str(refusal.value)


def test_a_file_keeps_the_trip_and_a_save_knows_the_plan_without_it(tmp_path):
    plain = Plan(RULES, best_chart(RULES), unit=2500)
    write_plan(replace(plain, others=2, bankroll=70_000, staking="paroli"), tmp_path / "plan.toml")
    plan = read_plan(tmp_path / "plan.toml")
    assert (plan.others, plan.bankroll, plan.staking) == (2, 70_000, "paroli")
    assert (plan, plan_key(plan)) == (plain, plan_key(plain))
    start = '{"stake":25,"count":"hi-lo","running_count":false,"plays":[],"ramp":{"0":1},"rules":'
    assert plan_key(plan).startswith(start)


def test_a_plan_cannot_insure_where_there_is_no_insurance(tmp_path):
    (tmp_path / "plan.toml").write_text('insure_from = 3\n[rules]\npreset = "simple"')
    with pytest.raises(InvalidInputError, match=r"line 1: .* no insurance"):
        read_plan(tmp_path / "plan.toml")


def test_a_plan_may_be_written_loosely(tmp_path):
    (tmp_path / "plan.toml").write_text(
        'stake = "25"\ncount = [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]\n'
        '[[plays]]\nrow = "Hard 16"\ndealer = 10\nbelow = "Hit"\nfrom = "stand"\nindex = -9\n'
        '[ramp]\n+1 = 1\n"+2" = "4"\n[rules]\npreset = "european"'
    )
    plan = read_plan(tmp_path / "plan.toml")
    assert (plan.unit, plan.plays, plan.ramp) == (2500, PLAYS[:1], {1: 1, 2: 4})
    assert plan.system.tags == (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)
