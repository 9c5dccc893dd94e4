"""Plan a Trip: the question at the left, and its forecast at the right."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
)

from blackjack.desktop import theme
from blackjack.desktop.coach.plan_card import save_card
from blackjack.desktop.dialogs import Backlog, Worker, alert, grow_with, refusals_to
from blackjack.desktop.forms.plan_dialog import Ui_PlanDialog
from blackjack.desktop.window import TableWindow
from blackjack.errors import BlackjackError
from blackjack.files.plan_file import plan_values
from blackjack.room.commands import Sit
from blackjack.room.lobby import rules_to_plan, setup_for, with_others
from blackjack.sim import require_extra
from blackjack.sim.compare import table_in_mind
from blackjack.sim.sentences import (
    HOURLY,
    SMALLER_LOSS,
    beside_flat,
    better_table,
    cautions,
    figures,
    headline,
    outlook,
    shuffle_phrase,
    side_lines,
    trip_line,
)
from blackjack.sim.trip import (
    SMALLEST_USUAL_CHIP,
    Forecast,
    Trip,
    limits_from,
    offering,
    rounds_in,
)
from blackjack.store.my_table import load_my_table
from blackjack.strategy.plan import FLAT, STAKINGS, SYSTEMS, System
from blackjack.table.money import format_chips, parse_chips
from blackjack.table.my_table import HOURS_IN_A_NIGHT
from blackjack.table.setup import MOST_SEATS, NO_LIMITS, Limits, Setup
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording import strategy
from blackjack.wording.rules import summary

_WORKING = "Playing millions of rounds…\nThe first time, allow an extra half minute."


class PlanDialog(QDialog):
    def __init__(self, window: TableWindow, worker: Worker) -> None:
        super().__init__(window)
        self.forecast: Forecast | None = None
        self._window = window
        self.ui = ui = Ui_PlanDialog()
        ui.setupUi(self)
        theme.dress(ui.page, theme.scale_of(window), "figures")
        grow_with(self, window, 0.8)
        self._invitation = ui.noteLabel.text()
        self._backlog = Backlog(self, worker, ui.progress, self._refuse)
        self._mine = table_in_mind(load_my_table(), window.room.table.setup)
        self._side_boxes = {key: self._add_side_box(key) for key in SIDE_BETS}
        for pair in pairwise([ui.running, *self._side_boxes.values()]):
            self.setTabOrder(*pair)
        self._fill_form(window.room.table.setup)
        self._connect()
        self._follow_rules()
        self._follow_system()
        ui.problemLabel.setText(self._mine.trouble)
        try:
            require_extra("numba")
        except BlackjackError as error:
            self._refuse(str(error))
            ui.question.setEnabled(False)

    def _add_side_box(self, key: str) -> QLineEdit:
        label, box = QLabel(SIDE_BETS[key].title), QLineEdit(maxLength=20, placeholderText="None")
        label.setBuddy(box)
        box.setToolTip(f"Chips a round. It wins if {SIDE_BETS[key].about}.")
        box.textChanged.connect(self._start_again)
        self.ui.sideRow.addWidget(label)
        self.ui.sideRow.addWidget(box)
        return box

    def _fill_form(self, table: Setup) -> None:
        ui, mine = self.ui, self._mine
        for title, rules in rules_to_plan(table, mine).items():
            ui.rules.addItem(title, rules)
        ui.bankroll.setText(format_chips(table.bankroll))
        ui.bankroll.selectAll()
        ui.bankroll.setFocus()
        ui.lowest.setText(format_chips(mine.stake))
        if table.limits != NO_LIMITS and not mine.is_set:
            ui.highest.setText(format_chips(table.limits.highest))
        ui.others.setMaximum(MOST_SEATS - 1)
        ui.others.setValue(mine.others)
        for name, (title, _) in STAKINGS.items():
            ui.system.addItem(title, name)
        for system in map(System, SYSTEMS.values()):
            ui.system.addItem(f"Count {strategy.system_title(system)}", system)
        ui.spread.setValue(Trip.spread)

    def _connect(self) -> None:
        ui = self.ui
        ui.rules.currentIndexChanged.connect(self._follow_rules)
        ui.system.currentIndexChanged.connect(self._follow_system)
        amounts = (ui.stake, ui.bankroll, ui.goal, ui.lowest, ui.highest)
        for edited in (*amounts, ui.hours, ui.others, ui.spread):
            edited.textChanged.connect(self._start_again)
        ui.running.toggled.connect(self._start_again)
        ui.planButton.clicked.connect(self._work_out)
        ui.cancelButton.clicked.connect(self._cancel)
        ui.cardButton.clicked.connect(
            lambda: self._save("Save Card", "card.pdf", (".pdf", ".png"), save_card)
        )
        ui.fileButton.clicked.connect(
            lambda: self._save("Save Plan", "plan.toml", (".toml",), _save_plan)
        )
        ui.practiseButton.clicked.connect(self._practise)

    def _follow_rules(self) -> None:
        rules = self.ui.rules.currentData()
        self.ui.rulesNote.setText(f"{summary(rules)} · {shuffle_phrase(rules)}")
        self._start_again()

    def _count(self) -> System | None:
        """The list holds betting systems too, by their names."""
        chosen = self.ui.system.currentData()
        return chosen if isinstance(chosen, System) else None

    def _follow_system(self) -> None:
        ui, system = self.ui, self._count()
        for widget in (ui.spread, ui.running):
            ui.tripForm.setRowVisible(widget, bool(system))
        ui.running.setChecked(bool(system and system.imbalance))
        # Only a counter may play for ever, and does unless the hours have been changed.
        is_usual = ui.hours.value() in (0, HOURS_IN_A_NIGHT)
        ui.hours.setMinimum(0 if system else 0.1)
        ui.hours.setSpecialValueText("For ever" if system else "")
        if is_usual:
            ui.hours.setValue(0 if system else HOURS_IN_A_NIGHT)
        self._start_again()

    def _trip(self) -> Trip:
        ui, system = self.ui, self._count()
        rules = ui.rules.currentData()
        bankroll, stake = _chips(ui.bankroll, "A bankroll"), _chips(ui.stake, "A stake")
        lowest, highest = _chips(ui.lowest, "A limit"), _chips(ui.highest, "A limit")
        lowest = lowest or SMALLEST_USUAL_CHIP
        limits = Limits(lowest, highest) if highest else limits_from(lowest, stake)
        typed = {key: _chips(box, "A side bet") for key, box in self._side_boxes.items()}
        side_bets = {key: chips for key, chips in typed.items() if chips}
        return Trip(
            offering(rules, side_bets),
            stake or limits.lowest,
            rounds_in(ui.hours.value() or HOURS_IN_A_NIGHT, ui.others.value()),
            ui.others.value(),
            bankroll,
            system=system and replace(system, by_running_count=ui.running.isChecked()),
            spread=ui.spread.value() if system else Trip.spread,
            limits=limits,
            goal=_chips(ui.goal, "A goal, if you have one,"),
            staking=FLAT if system else ui.system.currentData(),
            finds_stake=stake is None and bankroll is not None,
            side_bets=side_bets,
            at_my_table=self._mine.under(rules).is_set,
            has_length=ui.hours.value() > 0,
        )

    def _work_out(self) -> None:
        with refusals_to(self._refuse):
            job = partial(_forecast, self._trip())
            self._show_note(_WORKING, working=True)
            self._backlog.run(lambda progress: partial(job, progress), self._show_forecast)

    def _cancel(self) -> None:
        self._start_again()
        self.ui.planButton.setFocus()

    def _start_again(self) -> None:
        """An answer is never left beside a question that has changed."""
        self._backlog.stop()
        self._show_note(self._invitation)

    def _refuse(self, reason: str) -> None:
        self._show_note("")
        self.ui.problemLabel.setText(reason)

    def _show_note(self, note: str, *, working: bool = False) -> None:
        ui = self.ui
        ui.noteLabel.setText(note)
        ui.problemLabel.clear()
        ui.cancelButton.setVisible(working)
        self._hold(None)

    def _hold(self, forecast: Forecast | None) -> None:
        ui, self.forecast = self.ui, forecast
        ui.pages.setCurrentWidget(ui.answer if forecast else ui.waiting)
        ui.savedLabel.clear()
        ui.cardButton.setEnabled(bool(forecast))
        # A plan file holds no side bets, and the table follows no betting system.
        can_be_kept = forecast is not None and not forecast.trip.side_bets
        ui.fileButton.setEnabled(can_be_kept)
        is_flat = forecast is not None and forecast.trip.staking == FLAT
        ui.practiseButton.setEnabled(can_be_kept and is_flat)

    def _show_forecast(self, forecast: Forecast) -> None:
        ui, plan = self.ui, forecast.plan
        ui.headline.setText(headline(forecast))
        ui.tripLabel.setText(trip_line(forecast.trip))
        ui.adviceLabel.setText(better_table(forecast))
        ui.adviceLabel.setVisible(bool(forecast.short_pay))
        ui.sidesLabel.setText("\n\n".join(side_lines(forecast)))
        further = dict(figures(forecast))
        hourly = (
            [f"{HOURLY} {further[HOURLY]}."] if HOURLY in further and not forecast.night else []
        )
        ui.outlookLabel.setText("\n".join(outlook(forecast) + hourly))
        ui.plot.show_forecast(forecast)
        ui.plot.setAccessibleDescription(ui.outlookLabel.text())
        ui.cautionLabel.setText(" ".join(cautions(forecast)))
        ui.countLabel.setText(f"{strategy.count_line(plan.system)}\n{strategy.how_to_count(plan)}")
        ui.playsNote.setText(strategy.plays_footnote(plan))
        _fill(ui.ramp, strategy.ramp_rows(plan))
        _fill(ui.plays, ([f"{n}.  {line}"] for n, line in enumerate(strategy.play_lines(plan), 1)))
        _fill(ui.figures, further.items())
        headings, *rows = beside_flat(forecast)
        ui.beside.setHeaderLabels(headings)
        _fill(ui.beside, rows)
        ui.stakingLabel.setText(f"{STAKINGS[forecast.trip.staking][1]} {SMALLER_LOSS}")
        ui.tabs.setTabVisible(ui.tabs.indexOf(ui.besideTab), len(forecast.nights) > 1)
        ui.tabs.setTabVisible(ui.tabs.indexOf(ui.sidesTab), bool(forecast.trip.side_bets))
        ui.tabs.setTabVisible(ui.tabs.indexOf(ui.figuresTab), bool(further))
        for tab in (ui.stakesTab, ui.playsTab):
            ui.tabs.setTabVisible(ui.tabs.indexOf(tab), bool(forecast.trip.system))
        ui.tabs.setCurrentWidget(ui.tripTab)
        self._hold(forecast)

    def _save(
        self, title: str, name: str, endings: Sequence[str], write: Callable[[Forecast, Path], None]
    ) -> None:
        kinds = " ".join(f"*{ending}" for ending in endings)
        chosen, _ = QFileDialog.getSaveFileName(self, title, name, f"({kinds})")
        if not (chosen and self.forecast):
            return
        path = Path(chosen)
        if path.suffix.lower() not in endings:
            alert(self, f"Give a name that ends in {' or '.join(endings)}.")
            return
        with refusals_to(partial(alert, self)):
            write(self.forecast, path)
            self.ui.savedLabel.setText(f"Saved {path.name}.")

    def _practise(self) -> None:
        assert self.forecast
        with refusals_to(partial(alert, self)):
            players = with_others(self._window.room.setup, self.forecast.trip.others)
            self._window.send(
                Sit(setup_for(self.forecast.plan, players), plan_values(self.forecast.plan))
            )
            self.accept()


def _chips(box: QLineEdit, what: str) -> int | None:
    """The amount typed in a box, or None if it is empty."""
    return parse_chips(box.text(), what) if box.text().strip() else None


def _forecast(trip: Trip, progress: Callable[[int, int], None]) -> Forecast:
    from blackjack.sim import planner  # Numba loads here, on the worker's thread.

    return planner.forecast(trip, progress=progress)


def _save_plan(forecast: Forecast, path: Path) -> None:
    from blackjack.files.plan_file import write_plan  # Loads NumPy.

    write_plan(forecast.plan, path)


def _fill(tree: QTreeWidget, rows: Iterable[Sequence[str]]) -> None:
    tree.clear()
    tree.addTopLevelItems([QTreeWidgetItem(list(row)) for row in rows])
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
