"""A decision described by hand, checked against what the shoe can hold."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack.cards.card import Card
from blackjack.errors import InvalidInputError, quoted
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import Rules
from blackjack.table.seats import TableHand
from blackjack.table.shoe import RANKS, Counts, count_ranks, full_counts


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
    shown = count_ranks([*cards, up_card, *seen])
    full = full_counts(rules)
    for rank, held, extra, most in zip(RANKS, shown, unseen or [0] * len(RANKS), full, strict=True):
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
    unseen = unseen or tuple(most - held for most, held in zip(full, shown, strict=True))
    most_left = sum(unseen) - 1
    if most_left < 1 or cards_left == 0:
        raise InvalidInputError("A decision needs a hole card and at least one card in the deck.")
    if cards_left is not None and cards_left > most_left:
        raise InvalidInputError(
            f"At most {most_left} cards can be left: the unseen ones, less the hole card."
        )
    decision = fresh_decision(rules, cards, up_card)
    return replace(decision, unseen=unseen, cards_left=cards_left or most_left)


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
