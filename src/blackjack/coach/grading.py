"""How good a move was, by either of two standards."""

from dataclasses import replace
from functools import lru_cache

from blackjack.coach.advice import SAME_VALUE, Advice, advise, ranked
from blackjack.coach.plan_remarks import reason
from blackjack.coach.totals import Grade
from blackjack.odds.best_chart import best_chart
from blackjack.odds.solver import solve
from blackjack.strategy.chart import Place
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.terms import Move, Values


@lru_cache(maxsize=4096)
def grade(decision: Decision, move: Move) -> Grade:
    return grade_by(solve(decision), move, best_chart(decision.rules)(decision))


def grade_by(values: Values, move: Move, by_chart: Move) -> Grade:
    """The grade of a move, given what each move is worth."""
    best = next(iter(ranked(values)))
    loss = values[best] - values[move]
    return Grade(best, by_chart, loss if loss > SAME_VALUE else 0)


def chart_cell(decision: Decision) -> Place | None:
    """The cell or exception of the best chart that answers this decision; insurance has none."""
    if Move.INSURE in decision.moves:
        return None
    return best_chart(decision.rules).place_of(decision)


def hint(decision: Decision, plan: Plan | None = None) -> Advice:
    """Advice for someone who may be learning the chart, and would wonder why it differs."""
    if plan:
        return _plan_hint(decision, plan)
    advice, by_chart = advise(decision), best_chart(decision.rules)(decision)
    if by_chart is advice.best:
        return advice
    note = f"The strategy chart, which does not know these exact cards, says {by_chart}."
    return replace(advice, notes=[note, *advice.notes])


def _plan_hint(decision: Decision, plan: Plan) -> Advice:
    advice, planned = advise(decision), plan(decision)
    notes = advice.notes
    if grade_by(advice.values, planned, planned).loss:
        notes = [f"Someone who knew every card left would {advice.best}.", *notes]
    return replace(advice, planned=planned, sentence=reason(plan, decision), notes=notes)


def price(loss: float, stake: int | None) -> str:
    """A loss in chips, or with no stake given, as a share of one."""
    amount, unit = (loss * stake / CHIP, "chips") if stake else (loss, "of a stake")
    return f"{amount:,.2f} {unit}" if amount >= 0.005 else f"under 0.01 {unit}"
