"""`hubbub serve`: play in the browser, reloading on each edit. It serves a built site too."""

from __future__ import annotations

import argparse
import contextlib
import sys
import threading
from pathlib import Path

from hubbub.cli.arguments import game_path
from hubbub.errors import Diagnostic
from hubbub.publish.built import BuiltSite, is_built
from hubbub.publish.live import LiveSite
from hubbub.publish.server import Served, Server

PORTS = range(8000, 8020)
"""Tried in turn. A browser keeps saves by port, so the first is used whenever it is free."""


def _game_or_site(text: str) -> Path:
    return Path(text) if is_built(Path(text)) else game_path(text)


def configure(parser: argparse.ArgumentParser) -> None:
    about = "a game's folder, an .ink file, a built site or its zip, or the built Studio"
    parser.add_argument("game", metavar="GAME", type=_game_or_site, help=about)
    parser.add_argument("--port", metavar="N", type=int, help=f"the port to listen on (default: {PORTS[0]})")


def _tell(diagnostics: list[Diagnostic], seconds: float) -> None:
    for diagnostic in diagnostics:
        print(diagnostic, file=sys.stderr)
    failed = any(diagnostic.severity == "error" for diagnostic in diagnostics)
    print("Waiting for the errors to be mended." if failed else f"Built in {seconds:.2f} s.", flush=True)


def _listen(site: Served, args: argparse.Namespace) -> Server:
    for port in PORTS if args.port is None else [args.port]:
        try:
            return Server(site, port)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", error)
    raise args.wrong_call(f"cannot listen on port {port} ({reason}). Choose another with --port")


def run(args: argparse.Namespace) -> int:
    # A site may have been built into the game's own folder.
    is_site = is_built(args.game) and not (args.game / "game.yaml").exists()
    site = BuiltSite(args.game) if is_site else LiveSite(args.game, _tell)
    with _listen(site, args) as server, contextlib.suppress(KeyboardInterrupt):
        if isinstance(site, LiveSite):
            threading.Thread(target=site.follow, args=[threading.Event()], daemon=True).start()
            print(f"Play at {server.url} and edit as you go. Ctrl+C stops.", flush=True)
        else:
            print(f"Open {server.url} in a browser. Ctrl+C stops.", flush=True)
        server.serve_forever()
    return 0
