"""Practice at counting: one question after another whose answer is a count."""

import time
from collections.abc import Sequence
from enum import Enum
from itertools import accumulate
from random import Random
from typing import NamedTuple

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.notation import with_symbol
from blackjack.errors import InvalidInputError
from blackjack.practice.log import DrillLog
from blackjack.store.drills import DrillResult
from blackjack.strategy.counting import HI_LO, SYSTEMS, System
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts, full_counts, rank_of
from blackjack.wording.charts import capitalised
from blackjack.wording.plans import signed, system_title, tags_line

LONGEST_DRILL = 51  # What all 52 count is known in advance.
USUAL_LENGTH, USUAL_SPEED = 15, 1.0
HELD_BACK = 3
"""How many cards stay unseen when a deck is counted down."""


class CountDrill:
    """So many cards off a shuffled deck, and their running `count` from 0."""

    question = "What is the count?"

    def __init__(self, cards: int, rng: Random, system: System = HI_LO) -> None:
        deck = Deck()
        deck.shuffle(rng)
        self.cards, self._rest = deck.cards[:cards], deck.cards[cards:]
        self._system = system
        self._running = list(accumulate(system.tags[rank_of(card)] for card in self.cards))
        self.count = self._running[-1]

    @property
    def working(self) -> str:
        """Each card with the count after it; or for most of a deck, the cards held back."""
        if len(self._rest) <= HELD_BACK:
            whole = self._system.imbalance
            rest = " ".join(with_symbol(card.code) for card in self._rest)
            return (
                f"A whole deck counts {signed(whole)}, and those held back ({rest}) "
                f"count {signed(whole - self.count)}."
            )
        steps = zip(self.cards, self._running, strict=True)
        return ", ".join(f"{with_symbol(card.code)}\u00a0{signed(count)}" for card, count in steps)


_SHUFFLES = 3  # The count furthest from 0 is asked, since most are too near it to be worth it.


class TrueCountDrill:
    """A shoe part of the way through, and its true `count`. It has no `cards` to show."""

    cards: Sequence[Card] = ()

    def __init__(self, rules: Rules, system: System, rng: Random) -> None:
        step = 26 if rules.decks > 2 else 13  # A small shoe is judged to the quarter deck.
        sizes = range(step, rules.shoe_size, step)
        behind_cut = (1 - rules.penetration) * rules.shoe_size
        left = rng.choice([size for size in sizes if size >= behind_cut] or sizes)
        shoes = [_part_of_a_shoe(rules, left, rng) for _ in range(_SHUFFLES)]
        unseen = max(shoes, key=lambda shoe: abs(system.true_count(rules, shoe)))
        self.count = system.true_count(rules, unseen)
        running, decks = system.running_count(rules, unseen), left / 52
        drift = system.imbalance * (rules.decks - decks)
        self.question = (
            f"Running count {signed(running)}, with {decks:g} of {rules.decks} "
            f"deck{'s' if rules.decks > 1 else ''} left. What is the true count?"
        )
        top = f"({signed(running)} {signed(-drift)} for the decks dealt)" if drift else ""
        exact = round((running - drift) / decks, 2)
        self.working = (
            f"{top or signed(running)} ÷ {decks:g} = {signed(exact)}, "
            f"which rounds down to {signed(self.count)}."
        )


def _part_of_a_shoe(rules: Rules, cards: int, rng: Random) -> Counts:
    ranks = rng.sample(range(len(RANKS)), cards, counts=full_counts(rules))
    return tuple(map(ranks.count, range(len(RANKS))))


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
