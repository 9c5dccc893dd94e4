"""Practice at counting: one question after another whose answer is a count."""

import time
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate
from random import Random

from blackjack.cards.card import Card
from blackjack.cards.deck import Deck
from blackjack.cards.notation import with_symbol
from blackjack.errors import InvalidInputError
from blackjack.store.drills import DrillResult, Scorebook
from blackjack.strategy.plan import SYSTEMS, System
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS, Counts, full_counts, rank_of
from blackjack.wording.results import Mood, Result
from blackjack.wording.strategy import capitalised, signed, system_title, tags_line

LONGEST_DRILL = 51  # What all 52 count is known in advance.
USUAL_LENGTH = 15
HELD_BACK = 3
"""How many cards stay unseen when a deck is counted down."""


@dataclass(frozen=True)
class CountQuestion:
    """The `cards` to show, if any, then what to ask, the answer, and how it is reached."""

    cards: list[Card]
    text: str
    count: float
    working: str


def running_count_question(length: int, system: System, rng: Random) -> CountQuestion:
    """So many cards off a shuffled deck, to be counted from 0."""
    deck = Deck()
    deck.shuffle(rng)
    cards, rest = deck.cards[:length], deck.cards[length:]
    running = list(accumulate(system.tags[rank_of(card)] for card in cards))
    if len(rest) <= HELD_BACK:
        held = " ".join(with_symbol(card.code) for card in rest)
        working = (
            f"A whole deck counts {signed(system.imbalance)}, and those held back ({held}) "
            f"count {signed(system.imbalance - running[-1])}."
        )
    else:
        steps = zip(cards, running, strict=True)
        each = ", ".join(f"{with_symbol(card.code)}\u00a0{signed(n)}" for card, n in steps)
        working = f"The count after each card: {each}."
    return CountQuestion(cards, "What is the count?", running[-1], working)


_SHUFFLES = 3  # The count furthest from 0 is asked, since most are too near it to be worth it.


def true_count_question(rules: Rules, system: System, rng: Random) -> CountQuestion:
    """A running count part of the way through a shoe, to be turned into a true count."""
    step = 26 if rules.decks > 2 else 13  # A small shoe is judged to the quarter deck.
    sizes = range(step, rules.shoe_size, step)
    behind_cut = (1 - rules.penetration) * rules.shoe_size
    left = rng.choice([size for size in sizes if size >= behind_cut] or sizes)
    shoes = [_part_of_a_shoe(rules, left, rng) for _ in range(_SHUFFLES)]
    unseen = max(shoes, key=lambda shoe: abs(system.true_count(rules, shoe)))
    count = system.true_count(rules, unseen)
    running, decks = system.running_count(rules, unseen), left / 52
    drift = system.imbalance * (rules.decks - decks)
    text = (
        f"Running count {signed(running)}, with {decks:g} of {rules.decks} "
        f"deck{'s' if rules.decks > 1 else ''} left. What is the true count?"
    )
    top = f"({signed(running)} {signed(-drift)} for the decks dealt)" if drift else ""
    exact = round((running - drift) / decks, 2)
    working = (
        f"{top or signed(running)} ÷ {decks:g} = {signed(exact)}, "
        f"which rounds down to {signed(count)}."
    )
    return CountQuestion([], text, count, working)


def _part_of_a_shoe(rules: Rules, cards: int, rng: Random) -> Counts:
    ranks = rng.sample(range(len(RANKS)), cards, counts=full_counts(rules))
    return tuple(map(ranks.count, range(len(RANKS))))


class Exercise(Enum):
    FLASH = "Flashed cards"
    DECK = "A whole deck"
    TRUE_COUNT = "True count"


def counts_on_offer() -> dict[str, System]:
    """Each named count by its title. An unbalanced one is offered by its running count too."""
    offered = {}
    for system in map(System, SYSTEMS.values()):
        if system.imbalance:
            running = System(system.tags, by_running_count=True)
            offered[f"{system_title(system)}, by the running count"] = running
        offered[system_title(system)] = system
    return offered


class CountingDrill:
    """With a `seed` it is practice: the same questions every time, and no result kept."""

    def __init__(
        self, exercise: Exercise, system: System, rules: Rules, name: str, seed: int | None = None
    ) -> None:
        System(system.tags).check(rules)
        if exercise is Exercise.TRUE_COUNT and system.by_running_count:
            raise InvalidInputError("Play by the running count needs no true count.")
        self.exercise, self.system = exercise, system
        self._rules, self.name, self._rng = rules, name, Random(seed)
        self._scores = Scorebook(rules, keeps=seed is None)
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

    def next_question(self, length: int = USUAL_LENGTH) -> CountQuestion:
        """The next question, of so many cards if they are flashed. The clock starts."""
        self._started = time.monotonic()
        if self.exercise is Exercise.TRUE_COUNT:
            self.question = true_count_question(self._rules, self.system, self._rng)
        else:
            cards = 52 - HELD_BACK if self.exercise is Exercise.DECK else length
            self.question = running_count_question(cards, self.system, self._rng)
        return self.question

    def stop_clock(self) -> None:
        """The last card has been seen."""
        self._seconds = time.monotonic() - self._started

    def answer(self, count: float) -> Result:
        """The verdict. Its detail has the working for a miss, and any trouble with saving."""
        is_right, is_timed = count == self.question.count, self.exercise is Exercise.DECK
        verdict = f"{'Right' if is_right else 'No'}: the count is {signed(self.question.count)}."
        if is_timed:
            verdict += f" You took {self._seconds:.1f} seconds."
        detail = "" if is_right else self.question.working
        title = f"{self.exercise.value} ({system_title(self.system)})"
        seconds = self._seconds if is_right and is_timed else None
        score = DrillResult(self.name, title, 1, is_right, seconds)
        detail = " ".join([detail, *self._scores.add(score, {})]).strip()
        return Result(verdict, Mood.WIN if is_right else Mood.LOSS, verdict, detail)
