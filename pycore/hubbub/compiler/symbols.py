"""The names that a game declares, and the places that use them."""

from __future__ import annotations

from typing import Literal, NamedTuple

from hubbub.errors import Place

Kind = Literal[
    "character",
    "place",
    "thing",
    "stat",
    "trait",
    "event",
    "history",
    "phrase",
    "query",
    "pattern",
    "plot",
    "goal",
    "knot",
    "function",
    "variable",
    "constant",
    "list item",
    "temp",
]


class Mention(NamedTuple):
    """A name at its exact place: a symbol where it is declared, or else a reference to one.

    A stitch or a label is a "knot" with a dotted path, and a temp or a parameter is `flow:name`.
    """

    kind: Kind
    name: str
    place: Place
