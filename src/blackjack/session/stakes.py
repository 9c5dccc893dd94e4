"""How a table for people keeps the game going when a stake cannot be played as it is.

The engine refuses such a stake, and so do JSON and Python. The window and the terminal change
it here instead, and say so in the same words.
"""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack.names import listed
from blackjack.session.display import Display, Frame
from blackjack.session.game import Game
from blackjack.table.money import CHIP, chips_phrase, format_chips
from blackjack.table.terms import Move
from blackjack.table.view import SeatView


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
