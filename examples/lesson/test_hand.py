"""Step 2. Run these with: python -m pytest test_hand.py"""

from blackjack import Card, Hand


def test_a_new_hand_has_no_cards_and_is_worth_0():
    assert Hand().size == 0
    assert Hand().value == 0


def test_deal_adds_a_card_after_the_others():
    hand = Hand()
    hand.deal(Card("Hearts", "9"))
    hand.deal(Card("Clubs", "K"))
    assert hand.cards == [Card("Hearts", "9"), Card("Clubs", "K")]
    assert hand.size == 2


def test_a_hand_can_start_with_some_cards():
    assert Hand([Card("Hearts", "9")]).size == 1, "Keep the cards that are given to Hand()."


def test_two_hands_do_not_share_their_cards():
    Hand().deal(Card("Hearts", "9"))
    assert Hand().size == 0, "Each hand needs a list of its own."


def test_the_value_adds_up_every_card(hand_of):
    assert hand_of("2S 7H KD").value == 19, "2 + 7 + 10 is 19, whichever way the cards face."
    assert hand_of("AS 6C").value == 17, "An ace counts 11 here."


def test_the_value_follows_each_new_card(hand_of):
    hand = hand_of("5S")
    assert hand.value == 5
    hand.deal(Card("Clubs", "8"))
    assert hand.value == 13, "Work the value out from the cards each time."


def test_the_face_up_value_leaves_out_the_cards_that_are_face_down(hand_of):
    hand = hand_of("9S KD")
    hand.cards[0].flip()
    assert hand.face_up_value == 9, "Only the 9 is face up."
    assert hand.value == 19, "The whole value still counts both cards."


def test_a_hand_is_busted_over_21_and_not_at_21(hand_of):
    assert not hand_of("KS 9H 2D").is_busted, "21 is the best total, and is not busted."
    assert hand_of("KS 9H 3D").is_busted, "22 is busted."


def test_a_hand_prints_its_cards_and_its_total(hand_of):
    lines = str(hand_of("10H 9S")).splitlines()
    assert lines == ["Cards in Hand:", "10 of Hearts", "9 of Spades", "Total: 19"]
