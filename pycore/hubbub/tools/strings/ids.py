"""Writes an `# id:` tag into each line of Ink that has none."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Container
from itertools import count
from pathlib import Path

from hubbub.chance import stable_hash
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.translation.units import Strings, Unit
from hubbub.errors import Place
from hubbub.tools.replace import replace_file


def add_ids(root: Path, story: CompiledStory, strings: Strings, built_in: Container[str] = ()) -> int:
    """Tag the lines, leaving every other byte of their files as it was, and give how many were tagged.

    In Inky and inkjs a tag is content, which can keep a space or stop glue from ending. Wherever
    it might, the tag is written inside a comment.
    """
    has_glue = any(b"<>" in (root / name).read_bytes() for name in story.files if name not in built_in)
    taken = {unit.context.casefold() for unit in strings}
    worded = {unit.place[:2]: unit for unit in reversed(strings) if unit.kind}
    tags: dict[str, dict[Place, str]] = defaultdict(dict)
    for line in story.lines:
        if line.id_at and line.id_at.file not in built_in and (unit := worded.get(line.place[:2])):
            tag = f"# id:{_new_id(unit, taken)}"
            tags[line.id_at.file][line.id_at] = (
                f" {tag}" if line.ends_plainly and not has_glue else f"/*{tag}*/"
            )
    for name, wanted in tags.items():
        replace_file(root / name, _tagged((root / name).read_bytes(), wanted))
    return sum(map(len, tags.values()))


def _new_id(unit: Unit, taken: set[str]) -> str:
    """A hash and not a count, so that a new line never inherits a deleted line's recording."""
    names = (
        f"{unit.scene or 'top'}-{stable_hash(unit.source, attempt) & 0xFFFFF:05x}" for attempt in count()
    )
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def _tagged(content: bytes, tags: dict[Place, str]) -> bytes:
    rows = [row.decode("utf-8") for row in content.splitlines(keepends=True)]
    for place in sorted(tags, reverse=True):
        row = rows[place.line - 1]
        column = place.column - 1 + (place.line == 1 and row.startswith("\ufeff"))
        # Places count composed characters, and the file may spell an accent as two.
        at = column
        while at < len(row) and len(unicodedata.normalize("NFC", row[: at + 1])) <= column:
            at += 1
        rows[place.line - 1] = f"{row[:at]}{tags[place]}{row[at:]}"
    return "".join(rows).encode("utf-8")
