"""Blackjack. Start reading at `Card`, `Hand` and `Deck`; docs/python.md has the other names."""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.hand import Hand
from blackjack.errors import BlackjackError, EmptyDeckError, IllegalMoveError, InvalidInputError

__version__ = "2.0.0"
__all__ = [
    "CASINO",
    "SIMPLE",
    "Advice",
    "BlackjackError",
    "Card",
    "Chart",
    "Decision",
    "Deck",
    "EmptyDeckError",
    "Hand",
    "IllegalMoveError",
    "InvalidInputError",
    "Move",
    "Rules",
    "Table",
    "advise",
    "best_chart",
    "round_value",
    "simulate",
]

# The other names load when first used, so that a program on the three classes loads little else.
if TYPE_CHECKING:
    from blackjack.api import Table, advise, best_chart, round_value, simulate
    from blackjack.coach.advice import Advice
    from blackjack.strategy.chart import Chart
    from blackjack.table.decision import Decision
    from blackjack.table.rules import CASINO, SIMPLE, Rules
    from blackjack.table.terms import Move
else:
    _MODULES = {
        "api": ("Table", "advise", "best_chart", "round_value", "simulate"),
        "coach.advice": ("Advice",),
        "strategy.chart": ("Chart",),
        "table.decision": ("Decision",),
        "table.rules": ("CASINO", "SIMPLE", "Rules"),
        "table.terms": ("Move",),
    }

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"blackjack.{module}"), name)
        raise AttributeError(f"module 'blackjack' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
