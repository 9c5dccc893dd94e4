"""Stakes as they are put together between rounds, a chip or a digit at a time.

The engine refuses such a stake, and so do JSON and Python. The window and the terminal change
it here instead, and say so in the same words.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.names import listed
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame
from blackjack.room.table import TableSession
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.setup import MOST_SEATS, MOST_SEATS_EACH
from blackjack.table.terms import Move, Phase, Turn
from blackjack.table.view import SeatView
from blackjack.wording.narration import move_label


class Fitted(NamedTuple):
    """A stake for every seat, and a sentence for each seat whose stake had to change."""

    stakes: list[int]
    notes: dict[int, str]


def fit_stakes(display: Display, wanted: Sequence[int] | None = None) -> Fitted:
    """The table's stakes, or those `wanted`, brought within the limits and each bankroll.

    A player who cannot pay sits out, and a seat that sits out is never dealt in.
    """
    stakes = list(wanted or _stakes_on(display))
    left = {seat.name: seat.bankroll or 0 for seat in display.seats}
    notes = {}
    for index in display.people:
        seat, asked = display.seats[index], stakes[index]
        if asked:
            stake = min(max(asked, display.limits.lowest), largest_stake(display, left[seat.name]))
            left[seat.name] -= stake
            stakes[index] = stake
            if stake != asked:
                notes[index] = _note(display, seat, asked, stake)
    return Fitted(stakes, notes)


def largest_stake(display: Display, money: int) -> int:
    """The largest stake that this much money allows; 0 if it is below the table's lowest."""
    most = min(money // CHIP * CHIP, display.limits.highest)
    return most if most >= display.limits.lowest else 0


def place_stakes(game: Game, stakes: Sequence[int]) -> None:
    """Bet with a stake for every seat. The computers' are their own affair."""
    game.act(Move.BET, [stakes[index] for index in game.display.people])


def lower_stakes(game: Game) -> list[str]:
    """Before a deal, cut each stake to what its player can pay, and return what changed.

    If that would leave nobody playing, nothing changes, and the deal is left to be refused.
    """
    display = game.display
    stakes, notes = fit_stakes(display)
    if not (notes and any(stakes[index] for index in display.people)):
        return []
    place_stakes(game, stakes)
    return list(dict.fromkeys(notes.values()))


def take_fresh_stacks(game: Game, wanted: Sequence[int] | None = None) -> list[Frame]:
    """Rebuy, and deal each broke player back in with one hand at the table's lowest stake.

    The others keep their stakes, or take those `wanted`. The game's notices say what changed.
    """
    before, lowest = game.display, game.display.limits.lowest
    frames = game.act(Move.REBUY)
    stakes = list(wanted or _stakes_on(before))
    back_in = []
    for index, seat in enumerate(before.seats):
        if seat.is_broke and index == before.seats_of(seat.name)[0]:
            stakes[index] = lowest
            back_in.append(game.display.seats[index])
        elif seat.is_broke:
            stakes[index] = 0
    stakes, notes = fit_stakes(game.display, stakes)
    game.notices += [_welcome_back(back_in, lowest), *dict.fromkeys(notes.values())]
    place_stakes(game, stakes)
    return [frame._replace(display=game.display, message="") for frame in frames]


def _stakes_on(display: Display) -> list[int]:
    return [seat.stake or 0 for seat in display.seats]


def _welcome_back(seats: Sequence[SeatView], stake: int) -> str:
    who = f"{listed([seat.name for seat in seats])} {'is' if len(seats) == 1 else 'are each'}"
    stack = chips_phrase(seats[0].bankroll or 0)
    return f"{who} back in with {stack} and a stake of {format_chips(stake)}."


def _note(display: Display, seat: SeatView, asked: int, stake: int) -> str:
    if stake > asked:
        return f"{seat.name} will stake {format_chips(stake)}, the least at this table."
    if stake:
        return f"{seat.name} is short of chips, and stakes {format_chips(stake)}."
    has_others = not seat.is_broke and len(display.seats_of(seat.name)) > 1
    return f"{seat.name} is short of chips, and sits {'a seat ' if has_others else ''}out."


class _Earlier(NamedTuple):
    """The slip before a change, with the name of the player who made it."""

    chosen: int
    name: str
    stakes: list[int]


class BetSlip:
    """A stake for every seat. Each change is to the `chosen` one, and stops at what it can pay.

    A stake here may be below the table's lowest, as it is while chips are being added. The table
    is given the stakes whenever it would take them, so that they are kept for next time.
    """

    def __init__(self, table: TableSession) -> None:
        self._table = table
        self._display = display = table.display
        self.stakes, self._cuts = fit_stakes(display)
        playing = [index for index in self.people if self.stakes[index]]
        broke = [index for index in self.people if display.seats[index].is_broke]
        self.chosen = (playing or broke or self.people)[0]
        self._earlier: list[_Earlier] = []
        self._is_typing = False
        self.is_going_round = False
        """Whether stakes are being typed, one seat after another."""

    @property
    def people(self) -> list[int]:
        return self._display.people

    @property
    def seat(self) -> SeatView:
        return self._display.seats[self.chosen]

    @property
    def stake(self) -> int:
        return self.stakes[self.chosen]

    @property
    def most(self) -> int:
        """The largest stake that the chosen seat could have."""
        return largest_stake(self._display, self._unstaked(self.stakes) + self.stake)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def to_deal(self) -> list[int]:
        """The stakes that a deal would be made for."""
        return fit_stakes(self._display, self.stakes).stakes

    @property
    def notes(self) -> list[str]:
        """In words, each way in which a deal would differ from what the players put down."""
        stakes, notes = fit_stakes(self._display, self.stakes)
        if any(stakes[index] for index in self.people):
            seats, notes = self._display.seats, self._cuts | notes
            # The table's own advisory tells of those who are broke.
            return list(dict.fromkeys(notes[i] for i in sorted(notes) if not seats[i].is_broke))
        is_watching = any(stakes) and not self.seat.is_broke
        return ["With no stake down, only the computers are dealt in."] if is_watching else []

    @property
    def next_stakes(self) -> str:
        """What each friend is about to stake, while the felt still shows the last round."""
        display, stakes = self._display, self.to_deal
        if display.is_alone or not display.result:
            return ""
        each = []
        for name, bankroll in {seat.name: seat.bankroll or 0 for seat in display.seats}.items():
            if own := [stakes[index] for index in display.seats_of(name) if stakes[index]]:
                all_in = " (all in)" if bankroll - sum(own) < CHIP else ""
                each.append(f"{name} {' + '.join(map(format_chips, own))}{all_in}")
        return f"Next stakes: {', '.join(each)}." if each else ""

    @property
    def main_move(self) -> Move | None:
        """What comes next: a fresh stack, a deal, or nothing until there is a stake."""
        if self.seat.is_broke:
            return Move.REBUY
        return Move.DEAL if any(self.to_deal) else None

    @property
    def main_label(self) -> str:
        """That move's name. It has a lone player's stake in it when the felt does not."""
        if self.seat.is_broke:
            return move_label(Move.REBUY)
        display, stakes = self._display, self.to_deal
        total = sum(stakes[index] for index in self.people)
        if total and display.is_alone and (display.result or stakes != self.stakes):
            return f"{self._table.deal_label} {format_chips(total)}"
        return self._table.deal_label

    @property
    def is_held_by_limit(self) -> bool:
        """Whether the table's limit, and not the bankroll, is what bounds the chosen stake."""
        return self.most == self._display.limits.highest

    @property
    def may_add_seat(self) -> bool:
        """Whether the chosen seat's player has room, and chips, for another hand."""
        has_room = len(self.stakes) < MOST_SEATS and len(self._own_seats) < MOST_SEATS_EACH
        return has_room and self._unstaked(self.to_deal) >= self._display.limits.lowest

    @property
    def display(self) -> Display:
        """The table with these stakes on its felt, the chosen seat lit, and a line on them."""
        display, name = self._display, self.seat.name
        is_choosing = len(self.people) > 1 or display.phase is Phase.READY
        words = self.next_stakes or " ".join(self.notes)
        shown = display._replace(
            focus=Turn(self.chosen, 0) if is_choosing else None,
            has_spare_seat=display.is_alone and self.may_add_seat and not display.has_headed_scores,
            advisory=f"{words} {display.advisory}".strip(),
        )
        if display.phase is not Phase.READY:
            return shown
        prompt = "Place your bet" if display.is_alone else f"{name}, place your bet"
        staked = zip(display.seats, self.stakes, strict=True)
        return shown._replace(
            seats=tuple(seat._replace(stake=stake) for seat, stake in staked),
            prompt="Out of chips" if self.seat.is_broke else prompt,
        )

    def play(self, move: Move) -> list[Frame]:
        """Deal for these stakes, or take fresh stacks and keep them."""
        if move is Move.REBUY:
            self._table.clear()
            return take_fresh_stacks(self._table, self.stakes)
        place_stakes(self._table, self.to_deal)
        return self._table.act(move)

    def choose(self, seat: int) -> None:
        self.chosen, self._is_typing = seat, False

    def set(self, stake: int) -> None:
        stake = min(stake, self.most)
        if stake != self.stake:
            self._remember()
            self.stakes[self.chosen] = stake
            self._cuts.pop(self.chosen, None)
        self._hand_in()

    def type(self, digit: int) -> bool:
        """Start a new stake with this digit, or add it to one being typed. False if too much."""
        wanted = (10 * self.stake if self._is_typing else 0) + digit * CHIP
        self.set(wanted)
        self._is_typing = self.is_going_round = True
        return self.stake == wanted

    def rub_out(self) -> None:
        """Take the last digit off the stake."""
        self.set(self.stake // (10 * CHIP) * CHIP)
        self._is_typing = True

    def clear(self) -> None:
        """Take the stake back. A player with another hand in play gives up the seat too."""
        others = [i for i in self._own_seats if i != self.chosen and self.stakes[i]]
        if not others:
            self.set(0)
            return
        self._remember()
        self._table.remove_seat(self.chosen)
        del self.stakes[self.chosen]
        self.chosen = others[0] - (others[0] > self.chosen)
        self._hand_in()

    def add_seat(self) -> None:
        """Add a hand: at the same stake if the chips are there, or else at the table's lowest."""
        if not self.may_add_seat:
            return
        stake = self.to_deal[self.chosen]
        can_match = 0 < stake <= self._unstaked(self.to_deal)
        self._remember()
        self._table.add_seat(self.chosen)
        self.chosen += 1
        self.stakes.insert(self.chosen, stake if can_match else self._display.limits.lowest)
        self._hand_in()

    def undo(self) -> None:
        """Take back the last change, whether to a stake or to the seats."""
        if not self._earlier:
            return
        chosen, name, stakes = self._earlier.pop()
        if len(stakes) > len(self.stakes):
            self._table.add_seat(self._display.seats_of(name)[0], at=chosen)
        elif len(stakes) < len(self.stakes):
            self._table.remove_seat(chosen + 1)
        self.chosen, self.stakes = chosen, stakes
        self._hand_in()

    @property
    def _own_seats(self) -> list[int]:
        return self._display.seats_of(self.seat.name)

    def _unstaked(self, stakes: list[int]) -> int:
        """What these stakes leave of the chosen player's bankroll."""
        return (self.seat.bankroll or 0) - sum(stakes[index] for index in self._own_seats)

    def _remember(self) -> None:
        self._earlier.append(_Earlier(self.chosen, self.seat.name, self.stakes.copy()))

    def _hand_in(self) -> None:
        """Sweep the last round away, and give the table the stakes if it would take them."""
        self._table.clear()
        if len(self.stakes) != len(self._display.seats):
            self._cuts = {}
        self._display, self._is_typing = self._table.display, False
        if any(self.stakes) and self.stakes == self.to_deal:
            place_stakes(self._table, self.stakes)
