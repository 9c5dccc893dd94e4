"""The graph of hands, built as NumPy builds it where its plain integer has 32 bits."""

import runpy
from functools import partial

import numpy as np

from blackjack.odds import hands


def test_the_graph_of_hands_is_the_same_with_narrow_integers(monkeypatch):
    monkeypatch.setattr(np, "intp", np.int32)
    monkeypatch.setattr(np, "arange", partial(np.arange, dtype=np.int32))
    narrow = runpy.run_path(hands.__file__)["HANDS"]
    monkeypatch.undo()
    for name in ("counts", "size", "total", "soft", "child"):
        assert np.array_equal(getattr(narrow, name), getattr(hands.HANDS, name)), name
    # There, `take`, `repeat` and `bincount` refuse 64-bit places and counts.
    assert narrow.counts.dtype == narrow.total.dtype == np.int32
