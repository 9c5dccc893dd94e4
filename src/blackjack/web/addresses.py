"""The address and port at which friends can reach this computer."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from blackjack.errors import BlackjackError

USUAL_PORT = 8021
SECONDS_TO_ADVICE = 45
LOOPBACK = "127.0.0.1"
NO_NETWORK = "No home network was found, so only a browser on this computer can join."
FIREWALL_ADVICE = (
    "Nobody has joined yet. Phones must be on this same network, and not on its guest Wi-Fi; "
    "and this computer must be off any VPN, with a firewall that lets Python take connections."
)
_FAR_AWAY = ("198.51.100.1", 9)  # Reserved for examples, so only the default route leads there.


class CannotListenError(BlackjackError):
    """The address or the port cannot be had."""


def addresses() -> dict[str, bool]:
    """This computer's addresses, and whether each is the home network's, which comes first.

    The home network is the one with the default route, provided that it is a private one.
    """
    ips = [ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    found = sorted(IPv4Address(each.ip) for each in ips)
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    routed = _routed_address()
    usable.sort(key=lambda ip: str(ip) != routed)
    return {str(ip): str(ip) == routed and ip.is_private for ip in usable}


def _routed_address() -> str | None:
    """This computer's address on its default route. Connecting a UDP socket sends no packet."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def home_address() -> str:
    """The home network's address; with none, the one that only this computer can reach."""
    return next((ip for ip, is_home in addresses().items() if is_home), LOOPBACK)


def listen(address: str, asked: int | None, last: int) -> socket.socket:
    """A socket on the port `asked` for, or else the `last` one used, or else any that is free."""
    usual = last or (USUAL_PORT if asked is None else 0)
    if not asked:
        with suppress(OSError):
            return socket.create_server((address, usual))
    try:
        return socket.create_server((address, asked or 0))
    except OSError as error:
        where = f"port {asked} of {address}" if asked else address
        reason = (error.strerror or "").partition(" (")[0].rstrip(".")
        raise CannotListenError(f"Cannot listen on {where}: {reason}.") from error
