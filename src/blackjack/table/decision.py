"""One decision, met at a table or posed by hand, with all that is needed to value it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from blackjack.cards.card import Card
from blackjack.cards.notation import face_up_card
from blackjack.errors import InvalidInputError, quoted
from blackjack.table.engine import Engine
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand, choices
from blackjack.table.shoe import RANKS, Counts, count_ranks, full_counts, rank_of
from blackjack.table.terms import Move

PLENTY = 7
"""The most extra stakes that one seat can need: three splits and four doubles."""


@dataclass(frozen=True, repr=False)
class Decision:
    """A hand that must choose among `moves`, and all else that its player can see."""

    rules: Rules
    cards: tuple[Card, ...]
    up_card: Card
    moves: tuple[Move, ...]
    unseen: Counts
    cards_left: int
    hands: int = 1
    """How many hands the seat holds."""
    shared: bool = False
    """Whether the seat's other hands, or later seats, may also draw cards."""
    contested: bool = False
    """Whether the dealer will draw against an earlier hand, whatever this one does."""
    spare_stakes: int = PLENTY
    """How many more stakes the bankroll can pay."""
    shown: tuple[str, ...] = field(default=(), compare=False)
    """The codes of `seen`. No value depends on more than `unseen`, so saves and caches skip it."""

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards shown since the last shuffle, in order."""
        return tuple(map(face_up_card, self.shown))

    @property
    def hand(self) -> TableHand:
        return TableHand(list(self.cards), from_split=self.hands > 1)

    @property
    def is_even_money(self) -> bool:
        """Whether this is insurance on a blackjack that pays 3 to 2, which wins 1 to 1 for sure."""
        is_on_offer = Move.INSURE in self.moves and self.rules.has_even_money
        return is_on_offer and self.hand.is_blackjack(self.rules)

    @property
    def up_rank(self) -> int:
        return rank_of(self.up_card)

    def __repr__(self) -> str:
        cards = " ".join(card.code for card in self.cards)
        return f"<Decision {cards} against {self.up_card.code}: {', '.join(self.moves)}>"


Strategy = Callable[[Decision], Move | str]
"""Any function from a decision to a move, or to the name of one."""


def decision_at(engine: Engine) -> Decision | None:
    """The decision that the table is waiting for, if there is one."""
    current = engine.round
    if current is None or current.turn is None or not current.moves:
        return None
    place, number = current.turn
    seat, bankroll = engine.seats[place], engine.seats[place].player.bankroll
    earlier = [hand for other in engine.seats[:place] for hand in other.hands] + seat.hands[:number]
    return Decision(
        rules=engine.rules,
        cards=tuple(map(face_up_copy, seat.hands[number])),
        up_card=face_up_copy(current.dealer.cards[0]),
        moves=current.moves,
        unseen=engine.shoe.unseen,
        cards_left=engine.shoe.deck.size,
        hands=len(seat.hands),
        shared=len(seat.hands) > 1 or any(other.hands for other in engine.seats[place + 1 :]),
        contested=any(hand.needs_dealer_to_draw(engine.rules) for hand in earlier),
        spare_stakes=PLENTY if bankroll is None else min(PLENTY, bankroll // seat.stake),
        shown=tuple(engine.shoe.shown),
    )


def face_up_copy(card: Card) -> Card:
    """A card of the same name, which no later deal can turn over."""
    copy = Card(card.suit, card.value)
    copy.flip()
    return copy


def fresh_decision(rules: Rules, cards: Sequence[Card], up_card: Card) -> Decision:
    """The decision on these cards off a fresh shoe. A hand with no choice can only stay."""
    dealt = count_ranks([*cards, up_card])
    unseen = tuple(full - held for full, held in zip(full_counts(rules), dealt, strict=True))
    moves = choices(rules, TableHand(list(cards)), against_ace=up_card.value == "A") or (Move.STAY,)
    hand = tuple(map(face_up_copy, cards))
    codes = tuple(card.code for card in (*cards, up_card))
    return Decision(rules, hand, face_up_copy(up_card), moves, unseen, sum(unseen) - 1, shown=codes)


def pose(
    rules: Rules,
    cards: Sequence[Card],
    up_card: Card,
    seen: Sequence[Card] = (),
    unseen: Counts | None = None,
    cards_left: int | None = None,
) -> Decision:
    """The decision on these cards, given the others `seen`, or the counts of those `unseen`."""
    _check_hand(rules, TableHand(list(cards)))
    dealt = count_ranks([*cards, up_card, *seen])
    full = full_counts(rules)
    for rank, held, extra, most in zip(RANKS, dealt, unseen or [0] * len(RANKS), full, strict=True):
        if held + extra > most:
            raise InvalidInputError(
                f"That makes {held + extra} cards of rank {rank}, "
                f"but with decks={rules.decks} there are only {most}."
            )
    for court in "JQK":
        if (held := [card.value for card in (*cards, up_card, *seen)].count(court)) > full[0]:
            raise InvalidInputError(
                f"That makes {held} of {court}, but with decks={rules.decks} there are {full[0]}. "
                "Write 10 for any card that counts ten."
            )
    unseen = unseen or tuple(most - held for most, held in zip(full, dealt, strict=True))
    most_left = sum(unseen) - 1
    if most_left < 1 or cards_left == 0:
        raise InvalidInputError("A decision needs a hole card and at least one card in the deck.")
    if cards_left is not None and cards_left > most_left:
        raise InvalidInputError(
            f"At most {most_left} cards can be left: the unseen ones, less the hole card."
        )
    decision = fresh_decision(rules, cards, up_card)
    codes = (*(card.code for card in seen), *decision.shown)
    return replace(decision, unseen=unseen, cards_left=cards_left or most_left, shown=codes)


def parse_counts(text: str) -> Counts:
    words = text.replace(",", " ").split()
    if len(words) != len(RANKS) or not all(w.isdecimal() and len(w) < 9 for w in words):
        raise InvalidInputError(f"Give ten counts, from aces to tens, not {quoted(text)}.")
    return tuple(map(int, words))


def _check_hand(rules: Rules, hand: TableHand) -> None:
    if hand.size < 2:
        raise InvalidInputError('A hand has at least two cards, such as "10 6".')
    if hand.is_busted:
        raise InvalidInputError(f"That hand is busted, with {hand.value}, so it has no move.")
    if rules.longest_hand and hand.size > rules.longest_hand:
        raise InvalidInputError(
            f"Under these rules a hand holds at most {rules.longest_hand} cards."
        )
