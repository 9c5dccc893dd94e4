"""The lines that a host types under `blackjack host`, to mind the seats and the door."""

import errno
import signal
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from threading import Event, Thread

from blackjack.errors import InvalidInputError, quoted
from blackjack.names import left_to_right, name_key
from blackjack.room.commands import Allow, Free, HandBack
from blackjack.room.hosting import MISSES_TO_BE_AWAY, Hosting
from blackjack.room.room import Room
from blackjack.store.snapshot import Guest
from blackjack.table.money import chips_phrase

HELP = """\
who        List the guests.
free NAME  Free a seat, as if its guest had left.
hand NAME  Give a seat and its chips to the next guest who joins under that name.
close      Close the door to newcomers.
open       Open it again.
Ctrl-C stops hosting."""


def obey(room: Room, line: str) -> list[str]:
    """Do what the line says, and return the answer. Any other line raises `InvalidInputError`."""
    words, hosting = line.split(), room.hosting
    assert hosting
    if not words:
        return []
    match words[0].lower(), " ".join(words[1:]):
        case "who", "":
            guests = [_describe(hosting, guest) for guest in hosting.guests]
            return [*(guests or ["Nobody is seated."]), _door(hosting)]
        case "free", name if name:
            guest = _guest_called(hosting, name)
            room.send(None, Free(guest.name))
            when = "will be free after this round" if guest in hosting.guests else "is free"
            return [f"The seat of {guest.name} {when}."]
        case "hand", name if name:
            guest = _guest_called(hosting, name)
            room.send(None, HandBack(guest.name))
            return [f"The next guest to join as {guest.name} gets that seat and its chips."]
        case (("free" | "hand") as word, _):
            raise InvalidInputError(f"Say whose seat, as in {word} Ann.")
        case (("close" | "open") as word, ""):
            room.send(None, Allow(is_open=word == "open"))
            return [_door(hosting)]
        case "help", _:
            return HELP.splitlines()
    raise InvalidInputError(
        f"{quoted(line.strip())} is not one of who, free NAME, hand NAME, close, open and help."
    )


def _guest_called(hosting: Hosting, name: str) -> Guest:
    for guest in hosting.guests:
        if name_key(guest.name) == name_key(name):
            return guest
    raise InvalidInputError(f"Nobody called {quoted(name)} has a seat. Type who to see who has.")


def _describe(hosting: Hosting, guest: Guest) -> str:
    """As in `Ann · 1,000 chips · away`."""
    player = next(each for each in hosting.table.engine.players if each.name == guest.name)
    chips = "" if player.bankroll is None else chips_phrase(player.bankroll)
    status = ""
    if guest.is_leaving:
        status = "leaving"
    elif guest.token == "":
        status = "may now join again"
    elif guest.misses >= MISSES_TO_BE_AWAY:
        status = "away"
    return left_to_right(" · ".join(filter(None, [guest.name, chips, status])))


def _door(hosting: Hosting) -> str:
    return "The door is open." if hosting.evening.is_open else "The door is closed to newcomers."


def start_reading(post: Callable[[Callable[[], None]], None], hear: Callable[[str], None]) -> None:
    """From a thread of its own, `post` a job for each line of input, in which to `hear` it."""

    def read() -> None:
        for line in _typed_lines():
            heard = Event()
            post(partial(hear, line))
            post(heard.set)
            heard.wait()  # Endless input must not crowd out the guests' moves.

    if sys.platform != "win32":  # Reading in the background would suspend the whole table.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    Thread(target=read, daemon=True).start()


def _typed_lines() -> Iterator[str]:
    """The lines of standard input, until it ends or cannot be read."""
    while True:
        try:
            # With no buffer, since Python cannot end while a thread is waiting inside one.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as typed:
                for line in typed:
                    yield line.decode(sys.stdin.encoding, "replace").removeprefix("\ufeff")
            return
        except OSError as error:
            if error.errno != errno.EIO:
                return
            time.sleep(1)  # We are in the background, and may be brought to the front again.
