"""A plan's count, ramp and index plays, in words."""

from blackjack.strategy.chart import Cell
from blackjack.strategy.counting import SYSTEMS, System
from blackjack.strategy.plan import IndexPlay, Plan
from blackjack.table.money import format_chips
from blackjack.table.shoe import RANKS
from blackjack.wording.charts import capitalised

PLAYS_HEADING = "Index plays, the most valuable first, down each column"


def signed(count: float) -> str:
    """`+3`, `0` or `−1`."""
    return f"{count:+g}".replace("-", "−") if count else "0"


def system_title(system: System) -> str:
    """`Hi-Lo`, `KO`, `Omega II`, or `your own count`."""
    if system.name not in SYSTEMS:
        return "your own count"
    return system.name.title().replace("Ko", "KO").replace("-Ii", " II").replace("-I", " I")


def tags_line(system: System) -> str:
    """`+1 for 2 3 4 5 6; −1 for 10 A`."""
    tag_of = dict(zip(RANKS, system.tags, strict=True))
    return "; ".join(
        f"{signed(tag)} for {' '.join(rank for rank in (*RANKS[1:], 'A') if tag_of[rank] == tag)}"
        for tag in sorted(set(system.tags) - {0}, reverse=True)
    )


def count_line(system: System) -> str:
    return f"{capitalised(system_title(system))}: {tags_line(system)}"


def how_to_count(plan: Plan) -> str:
    """Where the count starts, and how it becomes the one that stakes and plays go by."""
    system = plan.system
    start = f"Start each shoe at {signed(system.start(plan.rules))}"
    if system.by_running_count:
        return f"{start}, and go by the running count."
    drift = f", and add {signed(-system.imbalance)} for each deck dealt" if system.imbalance else ""
    return f"{start}{drift}. The true count is the count per deck left, rounded down."


def cell_phrase(cell: Cell) -> str:
    """`16 against 10`, `soft 19 against 6` or `10,10 against 5`."""
    row = cell.row
    hand = {"hard": row.key, "soft": str(row), "pair": f"{row.key},{row.key}"}[row.kind]
    return f"{hand} against {RANKS[cell.up]}"


def play_rule(play: IndexPlay) -> str:
    """`stay at 0 or more`, or `split below +4`."""
    if play.question is play.above:
        return f"{play.above} at {signed(play.index)} or more"
    return f"{play.below} below {signed(play.index)}"


def play_phrase(play: IndexPlay) -> str:
    """`16 against 10: stay at 0 or more`."""
    return f"{cell_phrase(play.cell)}: {play_rule(play)}"


def insurance_phrase(insure_from: int) -> str:
    return f"Insure at {signed(insure_from)} or more"


def play_lines(plan: Plan) -> list[str]:
    """Insurance and then each index play, in the order in which to learn them."""
    insurance = [] if plan.insure_from is None else [insurance_phrase(plan.insure_from)]
    return insurance + [play_phrase(play) for play in plan.plays]


def plays_footnote(plan: Plan) -> str:
    """How to read the list of plays."""
    note = "At other counts, do not make the move, even if the chart does."
    if plan.rules.has_surrender:
        return f"{note} Weigh surrender first."
    return note


def ramp_rows(plan: Plan) -> list[tuple[str, str]]:
    """Each run of counts, such as `+1 or less` or `+2 to +3`, and its stake in chips."""
    steps = sorted(plan.ramp)
    ends = [None, *steps[1:]], [*(step - 1 for step in steps[1:]), None]
    stakes = (format_chips(plan.stake(step)) for step in steps)
    return list(zip(map(_counts, *ends), stakes, strict=True))


def _counts(lowest: int | None, highest: int | None) -> str:
    if lowest is None:
        return "any" if highest is None else f"{signed(highest)} or less"
    if highest is None:
        return f"{signed(lowest)} or more"
    return signed(lowest) if lowest == highest else f"{signed(lowest)} to {signed(highest)}"
