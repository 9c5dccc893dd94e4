"""The coach at the terminal table. The solver is loaded only when it is first asked for."""

from collections.abc import Iterator
from contextlib import suppress

from rich.text import Text

from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.session.display import Display
from blackjack.store.settings import Settings
from blackjack.strategy.chart import LongerCell
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.terminal.odds import draw_advice, draw_chart
from blackjack.wording.chart_text import chart_says

SWITCHES = {
    "feedback": ("feedback", "Pricing mistakes"),
    "perfect": ("perfect_play", "Grading against perfect play"),
    "count": ("show_count", "The Hi-Lo count"),
}
HELP = (
    "The coach: c gives a hint and chart shows the strategy chart. Type feedback to have "
    "mistakes priced, perfect to be graded against the exact best move, or count to see the "
    "Hi-Lo count; type the word again to turn it off."
)


# These three import the solver when called, so that a game with no coach needs no NumPy.


def hint_lines(display: Display) -> Iterator[Text]:
    from blackjack.coach import grading

    if display.decision is None:
        raise IllegalMoveError("There is nothing to decide yet. Deal first.")
    advice = grading.hint(display.decision, display.plan)
    yield Text(advice.situation, "bold yellow")
    yield from draw_advice(advice)


def chart(rules: Rules, decision: Decision | None) -> Iterator[Text]:
    from blackjack.odds.best_chart import best_chart

    best = best_chart(rules)
    if decision is None or Move.INSURE in decision.moves:
        yield from draw_chart(best, rules)
    elif isinstance(place := best.place_of(decision), LongerCell):
        yield from draw_chart(best, rules, place.cell)
        yield Text(chart_says(best, decision), "bold yellow")
    else:
        yield from draw_chart(best, rules, place)


def remark(before: Display, move: Move, settings: Settings) -> str:
    if not (settings.feedback and before.decision):
        return ""
    from blackjack.session.feedback import feedback_on

    return feedback_on(before, move, perfect_play=settings.perfect_play)


def toggle(settings: Settings, word: str) -> str:
    name, label = SWITCHES[word]
    setattr(settings, name, not getattr(settings, name))
    settings.feedback |= word == "perfect" and settings.perfect_play
    with suppress(BlackjackError):  # It still holds until the game is closed.
        settings.save()
    return f"{label} is {'on' if getattr(settings, name) else 'off'}."
