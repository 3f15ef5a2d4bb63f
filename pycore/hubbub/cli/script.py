"""`hubbub script`: writes a proofreading copy."""

from __future__ import annotations

import argparse

from hubbub.cli.arguments import add_game, add_out, compiled_game, write_out
from hubbub.tools.proofs import as_html, as_text


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add_out(parser, "script.html", "a web page if it ends in .html, and otherwise plain text")


def run(args: argparse.Namespace) -> int:
    compiled = compiled_game(args)
    form = as_html if args.out.suffix.lower() in (".html", ".htm") else as_text
    write_out(args, compiled, form(compiled))
    return 0
