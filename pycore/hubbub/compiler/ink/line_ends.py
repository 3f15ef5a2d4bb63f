"""Takes out of a function's code the line ends that Ink would trim from its output anyway.

A function that only works something out then writes nothing, and costs nothing to leave.
"""

from __future__ import annotations

import re

_LINE_END = re.compile(r"( +)s\.out\.append\('\\n'\)( #[\d:!]+)?")
_NO_LINE_END = r"\1pass\2"
_LAST_TOKEN = re.compile(r"( +s\.out\+=\(.*,)'\\n'(\)(?: #[\d:!]+)?)")
_OTHER_ARM = ("elif ", "else:")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def without_idle_line_ends(lines: list[str], *, is_first: bool) -> list[str]:
    """The lines of a block, less the ends that come before any output, or just before a return."""
    kept = lines[:]
    for at in reversed(range(len(kept))):
        if (found := _LINE_END.fullmatch(kept[at])) and _returns_next(kept, at):
            kept[at] = found.expand(_NO_LINE_END)
        elif (found := _LAST_TOKEN.fullmatch(kept[at])) and _returns_next(kept, at):
            kept[at] = found[1] + found[2]
    for at, line in enumerate(kept if is_first else ()):
        if (found := _LINE_END.fullmatch(line)) and not _may_have_written(kept, at):
            kept[at] = found.expand(_NO_LINE_END)
    return kept


def _returns_next(lines: list[str], at: int) -> bool:
    """Later arms of a condition that holds this line are not on the way from it."""
    indent = _indent(lines[at])
    for later in range(at + 1, len(lines)):
        depth, words = _indent(lines[later]), lines[later].lstrip(" ")
        if depth <= indent and not words.startswith(("pass", *_OTHER_ARM)):
            return words.startswith("return s.give(")
        indent = min(indent, depth)
    return False


def _may_have_written(lines: list[str], at: int) -> bool:
    """Earlier arms of a condition that holds this line are not on the way to it."""
    indent, is_other_arm = _indent(lines[at]), False
    for earlier in reversed(range(at)):
        depth, words = _indent(lines[earlier]), lines[earlier].lstrip(" ")
        if depth < indent or (depth == indent and is_other_arm):
            indent, is_other_arm = depth, words.startswith(_OTHER_ARM)
        elif not is_other_arm and words.startswith("s.out"):
            return True
    return False
