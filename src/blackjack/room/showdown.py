"""One game of Showdown after another, for a front end that shows cards as they are dealt."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from blackjack.cards.deck import Deck
from blackjack.errors import InvalidInputError
from blackjack.names import typed_name
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame
from blackjack.showdown import DECK_EMPTY, FEWEST_PLAYERS, Showdown
from blackjack.table.engine import Stakes
from blackjack.table.terms import Event, Kind, Move, Outcome, Phase, Turn
from blackjack.table.view import SeatView, hand_view
from blackjack.wording.narration import tally
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules import SHOWDOWN_FELT, SHOWDOWN_HELP

_MOVES = (Move.HIT, Move.STAY)


class ShowdownSession(Game):
    def __init__(self, names: Sequence[str], rng: Random | None = None) -> None:
        super().__init__()
        if len(names) < FEWEST_PLAYERS:
            raise InvalidInputError(f"Showdown needs at least {FEWEST_PLAYERS} players.")
        self.names = [typed_name(name, names[:index]) for index, name in enumerate(names)]
        self._rng = rng
        self._outcomes: dict[str, Counter[Outcome]] = {name: Counter() for name in self.names}
        self._phase = Phase.READY
        self.clear()

    @property
    def title(self) -> str:
        return "Showdown"

    @property
    def how_to_play(self) -> list[str]:
        return SHOWDOWN_HELP

    @property
    def display(self) -> Display:
        return self._display(self._game.turn)

    def clear(self) -> None:
        if self._phase is not Phase.PLAYING:
            self._phase = Phase.READY
            self._game = Showdown(self.names, Deck(), hit_stay=False)

    def start_over(self) -> None:
        super().start_over()
        for outcomes in self._outcomes.values():
            outcomes.clear()

    def act(self, move: Move, stakes: Stakes = ()) -> list[Frame]:
        self._check_legal(move)
        frames = []
        if move == Move.DEAL:
            frames = self._deal()
        elif move == Move.HIT:
            player = self._game.turn
            self._game.hit()
            frames = [Frame(Event(Kind.CARD_DEALT), self._display(player))]
        else:
            self._game.stay()
        if self._game.turn:
            return [*frames, Frame(Event(Kind.DECISION_NEEDED), self.display)]
        self._phase = Phase.OVER
        for name, outcomes in self._outcomes.items():
            outcomes[self._outcome(name)] += 1
        if self._game.ran_out:
            self.notices.append(DECK_EMPTY)
        return [*frames, Frame(Event(Kind.ROUND_SETTLED), self.display, self._game.result)]

    def _deal(self) -> list[Frame]:
        deck = Deck()
        deck.shuffle(self._rng)
        self._game = Showdown(self.names, deck, hit_stay=True)
        self._phase = Phase.PLAYING
        frames = [Frame(Event(Kind.ROUND_STARTED), self._display(None))]
        for _ in self._game.deal_slowly():
            frames.append(Frame(Event(Kind.CARD_DEALT), self._display(None)))
        return frames

    def _display(self, player: str | None) -> Display:
        is_over = self._phase is Phase.OVER
        turn = self._turn_of(player) if player else None
        winners = self._game.winners if is_over else []
        return Display(
            phase=self._phase,
            actions=_MOVES if self._phase is Phase.PLAYING else (Move.DEAL,),
            moves=_MOVES,
            seats=tuple(map(self._seat, self.names)),
            tallies=tuple(
                tally(n[Outcome.WIN], n[Outcome.LOSE] + n[Outcome.BUST], n[Outcome.PUSH])
                for n in self._outcomes.values()
            ),
            felt=SHOWDOWN_FELT,
            cards_left=self._game.deck.size,
            shoe_size=Deck().size,
            turn=turn,
            focus=self._turn_of(winners[0]) if winners else turn,
            question=f"{player}: hit or stay?" if player else "",
            result=self._result() if is_over else None,
        )

    def _result(self) -> Result:
        mood = {0: Mood.BUST, 1: Mood.WIN}.get(len(self._game.winners), Mood.TIE)
        return Result(self._game.result, mood, self._game.result)

    def _turn_of(self, name: str) -> Turn:
        return Turn(self.names.index(name), 0)

    def _seat(self, name: str) -> SeatView:
        hand = hand_view(self._game.hands[name])
        if self._phase is Phase.OVER:
            hand = hand._replace(outcome=self._outcome(name))
        return SeatView(name, (hand,) if hand.cards else ())

    def _outcome(self, name: str) -> Outcome:
        winners = self._game.winners
        if name in winners:
            return Outcome.WIN if len(winners) == 1 else Outcome.PUSH
        return Outcome.BUST if self._game.hands[name].is_busted else Outcome.LOSE
