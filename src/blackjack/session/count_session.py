"""Practice at counting: one question after another whose answer is a count."""

import time
from enum import Enum
from random import Random
from typing import NamedTuple

from blackjack.coach.count_drill import HELD_BACK, USUAL_LENGTH, CountDrill
from blackjack.coach.drill_results import DrillResult
from blackjack.coach.true_count_drill import TrueCountDrill
from blackjack.errors import InvalidInputError
from blackjack.session.drill_log import DrillLog
from blackjack.strategy.counting import SYSTEMS, System
from blackjack.table.rules import Rules
from blackjack.wording.chart_text import capitalised
from blackjack.wording.plan_text import signed, system_title, tags_line


class Exercise(Enum):
    FLASH = "Flashed cards"
    DECK = "A whole deck"
    TRUE_COUNT = "True count"


class Marking(NamedTuple):
    """`detail` has the working for a wrong answer, and any trouble with saving."""

    is_right: bool
    verdict: str
    detail: str


def counts_on_offer() -> dict[str, System]:
    """Each named count by its title. An unbalanced one is offered by its running count too."""
    offered = {}
    for system in map(System, SYSTEMS.values()):
        if system.imbalance:
            running = System(system.tags, by_running_count=True)
            offered[f"{system_title(system)}, by the running count"] = running
        offered[system_title(system)] = system
    return offered


class CountSession:
    """With a `seed` it is practice: the same questions every time, and no result kept."""

    def __init__(
        self, exercise: Exercise, system: System, rules: Rules, name: str, seed: int | None = None
    ) -> None:
        System(system.tags).check(rules)
        if exercise is Exercise.TRUE_COUNT and system.by_running_count:
            raise InvalidInputError("Play by the running count needs no true count.")
        self.exercise, self.system = exercise, system
        self._rules, self._name, self._rng = rules, name, Random(seed)
        self._log = DrillLog(rules, saves=seed is None)
        self._started = self._seconds = 0.0

    @property
    def instructions(self) -> str:
        system = self.system
        if self.exercise is Exercise.TRUE_COUNT:
            drift = f"add {signed(-system.imbalance)} for each deck dealt, then "
            return capitalised(
                f"{drift if system.imbalance else ''}divide the running count by the decks left, "
                "and round down: +2.5 is +2, and −0.5 is −1."
            )
        tags = f"{capitalised(system_title(system))} counts {tags_line(system)}. Start from 0."
        if self.exercise is Exercise.DECK:
            return f"{tags} Turn the cards as fast as you can; {HELD_BACK} are held back."
        return tags

    @property
    def has_halves(self) -> bool:
        """Whether an answer may end in a half."""
        return self.exercise is not Exercise.TRUE_COUNT and any(tag % 1 for tag in self.system.tags)

    def deal(self, length: int = USUAL_LENGTH) -> CountDrill | TrueCountDrill:
        """The next question, of so many cards if they are flashed. The clock starts."""
        self._started = time.monotonic()
        if self.exercise is Exercise.TRUE_COUNT:
            return TrueCountDrill(self._rules, self.system, self._rng)
        cards = 52 - HELD_BACK if self.exercise is Exercise.DECK else length
        return CountDrill(cards, self._rng, self.system)

    def stop_clock(self) -> None:
        """The last card has been seen."""
        self._seconds = time.monotonic() - self._started

    def mark(self, drill: CountDrill | TrueCountDrill, answer: float) -> Marking:
        is_right, is_timed = answer == drill.count, self.exercise is Exercise.DECK
        title = f"{self.exercise.value} ({system_title(self.system)})"
        seconds = self._seconds if is_right and is_timed else None
        notices = self._log.keep(DrillResult(self._name, title, 1, is_right, seconds), {})
        verdict = f"{'Right' if is_right else 'No'}: the count is {signed(drill.count)}."
        if is_timed:
            verdict += f" You took {self._seconds:.1f} seconds."
        details = notices if is_right else [drill.working, *notices]
        return Marking(is_right, verdict, " ".join(details))
