"""A real `blackjack host` on the loopback address, and a program's three requests."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit


class Host:
    def __init__(self, *options, typed=subprocess.DEVNULL):
        self._typed = typed
        self.options = ["--address", "127.0.0.1", "--port", "0", "--json", *map(str, options)]
        self.start()

    def start(self):
        command = [sys.executable, "-m", "blackjack", "host", *self.options]
        self.process = subprocess.Popen(
            command, stdin=self._typed, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        self.url = json.loads(self.process.stdout.readline())["url"]
        self.port = urlsplit(self.url).port

    def kill(self):
        """Returns what the host wrote on standard error."""
        self.process.kill()
        return self.process.communicate()[1].decode()

    def request(self, path, body=None, token=None):
        """The status and the JSON of the reply. A `path` that starts with / has no code."""
        path = path if path.startswith("/") else f"{urlsplit(self.url).path}/{path}"
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            connection.request("GET" if body is None else "POST", path, data, headers)
            reply = connection.getresponse()
            return reply.status, json.load(reply)
        finally:
            connection.close()

    def join(self, name):
        return self.request("join", {"name": name})[1]["token"]

    def state(self, token):
        return self.request("state", token=token)[1]

    def send(self, token, line):
        return self.request("send", {"line": line, "ticket": self.state(token)["ticket"]}, token)[1]
