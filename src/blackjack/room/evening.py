"""An evening: a table with a save of its own, where everyone starts level. It may be a match."""

import shutil
from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from blackjack.cards.card import Card
from blackjack.coach.totals import Totals, added
from blackjack.errors import IllegalMoveError
from blackjack.names import listed, name_key
from blackjack.room.game import Device
from blackjack.room.hosting import Hosting
from blackjack.room.screen import Match, Screen, Standing, main_button
from blackjack.room.table import TableGame
from blackjack.store import evenings
from blackjack.store.database import named_faults
from blackjack.store.save import Save
from blackjack.store.snapshot import Evening, GameState
from blackjack.table.engine import Engine
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.past import PastRound
from blackjack.table.seats import Seat
from blackjack.table.setup import Setup
from blackjack.table.terms import Event, Kind
from blackjack.wording.narration import luck_and_skill

NO_FRESH_START = "Everyone began this evening level, so nobody can start afresh."


class EveningGame(TableGame):
    """Nothing here touches a player who is saved on this computer."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__(state, save)
        self.evening = state.evening = state.evening or Evening()
        self.end_if_due()
        if self.setup.hosted:
            self.company = self.hosting = Hosting(self)

    @classmethod
    def open(
        cls,
        setup: Setup,
        seed: int | None = None,
        top: Sequence[Card] = (),
        *,
        new: bool = False,
        saved: bool = True,
    ) -> "EveningGame":
        """The saved evening of these people at this kind of table, unless a `new` one is wanted."""
        for name in setup.names or ["A guest"]:
            setup.check_newcomer(name)
        fresh = GameState(Engine(setup, Random(seed)))
        fresh.engine.shoe.deck.stack(top)
        if not saved:
            return cls(fresh)
        if folder := evenings.find(setup, seed, top):
            save = Save(folder)
            game = cls(save.state or fresh, save)
            if not (new or (game.is_over and not setup.hosted)):
                game.engine.setup = replace(game.setup, stake=setup.stake)
                return game
            game.close()
            with named_faults(save.path):
                shutil.rmtree(folder)
        game = cls(fresh, Save(evenings.begin(setup, seed, top)))
        game.note_change()
        return game

    @property
    def is_mid_match(self) -> bool:
        has_begun = self.setup.rounds and (self.evening.rounds or self.in_round)
        return bool(has_begun) and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.evening.final_chips is not None

    def end_if_due(self) -> None:
        """End the match if its rounds are played, or nobody seated can pay the lowest stake."""
        players, played = self.engine.players, self.evening.rounds
        if self.is_over or self.in_round or not (self.setup.rounds and played):
            return
        if played >= self.setup.rounds or (players and all(map(self.engine.is_broke, players))):
            self.evening.final_chips = self._chips()

    def is_evening_for(self, setup: Setup) -> bool:
        return evenings.kind_of(setup) == evenings.kind_of(self.setup)

    def has_players_besides(self, seats: Collection[Seat]) -> bool:
        """Whether there is a round to deal without these seats: to a person, or to a rival."""
        for seat in self.engine.seats:
            wants_cards = self.setup.rounds if seat.player.is_computer else seat.stake
            if wants_cards and seat not in seats and not self.engine.is_broke(seat.player):
                return True
        return False

    def begin(self, without: Collection[Seat] = ()) -> None:
        """Deal a round, or after a match begin another. In a match, whoever is broke sits out."""
        if self.is_over:
            self.rematch()
            self.tell(Event(Kind.SHUFFLED))
            return
        if self.setup.rounds:
            engine, rivals = self.engine, self.engine.seats[: self.setup.computers]
            for seat in engine.seats:
                seat.stake = 0 if engine.is_broke(seat.player) else seat.stake
            engine.check_bankrolls([*without, *rivals])
            for number, seat in enumerate(rivals):
                seat.stake = self._rivals_stake(number, seat) if seat.stake else 0
        super().begin(without)

    def rematch(self) -> None:
        """Start everyone level, at a full shoe."""
        self.bankrolls.clear()
        self.evening.rounds, self.evening.totals, self.evening.final_chips = 0, {}, None
        self.state.engine = Engine(self.setup, self.engine.shoe.rng)
        self.betting.reset()
        self.note_change()

    def start_afresh(self, name: str) -> None:
        raise IllegalMoveError(NO_FRESH_START)

    def _screen(self, device: Device) -> Screen:
        screen = super()._screen(device)
        if not self.setup.rounds:
            return screen
        match = self._match()
        length = "1 round" if match.rounds == 1 else f"{match.rounds:,} rounds"
        screen = screen.replace(match=match, label=f"Match · {length}", has_headed_scores=False)
        if match.over:
            return screen.replace(actions=(), main_button=main_button("Rematch"), advisory="")
        return screen

    def _rivals_stake(self, number: int, seat: Seat) -> int:
        """In turn, they stake a fiftieth of the stack, a tenth of their chips, or chase a loss."""
        chips, steady = seat.player.bankroll or 0, self.setup.bankroll // 50
        wanted = (steady, chips // 10, 2 * seat.stake if seat.net < 0 else steady)[number % 3]
        lowest, highest = self.setup.limits
        return min(max(wanted, lowest), highest, chips) // CHIP * CHIP

    def _close_round(self) -> PastRound:
        finished, totals = super()._close_round(), self.evening.totals
        self.evening.rounds += 1
        if self.setup.rounds:
            from blackjack.coach.advice import grade_round  # Only a match needs NumPy.

            for share in grade_round(finished)[1]:
                totals[share.name] = added(totals.get(share.name, Totals()), share.totals)
        self.end_if_due()
        return finished

    def _chips(self) -> dict[str, int]:
        """What each player of this match has, seated or not, with any chips still on the felt."""
        chips = {player.name: player.bankroll or 0 for player in self.engine.players}
        for name in self.evening.totals:
            chips.setdefault(name, self.bankrolls.get(name_key(name), 0))
        for seat in self.engine.seats if self.in_round else ():
            chips[seat.player.name] -= seat.net
        return chips

    def _match(self) -> Match:
        played, rounds = self.evening.rounds, self.setup.rounds
        chips = self.evening.final_chips or self._chips()
        standings = []
        for name in sorted(chips, key=lambda name: -chips[name]):
            place = 1 + sum(other > chips[name] for other in chips.values())
            totals = self.evening.totals.get(name) if self.is_over else None
            note = (
                luck_and_skill(totals.luck, totals.mistakes, totals.mistake_cost) if totals else ""
            )
            standings.append(Standing(place, name, chips[name], note))
        leaders = [each.name for each in standings if each.place == 1]
        best, s = chips_phrase(max(chips.values(), default=0)), "s" if len(leaders) == 1 else ""
        if self.is_over:
            line = f"{listed(leaders)} {'wins' if s else 'share'} the match with {best}."
        elif len(leaders) < len(chips):
            line = f"Round {played + 1} of {rounds}: {listed(leaders)} lead{s} with {best}."
        else:
            line = f"Round {played + 1} of {rounds}."
        return Match(played, rounds, self.is_over, tuple(standings), line)
