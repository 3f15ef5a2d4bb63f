"""`hubbub library`: copies the conversation library into a game, where it can be changed."""

import argparse

from hubbub.cli.arguments import add_game, compiled_game
from hubbub.compiler import library
from hubbub.publish.archive import write_files


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(args: argparse.Namespace) -> int:
    compiled = compiled_game(args)
    names = sorted(compiled.model.report.built_in)
    if not names:
        args.wrong_call("this game uses no file of the library that it does not have a copy of.")
    write_files({name: (library.ROOT / name).read_bytes() for name in names}, compiled.root)
    print(*(f"Wrote {name}." for name in names), "Delete any of them to go back to Hubbub's own.", sep="\n")
    return 0
