"""Takes the player to the table chosen: at once, or when the round on show is over."""

from dataclasses import replace

from blackjack.desktop.alerts import alert
from blackjack.desktop.window import TableWindow
from blackjack.room.game import Game
from blackjack.room.lobby import AFTER_THIS_ROUND
from blackjack.room.showdown import ShowdownSession
from blackjack.strategy.plan import Plan
from blackjack.table.setup import Setup


class Usher:
    def __init__(self, window: TableWindow) -> None:
        self._window = window
        self._waiting: tuple[Game, Game] | None = None
        window.ready.connect(self._move_if_due)

    @property
    def is_showdown(self) -> bool:
        return isinstance(self._window.game, ShowdownSession)

    @property
    def is_mid_round(self) -> bool:
        """Whether a round must be finished first. A drill can be left at any time."""
        game = self._window.game
        return game.display.in_round and not game.judges_moves

    @property
    def current(self) -> Setup:
        """The table as it stands, with whoever is playing."""
        game, setup = self._window.game, replace(self._window.session.setup, stake=None)
        if isinstance(game, ShowdownSession):
            return replace(setup, names=tuple(game.names), computers=0)
        return setup

    def seat(self, setup: Setup, showdown: bool, plan: Plan | None = None) -> None:
        window, session = self._window, self._window.session
        game: Game = ShowdownSession(setup.names) if showdown else session
        if not showdown:
            session.change_table(setup, keep_stakes=True, plan=plan)
        elif session.display.in_round:
            # Drops an earlier choice.
            session.change_table(replace(session.setup, stake=None), plan=session.plan)
        self._waiting = None
        if self.is_mid_round and game is not window.game:
            self._waiting = window.game, game
            window.game.notices.append(AFTER_THIS_ROUND)
            game = window.game
        window.show_game(game)

    def _move_if_due(self) -> None:
        if not self._waiting or self.is_mid_round:
            return
        (left, chosen), self._waiting = self._waiting, None
        window = self._window
        if window.game is left:
            box = alert(window, "Your new table is ready.", window.ui.resultLabel.text())
            box.finished.connect(lambda: window.show_game(chosen))
