"""Showdown, dressed as a table so that the window can show it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from blackjack.cards.deck import Deck
from blackjack.errors import IllegalMoveError, InvalidInputError
from blackjack.session.game import Game
from blackjack.showdown import DECK_EMPTY, FEWEST_PLAYERS, Showdown
from blackjack.table.engine import Stakes
from blackjack.table.rules import SIMPLE
from blackjack.table.terms import Event, Kind, Move, Outcome, Phase, Turn
from blackjack.table.view import HandView, SeatView, Step, TableView


class ShowdownSession(Game):
    def __init__(self, names: Sequence[str], rng: Random | None = None) -> None:
        super().__init__()
        if len(names) < FEWEST_PLAYERS:
            raise InvalidInputError(f"Showdown needs at least {FEWEST_PLAYERS} players.")
        self.names = list(names)
        self._rng = rng
        self._tally: Counter[tuple[str, Outcome | None]] = Counter()
        self._phase = Phase.READY
        self.clear()

    @property
    def title(self) -> str:
        return "Showdown"

    @property
    def view(self) -> TableView:
        return self._view(self._game.turn)

    def clear(self) -> None:
        if self._phase is not Phase.PLAYING:
            self._phase = Phase.READY
            self._game = Showdown(self.names, Deck(), hit_stay=False)

    def act(self, move: Move, stakes: Stakes = ()) -> list[Step]:
        if move not in self.view.actions:
            raise IllegalMoveError(f"You cannot {move} now.")
        steps = []
        if move is Move.DEAL:
            deck = Deck()
            deck.shuffle(self._rng)
            self._game = Showdown(self.names, deck, hit_stay=True)
            self._phase = Phase.PLAYING
            steps.append(Step(Event(Kind.ROUND_STARTED), self._view(None)))
            steps += [
                Step(Event(Kind.CARD_DEALT), self._view(None)) for _ in self._game.deal_slowly()
            ]
        elif move is Move.HIT:
            player = self._game.turn
            self._game.hit()
            steps.append(Step(Event(Kind.CARD_DEALT), self._view(player)))
        else:
            self._game.stay()
        if self._game.turn:
            return [*steps, Step(Event(Kind.DECISION_NEEDED), self.view)]
        self._phase = Phase.OVER
        self._tally.update((name, self._outcome(name)) for name in self.names)
        self.notices += [DECK_EMPTY] if self._game.ran_out else []
        return [*steps, Step(Event(Kind.ROUND_SETTLED), self.view)]

    def _view(self, player: str | None) -> TableView:
        return TableView(
            rules=SIMPLE,
            phase=self._phase,
            actions=(Move.HIT, Move.STAY) if self._phase is Phase.PLAYING else (Move.DEAL,),
            turn=Turn(self.names.index(player), 0) if player else None,
            dealer=None,
            seats=tuple(map(self._seat, self.names)),
            cards_left=self._game.deck.size,
            result=self._game.result if self._phase is Phase.OVER else "",
        )

    def _seat(self, name: str) -> SeatView:
        hand = self._game.hands[name]
        cards = tuple(card.code for card in hand.cards)
        shown = HandView(cards, hand.value, hand.is_soft, outcome=self._outcome(name))
        return SeatView(
            name,
            (shown,) if cards else (),
            wins=self._tally[name, Outcome.WIN],
            losses=self._tally[name, Outcome.LOSE] + self._tally[name, Outcome.BUST],
            pushes=self._tally[name, Outcome.PUSH],
        )

    def _outcome(self, name: str) -> Outcome | None:
        if self._phase is not Phase.OVER:
            return None
        winners = self._game.winners
        if name in winners:
            return Outcome.WIN if len(winners) == 1 else Outcome.PUSH
        return Outcome.BUST if self._game.hands[name].is_busted else Outcome.LOSE
