"""What a table tells of itself: its events, its view, and the decision that it waits for."""

import pytest

from blackjack.cards.notation import parse_card, parse_cards
from blackjack.table.decision import decision_at, fresh_decision
from blackjack.table.money import CHIP
from blackjack.table.rules import CASINO
from blackjack.table.shoe import CARDS, count_ranks, rank_of
from blackjack.table.terms import Event, Kind
from blackjack.table.view import view_of
from tests.support import play, stacked
from tests.table.stacking import suited


def decision_after(names, cards, moves, **setup):
    table = stacked(suited(cards), CASINO, names=tuple(names), **setup)
    play(table, moves)
    return decision_at(table)


def test_ranks_run_from_the_ace_to_the_tens():
    assert list(map(rank_of, CARDS)) == list(range(10))
    assert count_ranks(parse_cards("AS 10S JS QS QH KS")) == (1, 0, 0, 0, 0, 0, 0, 0, 0, 5)


def test_a_decision_off_a_fresh_shoe_is_the_one_that_a_new_table_asks():
    fresh = fresh_decision(CASINO, parse_cards("8S 8H"), parse_card("QS"))
    assert fresh == decision_after("A", "8 Q 8 7", "deal")
    assert (fresh.up_rank, fresh.cards_left, fresh.hand.from_split) == (9, 308, False)
    assert fresh.unseen == (24,) * 7 + (22, 24, 95)
    assert all(card.is_face_up for card in fresh.cards)


def test_there_is_no_decision_between_rounds_and_a_blackjack_can_only_stay():
    assert decision_after("A", "K 9 Q 8", "deal stay") is None
    assert fresh_decision(CASINO, parse_cards("AS KS"), parse_card("9S")).moves == ("stay",)


@pytest.mark.parametrize(
    ("names", "cards", "moves", "hands", "shared", "contested"),
    [
        ("A", "8 9 8 7 2", "deal split", 2, True, False),
        ("A", "8 9 8 7 2 3", "deal split stay", 2, True, True),
        ("AB", "K K 9 6 5 7", "deal", 1, True, False),
        ("AB", "K K 9 6 5 7", "deal stay", 1, False, True),
        ("AB", "K K 9 6 5 7", "deal surrender", 1, False, False),
        ("AB", "K K 9 A 5 7", "deal", 1, False, False),
        ("ABC", "K K K 9 6 5 4 7", "deal stay", 1, True, True),
        ("ABC", "K K K 9 6 5 4 7", "deal stay stay", 1, False, True),
    ],
)
def test_a_decision_knows_of_the_other_hands(names, cards, moves, hands, shared, contested):
    decision = decision_after(names, cards, moves)
    assert (decision.hands, decision.shared, decision.contested) == (hands, shared, contested)
    assert decision.hand.from_split == (hands > 1)


@pytest.mark.parametrize(("chips", "spare"), [(19, 0), (20, 1), (45, 3), (1000, 7)])
def test_a_decision_knows_how_many_more_stakes_can_be_paid(chips, spare):
    decision = decision_after("A", "8 9 8 7", "deal", betting=True, bankroll=chips * CHIP)
    assert decision.spare_stakes == spare


def test_a_round_tells_each_thing_that_happens_in_order():
    table = stacked("8S KS 8H 6D 3C 9D QS 2C", CASINO)
    assert play(table, "deal split double stay") == [
        Event(Kind.ROUND_STARTED, None, 0),
        Event(Kind.CARD_DEALT, 0, 0, "8S"),
        Event(Kind.CARD_DEALT, None, 0, "KS"),
        Event(Kind.CARD_DEALT, 0, 0, "8H"),
        Event(Kind.CARD_DEALT, None, 0, None),
        Event(Kind.DEALER_PEEKED),
        Event(Kind.DECISION_NEEDED, 0, 0),
        Event(Kind.MOVE_MADE, 0, 0, move="split"),
        Event(Kind.CARD_DEALT, 0, 0, "3C"),
        Event(Kind.DECISION_NEEDED, 0, 0),
        Event(Kind.MOVE_MADE, 0, 0, move="double"),
        Event(Kind.CARD_DEALT, 0, 0, "9D"),
        Event(Kind.CARD_DEALT, 0, 1, "QS"),
        Event(Kind.DECISION_NEEDED, 0, 1),
        Event(Kind.MOVE_MADE, 0, 1, move="stay"),
        Event(Kind.HOLE_CARD_TURNED, card="6D"),
        Event(Kind.CARD_DEALT, None, 0, "2C"),
        Event(Kind.ROUND_SETTLED),
    ]
    hands = view_of(table).seats[0].hands
    assert [(hand.doubled, hand.winnings) for hand in hands] == [(True, 2 * CHIP), (False, 0)]


def test_the_dealer_shows_nothing_before_the_deal_and_no_blackjack_before_turning_it():
    table = stacked("KS AC 9H KD", CASINO)
    seen = [view_of(table).dealer]
    for move in ("deal", "decline"):
        table.act(move)
        seen.append(view_of(table).dealer)
    assert [(hand.cards, hand.total, hand.blackjack) for hand in seen] == [
        ((), 0, False),
        (("AC", None), 11, False),
        (("AC", "KD"), 21, True),
    ]


def test_after_a_split_hand_the_next_seat_starts_at_its_first_hand():
    table = stacked(suited("8 K 9 8 6 8 2 3"), CASINO, names=("Ann", "Bob"))
    play(table, "deal split stay stay")
    assert view_of(table).turn == (1, 0)
