"""Each sentence that the coach says is held to the figures that it rests on."""

import re
from dataclasses import replace
from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from blackjack.cards.notation import parse_card, parse_cards
from blackjack.coach.advice import advise, hint
from blackjack.coach.reasons import why
from blackjack.odds.opening import best_chart, typical_decision
from blackjack.table.decision import pose
from blackjack.table.rules import CASINO, PRESETS, SIMPLE
from blackjack.table.seats import INSURANCE_MOVES
from blackjack.table.shoe import CARDS
from blackjack.table.terms import Move

# What must be so for each sentence to be true. The named parts are checked against the hand.
WEAK = r"A dealer who shows an? (?P<up>\w+) often busts"
CLAIMS = {
    r"No card can bust you, so take one": lambda f: f.bust == 0 and f.best == "hit",
    r"Your ace can drop to 1, so no card can bust you": lambda f: f.is_soft,
    r"Try to improve on (?P<total>\d+)": lambda f: f.best == "hit" and f.total < 21,
    r"Here (?P<next>\d) cards without a bust beat any total, and you need just one more": (
        lambda f: f.rules.charlie == f.next
    ),
    r"Even a tie at (?P<total>\d+) loses, so it is worth risking a card": (
        lambda f: f.rules.dealer_wins_ties and f.dealer[str(f.total)] > 0.1 and f.best == "hit"
    ),
    r"Both moves usually lose": lambda f: f.bust > 0.5 and f.beaten > 0.5,
    r"(Hitting|Staying) loses a little less": lambda f: f.value < 0 and f.margin < 0.05,
    r"A dealer who shows an? (?P<up>\w+) usually reaches 17 or more": lambda f: f.made > 2 / 3,
    r"Your (?P<total>\d+) needs help": lambda f: f.total < 17 and f.stay < 0,
    r"Only a card worth 10 can bust you, and the dealer busts too seldom to wait for": (
        lambda f: f.bust == f.tens and f.hit > f.stay
    ),
    r"You cannot do better than 21": lambda f: f.total == 21,
    r"(?P<total>\d+) is strong": lambda f: f.total >= 19 and f.stay > 0,
    r"(?P<total>\d+) is good (enough here|as it is)": lambda f: f.stay > 0 and f.best == "stay",
    r"Almost any card would bust you": lambda f: f.bust > 0.75,
    r"Most cards would bust you": lambda f: f.bust > 0.5,
    r"(?P<total>\d+) may not be enough, but (most cards|almost any card) would bust you": (
        lambda f: f.stay <= 0 and f.bust > 0.5
    ),
    r"Another card would do more harm than good": lambda f: f.hit < f.stay,
    WEAK: lambda f: f.dealer["bust"] > 0.3,
    WEAK + ", so don't risk busting first": lambda f: f.dealer["bust"] > 0.3 and f.bust > 0,
    WEAK + ", and one card cannot bust you": lambda f: f.dealer["bust"] > 0.3 and f.bust == 0,
    r"Cards worth 10 are the commonest, and one would give you (?P<with_ten>2[01])": (
        lambda f: f.tens == max(f.chances)
    ),
    r"The odds are with you(, even with only one more card)?": lambda f: f.value > 0,
    r"That is the time to have more at stake": lambda f: f.best == "double" and f.double > 0,
    r"Doubling puts twice the stake on a card that will probably bust you": lambda f: f.bust > 0.5,
    r"Doubling makes you take a card, which may spoil it": lambda f: f.double < f.stay,
    r"With only one more card, the odds are against you": lambda f: f.double < 0,
    r"That is no time to double": lambda f: f.rival == "double",
    r"Doubling gets you only one card, and you may want another": lambda f: 0 <= f.double < f.hit,
    r"Together, two aces make only 2 or 12": lambda f: f.card == 11,
    r"Apart, each starts a hand at 11": lambda f: f.card == 11 and f.best == "split",
    r"Neither way is a winner, but two hands that start from (?P<card>\d+) lose less": (
        lambda f: max(f.hit, f.stay) < f.split < 0
    ),
    r"Together, these cards lose in the long run": lambda f: max(f.hit, f.stay) < 0,
    r"Apart, they win": lambda f: f.split > 0,
    r"That is the time to have two hands in play": lambda f: f.best == "split" and f.split > 0,
    r"(?P<total>\d+) is good, but two hands that start from (?P<card>\d+) win more": (
        lambda f: 0 <= max(f.hit, f.stay) < f.split
    ),
    r"Don't break it up|Keep them together|These cards do better together than apart": (
        lambda f: f.rival == "split"
    ),
    r"10 is a good start, and 5 is a poor one": lambda f: f.card == 5 and f.value > 0,
    r"Splitting puts a second stake (on the table with the odds against you|in a bad spot)": (
        lambda f: f.split < 0
    ),
    r"This hand wins less than one time in four": lambda f: (1 + max(f.hit, f.stay)) / 2 < 0.25,
    r"Giving up half is cheaper": lambda f: f.best == "surrender",
    r"This hand is too good to give up": lambda f: f.rival == "surrender" and f.value > 0,
    r"This hand has a fair chance, so \w+ costs less than giving up half": (
        lambda f: -0.25 < f.value <= 0
    ),
    r"It is a tough hand, but \w+ costs less than giving up half": lambda f: -0.5 < f.value < -0.2,
    r"The cards may run out before this round ends": lambda f: f.dealer["void"] > 0,
    r"(?P<doing>\w+) does better than \w+ in the long run": lambda f: f.margin > 0,
    r"(?P<doing>\w+) and \w+ come out the same here": lambda f: abs(f.margin) < 1e-9,
}
PATTERNS = {re.compile(claim): holds for claim, holds in CLAIMS.items()}
NAMED = {
    "hit": "hit",
    "stay": "stay",
    "doubl": "double",
    "split": "split",
    "giv(e|ing) up": "surrender",
}


def facts_of(decision):
    """The figures shown beside the reason, and others counted afresh from the cards."""
    advice, hand = advise(decision), decision.hand
    chances = [count / sum(decision.unseen) for count in decision.unseen]
    ends = {
        22 if end == "blackjack" else int(end): chance
        for end, chance in advice.dealer.items()
        if end not in ("bust", "void")
    }
    lowest = hand.value - 10 * hand.is_soft
    return SimpleNamespace(
        **advice.values,
        rules=decision.rules,
        dealer=advice.dealer,
        total=hand.value,
        is_soft=hand.is_soft,
        with_ten=lowest + 10,
        next=hand.size + 1,
        card=hand.cards[0].point_value,
        up="ace" if decision.up_card.value == "A" else decision.up_card.point_value,
        chances=chances,
        tens=chances[-1],
        bust=sum(chance for points, chance in enumerate(chances, 1) if lowest + points > 21),
        made=sum(chance for end, chance in ends.items() if end >= 17),
        beaten=sum(chance for end, chance in ends.items() if end > hand.value),
    )


def check_every_pair_of_moves(decision):
    facts = facts_of(decision)
    for best, rival in permutations(decision.moves, 2):
        said = why(decision, best, rival)
        facts.best, facts.rival, facts.value = best, rival, getattr(facts, best)
        facts.margin = facts.value - getattr(facts, rival)
        assert bool(said) == (facts.margin > -1e-9), (decision, best, rival)
        assert not re.search(r"\b(hard|soft|hole|up card|push|stiff|edge)\b|%", said.lower())
        named = {move for stem, move in NAMED.items() if re.search(stem, said.lower())}
        assert named <= {best, rival}, said
        for sentence in filter(None, said.removesuffix(".").split(". ")):
            match = next(filter(None, (each.fullmatch(sentence) for each in PATTERNS)), None)
            assert match, f"Nothing checks this sentence: {sentence}"
            parts = match.groupdict()
            assert parts.pop("doing", best).lower().startswith(best[:3]), said
            assert parts == {name: str(getattr(facts, name)) for name in parts}, said
            assert PATTERNS[match.re](facts), (decision, best, rival, sentence)


@pytest.mark.parametrize("name", ["casino", "strip", "simple"])
def test_every_reason_in_every_cell_is_true(name):
    rules = PRESETS[name]
    for cell in best_chart(rules).cells:
        decision = typical_decision(rules, cell)
        check_every_pair_of_moves(decision)
        assert why(decision, best_chart(rules)(decision)), cell


@pytest.mark.parametrize(
    "rules", [SIMPLE, PRESETS["macau"].replace(decks=1, charlie=5, early_surrender="any")]
)
def test_the_reasons_are_true_with_most_of_the_cards_gone(rules):
    random = Random(1)
    for _ in range(60):
        deck = random.sample([*CARDS, *[CARDS[-1]] * 3] * 4, 52)
        size, left = random.choice([2, 2, 3, 4]), random.choice([4, 12, 25])
        if sum(card.point_value for card in deck[:size]) <= 21:
            decision = pose(rules, deck[:size], deck[size], deck[size + 1 : -left])
            check_every_pair_of_moves(decision)


def test_a_reason_is_only_given_for_the_better_move():
    nineteen = pose(CASINO, parse_cards("10S 9H"), parse_card("8C"))
    assert why(nineteen, Move.STAY, Move.HIT) == "19 is strong. Almost any card would bust you."
    assert why(nineteen, Move.STAY, Move.STAY) == why(nineteen, Move.STAY, Move.HIT)
    assert why(nineteen, Move.HIT, Move.STAY) == ""


def insurance_on(cards, seen=""):
    rules, gone = CASINO.replace(decks=1), parse_cards(seen) if seen else ()
    return replace(pose(rules, parse_cards(cards), parse_card("AC"), gone), moves=INSURANCE_MOVES)


def test_insurance_is_explained_by_the_chance_of_a_blackjack():
    assert hint(insurance_on("10S 9H")).sentence == (
        "Never take insurance. Insurance is a bet that the dealer has blackjack. "
        f"That happens {15 / 49:.0%} of the time, which is too seldom for what it pays."
    )
    rich = insurance_on("AS KS", "2S 2H 3S 3H 4S 4H 5S 5H")
    assert advise(rich).sentence.startswith("Take even money. Even money is insurance")
    assert f"{15 / 41:.0%} of the time, which is often enough" in why(rich, Move.INSURE)
    assert why(rich, Move.DECLINE) == ""
    assert "a fair bet" in why(insurance_on("2S 3S", "4S"), Move.DECLINE)
