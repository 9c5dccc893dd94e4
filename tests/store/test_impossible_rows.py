"""A row that is good JSON, but tells of play that cannot have happened, is damage too."""

import json

import pytest

from blackjack.store.history import Archive
from tests.store.saves import ANN, reopened, sql
from tests.support import play_saved

TWO_HITS = ("2S 9C 3H 8D 4C KS", "deal hit hit stay")


def unreadable(home):
    with Archive(home) as archive:
        list(archive.rounds())
        return archive.unreadable


@pytest.mark.parametrize(
    ("of_the_round", "of_a_decision", "is_damage"),
    [
        ({}, {}, False),
        ({}, {"cards_left": 1, "unseen": [0] * 9 + [2]}, False),
        ({"dealt": "2S 9C 3H 8D 4C KH"}, {}, True),
        ({"seats": [], "plays": []}, {}, True),
        ({}, {"cards": ["2S"]}, True),
        ({}, {"cards": ["KS", "KH", "2S"]}, True),
        ({}, {"move": "split"}, True),
        ({}, {"seat": -1}, True),
        ({}, {"seat": 1}, True),
        ({}, {"seat": 2}, True),
        ({}, {"cards_left": 0}, True),
        ({}, {"cards_left": 10, "unseen": [1] * 10}, True),
        ({}, {"cards_left": 1, "unseen": [1] * 9}, True),
        ({}, {"cards_left": 1, "unseen": [1] * 11}, True),
        ({}, {"cards_left": 1, "unseen": [-1] + [1] * 9}, True),
        ({}, {"unseen": [32] * 10}, True),
    ],
)
def test_a_round_must_fit_its_cards_and_seats(home, of_the_round, of_a_decision, is_damage):
    play_saved(ANN, TWO_HITS)
    [(text,)] = sql(home, "SELECT record FROM rounds")
    record = json.loads(text)
    record["plays"][0] |= of_a_decision
    sql(home, "UPDATE rounds SET record = ?", json.dumps(record | of_the_round))
    assert unreadable(home) == ([1] if is_damage else [])


def test_a_damaged_file_in_a_folder_that_cannot_be_written_is_left(home, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    home.mkdir()
    (home / "blackjack.db").write_bytes(b"junk" * 999)
    monkeypatch.setattr("pathlib.Path.mkdir", refuse)
    assert "cannot be read now, and is left as it is" in reopened()[1]
    assert (home / "blackjack.db").read_bytes() == b"junk" * 999
