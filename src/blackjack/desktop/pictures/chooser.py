"""Choosing the player's own deck, and remembering the choice."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from blackjack.desktop.alerts import alert, present
from blackjack.desktop.pictures.deck import (
    PictureDeck,
    built_in_deck,
    deck_path,
    load_deck,
    suffixes,
)
from blackjack.desktop.pictures.matching import OrderNeededError
from blackjack.desktop.scene.scene import Scene
from blackjack.errors import InvalidInputError
from blackjack.room.room import Room


class Choice(NamedTuple):
    """Pictures loaded but not yet in use. With a `doubt`, they lie in its guessed order."""

    path: Path
    order: str
    deck: PictureDeck
    doubt: OrderNeededError | None = None


def load_choice(path: Path, order: str = "") -> Choice:
    path = deck_path(path)
    try:
        return Choice(path, order, load_deck(path, order))
    except OrderNeededError as doubt:
        return Choice(path, order, load_deck(path, str(doubt.guess)), doubt)


class DeckChooser:
    def __init__(self, window: QWidget, scene: Scene, room: Room) -> None:
        self.window = window
        self.scene = scene
        self._room = room

    def browse(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        patterns = " ".join(f"*{suffix}" for suffix in (".zip", *suffixes()))
        name, _ = QFileDialog.getOpenFileName(
            self.window,
            "Choose a zip, a sheet of cards, or any one picture in a folder of cards",
            filter=f"Zips and pictures ({patterns})",
        )
        if name:
            self.use(Path(name))

    def start(self, choice: Choice | None = None) -> None:
        """Use `choice`, or else last time's pictures. A question is not asked twice."""
        settings = self._room.settings
        answered = Path(settings.cards) if settings.card_order else None
        if choice and (choice.order or not choice.doubt or choice.path.absolute() != answered):
            self._offer(choice)
        elif settings.cards:
            self.use(Path(settings.cards), settings.card_order)

    def use_built_in(self) -> None:
        self.scene.set_deck(built_in_deck())
        self._room.prefer(cards="", card_order="")

    def use(self, path: Path, order: str = "") -> None:
        try:
            self._offer(load_choice(path, order))
        except InvalidInputError as error:
            advice = "Choose a deck in the View menu."
            alert(self.window, "These card pictures cannot be used.", f"{error} {advice}")

    def _offer(self, choice: Choice) -> None:
        """Put the pictures on the table, or first ask for their order."""
        if choice.doubt:
            from blackjack.desktop.pictures.order_dialog import OrderDialog

            dialog = OrderDialog(self.window, choice.deck, choice.doubt)
            dialog.accepted.connect(lambda: self.use(choice.path, dialog.order))
            present(dialog)
            return
        self.scene.set_deck(choice.deck)
        self._room.prefer(cards=str(choice.path.absolute()), card_order=choice.order)
        if problems := " ".join(choice.deck.problems):
            alert(self.window, "Built-in pictures stand in for some cards.", problems)
