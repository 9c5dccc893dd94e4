"""The table's sounds: `Sounds` asks for them, and this file, run as the speaker, plays them.

The speaker is a process apart from the window, so that painting cannot make a sound stutter, a
stuck driver cannot hold the window up, and what ALSA and JACK print can be thrown away.
"""

import os
import subprocess
import sys
import time
import wave
import weakref
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import cache
from itertools import cycle, zip_longest
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from blackjack import assets

RATE = 44_100  # Samples a second.
FULL_SCALE = 32_767
BLOCK_MILLISECONDS = 15
WAKE_SECONDS = 0.03  # A device that has just started can lose its first samples.
LINGER_SECONDS = 3.0  # The device stays open this long after a sound starts; none lasts as long.
GAINS = {"quiet": 0.35, "normal": 1.0, "loud": 2.5}


@cache
def takes_of(request: str) -> Iterator[memoryview]:
    """A sound's recordings in endless turn, so that two cards in a row do not sound alike."""
    name, _, volume = request.partition(" ")
    takes, gain = [], GAINS[volume or "normal"]
    for path in sorted(assets.SOUNDS.glob(f"{name}-*.wav")):
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))
        takes.append(memoryview(array("h", (round(gain * sample) for sample in samples))))
    return cycle(takes)


def mix(waiting: SimpleQueue[str]) -> Generator["array[int]", int, None]:
    """Answer each count that is sent with that many samples of everything that is playing."""
    playing: list[memoryview] = []
    count = yield array("h")
    while True:
        # A set, since a sound that is asked for twice at once would only be louder.
        names = {waiting.get() for _ in range(waiting.qsize())}
        playing += [next(takes_of(name)) for name in names]
        parts = [sound[:count] for sound in playing]
        playing = [sound[count:] for sound in playing if len(sound) > count]
        totals = map(sum, zip_longest(bytes(count), *parts, fillvalue=0))
        count = yield array("h", (max(-FULL_SCALE, min(FULL_SCALE, total)) for total in totals))


def play_burst(names: SimpleQueue[str], open_device: Callable[[], Any]) -> None:
    """Wait for a name, open the device, and play until the names stop coming."""
    waiting: SimpleQueue[str] = SimpleQueue()
    name = names.get()
    with open_device() as device, suppress(Empty):
        samples = mix(waiting)
        next(samples)
        device.start(samples)
        time.sleep(WAKE_SECONDS)
        while True:
            waiting.put(name)
            name = names.get(timeout=LINGER_SECONDS)


def serve(names: SimpleQueue[str]) -> None:
    """Play for ever. A device that is missing is looked for again at the next sound."""
    # miniaudio would load NumPy, which costs time and memory and is not needed here.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    import miniaudio

    # The null backend would keep a thread busy playing to nobody.
    backends = [backend for backend in miniaudio.Backend if backend.name not in ("CUSTOM", "NULL")]

    def open_device() -> Any:
        return miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=BLOCK_MILLISECONDS,
            backends=backends,
            app_name="Blackjack",
        )

    while True:
        with suppress(miniaudio.MiniaudioError):
            play_burst(names, open_device)


# -P keeps the modules beside the script from hiding the standard library's.
SPEAKER_COMMAND = [sys.executable, "-P", __file__]
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Only Windows would open one.


class Sounds:
    """Plays sounds without waiting for them. With no sound device, it is silent."""

    def __init__(self) -> None:
        self._names: SimpleQueue[str | None] = SimpleQueue()
        self._relay = Thread(target=_relay, args=[self._names], name="sounds", daemon=True)
        self._finish = weakref.finalize(self, self._names.put, None)

    def play(self, name: str) -> None:
        """Start a sound, such as `win` or `win quiet`, over any that are still playing."""
        if not self._finish.alive:
            return
        if self._relay.ident is None:
            self._relay.start()
        if self._relay.is_alive():
            self._names.put(name)

    def close(self) -> None:
        """Fall silent for good, and let go of the sound device."""
        self._finish()


def _relay(names: SimpleQueue[str | None]) -> None:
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


def main() -> None:
    """The speaker: it plays each sound named on its input, and ends when the input does."""
    names: SimpleQueue[str] = SimpleQueue()
    Thread(target=serve, args=[names], daemon=True).start()
    for line in sys.stdin:
        names.put(line.strip())
    # An ordinary exit would take Python apart while the device is still calling it.
    os._exit(0)


if __name__ == "__main__":
    main()
