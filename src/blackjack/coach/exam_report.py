"""A finished test, in words."""

from typing import TYPE_CHECKING, NamedTuple

from blackjack.coach.drill_kinds import TITLES
from blackjack.names import listed
from blackjack.strategy.plan import Plan
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.setup import DEFAULT_STAKE
from blackjack.wording.chart_text import capitalised

if TYPE_CHECKING:
    from blackjack.coach.exam import Exam


class ExamReport(NamedTuple):
    """`kinds` are those to drill, and `misses` has a line for each, dearest first."""

    player: str
    plan: Plan
    is_ready: bool
    verdict: str
    score: str
    cost: str
    advice: str
    small_print: str
    kinds: list[str]
    misses: list[str]


def report_on(exam: "Exam", player: str, rounds_an_hour: int) -> ExamReport:
    plan, asked = exam.plan, len(exam.hands)
    stake = plan.unit or DEFAULT_STAKE
    hourly = exam.cost * stake * rounds_an_hour / CHIP
    ramp = ", raised by the count up to 12 times," if plan.has_plays else ""
    return ExamReport(
        player,
        plan,
        exam.is_ready,
        "Ready" if exam.is_ready else "Not ready yet",
        f"{asked - len(exam.misses)} of {asked} right",
        _cost(hourly) if exam.misses else "The test found no error to put a price on.",
        _advice(exam),
        f"The cost is a rough estimate from a sample of {asked} hands: it may be out by "
        "a factor of two, and can overlook a rare hand. "
        f"It assumes a stake of {chips_phrase(stake)}{ramp} and {rounds_an_hour} "
        "rounds an hour, as when alone with the dealer. "
        + (
            "Keeping the count and staking by it are not tested."
            if plan.has_plays
            else "It comes on top of any house edge."
        ),
        exam.to_drill,
        [capitalised(miss.hand.question.explain(miss.move)) for miss in exam.misses],
    )


def _cost(chips: float) -> str:
    """To one significant figure, since sixty hands can tell no more."""
    rounded = float(f"{chips:.1g}")
    amount = f"very roughly {rounded:,.0f} chips" if rounded > 1 else "about a chip or less"
    return f"Errors like these would cost {amount} an hour."


def _advice(exam: "Exam") -> str:
    kinds = listed([TITLES[kind].lower() for kind in exam.to_drill])
    if exam.is_ready:
        return f"That is little enough. To polish: {kinds}." if kinds else ""
    reason = "You missed the same sort of hand more than once. " if exam.has_gap else ""
    return f"{reason}Drill next: {kinds}."
