"""Why one move beats another, as a good dealer would say it.

Each list below holds conditions and sentences, and the first that is true is said. The conditions
are on the solver's figures, so a reason holds under any rules and with any cards gone. A beginner
hears these in the course, so each uses plain words and names only the two moves being compared.
"""

from functools import lru_cache

from blackjack.odds.solver import outlook, solve, ten_in_the_hole
from blackjack.table.decision import Decision
from blackjack.table.rules import DEALER_STANDS_ON, NUMBER_WORDS
from blackjack.table.seats import TableHand
from blackjack.table.terms import Move
from blackjack.wording.strategy import up_card_name

SAME_VALUE = 1e-9
_A_LITTLE = 0.05
_OFTEN = 0.3
_DOING = {
    Move.HIT: "hitting",
    Move.STAY: "staying",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
}

Reasons = list[tuple[bool, str]]


class Figures:
    """What the solver knows of a decision, in the terms that the reasons use."""

    def __init__(self, decision: Decision) -> None:
        self.decision, self.rules = decision, decision.rules
        self.values = solve(decision)
        ahead = outlook(decision)
        self.bust, self.dealer = ahead.bust, ahead.dealer
        self.total, self.is_soft = decision.hand.value, decision.hand.is_soft
        self.pair_card = decision.cards[0].point_value
        self.this_dealer = f"A dealer who shows {up_card_name(decision.up_rank)}"
        self.is_dealer_weak = self.dealer.get("bust", 0) > _OFTEN
        self.unsplit = max(self.values.get(move, -1) for move in (Move.HIT, Move.STAY))
        """The value of playing the hand as one, for one stake."""

    def dealer_reaches(self, total: int) -> float:
        """The chance that the dealer ends on this total or a better one."""
        ends = [*map(str, range(total, 22)), "blackjack"]
        return sum(self.dealer.get(end, 0) for end in ends)

    @property
    def is_close_and_bad(self) -> bool:
        """Whether hitting and staying both usually lose, and by much the same."""
        gap = abs(self.values[Move.HIT] - self.values[Move.STAY])
        return gap < _A_LITTLE and min(self.bust, self.dealer_reaches(self.total + 1)) > 0.5


@lru_cache(maxsize=8)
def figures_for(decision: Decision) -> Figures:
    return Figures(decision)


def why(decision: Decision, best: Move, played: Move | None = None) -> str:
    """Why `best` beats the move played, or else hitting or staying. Empty if it does not."""
    if Move.INSURE in decision.moves:
        return _on_insurance(decision, best)
    if len(decision.moves) == 1:
        return _on_a_finished_hand(decision)
    hand = figures_for(decision)
    rival = played if played and played is not best else _rival(hand, best)
    margin = hand.values[best] - hand.values[rival]
    if margin < -SAME_VALUE:
        return ""
    if margin < SAME_VALUE:
        return f"{_DOING[best].capitalize()} and {_DOING[rival]} come out the same here."
    plainly = f"{_DOING[best].capitalize()} does better than {_DOING[rival]} in the long run."
    if hand.dealer.get("void", 0) > _A_LITTLE:
        return f"The cards may run out before this round ends. {plainly}"
    return next((said for is_true, said in _reasons(hand, best, rival) if is_true), plainly)


def _rival(hand: Figures, best: Move) -> Move:
    """The move that a player would weigh this one against: a hit or a stay, if there is one."""
    others = [move for move in hand.values if move is not best]
    return max(others, key=lambda move: (move in (Move.HIT, Move.STAY), hand.values[move]))


def _reasons(hand: Figures, best: Move, rival: Move) -> Reasons:
    if best is Move.SURRENDER:
        return _for_surrender(hand, rival)
    if rival is Move.SURRENDER:
        return _against_surrender(hand, best)
    if best is Move.SPLIT:
        return _for_splitting(hand)
    if rival is Move.SPLIT:
        return _against_splitting(hand, best)
    if best is Move.DOUBLE:
        return _for_doubling(hand)
    if rival is Move.DOUBLE:
        return _against_doubling(hand, best)
    return _for_hitting(hand) if best is Move.HIT else _for_staying(hand)


def _for_hitting(hand: Figures) -> Reasons:
    total, cards = hand.total, len(hand.decision.cards) + 1
    is_low = total < DEALER_STANDS_ON
    return [
        (
            cards == hand.rules.charlie,
            f"Here {cards} cards without a bust beat any total, and you need just one more.",
        ),
        (
            hand.is_soft,
            f"Your ace can drop to 1, so no card can bust you. Try to improve on {total}.",
        ),
        (hand.bust == 0, "No card can bust you, so take one."),
        (
            hand.rules.dealer_wins_ties and hand.dealer.get(str(total), 0) > 0.1,
            f"Even a tie at {total} loses, so it is worth risking a card.",
        ),
        (hand.is_close_and_bad, "Both moves usually lose. Hitting loses a little less."),
        (
            is_low and hand.dealer_reaches(DEALER_STANDS_ON) > 1 - _OFTEN,
            f"{hand.this_dealer} usually reaches 17 or more. Your {total} needs help.",
        ),
        (
            total == 12,
            "Only a card worth 10 can bust you, and the dealer busts too seldom to wait for.",
        ),
    ]


def _for_staying(hand: Figures) -> Reasons:
    total, is_ahead = hand.total, hand.values[Move.STAY] > 0
    how_good = "strong" if total >= 19 else "good enough here"
    risk = f"{'Almost any card' if hand.bust > 0.8 else 'Most cards'} would bust you."
    harm = "Another card would do more harm than good."
    return [
        (total == 21, "You cannot do better than 21."),
        (is_ahead, f"{total} is {how_good}. {risk if hand.bust > 0.5 else harm}"),
        (
            hand.bust > 0 and hand.is_dealer_weak and total < DEALER_STANDS_ON,
            f"{hand.this_dealer} often busts, so don't risk busting first.",
        ),
        (hand.is_close_and_bad, "Both moves usually lose. Staying loses a little less."),
        (hand.bust > 0.5, f"{total} may not be enough, but {risk.lower()}"),
        (True, harm),
    ]


def _for_doubling(hand: Figures) -> Reasons:
    if hand.values[Move.DOUBLE] <= 0:
        return []
    *others, tens = hand.decision.unseen
    more = "That is the time to have more at stake."
    return [
        (
            hand.total in (10, 11) and tens > max(others),
            f"Cards worth 10 are the commonest, and one would give you {hand.total + 10}. {more}",
        ),
        (
            hand.bust == 0 and hand.is_dealer_weak,
            f"{hand.this_dealer} often busts, and one card cannot bust you. {more}",
        ),
        (True, f"The odds are with you, even with only one more card. {more}"),
    ]


def _against_doubling(hand: Figures, best: Move) -> Reasons:
    return [
        (hand.bust > 0.5, "Doubling puts twice the stake on a card that will probably bust you."),
        (
            best is Move.STAY and hand.values[best] > 0,
            f"{hand.total} is good as it is. Doubling makes you take a card, which may spoil it.",
        ),
        (
            hand.values[Move.DOUBLE] < 0,
            "With only one more card, the odds are against you. That is no time to double.",
        ),
        (best is Move.HIT, "Doubling gets you only one card, and you may want another."),
    ]


def _for_splitting(hand: Figures) -> Reasons:
    split, total = hand.values[Move.SPLIT], hand.total
    if split <= hand.unsplit:
        return []
    two_hands = f"two hands that start from {hand.pair_card}"
    return [
        (hand.is_soft, "Together, two aces make only 2 or 12. Apart, each starts a hand at 11."),
        (split < 0, f"Neither way is a winner, but {two_hands} lose less."),
        (hand.unsplit < 0, "Together, these cards lose in the long run. Apart, they win."),
        (
            hand.is_dealer_weak,
            f"{hand.this_dealer} often busts. That is the time to have two hands in play.",
        ),
        (True, f"{total} is good, but {two_hands} win more."),
    ]


def _against_splitting(hand: Figures, best: Move) -> Reasons:
    total = hand.total
    return [
        (
            best is Move.STAY and hand.values[best] > 0,
            f"{total} is good as it is. Don't break it up.",
        ),
        (
            total == 10 and hand.values[best] > 0,
            "10 is a good start, and 5 is a poor one. Keep them together.",
        ),
        (
            hand.values[Move.SPLIT] < 0,
            "Splitting puts a second stake on the table with the odds against you.",
        ),
        (True, "These cards do better together than apart."),
    ]


def _for_surrender(hand: Figures, rival: Move) -> Reasons:
    cheaper = "Giving up half is cheaper."
    return [
        (rival is Move.SPLIT, f"Splitting puts a second stake in a bad spot. {cheaper}"),
        (
            hand.unsplit < -0.5,  # One win in four, with no ties, would lose exactly half.
            f"This hand wins less than one time in four. {cheaper}",
        ),
    ]


def _against_surrender(hand: Figures, best: Move) -> Reasons:
    costs_less = f"{_DOING[best]} costs less than giving up half."
    return [
        (hand.values[best] > 0, "The odds are with you. This hand is too good to give up."),
        (hand.values[best] > -0.25, f"This hand has a fair chance, so {costs_less}"),
        (True, f"It is a tough hand, but {costs_less}"),
    ]


def _on_insurance(decision: Decision, best: Move) -> str:
    value, ten = solve(decision)[Move.INSURE], ten_in_the_hole(decision)
    gain = value if best is Move.INSURE else -value
    if gain < -SAME_VALUE:
        return ""
    name = "Even money is insurance:" if decision.is_even_money else "Insurance is"
    bet = f"{name} a bet that the dealer has blackjack."
    if gain < SAME_VALUE:
        return f"{bet} Just now it is a fair bet, so either choice will do."
    if (ten > 1 / 3) != (best is Move.INSURE):
        return f"{bet} It is handed back if the cards run out, and that tips the balance."
    enough = "often enough" if best is Move.INSURE else "too seldom"
    return f"{bet} That happens {ten:.0%} of the time, which is {enough} for what it pays."


def _on_a_finished_hand(decision: Decision) -> str:
    rules, hand = decision.rules, TableHand(list(decision.cards))
    if hand.is_charlie(rules):
        wins = "wins against anything but a blackjack" if rules.has_blackjacks else "wins"
        return f"This hand is already a {NUMBER_WORDS[rules.charlie]}-card Charlie, which {wins}."
    if hand.is_blackjack(rules):
        return "This hand is a blackjack."
    if hand.size == rules.max_cards:
        return f"A hand holds at most {NUMBER_WORDS[rules.max_cards]} cards."
    return "This hand has no other move."
