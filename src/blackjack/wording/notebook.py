"""A table, a chart and advice as HTML for a notebook, to be read on a light page or a dark one."""

from collections.abc import Iterable
from html import escape

from blackjack.cards.notation import with_symbol
from blackjack.strategy.chart import COLUMNS, Chart
from blackjack.table.money import chips_phrase
from blackjack.table.rules import Rules
from blackjack.table.shoe import RANKS
from blackjack.table.terms import Move, Values
from blackjack.table.view import HandView, TableView
from blackjack.wording.narration import advisory, hand_label, question, result_text
from blackjack.wording.strategy import COLOURS, legend

_FELT = "display:inline-block;padding:2px 16px;border-radius:10px;background:#14593a;color:#fff"
_CARD = "display:inline-block;width:2.4em;line-height:3em;margin:2px;border-radius:4px"


def table_html(rules: Rules, view: TableView) -> str:
    lines = [f"Dealer<br>{_hand(view.dealer)}"] if view.dealer and view.dealer.cards else []
    for seat in view.seats:
        money = "" if seat.bankroll is None else f", {chips_phrase(seat.bankroll)}"
        hands = " &emsp; ".join(map(_hand, seat.hands)) or "no cards"
        lines.append(f"{escape(seat.name + money)}<br>{hands}")
    lines += map(escape, [result_text(rules, view), advisory(rules, view), question(view)])
    # The class keeps a notebook from reading "$" in a name as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{_FELT}">{_lines(lines)}</div>'


def chart_html(chart: Chart) -> str:
    rows = [["<th></th>", *(f'<th style="text-align:center">{RANKS[up]}</th>' for up in COLUMNS)]]
    for label, codes in chart.lines().items():
        rows.append([f"<th>{label}</th>", *map(_cell, codes)])
    key = "; ".join(f"<b>{code}</b> {meaning}" for code, meaning in legend(chart).items())
    return _grid(rows) + _lines([key])


def advice_html(situation: str, values: Values, best: Move, sentences: Iterable[str]) -> str:
    rows = [
        [f"<td>{f'<b>{move}</b>' if move is best else move}</td>", f"<td>{value:+.4f}</td>"]
        for move, value in values.items()
    ]
    return _lines([f"<b>{escape(situation)}</b>"]) + _grid(rows) + _lines(map(escape, sentences))


def _hand(hand: HandView) -> str:
    cards = "".join(map(_card, hand.cards))
    return f'<span style="white-space:nowrap">{cards} {escape(hand_label(hand))}</span>'


def _card(code: str | None) -> str:
    if code is None:
        return f'<b style="{_CARD};text-align:center;background:#27408b">?</b>'
    ink = "#c1121f" if code[-1] in "HD" else "#111"
    style = f"{_CARD};text-align:center;background:#fff;color:{ink}"
    return f'<b style="{style}">{with_symbol(code)}</b>'


def _cell(code: str) -> str:
    style = f"padding:1px 8px;text-align:center;color:#111;background:{COLOURS[code[0]]}"
    return f'<td style="{style}">{code}</td>'


def _grid(rows: list[list[str]]) -> str:
    cells = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<table style="text-align:right">{cells}</table>'


def _lines(lines: Iterable[str]) -> str:
    return "".join(f'<div style="margin:8px 0">{line}</div>' for line in lines if line)
