"""`blackjack pocket`: the whole game as static files, for a phone's browser."""

import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import click

from blackjack.cli.parsing import warn
from blackjack.errors import InvalidInputError
from blackjack.pocket.build import build

_PORT = 8021  # A browser keeps one save for each address, so the port should not change.


class Files(SimpleHTTPRequestHandler):
    """Serves a folder quietly, with the types that a browser insists on."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed during a download.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


@click.command()
@click.argument("folder", type=Path)
@click.option("--serve", is_flag=True, help="Serve it on this computer, and print the link.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes any free port.")
@click.option("--open", "opens", is_flag=True, help="Serve it, and open the link in the browser.")
def pocket(folder: Path, serve: bool, port: int | None, opens: bool) -> None:
    """Write the pocket app into FOLDER, for any static host to serve. It needs npm.

    \b
    blackjack pocket site
    blackjack pocket site --serve --port 0
    """
    if port is not None and not (serve or opens):
        raise InvalidInputError("--port is the port of --serve. Give both.")
    build(folder, warn)
    if not (serve or opens):
        print(f"Wrote the pocket app in {folder}.")
        return
    address = ("127.0.0.1", _PORT if port is None else port)
    try:
        server = ThreadingHTTPServer(address, partial(Files, directory=str(folder)))
    except OSError as error:
        problem = f"Cannot serve on port {address[1]}: {error.strerror}. Choose another --port."
        raise InvalidInputError(problem) from error
    with server:
        link = f"http://127.0.0.1:{server.server_port}/"
        print(link, "Press Ctrl-C to stop.", sep="\n", flush=True)
        if opens:
            Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.serve_forever()
