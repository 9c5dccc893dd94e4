"""Rules of thumb: the best chart as a short list of sentences, and what each is worth."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise

from blackjack.names import listed
from blackjack.odds.opening import ChartValuer, best_chart
from blackjack.strategy.chart import (
    CODES,
    COLUMNS,
    MEANINGS,
    ROWS,
    Cell,
    Chart,
    LongerCell,
    Row,
    total_row,
)
from blackjack.table.decision import Decision
from blackjack.table.rules import Rules
from blackjack.table.terms import Move
from blackjack.wording.strategy import pair_cards

HEADING = "Rules of thumb, best first, each with what you lose by learning no more"
HOW_TO_READ = (
    "Where no rule applies, hit 16 or less and stay on 17 or more. Where two do, one for a pair "
    "comes first, then doubling or surrender if allowed. A soft hand counts an ace as 11, and only "
    "the rules that say soft are for it. Where the chart differs, it is the more exact."
)


@dataclass(frozen=True)
class RuleOfThumb:
    """A sentence that gives one move for some cells of the chart.

    `saves` is what it gains for someone who knows the rules before it. `cost` is what that player
    then still loses against the best chart. Both are in stakes a round.
    """

    text: str
    move: Move
    cells: frozenset[Cell]
    saves: float = 0
    cost: float = 0
    two_cards_only: bool = False
    """Whether it is wrong for a longer hand, and so leaves that to be played like the dealer's."""

    @property
    def shown_cost(self) -> str:
        return f"{self.cost:z.2%}"

    def as_dict(self) -> dict[str, str | float]:
        return {"text": self.text, "move": self.move, "saves": self.saves, "cost": self.cost}


@lru_cache(maxsize=16)
def rules_of_thumb(rules: Rules) -> list[RuleOfThumb]:
    """Where the best chart departs from playing like the dealer, the most valuable first."""
    valuer = ChartValuer(rules)
    thumbs = _with_costs(rules, _unpriced_rules(rules), valuer)
    for _ in range(3):  # What a rule saves depends a little on those before it.
        best_first = sorted(thumbs, key=lambda thumb: -thumb.saves)
        if best_first != thumbs:
            thumbs = _with_costs(rules, best_first, valuer)
    return thumbs


def chart_by(rules: Rules, thumbs: Iterable[RuleOfThumb]) -> Chart:
    """The chart of a player who knows only these rules, and applies them as `HOW_TO_READ` says."""
    taught: dict[Cell, set[Move]] = defaultdict(set)
    exceptions = {}
    for thumb in thumbs:
        for cell in thumb.cells:
            taught[cell].add(thumb.move)
            for cards in range(3, rules.longest_hand or 0) if thumb.two_cards_only else ():
                exceptions[LongerCell(cell, cards)] = _dealers_move(cell.row)

    def code(cell: Cell) -> str:
        moves = taught[cell]
        if cell.row.kind == "pair":
            unsplit = code(_as_a_total(cell))
            if not moves:
                return unsplit
            return CODES.get((*moves,)) or CODES[*moves, MEANINGS[unsplit][-1]]
        if not moves:
            return CODES[_dealers_move(cell.row),]
        first = [move for move in (Move.DOUBLE, Move.SURRENDER) if move in moves]
        then: list[Move] = [move for move in (Move.HIT, Move.STAY) if move in moves]
        return CODES[*first, *(then or [_dealers_move(cell.row)])]

    return Chart({cell: code(cell) for cell in best_chart(rules).cells}, exceptions)


def rule_for(decision: Decision) -> str:
    """The rule to remember for the best chart's move on this hand, with no full stop."""
    if Move.INSURE in decision.moves:
        return f"Never take {'even money' if decision.is_even_money else 'insurance'}"
    rules, hand, up = decision.rules, decision.hand, decision.up_rank
    chart = best_chart(rules)
    move, total = chart(decision), Cell(total_row(hand.value, hand.is_soft), up)
    pair = Cell(Row("pair", hand.cards[0].point_value), up)
    for thumb in _unpriced_rules(rules) if hand.is_pair else ():
        if pair in thumb.cells and thumb.move is move:
            return thumb.text
    usual = MEANINGS[chart.code(total)]
    if move is not next((each for each in usual if each in decision.moves), Move.STAY):
        held = f"{_totals([total.row])} in {hand.size} cards"
        held = _totals([pair.row]) if hand.is_pair else held
        return f"An exception: with {held}, {move} against {_up_cards([up])}"
    rule = _explanation(rules, total, usual[0]) or _sentence(usual[0], [total.row], COLUMNS)
    if move is not usual[0]:
        rule += f"; when you cannot, {move}"
    return f"{_when_to_split(chart, pair.row)}. {rule}" if Move.SPLIT in decision.moves else rule


def _when_to_split(chart: Chart, row: Row) -> str:
    if ups := [up for up in COLUMNS if chart.code(Cell(row, up)) == "P"]:
        return f"Split {_pairs([row])} only against {_up_cards(ups)}"
    return f"Never split {_pairs([row])}"


def _as_a_total(pair: Cell) -> Cell:
    number = pair.row.number
    return Cell(Row("soft", 12) if number == 11 else Row("hard", 2 * number), pair.up)


def _dealers_move(row: Row) -> Move:
    return Move.STAY if row.number >= 17 else Move.HIT


@lru_cache(maxsize=16)
def _unpriced_rules(rules: Rules) -> list[RuleOfThumb]:
    """The rules of thumb, before their costs are known.

    Those for hitting and staying come first, since what the others save depends on them.
    """
    chart = best_chart(rules)
    hit_or_stay, on_two_cards, others = [], [], []
    for cell, code in chart.cells.items():
        first, last = MEANINGS[code][0], MEANINGS[code][-1]
        if cell.row.kind == "pair":
            if first is not MEANINGS[chart.code(_as_a_total(cell))][0]:
                others.append((cell, first))
            continue
        if first is not last:
            others.append((cell, first))
        if last is _dealers_move(cell.row):
            continue
        if LongerCell(cell, 3) in chart.exceptions:
            on_two_cards.append((cell, last))
        else:
            hit_or_stay.append((cell, last))
    return _as_rules(hit_or_stay) + _as_rules(on_two_cards, two_cards_only=True) + _as_rules(others)


def _explanation(rules: Rules, cell: Cell, move: Move) -> str | None:
    """The sentence that explains this move in this cell, if there is one.

    A hit can also be explained by a rule for the same hand that leaves this up card out.
    """
    thumbs = _unpriced_rules(rules)
    for thumb in thumbs:
        if cell in thumb.cells and thumb.move is move:
            return thumb.text
    for_the_row = [t for t in thumbs if any(row == cell.row for row, _ in t.cells)]
    for thumb in for_the_row if move is Move.HIT else ():
        is_alone = sum(other.move is thumb.move for other in for_the_row) == 1
        if thumb.move is not Move.SURRENDER and is_alone:
            rows = sorted({row for row, _ in thumb.cells})
            ups = {up for _, up in thumb.cells}
            return f"{_sentence(thumb.move, rows, ups, only=True)}, so hit"
    cells = best_chart(rules).cells.items()
    rest = _as_rules((at, move) for at, code in cells if MEANINGS[code][0] is move)
    return next((rule.text for rule in rest if cell in rule.cells), None)


def _as_rules(
    plays: Iterable[tuple[Cell, Move]], *, two_cards_only: bool = False
) -> list[RuleOfThumb]:
    """Make rules of these plays. Rows of a kind share one if their move and up cards agree."""
    ups, rows = defaultdict(set), defaultdict(list)
    for (row, up), move in plays:
        ups[row, move].add(up)
    for (row, move), against in ups.items():
        rows[row.kind, move, frozenset(against)].append(row)
    return [
        RuleOfThumb(
            _sentence(move, alike, against, two_cards=two_cards_only),
            move,
            frozenset(Cell(row, up) for row in alike for up in against),
            two_cards_only=two_cards_only,
        )
        for (_, move, against), alike in rows.items()
    ]


def _sentence(
    move: Move,
    rows: Sequence[Row],
    ups: Collection[int],
    *,
    only: bool = False,
    two_cards: bool = False,
) -> str:
    """`With 12, stay against 4 to 6`, or `With 12, stay only against 4 to 6`."""
    always = len(ups) == len(COLUMNS)
    against = f"{'only against' if only else 'against'} {_up_cards(ups)}"
    if move is Move.SPLIT:
        return f"Always split {_pairs(rows)}" if always else f"Split {_pairs(rows)} {against}"
    held = f"{_totals(rows)} in two cards" if two_cards else _totals(rows)
    if always and move is Move.HIT and rows[0].number >= 17:  # It may be doubled, too.
        return f"With {held}, never stay: hit"
    return f"With {held}, {f'always {move}' if always else f'{move} {against}'}"


def _pairs(rows: Sequence[Row]) -> str:
    aces_first = sorted(rows, key=lambda row: row.number % 11)
    return listed([pair_cards(row) for row in aces_first])


def _totals(rows: Sequence[Row]) -> str:
    """`13 to 16`, `8 or less` or `soft 19 or more`; or `a pair of 6s`."""
    if rows[0].kind == "pair":
        return f"a pair of {_pairs(rows).replace(' and ', ' or ')}"
    numbers = [row.number for row in rows]
    words, is_run = listed(_runs(numbers), "or"), len(rows) == numbers[-1] - numbers[0] + 1 > 1
    if is_run and rows[0] == ROWS[0]:
        words = f"{numbers[-1]} or less"
    elif is_run and numbers[-1] == 20:
        words = f"{numbers[0]} or more"
    return f"soft {words}" if rows[0].kind == "soft" else words


def _up_cards(ups: Collection[int]) -> str:
    """`2 to 6`, `a 10` or `9, 10 or an ace`."""
    words = _runs(sorted(up + 1 for up in ups if up))
    if len(words) == 1 and words[0].isdigit():
        words = [f"{'an' if words == ['8'] else 'a'} {words[0]}"]
    return listed(words + ["an ace"] * (0 in ups), "or")


def _runs(numbers: Sequence[int]) -> list[str]:
    """The numbers as words, with three or more in a row written as `2 to 6`."""
    words = []
    for _, group in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [str(number) for _, number in group]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return words


def _with_costs(
    rules: Rules, thumbs: Sequence[RuleOfThumb], valuer: ChartValuer
) -> list[RuleOfThumb]:
    """The rules of thumb, with what each saves when they are learnt in this order."""
    best = valuer.value(best_chart(rules))
    costs = [best - valuer.value(chart_by(rules, thumbs[:n])) for n in range(len(thumbs) + 1)]
    return [
        replace(thumb, saves=before - after, cost=after)
        for thumb, (before, after) in zip(thumbs, pairwise(costs), strict=True)
    ]
