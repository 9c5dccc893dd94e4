"""Who won, and what is paid."""

from blackjack.table.rules import PAYOUTS, Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.terms import LOSSES, WINS, Outcome

_ODDS = {
    Outcome.WIN: (1, 1),
    Outcome.PUSH: (0, 1),
    Outcome.VOID: (0, 1),
    Outcome.SURRENDER: (-1, 2),
    Outcome.LOSE: (-1, 1),
    Outcome.BUST: (-1, 1),
}
"""What is paid for what is staked. A blackjack's odds are in the rules."""


def judge(rules: Rules, hand: TableHand, dealer: TableHand) -> Outcome:
    if hand.surrendered:
        return Outcome.SURRENDER
    if hand.is_busted:
        return Outcome.BUST
    # A blackjack outranks any total, and a busted dealer is below them all.
    mine = (hand.is_blackjack(rules), hand.value)
    theirs = (dealer.is_blackjack(rules), 0 if dealer.is_busted else dealer.value)
    if mine > theirs:
        return Outcome.BLACKJACK if mine[0] else Outcome.WIN
    return Outcome.LOSE if mine < theirs else tie_outcome(rules)


def tie_outcome(rules: Rules) -> Outcome:
    return Outcome.LOSE if rules.dealer_wins_ties else Outcome.PUSH


def winnings(rules: Rules, outcome: Outcome, bet: int) -> int:
    """What the hand gains; a loss is negative."""
    paid, staked = PAYOUTS[rules.blackjack_pays] if outcome is Outcome.BLACKJACK else _ODDS[outcome]
    return bet * paid // staked


def settle(rules: Rules, seat: Seat, dealer: TableHand, *, void: bool) -> None:
    """Give each of the seat's hands its outcome, and pay the seat."""
    for hand in seat.hands:
        outcome = hand.outcome = Outcome.VOID if void else judge(rules, hand, dealer)
        seat.collect(hand.bet + winnings(rules, outcome, hand.bet))
        if outcome in WINS:
            seat.player.wins += 1
        elif outcome in LOSSES:
            seat.player.losses += 1
        elif outcome is Outcome.PUSH:
            seat.player.pushes += 1
    seat.collect(insurance_returned(rules, seat, dealer))


def insurance_returned(rules: Rules, seat: Seat, dealer: TableHand) -> int:
    """What a settled seat gets back for its insurance, the bet itself included."""
    if any(hand.outcome is Outcome.VOID for hand in seat.hands):
        return seat.insurance
    return 3 * seat.insurance if dealer.is_blackjack(rules) else 0
