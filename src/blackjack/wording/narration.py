"""What happened, in words. Every front end uses these, so that they all say the same."""

from collections.abc import Mapping, Sequence

from blackjack.cards.hand import TARGET
from blackjack.cards.notation import parse_card
from blackjack.names import listed
from blackjack.strategy.plan import HI_LO
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.rules import NUMBER_WORDS, Rules
from blackjack.table.shoe import Counts
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import Event, Kind, Move, Outcome, Phase
from blackjack.table.view import HandView, SeatView, TableView
from blackjack.wording.results import gain, is_full, is_returned, result_of
from blackjack.wording.strategy import capitalised, signed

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
_COURT = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
NO_HINTS = "A test has no hints. What you missed is listed at the end."
NO_HINTS_NEEDED = "Try a move: a wrong one costs nothing, and shows the rule."
HINT_KEY = "C"
ANSWER_FIRST = "Answer first, and the values show here."
NO_COACH = "The coach advises only against a dealer."
NOTHING_TO_DECIDE = "There is nothing to decide yet. Deal first."
COACH_IS_IDLE = "On your turn the best move shows here, and then how you did."
NO_ROUNDS = "No rounds yet. Practice tables (--seed, --deck) are not recorded."


def message(event: Event, rules: Rules, view: TableView, you: str | None = None) -> str:
    """A line for an event that the cards alone would not explain; otherwise empty.

    The `view` is of any moment from the event until the table is cleared. `you` is the reader.
    """
    seat = SeatView("") if event.seat is None else view.seats[event.seat]
    is_you = view.is_alone or seat.name == you
    match event.kind:
        case Kind.JOINED if seat.name != you:
            return f"{seat.name} has joined."
        case Kind.SHUFFLED if _shuffle_is_news(rules):
            return f"The {_shoe(rules)} is full and shuffled."
        case Kind.DISCARDS_SHUFFLED:
            return "The shoe ran dry, so the discards are shuffled in."
        case Kind.DEALER_PEEKED:
            is_lost = any(seat.insurance and not seat.hands[0].blackjack for seat in view.seats)
            lost = " Insurance is lost." if is_lost else ""
            return f"The dealer peeks: no blackjack.{lost}"
        case Kind.SIDE_BET_SETTLED:
            bet, title = (
                next(b for b in seat.side_bets if b.key == event.side),
                SIDE_BETS[event.side].title,
            )
            if bet.line:
                who = "" if is_you else f" for {seat.name}"
                return f"{bet.line}: {title} wins {chips_phrase(bet.net or 0)}{who}."
        case Kind.REBOUGHT:
            who = "You get" if is_you else f"{seat.name} gets"
            return f"{who} a fresh stack of {chips_phrase(seat.bankroll or 0)}."
        case Kind.ROUND_SETTLED:
            return result_text(rules, view)
        case Kind.DECK_EMPTIED:
            return f"All {rules.shoe_size} cards have been dealt."
        case Kind.CARD_DEALT if event.seat is not None and len(view.seats) > 1:
            hand = seat.hands[event.hand]
            if is_full(rules, hand) and hand.cards[-1] == event.card:
                return turns_ended({seat.name: hand}, rules)
    return ""


def spoken(event: Event, view: TableView, you: str | None = None) -> str:
    """What a screen reader says of an event: each card with its total, and each new turn."""
    if event.kind in (Kind.CARD_DEALT, Kind.HOLE_CARD_TURNED) and event.seat is None:
        verb = "gets" if event.kind is Kind.CARD_DEALT else "turns"
        is_whole = view.dealer and len(view.dealer.cards) > 1 and event.card
        total = f": {view.dealer.label}" if view.dealer and is_whole else ""
        return f"The dealer {verb} {card_in_words(event.card)}{total}."
    if event.seat is None or not view.seats[event.seat].hands:
        return ""
    seat = view.seats[event.seat]
    hand, is_you = seat.hands[event.hand], seat.name == you or view.is_alone
    is_you = is_you and not seat.is_computer
    if event.kind is Kind.CARD_DEALT:
        total = f": {hand.label}" if len(hand.cards) > 1 else ""
        return f"{'You get' if is_you else f'{seat.name} gets'} {card_in_words(event.card)}{total}."
    if event.kind is Kind.DECISION_NEEDED and len(hand.cards) == 2 and not seat.is_computer:
        which = f", on hand {event.hand + 1} of {len(seat.hands)}" if seat.hands[1:] else ""
        return f"Your turn{which}." if is_you else f"{seat.name}'s turn{which}."
    return ""


def card_in_words(code: str | None) -> str:
    """As in `the king of spades`, which a screen reader says better than a letter."""
    if code is None:
        return "a face-down card"
    card = parse_card(code)
    return f"the {_COURT.get(card.value, card.value)} of {card.suit.lower()}"


def turns_ended(hands: Mapping[str, HandView], rules: Rules | None) -> str:
    """Why these players' turns ended, though they did not stay. Showdown has no `rules`."""
    reasons = [f"{name} {_ending(hand, rules)}" for name, hand in hands.items()]
    return f"{listed(reasons)}, which ends {'their turns' if len(hands) > 1 else 'the turn'}."


def question(view: TableView) -> str:
    """The choice that the table is waiting for, and whose it is. Insurance has its `advisory`."""
    if view.turn is None or view.phase is not Phase.PLAYING or not view.actions:
        return ""
    seat, choice = view.seats[view.turn.seat], f"{listed(view.actions, 'or')}?"
    which = f"hand {view.turn.hand + 1} of {len(seat.hands)}" if len(seat.hands) > 1 else ""
    who = ", ".join(filter(None, ["" if view.is_alone else seat.name, which]))
    asked = f"{who}: {choice}" if who else choice
    return capitalised(asked) if view.is_alone else asked


def advisory(rules: Rules, view: TableView, you: str | None = None) -> str:
    """What a player should know before the next move, beyond what the moves are."""
    if not view.in_round:
        broke = list(dict.fromkeys(seat.name for seat in view.seats if seat.is_broke))
        whose = "" if view.is_alone else f" for {listed(broke)}"
        lines = (
            [f"Not enough chips left{whose}: take a fresh stack."]
            if broke and Move.REBUY in view.actions
            else []
        )
        if view.shuffle_due and _shuffle_is_news(rules):
            lines.append(f"The {_shoe(rules)} will be shuffled before the next deal.")
        return " ".join(lines)
    if view.turn is None or not view.actions:
        return ""
    seat = view.seats[view.turn.seat]
    is_you = view.is_alone or seat.name == you
    if is_even_money(rules, view):
        asked = "Even money" if is_you else f"{seat.name}: even money"
        prize = chips_phrase(seat.stake) if seat.stake else "1 to 1"
        return f"{asked}? Your blackjack then wins {prize}, whatever the dealer has."
    if view.phase is Phase.INSURANCE:
        cost = f" for {chips_phrase(seat.stake // 2)}" if seat.stake else ""
        asked = "Insurance" if is_you else f"{seat.name}: insurance"
        return f"{asked}{cost}? It pays 2 to 1 if the dealer has blackjack."
    if seat.hands[view.turn.hand].total == TARGET:
        return "21 is the best total there is: Stay keeps it."
    return ""


def is_even_money(rules: Rules, view: TableView) -> bool:
    """Whether the insurance on offer is on a blackjack that pays 3 to 2."""
    if view.phase is not Phase.INSURANCE or view.turn is None:
        return False
    return rules.has_even_money and view.seats[view.turn.seat].hands[0].blackjack


def side_bet_worth(key: str, value: float) -> str:
    """`Perfect Pairs costs 6.1% of its stake`, or that it favours the player."""
    title = SIDE_BETS[key].title
    if value > 0:
        return f"{title} favours you, by {value:.2%} of its stake"
    return f"{title} costs {-value:.2%} of its stake"


def result_text(rules: Rules, view: TableView) -> str:
    result = result_of(rules, view)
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
    if is_returned(hand):
        return f"{hand.total} Returned"
    if hand.even_money:
        return "Even money"
    outcome = hand.outcome or (Outcome.SURRENDER if hand.surrendered else None)
    if outcome is None or outcome in (Outcome.BUST, Outcome.BLACKJACK, Outcome.VOID):
        return "Blackjack" if hand.blackjack else score(hand)
    past = {Outcome.WIN: "Won", Outcome.LOSE: "Lost", Outcome.SURRENDER: "Gave up"}
    return f"{hand.total} {past.get(outcome) or outcome.capitalize()}"


def score(hand: HandView) -> str:
    return f"{hand.total} Busted" if hand.busted else str(hand.total)


def tally(wins: int, losses: int, pushes: int) -> str:
    return f"Won {wins} · Lost {losses}" + (f" · Tied {pushes}" if pushes else "")


def count_lines(rules: Rules, unseen: Counts) -> tuple[str, str]:
    """The Hi-Lo count, as a table shows it."""
    running, true = HI_LO.running_count(rules, unseen), HI_LO.true_count(rules, unseen)
    return f"Running count {signed(running)}", f"True count {signed(true)}"


def card_name(code: str | None) -> str:
    return f"the {parse_card(code)}" if code else "a face-down card"


def describe(dealer: HandView | None, seats: Sequence[SeatView]) -> str:
    """The table, for a screen reader."""
    hands = [("Dealer", dealer)] if dealer else []
    hands += [(seat.name, hand) for seat in seats for hand in seat.hands]
    return " ".join(
        f"{name}: {', '.join(map(card_in_words, hand.cards))}; {hand_label(hand)}."
        for name, hand in hands
        if hand.cards
    )


def plain_table(rules: Rules, view: TableView) -> str:
    """The table in a few lines of plain text."""

    def cards(hand: HandView) -> str:
        return f"{' '.join(card or '??' for card in hand.cards)} ({hand_label(hand)})"

    lines = [f"Dealer: {cards(view.dealer)}"] if view.dealer and view.dealer.cards else []
    for seat in view.seats:
        money = "" if seat.bankroll is None else f", {chips_phrase(seat.bankroll)}"
        lines.append(f"{seat.name}{money}: {' | '.join(map(cards, seat.hands)) or 'no cards'}")
    asked = f"{advisory(rules, view)} {question(view)}".strip()
    return "\n".join(filter(None, [*lines, result_text(rules, view), asked]))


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


def luck_and_skill(luck: float, mistakes: int, cost: float) -> str:
    """How a player's match went, apart from the house edge. Amounts are to the whole chip."""
    fortune = f"Luck {gain(round(luck / CHIP) * CHIP)}"
    if not mistakes:
        return f"{fortune}, no mistakes"
    price = chips_phrase(max(1, round(cost / CHIP)) * CHIP)
    return (
        f"{fortune}, {mistakes} {'mistake' if mistakes == 1 else 'mistakes'} costing about {price}"
    )
