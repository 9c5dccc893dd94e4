"""The strategy chart as a page to draw, and its rules of thumb."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blackjack.coach.panel import Consultation, Panel
from blackjack.coach.plans import chart_note
from blackjack.coach.totals import INSURANCE, Errors, describe_errors
from blackjack.errors import IllegalMoveError, InvalidInputError, quoted
from blackjack.room.pages import Figure, Picture, Report
from blackjack.room.practice import table_to_study
from blackjack.room.query import Job, Query
from blackjack.store.history import Progress
from blackjack.store.ledger import PlayerStatistics
from blackjack.store.my_table import load_my_table
from blackjack.strategy.chart import COLUMNS, KINDS, ROWS, Cell, Chart, LongerCell
from blackjack.strategy.plan import Plan
from blackjack.table.decision import Decision
from blackjack.table.my_table import MyTable
from blackjack.table.rules import Rules
from blackjack.table.seats import moves_in_force
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move
from blackjack.table.view import Frozen
from blackjack.wording import strategy as words
from blackjack.wording.narration import NO_HINTS
from blackjack.wording.rules import chart_footnote, rules_title, summary
from blackjack.wording.signals import HAND_HELD, SHOE_GAME

if TYPE_CHECKING:
    from blackjack.room.room import Room

MY_CHART = "Strategy chart: my table"
_GRID_TITLES = {"hard": "Hard", "soft": "Soft", "pair": "Pairs"}
_HEAT = ("#fbe3c4", "#f6b37f", "#ec7c5a", "#d94a3d")
_PLAYED_WELL, _NOT_MET = "#cfe8d5", "#857868"


class Square(Frozen, frozen=True):
    """One cell of a grid. The hand at play is marked, and a plan's index plays are flagged."""

    code: str
    colour: str
    is_marked: bool = False
    is_flagged: bool = False
    is_bold: bool = False
    name: str = ""
    """The hand and the dealer's card, as in `hard 16 against 10`."""
    meaning: str = ""


class Grid(Frozen, frozen=True):
    """The hard hands, the soft hands or the pairs. `rows` are by their labels, from the top."""

    corner: str
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Square, ...]], ...]


class Plays(Frozen, frozen=True):
    """A plan's count, and its index plays if it has any."""

    count: str
    how_to_count: str
    title: str
    lines: tuple[str, ...]
    footnote: str
    flag_note: str = "A blue corner marks a play."


class Signals(Frozen, frozen=True):
    """The signal for each move, in one kind of game."""

    title: str
    pictures: tuple[Picture, ...]


class ChartPage(Frozen, frozen=True):
    """A chart with all its words. `caption` says in one line what `title` and `subtitle` do."""

    title: str
    subtitle: str
    caption: str
    grids: tuple[Grid, ...]
    legend: tuple[tuple[Square, str], ...]
    footnote: str
    note: str = "Find your hand at the left and the dealer's card along the top."
    needs_note: bool = False
    """Whether the marked cell could mislead someone who does not read the `note`."""
    exceptions_title: str = words.EXCEPTIONS_HEADING
    exceptions: tuple[str, ...] = ()
    plays: Plays | None = None
    signals: tuple[Signals, ...] = ()
    """How to ask the dealer for each move, for the printed card."""


class AskChart(Query[ChartPage], frozen=True):
    """The best chart for the game on show, or else for the table that is drilled, `for_study`.

    If that is the game on show, its hand is marked and its plan's plays are added.
    """

    for_study: bool = False

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[ChartPage]:
        game, table = room.game, _table(room, for_study=self.for_study)
        if table.rules != room.rules_on_show:
            return partial(_page_for, table, None, None)
        if game.decision and not room.screen(player).gives_hints:
            raise IllegalMoveError(NO_HINTS)
        game.note_hint()  # The marked cell gives a drill's answer away.
        plan = game.plan if game.plan and game.plan.has_plays else None
        return partial(_page_for, table, plan, game.decision)


class AskRulesOfThumb(Query[Report], frozen=True):
    """The rules of thumb of the same chart as `AskChart` gives."""

    for_study: bool = False

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Report]:
        return partial(thumbs_report, _table(room, for_study=self.for_study).rules)


class AskCell(Query[Panel], frozen=True):
    """Each move's value, and why, for the square of this `name` in the chart for study."""

    name: str

    def job(self, room: "Room", player: str | None, progress: Progress) -> Job[Panel]:
        return partial(_cell_panel, _table(room, for_study=True).rules, self.name)


def _table(room: "Room", *, for_study: bool) -> MyTable:
    if for_study:
        return table_to_study(load_my_table(), room.table.rules)
    return MyTable(room.rules_on_show)


def _page_for(table: MyTable, plan: Plan | None, decision: Decision | None) -> ChartPage:
    page = best_chart_page(table.rules, plan, decision)
    page = page.replace(note=f"{table.trouble} {page.note}".strip())
    return page.replace(title=MY_CHART) if table.is_set else page


def _cell_panel(rules: Rules, name: str) -> Panel:
    from blackjack.odds.opening import typical_decision  # Loads NumPy.

    for cell in (Cell(row, up) for row in ROWS for up in COLUMNS):
        if str(cell) == name:
            return Consultation(decision=typical_decision(rules, cell)).answer()
    raise InvalidInputError(f"The chart has no square {quoted(name)}.")


def thumbs_report(rules: Rules) -> Report:
    """Each rule of thumb is a figure's label, and the cost of stopping there is its text."""
    from blackjack.coach.thumb import HEADING, HOW_TO_READ, rules_of_thumb  # Loads NumPy.

    figures = tuple(Figure(thumb.text, thumb.shown_cost) for thumb in rules_of_thumb(rules))
    return Report(HEADING, figures=figures, small_print=HOW_TO_READ)


def best_chart_page(
    rules: Rules, plan: Plan | None = None, decision: Decision | None = None
) -> ChartPage:
    """The best chart, with the cell that answers any `decision` marked."""
    from blackjack.odds.opening import best_chart  # Loads NumPy.

    chart = best_chart(rules)
    if decision is None or Move.INSURE in decision.moves:
        return chart_page(rules, chart, plan)
    place = chart.place_of(decision)
    page = chart_page(rules, chart, plan, place.cell if isinstance(place, LongerCell) else place)
    needs_note = isinstance(place, LongerCell) or plan is not None
    return page.replace(note=chart_note(chart, plan, decision), needs_note=needs_note)


def chart_page(
    rules: Rules, chart: Chart, plan: Plan | None = None, marked: Cell | None = None
) -> ChartPage:
    """Any chart, coloured by its moves."""
    flagged = {play.cell for play in plan.plays} if plan else set()
    meanings = words.legend(chart)

    def square(cell: Cell) -> Square:
        code = chart.cells[cell]
        colour, meaning = words.COLOURS[code[0]], meanings[code]
        return Square(
            code, colour, cell == marked, cell in flagged, name=str(cell), meaning=meaning
        )

    return ChartPage(
        title=f"Strategy chart: {rules_title(rules)}",
        subtitle=summary(rules),
        caption=f"Strategy chart: {rules}",
        grids=_grids(square),
        legend=tuple(
            (Square(code, words.COLOURS[code[0]]), meaning) for code, meaning in meanings.items()
        ),
        footnote=chart_footnote(rules, plan.insure_from if plan else None),
        exceptions=tuple(words.exception_lines(chart)),
        plays=plays_of(plan) if plan else None,
        signals=signals_for(rules),
    )


def signals_for(rules: Rules) -> tuple[Signals, ...]:
    """The signals for the moves that these rules allow."""
    moves = [move for move in moves_in_force(rules) if move in SHOE_GAME.signals]
    return tuple(
        Signals(game.title, tuple(Picture(game.picture(m), game.caption(m)) for m in moves))
        for game in (SHOE_GAME, HAND_HELD)
    )


def plays_of(plan: Plan) -> Plays:
    return Plays(
        count=words.count_line(plan.system),
        how_to_count=words.how_to_count(plan),
        title=words.PLAYS_HEADING,
        lines=tuple(words.play_lines(plan)),
        footnote=words.plays_footnote(plan),
    )


def mistakes_page(player: PlayerStatistics) -> ChartPage:
    """The best chart for the rules that a player last used, coloured by their mistakes."""
    from blackjack.odds.opening import best_chart  # Loads NumPy.

    chart, costliest = best_chart(player.rules), player.costliest

    def square(cell: Cell) -> Square:
        letter, errors = chart.cells[cell][0], player.errors.get(str(cell), Errors())
        if not errors.mistakes:
            return Square(f"{letter}✓", _PLAYED_WELL) if errors.met else Square(letter, _NOT_MET)
        share = errors.mistake_cost / (costliest[0][1].mistake_cost or 1)
        heat = _HEAT[min(len(_HEAT) - 1, int(len(_HEAT) * share**0.5))]
        count = errors.mistakes if errors.mistakes < 10 else "+"
        return Square(f"{letter}{count}", heat, is_bold=True)

    insurance = [describe_errors(*entry) for entry in costliest if entry[0] == INSURANCE]
    return ChartPage(
        title=f"Mistakes: {rules_title(player.rules)}",
        subtitle=summary(player.rules),
        caption=f"Mistakes: {player.rules}",
        grids=_grids(square),
        legend=(
            (Square("S3", _HEAT[-1]), "3 mistakes, the costliest"),
            (Square("S1", _HEAT[0]), "1 mistake, a cheap one"),
            (Square("S✓", _PLAYED_WELL), "always played well"),
            (Square("S", _NOT_MET), "not met yet"),
        ),
        footnote=". ".join(["The letter is the right move", *insurance]) + ".",
        note=". ".join(describe_errors(*entry) for entry in costliest[:10]),
    )


def _grids(square: Callable[[Cell], Square]) -> tuple[Grid, ...]:
    def grid(kind: str) -> Grid:
        rows = tuple(
            (row.key, tuple(square(Cell(row, up)) for up in COLUMNS))
            for row in ROWS
            if row.kind == kind
        )
        title = f"{_GRID_TITLES[kind]}, by the dealer's card"
        return Grid(kind.title(), title, tuple(RANKS[up] for up in COLUMNS), rows)

    return tuple(map(grid, KINDS))
