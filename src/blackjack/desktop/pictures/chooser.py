"""Choosing the player's own deck, and remembering the choice."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from blackjack.desktop.alerts import alert, present
from blackjack.desktop.pictures.deck import PictureDeck, built_in_deck, load_deck
from blackjack.desktop.pictures.matching import OrderNeededError
from blackjack.desktop.pictures.source import SUFFIXES
from blackjack.desktop.preferences import Preferences
from blackjack.desktop.scene.scene import Scene
from blackjack.errors import InvalidInputError


class DeckChooser:
    def __init__(self, window: QWidget, scene: Scene, preferences: Preferences) -> None:
        self.window = window
        self.scene = scene
        self.preferences = preferences

    def browse(self) -> None:
        from PySide6.QtWidgets import QFileDialog

        patterns = " ".join(f"*{suffix}" for suffix in (".zip", *SUFFIXES))
        name, _ = QFileDialog.getOpenFileName(
            self.window,
            "Choose a zip, or any one picture in a folder of cards",
            filter=f"Zips and pictures ({patterns})",
        )
        if name:
            path = Path(name)
            self.try_to_use(path.parent if path.suffix.lower() in SUFFIXES else path)

    def restore(self) -> None:
        settings = self.preferences.settings
        if settings.cards:
            self.try_to_use(Path(settings.cards), settings.card_order)

    def use_built_in(self) -> None:
        self.scene.set_deck(built_in_deck())
        self.preferences.change(cards="", card_order="")

    def try_to_use(self, path: Path, order: str = "") -> None:
        try:
            self.use(path, order)
        except InvalidInputError as error:
            advice = "Choose a deck in the View menu."
            alert(self.window, "These card pictures cannot be used.", f"{error} {advice}")

    def use(self, path: Path, order: str = "") -> None:
        prepare_deck(path, order)(self)

    def show_deck(self, deck: PictureDeck, path: Path, order: str) -> None:
        self.scene.set_deck(deck)
        self.preferences.change(cards=str(path.absolute()), card_order=order)
        if deck.problems:
            alert(
                self.window, "Built-in pictures stand in for some cards.", " ".join(deck.problems)
            )

    def ask_order(self, path: Path, suits_known: bool) -> None:
        from blackjack.desktop.pictures.order_dialog import OrderDialog

        dialog = OrderDialog(self.window, path, suits_known=suits_known)
        dialog.accepted.connect(lambda: self.try_to_use(path, dialog.order))
        present(dialog)


def prepare_deck(path: Path, order: str) -> Callable[[DeckChooser], None]:
    """Load the pictures, which needs no window, and return what a chooser must then do."""
    try:
        deck = load_deck(path, order)
    except OrderNeededError as doubt:
        suits_known = doubt.suits_known
        return lambda chooser: chooser.ask_order(path, suits_known)
    return lambda chooser: chooser.show_deck(deck, path, order)
