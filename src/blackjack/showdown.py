"""Showdown: no dealer, and the closest to 21 wins. This is the game without its input or output."""

from collections.abc import Iterator, Sequence

from blackjack.cards.deck import Deck
from blackjack.cards.hand import Hand
from blackjack.errors import IllegalMoveError
from blackjack.names import listed

FEWEST_PLAYERS = 2
MOST_PLAYERS = 26
DECK_EMPTY = "The deck is empty, so everyone left stays."


class Showdown:
    """One game. `turn` names the player who may hit or stay, and is None once nobody may."""

    def __init__(self, names: Sequence[str], deck: Deck, *, hit_stay: bool) -> None:
        self.deck = deck
        self.hands = {name: Hand() for name in names}
        self._waiting = list(names) if hit_stay else []

    def deal(self) -> None:
        for _ in self.deal_slowly():
            pass

    def deal_slowly(self) -> Iterator[str]:
        """Deal two cards each, one at a time, yielding the name of whoever just got one."""
        for _ in range(2):
            for name in self.hands:
                self._draw(name)
                yield name

    @property
    def turn(self) -> str | None:
        return self._waiting[0] if self._waiting and self.deck.size else None

    @property
    def ran_out(self) -> bool:
        """Whether the deck emptied in a game of Hit and Stay."""
        return not self.deck.size and bool(self._waiting)

    def hit(self) -> None:
        name = self._player()
        self._draw(name)
        if self.hands[name].is_busted:
            self._waiting.remove(name)

    def stay(self) -> None:
        self._waiting.remove(self._player())

    @property
    def winners(self) -> list[str]:
        totals = {name: hand.value for name, hand in self.hands.items() if not hand.is_busted}
        return [name for name, total in totals.items() if total == max(totals.values())]

    @property
    def result(self) -> str:
        winners = self.winners
        if not winners:
            return "Everyone busted. Nobody wins."
        if len(winners) > 1:
            return f"It's a tie between {listed(winners)}!"
        return f"{winners[0]} wins!"

    def _player(self) -> str:
        if self.turn is None:
            raise IllegalMoveError("The game is over.")
        return self.turn

    def _draw(self, name: str) -> None:
        card = self.deck.deal()
        card.flip()
        self.hands[name].deal(card)
