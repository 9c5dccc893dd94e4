"""What the coach's panel says. Working it out loads the solver, so a window does that apart."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from blackjack.coach.plans import count_reason, follows
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.wording.narration import side_bet_worth
from blackjack.wording.strategy import capitalised, spoken_situation

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice

_MADE = {
    Move.HIT: "hit",
    Move.STAY: "stayed on",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
    Move.INSURE: "took",
    Move.DECLINE: "declined",
}


class Made(NamedTuple):
    """A move that has been made, by `You` or by name, for this stake if there were chips."""

    decision: Decision
    move: Move
    who: str
    stake: int | None


class NextDeal(NamedTuple):
    """The codes of the cards that the next round comes from; None for a fresh shoe."""

    rules: Rules
    unseen: list[str] | None

    @property
    def side_bet_prices(self) -> str:
        from blackjack.odds.side_bets import side_bet_value

        values = {key: side_bet_value(self.rules, key, self.unseen) for key in self.rules.side_bets}
        return f"From these cards, {'; '.join(side_bet_worth(*each) for each in values.items())}."


class Verdict(NamedTuple):
    """Whether a move was right, with a headline and a sentence or two on why."""

    is_right: bool
    headline: str
    detail: str

    @property
    def brief(self) -> str:
        """For a small screen: the headline and one sentence, which in a correction is the rule."""
        return f"{self.headline}. {self.detail.partition('. ')[0].rstrip('.')}."


class Panel(NamedTuple):
    """`words` stand in for `advice` when there is none. A `remark` goes beside the table."""

    words: str = ""
    advice: "Advice | None" = None
    played: Move | None = None
    verdicts: tuple[Verdict, ...] = ()
    betting: bool = True
    remark: str = ""


class Consultation(NamedTuple):
    """All that the coach is to speak of now: a decision to value, and moves to judge or price."""

    words: str = ""
    decision: Decision | None = None
    played: Move | None = None
    judged: tuple[Made, ...] = ()
    priced: tuple[Made, ...] = ()
    plan: Plan | None = None
    betting: bool = True
    perfect_play: bool = False
    side_bets: NextDeal | None = None
    rule_only: bool = False
    """Whether the decision is a drill's question, which gets its rule and no values."""

    def answer(self) -> Panel:
        if self.rule_only and self.plan and self.decision:
            from blackjack.coach.advice import rule_of_plan

            return Panel(rule_of_plan(self.plan, self.decision))
        mistakes = [v for v in map(self._verdict, self.priced) if not v.is_right]
        remark = f"{mistakes[-1].headline}. {mistakes[-1].detail}" if mistakes else ""
        verdicts = tuple(map(self._verdict, self.judged))
        words = f"{self.words} {self.side_bets.side_bet_prices if self.side_bets else ''}".strip()
        return Panel(
            words, self._advice(words, verdicts), self.played, verdicts, self.betting, remark
        )

    def _advice(self, note: str, verdicts: tuple[Verdict, ...]) -> "Advice | None":
        if self.decision is None:
            return None
        from blackjack.coach.advice import hint

        advice = hint(self.decision, self.plan, self.played, perfect_play=self.perfect_play)
        sentence = advice.sentence
        if self.played and verdicts:  # What the verdict has said is not said twice.
            said = verdicts[-1].detail
            sentence = " ".join(s for s in re.split(r"(?<=\.) ", sentence) if s not in said)
        where, notes = spoken_situation(self.decision), [*filter(None, [note]), *advice.notes]
        return replace(advice, situation=capitalised(where), sentence=sentence, notes=notes)

    def _verdict(self, made: Made) -> Verdict:
        from blackjack.coach.advice import grade, in_a_casino, price, rule_to_remember, taught

        decision, move, who, stake = made
        did = f"{who} {_MADE[move]} {spoken_situation(decision)}"
        if self.plan:
            return _by_plan(self.plan, decision, move, did)
        result = grade(decision, move)
        better = taught(decision, move, perfect_play=self.perfect_play)
        if better is not move:
            cost = price(result.loss - grade(decision, better).loss, stake)
            detail = f"{rule_to_remember(decision, better)} {did}, which {cost}."
            return Verdict(False, f"{better.capitalize()} was better", detail)
        casino = in_a_casino(decision) if move is result.by_chart else ""
        if result.loss:
            exception = f"Only someone counting every card would {result.best} this time."
            detail = f"{did}, which is usually best. {casino or exception}"
            return Verdict(True, "Good move", detail)
        return Verdict(True, "Right move", f"{did}. {casino}".strip())


def _by_plan(plan: Plan, decision: Decision, move: Move, made: str) -> Verdict:
    from blackjack.coach.advice import rule_of_plan

    detail = f"{made}. {count_reason(plan, decision)}".strip()
    if move is plan(decision):
        return Verdict(True, "Right by the plan", detail)
    if follows(plan, decision, move):
        return Verdict(True, "Near enough", f"{detail} Judging by the tray, either is right.")
    return Verdict(
        False, f"The plan says {plan(decision)}", f"{rule_of_plan(plan, decision)} {made}."
    )
