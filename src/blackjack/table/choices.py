"""Which moves a hand may make, and why it may not make the others."""

from blackjack.cards.hand import TARGET
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.terms import Move

INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
PLAIN_MOVES = (Move.HIT, Move.STAY)
_NO_STAKE = "the bankroll cannot pay a second stake"
_ONE_CARD = "a split ace gets only one card"


def moves_in_force(rules: Rules) -> tuple[Move, ...]:
    """Every move that these rules can ever offer during a round."""
    offered = {
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.late_surrender,
        Move.INSURE: rules.insurance,
        Move.DECLINE: rules.insurance,
    }
    return (Move.HIT, Move.STAY, *(move for move, on in offered.items() if on))


def choices(
    rules: Rules, hand: TableHand, hands: int = 1, can_pay: bool = True
) -> tuple[Move, ...]:
    """The moves open to one of a seat's `hands`. None at all means that its turn is over."""
    if hand.stayed or hand.surrendered or hand.size == rules.max_cards:
        return ()
    total = hand.value
    if total > TARGET or (total == TARGET and (rules.stay_on_21 or hand.is_blackjack(rules))):
        return ()
    if hand.size > 2:
        return PLAIN_MOVES
    extras: tuple[Move, ...] = ()
    if not _against_doubling(rules, hand, can_pay):
        extras += (Move.DOUBLE,)
    if not _against_splitting(rules, hand, hands, can_pay):
        extras += (Move.SPLIT,)
    if not _against_surrender(rules, hand):
        extras += (Move.SURRENDER,)
    if hand.is_split_ace:
        return (Move.STAY, *extras) if extras else ()
    return PLAIN_MOVES + extras


def obstacle(move: Move, rules: Rules, hand: TableHand, hands: int, can_pay: bool) -> str:
    """What stops a hand that is still in play from making `move`; empty if nothing does."""
    match move:
        case Move.HIT if hand.is_split_ace:
            return _ONE_CARD
        case Move.DOUBLE:
            return _against_doubling(rules, hand, can_pay)
        case Move.SPLIT:
            return _against_splitting(rules, hand, hands, can_pay)
        case Move.SURRENDER:
            return _against_surrender(rules, hand)
    return "insurance is not on offer" if move in INSURANCE_MOVES else ""


def _against_doubling(rules: Rules, hand: TableHand, can_pay: bool) -> str:
    if rules.double_on == "none":
        return "these rules have no doubling"
    if hand.is_split_ace:
        return _ONE_CARD
    if hand.size != 2:
        return "only a hand of two cards may double"
    if hand.from_split and not rules.double_after_split:
        return "these rules allow no double after a split"
    if not rules.may_double(hand.value, hand.is_soft):
        return f"only a hard {rules.double_on} may double"
    return "" if can_pay else _NO_STAKE


def _against_splitting(rules: Rules, hand: TableHand, hands: int, can_pay: bool) -> str:
    if rules.max_hands == 1:
        return "these rules have no splitting"
    if not hand.is_pair:
        return "only two cards of equal points may split"
    if hands >= rules.max_hands:
        return f"a seat holds at most {rules.max_hands} hands"
    if hand.is_split_ace and not rules.resplit_aces:
        return "aces split only once"
    return "" if can_pay else _NO_STAKE


def _against_surrender(rules: Rules, hand: TableHand) -> str:
    if not rules.late_surrender:
        return "these rules have no surrender"
    if hand.size != 2 or hand.from_split:
        return "it must be the first decision on the two dealt cards"
    return ""
