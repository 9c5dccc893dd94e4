"""Saves what a player does in a drill, and lets the drill go on if that fails."""

from collections.abc import Mapping

from blackjack.errors import BlackjackError
from blackjack.store import drills
from blackjack.store.database import data_folder
from blackjack.store.drills import CellProgress, DrillProgress, DrillResult
from blackjack.store.history import Archive
from blackjack.table.rules import Rules


class DrillLog:
    def __init__(self, rules: Rules, *, saves: bool) -> None:
        self._rules, self._saves = rules, saves

    def keep(self, result: DrillResult, progress: Mapping[str, CellProgress]) -> list[str]:
        """Save a result and the progress with some hands. The first failure returns a notice."""
        if not self._saves:
            return []
        try:
            with Archive(data_folder(), to_write=True) as archive:
                for hand, figures in progress.items():
                    DrillProgress(archive, result.player, self._rules).keep(hand, figures)
                drills.add(archive, result)
        except BlackjackError as error:
            self._saves = False
            return [f"The drill cannot save, but you can go on. {error}"]
        return []
