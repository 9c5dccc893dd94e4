"""`blackjack drill` and `blackjack learn`: practice in decisions or counting, and the course."""

from collections.abc import Sequence
from typing import Any

import click

from blackjack.cli.options import (
    base_option,
    changes_option,
    count_options,
    plan_option,
    rules_from,
    rules_options,
)
from blackjack.cli.parsing import given, number, option_type, seed_option
from blackjack.cli.play import player_name
from blackjack.errors import InvalidInputError, suggestion
from blackjack.files.plan_file import plan_values
from blackjack.names import listed
from blackjack.practice.changes import changed_cells
from blackjack.practice.counting import LONGEST_DRILL, USUAL_LENGTH, Exercise
from blackjack.practice.questions import TITLES
from blackjack.room.commands import Learn, PracticeCommand, StartCounting, StartDrill
from blackjack.room.practice import FASTEST, SLOWEST, Prepare, table_to_study
from blackjack.room.room import Room
from blackjack.room.table import TableGame
from blackjack.store.history import last_setup
from blackjack.store.my_table import load_my_table
from blackjack.store.settings import Settings
from blackjack.strategy.plan import HI_LO, Plan, System, Tags
from blackjack.table.my_table import MyTable
from blackjack.table.rules import CASINO
from blackjack.table.setup import Setup
from blackjack.terminal.console import progress_bar
from blackjack.terminal.drill import TerminalDrill, practise_counting


@option_type
def _kind(text: str) -> str:
    kind = text.lower().removesuffix("s")
    if kind not in TITLES:
        raise InvalidInputError(suggestion(kind, TITLES))
    return kind


@option_type
def _speed(text: str) -> float:
    try:
        if SLOWEST <= float(text) <= FASTEST:
            return float(text)
    except ValueError:
        pass
    raise InvalidInputError(f"Give a speed from {SLOWEST} to {FASTEST} cards a second.")


@click.command()
@base_option("your table; until you set one, the last played, or casino")
@changes_option
@click.option("--seat", type=player_name, metavar="NAME", help="Who is practising.")
@click.option(
    "--only", type=_kind, multiple=True, metavar="KIND", help=f"{', '.join(TITLES)}; repeatable."
)
@click.option(
    "--changes", "only_changed", is_flag=True, help="Only the moves that your new table changes."
)
@click.option("--test", is_flag=True, help="Take a test that says whether you are ready.")
@click.option("--counting", is_flag=True, help="Flash cards, then ask for the count.")
@click.option("--speed", type=_speed, metavar="N", help="For counting: cards a second (1).")
@click.option("--length", type=number(1, LONGEST_DRILL), metavar="N", help="Cards to count (15).")
@click.option("--countdown", is_flag=True, help="Count down a whole deck, against the clock.")
@click.option("--true-count", is_flag=True, help="Turn running counts into true counts.")
@count_options
@plan_option
@seed_option
def drill(
    base: str | None,
    changes: Sequence[str],
    seat: str | None,
    only: Sequence[str],
    only_changed: bool,
    test: bool,
    counting: bool,
    speed: float | None,
    length: int | None,
    countdown: bool,
    true_count: bool,
    tags: Tags | None,
    running_count: bool,
    plays: int | None,
    plan: Plan | None,
    seed: int | None,
) -> None:
    """Practise quick decisions. Your costliest mistakes come up most, until you have mastered them.

    \b
    blackjack drill
    blackjack drill --only soft --only longer
    blackjack drill --rules vegas --test
    blackjack drill --count zen --plays 10
    blackjack drill --counting --speed 2
    blackjack drill --countdown --count halves

    It is for the table that `blackjack table` has set. Until then it follows the last table
    played, with casino rules in place of the simple game. A drill never touches a bankroll. One
    with --seed reads and keeps nothing, so it means casino.
    """
    exercises = {
        "--counting": (counting or speed or length) and Exercise.FLASH,
        "--countdown": countdown and Exercise.DECK,
        "--true-count": true_count and Exercise.TRUE_COUNT,
    }
    drills = {"--only": only, "--changes": only_changed, "--test": test, **exercises}
    chosen = [flag for flag, on in drills.items() if on]
    if len(chosen) > 1:
        raise InvalidInputError(f"{listed(chosen)} are different drills. Choose one.")
    system = System(tags or HI_LO.tags, running_count) if tags or running_count else None
    if plan and (base or changes or system or plays is not None):
        raise InvalidInputError("A plan has its own rules, count and plays. Give --plan alone.")
    if only_changed and (typed := given("base", "changes", "plan", "seed", "tags", "plays")):
        raise InvalidInputError(f"--changes is for your own table, so it takes no {typed[0]}.")
    last, mine = (last_setup(), load_my_table()) if seed is None else (Setup(), MyTable())
    studied = table_to_study(mine, last.rules)
    rules = plan.rules if plan else rules_from(base, changes, studied.rules)
    common: dict[str, Any] = {"player": seat or last.names[0], "rules": rules, "seed": seed}
    if exercise := next(filter(None, exercises.values()), None):
        pace: dict[str, Any] = {"length": length or USUAL_LENGTH, "speed": speed or 1}
        count = plan.system if plan else system or HI_LO
        practise_counting(
            practice_room(StartCounting(exercise=exercise.value, count=count, **common | pace))
        )
        return
    wish = StartDrill(kinds=tuple(only), is_test=test, count=system, plays=plays, **common)
    if plan:
        path = click.get_current_context().meta["plan_file"]
        wish = wish.replace(plan=plan_values(plan), plan_file=str(path))
    if only_changed:
        wish = wish.replace(cells=tuple(map(str, changed_cells(mine))))
        if not wish.cells:
            raise InvalidInputError("No move differs from a chart that you have practised.")
    TerminalDrill(practice_room(wish)).run()


def practice_room(wish: PracticeCommand) -> Room:
    """A room in which this practice has begun. Its table is never played at, so it has no save."""
    room = Room(TableGame.practice(), Settings.load())
    with progress_bar("Grading decisions", "Preparing") as progress:
        room.ask(None, Prepare(wish), progress)()
    room.send(None, wish)
    return room


@click.command()
@rules_options
@click.option("--seat", type=player_name, metavar="NAME", help="Who is learning.")
@click.option("--restart", is_flag=True, help="Start again from the first chapter.")
@seed_option
def learn(
    base: str | None, changes: Sequence[str], seat: str | None, restart: bool, seed: int | None
) -> None:
    """Learn to play: a few short chapters at the table, and then the test.

    \b
    blackjack learn
    blackjack learn --rules european --seat Ann --restart

    It goes on from where you left off, and never touches a bankroll. With --seed it reads and
    keeps nothing.
    """
    name = seat or (last_setup() if seed is None else Setup()).names[0]
    rules = rules_from(base, changes, load_my_table().rules if seed is None else CASINO)
    room = practice_room(Learn(player=name, rules=rules, seed=seed, from_start=restart))
    TerminalDrill(room).run()
