"""The test: nothing is marked until the last hand, and then comes a verdict."""

from blackjack.coach.drill_question import Question
from blackjack.coach.drill_results import DrillResult
from blackjack.coach.drills import Learning
from blackjack.coach.exam import Exam
from blackjack.coach.exam_report import ExamReport, report_on
from blackjack.session.quiz import Quiz
from blackjack.sim.trip import ROUNDS_AN_HOUR
from blackjack.store.archive import Archive
from blackjack.store.drill_progress import DrillProgress
from blackjack.store.home import data_folder
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move
from blackjack.wording.plan_text import system_title
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules_text import exam_help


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
