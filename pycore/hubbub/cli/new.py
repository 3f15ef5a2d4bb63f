"""`hubbub new`: makes a starter game."""

from __future__ import annotations

import argparse
import re
import shlex
from pathlib import Path

from hubbub.publish.archive import write_files
from hubbub.tools.new import TEMPLATES, starter_files


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="a folder that is new or empty")
    parser.add_argument("--template", choices=TEMPLATES, default="town", help="the game to start from (town)")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    if folder.exists() and (
        folder.is_file() or any(not entry.name.startswith(".") for entry in folder.iterdir())
    ):
        args.wrong_call(f'"{folder}" already has something in it. Name a new folder.')
    title = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    write_files(starter_files(title[:1].upper() + title[1:], args.template), folder)
    print(
        f"Made a game in {folder}. To play it while you write:\n\n    hubbub serve {shlex.quote(str(folder))}"
    )
    return 0
