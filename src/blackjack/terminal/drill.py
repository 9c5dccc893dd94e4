"""The drills in a terminal."""

import time
from contextlib import suppress
from random import Random

from rich.live import Live
from rich.text import Text

from blackjack.cards.card import Card
from blackjack.cards.notation import with_symbol
from blackjack.coach.count_drill import TAGS, CountDrill
from blackjack.session.display import Frame
from blackjack.table.terms import Move
from blackjack.table.view import HandView
from blackjack.terminal.console import make_console
from blackjack.terminal.hands import Size, draw_hands
from blackjack.terminal.play import TerminalTable
from blackjack.terminal.prompts import ask, whole_number, yes_or_no


class TerminalDrill(TerminalTable):
    """The next hand follows each answer at once, with the verdict under it."""

    def show(self, frames: list[Frame]) -> None:
        self.messages = [f"Last hand. {frame.message}" for frame in frames]
        super().show(self.game.act(Move.DEAL))

    def run(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            super().run()
        print(f"\n{self.game.farewell}")


def count_cards(length: int, speed: float, rng: Random) -> None:
    print(f"{TAGS} Start from 0.")
    question = "Ready?"
    while ask(f"{question} [Y/n] ", yes_or_no):
        drill = CountDrill(length, rng)
        _flash(drill.cards, speed)
        answer = ask("The count? ", _count)
        print(drill.verdict(answer))
        if answer != drill.count:
            print(drill.trail)
        question = "Again?"


def _count(text: str) -> int:
    if text.lower() in ("q", "quit"):
        raise EOFError
    return whole_number(text.replace("−", "-"), -99, 99)


def _flash(cards: list[Card], speed: float) -> None:
    console = make_console()
    if not console.is_terminal:
        print("\n" + " ".join(with_symbol(card.code) for card in cards))
        return
    with Live(console=console, transient=True, auto_refresh=False) as live:
        for card in cards:
            live.update(
                Text("\n").join(draw_hands([HandView((card.code,))], Size.FULL)), refresh=True
            )
            time.sleep(1 / speed)
