"""The verdict on a test, in words: what the player's own play would cost, and what comes next."""

from dataclasses import replace

from blackjack.coach import costs
from blackjack.practice.exam import MOST_COST, ExamReport
from blackjack.room import next_steps
from blackjack.room.commands import Act, StartDrill
from blackjack.room.pages import Button, Figure, Listing, Report
from blackjack.table.my_table import MyTable
from blackjack.wording.amounts import cost_phrase, rough_chips

_STANDARD = (
    f"Ready means that your mistakes cost at most 1 chip in each {1 / MOST_COST:,.0f} staked, and "
    "that you missed no sort of hand twice."
)
_FOR_A_COUNTER = (
    "The count raises that stake up to 12 times. Keeping the count and staking by it are not "
    "tested."
)
_THE_CARD = "Print a card of every move and signal to take along. Most casinos allow one."


def verdict(exam: ExamReport, table: MyTable, drill: StartDrill) -> Report:
    """`drill` is the command for a drill of the same player, rules and count."""
    table = replace(table, stake=exam.plan.unit or table.stake)
    paragraphs, buttons = [_what_to_learn(exam)], []
    small_print = (
        f"{_STANDARD} Their cost is judged from {exam.asked} hands, so it may be out by a "
        f"factor of two. {costs.pace_in_words(table)}"
    )
    if exam.kinds:
        buttons.append(next_steps.drill_misses(table, drill.replace(kinds=tuple(exam.kinds))))
    cost = f"cost about {rough_chips(exam.loss * table.staked_an_hour)}"
    figures = [Figure("Your mistakes in an hour", cost)] if exam.missed else []
    if exam.plan.has_plays:  # What a count earns takes the simulator, so only errors are priced.
        small_print += f" {_FOR_A_COUNTER}"
    else:
        figures = [
            Figure("An hour as you play", cost_phrase(costs.hourly(table, exam.loss))),
            Figure("An hour of perfect play", cost_phrase(costs.hourly(table))),
            *figures,
        ]
        wins = " The casino still wins in the long run." if costs.hourly(table) < 0 else ""
        paragraphs += [costs.night_in_words(table, exam.loss) + wins, _THE_CARD]
        buttons += [next_steps.print_card(table), next_steps.plan_night(table)]
    missed = Listing("What you missed", tuple((line,) for line in exam.misses))
    return Report(
        title=f"{exam.verdict}: {exam.score}.",
        tone="good" if exam.is_ready else "bad",
        figures=tuple(figures),
        paragraphs=tuple(paragraphs),
        listings=(missed,) if exam.missed else (),
        small_print=small_print,
        buttons=(*buttons, Button("Close", Act.END_PRACTICE)),
    )


def _what_to_learn(exam: ExamReport) -> str:
    if not exam.missed:
        return "You made no mistake."
    if exam.is_ready:
        why = "Your mistakes cost little."
    elif exam.has_gap:
        why = "You missed one sort of hand more than once."
    else:
        why = "You missed little, but it comes up often enough to cost you."
    return f"{why} The one thing to learn next: {exam.missed[0].rule}"
