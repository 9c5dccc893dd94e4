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


def verdict(exam: ExamReport, table: MyTable, drill: StartDrill) -> Report:
    """`drill` is the command for a drill of the same player, rules and count."""
    table = replace(table, stake=exam.plan.unit or table.stake)
    missed = Listing("What you missed", tuple((line,) for line in exam.misses))
    drill_these = next_steps.drill_misses(table, drill.replace(kinds=tuple(exam.kinds)))
    report = Report(
        title=f"{exam.verdict}: {exam.score}.",
        tone="good" if exam.is_ready else "bad",
        paragraphs=(_what_to_learn(exam),),
        listings=(missed,) if exam.missed else (),
        small_print=(
            f"{_STANDARD} Their cost is judged from {exam.asked} hands, so it may be out by a "
            f"factor of two. {costs.pace_in_words(table)}"
        ),
        buttons=(drill_these,) if exam.missed else (),
    )
    with_prices = _priced_for_a_counter if exam.plan.has_plays else _priced
    report = with_prices(report, exam, table)
    return report.replace(buttons=(*report.buttons, Button("Close", Act.END_PRACTICE)))


def _what_to_learn(exam: ExamReport) -> str:
    if not exam.missed:
        return "You made no mistake."
    gap = "You missed one sort of hand more than once. " if exam.has_gap else ""
    return f"{gap}The one thing to learn next: {exam.missed[0].rule}"


def _priced(report: Report, exam: ExamReport, table: MyTable) -> Report:
    """The player's hour beside a perfect one, the night, and the way to the card."""
    own, perfect = (cost_phrase(costs.hourly(table, errors)) for errors in (exam.loss, 0))
    night = costs.night_in_words(table, exam.loss)
    wins = " The house still wins in the long run." if costs.hourly(table) < 0 else ""
    card = "You may take the card to the table: it has every move, and the signals."
    return report.replace(
        paragraphs=(*report.paragraphs, night + wins, card),
        figures=(Figure("An hour as you play", own), Figure("An hour of perfect play", perfect)),
        buttons=(*report.buttons, next_steps.print_card(table), next_steps.plan_night(table)),
    )


def _priced_for_a_counter(report: Report, exam: ExamReport, table: MyTable) -> Report:
    """What a count earns takes the simulator, so only the mistakes are priced."""
    cost = f"cost about {rough_chips(exam.loss * table.staked_an_hour)}"
    return report.replace(
        figures=(Figure("Your mistakes in an hour", cost),) if exam.missed else (),
        small_print=f"{report.small_print} The count raises that stake up to 12 times. Keeping "
        "the count and staking by it are not tested.",
    )
