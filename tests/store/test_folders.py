"""The data folder is made when it is missing, however deep, and used as it is when it is there."""

import pytest

from blackjack.store.drills import DrillProgress, Learning
from blackjack.store.history import Archive
from blackjack.store.settings import Settings
from blackjack.table.rules import CASINO
from tests.store.saves import ANN, WIN, saved_room
from tests.support import play_saved


@pytest.fixture
def deep(home, monkeypatch):
    folder = home / "games" / "cards"
    monkeypatch.setenv("BLACKJACK_HOME", str(folder))
    return folder


def test_a_game_is_saved(deep):
    left = play_saved(ANN, WIN)
    with saved_room() as room:
        view = room.table.screen()  # The room's own screen opens with the last round swept away.
        assert (view.seats, view.dealer, view.banner) == (left.seats, left.dealer, left.banner)
        assert (view.cards_left, room.screen().notices) == (left.cards_left, ())
    assert (deep / "blackjack.db").exists()


def test_drill_progress_is_saved(deep):
    for cell in ("hard 16 v 10", "soft 18 v 9"):
        with Archive(deep, to_write=True) as archive:
            DrillProgress(archive, "Ann", CASINO).keep({cell: Learning(1, 2, 3)})
    with Archive(deep) as archive:
        kept = DrillProgress(archive, "ann", CASINO).load()
    assert kept == {"hard 16 v 10": (1, 2, 3), "soft 18 v 9": (1, 2, 3)}


def test_settings_start_with_motion_and_no_aids_and_are_saved(deep):
    first = Settings.load()
    assert first.motion
    assert not (first.feedback or first.perfect_play or first.show_count)
    for settings in (Settings(feedback=True), Settings(show_count=True)):
        settings.save()
        assert Settings.load() == settings
