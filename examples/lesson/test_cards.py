"""Tests of the three classes and the console game. Run them with: python -m pytest"""

from console import deal_hands, result

from blackjack import Deck, Hand


def test_an_ace_counts_1_where_11_would_pass_21() -> None:
    assert Hand("AS 6C").value == 17
    assert Hand("AS 6C 9H").value == 16


def test_a_deck_deals_52_different_cards() -> None:
    deck = Deck()
    deck.shuffle()
    assert len({deck.deal() for _ in range(52)}) == 52
    assert deck.size == 0


def test_the_closest_to_21_wins() -> None:
    hands = deal_hands(["Alice", "Bob"], Deck("10H KD 9S 5C"))
    assert result(hands) == "Alice wins!"
