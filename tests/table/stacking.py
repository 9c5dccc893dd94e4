"""Stacked cards written without suits, where only their points matter."""

from collections import defaultdict
from itertools import cycle


def suited(values):
    """`8 9 8` as `8S 9S 8H`: each value takes the suits in turn, so one deck can supply them."""
    suits = defaultdict(lambda: cycle("SHDC"))
    return " ".join(value + next(suits[value]) for value in values.split())
