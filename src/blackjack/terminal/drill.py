"""The drills, the course and the test, in a terminal."""

import time
from contextlib import suppress
from functools import partial

from rich.console import Console
from rich.text import Text

from blackjack.cards.notation import with_symbol
from blackjack.room.commands import Act, Count
from blackjack.room.frames import Frame
from blackjack.room.room import Room
from blackjack.room.screen import Screen
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import Size, draw_hands
from blackjack.terminal.play import TerminalTable
from blackjack.terminal.prompts import EndOfInputError, ask, read_line, unless_quit, yes_or_no
from blackjack.terminal.report import ask_report
from blackjack.wording.results import Mood


def practise_counting(room: Room) -> None:
    """Show a counting drill's cards and ask its questions, until the player stops."""
    console, screen = make_console(), room.screen()
    assert screen.page
    console.print(f"{screen.page.text} To stop, type q.")
    while True:
        screen = room.screen()
        if screen.question:
            ask(
                f"\n{screen.question.text} ",
                lambda text: room.send(None, Count(unless_quit(text))),
            )
            _print_verdict(console, room.screen())
            continue
        if screen.seats[0].hands:
            _show_card(console, screen)
        elif screen.prompt and not ask(f"{screen.prompt} [Y/n] ", yes_or_no):
            return
        room.send(None, Act.GO)


def _show_card(console: Console, screen: Screen) -> None:
    """A flashed card is shown for its time, and any other until Enter is pressed."""
    assert screen.page
    (hand,) = screen.seats[0].hands
    if screen.goes_on_in and not console.is_terminal:
        print(with_symbol(str(hand.cards[0])), end=" ")
        return
    console.clear()
    console.print(*draw_hands([hand], Size.FULL), sep="\n")
    if screen.goes_on_in:
        time.sleep(screen.goes_on_in)
    else:
        unless_quit(read_line(f"{screen.page.place}. Press Enter. "))
    console.clear()


def _print_verdict(console: Console, screen: Screen) -> None:
    assert screen.banner and screen.page
    colour = "green" if screen.banner.mood is Mood.WIN else "red"
    console.print(screen.banner.text, style=f"bold {colour}")
    if screen.page.correction:
        console.print(screen.page.correction)


class TerminalDrill(TerminalTable):
    """In a quiz the next hand follows each answer at once, with the verdict under it."""

    def show(self, frames: list[Frame]) -> None:
        while report := self.room.screen().report:
            self.console.clear()
            if not ask_report(self.console, report, partial(self.room.send, None)):
                raise EndOfInputError
            frames = self.room.aftermath.frames
        answered = self.room.screen()
        if answered.page or not answered.banner:
            super().show(frames)
            return
        self.room.send(None, Act.GO)
        last = " ".join([f"Last hand. {answered.banner.text}", *answered.told("news")])
        self.draw(self.room.screen(), [Text(last, "bold yellow")])

    def run(self) -> None:
        with suppress(EndOfInputError, KeyboardInterrupt):
            super().run()
        news = self.room.screen().told("news") if self.room.screen().report else ()
        self.room.send(None, Act.END_PRACTICE)
        print("", *news, *self.room.screen().told("news"), sep="\n")
