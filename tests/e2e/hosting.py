"""Local servers for a game: a stand-in for itch.io, and `hubbub serve`. And how to start a browser."""

import contextlib
import functools
import gzip
import mimetypes
import re
import shutil
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

# With no Chromium on PATH, Playwright uses its own. It would turn the partitioning of storage off.
CHROMIUM_OPTIONS = {
    "executable_path": next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None),
    "args": ["--disable-gpu", "--disable-quic", "--disable-features=PaintHolding,Translate,HttpsUpgrades"],
}

EMBEDDING = """<!doctype html><html lang="en"><title>A game's page</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin:0"><iframe title="Game" src="{url}" allow="autoplay; fullscreen *" scrolling="no"
style="display:block;border:0;width:100vw;height:100vh"></iframe></html>"""

HOST_SCRIPT = "htmlgame.js"
APPENDED = '<script defer src="{origin}/static/0/' + HOST_SCRIPT + '" type="text/javascript"></script>'
COMPRESSED_BY_ITCH = (".css", ".html", ".js", ".wasm")
PACKETS = 8192


class Line:
    """A connection that all requests share. Opening a socket costs a round trip, and so does each request."""

    def __init__(self, megabits, latency=0.04):
        self.latency = latency
        self._rate = megabits * 125_000
        self._lock = threading.Lock()
        self._free_at = 0

    def carry(self, size):
        with self._lock:
            due = self._free_at = max(self._free_at, time.monotonic() - 0.002) + size / self._rate
        time.sleep(max(0, due - time.monotonic()))


class Host(ThreadingHTTPServer):
    """Serves each folder under a path of its own. Names are case-sensitive; a missing file is a 403.

    As on itch.io, a site that is embedded lies in a frame on another site, and has a script from
    that one appended to its page. `faults` maps the end of a path to a status, to a wrong content
    type, or to an event that the answer waits for. Only with `ranges` is part of a file ever sent.
    """

    request_queue_size = 128

    def __init__(self, *, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.line = None
        self.compress = compress
        self.folders = []
        self.embedded = []
        self.appended = {}  # The origin of the script that is appended to each folder's page.
        self.faults = {}
        self.ranges = False
        self.sent = []  # The path and size of each answer.

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def add(self, folder):
        self.folders.append(Path(folder))
        return f"http://127.0.0.1:{self.server_port}/html/{len(self.folders) - 1}/"

    def folder_of(self, url):
        return self.folders[int(urlsplit(url).path.split("/")[2])]

    def embed(self, url, script_origin=None):
        """A page on another site, which `localhost` is to `127.0.0.1`, that frames a new upload of `url`."""
        other_site = f"http://localhost:{self.server_port}"
        upload = self.add(self.folder_of(url))
        self.appended[len(self.folders) - 1] = other_site if script_origin is None else script_origin
        self.embedded.append(f"{upload}index.html?{urlsplit(url).query}")
        return f"{other_site}/game/{len(self.embedded) - 1}/"

    def handle_error(self, *_):
        """Browsers hang up whenever a page closes."""


@functools.lru_cache(maxsize=500)
def gzipped(body):
    return gzip.compress(body, 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        if host.line:
            time.sleep(host.line.latency)
        fault = next((fault for end, fault in host.faults.items() if path.endswith(end)), None)
        if isinstance(fault, int):
            return self.send_error(fault)
        if isinstance(fault, threading.Event):
            fault = fault.wait() and None
        try:
            _, kind, number, name = path.split("/", 3)
            name = name or "index.html"
            body = self.content(kind, int(number), name)
        except (OSError, IndexError, ValueError):
            return self.send_error(403)
        wanted = host.ranges and re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers.get("Range", ""))
        self.send_response(206 if wanted else 200)
        self.send_header("Content-Type", fault or mimetypes.guess_type(name)[0] or "application/octet-stream")
        if wanted:
            first, last = int(wanted[1]), min(int(wanted[2] or len(body)), len(body) - 1)
            self.send_header("Content-Range", f"bytes {first}-{last}/{len(body)}")
            body = body[first : last + 1]
        elif host.compress and name.endswith(COMPRESSED_BY_ITCH):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        host.sent.append((name, len(body)))
        for at in range(0, len(body) if self.command == "GET" else 0, PACKETS):
            if host.line:
                host.line.carry(len(body[at : at + PACKETS]))
            self.wfile.write(body[at : at + PACKETS])
        return None

    def setup(self):
        super().setup()
        if self.server.line:
            time.sleep(self.server.line.latency)

    do_HEAD = do_GET

    def content(self, kind, number, name):
        host = self.server
        if kind == "game":
            return EMBEDDING.format(url=host.embedded[number]).encode()
        if kind == "static":
            return b"document.documentElement.dataset.hosted = 'yes'; console.log('The host is here.');"
        body = (host.folders[number] / name).read_bytes()
        if name == "index.html" and number in host.appended:
            body += APPENDED.format(origin=host.appended[number]).encode()
        return body

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(game):
    """Runs `hubbub serve`, and gives its URL."""
    command = [sys.executable, "-m", "hubbub", "serve", game, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(match[0] for line in server.stdout if (match := re.search(r"http://\S+", line)))
        finally:
            server.terminate()
