"""The counting drills in a terminal."""

import time
from collections.abc import Sequence

from rich.console import Console
from rich.live import Live
from rich.text import Text

from blackjack.cards.card import Card
from blackjack.cards.notation import with_symbol
from blackjack.session.count_session import CountSession, Exercise
from blackjack.strategy.counting import parse_count
from blackjack.table.view import HandView
from blackjack.terminal.console import make_console
from blackjack.terminal.hands import Size, draw_hands
from blackjack.terminal.prompts import ask, read_line, yes_or_no


def practise_counting(session: CountSession, length: int, speed: float) -> None:
    console, exercise = make_console(), session.exercise
    console.print(f"{session.instructions} To stop, type q.")
    question = "Ready?"
    while exercise is Exercise.TRUE_COUNT or ask(f"{question} [Y/n] ", yes_or_no):
        drill = session.deal(length)
        if exercise is Exercise.DECK:
            _turn(console, drill.cards)
        elif exercise is Exercise.FLASH:
            _flash(console, drill.cards, speed)
        session.stop_clock()
        marking = session.mark(drill, ask(f"\n{drill.question} ", _count))
        console.print(marking.verdict, style="bold green" if marking.is_right else "bold red")
        if marking.detail:
            console.print(marking.detail)
        question = "Again?"


def _count(text: str) -> float:
    _stop_if_asked(text)
    return parse_count(text)


def _stop_if_asked(text: str) -> None:
    if text.lower() in ("q", "quit"):
        raise EOFError


def _flash(console: Console, cards: Sequence[Card], speed: float) -> None:
    if not console.is_terminal:
        print("\n" + " ".join(with_symbol(card.code) for card in cards))
        return
    with Live(console=console, transient=True, auto_refresh=False) as live:
        for card in cards:
            live.update(_picture(card), refresh=True)
            time.sleep(1 / speed)


def _turn(console: Console, cards: Sequence[Card]) -> None:
    for number, card in enumerate(cards, start=1):
        console.clear()
        console.print(_picture(card))
        _stop_if_asked(read_line(f"Card {number} of {len(cards)}. Press Enter. "))
    console.clear()


def _picture(card: Card) -> Text:
    return Text("\n").join(draw_hands([HandView((card.code,))], Size.FULL))
