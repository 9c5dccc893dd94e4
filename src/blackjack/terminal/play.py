"""The table in a terminal, for a person."""

import time
from collections.abc import Iterable

from rich.text import Text

from blackjack.errors import BlackjackError
from blackjack.session.game import Game
from blackjack.store.settings import Settings
from blackjack.strategy.counting import count_lines
from blackjack.table.terms import Kind, Move
from blackjack.table.view import Step, TableView
from blackjack.terminal import coach
from blackjack.terminal.commands import parse_move
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import draw_table
from blackjack.terminal.prompts import read_line
from blackjack.wording import narration
from blackjack.wording.rules_text import how_to_play

_PAUSE = 0.45
_MOVES_BY_KEY = {key.lower(): str(move) for move, key in narration.KEYS.items()}


class TerminalTable:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.game = game
        self.settings = settings
        self.console = make_console()
        self.messages: list[str] = []
        self._remark = ""

    def run(self) -> None:
        self.game.clear()
        self.show([])
        while True:
            try:
                line = read_line("> ").lower()
                if line in ("q", "quit", "exit"):
                    return
                self._obey(line)
            except BlackjackError as error:
                self._say([Text(str(error), "bold red")])

    def _obey(self, line: str) -> None:
        view = self.game.view
        if line in ("?", "help"):
            self._page(self._bullets([*how_to_play(view), coach.HELP]))
        elif line in ("c", "hint"):
            self._say(coach.hint(view))
        elif line == "chart":
            self._page(coach.chart(view))
        elif line in coach.SWITCHES:
            self._say([Text(coach.switch(self.settings, line), "bold")])
        elif not line and view.in_round:
            self._say([Text("Type one of the keys below.", "bold")])
        else:
            word, _, rest = (line or Move.DEAL).partition(" ")
            if word[:1].isdecimal():
                word, rest = Move.BET, line
            move, stakes = parse_move(f"{_MOVES_BY_KEY.get(word, word)} {rest}")
            steps = self.game.act(move, stakes)
            self._remark = "" if view.drill else coach.remark(view, move, self.settings)
            self.messages = []
            self.show(steps)

    def show(self, steps: list[Step]) -> None:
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

    def _say(self, lines: Iterable[Text]) -> None:
        if self.console.is_terminal:
            self._draw(self.game.view, notes=list(lines))
        else:
            self.console.print(Text("\n").join([Text(), *lines]), soft_wrap=True)

    def _draw(self, view: TableView, *, keys: bool = True, notes: Iterable[Text] = ()) -> None:
        self.messages += self.game.take_notices() + self.game.take_faults() if keys else []
        below = [
            Text(self._remark, "bold cyan"),
            Text(" ".join(self.messages), "bold yellow"),
            *notes,
        ]
        if keys:
            below += [Text(narration.question(view)), self._keys(view)]
        below = [
            row for text in below if text for row in text.wrap(self.console, self.console.width)
        ]
        if self.settings.show_count and (count := count_lines(view)):
            below.insert(0, Text(" · ".join(count), "dim"))
        if self.console.is_terminal:
            self.console.clear()
        else:
            self.console.print()
        height = self.console.height if self.console.is_terminal else 24
        for line in (*draw_table(view, self.game.title, height - 1 - len(below)), *below):
            self.console.print(line, no_wrap=True, overflow="ellipsis")

    def _keys(self, view: TableView) -> Text:
        special = {Move.DEAL: ("Enter", "deal"), Move.BET: ("b", "bet N")}
        moves = [special.get(move, (narration.KEYS[move].lower(), move)) for move in view.actions]
        pairs = [*moves, *[("c", "hint")] * view.in_round, ("?", "help"), ("q", "quit")]
        return Text("  ").join(Text.assemble((key, "bold cyan"), f" {word}") for key, word in pairs)

    def _bullets(self, paragraphs: list[str]) -> Iterable[Text]:
        for paragraph in paragraphs:
            for number, row in enumerate(
                Text(paragraph).wrap(self.console, self.console.width - 2)
            ):
                yield Text("  " if number else "• ") + row

    def _page(self, lines: Iterable[Text]) -> None:
        console = self.console
        rows = [row for line in lines for row in line.wrap(console, console.width)]
        height = max(1, console.height - 1) if console.is_terminal else len(rows)
        for start in range(0, len(rows), height):
            console.clear()
            console.print(Text("\n").join(rows[start : start + height]))
            if console.is_terminal:
                read_line("Press Enter to go on. ")
        self._draw(self.game.view)
