"""The best move and why, and how good the move made was."""

from dataclasses import dataclass, replace
from functools import lru_cache

from blackjack.coach.plans import reason
from blackjack.coach.totals import Grade
from blackjack.names import listed
from blackjack.odds.opening import best_chart
from blackjack.odds.solver import assumptions, outlook, solve, ten_in_the_hole
from blackjack.strategy.chart import Place
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.rules import NUMBER_WORDS
from blackjack.table.seats import TableHand
from blackjack.table.terms import Move, Values
from blackjack.wording.charts import capitalised, situation

SAME_VALUE = 1e-9
_DOING = {
    Move.HIT: "hitting",
    Move.STAY: "staying",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
}


@dataclass(frozen=True, repr=False)
class Advice:
    """What each move of a decision is worth, best first, and why.

    `bust` is the chance that one more card busts, and `dealer` that of each dealer's ending.
    """

    situation: str
    values: Values
    bust: float | None
    dealer: dict[str, float]
    sentence: str
    notes: list[str]
    planned: Move | None = None
    """At a table with a plan, the plan's move, which is then the one advised."""

    @property
    def best(self) -> Move:
        return self.planned or next(iter(self.values))

    def __repr__(self) -> str:
        values = ", ".join(f"{move} {value:+.4f}" for move, value in self.values.items())
        return f"<Advice on {self.situation[0].lower()}{self.situation[1:]}: {values}>"


def advise(decision: Decision) -> Advice:
    where, values = capitalised(situation(decision)), ranked(solve(decision))
    notes = [assumption.value for assumption in assumptions(decision)]
    if Move.INSURE in values:
        return Advice(where, values, None, {}, _on_insurance(decision, values), notes)
    ahead = outlook(decision)
    sentence = _on_playing(decision, values, ahead.bust, ahead.dealer)
    return Advice(where, values, ahead.bust, ahead.dealer, sentence, notes)


def ranked(values: Values) -> Values:
    """Best first. Of equal moves, the plainest comes first: stay, hit, then the others."""
    plainest = (Move.STAY, Move.DECLINE, *Move)
    order = sorted(values, key=lambda m: (-round(values[m] / SAME_VALUE), plainest.index(m)))
    return {move: values[move] for move in order}


def _on_insurance(decision: Decision, values: Values) -> str:
    ten, reason = ten_in_the_hole(decision), "and insurance needs 33.3% to break even"
    if abs(values[Move.INSURE] - (3 * ten - 1) / 2) > SAME_VALUE:
        reason = "and if the cards run out, the insurance comes back"
    best = next(iter(values)).capitalize()
    return f"{best}: the hole card is a ten {ten:.1%} of the time, {reason}."


def _why_finished(decision: Decision) -> str:
    """Why a hand has no move but to stay."""
    rules, hand = decision.rules, TableHand(list(decision.hand.cards))
    if hand.is_charlie(rules):
        wins = "wins against anything but a blackjack" if rules.has_blackjacks else "wins"
        return f"this hand is already a {NUMBER_WORDS[rules.charlie]}-card Charlie, which {wins}"
    if hand.is_blackjack(rules):
        return "this hand is a blackjack"
    if hand.size == rules.max_cards:
        return f"a hand holds at most {NUMBER_WORDS[rules.max_cards]} cards"
    return "this hand has no other move"


def _on_playing(decision: Decision, values: Values, bust: float, dealer: dict[str, float]) -> str:
    (best, value), *others = values.items()
    if not others:
        return f"Stay: {_why_finished(decision)}."
    second, margin = others[0][0], value - others[0][1]
    if margin < SAME_VALUE:
        return f"{best.capitalize()} or {second}: they are worth the same."
    total = decision.hand.value
    beaten = sum(chance for end, chance in dealer.items() if end.isdigit() and int(end) < total)
    wins = f"staying wins {beaten + dealer.get('bust', 0):.0%} of the time"
    risk = f"a card busts you {bust:.0%} of the time" if bust > 0 else "a card cannot bust you"
    busts = f"the dealer busts {dealer.get('bust', 0):.0%} of the time"
    facts = [wins if Move.STAY in (best, second) else busts]
    if {best, second} & {Move.HIT, Move.DOUBLE}:
        facts.append(risk)
        if len(decision.hand) + 1 == decision.rules.charlie:
            facts.append(f"any {'other ' if bust > 0 else ''}card makes a Charlie")
    if dealer.get("void", 0) > 0.05:
        facts.append(f"the dealer runs out of cards {dealer['void']:.0%} of the time")
    by = " by a hair" if margin < 0.005 else ""
    return f"{best.capitalize()} beats {_DOING[second]}{by}, given that {listed(facts)}."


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
