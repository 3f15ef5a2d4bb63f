"""A knot's outline: its choices, its stops and its effects, without its prose.

A save holds the outlines of the knots that it has a place in, so that a later version of the story
can tell which of its own points are the same ones.
"""

from __future__ import annotations

from typing import Literal, NamedTuple
from zlib import crc32

Kind = Literal["menu", "choice", "stop", "sequence", "effect", "temp", "parameter"]
TOP = -1
DIVERTS = "->"
"""It begins the mark of a choice that does nothing but divert, which many menus have in common."""


class Landmark(NamedTuple):
    """One entry of an outline, which is in written order.

    `parent` is the position of a choice's menu, and for the rest that of the choice that they are
    under, or `TOP`. `within` is a hash of the conditions around it there. `mark` is a hash of the
    line that leads to a menu, of what follows from a choice, or of any other statement.
    `words` are a choice's, or the name of a temp or a parameter. `name` is a choice's id.
    """

    kind: Kind
    parent: int
    flow: str
    within: str
    mark: str = ""
    key: str = ""
    words: str = ""
    name: str = ""


Outline = list[Landmark]


def mark_of(text: str) -> str:
    """A hash that spacing does not change. It is empty for no text."""
    packed = "".join(text.split())
    return packed and f"{crc32(packed.encode('utf-8', 'replace')):x}"


def knot_of(key: str) -> str:
    """The knot that a path or a point's key names first."""
    return key.partition(":")[0].partition(".")[0]


def setting_of(key: str) -> str:
    """The hash, in a point's key, of the words around it."""
    return "".join(key.split(":")[2:3])
