"""The players' statistics and records, as pages to draw."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack.coach import totals as words
from blackjack.coach.records import CHIPS_WON, Records, bests, standing, standings
from blackjack.coach.totals import INSURANCE, Played, Score, Totals
from blackjack.errors import InvalidInputError, quoted
from blackjack.names import left_to_right, name_key
from blackjack.room.chart import ChartPage, mistakes_page
from blackjack.room.commands import StartAfresh, StartDrill
from blackjack.room.evening import NO_FRESH_START
from blackjack.room.pages import Button, Figure, Listing, Tone
from blackjack.room.query import Job, Query
from blackjack.store import drills
from blackjack.store.history import Progress
from blackjack.store.ledger import PlayerStatistics, Statistics, load_statistics
from blackjack.table.money import CHIP, format_chips
from blackjack.table.rules import SIMPLE
from blackjack.table.view import Frozen
from blackjack.wording.narration import NO_ROUNDS
from blackjack.wording.results import gain

if TYPE_CHECKING:
    from blackjack.room.room import Room


class Plot(Frozen, frozen=True):
    """A player's net as it stood after each of some `rounds`, and as it was expected to stand.

    `ticks` are round amounts with their labels. They span both lines, from the lowest up.
    """

    rounds: tuple[int, ...]
    actual: tuple[float, ...]
    expected: tuple[float, ...]
    ticks: tuple[tuple[float, str], ...]
    end_label: str
    start_label: str = "Start"
    title: str = "Net over time"
    actual_label: str = "Actual"
    expected_label: str = "Expected"


class Results(Frozen, frozen=True):
    """A player's rounds of one kind: for chips, without chips, or at a plan.

    `counts` say what was played, and `money` says where the net came from. `tiles` are the chief
    figures of both as bare numbers, with the net first.
    """

    title: str
    note: str
    counts: tuple[Figure, ...]
    money: tuple[Figure, ...]
    tiles: tuple[Figure, ...]
    plot: Plot


class PlayerPage(Frozen, frozen=True):
    name: str
    results: tuple[Results, ...]
    records: tuple[Figure, ...]
    costliest: Listing
    drill_command: str
    """The command line that drills the costliest mistakes, if there are any."""


class StatisticsPage(Frozen, frozen=True):
    """Everyone's statistics. `note` stands in for the players until one has finished a round."""

    players: tuple[PlayerPage, ...]
    standings: Listing
    drills: Listing
    note: str
    warning: str


class PlayerRecords(Frozen, frozen=True):
    """A player's `row` in the standings, their `bests`, and the `question` to put to them before
    `start_afresh` is sent."""

    title: str
    row: tuple[Figure, ...]
    bests: tuple[Figure, ...]
    start_afresh: Button
    question: str


class RecordsPage(Frozen, frozen=True):
    """Everyone's records, the leader first. `chosen` is the index of the player to show."""

    players: tuple[PlayerRecords, ...]
    chosen: int
    note: str


class AskStatistics(Query[StatisticsPage], frozen=True):
    """The statistics of the save that is open. Any rounds that are waiting are graded first."""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[StatisticsPage]:
        return partial(_load_page, progress, room.history_folder, room.settings.perfect_play)


class AskMistakes(Query[ChartPage], frozen=True):
    """One player's chart of mistakes. It is asked for apart, since a chart is slow to work out."""

    name: str

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[ChartPage]:
        folder, perfect_play = room.history_folder, room.settings.perfect_play
        return partial(_load_mistakes, progress, folder, perfect_play, self.name)


class AskRecords(Query[RecordsPage], frozen=True):
    """The records at this table. It opens at the player with this `name`, or else at the asker."""

    name: str = ""

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[RecordsPage]:
        table = room.table
        players = table.records.standings(table.setup.names)
        refusal = note = ""
        if table.setup.rounds:
            refusal = NO_FRESH_START
        elif table.in_round:
            refusal = "A player can start afresh once this round is over."
        elif table.save is None:
            note = "At a practice table, records last until you leave."
        elif len(players) > 1:
            note = "Choose a player to see their records."
        chosen = self.name or player or table.setup.names[0]
        return partial(_records_page, players, chosen, refusal or note, can_start=not refusal)


def statistics_page(statistics: Statistics, *, perfect_play: bool) -> StatisticsPage:
    ranked = standings(player.records for player in statistics.players)
    rows = [(str(place), *standing(each).values()) for place, each in enumerate(ranked, 1)]
    return StatisticsPage(
        players=tuple(_player_page(player, perfect_play) for player in statistics.players),
        standings=Listing(
            "Standings", tuple(rows) if len(rows) > 1 else (), ("", *standing(Records("")))
        ),
        drills=Listing("Drills", tuple(d.in_words() for d in statistics.drills), drills.HEADINGS),
        note="" if statistics.players else NO_ROUNDS,
        warning=statistics.warning,
    )


def round_amounts(values: Sequence[float]) -> list[float]:
    """A handful of round amounts that span the values."""
    low, high = min(values), max(*values, min(values) + CHIP)
    power = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(power * n for n in (1, 2, 5, 10) if (high - low) / (power * n) <= 6)
    return [step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _load_page(progress: Progress, folder: Path, perfect_play: bool) -> StatisticsPage:
    statistics = load_statistics(progress, folder, perfect_play=perfect_play)
    return statistics_page(statistics, perfect_play=perfect_play)


def _load_mistakes(progress: Progress, folder: Path, perfect_play: bool, name: str) -> ChartPage:
    for player in load_statistics(progress, folder, perfect_play=perfect_play).players:
        if name_key(player.name) == name_key(name):
            return mistakes_page(player)
    raise InvalidInputError(f"{quoted(name)} has finished no round.")


def _player_page(player: PlayerStatistics, perfect_play: bool) -> PlayerPage:
    worst = tuple((words.describe_errors(*entry),) for entry in player.costliest[:3])
    drill = "blackjack drill --rules simple" if player.rules == SIMPLE else "blackjack drill"
    title = f"Costliest mistakes under {player.rules.name} rules"
    common = StartDrill(player=player.name, rules=player.rules)
    buttons = tuple(  # The only drill of insurance is a counter's.
        Button("Drill", common.replace(cells=(cell,)), is_live=cell != INSURANCE)
        for cell, _ in player.costliest[:3]
    )
    return PlayerPage(
        name=player.name,
        results=tuple(
            _results(played, course, player.counting, perfect_play)
            for played, course in player.courses.items()
        ),
        records=_figures(bests(player.records)),
        costliest=Listing(title, worst or (("None yet",),), buttons=buttons),
        drill_command=drill if worst else "",
    )


def _results(played: Played, course: list[Totals], counting: Score, perfect_play: bool) -> Results:
    totals, at_plan = course[-1], played is Played.AT_A_PLAN
    sources, net = words.sources(totals, at_plan=at_plan), {"Net": totals.net}
    money = {
        label: f"{format_chips(amount, signed=True)} chips"
        for label, amount in (sources | net).items()
    }
    tiles = {label: gain(amount) for label, amount in (net | sources).items()}
    accuracy = Score(totals.decisions, totals.mistakes).accuracy
    return Results(
        title=f"{words.heading(played)} ({totals.rounds:,} round{'s' * (totals.rounds != 1)})",
        note=words.note(played, totals, perfect_play=perfect_play),
        counts=_figures(words.counts(totals, counting if at_plan else None)),
        money=_figures(money),
        tiles=_figures(tiles | {"Accuracy": "-" if accuracy is None else f"{accuracy:.1%}"}),
        plot=_plot(course),
    )


def _plot(course: list[Totals]) -> Plot:
    actual = tuple(totals.net for totals in course)
    expected = tuple(totals.expected_net for totals in course)
    ticks = tuple((amount, gain(amount)) for amount in round_amounts(actual + expected))
    rounds = tuple(totals.rounds for totals in course)
    return Plot(rounds, actual, expected, ticks, f"Round {rounds[-1]:,}")


def _records_page(
    players: list[Records], chosen: str, note: str, *, can_start: bool
) -> RecordsPage:
    keys = [name_key(player.name) for player in players]
    return RecordsPage(
        players=tuple(
            PlayerRecords(
                title=left_to_right(f"{player.name}'s records"),
                row=_standing_row(place, player),
                bests=_figures(bests(player)),
                start_afresh=Button("Start Afresh", StartAfresh(player.name), is_live=can_start),
                question=f"Start {player.name} afresh, with a new bankroll and clean records?\n"
                "The rounds played so far stay in the history and the statistics.",
            )
            for place, player in enumerate(players, 1)
        ),
        chosen=keys.index(name_key(chosen)) if name_key(chosen) in keys else 0,
        note=note,
    )


def _standing_row(place: int, player: Records) -> tuple[Figure, ...]:
    row = {label: Figure(label, text) for label, text in standing(player).items()}
    if player.net and player.best_balance:
        tone: Tone = "good" if player.net > 0 else "bad"
        row[CHIPS_WON] = Figure(CHIPS_WON, gain(player.net), tone)
    return Figure("", str(place)), *row.values()


def _figures(texts: Mapping[str, str]) -> tuple[Figure, ...]:
    return tuple(Figure(label, text) for label, text in texts.items())
