"""What each name in a story stands for, and how a name is found from inside a flow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from hubbub.compiler.ink import nodes
from hubbub.compiler.symbols import Kind
from hubbub.ink.bundle import knot_of_label
from hubbub.ink.host import Signature
from hubbub.ink.values import Value

BUILT_IN = {
    "CHOICE_COUNT": ("(len(s.choices)+len(s.fallbacks))", 0),
    "TURNS": ("s.turn", 0),
    "TURNS_SINCE": ("s.turns_since", 1),
    "READ_COUNT": ("s.read_count", 1),
    "RANDOM": ("s.random", 2),
    "SEED_RANDOM": ("s.seed_random", 1),
    "LIST_RANDOM": ("s.list_random", 1),
    "LIST_RANGE": ("list_range", 3),
    "LIST_MIN": ("list_min", 1),
    "LIST_MAX": ("list_max", 1),
    "LIST_ALL": ("list_all", 1),
    "LIST_COUNT": ("list_count", 1),
    "LIST_VALUE": ("list_value", 1),
    "LIST_INVERT": ("list_invert", 1),
    "MIN": ("least", 2),
    "MAX": ("most", 2),
    "POW": ("power", 2),
    "FLOOR": ("floor", 1),
    "CEILING": ("ceiling", 1),
    "INT": ("to_int", 1),
    "FLOAT": ("to_float", 1),
}
"""The Python for each of Ink's own functions, and how many arguments it takes."""

SHADOW = "'"
"""Ends the name of a knot's label if one of its stitches has the same name."""


class Param(NamedTuple):
    """A parameter as its callers see it. `key` is where the call frame keeps it."""

    key: str
    ref: bool
    target: bool


class Spot(NamedTuple):
    """Somewhere that the story can go: a flow, or a label in one. `within` holds its labels and stitches.

    A function that `breaks` lines has one line of words straight after another.
    """

    path: str
    flow: str
    params: tuple[Param, ...] = ()
    function: bool = False
    breaks: bool = False
    leaders: tuple[str, ...] = ()
    within: Mapping[str, Spot] = {}

    @property
    def is_flow(self) -> bool:
        """Whether this is more than a label."""
        return self.path == self.flow

    def find(self, name: str) -> Spot | None:
        """A label or a stitch of this flow, or else a label in one of its stitches."""
        if name in self.within:
            return self.within[name]
        return next((inner.within[name] for inner in self.within.values() if name in inner.within), None)


def _labels(flow: nodes.Flow) -> dict[str, Spot]:
    prefix = f"{flow.path}." if flow.path else ""
    return {
        name.path: Spot(prefix + name.path, flow.path, leaders=tuple(prefix + leader for leader in leaders))
        for name, leaders in flow.labels
    }


def _breaks(content: list[nodes.Content]) -> bool:
    lines = [node.content for node in content if type(node) is nodes.TextNode and node.content]
    for first, second in pairwise(lines):
        has_words = all(any(type(node) is nodes.Words for node in line) for line in (first, second))
        if has_words and type(first[-1]) is not nodes.Glue and type(second[0]) is not nodes.Glue:
            return True
    blocks = [node for line in lines for node in line if type(node) is nodes.Conditional]
    return any(_breaks(branch.content) for block in blocks for branch in block.branches)


def spot_of(flow: nodes.Flow, stitches: list[nodes.Flow]) -> Spot:
    """The outline of a flow."""
    params = tuple(Param("&" * ref + name.path, ref, target) for name, ref, target in flow.params)
    within = {stitch.name.path: spot_of(stitch, []) for stitch in stitches}
    for name, label in _labels(flow).items():
        mark = SHADOW * (name in within)
        within[name + mark] = label._replace(path=label.path + mark)
    return Spot(
        flow.path, flow.path, params, flow.function, flow.function and _breaks(flow.content), within=within
    )


class Meaning(NamedTuple):
    """All that one name stands for across the story.

    A chunk is compiled again only if the meaning of a name that it used has changed.
    `constant` is in a tuple with its type, because 1, 1.0 and true are equal in Python.
    A function is `counted` only if something could ask how often it was called.
    """

    spot: Spot | None = None
    variable: bool = False
    top_temp: bool = False
    constant: tuple[Value, type] | None = None
    is_list: bool = False
    items: tuple[str, ...] = ()
    external: int | None = None
    host: Signature | None = None
    counted: bool = False
    speaker: bool = False


UNKNOWN = Meaning()


class Scope:
    """Finds names from inside one flow, and records in `used` those that it had to look up outside."""

    def __init__(self, meanings: Mapping[str, Meaning], used: dict[str, Meaning], flow: nodes.Flow) -> None:
        self.meanings = meanings
        self.used = used
        self.flow = flow
        self.locals = {name.path: name.path for name in flow.temps}
        self.locals |= {name.path: "&" * ref + name.path for name, ref, _ in flow.params}
        knot, _, stitch = flow.path.partition(".")
        self.knot = self[knot].spot if knot else None
        self.stitch = self.knot.within.get(stitch) if self.knot and stitch else None

    def __getitem__(self, name: str) -> Meaning:
        meaning = self.used[name] = self.meanings.get(name, UNKNOWN)
        return meaning

    def spot(self, path: str) -> Spot | None:
        """The knot, stitch or label that a path names, looking outwards from this flow."""
        first, *rest = path.split(".")
        found = self.stitch and (self.stitch if self.flow.name.path == first else self.stitch.find(first))
        if self.knot and not found:
            found = self.knot.within.get(first + SHADOW) or self.knot.find(first)
        found = found or self[first].spot
        for name in rest:
            found = found and found.find(name)
        return found

    def items(self, path: str) -> tuple[str, ...]:
        """The full name of each list item that a path could mean."""
        found = self[path.rpartition(".")[2]].items
        return tuple(key for key in found if key == path) if "." in path else found

    def local(self, name: str) -> str | None:
        """Where the call frame keeps a temporary or a parameter."""
        return self.locals.get(name) or (name if self[name].top_temp else None)

    def symbol(self, path: str) -> tuple[Kind, str] | None:
        """The kind and the full name of whatever a path means."""
        meaning = self[path]
        if meaning.constant or meaning.variable:
            return "variable" if meaning.variable else "constant", path
        if items := self.items(path):
            return "list item", items[0]
        if self.local(path):
            return "temp", f"{knot_of_label(self.flow.path) if path in self.locals else ''}:{path}"
        if spot := self.spot(path):
            return "function" if spot.function else "knot", spot.path.rstrip(SHADOW)
        return ("function", path) if meaning.host or meaning.external is not None else None

    def known(self, *, places: bool = False, functions: bool = False) -> Iterator[str]:
        """Names to suggest for a misspelt place, function or, by default, value."""
        for name, meaning in self.meanings.items():
            is_function = bool(
                meaning.host or meaning.external is not None or (meaning.spot and meaning.spot.function)
            )
            if (
                is_function
                if functions
                else (meaning.spot if places else not meaning.speaker) and not is_function
            ):
                yield name
        if functions:
            yield from BUILT_IN
            return
        yield from ("DONE", "END") if places else self.locals
        for outer in (self.stitch, self.knot):
            yield from outer.within if outer else ()

    def near(self, path: str, *, places: bool) -> Iterator[str]:
        """Suggestions for a path, whichever step of it is wrong."""
        head, _, last = path.rpartition(".")
        outer = self.spot(head) if head else None
        if outer:
            yield from (f"{head}.{name}" for name in outer.within)
        elif head:
            yield from (f"{name}.{last}" for name in self.known(places=places))
            yield from (key for meaning in self.meanings.values() for key in meaning.items)
        else:
            yield from self.known(places=places)
