"""A quiz: one hand after another to decide. A drill marks each answer, and the test marks all."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from random import Random

from blackjack.coach.totals import Errors, by_standard
from blackjack.errors import InvalidInputError, suggestion
from blackjack.names import listed
from blackjack.practice.exam import ExamReport, Miss, exam_hands, second_look
from blackjack.practice.questions import (
    CELLS,
    INDEX,
    INSURANCE,
    LONGER,
    TITLES,
    Lesson,
    Question,
    ask,
    kind_of,
    longer_cells,
    plan_to_drill,
    saved_name,
    usual_kinds,
)
from blackjack.store.database import data_folder
from blackjack.store.drills import DrillProgress, DrillResult, Learning, Scorebook
from blackjack.store.history import Archive, Progress
from blackjack.store.ledger import grade_backlog
from blackjack.strategy.chart import COLUMNS, MEANINGS, Cell, LongerCell, Row
from blackjack.strategy.plan import Plan, System
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules import summary
from blackjack.wording.strategy import system_title

STREAK_TO_MASTER = 3
# How often a hand comes up, beside a new one, which has 1.
_MISSED, _DEAREST_AT_THE_TABLE, _OBVIOUS, _MASTERED = 40, 60, 0.2, 0.05
_CLOSE_CALL = 0.1  # Of a stake, between hitting and staying.


class Quiz(ABC):
    """A run of hands to decide. With a `seed` they are always the same, and nothing is kept."""

    title: str
    explanation: str
    gives_hints = True
    is_hinted = False
    """Whether a hint was asked for on this question. Then it is no step towards mastery."""
    goes_on_by_itself = False
    """Whether, after the last answer, the next question should come without being asked for."""
    report: ExamReport | None = None
    """The verdict, if this is a test and it is over."""

    def __init__(self, plan: Plan, name: str, seed: int | None) -> None:
        self.plan, self.name = plan, name
        self.how_to_play = [
            f"This is a {self.title}: make one decision on each hand. No chips are at stake.",
            self.explanation,
            f"The rules: {summary(plan.rules)}.",
        ]
        self.notices: list[str] = []
        self._rng, self._scores = Random(seed), Scorebook(plan.rules, keeps=seed is None)

    @abstractmethod
    def next_question(self) -> Question: ...

    @abstractmethod
    def answer(self, move: Move) -> Result:
        """Take the answer to the question last given, and return what to say of it."""

    @property
    @abstractmethod
    def tally(self) -> str: ...

    @property
    @abstractmethod
    def progress(self) -> str: ...

    @property
    @abstractmethod
    def farewell(self) -> str: ...


def make_quiz(
    rules: Rules,
    count: Plan | System | None,
    name: str,
    kinds: Collection[str] | None,
    progress: Progress,
    *,
    cells: Collection[str] = (),
    plays: int | None = None,
    seed: int | None = None,
    perfect_play: bool = False,
) -> Quiz:
    """A drill of these kinds of hand (if empty, the usual ones), or with None, the test.

    A plan as the `count` brings its own rules and plays. With a `seed`, no progress is read.
    """
    for kind in set(kinds or ()) - TITLES.keys():
        raise InvalidInputError(f"There is no such kind of hand. {suggestion(kind, TITLES)}")
    plan = count if isinstance(count, Plan) else plan_to_drill(rules, count, kinds or (), plays)
    errors, learning = {}, {}
    if seed is None:
        with Archive(data_folder()) as archive:
            if kinds is not None:
                errors = grade_backlog(archive, progress).errors(name, plan.rules)
            learning = DrillProgress(archive, name, plan.rules).load()
    if kinds is None:
        return Exam(plan, name, learning, seed=seed)
    kinds = kinds or usual_kinds(has_plays=plan.has_plays)
    return Drill(
        plan, name, kinds, errors, learning, seed=seed, perfect_play=perfect_play, cells=cells
    )


class Exam(Quiz):
    """The test. The hands missed are marked in the player's `learning`, for drills to bring up.

    After the course, `rule_at` explains each miss by a rule that it taught.
    """

    title = "test"
    explanation = (
        "Nothing is marked until the end. Then you are told whether you are ready, what your "
        "play would cost, and what to learn next."
    )
    gives_hints = False

    def __init__(
        self,
        plan: Plan,
        name: str,
        learning: Mapping[str, Learning],
        *,
        seed: int | None,
        rule_at: Callable[[Decision], str] | None = None,
    ) -> None:
        super().__init__(plan, name, seed)
        self.hands = exam_hands(plan, self._rng)
        self._learning, self._rule_at, self._answered = learning, rule_at, 0
        self._missed: list[Miss] = []

    @property
    def tally(self) -> str:
        return f"{len(self.hands) - self._answered} to go"

    @property
    def progress(self) -> str:
        return f"{self._answered} of {len(self.hands)} hands answered"

    @property
    def farewell(self) -> str:
        if self.report:
            return f"{self.report.verdict}: {self.report.score}."
        return f"Test left with no verdict: {self.progress}."

    def next_question(self) -> Question:
        return self.hands[self._answered].question

    def _look_again(self, miss: Miss) -> None:
        """While the verdict is open, a second look replaces the hand to come that counts least."""
        to_come = [n for n, hand in enumerate(self.hands) if any(hand.costs.values())]
        to_come = [n for n in to_come if n >= self._answered]
        is_open = ExamReport(self.name, self.plan, self._answered, self._missed).is_ready
        if to_come and is_open and (again := second_look(self.plan, miss, self._rng)):
            least = min(to_come, key=lambda n: sum(self.hands[n].costs.values()))
            self.hands = [*self.hands[:least], again, *self.hands[least + 1 :]]

    def answer(self, move: Move) -> Result:
        hand = self.hands[self._answered]
        self._answered += 1
        if not hand.question.accepts(move):
            rule = self._rule_at(hand.question.decision) if self._rule_at else hand.question.rule
            miss = Miss(hand, move, rule)
            self._missed = sorted([*self._missed, miss], key=lambda each: -each.cost)
            self._look_again(miss)
        self.goes_on_by_itself = self._answered < len(self.hands)
        if not self.goes_on_by_itself:
            self._finish()
        return Result.plain(f"Noted: you chose to {move}.", Mood.TIE)

    def _finish(self) -> None:
        plan, asked, marked = self.plan, len(self.hands), {}
        self.report = ExamReport(self.name, plan, asked, self._missed)
        for lesson in (miss.hand.question.lesson for miss in self._missed):
            if lesson != INSURANCE or plan.insure_from is not None:  # Only its index is drilled.
                name = saved_name(plan, lesson)
                so_far = self._learning.get(name, Learning())
                marked[name] = so_far._replace(streak=0, misses=so_far.misses + 1)
        count = f", {system_title(plan.system)}" if plan.has_plays else ""
        title, right = f"Test ({plan.rules.name}{count})", asked - len(self._missed)
        score = DrillResult(self.name, title, asked, right, latest=self.report.verdict.lower())
        self.notices += self._scores.add(score, marked)


class Drill(Quiz):
    """Picks hands by a player's `errors` at the table and `learning` so far, both by saved name."""

    title = "drill"
    explanation = (
        "Hands that you miss, here or at the table, come back until you get them right three "
        "times in a row."
    )

    def __init__(
        self,
        plan: Plan,
        name: str,
        kinds: Collection[str],
        errors: Mapping[str, Errors],
        learning: Mapping[str, Learning],
        *,
        seed: int | None,
        perfect_play: bool = False,
        cells: Collection[str] = (),
    ) -> None:
        super().__init__(plan, name, seed)
        self._errors, self._perfect_play = errors, perfect_play
        self._right = self._missed = 0
        self._lesson: Lesson | None = None
        self.learning = {
            lesson: learning.get(saved_name(plan, lesson), Learning())
            for lesson in _lessons(plan, kinds, learning)
            if not cells or str(lesson) in cells
        }
        if not self.learning:
            wanted = listed([TITLES[kind].lower() for kind in kinds], "or")
            raise InvalidInputError(f"There is nothing to drill: this table has no {wanted}.")
        self._dearest = max(map(self._cost, self.learning))
        for lesson, so_far in self.learning.items():
            if self._at_the_table(lesson).mistakes > so_far.known:
                self.learning[lesson] = so_far._replace(streak=0)

    @property
    def tally(self) -> str:
        return f"Right {self._right} · Missed {self._missed}"

    @property
    def progress(self) -> str:
        mastered = sum(each.streak >= STREAK_TO_MASTER for each in self.learning.values())
        if not mastered:
            return "Three right in a row master a hand"
        return f"{mastered} of {len(self.learning)} hands mastered"

    @property
    def farewell(self) -> str:
        return f"Drill over: {self._right} right, {self._missed} missed. {self.progress}."

    def next_question(self) -> Question:
        lessons = [each for each in self.learning if each != self._lesson] or list(self.learning)
        (self._lesson,) = self._rng.choices(lessons, [self._weight(each) for each in lessons])
        self._question, self.is_hinted = ask(self.plan, self._lesson, self._rng), False
        return self._question

    def answer(self, move: Move) -> Result:
        question, lesson = self._question, self._question.lesson
        is_right = self.goes_on_by_itself = question.accepts(move, perfect_play=self._perfect_play)
        why = question.explain(move, perfect_play=self._perfect_play)
        streak, misses, _ = self.learning[lesson]
        known = self._at_the_table(lesson).mistakes
        if is_right:
            self._right += 1
            streak += 0 if self.is_hinted else 1
            self.learning[lesson] = Learning(streak, misses, known)
            result = Result.plain(f"Right: {why}", Mood.WIN)
        else:
            self._missed += 1
            self.learning[lesson] = Learning(0, misses + 1, known)
            result = Result.plain(f"Missed: {why}", Mood.LOSS)
        score = DrillResult(self.name, TITLES[kind_of(lesson)], 1, is_right)
        self.notices += self._scores.add(
            score, {saved_name(self.plan, lesson): self.learning[lesson]}
        )
        return result

    def _at_the_table(self, lesson: Lesson) -> Errors:
        return self._errors.get(saved_name(self.plan, lesson), Errors())

    def _cost(self, lesson: Lesson) -> float:
        return by_standard(self._at_the_table(lesson), perfect_play=self._perfect_play).mistake_cost

    def _weight(self, lesson: Lesson) -> float:
        streak, misses, _ = self.learning[lesson]
        if streak >= STREAK_TO_MASTER:
            return _MASTERED
        cost = self._cost(lesson)
        trouble = _DEAREST_AT_THE_TABLE * cost / self._dearest if cost else 0
        if misses:
            trouble += _MISSED
        return trouble / (1 + streak) + (_OBVIOUS if self._is_obvious(lesson) else 1)

    def _is_obvious(self, cell: Lesson) -> bool:
        """Whether every cell around this one holds the same move."""
        if not isinstance(cell, Cell):
            return False
        (kind, number), column = cell.row, COLUMNS.index(cell.up)
        around = [Cell(Row(kind, number + step), cell.up) for step in (-1, 1)]
        around += [Cell(cell.row, up) for up in COLUMNS[max(0, column - 1) : column + 2]]
        cells = self.plan.chart.cells
        return all(cells.get(other, cells[cell]) == cells[cell] for other in around)


def _lessons(plan: Plan, kinds: Collection[str], met: Collection[str]) -> Iterator[Lesson]:
    """What there is to learn of these kinds. A longer hand `met` in a test is among them."""
    yield from (cell for cell in CELLS if cell.row.kind in kinds)
    yield from (place for place in plan.chart.exceptions if place.cell.row.kind in kinds)
    if INSURANCE in kinds and plan.rules.insurance and plan.insure_from is not None:
        yield INSURANCE
    if INDEX in kinds:
        yield from plan.plays
    if LONGER in kinds:
        places = longer_cells(plan.rules)
        yield from (place for place in places if _is_tricky(plan, place) or str(place) in met)


def _is_tricky(plan: Plan, place: LongerCell) -> bool:
    """Whether two cards of this total would be played otherwise, or the choice is close."""
    values = longer_cells(plan.rules)[place]
    is_close = abs(values[Move.HIT] - values[Move.STAY]) < _CLOSE_CALL
    loses_a_move = len(MEANINGS[plan.chart.code(place.cell)]) > 1
    return place in plan.chart.exceptions or (place.cards == 3 and (is_close or loses_a_move))
