"""How a round ended, in words."""

from enum import StrEnum, auto

from blackjack.names import listed
from blackjack.table.money import format_chips
from blackjack.table.rules import NUMBER_WORDS, Rules
from blackjack.table.terms import LOSSES, WINS, Outcome, Phase
from blackjack.table.view import Frozen, HandView, SeatView, TableView
from blackjack.wording.rules import payout
from blackjack.wording.strategy import capitalised

_DEALER_WINS = "Dealer wins"
"""Said only when the dealer has beaten everyone."""


class Mood(StrEnum):
    """The kind of result, for a front end to give it a colour and a sound."""

    BLACKJACK = auto()
    WIN = auto()
    TIE = auto()
    LOSS = auto()
    BUST = auto()


class Result(Frozen, frozen=True):
    """A result as one `text`, and again as a `headline` with a line of `detail` for a banner."""

    text: str
    mood: Mood
    headline: str
    detail: str = ""

    @classmethod
    def plain(cls, text: str, mood: Mood) -> "Result":
        """The result whose headline is the text up to its first colon."""
        headline, _, detail = text.partition(": ")
        return cls(text, mood, headline, capitalised(detail))


def result_of(rules: Rules, view: TableView, you: str | None = None) -> Result | None:
    """How the round ended for the people at the table, or for `you` alone; None until it has."""
    if view.phase is not Phase.OVER or view.dealer is None:
        return None
    dealt_in = [seat for seat in view.seats if seat.hands]
    own = [seat for seat in dealt_in if seat.name == you]
    seats = own or [seat for seat in dealt_in if not seat.is_computer] or dealt_in
    hands = [hand for seat in seats for hand in seat.hands]
    if hands[0].outcome is Outcome.VOID:
        stakes = " Every stake goes back." if view.betting else ""
        text = f"No result: the cards ran out before this game could finish.{stakes}"
        return Result(text, Mood.TIE, "No result", f"This game has no winner.{stakes}")
    is_alone = bool(own) or (view.is_alone and not seats[0].is_computer)
    if is_alone and len(hands) == 1:
        winner, reason = _one_hand(rules, hands[0], view.dealer)
    else:
        winner = _winner(seats) if is_alone else _winners(seats, dealt_in)
        reason = _dealer_state(view.dealer, hands)
    if winner == _DEALER_WINS and any(net >= 0 for net in _nets(dealt_in).values()):
        losers = [name for name, net in _nets(seats).items() if net < 0]
        winner = f"Dealer beats {'you' if is_alone else listed(losers)}"
    endings = ["won" if h.has_won else "lost" if h.outcome in LOSSES else "tied" for h in hands]
    if is_alone and len(set(endings)) > 1:
        winner += f" ({counted(endings)})"
    detail = " ".join([f"{reason}.", *_remarks(rules, view.dealer, seats, is_alone=is_alone)])
    result = Result(f"{winner}: {detail}", _mood(seats, hands), winner, capitalised(detail))
    return _with_money(result, seats) if is_alone and view.betting else result


def outcome_label(hand: HandView) -> str:
    """A hand's outcome in a word, with what it won or lost; empty if it has none to tell."""
    if hand.outcome is None or hand.outcome is Outcome.VOID:
        return ""
    if hand.outcome is Outcome.PUSH and not hand.even_money:
        return "Tied"
    if is_returned(hand):
        return "Returned"
    word = "Won" if hand.has_won else "Gave up" if hand.surrendered else "Lost"
    return word if hand.bet is None else f"{word} {format_chips(abs(hand.winnings))}"


def is_returned(hand: HandView) -> bool:
    """Whether the hand lost but its stake went back, as under original bets only."""
    return hand.outcome in LOSSES and not hand.winnings and bool(hand.bet)


def gain(money: float) -> str:
    """`+90` or `−7.50`."""
    return format_chips(money, signed=True).replace("-", "−")


def is_full(rules: Rules, hand: HandView) -> bool:
    """Whether the hand has reached the limit of cards without busting."""
    return len(hand.cards) == rules.max_cards and not hand.busted


def card_limit(rules: Rules) -> str:
    return f"{NUMBER_WORDS[rules.max_cards]} cards"


def _mood(seats: list[SeatView], hands: list[HandView]) -> Mood:
    if seats[0].is_computer:  # Nobody who is watching has won or lost.
        return Mood.TIE
    best = max(_nets(seats).values())
    if best > 0:
        has_blackjack = any(hand.outcome is Outcome.BLACKJACK for hand in hands)
        return Mood.BLACKJACK if has_blackjack else Mood.WIN
    if not any(_nets(seats).values()):
        return Mood.TIE
    return Mood.BUST if all(hand.busted for hand in hands) else Mood.LOSS


def _with_money(result: Result, seats: list[SeatView]) -> Result:
    """One player's result, headed by what it is worth to them."""
    net = sum(seat.net for seat in seats)
    hands = [hand for seat in seats for hand in seat.hands]
    side = sum(bet.net or 0 for seat in seats for bet in seat.side_bets)
    main = net - side
    if len(hands) == 1 and hands[0].even_money:
        result = Result.plain("Even money: your blackjack wins 1 to 1.", result.mood)
    elif (net > 0, net < 0) != (main > 0, main < 0):
        headline = "Side bet pays" if net > main else "Side bet lost"
        result = result.replace(headline=headline, detail=result.text)
    elif main >= 0 > sum(hand.winnings for hand in hands):
        result = result.replace(headline="Insurance pays", detail="The dealer has blackjack.")
    elif result.mood is Mood.BLACKJACK:
        result = result.replace(headline="Blackjack!", detail=result.text)
    elif result.mood is Mood.BUST:
        result = result.replace(headline="Busted", detail="The dealer takes your stake.")
    if side:
        part = f"Side bets {'won' if side > 0 else 'lost'} {format_chips(abs(side))}."
        result = result.replace(detail=f"{result.detail} {part}")
    return result.replace(headline=f"{result.headline}  {gain(net)}") if net else result


def _one_hand(rules: Rules, hand: HandView, dealer: HandView) -> tuple[str, str]:
    """The winner and the reason."""
    tie = "a tie of two blackjacks" if hand.blackjack else f"a tie at {hand.total}"
    match hand.outcome:
        case _ if hand.even_money:
            return "You win", "even money pays 1 to 1"
        case Outcome.BUST:
            return _DEALER_WINS, f"you busted with {hand.total}"
        case Outcome.SURRENDER:
            return _DEALER_WINS, "you surrendered, and keep half your stake"
        case Outcome.BLACKJACK:
            return "You win", f"blackjack pays {payout(rules)}"
        case Outcome.PUSH:
            return "Tied", f"{tie}, so nobody wins"
        case Outcome.WIN if len(hand.cards) == rules.charlie:
            return "You win", f"{NUMBER_WORDS[rules.charlie]} cards without busting is a Charlie"
        case Outcome.WIN if dealer.busted:
            return "You win", f"the dealer busted with {dealer.total}"
        case Outcome.WIN:
            return "You win", f"{hand.total} beats {dealer.total}"
    if _is_tie(hand, dealer):
        return _DEALER_WINS, f"{tie} goes to the dealer"
    if len(hand.cards) == rules.charlie:
        return _DEALER_WINS, "blackjack beats even a Charlie"
    return _DEALER_WINS, f"{'blackjack' if dealer.blackjack else dealer.total} beats {hand.total}"


def _winner(seats: list[SeatView]) -> str:
    """Who came out ahead over one player's hands and insurance."""
    net = sum(seat.net - sum(bet.net or 0 for bet in seat.side_bets) for seat in seats)
    return "You win" if net > 0 else _DEALER_WINS if net < 0 else "Even"


def counted(endings: list[str]) -> str:
    """How many hands ended each way, as in `1 won, 1 lost, 2 tied`."""
    words = [word for word in ("won", "lost", "tied") if word in endings]
    return ", ".join(f"{endings.count(word)} {word}" for word in words)


def _winners(seats: list[SeatView], dealt_in: list[SeatView]) -> str:
    nets = _nets(seats)
    names = [name for name, net in nets.items() if net > 0]
    if len(names) == len(nets) > 1 and all(net > 0 for net in _nets(dealt_in).values()):
        return "Everyone wins"
    if names:
        return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}"
    return _DEALER_WINS if any(nets.values()) else "Tied"


def _nets(seats: list[SeatView]) -> dict[str, int]:
    """Each player's result, over all their seats."""
    return {seat.name: sum(s.net for s in seats if s.name == seat.name) for seat in seats}


def _remarks(rules: Rules, dealer: HandView, seats: list[SeatView], *, is_alone: bool) -> list[str]:
    """The rules that players would otherwise take for faults."""
    remarks = []
    hands = [hand for seat in seats for hand in seat.hands]
    if is_alone and len(hands) == 1:
        if is_full(rules, hands[0]) and rules.charlie != rules.max_cards:
            remarks.append(f"{card_limit(rules).capitalize()} ended your turn.")
    elif any(len(hand.cards) == rules.charlie and hand.outcome in WINS for hand in hands):
        remarks.append(f"{NUMBER_WORDS[rules.charlie].capitalize()} cards without busting win.")
    elif any(hand.outcome is Outcome.LOSE and _is_tie(hand, dealer) for hand in hands):
        remarks.append("A tie goes to the dealer.")
    if is_full(rules, dealer) and rules.dealer_draws(dealer.total, dealer.soft, cards=2):
        remarks.append(f"The dealer must stop at {card_limit(rules)}.")
    if any(
        hand.outcome in LOSSES and not hand.surrendered and _is_refunded(hand) for hand in hands
    ):
        remarks.append("Doubles and splits go back.")
    insured = [seat for seat in seats if seat.insurance and not seat.hands[0].even_money]
    if dealer.blackjack and insured:
        remarks.append("Insurance pays 2 to 1.")
    elif is_alone and len(hands) > 1 and insured:
        remarks.append("Insurance is lost.")
    return remarks


def _dealer_state(dealer: HandView, hands: list[HandView]) -> str:
    if all(hand.outcome in (Outcome.BUST, Outcome.SURRENDER) for hand in hands):
        return "no hand is left standing"
    if dealer.busted:
        return f"the dealer busted with {dealer.total}"
    return f"the dealer has {'blackjack' if dealer.blackjack else dealer.total}"


def _is_refunded(hand: HandView) -> bool:
    """Whether a lost hand got some of its money back, as under `original_bets_only`."""
    return hand.bet is not None and -hand.winnings < hand.bet


def _is_tie(hand: HandView, dealer: HandView) -> bool:
    return (hand.total, hand.blackjack) == (dealer.total, dealer.blackjack)
