"""The command that installs this copy again, by the tool that installed it and from its source.

It never asks an index for `blackjack`, since that name is someone else's there.
"""

import json
import re
import sys
from importlib import metadata
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname


def install_advice(extra: str = "") -> str:
    """What to run to get any missing packages, with those of an `extra` such as `[sim]`."""
    if source := _source(extra):
        return f"Run: {_installer()} {source}"
    return f'In a copy of the project, run: {_installer()} ".{extra}"'


def _installer() -> str:
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return "pipx install --force"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return "uv tool install --force"
    # On Windows the launcher runs pythonw, which would show nothing of pip's work.
    python = sys.executable.replace("pythonw.exe", "python.exe")
    needs_quotes = re.search(r"[^\w/\\:.-]", python)
    python = f'"{python}"' if needs_quotes else python
    if _record("INSTALLER").strip() == "uv":
        return f"uv pip install --python {python}"
    # PowerShell will not run a command that begins with a quoted path.
    return (
        f"python -m pip --python {python} install" if needs_quotes else f"{python} -m pip install"
    )


def _source(extra: str) -> str:
    """Where this copy came from, as an installer takes it; empty if that is unknown or gone."""
    origin = json.loads(_record("direct_url.json") or "{}")
    url = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        url = f"{vcs['vcs']}+{url}{revision}"
    if not url.startswith("file:"):
        return url and f'"blackjack{extra} @ {url}"'
    path = Path(url2pathname(urlparse(url).path))
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f'{editable}"{path}{extra}"' if path.exists() else ""


def _record(name: str) -> str:
    """One of the files that an installer leaves beside a package; empty if there is none."""
    try:
        return metadata.distribution("blackjack").read_text(name) or ""
    except metadata.PackageNotFoundError:
        return ""
