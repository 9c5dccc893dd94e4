"""Choosing the player's own deck, and remembering the choice."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from blackjack.desktop.alerts import alert, present
from blackjack.desktop.pictures.deck import PictureDeck, built_in_deck, deck_path, load_deck
from blackjack.desktop.pictures.order import OrderNeededError
from blackjack.desktop.pictures.source import suffixes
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

        patterns = " ".join(f"*{suffix}" for suffix in (".zip", *suffixes()))
        name, _ = QFileDialog.getOpenFileName(
            self.window,
            "Choose a zip, a sheet of cards, or any one picture in a folder of cards",
            filter=f"Zips and pictures ({patterns})",
        )
        if name:
            self.try_to_use(Path(name))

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
        prepare_deck(path, order, recall=False)(self)

    def show_deck(self, deck: PictureDeck, path: Path, order: str) -> None:
        self.scene.set_deck(deck)
        self.preferences.change(cards=str(path.absolute()), card_order=order)
        if deck.problems:
            alert(
                self.window, "Built-in pictures stand in for some cards.", " ".join(deck.problems)
            )

    def ask_order(
        self, path: Path, deck: PictureDeck, doubt: OrderNeededError, recall: bool
    ) -> None:
        settings = self.preferences.settings
        if recall and settings.card_order and settings.cards == str(path.absolute()):
            self.restore()
            return
        from blackjack.desktop.pictures.order_dialog import OrderDialog

        dialog = OrderDialog(self.window, deck, doubt)
        dialog.accepted.connect(lambda: self.try_to_use(path, dialog.order))
        present(dialog)


def prepare_deck(path: Path, order: str, *, recall: bool = True) -> Callable[[DeckChooser], None]:
    """Load the pictures, which needs no window, and return what a chooser must then do.

    With `recall`, an order that was given for them last time is not asked for again.
    """
    path = deck_path(path)
    try:
        deck = load_deck(path, order)
    except OrderNeededError as error:
        doubt, deck = error, load_deck(path, str(error.guess))
        return lambda chooser: chooser.ask_order(path, deck, doubt, recall and not order)
    return lambda chooser: chooser.show_deck(deck, path, order)
