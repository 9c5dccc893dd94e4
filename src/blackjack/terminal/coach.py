"""The coach at the terminal table. The solver is loaded only when it is first asked for."""

from collections.abc import Iterator
from contextlib import suppress

from rich.text import Text

from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.store.settings import Settings
from blackjack.table.decision import decision_in
from blackjack.table.terms import Move
from blackjack.table.view import TableView
from blackjack.terminal.odds import draw_advice, draw_chart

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


def hint(view: TableView) -> Iterator[Text]:
    from blackjack.coach import grading

    decision = decision_in(view)
    if decision is None:
        raise IllegalMoveError("There is nothing to decide yet. Deal first.")
    advice = grading.hint(view.rules, decision)
    yield Text(advice.situation, "bold yellow")
    yield from draw_advice(advice)


def chart(view: TableView) -> Iterator[Text]:
    from blackjack.coach.grading import chart_move
    from blackjack.odds.best_chart import best_chart

    decision = decision_in(view)
    marked = chart_move(view.rules, decision)[0] if decision else None
    return draw_chart(best_chart(view.rules), f"Strategy chart: {view.rules}", marked)


def remark(before: TableView, move: Move, settings: Settings) -> str:
    if not settings.feedback:
        return ""
    from blackjack.coach.grading import feedback

    return feedback(before, move, perfect_play=settings.perfect_play)


def switch(settings: Settings, word: str) -> str:
    name, label = SWITCHES[word]
    setattr(settings, name, not getattr(settings, name))
    settings.feedback |= word == "perfect" and settings.perfect_play
    with suppress(BlackjackError):  # It still holds until the game is closed.
        settings.save()
    return f"{label} is {'on' if getattr(settings, name) else 'off'}."
