"""The best move, the numbers behind it, and one sentence that explains it."""

from dataclasses import dataclass

from blackjack.odds.chart import hand_name
from blackjack.odds.solver import assumptions, outlook, solve, ten_in_the_hole
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move, Values

SAME_VALUE = 1e-9
_DOING = {
    Move.HIT: "hitting",
    Move.STAY: "staying",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
}


@dataclass(frozen=True)
class Advice:
    """`values` runs from best to worst. `bust` is the chance that one more card busts."""

    situation: str
    values: Values
    bust: float | None
    dealer: dict[str, float]
    sentence: str
    notes: list[str]

    @property
    def best(self) -> Move:
        return next(iter(self.values))


def advise(rules: Rules, decision: Decision) -> Advice:
    values = ranked(solve(rules, decision))
    if Move.INSURE in values:
        return Advice(situation(decision), values, None, {}, _on_insurance(decision, values), [])
    ahead = outlook(rules, decision)
    sentence = _on_playing(values, decision.hand.value, ahead.bust, ahead.dealer)
    notes = assumptions(rules, decision)
    return Advice(situation(decision), values, ahead.bust, ahead.dealer, sentence, notes)


def ranked(values: Values) -> Values:
    """Best first. Of equal moves, the plainest comes first: stay, hit, then the others."""
    plainest = (Move.STAY, Move.DECLINE, *Move)
    order = sorted(values, key=lambda m: (-round(values[m] / SAME_VALUE), plainest.index(m)))
    return {move: values[move] for move in order}


def situation(decision: Decision) -> str:
    if Move.INSURE in decision.offered:
        return "Insurance"
    return f"{hand_name(decision.hand).capitalize()} against {RANKS[decision.up_rank]}"


def _on_insurance(decision: Decision, values: Values) -> str:
    return (
        f"{next(iter(values)).capitalize()}: the hole card is a ten "
        f"{ten_in_the_hole(decision):.1%} of the time, and insurance needs 33.3% to break even."
    )


def _on_playing(values: Values, total: int, bust: float, dealer: dict[str, float]) -> str:
    (best, value), *others = values.items()
    if not others:
        return "Stay: this hand has no other move."
    second, second_value = others[0]
    if value - second_value < SAME_VALUE:
        return f"{best.capitalize()} or {second}: they are worth the same."
    beaten = sum(chance for end, chance in dealer.items() if end.isdigit() and int(end) < total)
    wins = f"staying wins {beaten + dealer.get('bust', 0):.0%} of the time"
    risk = f"a card busts you {bust:.0%} of the time" if bust > 0 else "a card cannot bust you"
    if dealer.get("void", 0) > 0.05:
        wins += f", is void {dealer['void']:.0%} of the time"
    worth = (
        f"{_per_hundred(value)} per 100 staked, while {_DOING[second]} {_per_hundred(second_value)}"
    )
    if best in (Move.HIT, Move.STAY):
        return f"{wins.capitalize()} and {risk}, so {best}: it {worth}."
    return f"{best.capitalize()}: it {worth}."


def _per_hundred(value: float) -> str:
    return f"{'gains' if value >= 0 else 'loses'} {abs(100 * value):.1f}"
