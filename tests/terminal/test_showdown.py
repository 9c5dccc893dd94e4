import pytest

SAMPLE = """Enter player 1 name: Enter player 2 name: \nAlice's hand:
Cards in Hand:
10 of Hearts
9 of Spades
Total: 19

Bob's hand:
Cards in Hand:
K of Diamonds
5 of Clubs
Total: 15

Alice wins!
"""


def test_the_sample_run(run):
    assert run("showdown", "--deck", "10H KD 9S 5C", typed="Alice\nBob\n").out == SAMPLE


@pytest.mark.parametrize(
    ("deck", "typed", "ending"),
    [
        ("10H KD 9S 9C", "Ann\nBob\ns\nSTAND\n", "It's a tie between Ann and Bob!"),
        ("10H KD 9S 9C 5H 6H", "Ann\nBob\nh\nHit\n", "Everyone busted. Nobody wins."),
        ("AH KD AS 9C 9H", "Ann\nBob\nwhat\nh\ns\ns\n", "Ann wins!"),
        ("10H KD 9S 5C", "\nplayer 1\n[red]Zoë🂡\ns\ns\n", "Player 1 wins!"),
        ("5H KD 9S 9C", "Ann\n[red]Zoë🂡\ns\ns\n", "[red]Zoë🂡 wins!"),
        ("2H KD 2S 5C 2C 2D 3H 3S", "Ann\nBob\nh\nh\nh\nh\ns\ns\n", "Bob wins!"),
    ],
)
def test_hit_and_stay(run, deck, typed, ending):
    result = run("showdown", "--hit-stay", "--deck", deck, typed=typed)
    assert result.out.splitlines()[-1] == ending


def test_the_bonus_game_asks_until_the_number_of_players_makes_sense(run):
    out = run("showdown", "--bonus", "--seed", 1, typed="x\n1\n3\n\n\n\ns\ns\ns\n").out
    assert out.count("How many players?") == 3
    assert "Player 3's hand:" in out


def test_26_players_empty_the_deck_and_everyone_stays(run):
    out = run("showdown", "--players", 26, "--hit-stay", typed="\n" * 26).out
    assert "The deck is empty" in out
    assert out.count("Total:") == 26
