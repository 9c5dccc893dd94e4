"""A drill or a test of hands, in a terminal."""

from contextlib import suppress

from rich.text import Text

from blackjack.coach.exam_report import ExamReport
from blackjack.session.display import Frame
from blackjack.table.terms import Move
from blackjack.terminal.play import TerminalTable

_MOST_MISSES = 8


class TerminalDrill(TerminalTable):
    """The next hand follows each answer at once, with the verdict under it."""

    def show(self, frames: list[Frame]) -> None:
        if self.game.report:
            raise EOFError
        self.messages = [f"Last hand. {frame.message}" for frame in frames]
        super().show(self.game.act(Move.DEAL))

    def run(self) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            super().run()
        if report := self.game.report:
            self._print_report(report)
        else:
            print(f"\n{self.game.farewell}")

    def _print_report(self, report: ExamReport) -> None:
        console, misses = self.console, report.misses
        console.clear()
        console.print(
            f"\n{self.game.farewell}", style=f"bold {'green' if report.is_ready else 'red'}"
        )
        console.print(f"{report.cost} {report.advice}".strip())
        if misses:
            console.print("\nWhat you missed:", style="bold")
            console.print(Text("\n").join(self._bullets(misses[:_MOST_MISSES])))
            if more := len(misses[_MOST_MISSES:]):
                console.print(f"  and {more} more.")
            only = " ".join(f"--only {kind}" for kind in report.kinds)
            console.print(f"\nTo practise, give this in place of --test: {only}")
        console.print(f"\n{report.small_print}", *self.game.take_notices(), style="dim")
