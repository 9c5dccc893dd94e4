"""Amounts that are only estimates, in words. Each is given to two significant figures."""

import math
from collections.abc import Callable

from blackjack.table.money import CHIP


def rough_chips(chips: float, to_whole: Callable[[float], int] = round) -> str:
    """`5.5 chips` or `1,200 chips`."""
    return so_many(max(1 / CHIP, round(rounded(chips, to_whole), 2)), "chip")


def cost_phrase(result: float) -> str:
    """`costs about 25 chips`, for a result of -25."""
    return f"{'wins' if result > 0 else 'costs'} about {rough_chips(abs(result))}"


def up_or_down(chips: float) -> str:
    """`40 chips up`, `12 chips down` or `level`."""
    return f"{rough_chips(abs(chips))} {'up' if chips > 0 else 'down'}" if chips else "level"


def rounded(amount: float, to_whole: Callable[[float], int] = round) -> float:
    """To two significant figures."""
    step: float = 10 ** (math.floor(math.log10(amount or 1)) - 1)
    return step * to_whole(round(amount / step, 6))


def so_many(amount: float, thing: str) -> str:
    return f"{plain_number(amount)} {thing}{'' if amount == 1 else 's'}"


def plain_number(amount: float) -> str:
    return f"{amount:,.2f}".rstrip("0").removesuffix(".")


def company(others: int) -> str:
    return f"with {so_many(others, 'other player')}" if others else "alone with the dealer"
