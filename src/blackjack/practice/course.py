"""Learn to Play: a learner's way through the course, and the hands that it deals."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from blackjack.cards.card import Card
from blackjack.coach.reasons import why
from blackjack.coach.thumb import chart_by, rule_for
from blackjack.odds.opening import best_chart
from blackjack.practice.casino import SCENES, Scene
from blackjack.practice.chapters import (
    FIRST_RULES,
    NO_INSURANCE,
    YOUR_TABLE,
    Step,
    steps_behind,
    steps_for,
)
from blackjack.practice.questions import ask
from blackjack.practice.quiz import Exam
from blackjack.store.database import data_folder
from blackjack.store.drills import COURSE, DrillProgress, DrillResult, Learning, Scorebook
from blackjack.store.history import Archive
from blackjack.strategy.chart import Cell, LongerCell, total_row
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision, decision_at
from blackjack.table.engine import Engine
from blackjack.table.my_table import MyTable
from blackjack.table.setup import Setup
from blackjack.table.terms import Move

_TRIALS = 30


class Course:
    """A player's way through the `steps` to the `test`. With a `seed` nothing is read or kept.

    A step that is done stays done at any other table that has it too.
    """

    def __init__(
        self, table: MyTable, name: str, seed: int | None = None, *, asks_for_table: bool = False
    ) -> None:
        self.table, self.name, self._seed, self._asks = table, name, seed, asks_for_table
        rules = self.rules = table.rules
        self._rng, self._scores = Random(seed), Scorebook(rules, keeps=seed is None)
        self._plan, self.steps = Plan(rules, best_chart(rules)), steps_for(table)
        self._learning: dict[str, Learning] = {}
        done: set[str] = set()
        if seed is None:
            with Archive(data_folder()) as archive:
                progress = DrillProgress(archive, name, rules)
                self._learning, done = progress.load(), progress.steps_done()
                for learnt, place in progress.numbered_places().items():
                    done |= {step.name for step in steps_behind(place, learnt)}
        self.to_do = [step for step in self.steps if step.name not in done] or self.steps[-1:]

    @property
    def step(self) -> Step:
        return self.to_do[0]

    @property
    def scene(self) -> Scene | None:
        return SCENES[self.step.topic](self.table) if self.step.is_scene else None

    @property
    def offers_questions(self) -> bool:
        """Whether this is the moment to ask a learner about their own table."""
        return self._asks and self.step.chapter == YOUR_TABLE

    @cached_property
    def test(self) -> Exam:
        """The same test as any other, since the rules that were taught make up the chart."""
        return Exam(self._plan, self.name, self._learning, seed=self._seed, rule_at=self.rule_at)

    @property
    def learnt(self) -> list[str]:
        """The rules taught so far."""
        return [*FIRST_RULES.values(), *(f"{thumb.text}." for thumb in self.step.known)]

    @property
    def chapters(self) -> list[str]:
        return list(dict.fromkeys(step.chapter for step in self.steps))

    def place_of(self, step: Step) -> str:
        chapters, pages = self.chapters, [s for s in self.steps if s.chapter == step.chapter]
        return (
            f"Chapter {chapters.index(step.chapter) + 1} of {len(chapters)} · "
            f"step {pages.index(step) + 1} of {len(pages)}"
        )

    def cards(self) -> Sequence[Card | str]:
        """The top of the shoe for this step."""
        if self.step.cards:
            return self.step.cards.split()
        trials = [self._trial()]
        while any(trials[-1][0]) and len(trials) < _TRIALS:
            trials.append(self._trial())
        return min(trials, key=lambda trial: trial[0])[1]

    def rule_at(self, decision: Decision) -> str:
        """The rule, of those taught so far, that settles this decision."""
        if Move.INSURE in decision.moves:
            return NO_INSURANCE
        is_exception = isinstance(self._plan.chart.place_of(decision), LongerCell)
        if is_exception and self.step is self.steps[-1]:
            return f"{rule_for(decision)}."
        hand, up, known = decision.hand, decision.up_rank, self.step.known
        cell, move = chart_by(self.rules, known).look_up(hand, up, decision.moves)
        cells = {cell, Cell(total_row(hand.value, hand.is_soft), up)}
        for thumb in known:
            if thumb.move is move and thumb.cells & cells:
                return f"{thumb.text}."
        return f"No other rule fits. {FIRST_RULES[move]}" if known else FIRST_RULES[move]

    def correction(self, decision: Decision, move: Move) -> str:
        """The correction for a wrong move, or an empty string for the right one."""
        right = chart_by(self.rules, self.step.known)(decision)
        if move is right:
            return ""
        reason = "" if move is Move.INSURE else why(decision, right, move)
        return f"{reason} Try again.".strip()

    def finish_step(self, *, is_known: bool) -> list[str]:
        """Go on, unless a rule needs another hand. Returns any trouble with saving."""
        step, asked = self.step, int(self.step.is_played)
        score = DrillResult(self.name, "Learn to Play", asked, asked * is_known)
        if step.cells and not is_known:
            return self._scores.add(score, {})
        self.to_do = self.to_do[1:] or self.steps[-1:]
        learnt = Learning(streak=1 if step.cells else 0)  # A page that was read is no practice.
        return self._scores.add(score, {f"{COURSE}: {step.name}": learnt})

    def start_again(self) -> list[str]:
        self.to_do = self.steps
        return self._scores.forget_course(self.name)

    def _trial(self) -> tuple[tuple[bool, ...], list[Card]]:
        """A round for this step, played as taught: its faults, worst first, and its cards."""
        step, engine = self.step, Engine(Setup(self.rules), self._rng)
        first = ask(self._plan, self._rng.choice(step.cells), self._rng).decision
        engine.shoe.deck.stack([first.cards[0], first.up_card, first.cards[1]])
        engine.act(Move.DEAL)
        taught, decisions = chart_by(self.rules, step.known), []
        while decision := decision_at(engine):
            decisions.append(decision)
            engine.act(taught(decision))
        assert engine.round
        is_no_lesson = not decisions or any(Move.INSURE in each.moves for each in decisions)
        misleads = any(taught(each) is not self._plan(each) for each in decisions)
        misses_rule = bool(step.rule) and step.rule not in map(self.rule_at, decisions[:1])
        drags_on = len(decisions) > 3
        new_rule_fails = bool(step.rule) and engine.seats[0].net <= 0
        return (is_no_lesson, misleads, misses_rule, drags_on, new_rule_fails), engine.round.dealt
