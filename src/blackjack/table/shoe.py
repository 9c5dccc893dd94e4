"""The shoe: one or more decks, and what the players can know about it."""

from collections.abc import Iterable
from random import Random

from blackjack.cards.card import VALUES, Card
from blackjack.cards.deck import Deck
from blackjack.cards.hand import TARGET, Hand
from blackjack.table.rules import Rules

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
CARDS = tuple(Card("Spades", rank) for rank in RANKS)
"""A card to stand for each rank."""
Counts = tuple[int, ...]
"""How many cards there are of each of the ten `RANKS`."""


def rank_of(card: Card) -> int:
    """The card's place in `RANKS`; court cards are tens."""
    return (card.point_value - 1) % 10


def count_ranks(cards: Iterable[Card]) -> Counts:
    counts = dict.fromkeys(VALUES, 0)
    for card in cards:
        counts[card.value] += 1
    counts["10"] += counts["J"] + counts["Q"] + counts["K"]
    return tuple(counts[rank] for rank in RANKS)


def full_counts(rules: Rules) -> Counts:
    return (4 * rules.decks,) * 9 + (16 * rules.decks,)


class Shoe:
    """The cards still to be dealt, and in `hidden` those dealt face down and never turned.

    `shown` has the codes of the rest, in the order shown. `peeks` has each up card and hole card
    that the dealer found to be no blackjack. A save keeps neither: only programs ask for them.
    """

    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules = rules
        self.rng = rng
        self.hidden: list[Card] = []
        self._cards = self._new_cards()
        self.deck = Deck(())
        self.refill()

    def refill(self) -> None:
        self._shuffle(self._cards)
        self.shown: list[str] = []
        self.peeks: list[list[Card]] = []
        self.ran_dry = False

    def shuffle_in_discards(self, on_table: list[Card]) -> None:
        discards = self._new_cards()
        for card in on_table:
            discards.remove(card)
        self._shuffle(discards)
        self.hidden = [card for card in on_table if not card.is_face_up]
        still_showing = len(on_table) - len(self.hidden)
        self.shown = self.shown[-still_showing:] if still_showing else []
        self.ran_dry = True

    def redeal(self, rng: Random) -> None:
        """Put the unseen cards in any order that the players could believe, and go on by `rng`."""
        # Sorted and made anew, the cards keep no trace of where they lay.
        unseen = sorted((card.suit, card.value) for card in self.deck.cards + self.hidden)
        self.rng, self._cards = rng, self._new_cards()
        while True:
            self.deck = Deck(Card(suit, value) for suit, value in unseen)
            self.deck.shuffle(rng)
            for card in self.hidden:  # Changed in place, since the dealer's hand holds it too.
                other = self.deck.deal()
                card.suit, card.value = other.suit, other.value
            if all(Hand(cards).value != TARGET for cards in self.peeks):
                return

    @property
    def is_due_a_shuffle(self) -> bool:
        return self.ran_dry or self.rules.shoe_size - self.deck.size >= self.rules.cut_card

    def draw(self, face_up: bool) -> Card:
        card = self.deck.deal()
        card.is_face_up = face_up
        if face_up:
            self.shown.append(card.code)
        else:
            self.hidden.append(card)
        return card

    def turn(self, hole_card: Card) -> None:
        hole_card.flip()
        self.shown.append(hole_card.code)
        self.hidden.pop()  # It is always the last card to have been dealt face down.

    @property
    def unseen(self) -> Counts:
        """The cards still to come, with those dealt face down and never turned."""
        return count_ranks(self.deck.cards + self.hidden)

    def _new_cards(self) -> list[Card]:
        return [card for _ in range(self.rules.decks) for card in Deck().cards]

    def _shuffle(self, cards: Iterable[Card]) -> None:
        self.deck = Deck(cards)
        self.deck.shuffle(self.rng)
        self.hidden = []
