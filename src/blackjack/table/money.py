"""Money is a whole number of hundredths of a chip, so every payout is exact."""

import re

from blackjack.errors import InvalidInputError, quoted

CHIP = 100
MOST_CHIPS = 1_000_000_000
DENOMINATIONS = [n * scale for scale in (1, 1_000, 1_000_000) for n in (1, 5, 25, 100, 500)]
"""What the chips in a rack are worth."""


def parse_chips(text: str, what: str = "A stake", *, least: int = 1) -> int:
    """A typed number of whole chips, such as `15`, `$15` or `1,000`, as money."""
    digits = re.sub(r"^[$€£]", "", text.strip())
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", digits):
        digits = digits.replace(",", "")
    if not re.fullmatch(r"[0-9]{1,18}", digits) or not least <= int(digits) <= MOST_CHIPS:
        raise InvalidInputError(
            f"{what} is a whole number of chips from {least} to {MOST_CHIPS:,}, not {quoted(text)}."
        )
    return int(digits) * CHIP


def from_chips(chips: float | str, what: str = "A stake", *, least: int = 1) -> int:
    """A number of whole chips, as money."""
    return parse_chips(str(chips).removesuffix(".0"), what, least=least)


def in_chips(money: float) -> int | float:
    """Money as a plain number, for JSON and CSV."""
    return int(money // CHIP) if money % CHIP == 0 else round(money / CHIP, 9)


def format_chips(money: float, *, signed: bool = False) -> str:
    """`1,000` or `107.50`; with `signed`, a gain starts with `+`."""
    money = round(money)
    sign = "+" if signed and money else "-"
    return f"{money / CHIP:{sign},.{2 if money % CHIP else 0}f}"


def chips_phrase(money: float) -> str:
    return f"{format_chips(money)} {'chip' if money == CHIP else 'chips'}"
