"""What the coach's panel says. Working it out loads the solver, so a window does that apart."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from blackjack.coach.plans import count_reason, follows
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.rules import DEALER_STANDS_ON, Rules
from blackjack.table.terms import Move
from blackjack.table.view import Frozen
from blackjack.wording.narration import COACH_IS_IDLE, NOTHING_TO_DECIDE, side_bet_worth
from blackjack.wording.strategy import capitalised, spoken_situation

if TYPE_CHECKING:
    from blackjack.coach.advice import Advice

_EARLIER_MISTAKES = 2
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


class Verdict(Frozen, frozen=True):
    """Whether a move was right, and why. `brief` is the one sentence that a small screen shows."""

    is_right: bool
    headline: str
    detail: str
    brief: str


class Bar(Frozen, frozen=True):
    """A move's value, or the chance of one of the dealer's endings, as a bar of this `length`.

    The longest possible is 1, and a loss is below 0.
    """

    label: str
    figure: str
    length: float
    is_marked: bool = False


class Panel(Frozen, frozen=True):
    """All that the coach shows, from the top down. A `remark` goes beside the table instead."""

    verdicts: tuple[Verdict, ...] = ()
    situation: str = ""
    title: str = ""
    words: str = ""
    best: Move | None = None
    """The move to make now, if one is awaited."""
    measure: str = ""
    """What the figure beside each of the `moves` means."""
    moves: tuple[Bar, ...] = ()
    risk: str = ""
    """The chance of busting, in a sentence, if another card may be taken."""
    endings_caption: str = ""
    endings: tuple[Bar, ...] = ()
    notes: tuple[str, ...] = ()
    brief: str = ""
    """The one thing most worth hearing, for a screen with room for no more."""
    remark: str = ""


def panel_of(
    advice: "Advice", played: Move | None = None, *, betting: bool = True, exact: bool = False
) -> Panel:
    """Advice as a panel. Values are for 100 staked, or if they must be `exact`, for one stake."""
    reach, endings = max(1, *map(abs, advice.values.values())), _endings(advice.dealer)
    measure = "Average result of 100 staked" if betting else "Wins minus losses in 100 games"
    can_draw = advice.bust is not None and len(advice.values) > 1
    return Panel(
        situation=advice.situation,
        title=f"Best: {advice.best}" if played else advice.best.capitalize(),
        words=advice.sentence,
        best=None if played else advice.best,
        measure="Average result, as a share of the stake" if exact else measure,
        moves=tuple(
            Bar(
                move.capitalize() + (" (played)" if move is played else ""),
                f"{value:+.4f}" if exact else _per_100(value),
                value / reach,
                is_marked=move is advice.best,
            )
            for move, value in advice.values.items()
        ),
        risk=f"One more card busts you {advice.bust:.0%} of the time." if can_draw else "",
        endings_caption="How the dealer ends" if endings else "",
        endings=tuple(
            Bar(end, f"{chance:.0%}", chance / max(endings.values()), is_marked=end == "bust")
            for end, chance in endings.items()
        ),
        notes=tuple(advice.notes),
        brief=advice.sentence,
    )


def _per_100(value: float) -> str:
    return f"{100 * value:+.1f}".replace("-", "−") if value else "0"


def _endings(chances: dict[str, float]) -> dict[str, float]:
    """The endings worth a bar. Low totals, which only a limit on cards allows, share one."""
    shown: dict[str, float] = defaultdict(float)
    for end, chance in chances.items():
        is_low = end.isdigit() and int(end) < DEALER_STANDS_ON
        shown[f"<{DEALER_STANDS_ON}" if is_low else "BJ" if end == "blackjack" else end] += chance
    return {end: chance for end, chance in shown.items() if chance >= 0.005}


class Consultation(NamedTuple):
    """The coach's brief: a decision to value, and moves to grade or to put a cost on.

    With no decision at hand, the values shown are those of the last move to be graded.
    """

    words: str = ""
    decision: Decision | None = None
    moves_to_grade: tuple[Made, ...] = ()
    moves_to_cost: tuple[Made, ...] = ()
    plan: Plan | None = None
    betting: bool = True
    perfect_play: bool = False
    side_bets: NextDeal | None = None
    is_asked: bool = False
    """Whether the player has just asked for a hint."""
    rule_only: bool = False
    """Whether the decision is a drill's question, which gets its rule and no values."""
    gives_verdicts: bool = True

    def answer(self) -> Panel:
        """What the coach says. This is the slow part, and it needs nothing but the brief."""
        if self.rule_only and self.plan and self.decision:
            from blackjack.coach.advice import rule_of_plan

            rule = rule_of_plan(self.plan, self.decision)
            return Panel(title="Coach", words=rule, brief=rule)
        costly = [v for v in map(self._verdict, self.moves_to_cost) if not v.is_right]
        remark = f"{costly[-1].headline}. {costly[-1].detail}" if costly else ""
        verdicts = self._verdicts()
        panel = self._values(verdicts)
        if verdicts and not self.decision:
            worst = next((each for each in verdicts if not each.is_right), verdicts[-1])
            panel = panel.replace(situation="", title="", brief=worst.brief)
        elif verdicts and self.decision:
            panel = panel.replace(situation=f"Now: {spoken_situation(self.decision)}")
        return panel.replace(verdicts=verdicts, remark=remark)

    def _verdicts(self) -> tuple[Verdict, ...]:
        """The verdict on the last move, after those on the latest mistakes before it."""
        verdicts = list(map(self._verdict, self.moves_to_grade)) if self.gives_verdicts else []
        mistakes = [verdict for verdict in verdicts[:-1] if not verdict.is_right]
        return (*mistakes[-_EARLIER_MISTAKES:], *verdicts[-1:])

    def _values(self, verdicts: tuple[Verdict, ...]) -> Panel:
        words = f"{self.words} {self.side_bets.side_bet_prices if self.side_bets else ''}".strip()
        decision, played = self.decision, None
        if decision is None and self.moves_to_grade:
            decision, played, *_ = self.moves_to_grade[-1]
        if decision is None:
            idle = NOTHING_TO_DECIDE if self.is_asked else COACH_IS_IDLE
            return Panel(title="Coach", words=words or idle, brief=words)
        from blackjack.coach.advice import hint

        advice = hint(decision, self.plan, played, perfect_play=self.perfect_play)
        sentence = advice.sentence
        if played and verdicts:  # What the verdict has said is not said twice.
            said = verdicts[-1].detail
            sentence = " ".join(s for s in re.split(r"(?<=\.) ", sentence) if s not in said)
        where, notes = spoken_situation(decision), [*filter(None, [words]), *advice.notes]
        advice = replace(advice, situation=capitalised(where), sentence=sentence, notes=notes)
        return panel_of(advice, played, betting=self.betting)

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
            rule = rule_to_remember(decision, better)
            return _verdict(
                False, f"{better.capitalize()} was better", rule, f"{did}, which {cost}."
            )
        casino = in_a_casino(decision) if move is result.by_chart else ""
        if result.loss:
            exception = f"Only someone counting every card would {result.best} this time."
            return _verdict(
                True, "Good move", f"{did}, which is usually best.", casino or exception
            )
        return _verdict(True, "Right move", f"{did}.", casino)


def _verdict(is_right: bool, headline: str, chief: str, further: str = "") -> Verdict:
    """A verdict, of whose detail a small screen gets only the `chief` part."""
    return Verdict(is_right, headline, f"{chief} {further}".strip(), f"{headline}. {chief}")


def _by_plan(plan: Plan, decision: Decision, move: Move, made: str) -> Verdict:
    from blackjack.coach.advice import rule_of_plan

    detail = f"{made}. {count_reason(plan, decision)}".strip()
    if move is plan(decision):
        return _verdict(True, "Right by the plan", detail)
    if follows(plan, decision, move):
        return _verdict(True, "Near enough", detail, "Judging by the tray, either is right.")
    headline = f"The plan says {plan(decision)}"
    return _verdict(False, headline, rule_of_plan(plan, decision), f"{made}.")
