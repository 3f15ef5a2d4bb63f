"""`hubbub lsp`: serves an editor on standard input and output."""

from __future__ import annotations

import argparse
import gc
import sys


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--stdio", action="store_true", help="the only way that it talks; some editors say so"
    )


def run(_: argparse.Namespace) -> int:
    from hubbub.lsp.server import server

    gc.set_threshold(50_000, 10, 20)
    sys.setswitchinterval(0.001)
    server.start_io()
    return 0
