"""Stacked cards written without suits, and what an engine tells of playing them."""

from collections import defaultdict
from itertools import cycle

from blackjack.table.past import replay
from blackjack.table.view import view_of


def suited(values):
    """`8 9 8` as `8S 9S 8H`: each value takes the suits in turn, so one deck can supply them."""
    suits = defaultdict(lambda: cycle("SHDC"))
    return " ".join(value + next(suits[value]) for value in values.split())


def events_of(table, move, stakes=()):
    events = []
    table.watcher = events.append
    table.act(move, stakes)
    return events


def replayed(record):
    """The view at the end of this round, played again."""
    views = []
    replay(record, lambda _, engine: views.append(view_of(engine)))
    return views[-1]
