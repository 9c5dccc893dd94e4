"""A plan as a card to carry: panels the size of a bank card, which fold into one."""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen

from blackjack.coach.thumb import HEADING, HOW_TO_READ, rules_of_thumb
from blackjack.desktop import theme
from blackjack.desktop.coach.chart_picture import page_in
from blackjack.desktop.widgets import CENTRE, LEFT, RIGHT, draw_fitted, painting
from blackjack.room.chart import ChartPage, Grid, chart_page
from blackjack.sim.sentences import (
    better_table,
    both_risks,
    cautions,
    chances,
    headline,
    how_long,
    in_percent,
    other_bankroll,
    shuffle_phrase,
    to_bring,
    way_to_safety,
)
from blackjack.sim.trip import Forecast
from blackjack.strategy.chart import COLUMNS
from blackjack.strategy.plan import FLAT, STAKINGS, Plan, is_flat
from blackjack.table.money import chips_phrase, format_chips
from blackjack.table.shoe import RANKS
from blackjack.table.side_bets import SIDE_BETS
from blackjack.wording.rules import chart_footnote, rules_title, summary
from blackjack.wording.strategy import (
    COLOURS,
    PLAYS_HEADING,
    capitalised,
    cell_phrase,
    how_to_count,
    insurance_phrase,
    play_rule,
    plays_footnote,
    ramp_rows,
    signed,
    system_title,
)

Panel = Callable[[QPainter], None]

# Every length is in tenths of a millimetre.
_WIDTH, _HEIGHT, _MARGIN, _INCH = 856, 540, 28, 254
_INSIDE = _WIDTH - 2 * _MARGIN
_HALF = (_INSIDE - 20) / 2
_RIGHT_HALF = _WIDTH - _MARGIN - _HALF
_PIXELS = 2
"""A PNG's pixels to each tenth of a millimetre."""
_PLAYS_A_COLUMN, _STEPS_A_STRIP, _PANELS_A_PAGE, _THUMBS = 12, 8, 4, 12
_BLACK, _GREEN, _SHADE = QColor("black"), QColor("#0d3b24"), QColor("#ececec")


def save_card(forecast: Forecast, path: Path) -> None:
    """A PDF at true size with marks to cut by, if the name ends so, and otherwise a PNG."""
    panels = _panels(forecast)
    columns = math.ceil(len(panels) / _PANELS_A_PAGE)
    rows = math.ceil(len(panels) / columns)
    size = QSize(_WIDTH * columns, _HEIGHT * rows)
    with page_in(path, f"Blackjack plan: {forecast.plan.rules}", size * _PIXELS) as page:
        if isinstance(page, QImage):
            page.setDotsPerMeterX(10_000 * _PIXELS)
            page.setDotsPerMeterY(10_000 * _PIXELS)
        with painting(page) as painter:
            painter.scale(page.logicalDpiX() / _INCH, page.logicalDpiY() / _INCH)
            if not isinstance(page, QImage):
                painter.translate((page.widthMM() * 10 - size.width()) / 2, 250)
                _paint_cut_marks(painter, size)
            for index, panel in enumerate(panels):
                column, row = divmod(index, rows)
                painter.save()
                painter.translate(column * _WIDTH, row * _HEIGHT)
                painter.setPen(QPen(QColor("gray"), 1.5, Qt.PenStyle.DashLine))
                if row:
                    painter.drawLine(0, 0, _WIDTH, 0)
                if column:
                    painter.drawLine(0, 0, 0, _HEIGHT)
                panel(painter)
                painter.restore()


def _panels(forecast: Forecast) -> list[Panel]:
    plan = forecast.plan
    chart = chart_page(plan.rules, plan.chart, plan)
    panels: list[Panel] = [
        partial(_paint_money, forecast, chart),
        partial(_paint_soft_and_pairs, chart),
        partial(_paint_thumbs, plan),
    ]
    if forecast.trip.system:
        panels += [partial(_paint_count, forecast)]
        panels += [partial(_paint_plays, plan)] if plan.plays else []
    return panels + ([partial(_paint_exceptions, chart)] if chart.exceptions else [])


def _paint_cut_marks(painter: QPainter, size: QSize) -> None:
    advice = "Print at 100%. Cut between the marks, and fold on the dashes."
    _write(painter, QRectF(-300, -170, size.width() + 600, 50), advice, 32, alignment=CENTRE)
    painter.setPen(QPen(_BLACK, 1.5))
    for x, across in ((0, -1), (size.width(), 1)):
        for y, down in ((0, -1), (size.height(), 1)):
            painter.drawLine(QLineF(x + 15 * across, y, x + 75 * across, y))
            painter.drawLine(QLineF(x, y + 15 * down, x, y + 75 * down))


def _paint_money(forecast: Forecast, chart: ChartPage, painter: QPainter) -> None:
    trip, rules = forecast.trip, forecast.plan.rules
    title = "Your table" if trip.at_my_table else rules_title(rules)
    _paint_title(painter, QRectF(_MARGIN, 20, _HALF, 52), title)
    stake = f"Stake {'from ' if trip.stake_rises else ''}{chips_phrase(trip.stake)}"
    bring = f"Bring {chips_phrase(trip.bankroll) if trip.bankroll else to_bring(forecast)}"
    _write(painter, QRectF(_MARGIN, 74, _HALF, 42), bring, 34, bold=True)
    _write(painter, QRectF(_MARGIN, 116, _HALF, 42), stake, 34, bold=True)
    _write(painter, QRectF(_MARGIN, 160, _HALF, 200), small_print(forecast), 23)
    table = f"{summary(rules)} · {shuffle_phrase(rules)}"
    _write(painter, QRectF(_MARGIN, 362, _HALF, 84), table, 22)
    _write(painter, QRectF(_MARGIN, 448, _HALF, 66), chart.footnote, 24, bold=True)
    area = QRectF(_RIGHT_HALF, _MARGIN, _HALF, _HEIGHT - 2 * _MARGIN)
    _paint_grid(painter, area, chart.grids[0])


def small_print(forecast: Forecast) -> str:
    """What to expect of the money and the stake that head the card."""
    trip, night = forecast.trip, forecast.night
    lines = [] if trip.staking == FLAT else [STAKINGS[trip.staking][1]]
    if night and trip.system:
        lines += [both_risks(forecast), *([way_to_safety(forecast)] if forecast.is_risky else [])]
    elif night:
        lines.append(f"For up to {trip.rounds:,} rounds. {chances(forecast, night)}")
        if forecast.safe_stake and forecast.safe_stake < trip.stake:
            safe = chips_phrase(forecast.safe_stake)
            lines.append(f"It is safer to stake {safe}.")
        elif night.lasts[1] < trip.rounds:
            lines.append(how_long(trip, night))
        elif trip.stake == trip.limits.highest:
            lines.append("The table allows no higher stake.")
    elif forecast.bankroll_for_ever:
        lines += [f"You go broke {in_percent(trip.risk)} of the time.", other_bankroll(forecast)]
    else:
        safe_share = in_percent(1 - Decimal(str(trip.risk)))  # A float would round up to 100%.
        lasts = f"That lasts {trip.rounds:,} rounds on {safe_share} of trips."
        lines += [lasts, headline(forecast)]
    if sides := " and ".join(
        f"{format_chips(stake)} on {SIDE_BETS[key].title}" for key, stake in trip.side_bets.items()
    ):
        lines.append(f"That {'includes' if night else 'leaves out'} {sides} each round.")
    return " ".join([*lines, better_table(forecast)]).strip()


def _paint_soft_and_pairs(chart: ChartPage, painter: QPainter) -> None:
    _, soft, pairs = chart.grids
    _paint_grid(painter, QRectF(_MARGIN, _MARGIN, _HALF, 390), soft)
    _paint_grid(painter, QRectF(_RIGHT_HALF, _MARGIN, _HALF, 390), pairs)
    meanings = (
        f"{key.code} {meaning}".replace(" ", "\N{NO-BREAK SPACE}") for key, meaning in chart.legend
    )
    _write(painter, QRectF(_MARGIN, 424, _INSIDE, 90), " · ".join(meanings), 23)


def _paint_grid(painter: QPainter, area: QRectF, grid: Grid) -> None:
    """One kind of hand, with neighbouring rows that are played alike on one line."""
    lines = {grid.corner: list(grid.columns)}
    for codes, alike in groupby(grid.rows, lambda row: [square.code for square in row[1]]):
        first, *others = (label for label, _ in alike)
        lines[f"{first}-{others[-1]}" if others else first] = codes
    label, height = 68, min(40, area.height() / len(lines))
    width = (area.width() - label) / len(COLUMNS)
    for line, (name, codes) in enumerate(lines.items()):
        top = area.top() + line * height
        _write(painter, QRectF(area.left(), top, label, height), name, 22, bold=True)
        for column, code in enumerate(codes):
            box = QRectF(area.left() + label + column * width, top, width, height)
            if line:
                painter.fillRect(box.adjusted(1, 1, -1, -1), QColor(COLOURS[code[0]]))
            _write(painter, box, code, 23, bold=not line, alignment=CENTRE)


def _paint_thumbs(plan: Plan, painter: QPainter) -> None:
    _write(painter, QRectF(_MARGIN, 22, _INSIDE, 36), HEADING, 26, bold=True)
    for line, thumb in enumerate(rules_of_thumb(plan.rules)[:_THUMBS]):
        row = QRectF(_MARGIN, 60 + 31 * line, _INSIDE, 31)
        if line % 2 == 0:
            painter.fillRect(row, _SHADE)
        row.adjust(4, 0, -4, 0)
        _write(painter, row, thumb.text, 24)
        _write(painter, row, thumb.shown_cost, 23, alignment=RIGHT)
    _write(painter, QRectF(_MARGIN, 436, _INSIDE, 84), HOW_TO_READ, 22)


def _paint_exceptions(chart: ChartPage, painter: QPainter) -> None:
    _write(painter, QRectF(_MARGIN, _MARGIN, _INSIDE, 36), chart.exceptions_title, 26, bold=True)
    text, top = "\n".join(chart.exceptions), Qt.AlignmentFlag.AlignTop
    _write(painter, QRectF(_MARGIN, 72, _INSIDE, 440), text, 26, alignment=top)


def _paint_count(forecast: Forecast, painter: QPainter) -> None:
    plan, system = forecast.plan, forecast.plan.system
    _paint_title(painter, QRectF(_MARGIN, 20, _INSIDE, 52), capitalised(system_title(system)))
    shoe = f"Only for a shoe that is {shuffle_phrase(plan.rules)}."
    _write(painter, QRectF(_MARGIN, 74, _INSIDE, 58), shoe, 23)
    tags = [(RANKS[rank], signed(system.tags[rank])) for rank in COLUMNS]
    _paint_strip(painter, QRectF(_MARGIN, 138, _INSIDE, 68), ("Card", "Tag"), tags)
    _write(painter, QRectF(_MARGIN, 208, _INSIDE, 58), how_to_count(plan), 23)
    middle, warnings = QRectF(_MARGIN, 274, _INSIDE, 140), cautions(forecast)
    if forecast.score or not is_flat(plan.ramp):
        _paint_ramp(painter, middle, plan)
    else:
        _write(painter, middle, warnings.pop(0), 28, bold=True)
    insurance = chart_footnote(plan.rules)
    if plan.insure_from is not None:
        insurance = f"{insurance_phrase(plan.insure_from)}."
    _write(painter, QRectF(_MARGIN, 416, _INSIDE, 38), insurance, 28, bold=True)
    _write(painter, QRectF(_MARGIN, 456, _INSIDE, 64), " ".join(warnings), 22)


def _paint_ramp(painter: QPainter, area: QRectF, plan: Plan) -> None:
    """A long ramp takes more than one strip."""
    steps = ramp_rows(plan)
    strips = math.ceil(len(steps) / _STEPS_A_STRIP)
    across, height = math.ceil(len(steps) / strips), min(110, area.height() / strips)
    for strip in range(strips):
        box = QRectF(area.left(), area.top() + strip * height, area.width(), height)
        _paint_strip(painter, box, ("Count", "Chips"), steps[strip * across :][:across])


def _paint_strip(
    painter: QPainter, area: QRectF, names: tuple[str, str], pairs: Sequence[tuple[str, str]]
) -> None:
    """A table of two named lines, the upper one shaded."""
    label, height = 84, area.height() / 2
    width, size = (area.width() - label) / len(pairs), min(30, round(0.7 * height))
    painter.fillRect(area.adjusted(0, 0, 0, -height), _SHADE)
    for line, name in enumerate(names):
        top = area.top() + line * height
        _write(painter, QRectF(area.left() + 6, top, label - 6, height), name, 22)
        for column, pair in enumerate(pairs):
            box = QRectF(area.left() + label + column * width + 3, top, width - 6, height)
            _write(painter, box, pair[line], size, bold=bool(line), alignment=CENTRE)


def _paint_plays(plan: Plan, painter: QPainter) -> None:
    plays = plan.plays[: 2 * _PLAYS_A_COLUMN]
    heading = PLAYS_HEADING if plays == plan.plays else f"{PLAYS_HEADING} (the first {len(plays)})"
    _write(painter, QRectF(_MARGIN, 22, _INSIDE, 36), heading, 26, bold=True)
    for index, play in enumerate(plays):
        column, line = divmod(index, _PLAYS_A_COLUMN)
        row = QRectF((_MARGIN, _RIGHT_HALF)[column], 60 + 34 * line, _HALF, 34)
        if line % 2 == 0:
            painter.fillRect(row, _SHADE)
        row.adjust(4, 0, -4, 0)
        _write(painter, row, cell_phrase(play.cell, "v"), 23, bold=True)
        _write(painter, row, play_rule(play, plan.chart), 23, alignment=RIGHT)
    painter.setPen(QPen(_BLACK, 2))
    painter.drawLine(QLineF(_WIDTH / 2, 60, _WIDTH / 2, 468))
    _write(painter, QRectF(_MARGIN, 470, _INSIDE, 54), plays_footnote(plan), 22)


def _paint_title(painter: QPainter, box: QRectF, title: str) -> None:
    draw_fitted(painter, box, title, theme.font(38, bold=True, serif=True), _GREEN, alignment=LEFT)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: int,
    *,
    bold: bool = False,
    alignment: Qt.AlignmentFlag = LEFT,
) -> None:
    font, wrap = theme.font(size, bold=bold), box.height() > 2 * size
    font.setStretch(QFont.Stretch.SemiCondensed)
    draw_fitted(painter, box, text, font, _BLACK, wrap=wrap, alignment=alignment)
