"""The table in a terminal, for a person."""

import time
from collections.abc import Callable

from rich.text import Text

from blackjack.errors import BlackjackError
from blackjack.session.game import Game
from blackjack.store.settings import Settings
from blackjack.table import narration
from blackjack.table.rules_text import how_to_play
from blackjack.table.terms import Kind, Move
from blackjack.table.view import Step, TableView
from blackjack.terminal.commands import parse_move
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import draw_table
from blackjack.terminal.prompts import read_line

_PAUSE = 0.45


class TerminalTable:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.game = game
        self.settings = settings
        self.console = make_console()
        self.messages: list[str] = []
        self.extras: dict[tuple[str, str], Callable[[], None]] = {
            ("?", "help"): self._show_rules,
        }

    def run(self) -> None:
        self.game.clear()
        self._draw(self.game.view)
        while True:
            try:
                line = read_line("> ").lower()
                if line in ("q", "quit", "exit"):
                    return
                self._obey(line)
            except BlackjackError as error:
                self._say(str(error))

    def _obey(self, line: str) -> None:
        for words, extra in self.extras.items():
            if line in words:
                extra()
                return
        view = self.game.view
        if not line and view.in_round:
            self._say(narration.question(view))
            return
        keys = {key.lower(): str(move) for move, key in narration.KEYS.items()}
        word, _, rest = (line or Move.DEAL).partition(" ")
        if word[:1].isdecimal():
            word, rest = Move.BET, line
        self._show(self.game.act(*parse_move(f"{keys.get(word, word)} {rest}")))

    def _show(self, steps: list[Step]) -> None:
        self.messages = []
        for step in steps:
            self.messages += filter(None, [narration.message(step)])
            if step.event.kind is Kind.DECK_EMPTIED:
                self._draw(step.view, keys=False)
                if self.console.is_terminal:
                    read_line("Press Enter for a full deck. ")
                self.messages = []
                self.game.clear()
            elif self.console.is_terminal and self.settings.motion and step.is_dealer_playing:
                self._draw(step.view, keys=False)
                time.sleep(_PAUSE)
        self._draw(self.game.view)

    def _say(self, text: str) -> None:
        if self.console.is_terminal:
            self._draw(self.game.view, note=text)
        else:
            self.console.print(f"\n{text}", soft_wrap=True)

    def _draw(self, view: TableView, *, keys: bool = True, note: str = "") -> None:
        self.messages += self.game.take_notices() + self.game.take_faults() if keys else []
        if self.console.is_terminal:
            self.console.clear()
        else:
            self.console.print()
        for line in draw_table(view, self.game.title):
            self.console.print(line, no_wrap=True, overflow="ellipsis")
        if text := note or " ".join(self.messages):
            self.console.print(text, style="bold red" if note else "bold yellow")
        if keys:
            if question := narration.question(view):
                self.console.print(question)
            self.console.print(self._keys(view))

    def _keys(self, view: TableView) -> Text:
        special = {Move.DEAL: ("Enter", "deal"), Move.BET: ("b", "bet N")}
        moves = [special.get(move, (narration.KEYS[move].lower(), move)) for move in view.actions]
        pairs = [*moves, *self.extras, ("q", "quit")]
        return Text("  ").join(Text.assemble((key, "bold cyan"), f" {word}") for key, word in pairs)

    def _show_rules(self) -> None:
        self._page([Text(f"• {paragraph}") for paragraph in how_to_play(self.game.view)])

    def _page(self, lines: list[Text]) -> None:
        with self.console.capture() as capture:
            for line in lines:
                self.console.print(line)
        rows = capture.get().splitlines()
        height = self.console.height - 1 if self.console.is_terminal else len(rows)
        for start in range(0, len(rows), height):
            self.console.clear()
            print("\n".join(rows[start : start + height]))
            if self.console.is_terminal:
                read_line("Press Enter to go on. ")
        self._draw(self.game.view)
