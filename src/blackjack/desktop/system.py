"""Whether this machine can show a window. Qt aborts when it cannot, so this looks first.

It imports nothing but the standard library, so the Makefile can run it before anything is
installed: it then prints the Debian packages that are missing.
"""

import ctypes
import os
import sys

# Each library that Qt loads, with its package on Debian and Ubuntu.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def uses_x11() -> bool:
    return _platform() == "xcb"


def _platform() -> str | None:
    """The first that Qt will try of its platforms, leaving out Wayland where none is running."""
    usual = "wayland;xcb" if sys.platform == "linux" else sys.platform
    for entry in (os.environ.get("QT_QPA_PLATFORM") or usual).split(";"):
        name = entry.partition(":")[0].lower()  # Options may follow the name.
        if name and (_has_wayland() or not name.startswith("wayland")):
            return name
    return None


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name and os.path.exists(os.path.join(os.environ.get("XDG_RUNTIME_DIR", ""), name)))


def has_display() -> bool:
    if not uses_x11():
        return _platform() is not None
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # The missing library is the thing to report.
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # A good connection stays open: an X server may reset when its last client leaves.
    return not xcb.xcb_connection_has_error(connection)


def missing_packages(*, x11: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    libraries = _ALWAYS | _FOR_X11 if x11 else _ALWAYS
    return [package for library, package in libraries.items() if not _loads(library)]


def install_advice(*, x11: bool) -> str:
    """What to install before Qt can start; empty if nothing."""
    packages = " ".join(missing_packages(x11=x11))
    return packages and (
        f"Qt needs system libraries. On Debian or Ubuntu run: sudo apt-get install {packages}"
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    print(*missing_packages(x11=True))
