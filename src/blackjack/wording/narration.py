"""What happened, in words. Every front end uses these, so that they all say the same."""

from collections.abc import Mapping, Sequence

from blackjack.cards.hand import TARGET
from blackjack.cards.notation import parse_card
from blackjack.names import listed
from blackjack.strategy.counting import HI_LO
from blackjack.table.money import chips_phrase
from blackjack.table.rules import NUMBER_WORDS, Rules
from blackjack.table.terms import Kind, Move, Outcome, Phase
from blackjack.table.view import HandView, SeatView, Step, TableView
from blackjack.wording.plans import signed
from blackjack.wording.results import is_full, result_of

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
NO_HINTS = "A test has no hints. What you missed is listed at the end."
HINT_KEY = "C"


def message(step: Step) -> str:
    """A line for an event that the cards alone would not explain; otherwise empty."""
    event, view = step
    seat = view.seats[event.seat or 0]
    match event.kind:
        case Kind.SHUFFLED if _shuffle_is_news(view.rules):
            return f"The {_shoe(view.rules)} is full and shuffled."
        case Kind.DISCARDS_SHUFFLED:
            return "The shoe ran dry, so the discards are shuffled in."
        case Kind.DEALER_PEEKED:
            lost = " Insurance is lost." if any(seat.insurance for seat in view.seats) else ""
            return f"The dealer peeks: no blackjack.{lost}"
        case Kind.REBOUGHT:
            return f"{seat.name} gets a fresh stack of {chips_phrase(seat.bankroll or 0)}."
        case Kind.ROUND_SETTLED:
            return result_text(view)
        case Kind.DECK_EMPTIED:
            return f"All {view.rules.shoe_size} cards have been dealt."
        case Kind.CARD_DEALT if event.seat is not None and len(view.seats) > 1:
            if is_full(view.rules, seat.hands[event.hand]):
                return turns_ended({seat.name: seat.hands[event.hand]}, view.rules)
    return ""


def turns_ended(hands: Mapping[str, HandView], rules: Rules | None) -> str:
    """Why these players' turns ended, though they did not stay. Showdown has no `rules`."""
    reasons = [f"{name} {_ending(hand, rules)}" for name, hand in hands.items()]
    return f"{listed(reasons)}, which ends {'their turns' if len(hands) > 1 else 'the turn'}."


def question(view: TableView) -> str:
    """What the table is asking, and of whom, after anything that they should know first."""
    lead = advisory(view)
    if view.turn is None or view.phase is not Phase.PLAYING or not view.actions:
        return lead
    seat = view.seats[view.turn.seat]
    which = f", hand {view.turn.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    return f"{lead} {choice_question(seat.name + which, view.actions)}".strip()


def advisory(view: TableView) -> str:
    """What a player should know before the next move, beyond what the moves are."""
    if not view.in_round:
        broke = list(dict.fromkeys(seat.name for seat in view.seats if seat.is_broke))
        remedy = f"press {KEYS[Move.REBUY]} for a fresh stack"
        lines = [f"Not enough chips left for {listed(broke)}: {remedy}."] if broke else []
        if view.shuffle_due and _shuffle_is_news(view.rules):
            lines.append(f"The {_shoe(view.rules)} will be shuffled before the next deal.")
        return " ".join(lines)
    if view.turn is None or not view.actions:
        return ""
    seat = view.seats[view.turn.seat]
    if view.phase is Phase.INSURANCE:
        cost = f" for {chips_phrase(seat.stake // 2)}" if seat.stake else ""
        return f"{seat.name}: insurance{cost}? It pays 2 to 1 if the dealer has blackjack."
    if seat.hands[view.turn.hand].total == TARGET:
        return "21 is the best total there is: Stay keeps it."
    return ""


def choice_question(who: str, moves: Sequence[Move]) -> str:
    return f"{who}: {listed(moves, 'or')}?"


def result_text(view: TableView) -> str:
    result = result_of(view)
    return result.text if result else ""


def total_label(hand: HandView, *, is_deciding: bool) -> str:
    """What a hand is worth, as a player would say it: `17`, `6 or 16`, `24 Busted`, `Blackjack`."""
    if hand.blackjack:
        return "Blackjack"
    if hand.surrendered and not hand.outcome:
        return "Gave up"
    if is_deciding and hand.soft and hand.total < TARGET:
        return f"{hand.total - 10} or {hand.total}"
    return score(hand)


def hand_label(hand: HandView) -> str:
    """A hand's total, with its outcome once it has one."""
    outcome = hand.outcome or (Outcome.SURRENDER if hand.surrendered else None)
    if outcome is None or outcome in (Outcome.BUST, Outcome.BLACKJACK, Outcome.VOID):
        return "Blackjack" if hand.blackjack else score(hand)
    past = {Outcome.WIN: "Won", Outcome.LOSE: "Lost", Outcome.SURRENDER: "Gave up"}
    return f"{hand.total} {past.get(outcome) or outcome.capitalize()}"


def score(hand: HandView) -> str:
    return f"{hand.total} Busted" if hand.busted else str(hand.total)


def tally(wins: int, losses: int, pushes: int) -> str:
    return f"Won {wins} · Lost {losses}" + (f" · Tied {pushes}" if pushes else "")


def count_lines(view: TableView) -> tuple[str, str]:
    """The Hi-Lo count, as a table shows it."""
    if view.shuffle_due:
        return "Count 0", "Shuffle next"
    running = HI_LO.running_count(view.rules, view.unseen)
    true = HI_LO.true_count(view.rules, view.unseen)
    return f"Running count {signed(running)}", f"True count {signed(true)}"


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
    return "\n".join(filter(None, [*lines, result_text(view), question(view)]))


def move_label(move: Move) -> str:
    return {Move.DEAL: "New Game", Move.REBUY: "Fresh Stack"}.get(move, move.capitalize())


def _ending(hand: HandView, rules: Rules | None) -> str:
    if hand.busted:
        return f"busted with {hand.total}"
    if hand.doubled:
        return f"doubled to {hand.total}"
    if rules and len(hand.cards) in (rules.max_cards, rules.charlie):
        return f"has {NUMBER_WORDS[len(hand.cards)]} cards"
    if hand.total == TARGET:
        return f"has {'blackjack' if hand.blackjack else TARGET}"
    return "has the one card that a split ace gets"


def _shuffle_is_news(rules: Rules) -> bool:
    """Whether a shuffle is worth a line, which it is not where every round has one."""
    return rules.penetration > 0


def _shoe(rules: Rules) -> str:
    return "deck" if rules.decks == 1 else "shoe"
