import pytest

from blackjack import InvalidInputError
from blackjack.table.money import chips_phrase, format_chips, from_chips, in_chips, parse_chips
from blackjack.table.setup import NO_LIMITS


@pytest.mark.parametrize(
    ("text", "money"),
    [
        ("1", 100),
        (" 25 ", 2500),
        ("$15", 1500),
        ("£1,000", 100_000),
        ("1,000,000,000", 100_000_000_000),
    ],
)
def test_whole_chips_are_read_as_hundredths(text, money):
    assert parse_chips(text) == money


@pytest.mark.parametrize("text", ["", "0", "-5", "2.5", "1,00", "ten", "$", "$$5", "1000000001"])
def test_anything_else_is_refused(text):
    with pytest.raises(InvalidInputError, match="from 1 to 1,000,000,000"):
        parse_chips(text)


def test_a_number_of_chips_may_be_a_whole_float():
    assert from_chips(10.0) == from_chips(10) == 1000


def test_a_table_with_no_limits_takes_any_stake_that_can_be_typed():
    assert str(NO_LIMITS) == "1 to 1,000,000,000"


@pytest.mark.parametrize(
    ("money", "number", "plain", "signed", "phrase"),
    [
        (0, "0", "0", "0", "0 chips"),
        (100, "1", "1", "+1", "1 chip"),
        (101, "1.01", "1.01", "+1.01", "1.01 chips"),
        (-750, "-7.5", "-7.50", "-7.50", "-7.50 chips"),
        (100_000, "1000", "1,000", "+1,000", "1,000 chips"),
    ],
)
def test_money_is_written_in_chips(money, number, plain, signed, phrase):
    assert repr(in_chips(money)) == number
    assert (format_chips(money), format_chips(money, signed=True)) == (plain, signed)
    assert chips_phrase(money) == phrase
