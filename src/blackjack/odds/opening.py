"""A fresh shoe: every first decision, the edge, the best chart, and what any chart is worth."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from blackjack.cards.hand import TARGET
from blackjack.errors import InvalidInputError
from blackjack.odds.dealer import Position, blackjack_value
from blackjack.odds.hands import ACE, HANDS, ONE, Floats, Ints
from blackjack.odds.sweep import (
    ACTIONS,
    Action,
    Sweep,
    split_hands,
    split_value,
    split_value_following,
    turn_is_over,
)
from blackjack.strategy.chart import (
    CODES,
    COLUMNS,
    MEANINGS,
    ROWS,
    Cell,
    Chart,
    LongerCell,
    Place,
    Row,
    row_of,
    total_row,
)
from blackjack.table.decision import Decision, fresh_decision
from blackjack.table.rules import CASINO, RULES, Rules
from blackjack.table.seats import TableHand, choices
from blackjack.table.shoe import CARDS, full_counts
from blackjack.table.terms import Move, Values


@dataclass(frozen=True)
class Opening:
    """Two cards against an up card, dealt with this `chance` and `worth` so much at best.

    `live` is the chance that a peek finds no blackjack, and `values` are what each move is then
    worth. A blackjack has no moves.
    """

    ranks: tuple[int, int]
    up: int
    chance: float
    live: float
    values: Values
    worth: float

    @cached_property
    def hand(self) -> TableHand:
        return TableHand([CARDS[rank] for rank in self.ranks])

    @cached_property
    def cells(self) -> tuple[Cell, Cell]:
        """Where a chart looks the hand up: in its own row, and then in the row of its total."""
        hand = self.hand
        return Cell(row_of(hand), self.up), Cell(total_row(hand.value, hand.is_soft), self.up)


def openings(rules: Rules) -> list[Opening]:
    """Every two-card hand against every up card."""
    # Rules that differ only in what cannot change the answer share one entry of the cache.
    unused = {key: rule.default for key, rule in RULES.items() if not rule.changes_the_edge}
    return _openings(rules.replace(**unused))


@lru_cache(maxsize=32)
def round_value(rules: Rules) -> float:
    """One round off a fresh shoe, with the best play and no insurance."""
    return sum(opening.chance * opening.worth for opening in openings(rules))


def unsplit_value(rules: Rules, shoe: Ints) -> float:
    """One round off any shoe, for a player who never splits, which is far quicker to value."""
    hands = (hand for up in range(len(CARDS)) for hand in _against(rules, up, shoe, splits=False))
    return sum(opening.chance * opening.worth for opening in hands)


def rule_costs(rules: Rules) -> dict[str, float]:
    """What each difference from `casino` adds to the round's value; together, the whole gap.

    The changes are made one after another, since some are not valid alone.
    """
    wanted = rules.as_dict()
    waiting = [
        key
        for key, value in CASINO.as_dict().items()
        if wanted[key] != value and key not in rules.side_bets
    ]
    current, costs = CASINO, {}
    while waiting:
        key = waiting.pop(0)
        try:
            changed = current.replace(**{key: wanted[key]})
        except InvalidInputError:
            waiting.append(key)
            continue
        costs[key] = round_value(changed) - round_value(current)
        current = changed
    return costs


@lru_cache(maxsize=len(COLUMNS))
def fresh_sweep(rules: Rules, up: int) -> Sweep:
    return Sweep.after(Position(rules, up, np.array(full_counts(rules)) - ONE[up]), 0)


@lru_cache(maxsize=32)
def _openings(rules: Rules) -> list[Opening]:
    shoe = np.array(full_counts(rules))
    return [opening for up in range(len(CARDS)) for opening in _against(rules, up, shoe)]


@lru_cache(maxsize=8)
def _two_card_hands(rules: Rules, against_ace: bool) -> dict[tuple[int, int], tuple[Move, ...]]:
    """The moves that are valued for each pair of ranks. A blackjack has none."""
    moves = {}
    for ranks in combinations_with_replacement(range(len(CARDS)), 2):
        hand = TableHand([CARDS[rank] for rank in ranks])
        offered = choices(rules, hand, against_ace=against_ace) or (Move.STAY,)
        moves[ranks] = () if hand.is_blackjack(rules) else offered
    return moves


def _against(rules: Rules, up: int, shoe: Ints, *, splits: bool = True) -> Iterator[Opening]:
    sweep = Sweep.after(Position(rules, up, shoe - ONE[up]), 0)
    position, draw = sweep.position, sweep.draw[0]
    shown = shoe[up] / shoe.sum()
    for (first, second), offered in _two_card_hands(rules, up == ACE).items():
        hand = HANDS.find([first, second])
        dealt = draw[0, first] * draw[sweep.column[HANDS.find([first])], second]
        orders = 1 if first == second else 2
        chance = dealt * orders * shown
        live = float(sweep.live[0, sweep.column[hand]])
        values = {}
        if not offered:
            hole = position.blackjack_rank
            worth = blackjack_value(rules, 0 if hole is None else draw[sweep.column[hand], hole])
        else:
            scaled = sweep.values(hand)
            if splits and Move.SPLIT in offered:
                scaled[Move.SPLIT] = split_value(position, first, rules.max_hands, sweep)
            values = {
                move: scaled[move] / live for move in offered if splits or move is not Move.SPLIT
            }
            worth = live * max(values.values()) - (1 - live)
        yield Opening((first, second), up, float(chance), live, values, float(worth))


_NEGLIGIBLE = 1e-9


@lru_cache(maxsize=32)
def best_chart(rules: Rules) -> Chart:
    """The chart that is best off a fresh shoe.

    Where a hand's length can end its turn, the chart has exceptions by the number of cards.
    """
    chart = Chart({cell: _best_code(values) for cell, values in cell_values(rules).items()})
    for up in COLUMNS if rules.longest_hand else ():
        for place, values in longer_hand_values(rules, up).items():
            move, usual = _best(values, values), MEANINGS[chart.code(place.cell)][-1]
            if values[move] > values[usual] + _NEGLIGIBLE:
                chart.exceptions[place] = move
    return chart


def met_by_best_play(sweep: Sweep) -> Floats:
    """The chance of each hand, for someone who hits whenever that beats staying."""
    draws = HANDS.size < 2
    draws[sweep.hands] |= sweep.hit[0] > sweep.stay[0]
    return sweep.chances_of_meeting(draws)


def longer_hand_values(rules: Rules, up: int) -> dict[LongerCell, Values]:
    """Stay and hit by total and number of cards, averaged over the hands that good play meets."""
    sweep = fresh_sweep(rules, up)
    stay, hit = sweep.stay[0], sweep.hit[0]
    met = met_by_best_play(sweep)[sweep.hands]
    groups = defaultdict(list)
    for column in np.flatnonzero((met > 0) & (HANDS.size[sweep.hands] > 2) & np.isfinite(hit)):
        groups[_place_of(sweep.hands[column], up)].append(column)
    return {
        place: {
            move: float(met[columns] @ values[columns] / (met[columns] @ sweep.live[0, columns]))
            for move, values in ((Move.STAY, stay), (Move.HIT, hit))
        }
        for place, columns in sorted(groups.items())
    }


@lru_cache(maxsize=4)
def cell_openings(rules: Rules) -> dict[Cell, list[Opening]]:
    """The two-card hands that make each cell."""
    groups = defaultdict(list)
    for opening in openings(rules):
        groups[Cell(row_of(opening.hand), opening.up)].append(opening)
    for up in COLUMNS:  # Only a pair of tens makes a hard 20.
        groups[Cell(Row("hard", 20), up)] = groups[Cell(Row("pair", 10), up)]
    return {Cell(row, up): groups[Cell(row, up)] for row in ROWS for up in COLUMNS}


def typical_decision(rules: Rules, cell: Cell) -> Decision:
    """The decision on a cell's commonest two cards among those that the chart plays best."""
    move = MEANINGS[best_chart(rules).code(cell)][0]
    hand = max(
        cell_openings(rules)[cell], key=lambda h: (_best(h.values, h.values) is move, h.chance)
    )
    decision = fresh_decision(rules, hand.hand.cards, CARDS[cell.up])
    moves = tuple(m for m in decision.moves if m is not Move.SPLIT or cell.row.kind == "pair")
    return replace(decision, moves=moves)


def cell_values(rules: Rules) -> dict[Cell, Values]:
    """Each move's value, averaged over the hands of the cell by how often they are dealt."""
    table = {}
    for cell, hands in cell_openings(rules).items():
        moves = [m for m in hands[0].values if m is not Move.SPLIT or cell.row.kind == "pair"]
        dealt = sum(hand.chance for hand in hands)
        table[cell] = {m: sum(h.chance * h.values[m] for h in hands) / dealt for m in moves}
    return table


def code_for(first: Move, values: Values) -> str:
    """The code for this move, with the best second choice where the code names one."""
    if (first,) in CODES:
        return CODES[first,]
    return CODES[first, _best((move for move in values if (first, move) in CODES), values)]


def _best_code(values: Values) -> str:
    return code_for(_best(values, values), values)


def _best(moves: Iterable[Move], values: Values) -> Move:
    return max(moves, key=values.__getitem__)


def chart_value(rules: Rules, chart: Chart) -> float:
    """One round off a fresh shoe, played by this chart."""
    return ChartValuer(rules).value(chart)


class ChartValuer:
    """Values charts under one set of rules. What they have in common is worked out only once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._openings = {up: [o for o in openings(rules) if o.up == up] for up in COLUMNS}
        self._cells = {up: [Cell(row, up) for row in ROWS] for up in COLUMNS}
        self._moves: dict[Hashable, Move] = {}
        self._columns: dict[Hashable, float] = {}
        self._hits: dict[Hashable, list[float]] = {}
        self._splits: dict[Hashable, float] = {}

    def value(self, chart: Chart) -> float:
        total = 0.0
        for up, cells in self._cells.items():
            key = up, *map(chart.cells.get, cells), *chart.exceptions.items()
            if key not in self._columns:
                self._columns[key] = self._column_value(chart, up)
            total += self._columns[key]
        return total

    def _column_value(self, chart: Chart, up: int) -> float:
        """What the hands against this up card add to the round's value."""
        actions, total = longer_hand_actions(self._rules, chart, up), 0.0
        for opening, on_hitting in zip(self._openings[up], self._hitting(actions, up), strict=True):
            if not opening.values:
                total += opening.chance * opening.worth
                continue
            move = self._first_move(chart, opening)
            if move is Move.SPLIT:
                value = self._splitting(chart, actions, up, opening.ranks[0])
            elif move is Move.HIT:
                value = on_hitting
            else:  # No decision follows any other move, so the chart gets what the best play would.
                value = opening.values[move] * opening.live
            total += opening.chance * (value - (1 - opening.live))
        return total

    def _first_move(self, chart: Chart, opening: Opening) -> Move:
        key = opening.ranks, opening.up, *map(chart.cells.get, opening.cells)
        if key not in self._moves:
            self._moves[key] = chart.look_up(opening.hand, opening.up, opening.values)[1]
        return self._moves[key]

    def _hitting(self, actions: Ints, up: int) -> list[float]:
        """The value of hitting each opening, and then following the `actions`."""
        key = up, actions.astype(np.int8).tobytes()
        if key not in self._hits:
            hands = [HANDS.find(opening.ranks) for opening in self._openings[up]]
            self._hits[key] = fresh_sweep(self._rules, up).following(actions).hitting_once(hands)
        return self._hits[key]

    def _splitting(self, chart: Chart, actions: Ints, up: int, rank: int) -> float:
        rules, actions = self._rules, actions.copy()
        for index, hand, offered in split_hands(rules, rank):
            actions[index] = _action(chart, hand, up, offered)
        key = up, rank, actions.astype(np.int8).tobytes()
        if key not in self._splits:
            position = fresh_sweep(rules, up).position
            self._splits[key] = split_value_following(actions, position, rank, rules.max_hands)
        return self._splits[key]


def longer_hand_actions(rules: Rules, chart: Chart, up: int) -> Ints:
    """The chart's action for every hand of three cards or more, which can only hit or stay."""
    hits = np.zeros((2, TARGET + 1, TARGET + 1), bool)  # By softness, total and number of cards.
    for soft, total in product((0, 1), range(TARGET + 1)):
        code = chart.code(Cell(total_row(total, bool(soft)), up))
        hits[soft, total] = Move.HIT in MEANINGS[code]
    for (cell, cards), move in chart.exceptions.items():
        if cell.up == up and cards <= TARGET:
            hits[int(cell.row.kind == "soft"), cell.row.number, cards] = move is Move.HIT
    actions = np.where(hits[1 * HANDS.soft, HANDS.total, HANDS.size], Action.HIT, Action.STAY)
    return np.where(turn_is_over(rules) | (HANDS.size <= 2), Action.DONE, actions)


def _action(chart: Chart, hand: TableHand, up: int, offered: tuple[Move, ...]) -> int:
    return ACTIONS[chart.look_up(hand, up, offered)[1]] if offered else Action.DONE


class Difference(NamedTuple):
    """Where a chart is not the best one, and what that alone costs, in stakes a round."""

    place: Place
    theirs: str
    best: str
    cost: float

    def as_dict(self) -> dict[str, str | float]:
        return {"cell": str(self.place), "chart": self.theirs, "best": self.best, "cost": self.cost}


def differences(rules: Rules, chart: Chart) -> list[Difference]:
    """Dearest first. A cell is left out if, under these rules, it changes no play."""
    best = best_chart(rules)
    costs: dict[Place, float] = defaultdict(float)
    for place, cost in (*_on_two_cards(rules, chart), *_on_longer_hands(rules, chart)):
        costs[place] += cost
    found = [Difference(at, chart.code_at(at), best.code_at(at), c) for at, c in costs.items()]
    return sorted(found, key=lambda difference: -difference.cost)


def _on_two_cards(rules: Rules, chart: Chart) -> Iterator[tuple[Cell, float]]:
    best = best_chart(rules)
    for opening in (opening for opening in openings(rules) if opening.values):
        hand, up, values = opening.hand, opening.up, opening.values
        (cell, theirs), (_, better) = (each.look_up(hand, up, values) for each in (chart, best))
        if theirs is not better:
            own = Cell(row_of(hand), up)
            blamed = own if chart.code(own) != best.code(own) else cell
            yield blamed, opening.chance * opening.live * (values[better] - values[theirs])


def _on_longer_hands(rules: Rules, chart: Chart) -> Iterator[tuple[Place, float]]:
    best = best_chart(rules)
    for up in COLUMNS:
        theirs, better = (longer_hand_actions(rules, each, up) for each in (chart, best))
        if (theirs == better).all():
            continue
        sweep = fresh_sweep(rules, up)
        met = _met_by_the_chart(sweep, better)
        gain_by_hitting = (sweep.hit - sweep.stay)[0]
        for hand in np.flatnonzero((theirs != better) & (met > 0)):
            longer = _place_of(hand, up)
            is_exception = longer in chart.exceptions or longer in best.exceptions
            cost = float(met[hand] * gain_by_hitting[sweep.column[hand]])
            hits = better[hand] == Action.HIT
            yield longer if is_exception else longer.cell, cost if hits else -cost


def longer_hand_chances(rules: Rules) -> dict[LongerCell, float]:
    """How often a round the best chart decides on each longer hand, splits aside."""
    chances: dict[LongerCell, float] = defaultdict(float)
    for up in COLUMNS:
        sweep, actions = fresh_sweep(rules, up), longer_hand_actions(rules, best_chart(rules), up)
        met = _met_by_the_chart(sweep, actions)
        for hand in np.flatnonzero((actions != Action.DONE) & (met > 0)):
            chances[_place_of(hand, up)] += float(met[hand] * sweep.live[0, sweep.column[hand]])
    return chances


def _met_by_the_chart(sweep: Sweep, actions: Ints) -> Floats:
    """The chance a round of each hand, for the best chart, whose longer hands take `actions`."""
    rules, up = sweep.position.rules, sweep.position.up
    draws = (HANDS.size < 2) | (actions == Action.HIT)
    for opening in (opening for opening in openings(rules) if opening.up == up):
        move = best_chart(rules).look_up(opening.hand, up, opening.values)[1]
        draws[HANDS.find(opening.ranks)] = move is Move.HIT
    return sweep.chances_of_meeting(draws) * full_counts(rules)[up] / rules.shoe_size


def _place_of(hand: np.intp, up: int) -> LongerCell:
    row = total_row(int(HANDS.total[hand]), bool(HANDS.soft[hand]))
    return LongerCell(Cell(row, up), int(HANDS.size[hand]))
