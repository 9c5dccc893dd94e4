"""A table with a plan: what is checked, what is hidden, and what the statistics make of it."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from blackjack.cards.notation import parse_cards
from blackjack.coach.advice import grade_round, hint
from blackjack.coach.panel import Consultation, Made
from blackjack.coach.plans import Bet, PlannedRound, Sitting, fair_counts
from blackjack.coach.totals import sources
from blackjack.files.plan_file import plan_of, plan_values, write_plan
from blackjack.odds.indices import edge_from_count
from blackjack.room.commands import Sit
from blackjack.room.lobby import setup_for, with_others
from blackjack.room.review import AskRounds
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.strategy.plan import HI_LO, SYSTEMS, System
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP
from blackjack.table.past import PastSeat
from blackjack.table.rules import CASINO
from blackjack.table.setup import Limits, Setup
from blackjack.table.shoe import CARDS, full_counts
from blackjack.table.terms import Move
from blackjack.table.view import view_of
from tests.room.test_lobby import ask
from tests.support import play_saved, send, stack

PLAYS = [
    ("hard 16", "10", "surrender", 0),
    ("hard 12", "3", "stay", 2),
    ("hard 12", "2", "stay", 3),
]
# After these three rounds the running count is +7.
THREE_ROUNDS = "5S 10S 4S 7S  5H 10H 4H 7H  5D 6D 4D 6C 5C"


@pytest.fixture
def plan():
    plays = [
        {"row": row, "dealer": up, "below": "hit", "from": move, "index": index}
        for row, up, move, index in PLAYS
    ]
    values = {"stake": 10, "insure_from": 3, "plays": plays, "ramp": {"0": 1, "1": 2, "2": 4}}
    return plan_of(values | {"rules": CASINO.as_dict()})


@pytest.fixture
def plan_file(plan, tmp_path):
    write_plan(plan, tmp_path / "plan.toml")
    return tmp_path / "plan.toml"


def seated(plan, cards="", **setup):
    return TableGame.practice(setup_for(plan, Setup(**setup)), 1, parse_cards(cards), plan)


def saved(plan):
    table = TableGame.saved(setup_for(plan, Setup(bankroll=10_000 * CHIP)), plan)
    table.engine.shoe.rng = Random(7)
    table.start_over()
    return closing(table)


def shoe(running, left):
    """So many cards of six decks, at this Hi-Lo running count."""
    low = (left - left // 13 * 3 - running) // 2
    middle = left - 2 * low - running
    return (0, low, 0, 0, 0, 0, middle, 0, 0, low + running)


def bets_on(plan, engine):
    sitting = Sitting(plan)
    sitting.open_round(engine)
    return sitting.bets


def play_rounds(table, rounds, strategy, units):
    """Play as a bot that keeps a perfect count. Returns all that the coach remarked."""
    plan, remarks = table.plan, []
    for _ in range(rounds):
        engine = table.engine
        unseen = engine.shoe.unseen
        if table.screen().asks("count"):
            table.answer_count(f"{plan.system.running_count(plan.rules, unseen):g}")
        count = 0 if engine.shuffle_due else plan.count(unseen)
        table.play(Move.BET, [int(units(count) * plan.unit)])
        table.begin()
        remarks.append(table.remark)
        while decision := table.decision:
            table.play(strategy(decision))
            remarks.append(table.remark)
    return list(filter(None, remarks))


def test_a_bot_that_follows_the_plan_makes_no_mistakes_and_its_gain_is_skill(plan, run):
    with saved(plan) as table:
        assert play_rounds(table, 80, plan, plan.units) == []
    stats = run("stats", "--json", "--perfect").json
    figures = stats["plan"]
    assert figures == stats["players"]["Player"]["plan"]
    assert (figures["rounds"], figures["bets"], stats["mistakes"]) == (80, 80, 0)
    assert figures["accuracy"] == figures["bet_accuracy"] == figures["count_accuracy"] == 1
    assert 80 / 9 <= figures["counts"] <= 80 / 3
    assert figures["staked"] > 800
    assert figures["count_gain"] > 0
    assert figures["bet_mistake_cost"] == 0
    edge = run("edge", "--rules", "casino", "--json").json["ev"] * figures["staked"]
    assert figures["expected_net"] == pytest.approx(edge + figures["count_gain"], abs=0.01)
    assert figures["net"] == pytest.approx(figures["expected_net"] + figures["luck"])
    assert "From counting" in run("stats").out


def test_a_bot_that_ignores_the_plan_is_told_of_each_mistake(plan, run):
    eager = replace(plan, insure_from=-20, plays=[replace(p, index=-20) for p in plan.plays])
    with saved(eager) as table:
        remarks = play_rounds(table, 30, plan.chart, lambda count: 1)
    figures = run("stats", "--json").json["plan"]
    assert figures["mistakes"] > 0
    assert figures["bet_mistakes"] > 0
    marked = sum(int(mistakes.text) for *_, mistakes in ask(AskRounds(rows=1000)).rows)
    assert len(remarks) == marked == figures["mistakes"] + figures["bet_mistakes"]


@pytest.mark.parametrize(
    ("from_count", "stakes", "wanted", "bankroll", "others", "cost", "counting", "too_high"),
    [
        (0.025, [10], 40, 1000, 0, 30 * 0.02, 40 * 0.025, 0),
        (0.025, [], 40, 1000, 5, 40 * 0.02, 40 * 0.025, 0),
        (0.025, [10], 40, 25, 0, 15 * 0.02, 25 * 0.025, 0),  # The plan could stake only 25.
        (0.025, [100], 40, 1000, 0, 0, 100 * 0.025, 1),
        (0.025, [70, 10], 40, 1000, 0, 30 * 0.02, 110 * 0.025, 1),
        (-0.025, [50], 10, 1000, 0, 40 * 0.03, 10 * -0.025, 1),
        (-0.025, [5], 10, 1000, 0, 0, 5 * -0.025, 0),
        (-0.025, [50], 0, 1000, 5, 50 * 0.03, 0, 1),
        (-0.025, [50], 0, 1000, 0, 40 * 0.03, 10 * -0.025, 1),  # Alone, one unit is allowed.
    ],
)
def test_a_wrong_stake_is_priced_once(
    plan, monkeypatch, from_count, stakes, wanted, bankroll, others, cost, counting, too_high
):
    monkeypatch.setattr("blackjack.coach.advice.round_value", lambda rules: -0.005)
    monkeypatch.setattr("blackjack.coach.advice.edge_from_count", lambda *_: from_count)
    seats = [PastSeat("Ann", stake * CHIP, 0, 0, bankroll * CHIP, 0, []) for stake in stakes or [0]]
    seats.append(PastSeat("Bot", others * CHIP, 0, 0, None, 0, [], computer=True))
    bet = Bet("Ann", [stake * CHIP for stake in stakes], wanted * CHIP, 0, is_right=False)
    _, (share,) = grade_round(PlannedRound("", CASINO, "", [], 0, seats, [], plan, (), [bet]))
    parts = sources(share.totals, at_plan=True)
    assert parts["From wrong stakes"] == pytest.approx(-cost * CHIP)
    assert parts["From counting"] == pytest.approx(counting * CHIP)
    assert sum(parts.values()) == pytest.approx(0)
    assert share.totals.expected_net == pytest.approx(sum(stakes) * CHIP * (from_count - 0.005))
    assert share.totals.bets_too_high == too_high


def test_statistics_give_the_cost_of_a_high_stake_and_warn_of_its_risk(plan, run):
    with saved(plan) as table:
        play_rounds(table, 1, plan, lambda count: 11)
    cost = -100 * run("edge", "--rules", "casino", "--json").json["ev"]
    assert run("stats", "--json").json["plan"]["bet_mistake_cost"] == pytest.approx(cost)
    text = " ".join(run("stats").out.split())
    assert f"From wrong stakes -{cost:.2f} chips" in text
    assert "0 of 1 stakes; 1 too high" in text
    assert "raises your risk of going broke" in text


def test_rounds_without_a_plan_keep_their_figures(plan, run):
    play_saved(Setup(CASINO, betting=True), ("10S 10H 6S 9H", "deal stay"))
    before, text = run("stats", "--json").json, run("stats").out
    assert "plan" not in before
    with saved(plan) as table:
        play_rounds(table, 3, plan, plan.units)
    after = run("stats", "--json").json
    for key in ("rounds", "net", "mistakes", "mistake_cost", "expected_net", "luck"):
        assert after[key] - after["plan"][key] == pytest.approx(before[key])
    assert "\n".join(text.splitlines()[1:9]) in run("stats").out


def test_a_point_of_hi_lo_is_worth_about_half_a_percent():
    assert edge_from_count(CASINO, HI_LO.tags, shoe(8, 104)) == pytest.approx(0.021, abs=0.002)
    assert edge_from_count(CASINO, SYSTEMS["ko"], full_counts(CASINO)) == 0


def test_the_decks_may_be_judged_to_the_half_deck_either_side(plan):
    assert plan.count(shoe(7, 100)) == 3
    assert list(fair_counts(plan, shoe(7, 100))) == [3, 4]
    assert list(fair_counts(plan, shoe(7, 250))) == [1]
    by_running_count = replace(plan, system=System(by_running_count=True))
    assert list(fair_counts(by_running_count, shoe(7, 100))) == [7]


@pytest.mark.parametrize(
    ("running", "stakes", "bankroll", "highest", "others", "is_right"),
    [
        (12, [40], 1000, 500, 0, True),
        (12, [20], 1000, 500, 0, False),
        (12, [0], 1000, 500, 5, False),
        (7, [20], 1000, 500, 0, True),
        (7, [40], 1000, 500, 0, True),  # By eye, +1.8 may be +2.
        (12, [25], 1000, 25, 0, True),
        (12, [33], 33, 500, 0, True),
        (12, [30, 30], 61, 500, 0, True),
        (12, [40, 10], 1000, 500, 0, False),
        (-12, [0], 1000, 500, 5, True),
        (-12, [10], 1000, 500, 5, False),
        (-12, [10], 1000, 500, 0, True),  # Alone, nobody can sit out.
        (-12, [20], 1000, 500, 0, False),
    ],
)
def test_stakes_are_checked_fairly(plan, running, stakes, bankroll, highest, others, is_right):
    plan = replace(plan, ramp=plan.ramp | {-1: 0})
    setup = Setup(CASINO, ("Ann",) * len(stakes), True, None, bankroll * CHIP, 1)
    engine = Engine(replace(setup, limits=Limits(5 * CHIP, highest * CHIP)), Random(1))
    for seat, stake in zip(engine.seats, [others, *stakes], strict=True):
        seat.stake = stake * CHIP
    counts = zip(CARDS, shoe(running, 200), strict=True)
    engine.shoe.deck.cards = [card for card, count in counts for _ in range(count)]
    assert [bet.is_right for bet in bets_on(plan, engine)] == [is_right]


def test_the_hint_and_the_verdict_follow_the_plan_and_say_why(plan):
    table = seated(plan, "10S 3H 2S 9H")
    table.begin()
    decision = replace(table.decision, unseen=shoe(9, 200))
    advice = hint(decision, plan)
    assert advice.best is Move.STAY
    assert advice.sentence == "The true count is +2, and the plan says stay at +2 or more."
    made = tuple(Made(decision, move, "You", 10 * CHIP) for move in (Move.HIT, Move.STAY))
    for perfect_play in (True, False):
        panel = Consultation(moves_to_grade=made, plan=plan, perfect_play=perfect_play).answer()
        assert [each.headline for each in panel.verdicts] == [
            "The plan says stay",
            "Right by the plan",
        ]


def test_the_plan_resumes_until_another_table_is_chosen(plan, run, plan_file):
    with saved(plan) as table:
        stack(table.engine, "5S 10S 4S 7S")
        table.begin()
    with closing(TableGame.saved()) as table:
        room = Room(table, makes_frames=False)
        assert table.plan == plan
        assert "The running count stands at +1." in " ".join(room.aftermath.news)
        room.send(None, Sit(Setup(CASINO, betting=True)))
        assert table.plan == plan
        send(room, "stay")
        assert table.plan is None
        stack(table.engine, "5H 10H 4H 7H")
        send(room, "deal")
    assert "plan" not in run("play", "--plan", plan_file, "--json").replies[0]
    last = run("play", "--json", typed="stay\n").replies[-1]
    assert last["plan"]["name"] == str(plan)
    assert run("play", "--json").replies[0]["cards_left"] == 312
    assert run("stats", "--json").json["plan"]["rounds"] == 1


def test_a_plan_that_waited_for_a_round_greets_its_player(plan):
    table = TableGame.practice(Setup(CASINO, betting=True), 1, parse_cards("5S 10S 4S 7S"))
    room = Room(table)
    send(room, "deal")
    ko = replace(plan, system=System(SYSTEMS["ko"], by_running_count=True))
    room.send(None, Sit(setup_for(ko, table.setup), plan_values(ko)))
    send(room, "stay")
    assert "The running count stands at −20." in room.aftermath.news[-1]


def test_the_help_gives_the_very_stake_that_is_checked(plan):
    table = seated(replace(plan, ramp={0: 1.25, 2: 4}))
    assert "Stake 13 at +1 or less" in table.how_to_play[1]
    assert bets_on(table.plan, table.engine)[0].wanted == 13 * CHIP


def test_a_plan_and_its_questions_leave_a_seed_its_cards(plan):
    tables = seated(plan), TableGame.practice(setup_for(plan, Setup()), 1)
    for table in tables:
        for _ in range(60):
            table.begin()
            while decision := table.decision:
                table.play(plan.chart(decision))
    assert view_of(tables[0].engine) == view_of(tables[1].engine)
    assert tables[0].engine.shoe.deck.cards == tables[1].engine.shoe.deck.cards


def test_a_program_may_answer_for_the_count_or_play_on(run, plan_file):
    typed = "count 0\n" + "deal\nstay\n" * 3 + "count\t7\ncount x\ncount 7\ncount 7\n"
    replies = run(
        "play", "--plan", plan_file, "--deck", THREE_ROUNDS, "--json", typed=typed
    ).replies
    assert replies[1]["error"] == replies[-1]["error"] == "The coach has not asked for the count."
    assert [reply["plan"]["asks_count"] for reply in replies[-6:]] == [0, 1, 1, 1, 0, 0]
    assert replies[-2]["plan"]["remark"] == "Right: the running count is +7."


def test_the_terminal_shows_a_tray_and_never_the_count(run, plan_file):
    typed = "count\n" + "deal\nstay\n" * 3 + "5\n"
    out = run("play", "--plan", plan_file, "--deck", THREE_ROUNDS, typed=typed).out
    asked, answered = out.split("What is the running count?")
    assert "Hi-Lo plan" in asked
    assert "Tray [" in asked
    assert "cards left" not in out
    assert "+7" not in asked
    assert "No: the running count is +7, not +5." in answered


def test_the_terminals_chart_has_the_plans_plays(run, plan_file):
    out = run("play", "--plan", plan_file, "--deck", "10S 3S 2S 7S", typed="deal\nchart\n").out
    assert "the plan says hit below +2." in out
    assert "12 against 2: stay at +3 or more" in out
    assert "Never take insurance" not in out


@pytest.mark.parametrize(
    ("names", "others", "computers"), [("A", 0, 0), ("AA", 2, 2), ("AB", 2, 1), ("AAA", 6, 4)]
)
def test_computers_make_up_a_trips_other_players(names, others, computers):
    assert with_others(Setup(names=tuple(names), computers=3), others).computers == computers


@pytest.mark.parametrize("option", ["--rules=casino", "--rule=decks=2", "--bet=5", "--no-bet"])
def test_an_option_that_contradicts_the_plan_is_refused(run, plan_file, option):
    assert "not allowed with --plan" in run("play", "--plan", plan_file, option).refusal
