"""Stakes as they are put together between rounds, before the table is given them."""

from collections.abc import Sequence

from blackjack.session.display import Display
from blackjack.table.money import CHIP


class BetSlip:
    """A stake for every seat. Each change is to the `chosen` one, and stops at what it can pay.

    A stake here may be below the table's lowest, as it is while chips are being added.
    """

    def __init__(self, display: Display, chosen: int | None = None) -> None:
        self._display = display
        self.stakes = playable_stakes(display)
        self.people = [index for index, seat in enumerate(display.seats) if not seat.is_computer]
        solvent = [index for index in self.people if not display.seats[index].is_broke]
        self.chosen = chosen if chosen in self.people else (solvent or self.people)[0]
        self._earlier: list[tuple[int, list[int]]] = []
        self._is_typing = False

    @property
    def stake(self) -> int:
        return self.stakes[self.chosen]

    @property
    def most(self) -> int:
        """The largest stake that the chosen seat could have."""
        seats, mine = self._display.seats, self._display.seats[self.chosen]
        others = [
            stake
            for index, stake in enumerate(self.stakes)
            if index != self.chosen and seats[index].name == mine.name
        ]
        return 0 if mine.is_broke else _most(self._display, (mine.bankroll or 0) - sum(others))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def to_deal(self) -> list[int]:
        """The stakes that a deal would be made for."""
        return playable_stakes(self._display, self.stakes)

    def choose(self, seat: int) -> None:
        self.chosen, self._is_typing = seat, False

    def set(self, stake: int) -> None:
        stake, self._is_typing = min(stake, self.most), False
        if stake != self.stake:
            self._earlier.append((self.chosen, self.stakes.copy()))
            self.stakes[self.chosen] = stake

    def type(self, digit: int) -> bool:
        """Start a new stake with this digit, or add it to one being typed. False if too much."""
        wanted = (10 * self.stake if self._is_typing else 0) + digit * CHIP
        self.set(wanted)
        self._is_typing = True
        return self.stake == wanted

    def rub_out(self) -> None:
        """Take the last digit off the stake."""
        self.set(self.stake // (10 * CHIP) * CHIP)
        self._is_typing = True

    def undo(self) -> None:
        if self._earlier:
            self.chosen, self.stakes = self._earlier.pop()
            self._is_typing = False


def playable_stakes(display: Display, wanted: Sequence[int] | None = None) -> list[int]:
    """Every seat's stake, or the one `wanted`, brought within the limits and its bankroll.

    A player who cannot pay sits out. If nobody wants to play, the last stakes stand.
    """
    last = [seat.stake or 0 for seat in display.seats]
    for stakes in (wanted or last, last, [display.limits.lowest for _ in last]):
        fitted = _fitted(display, stakes)
        if any(stake and not s.is_computer for s, stake in zip(display.seats, fitted, strict=True)):
            break
    return fitted


def _fitted(display: Display, stakes: Sequence[int]) -> list[int]:
    left = {seat.name: seat.bankroll for seat in display.seats if seat.bankroll is not None}
    fitted = []
    for seat, stake in zip(display.seats, stakes, strict=True):
        if stake and seat.name in left:
            stake = min(max(stake, display.limits.lowest), _most(display, left[seat.name]))
            left[seat.name] -= stake
        fitted.append(stake)
    return fitted


def _most(display: Display, money: int) -> int:
    """The largest stake that this much money allows; 0 if it is below the table's lowest."""
    most = min(money // CHIP * CHIP, display.limits.highest)
    return most if most >= display.limits.lowest else 0
