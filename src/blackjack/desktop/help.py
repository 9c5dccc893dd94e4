"""How to Play, for the rules in force."""

from html import escape

from PySide6.QtWidgets import QDialog, QWidget

from blackjack.desktop import theme
from blackjack.desktop.forms.help_dialog import Ui_HelpDialog
from blackjack.session.game import Game
from blackjack.table.terms import Move
from blackjack.wording.narration import HINT_KEY, KEYS, move_label

_MORE = (
    "Any click or key skips an animation. Game &gt; Table adds players, betting and casino "
    "rules; the Coach menu has the strategy chart, statistics, review and drills. "
)
_BETTING = "To bet by keyboard, type a stake: Enter passes to the next player, and then deals."


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget, game: Game) -> None:
        super().__init__(parent)
        self.ui = Ui_HelpDialog()
        self.ui.setupUi(self)
        self.ui.buttons.rejected.connect(self.reject)
        display = game.display
        moves = [Move.DEAL, *display.moves, *([Move.BET, Move.REBUY] if display.betting else [])]
        keys = " &nbsp; ".join(f"<b>{KEYS[m]}</b>&nbsp;{move_label(m)}" for m in moves)
        rules = "".join(f"<li style='margin-bottom:5px'>{escape(r)}</li>" for r in game.how_to_play)
        gold = f"style='color:{theme.GOLD.name()}'"
        keys += f" &nbsp; <b>{HINT_KEY}</b>&nbsp;Hints" if display.dealer else ""
        self.ui.page.setHtml(
            f"<h2 {gold}>How to Play</h2><p>{keys}</p>"
            f"<ul style='-qt-list-indent:0;margin-left:18px'>{rules}</ul>"
            f"<p>{_MORE}{_BETTING if display.betting else ''}</p>"
        )
        page = self.ui.page.document().clone(self)
        page.setTextWidth(self.width() - 50)
        self.resize(self.width(), min(round(page.size().height()) + 110, parent.height() - 40))
