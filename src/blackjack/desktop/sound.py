"""The table's sounds, as the window asks for them. `speaker.py` plays them."""

import subprocess
import sys
import weakref
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject

from blackjack.room.screen import Sound

# -P keeps the modules beside the script from hiding the standard library's.
SPEAKER_COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("speaker.py"))]
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Only Windows would open one.


class Sounds(QObject):
    """Plays sounds without waiting for them. With no sound device, it is silent."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._names: SimpleQueue[Sound | None] = SimpleQueue()
        self._relay = Thread(target=_relay, args=[self._names], name="sounds", daemon=True)
        self._finish = weakref.finalize(self, self._names.put, None)

    def play(self, name: Sound) -> None:
        """Start a sound, over any that are still playing."""
        if not self._finish.alive:
            return
        if self._relay.ident is None:
            self._relay.start()
        if self._relay.is_alive():
            self._names.put(name)

    def close(self) -> None:
        """Fall silent for good, and let go of the sound device."""
        self._finish()


def _relay(names: SimpleQueue[Sound | None]) -> None:
    """Start the speaker and pass it each name, until `None` comes or the speaker has gone."""
    with (
        suppress(OSError),
        subprocess.Popen(
            SPEAKER_COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            creationflags=_NO_CONSOLE,
        ) as speaker,
    ):
        while name := names.get():
            print(name, file=speaker.stdin, flush=True)
