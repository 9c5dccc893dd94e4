"""One game of Showdown after another, with its cards shown as they are dealt."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from blackjack.cards.deck import Deck
from blackjack.coach.panel import Consultation
from blackjack.errors import InvalidInputError
from blackjack.names import typed_name
from blackjack.room.commands import Act, Command
from blackjack.room.game import Game
from blackjack.room.lobby import SHOWDOWN
from blackjack.room.screen import Screen, screen_of
from blackjack.showdown import DECK_EMPTY, FEWEST_PLAYERS, Showdown
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind, Move, Outcome, Phase, Turn
from blackjack.table.view import SeatView, TableView, hand_view
from blackjack.wording.narration import NO_COACH, tally
from blackjack.wording.results import Mood, Result
from blackjack.wording.rules import SHOWDOWN_FELT, SHOWDOWN_HELP

_MOVES = (Move.HIT, Move.STAY)


class ShowdownGame(Game):
    def __init__(self, names: Sequence[str], rng: Random) -> None:
        super().__init__()
        if len(names) < FEWEST_PLAYERS:
            raise InvalidInputError(f"Showdown needs at least {FEWEST_PLAYERS} players.")
        self.names = [typed_name(name, names[:index]) for index, name in enumerate(names)]
        self._rng = rng
        self._outcomes: dict[str, Counter[Outcome]] = {name: Counter() for name in self.names}
        self._phase = Phase.READY
        self._player: str | None = None
        self.sweep(None)

    @property
    def how_to_play(self) -> list[str]:
        return SHOWDOWN_HELP

    @property
    def in_round(self) -> bool:
        return self._phase is Phase.PLAYING

    def screen(self) -> Screen:
        game = self._game
        view = TableView(
            phase=self._phase,
            actions=_MOVES if self.in_round else (Move.DEAL,),
            moves=_MOVES,
            seats=tuple(map(self._seat, self.names)),
            turn=Turn(self.names.index(self._player), 0) if self._player else None,
            cards_left=game.deck.size,
            shoe_size=Deck().size,
        )
        screen = screen_of(view, "New Game")
        screen = screen.replace(
            title="Showdown", label="Showdown", felt=SHOWDOWN_FELT, cloth=SHOWDOWN.cloth
        )
        if self._phase is not Phase.OVER:
            return screen
        mood = {0: Mood.BUST, 1: Mood.WIN}.get(len(game.winners), Mood.TIE)
        focus = Turn(self.names.index(game.winners[0]), 0) if game.winners else None
        return screen.replace(banner=Result(game.result, mood, game.result), focus=focus)

    def obey(self, player: str | None, command: Command) -> None:
        if command is Act.START_OVER and not self.in_round:
            self.sweep(player)
            for outcomes in self._outcomes.values():
                outcomes.clear()
            self.tell(Event(Kind.SHUFFLED))
        else:
            self._play(self.move_in(command))

    def consult(self, player: str | None, coach: Consultation) -> Consultation:
        return Consultation(NO_COACH)

    def with_its_players(self, setup: Setup) -> Setup:
        return replace(setup, names=tuple(self.names), computers=0)

    def _play(self, move: Move) -> None:
        if move is Move.DEAL:
            self._deal()
        elif move is Move.HIT:
            self._game.hit()
            self._tell_of_card(self.names.index(self._player or ""))
        else:
            self._game.stay()
        self._player = self._game.turn
        if not self._player:
            self._phase = Phase.OVER
            self.notices += [DECK_EMPTY] if self._game.ran_out else []
            for name, outcomes in self._outcomes.items():
                outcomes[self._outcome(name)] += 1
        if self._player:
            self.tell(Event(Kind.DECISION_NEEDED, self.names.index(self._player)))
        else:
            self.tell(Event(Kind.ROUND_SETTLED))

    def sweep(self, player: str | None) -> None:
        if not self.in_round:
            self._phase = Phase.READY
            self._game = Showdown(self.names, Deck(), hit_stay=False)

    def _deal(self) -> None:
        deck = Deck()
        deck.shuffle(self._rng)
        self._game, self._phase = Showdown(self.names, deck, hit_stay=True), Phase.PLAYING
        self.tell(Event(Kind.ROUND_STARTED))
        for number, _ in enumerate(self._game.deal_slowly()):
            self._tell_of_card(number % len(self.names))

    def _tell_of_card(self, seat: int) -> None:
        card = self._game.hands[self.names[seat]].cards[-1]
        self.tell(Event(Kind.CARD_DEALT, seat, card=card.code))

    def _seat(self, name: str) -> SeatView:
        hand, so_far = hand_view(self._game.hands[name]), self._outcomes[name]
        if self._phase is Phase.OVER:
            hand = hand.replace(outcome=self._outcome(name))
        lost = so_far[Outcome.LOSE] + so_far[Outcome.BUST]
        words = tally(so_far[Outcome.WIN], lost, so_far[Outcome.PUSH])
        return SeatView(name, (hand,) if hand.cards else (), tally=words)

    def _outcome(self, name: str) -> Outcome:
        winners = self._game.winners
        if name in winners:
            return Outcome.WIN if len(winners) == 1 else Outcome.PUSH
        return Outcome.BUST if self._game.hands[name].is_busted else Outcome.LOSE
