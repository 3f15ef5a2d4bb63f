"""The arguments that several commands take."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from hubbub.compiler.game import Compiled, compile_game


def game_path(text: str) -> Path:
    path = Path(text)
    if not path.exists():
        raise argparse.ArgumentTypeError(f'there is no folder or file called "{text}"')
    if path.is_file() and path.suffix.lower() != ".ink":
        raise argparse.ArgumentTypeError(f'"{text}" is neither a game\'s folder nor an .ink file')
    return path


def whole_number(least: int) -> Callable[[str], int]:
    """The type of an argument that counts something."""

    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f'"{text}" is not a whole number, {least} or more')
        return int(text)

    return read


def add_game(parser: argparse.ArgumentParser) -> None:
    """Take `GAME`, as `args.game`."""
    parser.add_argument("game", metavar="GAME", type=game_path, help="a game's folder, or an .ink file")


def compiled_game(args: argparse.Namespace) -> Compiled:
    """Compile `args.game`, and print its warnings."""
    return with_warnings_printed(compile_game(args.game))


def with_warnings_printed(compiled: Compiled) -> Compiled:
    for warning in compiled.diagnostics:
        print(warning, file=sys.stderr)
    return compiled
