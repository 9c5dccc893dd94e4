"""Which names are one name, and which are none."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.errors import InvalidInputError
from blackjack.names import name_key, typed_name


@pytest.mark.parametrize(
    "twin",
    [
        *(f"An{unseen}n Lee" for unseen in "\u200b\u200c\u200d\u2060\ufeff\u00ad\ufe0f\U000e0041"),
        "\u200b Ann Lee \u200b",
        "Ann  Lee",
        "Ann\N{NO-BREAK SPACE}Lee",
        "Ann Lee\N{HANGUL FILLER}",
        "\N{CYRILLIC CAPITAL LETTER A}nn Lee",
        "\N{GREEK CAPITAL LETTER ALPHA}nn Lee",
        "\N{MATHEMATICAL SANS-SERIF CAPITAL A}nn Lee",
    ],
)
def test_names_that_look_the_same_are_one_name(twin):
    with pytest.raises(InvalidInputError, match="taken"):
        typed_name(twin, ["Ann Lee"])


@pytest.mark.parametrize("name", ["\u200b", "\u200d \u200d", "\u3164", "\u2800", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(InvalidInputError, match="blank"):
        typed_name(name)


def test_emoji_and_scripts_keep_their_joiners_and_unlike_names_stay_apart():
    names = ["👩\u200d🚀", "❤\ufe0f", "گل\u200cرخ", "ශ්\u200dරී", "Zoë", "Zoe", "Анна", "Anna"]
    assert [typed_name(name, names[:place]) for place, name in enumerate(names)] == names


@given(st.text())
def test_a_key_is_its_own_key(name):
    assert name_key(name_key(name)) == name_key(name)
