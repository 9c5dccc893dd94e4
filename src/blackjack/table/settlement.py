"""Who won, and what is paid."""

from blackjack.table.rules import PAYOUTS, Rules
from blackjack.table.seats import Seat, TableHand
from blackjack.table.terms import LOSSES, WINS, Outcome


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
    if mine < theirs or rules.dealer_wins_ties:
        return Outcome.LOSE
    return Outcome.PUSH


def winnings(rules: Rules, outcome: Outcome, bet: int) -> int:
    """What the hand gains; a loss is negative."""
    if outcome is Outcome.BLACKJACK:
        paid, staked = PAYOUTS[rules.blackjack_pays]
        return bet * paid // staked
    if outcome is Outcome.WIN:
        return bet
    if outcome is Outcome.SURRENDER:
        return -bet // 2
    return -bet if outcome in LOSSES else 0


def settle(rules: Rules, seat: Seat, dealer: TableHand, *, void: bool) -> None:
    """Give each of the seat's hands its outcome, and pay the seat."""
    for hand in seat.hands:
        outcome = hand.outcome = Outcome.VOID if void else judge(rules, hand, dealer)
        seat.collect(hand.bet + winnings(rules, outcome, hand.bet))
        seat.wins += outcome in WINS
        seat.losses += outcome in LOSSES
        seat.pushes += outcome is Outcome.PUSH
    if void:
        seat.collect(seat.insurance)
    elif seat.insurance and dealer.is_blackjack(rules):
        seat.collect(3 * seat.insurance)
