"""Step 4. Run these with: python -m pytest test_console.py"""

from console import ask_names, deal_hands, main, result

from blackjack import Deck


def test_each_player_is_asked_for_a_name(type_in, capsys):
    type_in("Alice", "Bob")
    assert ask_names(2) == ["Alice", "Bob"]
    assert "Enter player 2 name: Bob" in capsys.readouterr().out


def test_a_blank_name_becomes_player_and_a_number(type_in):
    type_in("Alice", "  ")
    assert ask_names(2) == ["Alice", "Player 2"]


def test_a_name_that_is_taken_is_asked_for_again(type_in):
    type_in("Alice", "ALICE", "Bob")
    assert ask_names(2) == ["Alice", "Bob"], "ALICE is the same name as Alice."


def test_each_player_gets_two_cards_one_at_a_time_in_turn(hand_of):
    deck = Deck("2H 3H 4H 5H 6H")
    hands = deal_hands(["Alice", "Bob"], deck)
    assert hands["Alice"].cards == hand_of("2H 4H").cards, "Alice gets the first and third cards."
    assert hands["Bob"].cards == hand_of("3H 5H").cards, "Bob gets the second and fourth."
    assert deck.size == 1


def test_the_closest_to_21_wins_from_either_seat(hand_of):
    assert result({"Alice": hand_of("10H 9S"), "Bob": hand_of("KD 5C")}) == "Alice wins!"
    assert result({"Alice": hand_of("10H 9S"), "Bob": hand_of("KD AC")}) == "Bob wins!"


def test_a_busted_hand_never_wins(hand_of):
    hands = {"Alice": hand_of("KH QH 2S"), "Bob": hand_of("2D 3C")}
    assert result(hands) == "Bob wins!", "Alice's 22 is closer to 21, but she has passed it."


def test_equal_best_totals_are_a_tie(hand_of):
    hands = {"Alice": hand_of("10H 9S"), "Bob": hand_of("KD 9C")}
    assert result(hands) == "It's a tie between Alice and Bob!"


def test_nobody_wins_if_everyone_is_busted(hand_of):
    hands = {"Alice": hand_of("KH QH 2S"), "Bob": hand_of("KD QD 5C")}
    assert result(hands) == "Everyone busted. Nobody wins."


def test_a_whole_game_shuffles_deals_shows_each_hand_and_names_the_winner(
    type_in, shuffle_to, capsys
):
    type_in("Alice", "Bob")
    shuffle_to("10H KD 9S 5C")
    main()
    printed = [line for line in capsys.readouterr().out.splitlines() if line]
    assert "K of Diamonds" in printed, "Shuffle the deck before you deal, and print each hand."
    assert printed == [
        "Enter player 1 name: Alice",
        "Enter player 2 name: Bob",
        "Alice's hand:",
        "Cards in Hand:",
        "10 of Hearts",
        "9 of Spades",
        "Total: 19",
        "Bob's hand:",
        "Cards in Hand:",
        "K of Diamonds",
        "5 of Clubs",
        "Total: 15",
        "Alice wins!",
    ]
