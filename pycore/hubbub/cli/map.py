"""`hubbub map`: draws a game in one HTML file."""

from __future__ import annotations

import argparse
from pathlib import Path

from hubbub.cli.arguments import add_game, add_out, compiled_game, write_out
from hubbub.publish.map_page import map_page
from hubbub.tools.editor.index import Index
from hubbub.tools.map.story import story_map
from hubbub.tools.playtest.merging import latest_summary, read_summary


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add_out(parser, "map.html", "the web page to write")
    parser.add_argument(
        "--playtest", metavar="FILE", type=Path, help="a playtest's JSON (the latest in playtest-report)"
    )


def run(args: argparse.Namespace) -> int:
    compiled = compiled_game(args)
    playtest = read_summary(args.playtest) if args.playtest else latest_summary(compiled.model.settings["id"])
    write_out(args, compiled, map_page(story_map(Index(compiled.analysis), playtest, with_sources=True)))
    return 0
