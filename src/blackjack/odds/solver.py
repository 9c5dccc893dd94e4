"""What each move of one decision is worth, as a fraction of the opening stake."""

from dataclasses import dataclass, replace
from enum import Enum

import numpy as np

from blackjack.errors import InvalidInputError
from blackjack.odds.dealer import Position, blackjack_value, final_totals, might_run_out, room_in
from blackjack.odds.hands import HANDS, ONE, TEN, Floats, Ints
from blackjack.odds.sweep import MOST_PAIR_CARDS_REMOVED, Sweep, split_value
from blackjack.table.decision import PLENTY, Decision
from blackjack.table.seats import choices
from blackjack.table.shoe import count_ranks, full_counts, rank_of
from blackjack.table.terms import Move, Values


class Assumption(Enum):
    """Each one's value is the note that states it."""

    SPLIT_STRATEGY = (
        "Split assumes each hand is played as if unsplit, and resplits whenever allowed."
    )
    SHORT_BANKROLL = "It also assumes that the bankroll can pay for each double."
    SPLIT_NEAR_THE_END = "Split is an estimate, since the hands may use up the cards between them."
    OTHER_HANDS = "Few cards are left; these values leave out the other hands still in play."
    DRY_SHOE = "The shoe may run dry; from there on, the hand is valued as on a full shoe."


_TABLEFUL_OF_PIPS = 150


@dataclass(frozen=True)
class Outlook:
    """The chance that one more card busts, and how the dealer ends if the player stays."""

    bust: float
    dealer: dict[str, float]


def solve(decision: Decision) -> Values:
    """The value of each move that is offered."""
    if Move.INSURE in decision.moves:
        return {Move.INSURE: _insurance(decision), Move.DECLINE: 0.0}
    position = _position(decision)
    if position.out_of_reach is not None and not decision.rules.deals_every_card:
        position = replace(position, refilled=_on_a_full_shoe(position, decision))
    return _values(position, decision)


def outlook(decision: Decision) -> Outlook:
    position = _position(decision)
    hand = _hand(decision)
    sweep = Sweep(position, np.array([hand]))
    dealer = final_totals(position, np.array(decision.unseen))
    if not decision.rules.deals_every_card and (dry := dealer.pop("void", 0)):
        refilled = _refilled(position)
        for total, chance in final_totals(refilled, refilled.pool - HANDS.counts[hand]).items():
            dealer[total] = dealer.get(total, 0) + dry * chance
    return Outlook(float(sweep.bust[0, 0] / sweep.live[0, 0]), dealer)


def assumptions(decision: Decision) -> list[Assumption]:
    """What the values of this decision rest on, beyond the cards."""
    unseen, left, up = np.array(decision.unseen), decision.cards_left, decision.up_rank
    room = room_in(HANDS.counts[_hand(decision)])
    rules, splits = decision.rules, Move.SPLIT in decision.moves
    notes = {
        Assumption.SPLIT_STRATEGY: splits,
        Assumption.SHORT_BANKROLL: splits
        and rules.double_after_split
        and 1 < decision.spare_stakes < PLENTY,
        Assumption.SPLIT_NEAR_THE_END: splits
        and might_run_out(unseen, left, up, 30 * rules.max_hands),
        Assumption.OTHER_HANDS: decision.shared
        and might_run_out(unseen, left, up, _TABLEFUL_OF_PIPS),
        Assumption.DRY_SHOE: not rules.deals_every_card and might_run_out(unseen, left, up, room),
    }
    return [note for note, applies in notes.items() if applies]


def ten_in_the_hole(decision: Decision) -> float:
    return decision.unseen[TEN] / sum(decision.unseen)


def _hand(decision: Decision) -> int:
    return HANDS.find([rank_of(card) for card in decision.hand.cards])


def _position(decision: Decision) -> Position:
    rules = decision.rules
    held: Ints = np.array(count_ranks(decision.hand.cards))
    unseen, left, up = np.array(decision.unseen), decision.cards_left, decision.up_rank
    contested = decision.contested and rules.deals_every_card
    if Move.SPLIT in decision.moves:
        spare, room = MOST_PAIR_CARDS_REMOVED, room_in(held // 2)
    else:
        spare, room = 0, room_in(held)
    if contested:
        spare += 1  # After a bust, the dealer still draws.
    if not might_run_out(unseen, left - spare, up, room):
        return Position(rules, up, unseen + held)
    return Position(rules, up, unseen + held, int(unseen.sum()) - left - 1, contested=contested)


def _refilled(position: Position) -> Position:
    return Position(position.rules, position.up, full_counts(position.rules) - ONE[position.up])


def _on_a_full_shoe(position: Position, decision: Decision) -> tuple[Floats, Floats]:
    first_card = HANDS.find([rank_of(decision.hand.cards[0])])
    start = first_card if Move.SPLIT in decision.moves else _hand(decision)
    sweep = Sweep.after(_refilled(position), start)
    stay, best = np.zeros((2, HANDS.bust))
    stay[sweep.hands] = sweep.stay[0] / sweep.live[0]
    best[sweep.hands] = sweep.best[0, :-1] / sweep.live[0]
    return stay, best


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
    values = sweep.values(hand)
    if Move.SPLIT in decision.moves:
        if decision.spare_stakes == 1:
            position = replace(position, rules=rules.replace(double_after_split=False))
        most_hands = 1 + min(rules.max_hands - decision.hands, decision.spare_stakes)
        values[Move.SPLIT] = split_value(position, rank_of(decision.hand.cards[0]), most_hands)
    return {move: values[move] / live for move in decision.moves}


def _insurance(decision: Decision) -> float:
    """Half a stake at 2 to 1. A void round hands it back, won or lost."""
    rules, ten = decision.rules, ten_in_the_hole(decision)
    value = ten - (1 - ten) / 2
    position = _position(decision)
    then = replace(decision, moves=choices(rules, decision.hand, against_ace=True))
    live = 1 - ten if position.peeked else 1
    if position.out_of_reach is not None and rules.deals_every_card and then.moves and live:
        insured = replace(position, void=0.5, void_on_blackjack=-1)
        with_it, without = (max(_values(p, then).values()) for p in (insured, position))
        value += live * (with_it - without)
    return value
