"""The server behind `hubbub serve`. It answers only on loopback, and only with the site's files."""

from __future__ import annotations

import re
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any, Protocol
from urllib.parse import unquote

from hubbub.publish.archive import content_type
from hubbub.publish.page import INDEX

_HASHED = re.compile(r"\w+/[0-9a-f]{16}/")


class Served(Protocol):
    policy: str

    def answer(self, name: str, query: str) -> bytes | None:
        """A file's contents, or None if there is no such file."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # On Windows, this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Served, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def do_GET(self) -> None:
        # Another site could point its own name at this machine, and so read an unreleased game.
        if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:\d+)?", self.headers.get("Host", "localhost")):
            return self.send_error(HTTPStatus.FORBIDDEN)
        path, _, query = self.path.partition("?")
        name = unquote(path).removeprefix("/") or INDEX
        body = self.server.site.answer(name, query)
        return self.send_error(HTTPStatus.NOT_FOUND) if body is None else self._send(name, body)

    do_HEAD = do_GET

    def _send(self, name: str, body: bytes) -> None:
        # Safari plays sound only from a server that answers for part of a file.
        wanted = re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", self.headers.get("Range", ""))
        part = range(len(body))[int(wanted[1]) : int(wanted[2] or len(body)) + 1] if wanted else None
        self.send_response(HTTPStatus.PARTIAL_CONTENT if part else HTTPStatus.OK)
        if part:
            self.send_header("Content-Range", f"bytes {part[0]}-{part[-1]}/{len(body)}")
            body = body[part.start : part.stop]
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if _HASHED.match(name) else "no-store"
        )
        if policy := self.server.site.policy:
            self.send_header("Content-Security-Policy", policy)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the game's diagnostics."""
