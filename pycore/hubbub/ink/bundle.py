"""The Ink part of a bundle: plain data, and Python source for each flow."""

from __future__ import annotations

from typing import Any, TypedDict


def label_function(knot: str, part: str) -> str:
    """The function that gives one `{…}` of a storylet's label. It has the knot's parameters."""
    return f"{knot}.label-{part}"


def knot_of_label(path: str) -> str:
    """Undo `label_function`. Any other path stays as it is."""
    return path.partition(".label-")[0]


class FlowData(TypedDict):
    """A knot, a stitch, a function, or the top of the story, whose path is empty.

    `points` are the keys of whatever a save may name. The first is the flow's own path.
    In `code`, `k3` is the fourth key and `p3` its block, if it has one. A comment
    `#1:20:5` places a statement in `origins[1]`, 20 lines after that origin's own, at
    column 5; a `!` after it marks a line of text or a choice. `menus` maps the block that
    gathers each run of choices to the numbers of their points. Each row of `outline` is a
    `Landmark` without its flow, with a point's number for its key, and with no empty fields at its end.
    It is JSON, since only a save needs it, and of a few knots.
    """

    code: str
    points: list[str]
    menus: dict[str, list[int]]
    outline: str
    origins: list[tuple[str, int]]
    params: list[str]
    function: bool


class InkBundle(TypedDict):
    """A compiled story. `called` names the host's functions that it uses, and `changing` all that act."""

    parts: bool
    flows: dict[str, FlowData]
    lists: dict[str, dict[str, int]]
    globals: dict[str, Any]
    called: list[str]
    changing: list[str]
