"""Helpers that pytest gives to any test that names them."""

import pytest

from blackjack import Card, Deck, Hand


@pytest.fixture
def hand_of():
    """`hand_of("AS 9C")` is a hand with those cards."""

    def hand_of(codes):
        hand = Hand()
        for code in codes.split():
            hand.deal(Card.from_code(code))
        return hand

    return hand_of


@pytest.fixture
def shuffle_to(monkeypatch):
    """After `shuffle_to("AS 9C")`, shuffling a deck puts those cards on top."""

    def shuffle_to(codes):
        monkeypatch.setattr(Deck, "shuffle", lambda deck, rng=None: deck.stack(codes))

    return shuffle_to


@pytest.fixture
def type_in(monkeypatch):
    """After `type_in("Alice", "Bob")`, `input` gives those answers. It returns the ones unused."""

    def type_in(*answers):
        unused = list(answers)

        def answer(question=""):
            if not unused:
                pytest.fail(f"The game asked one question too many: {question!r}")
            print(question + unused[0])
            return unused.pop(0)

        monkeypatch.setattr("builtins.input", answer)
        return unused

    return type_in
