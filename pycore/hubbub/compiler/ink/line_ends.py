"""Takes out of a function's code the line ends that Ink would trim from its output anyway.

A function that only works something out then writes nothing, and costs nothing to leave.
"""

from __future__ import annotations

import re

_LINE_END = re.compile(r"( +)s\.out\.append\('\\n'\)( #.*)?")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def without_idle_line_ends(lines: list[str], *, is_first: bool) -> list[str]:
    """The lines of a block, less the ends that come before any output, or just before a return."""
    kept: list[str] = []
    for at, line in enumerate(lines):
        if found := _LINE_END.fullmatch(line):
            is_last = at + 1 < len(lines) and lines[at + 1].startswith(f"{found[1]}return s.give(")
            if is_last or (is_first and not _may_have_written(kept, len(found[1]))):
                line = f"{found[1]}pass{found[2] or ''}"
        kept.append(line)
    return kept


def _may_have_written(before: list[str], indent: int) -> bool:
    """Other arms of a condition that holds this spot are not on the way to it."""
    is_other_arm = False
    for line in reversed(before):
        depth, words = _indent(line), line.lstrip(" ")
        if depth < indent or (depth == indent and is_other_arm):
            indent, is_other_arm = depth, words.startswith(("elif ", "else:"))
        elif not is_other_arm and words.startswith("s.out"):
            return True
    return False
