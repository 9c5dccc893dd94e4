"""What each move of one decision is worth, as a fraction of the opening stake."""

from dataclasses import dataclass, replace

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.odds.dealer import final_totals
from blackjack.odds.hands import HANDS, ONE, TEN, Ints
from blackjack.odds.position import Position, might_run_out, room_in
from blackjack.odds.split import MOST_PAIR_CARDS_REMOVED, split_value
from blackjack.odds.sweep import Sweep
from blackjack.table.choices import choices
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.settlement import winnings
from blackjack.table.shoe import count_ranks, full_counts, rank_of
from blackjack.table.terms import Move, Outcome, Values

SPLIT_STRATEGY = "Split assumes each hand is played as if unsplit, and resplits whenever allowed."
SPLIT_NEAR_THE_END = "Split is an estimate, since the hands may use up the cards between them."
OTHER_HANDS = "Few cards are left; these values assume that no other hand draws."
DRY_SHOE = "The shoe may run dry; from there on, a move is valued as on a refilled shoe."

_TABLEFUL_OF_PIPS = 150
_BIG_BET = 1000  # Large enough for every payout to be whole.


@dataclass(frozen=True)
class Outlook:
    """The chance that one more card busts, and how the dealer ends if the player stays."""

    bust: float
    dealer: dict[str, float]


def solve(rules: Rules, decision: Decision) -> Values:
    """The value of each move that is offered."""
    if Move.INSURE in decision.offered:
        return {Move.INSURE: _insurance(rules, decision), Move.DECLINE: 0.0}
    position = _position(rules, decision)
    if position.out_of_reach is None or rules.deals_every_card:
        return _values(position, decision)
    refilled = _values(_refilled(position), decision)
    return {
        move: _values(
            replace(position, void=value, void_on_blackjack=value),
            replace(decision, offered=(move,)),
        )[move]
        for move, value in refilled.items()
    }


def outlook(rules: Rules, decision: Decision) -> Outlook:
    position = _position(rules, decision)
    hand = _hand(decision)
    sweep = Sweep(position, np.array([hand]))
    dealer = final_totals(position, np.array(decision.unseen))
    if not rules.deals_every_card and (dry := dealer.pop("void", 0)):
        refilled = _refilled(position)
        for total, chance in final_totals(refilled, refilled.pool - HANDS.counts[hand]).items():
            dealer[total] = dealer.get(total, 0) + dry * chance
    return Outlook(float(sweep.bust[0, 0] / sweep.live[0, 0]), dealer)


def assumptions(rules: Rules, decision: Decision) -> list[str]:
    """What the values of this decision rest on, beyond the cards."""
    unseen, left, up = np.array(decision.unseen), decision.cards_left, decision.up_rank
    room = room_in(HANDS.counts[_hand(decision)])
    splits = Move.SPLIT in decision.offered
    notes = {
        SPLIT_STRATEGY: splits,
        SPLIT_NEAR_THE_END: splits and might_run_out(unseen, left, up, 30 * rules.max_hands),
        OTHER_HANDS: decision.shared and might_run_out(unseen, left, up, _TABLEFUL_OF_PIPS),
        DRY_SHOE: not rules.deals_every_card and might_run_out(unseen, left, up, room),
    }
    return [note for note, applies in notes.items() if applies]


def ten_in_the_hole(decision: Decision) -> float:
    return decision.unseen[TEN] / sum(decision.unseen)


def payoff(rules: Rules, outcome: Outcome) -> float:
    return winnings(rules, outcome, _BIG_BET) / _BIG_BET


def blackjack_value(rules: Rules, dealer_has_one: float) -> float:
    """A player's blackjack, given the chance that the dealer matches it."""
    tie = -1 if rules.dealer_wins_ties else 0
    return (1 - dealer_has_one) * payoff(rules, Outcome.BLACKJACK) + dealer_has_one * tie


def sweep_values(sweep: Sweep, hand: int) -> Values:
    """Every move but a split, on the scale of the sweep."""
    at = 0, sweep.column[hand]
    return {
        Move.HIT: float(sweep.hit[at]),
        Move.STAY: float(sweep.stay[at]),
        Move.DOUBLE: float(sweep.double[at]),
        Move.SURRENDER: float(sweep.live[at]) * payoff(sweep.position.rules, Outcome.SURRENDER),
    }


def _hand(decision: Decision) -> int:
    return HANDS.find([rank_of(card) for card in decision.hand.cards])


def _position(rules: Rules, decision: Decision) -> Position:
    held: Ints = np.array(count_ranks(decision.hand.cards))
    unseen, left, up = np.array(decision.unseen), decision.cards_left, decision.up_rank
    if Move.SPLIT in decision.offered:
        cramped = might_run_out(unseen, left - MOST_PAIR_CARDS_REMOVED, up, room_in(held // 2))
    else:
        cramped = might_run_out(unseen, left, up, room_in(held))
    return Position(rules, up, unseen + held, int(unseen.sum()) - left - 1 if cramped else None)


def _refilled(position: Position) -> Position:
    return Position(position.rules, position.up, full_counts(position.rules) - ONE[position.up])


def _values(position: Position, decision: Decision) -> Values:
    rules, hand = position.rules, _hand(decision)
    sweep = Sweep.after(position, hand)
    live = float(sweep.live[0, 0])
    if live <= 0:
        raise InvalidInputError(
            "Every unseen card gives the dealer a blackjack, so the peek has ended the round."
        )
    if decision.hand.is_blackjack(rules):
        hole = position.blackjack_rank
        matched = 0 if hole is None or position.peeked else float(sweep.draw[0, 0, hole])
        return {Move.STAY: blackjack_value(rules, matched)}
    values = sweep_values(sweep, hand)
    if Move.SPLIT in decision.offered:
        rank = rank_of(decision.hand.cards[0])
        values[Move.SPLIT] = split_value(position, rank, rules.max_hands - decision.hands + 1)
    return {move: values[move] / live for move in decision.offered}


def _insurance(rules: Rules, decision: Decision) -> float:
    """Half a stake at 2 to 1. A void round hands it back, won or lost."""
    ten = ten_in_the_hole(decision)
    value = ten - (1 - ten) / 2
    position = _position(rules, decision)
    then = replace(decision, offered=choices(rules, decision.hand))
    live = 1 - ten if position.peeked else 1
    if position.out_of_reach is not None and rules.deals_every_card and then.offered and live:
        insured = replace(position, void=0.5, void_on_blackjack=-1)
        with_it, without = (max(_values(p, then).values()) for p in (insured, position))
        value += live * (with_it - without)
    return value
