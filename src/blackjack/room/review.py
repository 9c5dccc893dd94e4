"""A past round, as moments to step through."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack.cards.hand import TARGET
from blackjack.coach.panel import Consultation, Made
from blackjack.coach.plans import PlannedRound, follows, on_bets
from blackjack.coach.totals import Grade
from blackjack.errors import BlackjackError
from blackjack.room.screen import Screen, table_screen
from blackjack.store.database import data_folder
from blackjack.store.history import Archive
from blackjack.store.ledger import Ledger, grade_backlog
from blackjack.table.engine import Engine
from blackjack.table.money import chips_phrase
from blackjack.table.past import PastHand, PastRound, PastSeat, Play, replay
from blackjack.table.settlement import is_paid_even_money
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import LOSSES, WINS, Event, Kind, Outcome
from blackjack.wording import narration
from blackjack.wording.results import counted, gain

_SHORT_BACKLOG = 500
DAMAGED = "This round is damaged."
_RESULTS = {
    Outcome.WIN: "Won",
    Outcome.LOSE: "Lost",
    Outcome.PUSH: "Tied",
    Outcome.BLACKJACK: "Blackjack",
    Outcome.BUST: "Busted",
    Outcome.SURRENDER: "Gave up",
    Outcome.VOID: "No result",
}


class Moment(NamedTuple):
    """One step of a past round, with a question for the coach if a person decided something."""

    screen: Screen
    caption: str
    coach: Consultation | None


class Summary(NamedTuple):
    """A round as a row of text. It tells of the people who were dealt in, not of computers."""

    round: str
    time: str = ""
    rules: str = ""
    player: str = ""
    hands: str = ""
    dealer: str = ""
    result: str = ""
    net: str = ""
    """Empty for a round without chips."""
    mistakes: str = ""
    """Empty until the round has been graded."""


class Review:
    """The history, newest first. A round is read only when it is asked for."""

    def __init__(self, folder: Path | None = None, *, perfect_play: bool = False) -> None:
        self._perfect_play = perfect_play
        self._archive = Archive(folder or data_folder())
        self.count = self._archive.count
        self.record = lru_cache(maxsize=64)(self._read)
        self.summary = lru_cache(maxsize=64)(self._summarise)

    def close(self) -> None:
        self._archive.close()

    def moments(self, row: int) -> list[Moment]:
        """The moments of the round in this row; none if it is damaged."""
        with suppress(BlackjackError, StopIteration, ValueError):
            if record := self.record(row):
                return _moments(record)
        return []

    def _summarise(self, row: int) -> Summary:
        number, record = self.count - row, self.record(row)
        with suppress(BlackjackError, ValueError):
            if record:
                grades = Ledger(self._archive).grades(number)
                mistakes = _mistakes(record, grades, perfect_play=self._perfect_play)
                return _summary(number, record, mistakes)
        return Summary(f"{number:,}", result="Damaged")

    def _read(self, row: int) -> PastRound | None:
        number = self.count - row
        with suppress(BlackjackError):
            return dict(self._archive.rounds(number - 1, 1)).get(number)
        return None


def grade_recent_rounds(folder: Path | None = None) -> None:
    """Grade a short backlog, so that the list can mark mistakes. A long one is left waiting."""
    with Archive(folder or data_folder()) as archive:
        grade_backlog(archive, lambda done, total: None, longest=_SHORT_BACKLOG)


def _moments(record: PastRound) -> list[Moment]:
    plays, found = iter(record.plays), []
    plan = record.plan if isinstance(record, PlannedRound) else None
    on_stakes = on_bets(record.plan, record.bets) if isinstance(record, PlannedRound) else ""

    def look(event: Event, engine: Engine) -> None:
        # A replay's shoe holds only this round's cards, so it is not shown.
        screen = table_screen(engine).replace(shoe_size=0)
        play, coach = next(plays) if event.kind is Kind.DECISION_NEEDED else None, None
        if play and not (seat := screen.seats[play.seat]).is_computer:
            made = Made(play, play.move, "You" if screen.is_alone else seat.name, seat.stake)
            coach = Consultation("", play, play.move, (made,), plan=plan, betting=screen.betting)
        if caption := _caption(event, screen, play):
            found.append(Moment(screen, f"{caption} {on_stakes}".strip(), coach))

    replay(record, look)
    return found


def _summary(number: int, record: PastRound, mistakes: int | None) -> Summary:
    hands: dict[str, list[PastHand]] = {}
    outcomes: list[Outcome] = []
    nets: Counter[str] = Counter()
    for seat in record.seats:
        if seat.hands and not seat.computer:
            hands.setdefault(seat.name, []).extend(seat.hands)
            nets[seat.name] += seat.net
            outcomes += _outcomes(record, seat)
    return Summary(
        round=f"{number:,}",
        time=record.time[:16].replace("T", " "),
        rules="Plan" if isinstance(record, PlannedRound) else record.rules.name.capitalize(),
        player=", ".join(hands),
        hands=", ".join(" / ".join(str(hand.total) for hand in own) for own in hands.values()),
        dealer=str(record.dealer_total),
        result=_result(outcomes),
        net=", ".join(map(gain, nets.values())) if record.betting else "",
        mistakes="" if mistakes is None else str(mistakes),
    )


def _outcomes(record: PastRound, seat: PastSeat) -> list[Outcome]:
    """How each of a seat's hands ended for its player, to whom even money is a plain win."""
    first = seat.hands[0]
    is_blackjack = (len(seat.hands), len(first.cards), first.total) == (1, 2, TARGET)
    if seat.insurance and is_paid_even_money(record.rules, first.outcome, is_blackjack):
        return [Outcome.WIN]
    return [hand.outcome for hand in seat.hands]


def _result(outcomes: list[Outcome]) -> str:
    """One word if every hand ended alike, or else `2 won, 1 lost`."""
    if len(set(outcomes)) == 1:
        return _RESULTS[outcomes[0]]
    endings = ["won" if o in WINS else "lost" if o in LOSSES else "tied" for o in outcomes]
    return counted(endings) or "Sat out"


def _mistakes(record: PastRound, grades: list[Grade], *, perfect_play: bool) -> int | None:
    """How many of the people's moves were mistakes; None if the round is not graded yet.

    At a plan, a stake can be one too.
    """
    if isinstance(record, PlannedRound):
        plays = [play for play in record.plays if not record.seats[play.seat].computer]
        checks = [follows(record.plan, play, play.move) for play in plays]
        return [*checks, *(bet.is_right for bet in record.bets)].count(False)
    if len(grades) != len(record.plays):
        return None
    return sum(
        grade.faults(play.move, perfect_play=perfect_play)
        for play, grade in zip(record.plays, grades, strict=True)
        if not record.seats[play.seat].computer
    )


def _caption(event: Event, screen: Screen, play: Play | None) -> str:
    who = "The dealer" if event.seat is None else screen.seats[event.seat].name
    if play:
        return f"{who} chose to {play.move}."
    if event.kind is Kind.CARD_DEALT:
        return f"{who} gets {narration.card_name(event.card)}."
    if event.kind is Kind.HOLE_CARD_TURNED:
        return f"The dealer turns {narration.card_name(event.card)}."
    if event.kind is Kind.SIDE_BET_SETTLED:
        bet = next(b for b in screen.seats[event.seat or 0].side_bets if b.key == event.side)
        title, chips = SIDE_BETS[bet.key].title, chips_phrase(abs(bet.net or 0))
        if bet.line:
            return f"{bet.line}: {who} wins {chips} on {title}."
        return f"{who} loses {chips} on {title}."
    return "The round is over." if event.kind is Kind.ROUND_SETTLED else ""
