"""`hubbub stubs`: writes the `EXTERNAL` lines that let Inky preview a game."""

from __future__ import annotations

import argparse
from pathlib import Path

from hubbub.cli.arguments import add_game, compiled_game
from hubbub.ink.host import STUBS
from hubbub.tools.stubs import HEADING, stubs


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(args: argparse.Namespace) -> int:
    compiled = compiled_game(args)
    main = Path(compiled.model.story.files[0])
    path = (args.game if args.game.is_dir() else args.game.parent) / main.with_name(STUBS)
    if path.exists() and not path.read_text(encoding="utf-8-sig", errors="replace").startswith(HEADING):
        args.wrong_call(f"{path} was not made by this command, so it will not be overwritten. Rename it.")
    path.write_text(
        stubs(compiled.model.story, compiled.model.report.built_in), encoding="utf-8", newline="\n"
    )
    print(f"Wrote {path}.")
    if not any(name.endswith(STUBS) for name in compiled.model.story.files):
        print(f"Put this line at the top of {main}:\n\n    INCLUDE {STUBS}")
    return 0
