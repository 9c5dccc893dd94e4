"""The simulator: what a whole strategy or counting plan earns."""

from importlib.util import find_spec

from blackjack.errors import REINSTALL, BlackjackError

MOST_ROUNDS = 10**13


def require_extra(*packages: str) -> None:
    """Say what to install, if one of these packages of the `sim` extra is missing."""
    if not all(map(find_spec, packages)):
        raise BlackjackError(
            f"Simulating needs the sim extra, and on an Intel Mac Python 3.11 to 3.13. {REINSTALL}"
        )
