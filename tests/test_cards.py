import subprocess
import sys
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Card, Deck, EmptyDeckError, Hand, InvalidInputError
from blackjack.cards.notation import parse_cards


def test_a_card_starts_face_down_and_flips():
    card = Card("Hearts", "10")
    assert (str(card), card.suit, card.value) == ("10 of Hearts", "Hearts", "10")
    assert not card.is_face_up
    card.flip()
    assert card.is_face_up
    assert eval(repr(card)) == card


def test_point_values():
    assert [card.point_value for card in Deck().cards[:13]] == [*range(2, 11), 10, 10, 10, 11]


@pytest.mark.parametrize(("suit", "value"), [("Cups", "2"), ("Hearts", "11"), ("Hearts", "")])
def test_a_card_that_does_not_exist_is_refused(suit, value):
    with pytest.raises(InvalidInputError):
        Card(suit, value)


@given(st.lists(st.sampled_from(Deck().cards), max_size=12))
def test_a_total_is_the_best_of_every_way_to_count_the_aces(cards):
    ways = product(*[(1, 11) if card.value == "A" else (card.point_value,) for card in cards])
    totals = set(map(sum, ways))
    hand = Hand(cards)
    assert hand.value == max((total for total in totals if total <= 21), default=min(totals))
    assert (hand.size, hand.is_soft) == (len(cards), hand.value != min(totals))


def test_value_counts_face_down_cards_and_face_up_value_does_not():
    ace, nine = parse_cards("AS 9C")
    ace.flip()
    hand = Hand([ace, nine])
    assert (hand.value, hand.face_up_value) == (20, 11)


def test_a_deck_deals_52_different_cards_and_then_refuses():
    deck = Deck()
    deck.shuffle()
    assert len({deck.deal() for _ in range(52)}) == 52
    assert deck.size == 0
    with pytest.raises(EmptyDeckError):
        deck.deal()


def test_a_seed_always_gives_the_same_cards():
    deck = Deck()
    deck.shuffle(Random(1))
    assert [card.code for card in deck.cards[:4]] == ["10S", "10C", "3C", "5H"]


def test_cards_can_be_written_in_many_ways():
    assert parse_cards("as, t♥ 10d,K♣️") == parse_cards("AS 10H 10D KC")


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, blackjack; print({'PySide6', 'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
