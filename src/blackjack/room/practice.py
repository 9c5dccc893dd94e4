"""Choosing practice: the forms for a drill and for counting, and the game that a choice begins.

Most of the `practice` package loads NumPy, so it is imported only when practice is wanted.
"""

from functools import partial
from random import randrange
from typing import TYPE_CHECKING, TypeVar

from blackjack.errors import InvalidInputError, suggestion
from blackjack.practice.counting import (
    LONGEST_DRILL,
    USUAL_LENGTH,
    CountingDrill,
    Exercise,
    counts_on_offer,
)
from blackjack.room.commands import (
    Act,
    DescribeTable,
    Learn,
    ObjectCommand,
    PlanValues,
    PracticeOptions,
    StartCounting,
    StartDrill,
)
from blackjack.room.counting import CountingGame
from blackjack.room.course import CourseGame
from blackjack.room.game import Game
from blackjack.room.my_table import QuestionsGame
from blackjack.room.pages import Button, Choice, Field, Form, Listing, Report, Values
from blackjack.room.query import FormQuery, Job, Query
from blackjack.room.quiz import QuizGame
from blackjack.store.history import Progress, no_progress
from blackjack.store.my_table import load_my_table
from blackjack.store.settings import Settings
from blackjack.store.snapshot import plan_from_values
from blackjack.strategy.plan import Plan, System
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO, Rules
from blackjack.wording.strategy import system_title

if TYPE_CHECKING:
    from blackjack.room.room import Room

Wish = TypeVar("Wish", bound=PracticeOptions)

SLOWEST, FASTEST = 0.2, 10
"""How many cards can be flashed in a second."""
_LENGTHS, _SPEEDS = (5, 10, USUAL_LENGTH, 20, 26, 40, LONGEST_DRILL), (0.5, 1.0, 1.5, 2.0, 3.0, 5.0)
_THE_PLAN, _NO_COUNT = "This table's plan", "None"


def table_to_study(mine: MyTable, last_played: Rules) -> MyTable:
    """The player's own table. Until there is one, the last table played stands in for it.

    The simple game never does, since its habits cost money in a casino.
    """
    return mine if mine.is_set or last_played.dealer_wins_ties else mine.under(last_played)


def filled_in(command: Wish, room: "Room") -> Wish:
    """The command with its player and rules.

    At a table that is not saved, practice keeps nothing either, unless it names its player.
    """
    table, mine = room.table, _saved_table(command)
    studied = mine if isinstance(command, Learn) else table_to_study(mine, table.rules)
    is_kept = table.save is not None or command.player
    return command.replace(
        player=command.player or table.setup.names[0],
        rules=command.rules or studied.rules,
        seed=command.seed if is_kept or command.seed is not None else randrange(2**32),
    )


def _saved_table(command: PracticeOptions) -> MyTable:
    """The player's table. A seed reads nothing saved."""
    return load_my_table() if command.seed is None else MyTable()


def _table_for(command: PracticeOptions, mine: MyTable) -> MyTable:
    """The player's table, under any rules that the command names."""
    return mine.under(command.rules or mine.rules)


def game_for(
    command: PracticeOptions, settings: Settings, progress: Progress = no_progress
) -> Game:
    """The game that a command begins, once it is filled in."""
    if isinstance(command, DescribeTable):
        return QuestionsGame(command)
    mine = _saved_table(command)
    table = _table_for(command, mine)
    if isinstance(command, StartCounting):
        return _counting_game(command, table.rules)
    from blackjack.practice.course import Course
    from blackjack.practice.quiz import make_quiz

    if not isinstance(command, StartDrill):
        drill = StartDrill(player=command.player, rules=command.rules, seed=command.seed)
        asks = command.seed is None and not mine.is_set and table.rules == CASINO
        course = Course(table, command.player, command.seed, asks_for_table=asks)
        is_restart = isinstance(command, Learn) and command.from_start
        return CourseGame(course, drill, from_start=is_restart)
    quiz = make_quiz(
        table.rules,
        plan_from_values(command.plan) or command.count,
        command.player,
        None if command.is_test else command.kinds,
        progress,
        cells=command.cells,
        plays=command.plays,
        seed=command.seed,
        perfect_play=settings.perfect_play,
    )
    return QuizGame(quiz, command.replace(is_test=False), table.under(quiz.plan.rules))


def _counting_game(command: StartCounting, rules: Rules) -> Game:
    names = [exercise.value for exercise in Exercise]
    if command.exercise not in names:
        raise InvalidInputError(f"There is no such exercise. {suggestion(command.exercise, names)}")
    if not (1 <= command.length <= LONGEST_DRILL and SLOWEST <= command.speed <= FASTEST):
        raise InvalidInputError(
            f"Flash 1 to {LONGEST_DRILL} cards, at {SLOWEST} to {FASTEST} a second."
        )
    drill = CountingDrill(
        Exercise(command.exercise), command.count, rules, command.player, command.seed
    )
    seconds_a_card = 1 / command.speed if drill.exercise is Exercise.FLASH else 0
    return CountingGame(drill, command.length, seconds_a_card)


class Prepare(Query[None], frozen=True):
    """Do the slow part of a command ahead of it, such as grading the rounds that a drill goes by.

    The work is remembered, so that the command itself is then quick.
    """

    command: Act | ObjectCommand

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[None]:
        command = self.command
        filled = filled_in(command, room) if isinstance(command, PracticeOptions) else None
        return partial(_prepare, filled, room.settings, progress)


def _prepare(command: PracticeOptions | None, settings: Settings, progress: Progress) -> None:
    if command:
        game_for(command, settings, progress)


class AskCourse(Query[Report], frozen=True):
    """The course's chapters, and how far the player has come."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Report]:
        return partial(_course_report, filled_in(Learn(), room))


def _course_report(learn: Learn) -> Report:
    from blackjack.practice.course import Course

    table = _table_for(learn, _saved_table(learn))
    course = Course(table, learn.player, learn.seed)
    marks = dict.fromkeys(course.chapters, "Done") | {step.chapter: "" for step in course.to_do}
    marks[course.step.chapter] = "You are here"
    has_begun = course.to_do != course.steps
    again = [Button("Start Again", learn.replace(from_start=True))] if has_begun else []
    goal = "your own table" if table.is_set else "a casino's table"
    return Report(
        title="Learn to Play",
        paragraphs=(f"From your first card to {goal}, a hand at a time. {table.trouble}".strip(),),
        listings=(Listing("Chapters", tuple(marks.items())),),
        buttons=(Button("Continue" if has_begun else "Begin", learn), *again),
    )


class AskDrill(FormQuery[Form], frozen=True):
    """The form that chooses a drill or the test."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Form]:
        usual = filled_in(StartDrill(), room)
        return partial(_drill_form, self, usual, room.table.setup.names, room.table.plan)


class AskCounting(FormQuery[Form], frozen=True):
    """The form that chooses a counting exercise."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Form]:
        usual = filled_in(StartCounting(exercise=Exercise.FLASH.value), room)
        return partial(_counting_form, self.values, usual, room.table.setup.names, room.table.plan)


def _drill_form(
    asked: AskDrill, usual: StartDrill, names: tuple[str, ...], plan: Plan | None
) -> Form:
    from blackjack.files.plan_file import plan_values
    from blackjack.practice.questions import BY_THE_COUNT, INSURANCE, TITLES, usual_kinds

    table = _table_for(usual, _saved_table(usual))
    counts = [*([_THE_PLAN] if plan else []), _NO_COUNT, *counts_on_offer()]
    values: Values = {"player": usual.player, "count": counts[0]} | asked.values
    system = counts_on_offer().get(str(values["count"]))
    planned: PlanValues | None = (
        plan_values(plan) if plan and values["count"] == _THE_PLAN else None
    )
    if not asked.values or asked.changed == "count":
        ticked = usual_kinds(has_plays=plan.has_plays if plan and planned else system is not None)
        values |= {kind: kind in ticked for kind in TITLES}
    offered = [kind for kind in TITLES if kind != INSURANCE or table.rules.insurance]
    kinds = tuple(kind for kind in offered if values.get(kind))
    command = usual.replace(player=str(values["player"]), count=system, plan=planned)
    sections = {False: "Hands", True: "For counters"}
    return Form(
        title="Drill",
        values=values,
        fields=(
            *_player_field(names, values),
            *(
                Field(kind, TITLES[kind], kind in kinds, section=sections[kind in BY_THE_COUNT])
                for kind in offered
            ),
            Field("count", "Count", values["count"], _choices(counts), section=sections[True]),
        ),
        buttons=(
            Button("Start", command.replace(kinds=kinds), is_live=bool(kinds)),
            Button("Take the Test", command.replace(is_test=True)),
        ),
        note=f"{table.trouble} For {table.name}. Hands that you miss will come back.".strip(),
        problem="" if kinds else "Choose at least one kind of hand.",
    )


def _counting_form(
    given: Values, usual: StartCounting, names: tuple[str, ...], plan: Plan | None
) -> Form:
    offered = [*([plan.system] if plan else []), *counts_on_offer().values()]
    systems = {system_title(system): System(system.tags) for system in offered}
    values: Values = {"exercise": usual.exercise, "count": next(iter(systems))}
    values |= {"player": usual.player, "length": usual.length, "speed": 1.0}
    values |= given
    if values["length"] not in _LENGTHS or values["speed"] not in _SPEEDS:
        raise InvalidInputError("Choose the number of cards and their speed from the lists.")
    command = usual.replace(
        exercise=str(values["exercise"]),
        player=str(values["player"]),
        count=systems.get(str(values["count"]), usual.count),
        length=int(values["length"]),
        speed=float(values["speed"]),
    )
    speeds = tuple(Choice(speed, f"{speed:g}") for speed in _SPEEDS)
    flashing = (
        Field("length", "Cards", command.length, tuple(Choice(n, str(n)) for n in _LENGTHS)),
        Field("speed", "Cards a second", command.speed, speeds),
    )
    return Form(
        title="Counting",
        values=values,
        fields=(
            Field("exercise", "Exercise", command.exercise, _choices([e.value for e in Exercise])),
            Field("count", "Count", values["count"], _choices(list(systems))),
            *_player_field(names, values),
            *(flashing if command.exercise == Exercise.FLASH.value else ()),
        ),
        buttons=(Button("Start", command),),
    )


def _player_field(names: tuple[str, ...], values: Values) -> list[Field]:
    """Who is practising, if there is anyone to choose between."""
    people = list(dict.fromkeys(names))
    return [Field("player", "Player", values["player"], _choices(people))] if people[1:] else []


def _choices(labels: list[str]) -> tuple[Choice, ...]:
    return tuple(Choice(label, label) for label in labels)
