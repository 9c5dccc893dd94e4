"""A hosted table, with its clock handed in and no server."""

from contextlib import closing, suppress
from random import Random
from secrets import token_hex

import msgspec
import pytest

from blackjack.cards.notation import parse_cards
from blackjack.errors import BlackjackError, IllegalMoveError, InvalidInputError
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import (
    Act,
    Allow,
    Bet,
    Chip,
    Choose,
    Digit,
    Edit,
    HandBack,
    Join,
    Side,
    Sit,
    StartAfresh,
)
from blackjack.room.evening import EveningGame
from blackjack.room.hosting import SECONDS_A_CARD
from blackjack.room.programs import guests_json
from blackjack.room.room import Room
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.setup import Setup
from blackjack.table.terms import Kind, Move
from tests.support import play_saved

TWO_HANDS = "10S 9D 9C 8H 7H 8C"  # Ann 18 and Bob 16, against 17.
UNDER_AN_ACE = "10S 9D AC 8H 7H 6C"
PAIRS = CASINO.replace(perfect_pairs="25/12/6")
TWO_PAIRS = "9S 8D 9C 9H 8H 8C"  # Ann's is mixed and Bob's of one colour.


class Party:
    def __init__(self, cards="", guests=("Ann", "Bob"), rules=CASINO, saved=False, **setup):
        self.time = 0.0
        setup = Setup(rules, **{"names": (), "betting": True, "hosted": True} | setup)
        game = EveningGame.open(setup, 1, parse_cards(cards), saved=saved)
        self.room, self.hosting = Room(game), game.hosting
        self.hosting.now = lambda: self.time
        self.tokens = {name: self.join(name) for name in guests}

    def join(self, name):
        token = token_hex(8)
        self.room.send(None, Join(name, token))
        return token

    def send_with(self, guest, ticket, command):
        self.hosting.check_ticket(guest, ticket)
        self.room.send(guest.name, command)

    def say(self, lines):
        for name, move in map(str.split, lines.split(", ")):
            self.room.send(name, Act(move) if move in list(Act) else Move(move))

    def wait(self, seconds):
        self.time += seconds
        if self.hosting.is_time_up:
            self.room.send(None, Act.TIME_UP)

    def state(self, name):
        return guests_json(self.room, self.hosting, self.hosting.guest_with(self.tokens[name]))

    def hands(self):
        return {seat.name: len(seat.hands) for seat in self.room.table.screen().seats}


def test_everyone_bets_at_once_and_the_round_starts_when_all_are_ready():
    party = Party(TWO_HANDS)
    ticket = party.state("Ann")["ticket"]
    party.room.send("Bob", Chip(25 * CHIP))
    party.say("Bob go")
    assert (party.state("Ann")["ticket"], party.state("Bob")["actions"]) == (ticket, [])
    assert party.room.screen("Bob").hosted.status == "Waiting for Ann"
    party.room.send("Ann", Bet([20 * CHIP]))
    party.say("Ann deal")
    assert [seat["hands"][0]["bet"] for seat in party.state("Bob")["seats"]] == [20, 35]
    assert [party.room.screen(name).hosted.status for name in party.tokens] == [
        "Your turn",
        "Ann's turn",
    ]


def test_a_second_tap_draws_no_second_card():
    party = Party("2S 9C 3H 8D 2C 2D", ["Ann"])
    party.say("Ann deal")
    guest, ticket = party.hosting.guests[0], party.state("Ann")["ticket"]
    party.send_with(guest, ticket, Move.HIT)
    with pytest.raises(IllegalMoveError, match="earlier question"):
        party.send_with(guest, ticket, Move.HIT)
    assert party.state("Ann")["seats"][0]["hands"][0]["cards"] == ["2S", "3H", "2C"]


@pytest.mark.parametrize("command", [Move.HIT, Act.START_OVER, StartAfresh("Ann"), Sit(Setup())])
def test_a_guest_moves_only_their_own_seat(command):
    party = Party(TWO_HANDS)
    party.say("Ann deal, Bob deal")
    before = party.room.screen()
    for sender in ("Bob", None):
        with pytest.raises(IllegalMoveError):
            party.room.send(sender, command)
    assert party.room.screen() == before


def test_each_guest_has_their_own_result_which_another_s_chips_do_not_sweep_away():
    party = Party(TWO_HANDS)
    party.say("Ann deal, Bob deal, Ann stay, Bob stay")
    assert [party.room.screen(n).banner.headline for n in ("Ann", "Bob", None)] == [
        "You win  +10",
        "Dealer beats you  −10",
        "Ann wins",
    ]
    party.room.send("Bob", Chip(5 * CHIP))
    assert (party.room.screen("Bob").seats[1].stake, party.room.screen("Bob").banner) == (500, None)
    party.say("Bob go")
    assert party.room.screen("Ann").banner
    assert "Ann wins" in party.state("Ann")["messages"][-1]


def test_the_clock_sits_out_the_slow_and_then_stops_waiting_for_them():
    party = Party()
    party.wait(100)
    assert party.room.screen().hosted.clock is None
    for _ in range(2):
        party.say("Ann deal")
        party.wait(29)
        with suppress(IllegalMoveError):
            party.say("Bob hit")  # A refused line does not restart it.
        assert party.room.screen().hosted.clock.seconds_left == 1
        party.wait(1)
        assert party.hands() == {"Ann": 1, "Bob": 0}
        while party.room.must_finish:
            party.say("Ann decline" if "decline" in party.state("Ann")["actions"] else "Ann stay")
    rounds = party.hosting.evening.rounds
    assert party.room.screen().seats[1].status == "away"
    party.say("Ann deal")
    assert party.room.must_finish or party.hosting.evening.rounds == rounds + 1


def test_the_clock_declines_and_stays_and_never_runs_for_someone_alone():
    party = Party(UNDER_AN_ACE)
    party.say("Ann deal, Bob deal")
    party.wait(30 + 6 * SECONDS_A_CARD)
    party.say("Bob decline")
    party.wait(30)
    assert party.state("Bob")["turn"] == {"seat": 1, "hand": 0}
    alone = Party(TWO_HANDS, ["Ann"], computers=1)
    alone.say("Ann deal")
    alone.wait(1000)
    assert (alone.room.screen("Ann").hosted.status, alone.room.screen("Ann").hosted.clock) == (
        "Your turn",
        None,
    )


@pytest.mark.parametrize(
    ("cards", "lines", "phase"),
    [
        (TWO_HANDS, "Bob deal, Ann leave", "playing"),
        (TWO_HANDS, "Ann deal, Bob deal, Ann leave", "playing"),
        (UNDER_AN_ACE, "Ann deal, Bob deal, Ann leave", "insurance"),
    ],
)
def test_nobody_waits_for_a_guest_who_has_left(cards, lines, phase):
    party = Party(cards)
    party.say(lines)
    assert (party.state("Bob")["phase"], party.room.screen("Bob").hosted.status) == (
        phase,
        "Your turn",
    )


def test_leaving_out_of_turn_shifts_no_turn_and_coming_back_gives_no_new_chips():
    party = Party(TWO_HANDS)
    party.say("Ann deal, Bob deal, Bob leave")
    assert party.room.screen("Ann").hosted.status == "Your turn"
    party.say("Ann stay")
    assert (party.hands(), party.hosting.guest_with(party.tokens["Bob"])) == ({"Ann": 1}, None)
    party.join("BOB")
    assert party.state("Ann")["seats"][1]["bankroll"] == 990


def test_a_latecomer_is_dealt_in_at_the_next_round():
    party = Party("10S 9C 8H 8C " + "2S 3S 9D 4S 5S 8D", ["Ann"])
    party.say("Ann deal")
    party.join("Bob")
    party.say("Ann stay")
    assert party.hands() == {"Ann": 1, "Bob": 0}
    party.say("Ann deal, Bob deal")
    assert party.hands() == {"Ann": 1, "Bob": 1}


def test_a_seat_comes_back_only_through_the_host_and_the_door_can_close():
    party = Party(computers=1)
    party.room.send(None, Allow(is_open=False))
    for name, reason in (("ann", "taken"), ("Computer", "taken"), ("Cy", "closed")):
        with pytest.raises(IllegalMoveError, match=reason):
            party.join(name)
    with pytest.raises(InvalidInputError):
        party.join(" ")
    party.room.send(None, HandBack("Ann"))
    assert party.hosting.guest_with(party.tokens["Ann"]) is party.hosting.guest_with("") is None
    assert party.hosting.guest_with(party.join("ann")).name == "Ann"


def test_a_fresh_stack_is_for_the_guest_who_asks():
    party = Party("10S 9D 9C 6H 7H KC", bankroll=10 * CHIP)
    party.say("Ann deal, Bob deal, Ann stay, Bob stay, Bob go")
    assert [seat["bankroll"] for seat in party.state("Ann")["seats"]] == [0, 10]


def test_the_empty_deck_is_announced_to_each_guest_and_holds_up_none():
    party = Party(TWO_HANDS, rules=SIMPLE, betting=False)
    del party.room.table.engine.shoe.deck.cards[7:]
    party.say("Ann deal, Bob deal, Ann hit, Ann ok")
    alerts = [party.room.screen(name).asks("alert") for name in ("Ann", "Bob")]
    assert alerts == ["", "All 52 cards have been dealt."]
    assert party.state("Bob")["actions"] == ["deal"]


def test_a_match_has_a_winner_takes_no_newcomer_and_starts_level_again():
    party = Party(TWO_HANDS, rounds=1)
    party.say("Ann deal, Bob deal")
    with pytest.raises(IllegalMoveError, match="has begun"):
        party.join("Cy")
    party.say("Ann stay, Bob stay")
    standings = [{"name": "Ann", "bankroll": 1010}, {"name": "Bob", "bankroll": 990}]
    assert party.state("Bob")["match"] == dict(round=1, rounds=1, over=True, standings=standings)
    match = party.room.screen("Bob").match
    assert match.line == "Ann wins the match with 1,010 chips."
    assert [each.note for each in match.standings] == [
        "Luck +10, no mistakes",
        "Luck −10, 1 mistake costing about 1 chip",
    ]
    party.say("Bob rematch, Ann go")
    assert [each["bankroll"] for each in party.state("Ann")["match"]["standings"]] == [1000, 1000]


def test_players_at_the_keyboard_share_one_screen_and_cannot_play_a_phone():
    party = Party("10S 10D 9D 9C 8S 8H 7H 8C", ["Cy"], names=("Ann", "Bob"))
    party.say("Ann go, Bob go, Cy deal")
    *_, last = party.room.send("Ann", Move.STAY)
    assert (last.screen.banner.headline, party.room.screen().player) == ("Bob's turn", "Bob")
    party.say("Bob stay")
    assert (party.room.screen().actions, party.room.screen().hosted.status) == ((), "Cy's turn")


def test_an_evening_resumes_where_it_stood_and_touches_no_saved_player(run):
    play_saved(Setup(CASINO, ("Ann",), True), ("KS 9C QH 8D", "deal stay"))
    first = Party(TWO_HANDS, saved=True)
    with closing(first.room):
        first.say("Ann deal, Bob deal, Ann stay")
    again = Party(TWO_HANDS, [], saved=True)
    with closing(again.room):
        again.tokens = first.tokens
        assert again.state("Bob") == first.state("Bob") | {"messages": []}
        again.say("Bob stay")
    assert run("stats", "--json").json["players"].keys() == {"Ann"}
    assert run("play", "--json").replies[0]["seats"][0]["bankroll"] == 1010


@pytest.mark.parametrize("seed", range(8))
def test_whatever_guests_do_chips_are_conserved_nothing_sticks_and_no_card_leaks(seed):
    rng, names = Random(seed), ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]
    rules = [CASINO, SIMPLE, PRESETS["macau"], PRESETS["european"]][seed % 4].replace(decks=1)
    rules = rules.with_side_bets(True)
    party = Party("", [], rules, bankroll=60 * CHIP, computers=seed % 3, rounds=12 * (seed > 4))
    room, table, won = party.room, party.room.table, dict.fromkeys(names, 0)
    commands = [*Move, *Edit, Act.GO, Act.OK, Chip(25 * CHIP), Digit(3), Bet([0]), Bet([40 * CHIP])]
    commands += [Side(key, chips * CHIP) for key in rules.side_bets for chips in (0, 2, 9)]
    settled = []

    def audit():
        frames = room.aftermath.frames
        hidden = [f'"{card.code}"'.encode() for card in table.engine.shoe.hidden]
        for guest in party.hosting.guests:
            sent = [room.screen(guest.name), guests_json(room, party.hosting, guest)]
            sent += (
                party.hosting.frames_since(party.hosting.version - 1, guest.name)
                if table.in_round
                else []
            )
            assert not any(card in msgspec.json.encode(sent) for card in hidden if table.in_round)
        for frame in frames:
            seats = frame.screen.seats
            for seat in seats if frame.event.kind is Kind.ROUND_SETTLED else ():
                won[seat.name] = won.get(seat.name, 0) + seat.net
            if frame.event.kind is Kind.SIDE_BET_SETTLED:
                settled.append(frame.event.side)
            if frame.event.kind is Kind.REBOUGHT:
                won[seats[frame.event.seat].name] = 0
        if table.setup.rounds and not (party.hosting.evening.rounds or table.in_round):
            won.update(dict.fromkeys(won, 0))
        for seat in table.engine.seats[table.setup.computers :]:
            on_the_felt = seat.net if table.in_round else 0
            assert seat.player.bankroll - on_the_felt == 60 * CHIP + won[seat.player.name]

    room.listeners.append(audit)
    deals = 0
    for _ in range(500):
        guest, dice = rng.choice(party.hosting.guests or [None]), rng.random()
        with suppress(BlackjackError):
            if dice < 0.08 or not guest:
                party.join(rng.choice(names))
            elif dice < 0.1:
                room.send(guest.name, Act.LEAVE)
            elif dice < 0.2:
                party.wait(30)
            else:
                wanted = room.screen(guest.name).actions or [Act.GO]
                command = rng.choice(commands if dice < 0.45 else wanted)
                party.send_with(guest, str(guest.ticket - (dice > 0.95)), command)
        deals += table.in_round
        screens = [room.screen(guest.name) for guest in party.hosting.guests]
        can_act = [s.actions or s.asks("alert") or s.main_button.is_live for s in screens]
        assert any(can_act) or not (party.hosting.guests or table.in_round)
        if table.in_round and sum(not guest.is_leaving for guest in party.hosting.guests) > 1:
            assert room.screen().hosted.clock or room.screen().asks("alert")
    assert deals > 20
    assert settled


def test_a_guests_own_screen_does_not_speak_of_them_by_name():
    party = Party(UNDER_AN_ACE)
    assert [party.room.screen(name).told("news") for name in party.tokens] == [
        ("Bob has joined.",),
        (),
    ]
    party.say("Ann go, Bob go")
    assert party.room.screen("Ann").advisory.startswith("Insurance for 5 chips?")


def test_an_empty_table_without_chips_says_what_to_press():
    party = Party(rules=SIMPLE, betting=False)
    party.say("Bob go")
    assert [party.room.screen(name).prompt for name in party.tokens] == ["Press Ready to play", ""]


def test_a_rival_shows_no_stake_until_the_deal_has_chosen_it():
    party = Party(guests=["Ann"], computers=1, rounds=3)
    assert [seat.stake for seat in party.room.screen("Ann").seats] == [0, 10 * CHIP]


def test_each_guests_table_is_emptied_when_they_close_the_last_cards_alert():
    party = Party(rules=SIMPLE, betting=False)
    while not party.room.screen("Ann").asks("alert"):
        player = party.room.screen("Ann").player or party.room.screen("Bob").player
        party.say(f"{player} stay" if party.room.table.in_round else "Ann go, Bob go")
    party.say("Ann ok")
    ann, bob = map(party.room.screen, party.tokens)
    assert (ann.banner, ann.dealer.cards, ann.seats[0].hands, ann.cards_left) == (None, (), (), 52)
    assert (bool(bob.asks("alert")), bool(bob.dealer.cards), bob.cards_left) == (True, True, 0)


def test_a_fresh_stack_takes_the_lost_round_off_the_felt():
    party = Party("10S 10C 6H 9D", ["Ann"], bankroll=10 * CHIP)
    party.say("Ann deal, Ann stay, Ann go")
    screen = party.room.screen("Ann")
    assert (screen.banner, screen.prompt) == (None, "Place your bet")
    assert screen.seats[0].bankroll == 10 * CHIP


def test_the_shared_screen_names_a_lone_guest_on_a_phone():
    party = Party("10S 9C 10H 9D", ["Ann"])
    party.say("Ann deal, Ann stay")
    last_frame = party.hosting.frames_since(party.hosting.version - 1, None)[-1]
    assert party.room.screen().banner.headline == last_frame.screen.banner.headline == "Ann wins"
    assert party.room.screen("Ann").banner.headline == "You win  +10"


def test_the_keyboard_does_not_bet_for_a_seat_that_was_handed_to_a_phone():
    party = Party(guests=(), names=("Ann", "Bob"))
    party.room.send(None, HandBack("Ann"))
    party.join("Ann")
    party.room.send(None, Chip(25 * CHIP))
    assert [seat.stake for seat in party.room.screen().seats] == [10 * CHIP, 35 * CHIP]


def test_each_guest_s_side_bet_is_their_own_and_survives_a_kill():
    first = Party(TWO_PAIRS, rules=PAIRS, saved=True)
    with closing(first.room):
        first.room.send("Bob", Choose(1, "perfect_pairs"))
        first.room.send("Bob", Chip(CHIP))
        first.room.send("Ann", Side("perfect_pairs", 5 * CHIP))
        first.say("Bob go")
        with pytest.raises(IllegalMoveError, match="Wait"):
            first.room.send("Bob", Side("perfect_pairs", 0))
    again = Party(TWO_PAIRS, [], PAIRS, saved=True)
    with closing(again.room):
        again.tokens = first.tokens
        again.say("Ann deal, Ann stay, Bob stay")
        bets = [seat["side_bets"]["perfect_pairs"] for seat in again.state("Ann")["seats"]]
        assert bets == [{"stake": 5, "net": 30}, {"stake": 1, "net": 12}]
        again.say("Ann go")
        circles = [seat.side_bets[0] for seat in again.room.screen("Ann").seats]
        assert [(c.stake, c.net, c.line) for c in circles] == [(500, None, None), (100, None, None)]


def test_a_side_bet_that_is_cleared_from_the_slip_does_not_count_against_the_stake():
    party = Party(TWO_PAIRS, ["Ann"], PAIRS)
    side, main = Choose(0, "perfect_pairs"), Choose(0)
    for command in (Side("perfect_pairs", 5 * CHIP), side, Edit.CLEAR, main, Edit.MOST, Act.GO):
        party.room.send("Ann", command)
    assert party.state("Ann")["seats"][0]["bankroll"] == 0


def test_a_match_that_everyone_leaves_starts_level_again():
    party = Party(TWO_HANDS, rounds=3)
    party.say("Ann deal, Bob deal, Ann stay, Ann leave, Bob leave")
    party.tokens = {name: party.join(name) for name in ("Cy", "Ann")}
    match = party.state("Cy")["match"]
    assert (match["round"], [each["bankroll"] for each in match["standings"]]) == (0, [1000, 1000])


def test_the_shared_screen_s_news_names_a_lone_guest():
    party = Party("10S 10C 6H 9D", ["Ann"], bankroll=10 * CHIP)
    party.say("Ann deal, Ann stay")
    (frame,) = party.room.send("Ann", Act.GO)
    assert (
        party.room.screen().told("news")
        == frame.screen.told("news")
        == ("Ann gets a fresh stack of 10 chips.",)
    )
    assert party.room.screen("Ann").told("news") == ("You get a fresh stack of 10 chips.",)


def test_a_latecomer_s_hint_has_none_of_a_lone_guest_s_moves():
    party = Party("2S 9C 3H 8D 2C", ["Ann"])
    party.room.send(None, Allow(hints=True))
    party.say("Ann deal, Ann hit")
    party.join("Bob")
    panels = [party.room.ask(name, AskCoach())() for name in ("Ann", "Bob")]
    assert [[each.detail[:7] for each in panel.verdicts] for panel in panels] == [["You hit"], []]


def standings(party, name):
    return [(each["name"], each["bankroll"]) for each in party.state(name)["match"]["standings"]]


def test_a_finished_match_s_result_stands_whoever_leaves_or_joins():
    party = Party(TWO_HANDS, rounds=1, bankroll=10 * CHIP)
    party.say("Ann deal, Bob deal, Ann stay, Bob stay, Ann leave")
    party.tokens["Cy"] = party.join("Cy")
    assert standings(party, "Bob") == standings(party, "Cy") == [("Ann", 20), ("Bob", 0)]
    screen = party.room.screen("Cy")
    assert (screen.label, screen.match.line) == (
        "Match · 1 round",
        "Ann wins the match with 20 chips.",
    )
    assert "seat for the rematch" in screen.advisory
    party.say("Bob rematch, Cy rematch")
    assert standings(party, "Cy") == [("Bob", 10), ("Cy", 10)]


def test_whoever_leaves_a_match_keeps_their_place_and_comes_back_to_their_chips():
    party = Party(TWO_HANDS, rounds=3)
    party.say("Ann deal, Bob deal, Ann stay, Bob stay, Ann leave")
    assert standings(party, "Bob") == [("Ann", 1010), ("Bob", 990)]
    party.say("Bob leave")
    party.tokens["Ann"] = party.join("ANN")
    assert standings(party, "Ann") == [("Ann", 1010), ("Bob", 990)]
    assert party.state("Ann")["match"]["round"] == 1


def test_a_guest_who_is_out_of_a_match_watches_and_starts_no_clock():
    party = Party(TWO_HANDS, rounds=3, bankroll=10 * CHIP)
    party.say("Ann deal, Bob deal, Ann stay, Bob stay")
    screen = party.room.screen("Bob")
    assert (screen.actions, screen.main_button.is_live, screen.rack) == ((), False, None)
    assert "out of this match" in screen.advisory
    with pytest.raises(IllegalMoveError, match="out of this match"):
        party.say("Bob go")
    assert party.room.screen("Ann").hosted.clock is None


def test_a_guest_who_joins_in_mid_round_is_told_when_they_play():
    party = Party(TWO_HANDS, ["Ann"])
    party.say("Ann deal")
    party.join("Bob")
    assert "dealt in at the next" in party.room.screen("Bob").advisory


@pytest.mark.parametrize("hole", ["9D", "KH"])
def test_even_money_says_that_the_hand_won_its_stake(hole):
    party = Party(f"AS AH KD {hole}", ["Ann"], stake=25 * CHIP)
    party.say("Ann deal, Ann insure")
    seat = party.room.screen("Ann").seats[0]
    assert (seat.hands[0].verdict, seat.hands[0].winnings, seat.net) == ("Won 25", 2500, 2500)
    assert (seat.hands[0].has_won, seat.insurance_on_felt) == (True, 0)


def test_a_result_counts_the_hands_that_tied():
    party = Party("8S 10C 8H 8D 8C 10S AS 9S", ["Ann"])
    party.say("Ann deal, Ann split, Ann split, Ann stay, Ann stay, Ann stay")
    assert "(1 won, 1 lost, 1 tied)" in party.room.screen("Ann").banner.text
