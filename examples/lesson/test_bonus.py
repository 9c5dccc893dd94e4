"""Step 5. Run one bonus's tests with, for example: python -m pytest test_bonus.py::TestAces"""

from console import result
from console_bonus import ask_count, main, take_turns, wants_a_card

from blackjack import Deck


class TestAces:
    def test_an_ace_stays_11_as_far_as_21(self, hand_of):
        assert hand_of("AS KD").value == 21

    def test_an_ace_counts_1_where_11_would_pass_21(self, hand_of):
        assert hand_of("AS 6C 9H").value == 16, "The ace came first, but must still drop to 1."
        assert hand_of("6C 9H AS").value == 16

    def test_only_as_many_aces_drop_as_must(self, hand_of):
        assert hand_of("AS AH").value == 12, "One ace should count 11, and the other 1."

    def test_every_ace_can_drop(self, hand_of):
        assert hand_of("AS AH KD").value == 12, "Both aces should count 1 here."
        assert hand_of("AS AH AD AC KD").value == 14, "All four aces should count 1 here."

    def test_an_ace_drops_only_once(self, hand_of):
        assert hand_of("AS KD QD 5C").value == 26, "With its ace at 1, this hand is still busted."

    def test_an_ace_drops_in_the_face_up_value_too(self, hand_of):
        hand = hand_of("AS 6C 9H")
        for card in hand.cards:
            card.flip()
        assert hand.face_up_value == 16, "Make a Hand of the face-up cards, and take its value."

    def test_looking_at_the_value_changes_no_card(self, hand_of):
        hand = hand_of("AS 6C 9H")
        assert hand.value == hand.value == 16
        assert hand.cards[0].point_value == 11, "The hand decides, and the ace stays as it is."


class TestPlayers:
    def test_the_game_asks_how_many_are_playing(self, type_in, capsys):
        type_in("2", "26")
        assert [ask_count(), ask_count()] == [2, 26]
        assert "How many players?" in capsys.readouterr().out

    def test_anything_but_2_to_26_is_asked_again(self, type_in):
        type_in("many", "", "1", "27", "3")
        assert ask_count() == 3, "One deck has cards for 26 players, and a game needs 2."

    def test_the_best_of_many_hands_wins(self, hand_of):
        hands = {"Alice": hand_of("KH 7S"), "Bob": hand_of("KD 7C"), "Cy": hand_of("KS 8C")}
        assert result(hands) == "Cy wins!", "A tie for second place does not matter."

    def test_a_tie_names_everyone_in_it_and_nobody_else(self, hand_of):
        hands = {name: hand_of("KH 9S") for name in ("Alice", "Bob", "Cy")}
        hands["Di"] = hand_of("2C 3C")
        assert result(hands) == "It's a tie between Alice, Bob and Cy!"


class TestHitOrStay:
    def test_h_or_hit_takes_a_card_and_s_or_stay_does_not(self, type_in):
        type_in("h", "HIT", "s", "Stay")
        assert [wants_a_card("Alice") for _ in range(4)] == [True, True, False, False]

    def test_any_other_answer_is_asked_again(self, type_in):
        unused = type_in("maybe", "", "s")
        assert not wants_a_card("Alice")
        assert unused == [], "An answer that is neither hit nor stay should be asked again."

    def test_each_player_in_turn_hits_until_they_stay(self, type_in, hand_of):
        hands = {"Alice": hand_of("2H 3H"), "Bob": hand_of("2S 3S")}
        type_in("h", "h", "s", "h", "s")
        take_turns(hands, Deck("4C 5C 6C 7C"))
        assert hands["Alice"].value == 14, "Alice should have taken the 4 and the 5."
        assert hands["Bob"].value == 11, "Bob should have taken the 6."

    def test_a_player_sees_their_hand_before_choosing(self, type_in, hand_of, capsys):
        type_in("h", "s")
        take_turns({"Alice": hand_of("2H 3H")}, Deck("4C 5C"))
        printed = capsys.readouterr().out
        assert "Total: 5" in printed
        assert "Total: 9" in printed, "Show the hand again after each hit."

    def test_a_busted_player_is_not_asked_again_and_the_next_one_is(self, type_in, hand_of):
        hands = {"Alice": hand_of("KH QH"), "Bob": hand_of("2S 3S")}
        type_in("h", "h", "s")
        take_turns(hands, Deck("5C 6C 7C"))
        assert [hand.value for hand in hands.values()] == [25, 11]

    def test_there_is_no_limit_of_five_cards(self, type_in, hand_of):
        hands = {"Alice": hand_of("2H 2S")}
        type_in("h", "h", "h", "h", "s")
        take_turns(hands, Deck("2C 2D 3C 3D 4C"))
        assert hands["Alice"].size == 6

    def test_everyone_stays_once_the_deck_is_empty(self, type_in, hand_of, capsys):
        type_in("h")
        take_turns({"Alice": hand_of("2H 3H"), "Bob": hand_of("2S 3S")}, Deck("4C"))
        assert "The deck is empty" in capsys.readouterr().out

    def test_a_whole_game_ends_with_its_winner(self, type_in, shuffle_to, capsys):
        unused = type_in("3", "Alice", "Bob", "Cy", "h", "s", "h", "s")
        shuffle_to("KH KD 5S QH 7D 6S 5C 9C")
        main()
        assert unused == [], "Ask for the number, then the names, then each player's moves."
        printed = capsys.readouterr().out
        assert "Total: 25" in printed, "At the end, show every hand, even a busted one."
        assert printed.strip().endswith("Cy wins!"), "Cy's 20 beats 17, and a bust."
