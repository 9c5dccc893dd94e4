"""`blackjack host`: a table for friends' phones, with no window."""

import json
import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing
from ipaddress import IPv4Address
from queue import SimpleQueue
from typing import Any

import click
import segno

from blackjack.cards.notation import parse_cards
from blackjack.cli.parsing import number, option_type, warn
from blackjack.cli.play import TableOptions, house_options, setup_from
from blackjack.errors import InvalidInputError
from blackjack.room.evening import EveningGame
from blackjack.room.hosted import HostedRoom
from blackjack.store.snapshot import Evening
from blackjack.web import addresses
from blackjack.web.server import Server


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

    Started again with the same options, it resumes the evening at the same link.
    The link is the key, and nothing is encrypted: keep it to your home network.
    """
    table = TableOptions(**options)
    setup = setup_from(table, hosted=True)
    assert setup
    top, home = parse_cards(table.deck or ""), addresses.home_address()
    if new:  # An address or port that is refused must not cost the old evening.
        addresses.listen(address or home, port, 0).close()
    jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
    with closing(EveningGame.open(setup, table.seed, top, new=new)) as game:
        room = HostedRoom(game)
        seconds = Evening().turn_seconds if turn_seconds is None else turn_seconds
        room.allow(hints=hints, turn_seconds=seconds, is_open=True)
        with closing(Server(room, jobs.put, address or home, port)) as server:
            is_local = IPv4Address(server.address).is_loopback
            others = [] if address else _other_networks(home)
            if is_local and address != server.address:
                warn(" ".join([addresses.NO_NETWORK, *others]))
            if as_json:
                print(json.dumps({"url": server.url}), flush=True)
            else:
                segno.make(server.url, micro=False).terminal(compact=True)
                print(f"Point a phone's camera at the code, or open {server.url}")
                print("Ctrl-C stops hosting.", *([] if is_local else others), flush=True)
            _run(room, jobs, is_quiet=as_json, expects_phones=not is_local)


def _other_networks(home: str) -> list[str]:
    others = " or ".join(each for each in addresses.addresses() if each != home)
    return [f"To host on another network, give --address {others}."] if others else []


def _run(
    room: HostedRoom, jobs: SimpleQueue[Callable[[], None]], *, is_quiet: bool, expects_phones: bool
) -> None:
    """Run the room. Ctrl-C waits for the job in hand, so that no move is left half made."""

    def tell(_frames: object) -> None:
        if trouble := room.screen().trouble:
            warn(trouble)
        for notice in () if is_quiet else room.notices:
            print(notice, flush=True)

    signal.signal(signal.SIGINT, lambda *_: jobs.put(sys.exit))
    room.listeners.append(tell)
    advise_at = time.monotonic() + addresses.SECONDS_TO_ADVICE
    while expects_phones and not room.guests and time.monotonic() < advise_at:
        jobs.get()()
    if expects_phones and not room.guests:
        warn(addresses.FIREWALL_ADVICE)
    while True:
        jobs.get()()
