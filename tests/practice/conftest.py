from random import Random

import pytest


@pytest.fixture(autouse=True)
def _the_same_hands_every_run(monkeypatch):
    """A drill that keeps its progress takes no seed, so the tests give it one this way."""
    monkeypatch.setattr(
        "blackjack.practice.quiz.Random", lambda seed: Random(0 if seed is None else seed)
    )
