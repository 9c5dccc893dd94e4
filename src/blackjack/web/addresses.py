"""The address and port at which friends can reach this computer."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from blackjack.errors import BlackjackError

USUAL_PORT = 8021
SECONDS_TO_ADVICE = 45
LOOPBACK = "127.0.0.1"
NO_NETWORK = "This computer is on no home network, so only a browser on it can join."
FIREWALL_ADVICE = (
    "Nobody has joined yet. Phones must be on this same network, and not on its guest Wi-Fi; "
    "and this computer's firewall must let Python take connections."
)
_NOT_A_HOME = re.compile(
    r"docker|br-|veth|virbr|vmnet|vmware|vbox|virtual|bridge|tun|tap|wg|wireguard|vpn|ppp|zt|"
    r"zerotier|tailscale|nordlynx",
    re.IGNORECASE,
)


def addresses() -> dict[str, bool]:
    """This computer's addresses, the likeliest first, and whether each looks like a home's."""
    found = {}
    for adapter in ifaddr.get_adapters():
        for ip in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local):
                found[str(ip)] = ip.is_private and not _NOT_A_HOME.search(adapter.nice_name)
    order = sorted(found, key=lambda ip: (not found[ip], not ip.startswith("192.168."), ip))
    return {ip: found[ip] for ip in order}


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
        raise BlackjackError(f"Cannot listen on {where}: {reason}.") from error
