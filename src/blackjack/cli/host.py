"""`blackjack host`: a table for friends' phones, with no window."""

import io
import json
import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from ipaddress import IPv4Address
from queue import SimpleQueue
from typing import Any

import click
import segno

from blackjack.cards.notation import parse_cards
from blackjack.cli import host_lines
from blackjack.cli.parsing import number, option_type, warn
from blackjack.cli.play import TableOptions, house_options, setup_from
from blackjack.errors import BlackjackError, InvalidInputError
from blackjack.room.commands import Allow
from blackjack.room.evening import EveningGame
from blackjack.room.room import Room
from blackjack.store.snapshot import Evening
from blackjack.web import addresses
from blackjack.web.server import Server

_BLACK, _WHITE = 16, 231  # Of a terminal's 256 colours, these are beyond the reach of its theme.


@option_type
def _address(text: str) -> str:
    try:
        return str(IPv4Address(addresses.LOOPBACK if text == "localhost" else text))
    except ValueError as error:
        raise InvalidInputError("Give an address of this computer, as in 192.168.1.20.") from error


@click.command()
@house_options
@click.option(
    "--turn-seconds",
    type=number(0, 3600),
    metavar="N",
    help="For each decision (30); 0 for no clock.",
)
@click.option("--hints", is_flag=True, help="Let guests ask the coach.")
@click.option("--address", type=_address, metavar="A", help="Default: the home network's.")
@click.option("--port", type=number(0, 65535), metavar="N", help="Default 8021; 0 for any.")
@click.option("--new", is_flag=True, help="Start another evening, instead of resuming this one.")
@click.option("--json", "as_json", is_flag=True, help="Print the link as JSON and nothing else.")
def host(
    turn_seconds: int | None,
    hints: bool,
    address: str | None,
    port: int | None,
    new: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Host a table at which friends play from their phones, until Ctrl-C.

    \b
    blackjack host --rules casino
    blackjack host --rules casino --rounds 20 --computer 2 --hints

    Started again at the same kind of table, it resumes the evening at the same link.
    While it runs, type help to see how to free a seat, hand one back, or close the door.
    The link is the key, and nothing is encrypted: keep it to your home network.
    """
    table = TableOptions(**options)
    setup = setup_from(table, hosted=True)
    assert setup
    top, where = parse_cards(table.deck or ""), address or addresses.home_address()
    others = [] if address else _other_networks(where)
    try:  # Tried first, so that an address or port that is refused does not cost the old evening.
        addresses.listen(where, port, 0).close()
    except addresses.CannotListenError as error:
        raise addresses.CannotListenError(" ".join([str(error), *others])) from error
    jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
    with closing(EveningGame.open(setup, table.seed, top, new=new)) as game:
        room = Room(game)
        _pass_on_trouble(room, jobs)
        room.listeners.append(partial(_pass_on_trouble, room, jobs))
        seconds = Evening().turn_seconds if turn_seconds is None else turn_seconds
        room.send(None, Allow(hints=hints, turn_seconds=seconds, is_open=True))
        with closing(Server(room, jobs.put, where, port)) as server:
            # Ctrl-C waits for the job in hand, so that no move is left half made.
            signal.signal(signal.SIGINT, lambda *_: jobs.put(sys.exit))
            is_local = IPv4Address(server.address).is_loopback
            if is_local and address != server.address:
                warn(" ".join([addresses.NO_NETWORK, *others]))
            if as_json:
                print(json.dumps({"url": server.url}), flush=True)
            else:
                _print_invitation(server.url, [] if is_local else others)
                room.listeners.append(partial(_print_news, room))
            host_lines.start_reading(jobs.put, partial(_obey, room, is_quiet=as_json))
            _run(room, jobs, expects_phones=not is_local)


def _other_networks(home: str) -> list[str]:
    others = " or ".join(each for each in addresses.addresses() if each != home)
    return [f"To host on another network, give --address {others}."] if others else []


def _pass_on_trouble(room: Room, jobs: SimpleQueue[Callable[[], None]]) -> None:
    """As a job, trouble at the start is told below the tall QR code, where it will be seen."""
    for trouble in room.screen().told("trouble"):
        jobs.put(partial(warn, trouble))


def _print_news(room: Room) -> None:
    for notice in room.screen().told("news"):
        print(notice, flush=True)


def _print_invitation(url: str, others: list[str]) -> None:
    """The code is given its own colours, or a terminal with a light background would invert it."""
    code = io.StringIO()
    segno.make(url, micro=False).terminal(code, compact=True)
    for row in code.getvalue().splitlines():
        click.secho(row, sys.stdout, fg=_WHITE, bg=_BLACK)
    print(f"Point a phone's camera at the code, or open {url}")
    print("Type help to mind the seats. Ctrl-C stops hosting.", *others, flush=True)


def _obey(room: Room, line: str, *, is_quiet: bool) -> None:
    """Answer a typed line. With --json, standard output holds the link and nothing else."""
    try:
        for answer in host_lines.obey(room, line):
            print(answer, file=sys.stderr if is_quiet else sys.stdout, flush=True)
    except BlackjackError as error:
        warn(str(error))


def _run(room: Room, jobs: SimpleQueue[Callable[[], None]], *, expects_phones: bool) -> None:
    """Do the room's jobs, one at a time, until one of them ends the program."""
    advise_at = time.monotonic() + addresses.SECONDS_TO_ADVICE
    while expects_phones and not room.setup.names and time.monotonic() < advise_at:
        jobs.get()()
    if expects_phones and not room.setup.names:
        warn(addresses.FIREWALL_ADVICE)
    while True:
        jobs.get()()
