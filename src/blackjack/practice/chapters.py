"""What each chapter of Learn to Play says, step by step. No word is used before it is taught."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from blackjack.coach import costs
from blackjack.coach.thumb import RuleOfThumb, chart_by, rules_of_thumb
from blackjack.odds.opening import best_chart, chart_value, round_value
from blackjack.practice.casino import scenes_for
from blackjack.practice.questions import CELLS
from blackjack.strategy.chart import Cell
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.wording.amounts import cost_phrase
from blackjack.wording.rules import GOAL, HARD_AND_SOFT, payout
from blackjack.wording.strategy import exception_lines

FIRST_RULES = {Move.STAY: "With 17 or more, stay.", Move.HIT: "With 16 or less, hit."}
NO_INSURANCE = "Never take insurance."
YOUR_TABLE = "Your table"

_MOVES = {
    (Move.STAY, Move.HIT): (
        "The dealer's card",
        "The dealer has no choice, and must draw to 17 or more. Showing a 2 to 6, the dealer often "
        "busts, so you can wait for that.\nThe rules that follow come before the two you know. In "
        "them, “against” names the dealer's face-up card, and a total is hard unless it says soft.",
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
    """A page to read, a hand of these `cards` or from one of the `cells`, or a casino's `scene`.

    A save remembers it by its `name`, which is the same under any rules that it holds for.
    `after` follows the round, and `known` holds the rules of thumb taught by now.
    """

    chapter: str
    topic: str
    text: str = ""
    rule: str = ""
    cards: str = ""
    after: str = ""
    cells: Sequence[Cell] = ()
    is_scene: bool = False
    known: Sequence[RuleOfThumb] = ()

    @property
    def name(self) -> str:
        return f"{self.chapter}, {self.topic}"

    @property
    def is_played(self) -> bool:
        return bool(self.cards or self.cells)

    def offers(self, move: Move) -> bool:
        """Whether the move has been taught by now."""
        return (move,) not in _MOVES or any(thumb.move is move for thumb in self.known)


def steps_for(table: MyTable) -> list[Step]:
    rules, thumbs = table.rules, rules_of_thumb(table.rules)
    last = [*_insurance(rules), *_at_the_casino(table), _what_it_costs(table)]
    return [
        *_first_cards(rules),
        *_chips(table),
        *_strategy(thumbs),
        *(replace(step, known=thumbs) for step in last),
    ]


def steps_behind(place: int, rules: Rules) -> list[Step]:
    """The steps done by someone whose save, up to format 4, holds only their number.

    The course then stopped at the rule that came within 0.2% of the chart.
    """
    thumbs = rules_of_thumb(rules)
    taught = thumbs[: 1 + sum(thumb.cost > 0.002 for thumb in thumbs)]
    chips = next(_chips(MyTable(rules)))
    return [*_first_cards(rules), *_strategy(taught), chips, *_insurance(rules)][:place]


def _first_cards(rules: Rules) -> Iterator[Step]:
    text = (
        f"You play against the dealer. {GOAL} Over 21 you bust, and lose.\nCards count their "
        "number, and J, Q and K count 10. You each get two, and one of the dealer's is face down."
    )
    yield Step("The goal", "the game", text)
    text = "Hit takes another card, and Stay ends your turn.\nYour king and 9 make a good 19."
    after = "The dealer plays after you, and first turns the hidden card. The higher total wins."
    yield Step("The goal", "staying", text, FIRST_RULES[Move.STAY], "KS 8H 9D QC", after)
    text = "A 5 and a 3 make only 8.\nYou may hit again and again."
    after = "You stopped in time. A dealer with 16 or less must draw, and can bust too."
    yield Step("The goal", "hitting", text, FIRST_RULES[Move.HIT], "5H 7S 3C 9D 3D 9S KH", after)
    text = f"An ace counts 11, or 1 if that is better.\n{HARD_AND_SOFT}"
    yield Step("Aces", "soft and hard", text)
    text = "An ace and a 4 are a soft 15, shown as “5 or 15”.\nHit, and watch what the ace counts."
    after = "With the 7, an ace of 11 would have made 22. So it counted 1, for a hard 12."
    yield Step("Aces", "a soft hand", text, FIRST_RULES[Move.HIT], "AH 9C 4S 9D 7D 8H", after)
    if rules.has_blackjacks:
        text = "An ace and a 10, J, Q or K as your first two cards: a blackjack, the best hand."
        yield Step("Aces", "a blackjack", text, cards="AS 9H KH 8D")


def _chips(table: MyTable) -> Iterator[Step]:
    rules = table.rules
    tie = "the dealer wins" if rules.dealer_wins_ties else "your stake comes back"
    text = (
        "The chips that you put down before the deal are your stake. A win pays as much again, "
        f"and in a tie {tie}."
    )
    if rules.has_blackjacks:
        text += "\nA blackjack pays more. At a good table that is 3 to 2: 3 chips for 2 staked."
    yield Step("Chips", "stakes", text, cards="10D 9S 9H KC")
    text = (
        "The goal and the cards are the same in every casino. But tables differ in their small "
        f"print, and so does the best play.\nThe rest of the course is for {table.name}."
    )
    if rules.has_blackjacks:
        text += f" There a blackjack pays {payout(rules)}."
    if rules.hit_soft_17:
        text += " The dealer takes one more card on a soft 17, which helps the casino a little."
    yield Step(YOUR_TABLE, f"it pays {rules.blackjack_pays}", text)


def _strategy(thumbs: Sequence[RuleOfThumb]) -> Iterator[Step]:
    """Each rule with a hand for it, then a hand like those where none applies, then all again."""
    known: list[RuleOfThumb] = []
    met = []
    for moves, (chapter, text) in _MOVES.items():
        if taught := [thumb for thumb in thumbs if thumb.move in moves]:
            yield Step(chapter, "the idea", text, known=known)
            for thumb in taught:
                known, rule = [*known, thumb], f"{thumb.text}."
                cells = [cell for cell in CELLS if cell in thumb.cells]
                met.append((thumb.text, cells))
                yield Step(chapter, thumb.text, "A new rule:", rule, cells=cells, known=known)
            ruled = {cell for thumb in taught for cell in thumb.cells}
            rows = {cell.row for cell in ruled}
            if others := [cell for cell in CELLS if cell.row in rows and cell not in ruled]:
                met.append((chapter, others))
                text = "Which rule fits this one? Look at the dealer's card."
                yield Step(chapter, "when not to", text, cells=others, known=known)
    text = "That is every rule for playing a hand. Now they come in any order, with no prompt."
    yield Step("From memory", "the idea", f"{text}\nHow to Play lists them all.", known=known)
    for topic, cells in Random(0).sample(met, len(met)):
        yield Step("From memory", topic, "What do you do here?", cells=cells, known=known)


def _insurance(rules: Rules) -> Iterator[Step]:
    if rules.insurance:
        text = (
            "When the dealer shows an ace, you are offered insurance: a second bet, that the "
            "dealer has a blackjack. It pays 2 to 1, but wins less than one time in three: Decline."
        )
        after = "Insuring would have lost half a stake, as it usually does."
        yield Step("Insurance", "declining", text, NO_INSURANCE, "10C AD QH 7S", after)


def _at_the_casino(table: MyTable) -> Iterator[Step]:
    rules = table.rules
    if lines := exception_lines(best_chart(rules)):
        text = "At this table the number of cards in a hand matters, so there are exceptions."
        yield Step("Longer hands", str(rules), "\n".join([text, *lines]))
    if rules.has_blackjacks:
        yield from (Step("At the casino", key, is_scene=True) for key in scenes_for(table))


def _what_it_costs(table: MyTable) -> Step:
    rules = table.rules
    copying = round_value(rules) - chart_value(rules, chart_by(rules, []))
    best, plain = (cost_phrase(costs.hourly(table, errors)) for errors in (0, copying))
    moral = "The casino still wins in the long run. " if round_value(rules) < 0 else ""
    text = (
        f"{moral}Played by these rules, an hour {best}. By the first two rules alone, it {plain}. "
        f"{costs.pace_in_words(table)}\nThe test expects these rules, and no more."
    )
    return Step("What it costs", "the test", text)
