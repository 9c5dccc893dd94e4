"""Side bets and even money at the table."""

import pytest

import blackjack as bj
from blackjack.coach.totals import Totals, counts
from blackjack.errors import IllegalMoveError
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Chip, Choose, Edit, Side
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS
from blackjack.table.setup import Setup
from tests.support import play_saved, room_with, send

RULES = CASINO.with_side_bets(True)
PAIRS = ("--rules", "casino", "--rule", "perfect_pairs=25/12/6")


@pytest.mark.parametrize(
    ("deck", "moves", "net"),
    [
        ("9H 10S 9D 8C", "stay", 60),
        ("9H 10S 9D KC", "stay", 50),
        ("9H 10S 9D 7C KS KC", "split stay stay", 80),
    ],
)
def test_a_side_bet_is_paid_after_the_deal_whatever_becomes_of_the_hand(deck, moves, net):
    table = bj.Table(RULES, deck=deck)
    table.side("perfect_pairs", 5)
    assert table.as_dict()["seats"][0]["side_bets"] == {"perfect_pairs": {"stake": 5, "net": None}}
    table.deal()
    assert table.as_dict()["seats"][0]["side_bets"] == {"perfect_pairs": {"stake": 5, "net": 60}}
    assert table.bankrolls == {"Player": 1050}
    for move in moves.split():
        table.play(move)
    assert table.net == net


@pytest.mark.parametrize(("hole", "net"), [("KS", 1000), ("7S", 125)])
def test_two_queens_of_hearts_wait_for_the_hole_card_even_when_split_and_busted(hole, net):
    rules = PRESETS["european"].replace(show_hole_card=False).with_side_bets(True)
    table = bj.Table(rules, deck=f"QH AS QH {hole} 5C KC 6C KD")
    table.side("lucky_ladies", 1)
    for move in ("deal", "decline", "split", "hit"):
        table.play(move)
        assert table.as_dict()["seats"][0]["side_bets"]["lucky_ladies"]["net"] is None
    table.play("hit")
    assert table.as_dict()["seats"][0]["side_bets"]["lucky_ladies"]["net"] == net


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("side lucky_ladies 5", "--rule lucky_ladies=1000/125/19/9/4"),
        ("side triples 5", "Choose from perfect_pairs"),
        ("side perfect_pairs", "as in side perfect_pairs 5"),
        ("side perfect_pairs 501", "from 1 to 500"),
        ("side perfect_pairs 96", "cannot stake 101"),
    ],
)
def test_a_side_bet_that_cannot_be_made_says_what_to_write(run, line, reason):
    options = ("--limits", "5-500", "--bankroll", 100, "--seed", 1, "--json")
    before, after = run("play", *PAIRS, *options, typed=line).replies
    assert (reason in after["error"], after["seats"]) == (True, before["seats"])


def test_a_pay_table_has_its_length_checked_and_may_favour_the_player(run):
    assert "as in 25/12/6" in run("edge", "--rule", "perfect_pairs=25/12").refusal
    assert "favours you" in run("edge", "--rules", "casino", "--rule", "perfect_pairs=50/12/6").out
    assert run("edge", *PAIRS, "--json").json["side_bets"] == {
        "perfect_pairs": pytest.approx(-0.0610932476)
    }


def test_a_side_bet_survives_being_closed_and_is_a_choice_in_the_statistics(run):
    setup = Setup(CASINO.replace(perfect_pairs="25/12/6"), betting=True)
    play_saved(setup)
    run("play", "--json", typed="side perfect_pairs 100")
    play_saved(None, ("10H 7S 10D KC", "deal"))
    [seat] = run("play", "--json", typed="stay").replies[-1]["seats"]
    [past] = run("history", "--json").json
    assert (
        seat["side_bets"]
        == past["seats"][0]["side_bets"]
        == {"perfect_pairs": {"stake": 100, "net": 1200}}
    )
    stats = run("stats", "--json").json
    assert (past["net"], stats["mistakes"], round(stats["side_bet_cost"], 2)) == (1210, 0, 6.11)
    assert stats["luck"] == pytest.approx(1210 + 6.109 + 0.033, abs=0.01)


def test_the_slip_lays_chips_in_a_side_circle_and_the_coach_prices_it():
    room = room_with("9H 10S 9D KC", RULES, betting=True)
    room.preferences.change(hints=True)
    for command in (
        Choose(0, "perfect_pairs"),
        Chip(5 * CHIP),
        Edit.NEXT_CIRCLE,
        Chip(CHIP),
        Edit.UNDO,
    ):
        room.send(None, command)
    assert [bet.stake for bet in room.screen().seats[0].side_bets] == [5 * CHIP, 0, 0]
    assert "Perfect Pairs costs 6.11% of its stake" in room.ask(None, AskCoach())().words
    room.send(None, Act.GO)
    assert "One-colour pair: Perfect Pairs wins 60 chips." in room.screen().told("news")
    send(room, "stay")
    assert (room.screen().banner.headline, room.screen().main_button.label) == (
        "Side bet pays  +50",
        "Deal 15",
    )
    assert "Perfect Pairs costs 6.11%" not in room.ask(None, AskCoach())().words


def test_a_deal_is_refused_until_a_side_bet_that_cannot_be_paid_for_is_taken_off():
    room = room_with("9H 10S 8D KC", RULES, betting=True, bankroll=30 * CHIP)
    room.send(None, Side("perfect_pairs", 10 * CHIP))
    send(room, "deal stay")
    assert "place a new bet" in room.screen().advisory
    with pytest.raises(IllegalMoveError, match="You cannot stake"):
        send(room, "deal")
    room.send(None, Side("perfect_pairs", 0))
    send(room, "deal")
    seat = room.table.engine.seats[0]
    assert (seat.stake, seat.side_bets) == (10 * CHIP, {})


def test_a_seat_that_sits_a_round_out_keeps_its_side_bet():
    table = bj.Table(RULES, ["Ann", "Bob"], deck="10S 9C 10H 8C")
    table.side("perfect_pairs", 5)
    table.bet(10, 0)
    table.play_round(lambda decision: "stay")
    table.bet(10)
    assert table.as_dict()["seats"][1]["side_bets"]["perfect_pairs"]["stake"] == 5


def test_a_refused_deal_leaves_the_last_side_bet_settled():
    table = bj.Table(RULES, ["Ann", "Bob"], bankroll=40, deck="10S 10D 9C 9H 6H KC")
    table.bet(10, 30)
    table.side("perfect_pairs", 5)
    table.play_round(lambda decision: "stay")
    before = table.as_dict()
    with pytest.raises(IllegalMoveError, match="Bob cannot stake 35"):
        table.deal()
    assert table.as_dict() == before


@pytest.mark.parametrize("hole", ["KC", "7C"])
def test_insurance_on_a_blackjack_is_even_money_only_where_it_pays_3_to_2(hole):
    room = room_with(f"AH AS KD {hole}", CASINO, betting=True)
    send(room, "deal")
    screen = room.screen()
    assert (screen.insure_label, screen.advisory[:11]) == ("Even Money", "Even money?")
    assert room.ask(None, AskCoach("hint"))().words.startswith("Never take even money")
    send(room, "insure")
    assert room.screen().banner.headline == "Even money  +10"
    assert room.screen().banner.text == "Even money: your blackjack wins 1 to 1."
    strip = room_with(f"AH AS KD {hole}", PRESETS["strip"], betting=True)
    send(strip, "deal")
    assert strip.screen().insure_label == "Insure"


@pytest.mark.parametrize("name", ["pairs", "Perfect Pairs", "perfect-pairs"])
@pytest.mark.parametrize(("card", "part"), [("KD", "won 60"), ("QD", "lost 5")])
def test_a_side_bet_goes_by_any_of_its_names_and_the_banner_gives_its_part(name, card, part):
    room = room_with(f"KH 10S {card} 8C", RULES, betting=True)
    room.send(None, Side(name, 5 * CHIP))
    send(room, "deal stay")
    assert room.screen().banner.detail == f"20 beats 18. Side bets {part}."


def test_beside_side_bets_the_stakes_are_said_to_be_the_main_ones():
    totals = Totals(rounds=6, staked=60 * CHIP)
    assert counts(totals)["Rounds"] == "6, staking 60 chips"
    assert counts(totals._replace(side_edge=-1))["Rounds"] == "6, staking 60 chips on the main bet"
