"""Step 6. These click the window's buttons. Run them with: python -m pytest test_game.py"""

import pytest

pytest.importorskip("PySide6.QtWidgets", reason="The window needs PySide6.", exc_type=ImportError)

import game
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from blackjack import Deck

app = QApplication(["tests", "-platform", "offscreen"])  # Nothing appears on the screen.
game.PAUSE = 0


@pytest.fixture(autouse=True)
def alerts():
    """Each message box's text, with the result on show behind it. Each box is closed at once."""
    seen = []

    def close_any_box():
        if box := app.activeModalWidget():
            seen.append((box.text(), box.parent().resultLabel.text() if box.parent() else ""))
            box.accept()

    timer = QTimer(interval=1)
    timer.timeout.connect(close_any_box)
    timer.start()
    yield seen
    timer.stop()


def click(table, name):
    """Click a button. Qt would only print an error in its method, so that is raised here."""
    errors = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.excepthook", lambda kind, error, trace: errors.append(error))
        getattr(table.window, f"{name}Button").click()
    if errors:
        raise errors[0]


def play(cards, clicks="", rest_of_the_deck=True):
    """Click New Game and then these buttons. The deal goes: player, dealer, player, dealer."""
    table = game.Game()
    table.deck = Deck() if rest_of_the_deck else Deck(cards)
    table.deck.stack(cards)
    for name in ["newGame", *clicks.split()]:
        click(table, name)
    return table


def scores(table):
    return table.window.playerScore.text(), table.window.dealerScore.text()


def buttons_on(table):
    names = ("newGame", "hit", "stay")
    return [name for name in names if getattr(table.window, f"{name}Button").isEnabled()]


def result(table):
    return table.window.resultLabel.text()


def test_the_table_opens_empty_and_waits_for_new_game():
    table = game.Game()
    assert scores(table) == ("0", "0")
    assert buttons_on(table) == ["newGame"]


def test_the_deck_is_whole_and_shuffled():
    assert game.Game().deck.size == 52
    assert game.Game().deck.cards != game.Game().deck.cards, "Shuffle each new deck."


def test_new_game_deals_two_cards_each_in_turn():
    table = play("KS 9C 5H 8D")
    assert [card.code for card in table.player.cards] == ["KS", "5H"]
    assert [card.code for card in table.dealer.cards] == ["9C", "8D"]
    assert not table.window.playerCard2.pixmap().isNull(), "Show each card that is dealt."


def test_only_the_dealers_second_card_is_face_down_and_it_is_not_counted():
    table = play("KS 9C 5H 8D")
    assert [card.is_face_up for card in table.dealer.cards] == [True, False]
    assert scores(table) == ("15", "9")


def test_during_a_game_hit_and_stay_work_and_new_game_does_not():
    assert buttons_on(play("KS 9C 5H 8D")) == ["hit", "stay"]


def test_hit_gives_the_player_one_card_face_up():
    table = play("KS 9C 5H 8D 3C", "hit")
    assert scores(table) == ("18", "9")
    assert buttons_on(table) == ["hit", "stay"], "At 18 the player still chooses."


def test_21_is_an_ordinary_total_and_the_player_still_chooses():
    assert buttons_on(play("AS 9C KH 8D")) == ["hit", "stay"]
    assert buttons_on(play("5S 9C 6H 8D KS", "hit")) == ["hit", "stay"]


def test_stay_ends_the_game():
    assert buttons_on(play("KS 9C 5H 8D", "stay")) == ["newGame"], "Connect Stay to end_turn."


def test_a_player_over_21_is_busted_and_loses():
    table = play("KS 9C 5H 8D 7H", "hit")
    assert table.window.playerScore.text() == "22 Busted"
    assert result(table).startswith("Dealer wins"), "22 is more than 17, but it is busted."
    assert "bust" in result(table).lower(), "The result should say who busted."
    assert buttons_on(table) == ["newGame"]


def test_a_busted_player_never_wins(hand_of):
    assert not game.player_wins(hand_of("KS QS 2H"), hand_of("KD 7D"))
    assert not game.player_wins(hand_of("KS QS 2H"), hand_of("KD 6D QD")), "Not if both bust."


def test_the_dealer_does_not_play_against_a_busted_player():
    table = play("KS 2C 5H 3D 9H", "hit")
    assert table.dealer.size == 2, "The dealer should draw no card."
    assert table.window.dealerScore.text() == "2", "The second card should stay face down."


def test_a_fifth_card_ends_the_players_turn_but_wins_nothing_by_itself():
    table = play("2S KC 2H QD 2D 2C 3S", "hit hit hit")
    assert buttons_on(table) == ["newGame"], "Nobody may hold more than five cards."
    assert scores(table) == ("11", "20")
    assert result(table).startswith("Dealer wins")


@pytest.mark.parametrize("second", ["2", "3", "4", "5", "6"])
def test_the_dealer_draws_on_16_or_less_even_when_ahead(second):
    table = play(f"5S KC 6H {second}D 5C", "stay")
    assert table.dealer.size == 3, f"The dealer must take a card on {10 + int(second)}."


def test_the_dealer_stays_on_17_even_when_behind():
    table = play("KS KC QH 7D", "stay")
    assert scores(table) == ("20", "17"), "The dealer turns the second card, and stays on 17."


def test_the_dealer_stays_on_a_17_with_an_ace():
    assert play("KS AC QH 6D", "stay").dealer.size == 2, "An ace and a 6 make 17."


def test_the_dealer_stops_at_five_cards_even_under_17():
    table = play("KS 2C QH 2D 2S 2H 3C", "stay")
    assert scores(table) == ("20", "11"), "Nobody may hold more than five cards."


def test_the_dealer_draws_one_visible_step_at_a_time(monkeypatch):
    table, seen = play("KS 2C QH 3D 4S 9H"), []
    monkeypatch.setattr(game, "pause", lambda: seen.append(table.window.dealerScore.text()))
    click(table, "stay")
    assert {"5", "9"} <= set(seen), "Show the table and pause() after turning the second card, too."


def test_no_button_works_during_a_pause(monkeypatch):
    table, seen = game.Game(), []
    table.deck.stack("KS 2C QH 3D 4S 9H")
    monkeypatch.setattr(game, "pause", lambda: seen.extend(buttons_on(table)))
    click(table, "newGame")
    click(table, "stay")
    assert seen == [], "Turn the buttons off before dealing, or a click would cut in."


def test_a_busted_dealer_loses(hand_of):
    assert game.player_wins(hand_of("KS 2H"), hand_of("KC 6D QS")), "12 beats a busted 26."
    table = play("KS KC 2H 6D QS", "stay")
    assert scores(table) == ("12", "26 Busted")
    assert result(table).startswith("You win")
    assert "bust" in result(table).lower(), "The result should say who busted."


def test_the_higher_score_wins():
    assert result(play("KS KC 9H 8D", "stay")).startswith("You win"), "19 beats 18."
    assert result(play("KS KC 8H 9D", "stay")).startswith("Dealer wins"), "18 loses to 19."
    assert "19" in result(play("KS KC 9H 8D", "stay")), "The result should give the totals."


def test_the_dealer_wins_a_tie_and_the_result_says_why():
    table = play("KS 10C QH JD", "stay")
    assert result(table).startswith("Dealer wins"), "A tie at 20 goes to the dealer."
    assert "tie" in result(table).lower(), "Say that it was a tie, or it looks like a mistake."


def test_new_game_clears_the_table_but_does_not_refill_the_deck():
    table = play("KS KC 9H 8D 2S 3S 4S 5S", "stay newGame")
    assert (scores(table), result(table)) == (("6", "3"), ""), "The last game should be gone."
    assert table.deck.size == 44, "No card comes twice until all 52 are dealt."


def test_there_is_no_alert_while_a_card_is_left(alerts):
    play("KS KC 9H 8D 2S", "stay", rest_of_the_deck=False)
    assert alerts == []


@pytest.mark.parametrize(
    ("cards", "clicks", "ending"),
    [
        pytest.param("KS KC 9H", "", game.NO_RESULT, id="during the deal"),
        pytest.param("KS KC 9H 8D", "", game.NO_RESULT, id="before the player's choice"),
        pytest.param("KS KC 9H 8D QS", "hit", "Dealer wins", id="as the player busts"),
        pytest.param("KS 2C 9H 3D 4S", "stay", game.NO_RESULT, id="before the dealer has 17"),
        pytest.param("KS KC 9H 3D 4S", "stay", "You win", id="as the dealer reaches 17"),
    ],
)
def test_the_last_card_brings_an_alert_and_then_a_reset(alerts, cards, clicks, ending):
    table = play(cards, clicks, rest_of_the_deck=False)
    assert len(alerts) == 1, "One message box should open when the cards run out."
    text, result_behind_it = alerts[0]
    assert "52" in text, "It should say that all 52 cards have been dealt."
    assert result_behind_it.startswith(ending), "The window should show this until the box closes."
    assert (table.deck.size, scores(table)) == (52, ("0", "0")), "Then the game should reset."
    assert table.deck.cards != Deck().cards, "Shuffle the new deck."
    assert buttons_on(table) == ["newGame"]
