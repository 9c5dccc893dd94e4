"""The lesson's console games print what `blackjack showdown` prints, deck for deck."""

import io
import runpy
from random import Random

import pytest

from blackjack import Deck
from tests.support import ROOT

LESSON = ROOT / "examples/lesson"


@pytest.fixture
def play_both(run, monkeypatch, capsys):
    def play_both(script, seed, lines):
        typed = "".join(f"{line}\n" for line in lines)
        options = ["--bonus"] if "bonus" in script else []
        expected = run("showdown", *options, "--seed", seed, typed=typed).out
        shuffle = Deck.shuffle
        with monkeypatch.context() as patch:
            patch.syspath_prepend(LESSON)
            patch.setattr(Deck, "shuffle", lambda deck: shuffle(deck, seed))
            patch.setattr("sys.stdin", io.StringIO(typed))
            runpy.run_path(str(LESSON / script), run_name="__main__")
        assert capsys.readouterr().out == expected
        return expected

    return play_both


def test_the_console_game_is_showdown(play_both):
    outputs = [play_both("console.py", seed, ["Alice", "Bob"]) for seed in range(40)]
    endings = {output.splitlines()[-1] for output in outputs}
    assert endings == {"Alice wins!", "Bob wins!", "It's a tie between Alice and Bob!"}


def test_the_bonus_game_is_showdown_with_its_bonus(play_both):
    outputs = ""
    for seed in range(40):
        rng = Random(seed)
        count = rng.choice([2, 3, 7, 20, 26])
        moves = rng.choices(["h", "Hit", "s"] if seed % 4 else ["h"], k=60)
        outputs += play_both("console_bonus.py", seed, [count, *[""] * count, *moves])
    for words in ("wins!", "a tie between", "Everyone busted", "The deck is empty"):
        assert words in outputs


def test_a_bad_answer_is_asked_again(play_both):
    play_both("console_bonus.py", 1, ["x", "1", "27", "", "2", "Ann", "ann", "", "?", "s", "s"])
