"""What `renamed:` comes to for one save: the new name of each old one, by what it names."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from copy import copy
from typing import TYPE_CHECKING, Any

from hubbub.text import SPEAKER, Text, Typed, from_data, spans, split_prefix, to_data

if TYPE_CHECKING:
    from hubbub.play.bundle import Bundle

IDS = ("character", "place", "thing", "stat", "trait", "event", "entry of history")
"""The kinds of name that facts and Ink strings hold."""

_CONTEXTS = ("name", "label", "event", "list", "trait", "stat", "pattern")


def definitions(bundle: Bundle) -> dict[str, Mapping[str, Any]]:
    """Every name that a save can hold, by kind, with what it stands for."""
    world, ink = bundle["world"], bundle["ink"]
    plots = bundle["plots"]["plots"] if bundle["plots"] else {}
    return {
        "character": world["characters"],
        "place": world["locations"],
        "thing": world["things"],
        "stat": world["stats"] | world["relationship_stats"],
        "trait": world["traits"],
        "event": {kind["name"]: kind for kind in world["events"].values()},
        "entry of history": bundle["gossip"]["history"] if bundle["gossip"] else {},
        "pattern": {pattern["name"]: pattern for pattern in bundle["patterns"] or ()},
        "plot": plots,
        "goal": {name: goal for plot in plots.values() for name, goal in plot["goals"].items()},
        "knot": {path: flow for path, flow in ink["flows"].items() if path and not flow["function"]},
        "variable": ink["globals"],
        "list item": {
            f"{name}.{item}": at for name, items in ink["lists"].items() for item, at in items.items()
        },
    }


class Renames:
    """The renames that a save has yet to go through. `applied` are those that its own game had already.

    One word may name a character, a goal and a knot. A rename is of whatever has the new name.
    """

    def __init__(self, bundle: Bundle, applied: Mapping[str, str]) -> None:
        self._names = names = definitions(bundle)
        self.ids = {name for kind in IDS for name in names[kind]}
        in_ink = {*bundle["ink"]["flows"], *names["variable"], *names["list item"]}
        in_ink |= {name.rpartition(".")[2] for name in in_ink}
        known = in_ink.union(*names.values())
        wanted = {old: new for old, new in bundle["game"]["renamed"].items() if applied.get(old) != new}
        self._wanted: dict[str, str] = {}
        for old, new in wanted.items():
            # It may have been renamed again since.
            for _ in wanted:
                new = new if new in known else wanted.get(new, new)
            self._wanted[old] = new
        storylets = bundle["storylets"]["storylets"]
        self.words = {
            old: new
            for old, new in self._wanted.items()
            if new in self.ids or (old not in self.ids and (new in storylets or new not in known))
        }
        self.ink = {old: new for old, new in self._wanted.items() if new in in_ink or new not in known}

    def among(self, kind: str) -> Renames:
        """The same for the names of one kind, in place of ids."""
        narrowed = copy(self)
        narrowed.words = {old: new for old, new in self._wanted.items() if new in self._names[kind]}
        return narrowed

    def word(self, held: Any) -> Any:
        """An id. That of a microstory is made of others."""
        if type(held) is not str:
            return held
        if ":" in held and " " not in held:
            return ":".join(self.words.get(part, part) for part in held.split(":"))
        return self.words.get(held, held)

    def deep(self, data: Any) -> Any:
        """JSON in which every string and every key is an id."""
        if isinstance(data, dict):
            return {self.word(key): self.deep(held) for key, held in data.items()}
        return [*map(self.deep, data)] if isinstance(data, list) else self.word(data)

    def keys(self, data: Mapping[str, Any]) -> dict[str, Any]:
        return {self.word(key): held for key, held in data.items()}

    def values(self, data: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self.word(held) for key, held in data.items()}

    def path(self, key: str, flows: Collection[str] = ()) -> str:
        """A path in Ink, or the key of a point. A stitch may be renamed with or without its knot."""
        path, colon, rest = key.partition(":")
        before, after = "", ""
        for step in path.split("."):
            before = f"{before}.{step}".lstrip(".")
            inner = f"{after}.{step}".lstrip(".")
            bare = step if inner in flows else self.ink.get(step, step)
            after = self.ink.get(before) or self.ink.get(inner) or f"{after}.{bare}".lstrip(".")
        return after + colon + rest

    def string(self, data: Any) -> Any:
        """A saved Ink string. It is renamed if it is an id and no part of it was typed."""
        words = from_data(data)
        if self.word(str(words)) == words or any(isinstance(span, Typed) for span in spans(words)):
            return self._contexts(data)
        return self.word(str(words))

    def line(self, data: Any) -> Any:
        """A saved line, with its speaker's new id."""
        words = from_data(self._contexts(data))
        found = split_prefix(words, SPEAKER)
        if not found or found[0][1] not in self.words:
            return to_data(words)
        prefix = f"{self.words[found[0][1]]}{found[0][2]}: "
        return to_data(Text(prefix, (prefix,)) + found[1])

    def _contexts(self, data: Any) -> Any:
        """A translation is found by the knot, or the id, that its text belongs to."""
        if not isinstance(data, dict):
            return data
        parts = [
            [self.context(part[0]), part[1], {name: self._contexts(held) for name, held in part[2].items()}]
            if isinstance(part, list) and len(part) == 3
            else part
            for part in data["parts"]
        ]
        return {**data, "parts": parts}

    def context(self, context: str) -> str:
        kind, _, name = context.partition(":")
        if kind in _CONTEXTS and name:
            table = self.among(kind).words if kind == "pattern" else self.ink | self.words
            return f"{kind}:{table.get(name, name)}"
        return self.ink.get(context, context)
