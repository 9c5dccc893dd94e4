"""Settings, tied to the menu items that change them."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from blackjack.errors import BlackjackError
from blackjack.store.settings import Settings


class Preferences(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = Settings.load()

    def bind(self, action: QAction, name: str) -> None:
        action.setChecked(getattr(self.settings, name))
        action.toggled.connect(lambda on: self.change(**{name: on}))

    def change(self, **values: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **values)
        if self.settings != before:
            try:
                self.settings.save()
            except BlackjackError as error:
                self.failed.emit(f"This choice cannot be saved for next time. {error}")
