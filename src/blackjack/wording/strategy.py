"""The words and colours in which hands, charts, counts and plans are shown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from blackjack.names import listed
from blackjack.strategy.chart import COLUMNS, MEANINGS, Cell, Chart, LongerCell, Row, row_of
from blackjack.strategy.plan import FLAT, STAKINGS, SYSTEMS, IndexPlay, Plan, System
from blackjack.table.decision import Decision
from blackjack.table.money import format_chips
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move

COLOURS = {"H": "#f6f1e4", "S": "#f3d36b", "D": "#8fd3a4", "P": "#9cc7f0", "R": "#f0a49b"}
"""By a code's first letter. They are light, so that black print reads on them."""


def legend(chart: Chart) -> dict[str, str]:
    """The meaning of each code that the chart uses."""
    used = set(chart.cells.values())
    return {code: ", else ".join(moves) for code, moves in MEANINGS.items() if code in used}


def up_card_name(rank: int) -> str:
    """`a 10`, `an 8` or `an ace`."""
    return {"A": "an ace", "8": "an 8"}.get(RANKS[rank], f"a {RANKS[rank]}")


def pair_cards(row: Row) -> str:
    """What a pair is made of: `8s` or `aces`."""
    return f"{row.key.replace('A', 'ace')}s"


def situation(decision: Decision) -> str:
    """`hard 16 against 10`, `a pair of 8s against A`, or `insurance`."""
    if Move.INSURE in decision.moves:
        return "even money" if decision.is_even_money else "insurance"
    row = row_of(decision.hand)
    hand = f"a pair of {pair_cards(row)}" if row.kind == "pair" else str(row)
    return f"{hand} against {RANKS[decision.up_rank]}"


def spoken_situation(decision: Decision) -> str:
    """As a player says it: `16 against a 10`, `6 or 16 against an ace`, or `insurance`."""
    if Move.INSURE in decision.moves:
        return "even money" if decision.is_even_money else "insurance"
    hand = decision.hand
    held = f"{hand.value - 10} or {hand.value}" if hand.is_soft else str(hand.value)
    if Move.SPLIT in decision.moves:
        held = f"a pair of {pair_cards(row_of(hand))}"
    return f"{held} against {up_card_name(decision.up_rank)}"


def chart_says(chart: Chart, decision: Decision) -> str:
    """The chart's move for a hand, and why if that is not the first move in its cell."""
    place, move, hand = chart.place_of(decision), chart(decision), spoken_situation(decision)
    if isinstance(place, LongerCell):
        return f"With {hand}, the chart says {move}: an exception for {place.cards} cards."
    first = MEANINGS[chart.code(place)][0]
    says = move if first is move else f"{first}; you cannot now, so {move}"
    return f"With {hand}, the chart says {says}."


def change_of_move(cell: Cell, before: Chart, now: Chart) -> str:
    """`With 11 against an ace, double instead of hit.`"""
    (kind, number), pair = cell.row, f"a pair of {pair_cards(cell.row)}"
    held = {"hard": str(number), "soft": f"soft {number}", "pair": pair}[kind]
    old, new = MEANINGS[before.code(cell)], MEANINGS[now.code(cell)]
    change = f"{new[0]} instead of {old[0]}"
    if new[0] is old[0]:
        change = f"when you cannot {new[0]}, {new[-1]} instead of {old[-1]}"
    return f"With {held} against {up_card_name(cell.up)}, {change}."


def count_options(system: System | None, plays: int | None) -> list[str]:
    """The options that ask a command for this count and so many of its index plays."""
    options = [] if plays is None else ["--plays", str(plays)]
    if system is None:
        return options
    return ["--count", system.name, *["--running-count"] * system.by_running_count, *options]


def capitalised(text: str) -> str:
    """The text with its first letter in upper case, and the others as they are."""
    return text[:1].upper() + text[1:]


EXCEPTIONS_HEADING = "Exceptions by number of cards"


def exception_lines(chart: Chart) -> list[str]:
    """Lines like `With 4 cards, hit hard 13-15 against 2-6; soft 19 against any card.`"""
    ups: dict[tuple[Move, int], dict[Row, set[int]]] = defaultdict(lambda: defaultdict(set))
    for ((row, up), cards), move in chart.exceptions.items():
        ups[move, cards][row].add(up)
    lengths = defaultdict(list)
    for (move, cards), rows in ups.items():
        verb = "stay on" if move is Move.STAY else move
        lengths[f"{verb} {'; '.join(_hands(rows))}"].append(cards)
    in_order = sorted(lengths, key=lambda advice: (min(lengths[advice]), advice))
    return [f"With {_numbers(lengths[advice])} cards, {advice}." for advice in in_order]


def _hands(ups: Mapping[Row, set[int]]) -> Iterator[str]:
    """The totals that share their up cards are named together."""
    totals = defaultdict(list)
    for row in sorted(ups):
        totals[row.kind, _up_cards(ups[row])].append(row.number)
    for (kind, against), numbers in totals.items():
        yield f"{kind} {_numbers(numbers)} against {against}"


def _up_cards(ups: set[int]) -> str:
    if len(ups) == len(COLUMNS):
        return "any card"
    names = [RANKS[up] for up in COLUMNS]
    runs = _runs(map(COLUMNS.index, ups))
    return listed([_span(names[run[0]], names[run[-1]]) for run in runs], "or")


def _numbers(numbers: Iterable[int]) -> str:
    return listed([_span(str(run[0]), str(run[-1])) for run in _runs(numbers)], "or")


def _span(first: str, last: str) -> str:
    return first if first == last else f"{first}-{last}"


def _runs(numbers: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if not runs or runs[-1][-1] != number - 1:
            runs.append([])
        runs[-1].append(number)
    return runs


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


def cell_phrase(cell: Cell, against: str = "against") -> str:
    """`16 against 10`, `soft 19 against 6` or `10,10 against 5`."""
    row = cell.row
    hand = {"hard": row.key, "soft": str(row), "pair": f"{row.key},{row.key}"}[row.kind]
    return f"{hand} {against} {RANKS[cell.up]}"


def play_rule(play: IndexPlay, chart: Chart | None = None) -> str:
    """`stay at 0 or more`, or `split below +4`. Where the chart surrenders, it says when not to."""
    if chart and play.question is Move.SURRENDER is MEANINGS[chart.code(play.cell)][0]:
        index = signed(play.index)
        when = f"below {index}" if play.question is play.above else f"at {index} or more"
        return f"no surrender {when}"
    if play.question is play.above:
        return f"{play.above} at {signed(play.index)} or more"
    return f"{play.below} below {signed(play.index)}"


def play_phrase(play: IndexPlay, chart: Chart | None = None) -> str:
    """`16 against 10: stay at 0 or more`."""
    return f"{cell_phrase(play.cell)}: {play_rule(play, chart)}"


def insurance_phrase(insure_from: int) -> str:
    return f"Insure at {signed(insure_from)} or more"


def play_lines(plan: Plan) -> list[str]:
    """Insurance and then each index play, in the order in which to learn them."""
    insurance = [] if plan.insure_from is None else [insurance_phrase(plan.insure_from)]
    return insurance + [play_phrase(play, plan.chart) for play in plan.plays]


def plays_footnote(plan: Plan) -> str:
    """How to read the list of plays."""
    note = "At other counts do the opposite, whatever the chart says."
    if plan.rules.has_surrender:
        return f"{note} Surrender comes before any other play."
    return note


def staking_notes(plan: Plan) -> list[str]:
    """What a command that cannot follow the plan's betting system must say of it."""
    if plan.staking == FLAT:
        return []
    return [
        f"The plan's betting system, {STAKINGS[plan.staking][0]}, is not followed here: "
        "its stake stays flat. blackjack plan --plan FILE shows what the system does."
    ]


def ramp_rows(plan: Plan) -> list[tuple[str, str]]:
    """Each run of counts, such as `+1 or less` or `+2 to +3`, and its stake in chips."""
    steps = [min(alike) for _, alike in groupby(sorted(plan.ramp), plan.stake)]
    ends = [None, *steps[1:]], [*(step - 1 for step in steps[1:]), None]
    stakes = (format_chips(stake) if stake else "nothing" for stake in map(plan.stake, steps))
    return list(zip(map(_counts, *ends), stakes, strict=True))


def _counts(lowest: int | None, highest: int | None) -> str:
    if lowest is None:
        return "any" if highest is None else f"{signed(highest)} or less"
    if highest is None:
        return f"{signed(lowest)} or more"
    return signed(lowest) if lowest == highest else f"{signed(lowest)} to {signed(highest)}"
