"""What happened, in words. Every front end uses these, so that they all say the same."""

from collections.abc import Sequence

from blackjack.cards.notation import parse_card
from blackjack.names import listed
from blackjack.strategy.counting import hi_lo_count
from blackjack.table.money import chips_phrase
from blackjack.table.rules import NUMBER_WORDS, Rules
from blackjack.table.terms import LOSSES, WINS, Kind, Move, Outcome, Phase
from blackjack.table.view import HandView, SeatView, Step, TableView
from blackjack.wording.rules_text import payout

KEYS = {
    Move.DEAL: "N",
    Move.HIT: "H",
    Move.STAY: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "R",
    Move.INSURE: "I",
    Move.DECLINE: "X",
    Move.BET: "B",
    Move.REBUY: "F",
}
HINT_KEY = "C"


def message(step: Step) -> str:
    """A line for an event that the cards alone would not explain; otherwise empty."""
    event, view = step
    seat = view.seats[event.seat or 0]
    match event.kind:
        case Kind.SHUFFLED:
            return f"The {'deck' if view.rules.decks == 1 else 'shoe'} is full and shuffled."
        case Kind.DISCARDS_SHUFFLED:
            return "The shoe ran dry, so the discards are shuffled in."
        case Kind.DEALER_PEEKED:
            lost = " Insurance is lost." if any(seat.insurance for seat in view.seats) else ""
            return f"The dealer peeks: no blackjack.{lost}"
        case Kind.REBOUGHT:
            return f"{seat.name} gets a fresh stack of {chips_phrase(seat.bankroll or 0)}."
        case Kind.ROUND_SETTLED:
            return result(view)
        case Kind.DECK_EMPTIED:
            return f"All {view.rules.shoe_size} cards have been dealt."
        case Kind.CARD_DEALT if event.seat is not None and len(view.seats) > 1:
            if _is_full(view.rules, seat.hands[event.hand]):
                return f"{seat.name} has {_limit(view.rules)}, which ends the turn."
    return ""


def question(view: TableView) -> str:
    """What the table is asking, and of whom."""
    if Move.REBUY in view.actions:
        broke = list(dict.fromkeys(seat.name for seat in view.seats if seat.is_broke))
        return f"No chips left for {listed(broke)}: take a fresh stack."
    if view.turn is None or not view.actions:
        return ""
    seat = view.seats[view.turn.seat]
    if view.phase is Phase.INSURANCE:
        cost = f" for {chips_phrase(seat.stake // 2)}" if seat.stake else ""
        return f"{seat.name}: insurance{cost}? It pays 2 to 1 if the dealer has blackjack."
    which = f", hand {view.turn.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    return choice_question(seat.name + which, view.actions)


def choice_question(who: str, moves: Sequence[Move]) -> str:
    return f"{who}: {listed(moves, 'or')}?"


def result(view: TableView) -> str:
    """The winner and the reason; empty until the round is over."""
    if view.phase is not Phase.OVER:
        return ""
    hands = [hand for seat in view.seats for hand in seat.hands]
    if hands[0].outcome is Outcome.VOID:
        stakes = " Every stake goes back." if view.betting else ""
        return f"No result: the cards ran out before this game could finish.{stakes}"
    if len(hands) == 1:
        sentences = [_one_hand(view.rules, hands[0], view.dealer)]
        if _is_full(view.rules, hands[0]):
            sentences.append(f"{_limit(view.rules).capitalize()} ended your turn.")
    else:
        sentences = [f"{_winners(view.seats)}: {_dealer_state(view.dealer, hands)}."]
        tied = any(h.outcome is Outcome.LOSE and _is_tie(h, view.dealer) for h in hands)
        if tied:
            sentences.append("A tie goes to the dealer.")
    would_draw = view.rules.dealer_draws(view.dealer.total, view.dealer.soft, cards=2)
    if would_draw and _is_full(view.rules, view.dealer):
        sentences.append(f"The dealer must stop at {_limit(view.rules)}.")
    if view.dealer.blackjack and any(seat.insurance for seat in view.seats):
        sentences.append("Insurance pays 2 to 1.")
    return " ".join(sentences)


def hand_label(hand: HandView) -> str:
    """A hand's total, with its outcome once it has one."""
    if hand.outcome is None or hand.outcome in (Outcome.BUST, Outcome.BLACKJACK):
        return "Blackjack" if hand.blackjack else score(hand)
    past = {Outcome.WIN: "Won", Outcome.LOSE: "Lost", Outcome.SURRENDER: "Gave up"}
    return f"{hand.total} {past.get(hand.outcome) or hand.outcome.capitalize()}"


def score(hand: HandView) -> str:
    return f"{hand.total} Busted" if hand.busted else str(hand.total)


def tally(wins: int, losses: int, pushes: int) -> str:
    return f"Won {wins} · Lost {losses}" + (f" · Tied {pushes}" if pushes else "")


def count_lines(view: TableView) -> tuple[str, str]:
    """The Hi-Lo count, as a table shows it."""
    if view.shuffle_due:
        return "Count 0", "Shuffle next"
    count = hi_lo_count(view.rules, view.unseen)
    return f"Running count {signed(count.running)}", f"True count {signed(count.true)}"


def signed(count: int) -> str:
    return f"{count:+d}" if count else "0"


def card_name(code: str | None) -> str:
    return f"the {parse_card(code)}" if code else "a face-down card"


def describe(dealer: HandView | None, seats: Sequence[SeatView]) -> str:
    """The table, for a screen reader."""
    hands = [("Dealer", dealer)] if dealer else []
    hands += [(seat.name, hand) for seat in seats for hand in seat.hands]
    return " ".join(
        f"{name}: {', '.join(map(card_name, hand.cards))}; {hand_label(hand)}."
        for name, hand in hands
        if hand.cards
    )


def plain_table(view: TableView) -> str:
    """The table in a few lines of plain text."""

    def cards(hand: HandView) -> str:
        return f"{' '.join(card or '??' for card in hand.cards)} ({hand_label(hand)})"

    lines = [f"Dealer: {cards(view.dealer)}"] if view.dealer.cards else []
    for seat in view.seats:
        money = "" if seat.bankroll is None else f", {chips_phrase(seat.bankroll)}"
        lines.append(f"{seat.name}{money}: {' | '.join(map(cards, seat.hands)) or 'no cards'}")
    return "\n".join(filter(None, [*lines, result(view), question(view)]))


def move_label(move: Move) -> str:
    return {Move.DEAL: "New Game", Move.REBUY: "Fresh Stack"}.get(move, move.capitalize())


def _one_hand(rules: Rules, hand: HandView, dealer: HandView) -> str:
    tie = "a tie of two blackjacks" if hand.blackjack else f"a tie at {hand.total}"
    match hand.outcome:
        case Outcome.BUST:
            return f"Dealer wins: you busted with {hand.total}."
        case Outcome.SURRENDER:
            return "Dealer wins: you surrendered, and keep half your stake."
        case Outcome.BLACKJACK:
            return f"You win: blackjack pays {payout(rules)}."
        case Outcome.PUSH:
            return f"Push: {tie}, so nobody wins."
        case Outcome.WIN if dealer.busted:
            return f"You win: the dealer busted with {dealer.total}."
        case Outcome.WIN:
            return f"You win: {hand.total} beats {dealer.total}."
    if _is_tie(hand, dealer):
        return f"Dealer wins: {tie} goes to the dealer."
    return f"Dealer wins: {'blackjack' if dealer.blackjack else dealer.total} beats {hand.total}."


def _winners(seats: tuple[SeatView, ...]) -> str:
    gains = [sum(hand.winnings for hand in seat.hands) for seat in seats]
    if len(seats) == 1:
        outcomes = [hand.outcome for hand in seats[0].hands]
        won, lost = sum(o in WINS for o in outcomes), sum(o in LOSSES for o in outcomes)
        winner = "You win" if gains[0] > 0 else "Dealer wins" if gains[0] < 0 else "Even"
        return f"{winner} ({won} won, {lost} lost)" if won and lost else winner
    names = [seat.name for seat, gain in zip(seats, gains, strict=True) if gain > 0]
    if len(names) == len(seats):
        return "Everyone wins"
    if names:
        return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}"
    return "Dealer wins" if any(gains) else "Push"


def _dealer_state(dealer: HandView, hands: list[HandView]) -> str:
    if all(hand.outcome in (Outcome.BUST, Outcome.SURRENDER) for hand in hands):
        return "no hand is left standing"
    if dealer.busted:
        return f"the dealer busted with {dealer.total}"
    return f"the dealer has {'blackjack' if dealer.blackjack else dealer.total}"


def _is_tie(hand: HandView, dealer: HandView) -> bool:
    return (hand.total, hand.blackjack) == (dealer.total, dealer.blackjack)


def _is_full(rules: Rules, hand: HandView) -> bool:
    return len(hand.cards) == rules.max_cards and not hand.busted


def _limit(rules: Rules) -> str:
    return f"{NUMBER_WORDS[rules.max_cards]} cards"
