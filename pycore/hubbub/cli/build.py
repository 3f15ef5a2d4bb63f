"""`hubbub build`: the static site, and a zip for itch.io."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from hubbub.cli.arguments import add_game, with_warnings_printed
from hubbub.compiler.game import Compiled, compile_game
from hubbub.publish.archive import size
from hubbub.publish.built import published_game
from hubbub.publish.output import publish
from hubbub.publish.site import site_of
from hubbub.simulation.collector import collector_paused
from hubbub.tools.against import check_against
from hubbub.tools.replace import replace_file


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, help="the folder to write the site to")
    parser.add_argument("--zip", metavar="FILE", type=Path, help="a zip to write, for itch.io")


def _write_id(compiled: Compiled) -> None:
    """So that a change of title loses no saves."""
    name, content = compiled.file_with_id()
    try:
        replace_file(compiled.root / name, content)
    except OSError as error:
        print(f"{name}: the game's id could not be written here: {error.strerror}.", file=sys.stderr)
    else:
        print(f"Wrote the game's id, which keys its saves, to {name}. Keep it.")


@collector_paused
def run(args: argparse.Namespace) -> int:
    if not (args.out or args.zip):
        args.wrong_call("say where the site goes, with --out DIR, --zip FILE or both")
    compiled = compile_game(args.game)
    replaced = filter(None, map(published_game, filter(None, (args.out, args.zip))))
    is_same_game = [check_against(compiled, published) for published in replaced]
    with_warnings_printed(compiled)
    if all(is_same_game) and not compiled.model.is_id_written:
        _write_id(compiled)
        compiled = compile_game(args.game)
    files = site_of(compiled).files
    publish(files, args.out, args.zip)
    if args.out:
        print(f"Wrote {args.out}: {len(files)} files, {sum(map(size, files.values())) / 1e6:.1f} MB.")
    if args.zip:
        print(f"Wrote {args.zip}: {size(args.zip) / 1e6:.1f} MB, ready for itch.io.")
    return 0
