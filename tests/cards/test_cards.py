import re
import subprocess
import sys
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack import Card, Deck, EmptyDeckError, Hand, InvalidInputError
from blackjack.cards.notation import face_up_card, parse_card, parse_cards, with_symbol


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


@pytest.mark.parametrize("code", ["10H", "th", " 10h ", "T♥", "10♡", "10♥\ufe0f", "10♥\ufe0e"])
def test_a_program_and_a_typed_line_read_a_card_alike(code):
    cards = [Card.from_code(code), parse_card(code), parse_card(code, suit_needed=False)]
    assert cards == [Card("Hearts", "10")] * 3


def test_a_card_is_shown_with_its_suits_symbol():
    assert list(map(with_symbol, ["10H", "AS", "2D", "KC"])) == ["10♥", "A♠", "2♦", "K♣"]
    assert face_up_card("10H").is_face_up


def test_a_suit_may_be_left_out_only_where_it_is_not_needed():
    assert parse_card("k", suit_needed=False) == Card("Spades", "K")
    assert parse_card("7h", suit_needed=False) == Card("Hearts", "7")
    for parse in (parse_card, parse_cards):
        with pytest.raises(InvalidInputError, match="like AS, 10H or KD"):
            parse("K")
    with pytest.raises(InvalidInputError, match="like A, 10, K or 7H"):
        parse_card("1", suit_needed=False)


def test_no_more_cards_are_read_than_eight_decks_hold():
    assert len(parse_cards("AS " * 416)) == 416
    with pytest.raises(InvalidInputError, match="417 cards"):
        parse_cards("AS " * 417)


@pytest.mark.parametrize(
    ("cards", "soft", "busted"),
    [
        ("A " * 11, True, False),
        ("A " * 12, False, False),
        ("K 9 2", False, False),
        ("K 9 3", False, True),
        ("K K 3", False, True),
    ],
)
def test_softness_and_busting_at_their_bounds(cards, soft, busted):
    hand = Hand(parse_cards(cards, suit_needed=False))
    assert (hand.is_soft, hand.is_busted) == (soft, busted)


def test_stacking_moves_cards_to_the_top_or_refuses_and_changes_nothing():
    deck = Deck(parse_cards("2H 3H 4H 5H"))
    deck.stack(parse_cards("5H 3H"))
    with pytest.raises(InvalidInputError, match="copies of 4H: the deck holds 1"):
        deck.stack(parse_cards("4H 4H"))
    assert list(deck) == parse_cards("5H 3H 2H 4H")


def test_a_shuffle_can_give_every_order():
    orders = set()
    for seed in range(50):
        deck = Deck(parse_cards("2H 3H 4H"))
        deck.shuffle(Random(seed))
        orders.add(tuple(deck))
    assert len(orders) == 6


def test_an_empty_hand_or_deck_is_still_true():
    assert (bool(Hand()), bool(Deck([])), len(Hand()), len(Deck([]))) == (True, True, 0, 0)
    assert (repr(Hand()), repr(Hand(parse_cards("AS")))) == (
        "<Hand of no cards: 0>",
        "<Hand AS: 11>",
    )


def test_cards_are_equal_only_in_both_suit_and_value():
    cards = Deck().cards
    assert all(cards.count(card) == 1 for card in cards)
    assert Card("hearts", 2) == cards[0] != "2H"


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, blackjack; print({'PySide6', 'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_card_is_made_from_its_code():
    assert [Card.from_code(card.code) for card in Deck()] == Deck().cards
    assert [Card.from_code(code) for code in (" as ", "th", "K♦")] == parse_cards("AS 10H KD")


@pytest.mark.parametrize("code", ["", "A", "S", "1S", "11H", "AX", "AS 9C", "ace", 10, None])
def test_a_code_that_is_no_card_says_what_to_write(code):
    for use in (Card.from_code, Hand().deal, lambda each: Hand([each])):
        with pytest.raises(InvalidInputError, match="like AS, 10H or KD"):
            use(code)


def test_a_beginners_first_guesses_work_or_say_what_to_write():
    with pytest.raises(InvalidInputError, match=r'Card.from_code\("AS"\)'):
        Card("AS")
    hand = Hand("AS, 9C")
    hand.deal("2d")
    assert (hand.value, Hand(["AS", "9C"]).value, Deck("AS 9C").size) == (12, 20, 2)
    deck, twin = Deck(), Deck()
    deck.shuffle(7)
    twin.shuffle(Random(7))
    assert deck.cards == twin.cards
    deck.stack("AS 9C")
    assert (deck.cards[:2], deck.size) == (parse_cards("AS 9C"), 52)


def test_a_notebook_draws_a_hand():
    html = Hand("AS 10H")._repr_html_()
    assert re.sub("<.*?>", "", html) == "A♠ 10♥ Total: 21"
    assert re.findall('"color: (.*?);', html) == ["black", "#c00"]


@pytest.mark.parametrize("takes_cards", [Hand, Deck, Deck().stack])
@pytest.mark.parametrize("guess", [52, Card("Hearts", "K")])
def test_a_number_or_a_lone_card_is_told_to_be_a_list(takes_cards, guess):
    with pytest.raises(InvalidInputError, match="Give a list of cards"):
        takes_cards(guess)
