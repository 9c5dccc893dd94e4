"""The coach at the terminal table. The solver is loaded only when it is first asked for."""

from collections.abc import Iterator
from contextlib import suppress

from rich.console import RenderableType
from rich.text import Text

from blackjack.coach.plans import chart_note
from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.room.screen import Display
from blackjack.store.settings import Settings
from blackjack.strategy.chart import LongerCell
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.terminal.odds import draw_advice, draw_chart, draw_plays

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
    from blackjack.coach.advice import hint

    if display.decision is None:
        raise IllegalMoveError("There is nothing to decide yet. Deal first.")
    advice = hint(display.decision, display.plan)
    yield Text(advice.situation, "bold yellow")
    yield from draw_advice(advice)


def chart(rules: Rules, decision: Decision | None, plan: Plan | None) -> Iterator[RenderableType]:
    from blackjack.odds.opening import best_chart

    best, insure_from = best_chart(rules), plan.insure_from if plan else None
    if decision is None or Move.INSURE in decision.moves:
        yield from draw_chart(best, rules, insure_from=insure_from)
    else:
        place = best.place_of(decision)
        cell = place.cell if isinstance(place, LongerCell) else place
        if cell != place or (plan and plan.has_plays):  # The cell alone may mislead.
            yield Text(chart_note(best, plan, decision), "bold yellow")
        yield from draw_chart(best, rules, cell, insure_from)
    if plan and plan.has_plays:
        yield draw_plays(plan)


def remark(before: Display, move: Move, settings: Settings) -> str:
    if not (settings.feedback and before.decision):
        return ""
    from blackjack.room.feedback import feedback_on

    return feedback_on(before, move, perfect_play=settings.perfect_play)


def toggle(settings: Settings, word: str) -> str:
    name, label = SWITCHES[word]
    setattr(settings, name, not getattr(settings, name))
    settings.feedback |= word == "perfect" and settings.perfect_play
    with suppress(BlackjackError):  # It still holds until the game is closed.
        settings.save()
    return f"{label} is {'on' if getattr(settings, name) else 'off'}."
