"""Stakes as they are put together between rounds, before the table is given them."""

from collections.abc import Sequence

from blackjack.session.display import Display
from blackjack.table.money import CHIP
from blackjack.table.setup import MOST_SEATS, MOST_SEATS_EACH
from blackjack.table.terms import Phase, Turn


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
        if not self.stake and chosen is not None:  # Whoever is named is being dealt in.
            self.stakes[self.chosen] = min(display.limits.lowest, self.most)
        self.is_alone = len({display.seats[index].name for index in self.people}) == 1
        self._earlier: list[tuple[int, list[int]]] = []
        self._is_typing = False
        self.is_going_round = False
        """Whether stakes are being typed, one seat after another."""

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

    @property
    def for_the_table(self) -> list[int]:
        """Those stakes as `Move.BET` takes them, without the computers'."""
        return [self.to_deal[index] for index in self.people]

    @property
    def is_held_by_limit(self) -> bool:
        """Whether the table's limit, and not the bankroll, is what bounds the chosen stake."""
        return self.most == self._display.limits.highest

    @property
    def gives_up_seat(self) -> bool:
        """Whether the chosen seat has been cleared by a player who has another."""
        names = [seat.name for seat in self._display.seats]
        has_another = any(
            stake and name == names[self.chosen]
            for name, stake in zip(names, self.stakes, strict=True)
        )
        return has_another and not self.stake and not self._is_typing

    @property
    def may_add_seat(self) -> bool:
        """Whether the chosen seat's player has room, and chips, for another hand."""
        seats = self._display.seats
        mine = [index for index in self.people if seats[index].name == seats[self.chosen].name]
        spare = (seats[self.chosen].bankroll or 0) - sum(self.stakes[index] for index in mine)
        has_room = len(seats) < MOST_SEATS and len(mine) < MOST_SEATS_EACH
        return has_room and spare >= self._display.limits.lowest

    def laid_on(self, display: Display) -> Display:
        """The display with these stakes on its felt, and the chosen seat lit."""
        seats = display.seats
        is_choosing = len(self.people) > 1 or display.phase is Phase.READY
        shown = display._replace(
            focus=Turn(self.chosen, 0) if is_choosing else None,
            has_spare_seat=self.is_alone and self.may_add_seat and not display.has_headed_scores,
        )
        if display.phase is not Phase.READY:
            return shown
        prompt = "Place your bet" if self.is_alone else f"{seats[self.chosen].name}, place your bet"
        staked = zip(seats, self.stakes, strict=True)
        return shown._replace(
            seats=tuple(seat._replace(stake=stake) for seat, stake in staked),
            prompt="Out of chips" if seats[self.chosen].is_broke else prompt,
        )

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
        self._is_typing = self.is_going_round = True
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
