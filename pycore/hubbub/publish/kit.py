"""The kit: all that a site holds apart from its game, in named parts.

An installed Hubbub has them ready, one zip each. A checkout makes them from its source.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from hubbub.publish.archive import unzipped

PREPARED = Path(__file__).with_name("prepared")

PUBLISHED = ("runtime", "trimmed-library", "whole-library", "engine", "micropip", "player")
"""The parts that a published site can need."""

SHIPPED = (*PUBLISHED, "inspected-engine", "dev", "map")
"""The parts in Hubbub's own wheel. Only the Studio needs the others."""

NOTICE = ".notice"
IMPORTS = ".imports"


class Part(NamedTuple):
    """Files, the credit that they are owed, and the bare names by which scripts import them."""

    files: dict[str, bytes]
    notice: bytes
    imports: dict[str, str]


def prepared(name: str) -> Path:
    return PREPARED / f"{name}.zip"


def contents(name: str) -> dict[str, bytes]:
    """A part as it is stored: its files, among them `NOTICE` and `IMPORTS`."""
    if PREPARED.is_dir():
        return unzipped(prepared(name).read_bytes())
    from hubbub.publish.recipes import RECIPES

    return RECIPES[name]()


def part(name: str) -> Part:
    files = contents(name)
    return Part(files, files.pop(NOTICE, b""), json.loads(files.pop(IMPORTS, b"{}")))
