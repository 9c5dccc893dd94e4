"""Learn to Play: what each chapter says, the hands that it deals, and how far a learner is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from blackjack.cards.card import Card
from blackjack.coach.thumb import RuleOfThumb, chart_by, rules_of_thumb
from blackjack.odds.opening import best_chart, chart_value
from blackjack.practice.questions import CELLS, ask
from blackjack.practice.quiz import Exam
from blackjack.store.database import data_folder
from blackjack.store.drills import DrillProgress, DrillResult, Learning, Scorebook
from blackjack.store.history import Archive
from blackjack.strategy.chart import Cell, total_row
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision, decision_at
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.wording.rules import GOAL, HARD_AND_SOFT, payout, rules_title
from blackjack.wording.strategy import situation

NEAR_ENOUGH = 0.002
"""Rules of thumb are taught until they cost no more than this against the chart, in stakes."""
FIRST_RULE = "Unless another rule applies, hit 16 or less and stay on 17 or more."
NO_INSURANCE = "Never take insurance, or even money."
_SAVED_AS = "course"
_TRIALS = 30

_CHAPTERS = {
    (Move.STAY, Move.HIT): (
        "The dealer's card",
        "The dealer has no choice, and must draw to 17 or more. Showing a 2 to 6, the dealer often "
        "busts, so you can wait for that.\nIn the rules that follow, “against” names the dealer's "
        "face-up card, and a total is hard unless it says soft.",
    ),
    (Move.DOUBLE,): (
        "Doubling",
        "On your first two cards you may Double: your stake is doubled, and you get just one more "
        "card.\nIt pays when you are the likely winner. A doubling rule comes before those for "
        "hitting and staying.",
    ),
    (Move.SPLIT,): (
        "Splitting",
        "Two cards of one value are a pair, and you may Split them: for a second stake, each "
        "starts a hand of its own.\nLook for a splitting rule first. With none, play the pair as "
        "its total.",
    ),
    (Move.SURRENDER,): (
        "Surrender",
        "On your first two cards you may Surrender: you give up, and keep half your stake.\n"
        "Only the very worst hands are worth it. A splitting rule still comes first.",
    ),
}


@dataclass(frozen=True, eq=False)
class Step:
    """A page, played with these `cards` in the order dealt, or a hand from one of the `cells`.

    `after` follows the round, and `known` holds the rules of thumb taught by now.
    """

    chapter: str
    text: str
    rule: str = ""
    cards: str = ""
    after: str = ""
    cells: Sequence[Cell] = ()
    known: Sequence[RuleOfThumb] = ()

    @property
    def is_played(self) -> bool:
        return bool(self.cards or self.cells)

    def offers(self, move: Move) -> bool:
        """Whether the move has been taught by now."""
        return (move,) not in _CHAPTERS or any(thumb.move is move for thumb in self.known)


def _first_steps(rules: Rules) -> Iterator[Step]:
    text = (
        f"You play against the dealer. {GOAL}\nCards count their number, and J, Q and K count 10. "
        "You each get two, and one of the dealer's is face down.\nThe chips are only for practice."
    )
    yield Step("The goal", text)
    text = "Your king and 9 make 19, which is a good hand.\nStay, to end your turn."
    after = "The dealer plays after you, and first turns the hidden card. The higher total wins."
    yield Step("The goal", text, FIRST_RULE, "KS 8H 9D QC", after)
    text = "Hit takes another card, and you may hit again.\nOver 21 you are busted, and lose."
    after = "You stopped in time. A dealer with 16 or less must draw, and can bust too."
    yield Step("The goal", text, FIRST_RULE, "5H 7S 3C 9D 3D 9S KH", after)
    yield Step("Aces", f"An ace counts 11, or 1 if that is better.\n{HARD_AND_SOFT}")
    text = "An ace and a 4 are a soft 15, shown as “5 or 15”.\nHit, and watch what the ace counts."
    after = "With the 7, an ace of 11 would have made 22. So it counted 1, for a hard 12."
    yield Step("Aces", text, FIRST_RULE, "AH 9C 4S 9D 7D 8H", after)
    if rules.has_blackjacks:
        text = "An ace and a 10, J, Q or K as your first two cards: a blackjack, the best hand."
        yield Step("Aces", text, cards="AS 9H KH 8D")


def _strategy_steps(thumbs: Sequence[RuleOfThumb]) -> Iterator[Step]:
    """Each rule with a hand for it, then a hand like those where none applies, then all again."""
    known: list[RuleOfThumb] = []
    met = []
    for moves, (chapter, text) in _CHAPTERS.items():
        if taught := [thumb for thumb in thumbs if thumb.move in moves]:
            yield Step(chapter, text, known=known)
            for thumb in taught:
                known = [*known, thumb]
                met.append([cell for cell in CELLS if cell in thumb.cells])
                yield Step(chapter, "A new rule:", f"{thumb.text}.", cells=met[-1], known=known)
            ruled = {cell for thumb in taught for cell in thumb.cells}
            rows = {cell.row for cell in ruled}
            if others := [cell for cell in CELLS if cell.row in rows and cell not in ruled]:
                met.append(others)
                text = "Which rule fits this one? Look at the dealer's card."
                yield Step(chapter, text, cells=others, known=known)
    text = "That is every rule for playing a hand. Now they come in any order, with no prompt."
    yield Step("From memory", f"{text}\nTo see them all at any time, open the help.", known=known)
    for cells in Random(0).sample(met, len(met)):
        yield Step("From memory", "What do you do here?", cells=cells, known=known)


def _last_steps(rules: Rules, thumbs: Sequence[RuleOfThumb]) -> Iterator[Step]:
    tie = "the dealer wins" if rules.dealer_wins_ties else "your stake comes back"
    text = f"You stake chips before the deal. A win pays as much again, and in a tie {tie}."
    if rules.has_blackjacks:
        text += f"\nHere a blackjack pays {payout(rules)}. Look for 3 to 2, and avoid 6 to 5."
    yield Step("Chips", text, cards="10D 9S 9H KC")
    if rules.insurance:
        text = (
            "When the dealer shows an ace, you are offered insurance: a bet that the dealer has "
            "blackjack. It pays 2 to 1, but wins less than one time in three: Decline.\nIf you "
            "hold a blackjack, the same bet is called even money."
        )
        after = "Insuring would have lost half a stake, as it usually does."
        yield Step("Insurance", text, NO_INSURANCE, "10C AD QH 7S", after)
    value = chart_value(rules, chart_by(rules, thumbs))
    best, plain = (chart_value(rules, chart) for chart in (best_chart(rules), chart_by(rules, [])))
    text = (
        f"Those hands were picked. Of 100 chips staked in real play, you {_result(value)} on "
        f"average by these rules, {_result(best)} by the full strategy chart, and "
        f"{_result(plain)} by copying the dealer.\nLuck swings far more, so bring only what you "
        f"can lose.\nYour rules are for the {rules_title(rules)} table: others differ. The test "
        "expects these rules, and no more."
    )
    yield Step("What it costs", text)


def _result(value: float) -> str:
    return f"{'win' if value > 0 else 'lose'} {abs(100 * value):.1f}"


class Course:
    """A player's way through the `steps` to the `test`. With a `seed` nothing is read or kept."""

    def __init__(self, rules: Rules, name: str, seed: int | None = None) -> None:
        self.rules, self.name = rules, name
        self._rng, self._scores = Random(seed), Scorebook(rules, keeps=seed is None)
        self._plan, thumbs = Plan(rules, best_chart(rules)), []
        for thumb in rules_of_thumb(rules):
            thumbs.append(thumb)
            if thumb.cost <= NEAR_ENOUGH:
                break
        self._chart = chart_by(rules, thumbs)
        last = (replace(step, known=thumbs) for step in _last_steps(rules, thumbs))
        self.steps = [*_first_steps(rules), *_strategy_steps(thumbs), *last]
        learning = {}
        if seed is None:
            with Archive(data_folder()) as archive:
                learning = DrillProgress(archive, name, rules).load()
        done = learning.get(_SAVED_AS, Learning()).streak
        self.step = self.steps[done if 0 <= done < len(self.steps) else 0]
        self._learning, self._seed = learning, seed

    @cached_property
    def test(self) -> Exam:
        return Exam(self._plan, self.name, self._learning, seed=self._seed, taught=self._chart)

    @property
    def learnt(self) -> list[str]:
        """The rules taught so far."""
        return [FIRST_RULE, *(f"{thumb.text}." for thumb in self.step.known)]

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
        hand, up, known = decision.hand, decision.up_rank, self.step.known
        cell, move = chart_by(self.rules, known).look_up(hand, up, decision.moves)
        cells = {cell, Cell(total_row(hand.value, hand.is_soft), up)}
        fitting = (f"{each.text}." for each in known if each.move is move and each.cells & cells)
        return next(fitting, FIRST_RULE)

    def correction(self, decision: Decision, move: Move) -> str:
        """The correction for a wrong move, or an empty string for the right one."""
        if move is chart_by(self.rules, self.step.known)(decision):
            return ""
        held = "" if move is Move.INSURE else f" with {situation(decision)}"
        return f"Don't {move}{held}. Try again."

    def finish_step(self, *, is_known: bool) -> list[str]:
        """Go on, unless a rule needs another hand. Returns any trouble with saving."""
        moves_on = is_known or not self.step.cells
        place, asked = self.steps.index(self.step) + moves_on, int(self.step.is_played)
        further_on = range(place, len(self.steps))  # Another run may have saved one of these.
        return self._go_to(place, asked, asked * is_known, further_on=further_on)

    def start_again(self) -> list[str]:
        """Go back to the first step. Nothing else puts the saved place back."""
        return self._go_to(0, 0, 0)

    def _go_to(self, place: int, asked: int, right: int, further_on: range = range(0)) -> list[str]:
        self.step = self.steps[place]
        score = DrillResult(self.name, "Learn to Play", asked, right)
        return self._scores.add(score, {_SAVED_AS: Learning(place)}, further_on)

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
        misleads = any(len({taught(d), self._chart(d), self._plan(d)}) > 1 for d in decisions)
        misses_rule = bool(step.rule) and step.rule not in map(self.rule_at, decisions[:1])
        drags_on = len(decisions) > 3
        new_rule_fails = bool(step.rule) and engine.seats[0].net <= 0
        return (is_no_lesson, misleads, misses_rule, drags_on, new_rule_fails), engine.round.dealt
