"""The table in a terminal, for a person."""

import time
from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from blackjack.coach.plans import stake_hint
from blackjack.errors import BlackjackError
from blackjack.room.bet_slip import lower_stakes, take_fresh_stacks
from blackjack.room.game import Game
from blackjack.room.screen import Display, Frame
from blackjack.room.table import TableSession
from blackjack.store.settings import Settings
from blackjack.table.setup import NO_LIMITS
from blackjack.table.terms import Kind, Move
from blackjack.terminal import betting, coach
from blackjack.terminal.commands import parse_move
from blackjack.terminal.console import make_console
from blackjack.terminal.drawing import draw_table
from blackjack.terminal.prompts import read_line
from blackjack.wording import narration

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
        game, display = self.game, self.game.display
        if isinstance(game, TableSession) and self._obey_at_plan(game, line):
            return
        if line in ("?", "help"):
            stakes = [betting.HELP] if display.betting else []
            self._page(self._bullets([*self.game.how_to_play, *stakes, coach.HELP]))
        elif line in ("c", "hint", "chart") and not self.game.gives_hints:
            self._say([Text(narration.NO_HINTS, "bold")])
        elif line in ("c", "hint"):
            self._say(coach.hint_lines(display))
        elif line == "chart" and self.game.rules:
            self._page(coach.chart(self.game.rules, display.decision, game.plan))
        elif line in coach.SWITCHES:
            self._say([Text(coach.toggle(self.settings, line), "bold")])
        elif not line and display.in_round:
            self._say([Text("Type one of the keys below.", "bold")])
        else:
            self._move(line or Move.DEAL)

    def _obey_at_plan(self, table: TableSession, line: str) -> bool:
        """Take an answer for the count, or hint at the stake. False if the line is neither."""
        display = table.display
        if not display.plan or display.in_round:
            return False
        is_number = line[:1] in tuple("+-−.0123456789")
        if line.startswith("count ") or (display.count_question and is_number):
            table.answer_count(line.removeprefix("count "))
            self._remark = table.remark
            self._draw(table.display)
        elif line in ("c", "hint"):
            table.skip_count()
            self._say([Text(stake_hint(display.plan, table.view), "bold")])
        else:
            return False
        return True

    def _move(self, line: str) -> None:
        game = self.game
        if game.is_changing_table:
            game.clear()  # Stakes are for the new table's seats, not for those on show.
        before = game.display
        word, _, rest = line.partition(" ")
        if word[:1].isdecimal():
            word, rest = Move.BET, line
        word = _MOVES_BY_KEY.get(word, word)
        may_bet = Move.BET in before.actions
        if may_bet and word == Move.BET:
            move, stakes = Move.BET, betting.parse_stakes(rest.strip(), before)
        else:
            # Where no bet can be made, that is the thing to say, whatever follows the word.
            move, stakes = parse_move(word if word == Move.BET else f"{word} {rest}")
        changes = lower_stakes(game) if may_bet and move is Move.DEAL else []
        frames = take_fresh_stacks(game) if move is Move.REBUY else game.act(move, stakes)
        if not game.judges_moves:
            self._remark = game.remark or coach.remark(before, move, self.settings)
        self.messages = changes
        self.show(frames)

    def show(self, frames: list[Frame]) -> None:
        for frame in frames:
            self.messages += filter(None, [frame.message])
            if frame.event.kind is Kind.DECK_EMPTIED:
                self._draw(frame.display, keys=False)
                if self.console.is_terminal:
                    read_line("Press Enter for a full deck. ")
                self.messages = []
                self.game.clear()
            elif self.console.is_terminal and self.settings.motion and frame.is_others_move:
                self._draw(frame.display, keys=False)
                time.sleep(_PAUSE)
        self._draw(self.game.display)

    def _say(self, lines: Iterable[Text]) -> None:
        if self.console.is_terminal:
            self._draw(self.game.display, notes=list(lines))
        else:
            self.console.print(Text("\n").join([Text(), *lines]), soft_wrap=True)

    def _draw(self, display: Display, *, keys: bool = True, notes: Iterable[Text] = ()) -> None:
        self.messages += self.game.take_notices() + self.game.take_faults() if keys else []
        below = [
            Text(self._remark, "bold cyan"),
            Text(" ".join(self.messages), "bold yellow"),
            *notes,
        ]
        if keys:
            asked = display.count_question and f"{display.count_question} Type it, or play on."
            below += [Text(display.question), Text(asked, "bold cyan"), self._keys(display)]
        below = [
            row for text in below if text for row in text.wrap(self.console, self.console.width)
        ]
        if self.settings.show_count and display.count_lines:
            below.insert(0, Text(" · ".join(display.count_lines), "dim"))
        if self.console.is_terminal:
            self.console.clear()
        else:
            self.console.print()
        height = self.console.height if self.console.is_terminal else 24
        for line in (*draw_table(display, self.game.title, height - 1 - len(below)), *below):
            self.console.print(line, no_wrap=True, overflow="ellipsis")

    def _keys(self, display: Display) -> Text:
        whose = "" if display.is_alone else "[name] "
        limits = "" if display.limits == NO_LIMITS else f" ({display.limits})"
        special = {Move.DEAL: ("Enter", "deal"), Move.BET: ("b", f"bet {whose}N{limits}")}
        moves = [
            special.get(move, (narration.KEYS[move].lower(), move)) for move in display.actions
        ]
        has_hint = self.game.gives_hints and (display.in_round or display.plan)
        hint = [("c", "hint")] if has_hint else []
        pairs = [*moves, *hint, ("?", "help"), ("q", "quit")]
        return Text("  ").join(Text.assemble((key, "bold cyan"), f" {word}") for key, word in pairs)

    def _bullets(self, paragraphs: list[str]) -> Iterable[Text]:
        for paragraph in paragraphs:
            for number, row in enumerate(
                Text(paragraph).wrap(self.console, self.console.width - 2)
            ):
                yield Text("  " if number else "• ") + row

    def _page(self, lines: Iterable[RenderableType]) -> None:
        console = self.console
        rows = console.render_lines(Group(*lines), pad=False)
        height = max(1, console.height - 1) if console.is_terminal else len(rows)
        for start in range(0, len(rows), height):
            console.clear()
            console.print(SegmentLines(rows[start : start + height], new_lines=True))
            if console.is_terminal:
                read_line("Press Enter to go on. ")
        self._draw(self.game.display)
