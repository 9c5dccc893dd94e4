"""An evening: a table with a save of its own, where everyone starts level. It may be a match."""

import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from random import Random

import msgspec

from blackjack.cards.card import Card
from blackjack.coach.totals import Totals, added
from blackjack.errors import BlackjackError, IllegalMoveError
from blackjack.names import listed, name_key
from blackjack.room.screen import Button, Match, Screen, Standing
from blackjack.room.table import TableGame
from blackjack.store.database import data_folder, named_faults
from blackjack.store.save import Save
from blackjack.store.snapshot import Evening, GameState, rules_key
from blackjack.table.engine import Engine, Stakes
from blackjack.table.money import CHIP, chips_phrase
from blackjack.table.past import PastRound
from blackjack.table.seats import Player, Seat
from blackjack.table.setup import Setup
from blackjack.table.terms import Move
from blackjack.wording.narration import luck_and_skill

NO_FRESH_START = "Everyone began this evening level, so nobody can start afresh."


class EveningGame(TableGame):
    """Nothing here touches a player who is saved on this computer."""

    def __init__(self, state: GameState, save: Save | None = None) -> None:
        super().__init__(state, save)
        self.evening = state.evening = state.evening or Evening()
        self.end_if_due()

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
        """The evening that these options began, unless a `new` one is wanted."""
        for name in setup.names or ["A guest"]:
            setup.check_newcomer(name)
        fresh = GameState(Engine(setup, Random(seed)))
        fresh.engine.shoe.deck.stack(top)
        if not saved:
            return cls(fresh)
        save = Save(folder_for(setup, seed, top))
        game = cls(save.state or fresh, save)
        if save.state and (new or (game.is_over and not setup.hosted)):
            game.close()
            with named_faults(save.path):
                shutil.rmtree(save.path.parent)
            game = cls(fresh, Save(save.path.parent))
        return game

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

    def screen(self) -> Screen:
        screen = super().screen()
        if not self.setup.rounds:
            return screen
        match = self._match()
        length = "1 round" if match.rounds == 1 else f"{match.rounds:,} rounds"
        screen = screen.replace(match=match, label=f"Match · {length}")
        return (
            screen.replace(actions=(), gold=Button("Rematch"), advisory="")
            if match.over
            else screen
        )

    def play(self, move: Move, stakes: Stakes = (), player: Player | None = None) -> None:
        if self.is_over:
            raise IllegalMoveError("The match is over. For another, send rematch.")
        before = {seat: seat.stake for seat in self.engine.seats}
        if move is Move.DEAL and self.setup.rounds and not self.in_round:
            for number, seat in enumerate(self.engine.seats):
                if self.engine.is_broke(seat.player):
                    seat.stake = 0
                elif seat.player.is_computer:
                    seat.stake = self._rivals_stake(number, seat)
        try:
            super().play(move, stakes, player)
        except BlackjackError:
            for seat, stake in before.items():
                seat.stake = stake
            raise

    def rematch(self) -> None:
        """Start everyone level, at a full shoe."""
        self.bankrolls.clear()
        self.evening.rounds, self.evening.totals, self.evening.final_chips = 0, {}, None
        self.state.engine = Engine(self.setup, self.engine.shoe.rng)
        self.write()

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
        chips = {name: self.bankrolls.get(name_key(name), 0) for name in self.evening.totals}
        chips |= {player.name: player.bankroll or 0 for player in self.engine.players}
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


def folder_for(setup: Setup, seed: int | None = None, top: Sequence[Card] = ()) -> Path:
    """Where the evening with these options is saved. A new option must leave old names alone."""
    options = [
        *(rules_key(setup.rules), setup.names, setup.computers, setup.rounds, setup.hosted),
        *(setup.betting, setup.stake, setup.bankroll, setup.limits),
        *(str(seed), [card.code for card in top]),
    ]
    return data_folder() / "evenings" / sha256(msgspec.json.encode(options)).hexdigest()[:12]
