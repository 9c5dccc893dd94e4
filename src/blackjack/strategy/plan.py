"""A plan: all that a player goes by at one table."""

from dataclasses import dataclass, field, replace

from blackjack.strategy.chart import MEANINGS, Chart
from blackjack.strategy.counting import HI_LO, System
from blackjack.strategy.index_plays import QUESTIONS, IndexPlay, chart_at
from blackjack.strategy.ramp import Ramp, is_flat, units_at
from blackjack.table.decision import Decision
from blackjack.table.money import CHIP
from blackjack.table.rules import Rules
from blackjack.table.shoe import Counts
from blackjack.table.terms import Move


@dataclass(frozen=True)
class Plan:
    """A chart, and how a count changes the stakes and the moves. It is a strategy."""

    rules: Rules
    chart: Chart
    system: System = HI_LO
    ramp: Ramp = field(default_factory=lambda: {0: 1.0})
    plays: tuple[IndexPlay, ...] = ()
    insure_from: int | None = None
    unit: int | None = None
    """The money that one unit of the ramp stands for, if the plan says."""

    @property
    def has_plays(self) -> bool:
        return bool(self.plays) or self.insure_from is not None

    @property
    def uses_count(self) -> bool:
        return self.has_plays or not is_flat(self.ramp)

    def count(self, unseen: Counts) -> int:
        return self.system.count(self.rules, unseen)

    def units(self, count: int) -> float:
        return units_at(self.ramp, count)

    def stake(self, count: int) -> int:
        """The ramp's stake, to the nearest chip; 0 to sit out. With no `unit`, one is a chip."""
        chips = self.units(count) * (self.unit or CHIP) / CHIP
        return max(1, int(chips + 0.5)) * CHIP if chips else 0

    def chart_at(self, count: int) -> Chart:
        return chart_at(self.chart, self.plays, count)

    def __call__(self, decision: Decision) -> Move:
        """The plan's move, by the count at the moment of the decision."""
        return self.move_at(decision, self.count(decision.unseen))

    def move_at(self, decision: Decision, count: int) -> Move:
        if Move.INSURE in decision.moves:
            insures = self.insure_from is not None and count >= self.insure_from
            return Move.INSURE if insures else Move.DECLINE
        return self._column_at(decision.up_rank, count)(decision)

    def as_played(self, play: IndexPlay) -> IndexPlay:
        """The play, with the move that the rest of the plan makes where its question gets a no."""
        rises = play.question is play.above
        column = self._column_at(play.cell.up, play.index - 1 if rises else play.index)
        later = QUESTIONS[QUESTIONS.index(play.question) + 1 :]
        other = next((move for move in MEANINGS[column.code(play.cell)] if move in later), Move.HIT)
        return replace(play, below=other) if rises else replace(play, above=other)

    def _column_at(self, up: int, count: int) -> Chart:
        column = {cell: code for cell, code in self.chart.cells.items() if cell.up == up}
        plays = [play for play in self.plays if play.cell.up == up]
        return chart_at(Chart(column, self.chart.exceptions), plays, count)

    def plays_as_dict(self) -> dict[str, object]:
        return {"insure_from": self.insure_from, "indices": [play.as_dict() for play in self.plays]}

    def __str__(self) -> str:
        ramp = ",".join(f"{step}:{units:g}" for step, units in sorted(self.ramp.items()))
        parts = {
            f"Count {self.system.name}": True,
            "by the running count": self.system.by_running_count,
            "a flat stake" if set(self.ramp.values()) == {1} else f"ramp {ramp}": True,
            "index plays": self.has_plays,
        }
        return ", ".join(part for part, applies in parts.items() if applies)
