"""A drill: each answer is marked at once, and the hands that are missed come back."""

from collections.abc import Collection

from blackjack.coach.drill_kinds import TITLES
from blackjack.coach.drill_question import Question, kind_of
from blackjack.coach.drill_results import DrillResult
from blackjack.coach.drills import Drill, Learning
from blackjack.session.backlog import Progress, grade_backlog
from blackjack.session.quiz import Quiz
from blackjack.store.archive import Archive
from blackjack.store.drill_progress import DrillProgress
from blackjack.store.home import data_folder
from blackjack.strategy.plan import Plan
from blackjack.table.terms import Move
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules_text import drill_help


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
