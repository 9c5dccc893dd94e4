"""Past rounds: the list of them, and each one as moments to step through."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from blackjack.cards.hand import TARGET
from blackjack.coach.panel import Consultation, Made, Panel
from blackjack.coach.plans import PlannedRound, follows, on_bets
from blackjack.coach.totals import Grade
from blackjack.errors import BlackjackError, InvalidInputError
from blackjack.room.pages import Tone
from blackjack.room.query import Job, Query
from blackjack.room.screen import Screen, table_screen
from blackjack.store.history import Archive, Progress
from blackjack.store.ledger import Ledger, grade_backlog
from blackjack.table.engine import Engine
from blackjack.table.money import chips_phrase
from blackjack.table.past import PastHand, PastRound, PastSeat, Play, replay
from blackjack.table.settlement import is_paid_even_money
from blackjack.table.side_bets import SIDE_BETS
from blackjack.table.terms import LOSSES, WINS, Event, Kind, Outcome
from blackjack.table.view import Frozen
from blackjack.wording import narration
from blackjack.wording.results import counted, gain

if TYPE_CHECKING:
    from blackjack.room.room import Room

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


class Cell(Frozen, frozen=True):
    text: str
    tone: Tone = "plain"
    is_faint: bool = False


class Rounds(Frozen, frozen=True):
    """Some rows of the history, newest first. Its rounds are numbered from 1 to `total`."""

    total: int
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


class Moment(Frozen, frozen=True):
    """One step of a past round. The coach can speak of it if it is a person's decision."""

    screen: Screen
    caption: str
    is_decision: bool


class Replay(Frozen, frozen=True):
    """The moments of a past round. If there are none, `problem` says why."""

    moments: tuple[Moment, ...] = ()
    problem: str = ""


class AskRounds(Query[Rounds], frozen=True):
    """So many `rows` of the history, back from the round numbered `newest` or from the last."""

    rows: int = 10
    newest: int | None = None
    grade_first: bool = False
    """Whether to grade a short backlog of rounds, so that their mistakes show. That is slow."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Rounds]:
        return partial(_rounds, self, room.history_folder, room.settings.perfect_play)


class AskMoments(Query[Replay], frozen=True):
    """The moments of the round with this number."""

    number: int

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Replay]:
        return partial(_replay, room.history_folder, self.number)


class AskMomentCoach(Query[Panel], frozen=True):
    """What the coach says of a decision, by its round's number and its place among the moments."""

    number: int
    place: int

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Panel]:
        return partial(_coach, self, room.history_folder, room.settings.perfect_play)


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


def _rounds(query: AskRounds, folder: Path, perfect_play: bool) -> Rounds:
    with Archive(folder) as archive:
        if query.grade_first:
            grade_backlog(archive, lambda done, total: None, longest=_SHORT_BACKLOG)
        total = archive.count
        newest = total if query.newest is None else min(query.newest, total)
        numbers = range(newest, max(0, newest - query.rows), -1)
        rows = tuple(_cells(_summarise(archive, number, perfect_play)) for number in numbers)
    return Rounds(total, tuple(map(str.capitalize, Summary._fields)), rows)


def _read(archive: Archive, number: int) -> PastRound | None:
    with suppress(BlackjackError):
        return dict(archive.rounds(number - 1, 1)).get(number)
    return None


def _summarise(archive: Archive, number: int, perfect_play: bool) -> Summary:
    with suppress(BlackjackError, ValueError):
        if record := _read(archive, number):
            grades = Ledger(archive).grades(number)
            return _summary(number, record, _mistakes(record, grades, perfect_play=perfect_play))
    return Summary(f"{number:,}", result="Damaged")


def _cells(row: Summary) -> tuple[Cell, ...]:
    """The row with its colours. The net has none if some players won and others lost."""
    won, lost = "+" in row.net, "−" in row.net
    return (
        *(Cell(text, is_faint=True) for text in (row.round, row.time, row.rules)),
        *(Cell(text) for text in (row.player, row.hands, row.dealer, row.result)),
        Cell(row.net, "plain" if won == lost else "good" if won else "bad"),
        Cell(row.mistakes, is_faint=True)
        if row.mistakes in ("", "0")
        else Cell(row.mistakes, "bad"),
    )


def _replay(folder: Path, number: int) -> Replay:
    try:
        return Replay(tuple(moment for moment, _ in _steps(folder, number)))
    except InvalidInputError as error:
        return Replay(problem=str(error))


def _coach(query: AskMomentCoach, folder: Path, perfect_play: bool) -> Panel:
    for place, (_, coach) in enumerate(_steps(folder, query.number, perfect_play)):
        if coach and place == query.place:
            return coach.answer()
    raise InvalidInputError("Nobody decided anything at that moment.")


_Step = tuple[Moment, Consultation | None]


def _steps(folder: Path, number: int, perfect_play: bool = False) -> list[_Step]:
    """Each moment of a round, with the question for the coach if a person decided something."""
    with Archive(folder) as archive:
        if not 1 <= number <= archive.count:
            missing = f"There is no round {number:,}." if archive.count else narration.NO_ROUNDS
            raise InvalidInputError(missing)
        record = _read(archive, number)
    with suppress(BlackjackError, StopIteration, ValueError):
        if record:
            return _play_through(record, perfect_play)
    raise InvalidInputError(DAMAGED)


def _play_through(record: PastRound, perfect_play: bool) -> list[_Step]:
    plays, found = iter(record.plays), []
    plan = record.plan if isinstance(record, PlannedRound) else None
    on_stakes = on_bets(record.plan, record.bets) if isinstance(record, PlannedRound) else ""

    def look(event: Event, engine: Engine) -> None:
        # A replay's shoe holds only this round's cards, so it is not shown.
        screen = table_screen(engine).replace(shoe_size=0)
        play, coach = next(plays) if event.kind is Kind.DECISION_NEEDED else None, None
        if play and not (seat := screen.seats[play.seat]).is_computer:
            made = Made(play, play.move, "You" if screen.is_alone else seat.name, seat.stake)
            coach = Consultation(
                moves_to_grade=(made,),
                plan=plan,
                betting=screen.betting,
                perfect_play=perfect_play,
            )
        if caption := _caption(event, screen, play):
            moment = Moment(screen, f"{caption} {on_stakes}".strip(), coach is not None)
            found.append((moment, coach))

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
