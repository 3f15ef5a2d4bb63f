"""Reads the command line and hands over to one subcommand."""

from __future__ import annotations

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hubbub.errors import HubbubError

COMMANDS = {
    "new": "make a starter game",
    "serve": "play in the browser, reloading on each edit",
    "build": "write the static site, and a zip for itch.io",
    "play": "play in the terminal",
    "check": "find mistakes without playing",
    "playtest": "play many times and report what can happen",
    "simulate": "run the world with no story",
    "map": "draw the story, the plots and who is where when",
    "stats": "count the words",
    "script": "write a copy for proofreading",
    "lsp": "serve an editor, by the Language Server Protocol",
    "strings": "write files for translators and actors",
    "library": "copy the conversation library into a game, to change it",
    "stubs": "write the EXTERNAL lines that let Inky preview a game",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The result is 0 for success, 1 for a fault in the game, 2 for a wrong call."""
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")

    parser = argparse.ArgumentParser(prog="hubbub", description="Visual novels in which the town talks.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        # Only the command that is called is imported, so that each starts quickly.
        if name in argv[:1]:
            module = import_module(f"hubbub.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run, wrong_call=command.error)
    args = parser.parse_args(argv)
    # The compiler keeps most of what it makes, so frequent collections would only cost time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Nor is there any use in one on the way out.

    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except HubbubError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has all it wants. Python would flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"{error.filename or 'hubbub'}: error: {error.strerror or error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
