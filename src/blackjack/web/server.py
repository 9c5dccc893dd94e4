"""The HTTP side of a hosted table. It checks who is asking, and hands the rest to the room."""

import asyncio
import html
import logging
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from blackjack.errors import BlackjackError, IllegalMoveError, InvalidInputError
from blackjack.room import protocol
from blackjack.room.coaching import AskCoach
from blackjack.room.commands import Act, Allow, Command, Join
from blackjack.room.lines import parse_line
from blackjack.room.programs import guests_json
from blackjack.room.query import Query
from blackjack.room.room import Room
from blackjack.store.snapshot import Guest
from blackjack.web.addresses import home_address, listen

Answer = TypeVar("Answer")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]

LONGEST_BODY, LONGEST_LINE, MOST_CONNECTIONS, MOST_WATCHES = 16_384, 200, 256, 8
REQUESTS_A_SECOND, GUESSES_A_SECOND = 200, 5
_BURST_SECONDS, _WATCH_SECONDS, _BODY_SECONDS, _TICK_SECONDS = 4, 20, 10, 0.2
_CODE_LETTERS, _CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 8  # No 0, O, 1, I or L.
_PACKAGE = Path(__file__).parents[1]
_FOLDERS = {"page": "web/page", "cards": "assets/cards", "sounds": "assets/sounds"}
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# It stands alone, since the table's own files are served only to those who have the link.
_REFUSAL_PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Blackjack</title>
<body style="margin: 25vh 24px 0; background: #120d0a; color: #f4efe2; text-align: center;
             font: 20px / 1.4 system-ui, sans-serif">
<h1 style="color: #e2c275; font-family: Georgia, serif">Blackjack</h1>
<p>{reason}</p>
"""
_REFUSAL_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A request that makes no sense, as when a phone tries https://, is no news for the host."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


_LOG = logging.getLogger(__name__)
_LOG.addFilter(_is_our_fault)


class _Joining(msgspec.Struct):
    name: str


class _Sending(msgspec.Struct):
    line: str
    ticket: Any = None


class _RefusedError(Exception):
    """Its arguments are an HTTP status and the reason."""


class _Allowance:
    """So many a second for each key, with a few seconds' worth in hand."""

    def __init__(self, a_second: int) -> None:
        self._step = 1 / a_second
        self._paid_until: dict[object, float] = {}

    def check(self, key: object) -> None:
        if self._paid_until.get(key, 0) > time.monotonic() + _BURST_SECONDS:
            raise _RefusedError(429, "Too many requests. Wait a moment.")

    def spend(self, key: object) -> None:
        self.check(key)
        now = time.monotonic()
        self._paid_until = {key: then for key, then in self._paid_until.items() if then > now}
        self._paid_until[key] = self._paid_until.get(key, now) + self._step


class Server:
    """Serves from a thread of its own. `post` must have a job run on the room's thread."""

    def __init__(
        self,
        room: Room,
        post: Callable[[Callable[[], None]], None],
        address: str,
        port: int | None = None,
    ) -> None:
        assert room.hosting
        self._room, self._hosting, self._post = room, room.hosting, post
        evening = room.hosting.evening
        self._socket = listen(address, port, evening.port)
        letters = (secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        code, port = evening.code or "".join(letters), self._socket.getsockname()[1]
        room.send(None, Allow(code=code, port=port))
        self.address = home_address() if address == "0.0.0.0" else address
        self.url = f"http://{self.address}:{evening.port}/{evening.code}"
        self._requests, self._guesses = _Allowance(REQUESTS_A_SECOND), _Allowance(GUESSES_A_SECOND)
        self._heard: dict[object, float] = {}
        self._watches: Counter[str] = Counter()
        self._changed, self._stopped = asyncio.Event(), asyncio.Event()
        # Windows's default loop stops listening after one reset connection (CPython bug 93821).
        self._loop = asyncio.SelectorEventLoop()
        room.listeners.append(self._hear)
        self._thread = Thread(
            target=self._loop.run_until_complete, args=[self._serve()], daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._room.listeners.remove(self._hear)
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_BODY)
        app.add_routes(
            [
                web.get("/{code}{slash:/?}", self._file),
                web.get("/{code}/{folder:page|cards|sounds}/{name:[-\\w]+\\.\\w+}", self._file),
                web.post("/{code}/join", self._join),
                web.get("/{code}/state", self._state),
                web.post("/{code}/send", self._send),
                web.get("/{code}/watch", self._watch),
                web.post("/{code}/press", self._press),
                web.get("/{code}/hint", self._hint),
            ]
        )
        runner = web.AppRunner(
            app, logger=_LOG, access_log=None, shutdown_timeout=0.1, handler_cancellation=True
        )
        await runner.setup()
        server = await self._loop.create_server(lambda: self._admit(runner), sock=self._socket)
        while not self._stopped.is_set():
            self._post(self._mind_the_clock)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), _TICK_SECONDS)
        # Clients are cut off, not waited for: a phone that has stalled may never finish.
        server.close()
        assert runner.server
        transports = [each.transport for each in runner.server.connections if each.transport]
        await runner.cleanup()
        for transport in transports:
            if transport.get_write_buffer_size():
                transport.abort()

    def _mind_the_clock(self) -> None:
        if self._hosting.is_time_up:
            self._room.send(None, Act.TIME_UP)

    def _admit(self, runner: web.AppRunner) -> asyncio.Protocol:
        """At the limit, a new connection pushes out the one least recently used by a guest."""
        assert runner.server
        connections = [each for each in runner.server.connections if each.transport]
        self._heard = {each: self._heard.get(each, 0) for each in connections}
        for quiet in sorted(connections, key=lambda each: self._heard[each])[:-MOST_CONNECTIONS]:
            quiet.force_close()
        return runner.server()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._check(request)
            response = await handler(request)
        except _RefusedError as refusal:
            response = _refusal(request, *refusal.args)
        except web.HTTPException as refusal:
            response = _refusal(request, refusal.status, f"{refusal.reason}.")
        for header, value in _HEADERS.items():
            response.headers.setdefault(header, value)
        return response

    def _check(self, request: web.Request) -> None:
        """Each guest has an allowance of their own, so a stranger's guesses cannot spend it."""
        guest = self._hosting.guest_with(_token(request))
        if guest:
            self._heard[request.protocol] = time.monotonic()
        else:
            self._guesses.check(request.remote)
        self._requests.spend(guest.token if guest else request.remote)
        code = request.path.split("/")[1].lower().encode(errors="replace")
        if not secrets.compare_digest(code, self._hosting.evening.code.encode()):
            self._guesses.spend(request.remote)
            raise _RefusedError(404, "There is no table at this link.")

    async def _file(self, request: web.Request) -> web.Response:
        found = request.match_info
        path = _PACKAGE / _FOLDERS[found.get("folder", "page")] / found.get("name", "index.html")
        if not (path.suffix in _TYPES and path.is_file()):
            raise web.HTTPNotFound
        body = path.read_bytes()
        if path.suffix == ".html":
            body = body.replace(b"{base}", f"/{self._hosting.evening.code}".encode())
            body = body.replace(b"{entry}", b"page/guest.js")
        cache = "no-cache" if path.parent.name == "page" else "max-age=86400"
        response = web.Response(
            body=body, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": cache}
        )
        response.enable_compression()
        return response

    async def _join(self, request: web.Request) -> web.Response:
        join = Join((await _body(request, _Joining)).name, secrets.token_urlsafe(16))
        try:
            await self._in_room(lambda: self._room.send(None, join))
            return _json({"token": join.token})
        except (InvalidInputError, IllegalMoveError) as error:
            raise _RefusedError(
                400 if isinstance(error, InvalidInputError) else 409, str(error)
            ) from error

    async def _state(self, request: web.Request) -> web.Response:
        return _json(await self._as_guest(request, partial(guests_json, self._room, self._hosting)))

    async def _send(self, request: web.Request) -> web.Response:
        await self._require_seat(request)
        sent = await _body(request, _Sending)

        def send(guest: Guest) -> dict[str, Any]:
            error = self._try(guest, sent, _programs_line)
            return guests_json(self._room, self._hosting, guest, error)

        return _json(await self._as_guest(request, send))

    async def _press(self, request: web.Request) -> web.Response:
        """A command from the page, whose line is its JSON. What follows comes by `_watch`."""
        await self._require_seat(request)
        sent = await _body(request, _Sending)

        def press(guest: Guest) -> dict[str, Any]:
            return {"error": self._try(guest, sent, _pages_command), "ticket": str(guest.ticket)}

        return _json(await self._as_guest(request, press))

    async def _watch(self, request: web.Request) -> web.Response:
        """The page's whole screen, once the room's version is another than the one `after`."""
        hosting, token, after = self._hosting, _token(request), request.query.get("after", "")
        version = int(after) if after.isascii() and after.isdecimal() and len(after) < 20 else -1
        if version == hosting.version and hosting.guest_with(token):
            if self._watches[token] >= MOST_WATCHES:
                raise _RefusedError(429, "This seat is open in too many pages.")
            self._watches[token] += 1
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), _WATCH_SECONDS)
            finally:
                self._watches[token] -= 1

        def look(guest: Guest) -> dict[str, Any]:
            return {
                "version": hosting.version,
                "you": guest.name,
                "ticket": str(guest.ticket),
                "frames": hosting.frames_since(version, guest.name) if version >= 0 else [],
                "screen": self._room.screen(guest.name),
            }

        return _json(await self._as_guest(request, look))

    async def _hint(self, request: web.Request) -> web.Response:
        job = await self._as_guest(request, lambda guest: self._room.ask(guest.name, AskCoach()))
        return _json(await asyncio.to_thread(job))

    def _try(self, guest: Guest, sent: _Sending, read: Callable[[str], Command]) -> str | None:
        """Give the room a line, and return why it was refused, if it was."""
        try:
            if len(sent.line) > LONGEST_LINE:
                raise InvalidInputError(f"A line can have at most {LONGEST_LINE} characters.")
            command = read(sent.line)
            self._hosting.check_ticket(guest, sent.ticket)
            self._room.send(guest.name, command)
        except BlackjackError as error:
            return str(error)
        return None

    async def _require_seat(self, request: web.Request) -> None:
        await self._as_guest(request, lambda guest: None)

    async def _as_guest(self, request: web.Request, job: Callable[[Guest], Answer]) -> Answer:
        def checked() -> Answer:
            if guest := self._hosting.guest_with(_token(request)):
                return job(guest)
            raise _RefusedError(401, "This token has no seat. Join the table.")

        return await self._in_room(checked)

    async def _in_room(self, job: Callable[[], Answer]) -> Answer:
        outcome: Future[Answer] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(job())
                except Exception as error:
                    outcome.set_exception(error)

        self._post(run)
        return await asyncio.wrap_future(outcome)

    def _hear(self) -> None:
        def wake() -> None:
            self._changed.set()
            self._changed = asyncio.Event()

        self._loop.call_soon_threadsafe(wake)


def _programs_line(line: str) -> Command:
    return parse_line(line, Act.LEAVE, Act.REMATCH)


def _pages_command(line: str) -> Command:
    command = protocol.read(line)
    if isinstance(command, Query):
        raise InvalidInputError("A guest can ask only the coach.")
    return command


def _token(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _body(request: web.Request, kind: type[Answer]) -> Answer:
    try:
        return msgspec.json.decode(await asyncio.wait_for(request.read(), _BODY_SECONDS), type=kind)
    except TimeoutError as error:
        raise web.HTTPRequestTimeout from error
    except (ValueError, RecursionError, web.RequestPayloadError) as error:
        raise _RefusedError(400, f"The body is not the JSON expected: {error}.") from error


def _refusal(request: web.Request, status: int, reason: str) -> web.Response:
    """JSON for a program, and a page for someone who has opened a wrong link."""
    if "text/html" in request.headers.get("Accept", ""):
        page = _REFUSAL_PAGE.format(reason=html.escape(reason))
        headers = {"Content-Security-Policy": _REFUSAL_POLICY}
        return web.Response(status=status, text=page, headers=headers, content_type="text/html")
    return _json({"error": reason}, status)


def _json(value: object, status: int = 200) -> web.Response:
    body, headers = msgspec.json.encode(value), {"Cache-Control": "no-store"}
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")
