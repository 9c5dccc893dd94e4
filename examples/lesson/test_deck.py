"""Step 3. Run these with: python -m pytest test_deck.py"""

import pytest

from blackjack import Card, Deck, EmptyDeckError


def test_a_new_deck_has_52_different_cards():
    deck = Deck()
    assert deck.size == 52
    assert len(set(deck.cards)) == 52, "Each of the 13 values should come once in each suit."


def test_the_cards_of_a_new_deck_are_face_down():
    assert not any(card.is_face_up for card in Deck().cards)


def test_a_deck_can_be_made_of_the_cards_given():
    assert Deck("AS 9C").cards == [Card("Spades", "A"), Card("Clubs", "9")]


def test_deal_returns_the_top_card_and_takes_it_out():
    deck = Deck()
    top = deck.cards[0]
    assert deck.deal() == top, "The top card is the first in the list."
    assert top not in deck.cards, "A card that is dealt must leave the deck."
    assert deck.size == 51


def test_dealing_from_an_empty_deck_raises_an_error():
    deck = Deck()
    for _ in range(52):
        deck.deal()
    with pytest.raises(EmptyDeckError):
        deck.deal()


def test_shuffle_keeps_all_52_cards():
    deck = Deck()
    deck.shuffle()
    assert deck.size == 52
    assert set(deck.cards) == set(Deck().cards), "A shuffle must neither lose a card nor copy one."


def test_shuffle_gives_a_new_order_each_time():
    first, second = Deck(), Deck()
    first.shuffle()
    second.shuffle()
    assert first.cards != Deck().cards, "The cards are still in the order of a new deck."
    assert first.cards != second.cards, "Two shuffles gave the same order."


def test_shuffle_can_bring_any_card_to_the_top():
    tops = set()
    for seed in range(1000):
        deck = Deck()
        deck.shuffle(seed)
        tops.add(deck.cards[0])
    assert len(tops) == 52, f"In 1,000 shuffles, only {len(tops)} cards ever came to the top."


def test_the_same_seed_gives_the_same_order():
    first, second = Deck(), Deck()
    first.shuffle(7)
    second.shuffle(7)
    assert first.cards == second.cards, "Random(7) makes the same choices every time."
