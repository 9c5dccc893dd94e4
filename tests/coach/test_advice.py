from dataclasses import replace

import pytest

from blackjack.cards.notation import parse_card, parse_cards
from blackjack.coach.advice import chart_cell, grade, hint
from blackjack.table.decision import decision_at, pose
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.terms import Move
from tests.support import play, stacked


def asked(hand, up, rules=CASINO):
    return pose(rules, parse_cards(hand), parse_card(up))


def test_advise_values_each_legal_move(run):
    answer = run(
        "advise", "6 T", "--dealer", "k♠", "--rules", "casino", "--rule", "decks=1", "--json"
    ).json
    expected = {
        "surrender": -0.5,
        "hit": -0.506929243,
        "stay": -0.542951854,
        "double": -1.013858485,
    }
    assert (answer["best"], answer["ev"]) == ("surrender", pytest.approx(expected))
    assert sum(answer["dealer"].values()) == pytest.approx(1)


def test_advise_takes_unseen_counts_and_the_cards_left(run):
    counts = ("--unseen", "1 1 0 0 1 0 1 0 0 0", "--cards-left", 3)
    answer = run("advise", "2 T", "--dealer", 3, "--rules", "simple", *counts, "--json").json
    assert answer["ev"] == pytest.approx({"stay": -1, "hit": -1 / 24})


def test_a_blackjack_can_only_stay_and_is_worth_its_payout(run):
    answer = run("advise", "A K", "--dealer", "A", "--rules", "casino", "--json").json
    assert answer["ev"] == {"stay": 1.5}
    assert answer["insurance"] == pytest.approx((3 * 95 / 309 - 1) / 2)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("A,A,A,A --dealer A", "5 cards of rank A"),
        ("K,5 --dealer K --seen K,K,K", "5 of K"),
        ("K,Q,5 --dealer 2", "busted"),
        ("K --dealer 2", "at least two"),
        ("2,2,2,3,3,3 --dealer 2", "at most 5"),
        ("K,5 --dealer 2 --seen 5,5,5,5", "5 cards of rank 5"),
        ("K,5 --dealer 2 --unseen 1,2,3", "ten counts"),
        ("K,5 --dealer 2 --unseen 0,0,0,0,0,0,0,0,0,0", "hole card"),
        ("K,5 --dealer 2 --cards-left 49", "At most 48"),
        ("K,5 --dealer A --rules casino --unseen 0,0,0,0,0,0,0,0,0,9", "peek has ended"),
    ],
)
def test_an_impossible_question_is_refused(run, arguments, reason):
    assert reason in run("advise", "--rules", "simple", *arguments.split()).refusal


def test_the_charts_move_is_a_mistake_only_against_perfect_play():
    three_card_16 = asked("4S 5H 7D", "10C")
    hit = grade(three_card_16, Move.HIT)
    assert (hit.best, hit.by_chart) == ("stay", "hit")
    assert not hit.faults(Move.HIT, perfect_play=False)
    assert hit.faults(Move.HIT, perfect_play=True)
    assert not grade(three_card_16, Move.STAY).faults(Move.STAY, perfect_play=False)
    assert hint(three_card_16).sentence.startswith(
        "An exception: with these exact cards gone, stay"
    )


def test_the_coach_keeps_to_the_chart_where_the_cards_differ_by_a_hair():
    twelve = asked("10S 2H", "4C")
    assert (hint(twelve).best, hint(twelve, perfect_play=True).best) == ("stay", "hit")
    assert hint(twelve).sentence == "With 12, stay against 4 to 6."
    assert hint(twelve).notes == ["Someone who knew every card left would hit."]


def test_advice_is_a_move_that_the_bankroll_can_pay_for():
    table = stacked("6S 6C 5H 10D", CASINO, betting=True, bankroll=10 * CHIP)
    play(table, "deal")
    assert hint(asked("6S 5H", "6C")).best == "double"
    assert hint(decision_at(table)).best == "hit"


def test_a_decision_knows_of_earlier_hands_and_of_the_bankroll():
    table = stacked("KS 4S 5C 9H 4H 9D", CASINO, names=("A", "B"), betting=True, bankroll=20 * CHIP)
    play(table, "deal stay")
    decision = decision_at(table)
    assert (decision.contested, decision.shared, decision.spare_stakes) == (True, False, 1)
    assert hint(decision).best == "hit"


def test_a_pair_that_may_not_split_is_looked_up_by_its_total():
    decision = replace(asked("8S 8H", "6C"), moves=(Move.HIT, Move.STAY))
    result = grade(decision, Move.STAY)
    assert (str(chart_cell(decision)), result.by_chart) == ("hard 16 against 6", "stay")


def test_the_terminal_coach_hints_and_prices_only_when_asked(run):
    table = ("play", "--rules", "casino", "--deck", "10S 7C 2H 10D")
    assert "was better" not in run(*table, typed="\ns\n").out
    out = run(*table, typed="feedback\n\nc\nchart\ns\n").out
    assert "One more card busts you 31% of the time." in out
    assert "▶H" in out
    remark = (
        "Hit was better. With 12, stay only against 4 to 6, so hit. "
        "You stayed on 12 against a 7, which costs 2.62 chips on average."
    )
    assert remark in " ".join(out.split())


@pytest.mark.parametrize(
    ("name", "start"), [("c.csv", b"Hand,2"), ("c.png", b"\x89PNG"), ("c.PDF", b"%PDF")]
)
def test_the_chart_is_written_for_printing(run, tmp_path, name, start):
    assert run("chart", "--rules", "casino", "--out", tmp_path / name).status == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("hand", "options", "reason"),
    [
        ("2 3 2 4 5", "--rules macau --rule charlie=5", "Charlie, which wins against anything but"),
        (
            "2 3 2 4 5",
            "--rules simple --rule charlie=5",
            "already a five-card Charlie, which wins.",
        ),
        ("2 3 2 4 5", "--rules simple", "Stay. A hand holds at most five cards."),
        ("A K", "--rules casino", "Stay. This hand is a blackjack."),
        ("7 7 7", "--rules casino", "Stay. This hand has no other move."),
    ],
)
def test_advise_says_why_a_hand_is_finished(run, hand, options, reason):
    out = " ".join(run("advise", hand, "--dealer", "10", *options.split()).out.split())
    assert reason in out
    assert "One more card" not in out


def test_the_reason_to_hit_17_in_the_simple_game_is_the_tie(run):
    assert "Hit. Even a tie at 17 loses" in " ".join(
        run("advise", "10 7", "--dealer", 7, "--rules", "simple").out.split()
    )
