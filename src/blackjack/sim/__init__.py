"""The simulator: what a whole strategy or counting plan earns."""

import platform
import sys
from importlib.util import find_spec

from blackjack.errors import BlackjackError

MOST_ROUNDS = 10**13


def require_extra(*packages: str) -> None:
    """Say what to install, if one of these packages of the `sim` extra is missing."""
    if all(map(find_spec, packages)):
        return
    is_intel_mac = (platform.system(), platform.machine()) == ("Darwin", "x86_64")
    if is_intel_mac and sys.version_info >= (3, 14):
        raise BlackjackError(
            "Simulating needs Numba, which on an Intel Mac needs Python 3.11 to 3.13."
        )
    from blackjack.installation import install_advice  # Slow to load.

    raise BlackjackError(f"Simulating needs the sim extra. {install_advice('[sim]')}")
