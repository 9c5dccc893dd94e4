"""The drills, the course and the test, in a terminal."""

import time
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.live import Live
from rich.text import Text

from blackjack.cards.card import Card
from blackjack.cards.notation import with_symbol
from blackjack.practice.counting import CountingDrill, Exercise
from blackjack.practice.exam import ExamReport
from blackjack.room.commands import Act
from blackjack.room.screen import Frame
from blackjack.strategy.plan import parse_count
from blackjack.table.terms import Move
from blackjack.table.view import HandView
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import Size, draw_hands
from blackjack.terminal.play import TerminalTable
from blackjack.terminal.prompts import EndOfInputError, ask, read_line, yes_or_no
from blackjack.wording.results import Mood


def practise_counting(drill: CountingDrill, length: int, speed: float) -> None:
    console, exercise = make_console(), drill.exercise
    console.print(f"{drill.instructions} To stop, type q.")
    prompt = "Ready?"
    while exercise is Exercise.TRUE_COUNT or ask(f"{prompt} [Y/n] ", yes_or_no):
        question = drill.next_question(length)
        if exercise is Exercise.DECK:
            _turn(console, question.cards)
        elif exercise is Exercise.FLASH:
            _flash(console, question.cards, speed)
        drill.stop_clock()
        result = drill.answer(ask(f"\n{question.text} ", _count))
        console.print(result.text, style="bold green" if result.mood is Mood.WIN else "bold red")
        if result.detail:
            console.print(result.detail)
        prompt = "Again?"


def _count(text: str) -> float:
    _stop_if_asked(text)
    return parse_count(text)


def _stop_if_asked(text: str) -> None:
    if text.lower() in ("q", "quit"):
        raise EndOfInputError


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


_MOST_MISSES = 8


class TerminalDrill(TerminalTable):
    """In a quiz the next hand follows each answer at once, with the verdict under it."""

    def show(self, frames: list[Frame]) -> None:
        if self.room.report:
            raise EndOfInputError
        answered = self.room.screen()
        if answered.page:
            super().show(frames)
            return
        if answered.result:
            self.room.send(None, Move.DEAL)
        last = [f"Last hand. {answered.result.text}", *answered.news] if answered.result else []
        self.draw(self.room.screen(), [Text(" ".join(last), "bold yellow")])

    def run(self) -> None:
        with suppress(EndOfInputError, KeyboardInterrupt):
            super().run()
        if report := self.room.report:
            self._print_report(report)
        else:
            self.room.send(None, Act.END_QUIZ)
            print("", *self.room.notices, sep="\n")

    def _print_report(self, report: ExamReport) -> None:
        console, misses = self.console, report.misses
        *notices, verdict = self.room.notices
        console.clear()
        if misses:
            console.print("\nWhat you missed:", style="bold")
            console.print(Text("\n").join(self.bullets(misses[:_MOST_MISSES])))
            if more := len(misses[_MOST_MISSES:]):
                console.print(f"  and {more} more.")
            only = " ".join(f"--only {kind}" for kind in report.kinds)
            is_drill = report.finer_points is None
            where = "in place of --test" if is_drill else "and the same --rules to blackjack drill"
            console.print(f"\nTo practise, give this {where}: {only}")
        # The verdict follows the list, which may be long enough to scroll.
        console.print(f"\n{verdict}", style=f"bold {'green' if report.is_ready else 'red'}")
        console.print(report.advice)
        console.print(f"\n{report.small_print}", *notices, style="dim")
