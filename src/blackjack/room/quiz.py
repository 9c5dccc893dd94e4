"""A drill or a test, as a game: one hand after another to decide."""

from abc import abstractmethod
from collections.abc import Collection
from random import Random

from blackjack.cards.hand import Hand
from blackjack.practice.drill import Drill, Learning
from blackjack.practice.exam import Exam, ExamReport, report_on
from blackjack.practice.log import DrillLog
from blackjack.practice.questions import TITLES, Question, kind_of
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame
from blackjack.sim.trip import ROUNDS_AN_HOUR
from blackjack.store.database import data_folder
from blackjack.store.drills import DrillProgress, DrillResult
from blackjack.store.history import Archive
from blackjack.store.ledger import Progress, grade_backlog
from blackjack.strategy.plan import Plan
from blackjack.table.choices import moves_in_force
from blackjack.table.engine import Stakes
from blackjack.table.rules import Rules
from blackjack.table.terms import Event, Kind, Move, Phase, Turn
from blackjack.table.view import HandView, SeatView, hand_view
from blackjack.wording.charts import capitalised
from blackjack.wording.narration import choice_question
from blackjack.wording.plans import system_title
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules import drill_help, exam_help


class Quiz(Game):
    """With a `seed` it is practice: the same hands every time, and no progress read or kept."""

    judges_moves = True

    def __init__(self, plan: Plan, name: str, seed: int | None) -> None:
        super().__init__()
        self._plan, self._name, self._rng = plan, name, Random(seed)
        self._log = DrillLog(plan.rules, saves=seed is None)
        self._question: Question | None = None
        self._result: Result | None = None

    @abstractmethod
    def _next_question(self) -> Question: ...

    @abstractmethod
    def _judge(self, question: Question, move: Move) -> Result:
        """Take the answer, and return what to say of it."""

    @property
    @abstractmethod
    def _tally(self) -> str: ...

    @property
    @abstractmethod
    def _progress(self) -> str: ...

    @property
    def rules(self) -> Rules:
        return self._plan.rules

    @property
    def plan(self) -> Plan:
        return self._plan

    @property
    def deal_label(self) -> str:
        return "Next Hand"

    @property
    def display(self) -> Display:
        rules, question = self.rules, self._question
        heading = f"{self.title.capitalize()}: {rules.name} rules"
        empty = Display(
            phase=Phase.READY,
            actions=() if self.report else (Move.DEAL,),
            moves=moves_in_force(rules),
            seats=(SeatView(self._name),),
            tallies=(self._tally,),
            felt=(heading, self._progress),
            cards_left=rules.shoe_size,
            shoe_size=rules.shoe_size,
            dealer=HandView(),
        )
        if question is None:
            return empty
        decision, count = question.decision, capitalised(question.at_count)
        up_card = hand_view(Hand([decision.up_card]))
        dealt = empty._replace(
            seats=(SeatView(self._name, (hand_view(decision.hand),)),),
            dealer=up_card._replace(cards=(*up_card.cards, None)),
            felt=(count or heading, self._progress),
            # The same full shoe for every hand, or its depth would give an index play away.
            cards_left=rules.shoe_size - len(decision.cards) - 2,
        )
        if self._result:
            return dealt._replace(phase=Phase.OVER, result=self._result)
        advisory = count and f"{count} in {system_title(self._plan.system)}."
        return dealt._replace(
            phase=Phase.INSURANCE if Move.INSURE in decision.moves else Phase.PLAYING,
            actions=decision.moves,
            turn=Turn(0, 0),
            decision=decision,
            question=f"{advisory} {choice_question(self._name, decision.moves)}".strip(),
            advisory=advisory,
        )

    def clear(self) -> None:
        if self._result:
            self._question = self._result = None

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        self._check_legal(move)
        self.clear()
        if self._question is None:
            self._question = self._next_question()
            return [Frame(Event(Kind.DECISION_NEEDED, 0), self.display)]
        self._result = self._judge(self._question, Move(move))
        return [Frame(Event(Kind.ROUND_SETTLED), self.display, self._result.text)]


class DrillSession(Quiz):
    def __init__(
        self,
        plan: Plan,
        name: str,
        kinds: Collection[str],
        progress: Progress,
        *,
        seed: int | None = None,
        perfect_play: bool = False,
    ) -> None:
        super().__init__(plan, name, seed)
        self._perfect_play = perfect_play
        errors, learning = {}, {}
        if seed is None:
            with Archive(data_folder()) as archive:
                errors = grade_backlog(archive, progress).errors(name, plan.rules)
                learning = DrillProgress(archive, name, plan.rules).load()
        so_far = {cell: Learning(*row) for cell, row in learning.items()}
        self._drill = Drill(plan, kinds, errors, so_far, self._rng, perfect_play=perfect_play)
        self._right = self._missed = 0

    @property
    def title(self) -> str:
        return "drill"

    @property
    def how_to_play(self) -> list[str]:
        return drill_help(self.rules)

    @property
    def farewell(self) -> str:
        return f"Drill over: {self._right} right, {self._missed} missed; {self._progress}."

    @property
    def goes_on_by_itself(self) -> bool:
        return self._result is not None and self._result.mood is Mood.WIN

    @property
    def _tally(self) -> str:
        return f"Right {self._right} · Missed {self._missed}"

    @property
    def _progress(self) -> str:
        return f"{self._drill.mastered} of {len(self._drill.learning)} hands mastered"

    def _next_question(self) -> Question:
        return self._drill.next_question()

    def _judge(self, question: Question, move: Move) -> Result:
        lesson, is_right = question.lesson, self._drill.answer(question, move)
        self._right += is_right
        self._missed += not is_right
        result = DrillResult(self._name, TITLES[kind_of(lesson)], 1, is_right)
        self.notices += self._log.keep(result, {str(lesson): self._drill.learning[lesson]})
        why = question.explain(move, perfect_play=self._perfect_play)
        if is_right:
            return Result.plain(f"Right: {why}", Mood.WIN)
        return Result.plain(f"Missed: {why}", Mood.LOSS)


class ExamSession(Quiz):
    gives_hints = False

    def __init__(self, plan: Plan, name: str, *, seed: int | None = None) -> None:
        super().__init__(plan, name, seed)
        self._exam = Exam(plan, self._rng)
        self._learning = {}
        if seed is None:
            with Archive(data_folder()) as archive:
                self._learning = DrillProgress(archive, name, plan.rules).load()

    @property
    def title(self) -> str:
        return "test"

    @property
    def how_to_play(self) -> list[str]:
        return exam_help(self.rules)

    @property
    def report(self) -> ExamReport | None:
        exam = self._exam
        return report_on(exam, self._name, ROUNDS_AN_HOUR[0]) if exam.is_over else None

    @property
    def farewell(self) -> str:
        if report := self.report:
            return f"{report.verdict}: {report.score}."
        return f"Test left with no verdict: {self._progress}."

    @property
    def goes_on_by_itself(self) -> bool:
        return self._result is not None and not self._exam.is_over

    @property
    def _tally(self) -> str:
        return f"{len(self._exam.hands) - self._exam.answered} to go"

    @property
    def _progress(self) -> str:
        return f"{self._exam.answered} of {len(self._exam.hands)} hands answered"

    def _next_question(self) -> Question:
        return self._exam.next_question()

    def _judge(self, question: Question, move: Move) -> Result:
        self._exam.answer(move)
        if report := self.report:
            self._keep(report)
        return Result.plain(f"Noted: you chose to {move}.", Mood.TIE)

    def _keep(self, report: ExamReport) -> None:
        """Save the verdict, and mark the hands missed, so that the drills bring them up most."""
        exam, missed = self._exam, {}
        for lesson in filter(None, (miss.hand.question.lesson for miss in exam.misses)):
            so_far = Learning(*self._learning.get(str(lesson), ()))
            missed[str(lesson)] = so_far._replace(streak=0, misses=so_far.misses + 1)
        count = f", {system_title(exam.plan.system)}" if exam.plan.has_plays else ""
        asked, verdict = len(exam.hands), report.verdict.lower()
        title, right = f"Test ({self.rules.name}{count})", asked - len(exam.misses)
        result = DrillResult(self._name, title, asked, right, latest=verdict)
        self.notices += self._log.keep(result, missed)
