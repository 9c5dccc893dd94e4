"""Step 1. Run these with: python -m pytest test_card.py"""

import pytest

from blackjack import Card


def test_a_card_keeps_its_suit_and_its_value():
    card = Card("Hearts", "10")
    assert card.suit == "Hearts"
    assert card.value == "10", "The value is text, since it may be J, Q, K or A."


def test_a_card_starts_face_down():
    assert Card("Clubs", "2").is_face_up is False


def test_flip_turns_a_card_up_and_then_down_again():
    card = Card("Clubs", "2")
    card.flip()
    assert card.is_face_up, "One flip should turn a new card face up."
    card.flip()
    assert not card.is_face_up, "A second flip should turn it face down again."


def test_a_number_card_is_worth_its_number():
    for number in range(2, 11):
        points = Card("Spades", str(number)).point_value
        assert points == number, f"A {number} should be worth the number {number}."


def test_a_jack_a_queen_and_a_king_are_worth_10():
    for value in ("J", "Q", "K"):
        assert Card("Diamonds", value).point_value == 10, f"A {value} should be worth 10."


def test_an_ace_is_worth_11():
    assert Card("Spades", "A").point_value == 11, "Only a hand may count an ace as 1."


def test_a_card_prints_as_its_value_of_its_suit():
    assert str(Card("Hearts", "10")) == "10 of Hearts"


def test_a_suit_that_does_not_exist_is_refused():
    with pytest.raises(ValueError):
        Card("Cups", "2")


def test_a_value_that_does_not_exist_is_refused():
    with pytest.raises(ValueError):
        Card("Hearts", "11")
