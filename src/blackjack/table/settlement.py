"""Who won, and what is paid."""

from blackjack.table.rules import PAYOUTS, Rules
from blackjack.table.seats import Seat, SideStake, TableHand
from blackjack.table.side_bets import SIDE_BETS, Deal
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
    if hand.is_charlie(rules) and not dealer.is_blackjack(rules):
        return Outcome.WIN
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


def seat_winnings(rules: Rules, seat: Seat, dealer: TableHand) -> list[int]:
    """What each of a seat's hands gains; nothing until it has its outcome."""
    gains = [winnings(rules, hand.outcome, hand.bet) if hand.outcome else 0 for hand in seat.hands]
    if rules.original_bets_only and dealer.is_blackjack(rules) and sum(gains) < -seat.stake:
        return [-seat.stake, *(0 for _ in gains[1:])]
    return gains


def turns_hole_card(rules: Rules, seat: Seat) -> bool:
    """Whether the dealer must show the hole card to settle with this seat."""
    may_go_back = rules.original_bets_only and sum(hand.bet for hand in seat.hands) > seat.stake
    is_standing = any(hand.is_standing for hand in seat.hands)
    has_bets_on_it = seat.insurance > 0 or bool(seat.open_side_bets)
    return rules.show_hole_card or is_standing or may_go_back or has_bets_on_it


def settle(rules: Rules, seat: Seat, dealer: TableHand, *, void: bool) -> None:
    """Give each of the seat's hands its outcome, and pay the seat."""
    for hand in seat.hands:
        outcome = hand.outcome = Outcome.VOID if void else judge(rules, hand, dealer)
        if outcome in WINS:
            seat.player.wins += 1
        elif outcome in LOSSES:
            seat.player.losses += 1
        elif outcome is Outcome.PUSH:
            seat.player.pushes += 1
    seat.collect(sum(hand.bet for hand in seat.hands) + sum(seat_winnings(rules, seat, dealer)))
    seat.collect(insurance_returned(rules, seat, dealer))


def settle_side_bet(rules: Rules, seat: Seat, key: str, deal: Deal | None) -> None:
    """Pay or rake one side bet. With no `deal` to judge it by, it goes back."""
    stake, line = seat.side_bets[key].stake, SIDE_BETS[key].line_of(deal) if deal else None
    net = stake * rules.side_bets[key][line] if line else -stake if deal else 0
    seat.side_bets[key] = SideStake(stake, net, line)
    seat.collect(stake + net)


def insurance_returned(rules: Rules, seat: Seat, dealer: TableHand) -> int:
    """What a settled seat gets back for its insurance, the bet itself included."""
    if any(hand.outcome is Outcome.VOID for hand in seat.hands):
        return seat.insurance
    return 3 * seat.insurance if dealer.is_blackjack(rules) else 0


def is_paid_even_money(rules: Rules, outcome: Outcome | None, is_blackjack: bool) -> bool:
    """Whether an insured hand and its insurance have together won exactly the stake."""
    return rules.has_even_money and is_blackjack and outcome in (Outcome.BLACKJACK, Outcome.PUSH)
