"""Gathers the names that a whole story shares, and the starting values of its globals."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from hubbub.compiler.catalogue import ink as problems
from hubbub.compiler.ink import expressions, nodes, units
from hubbub.compiler.ink.chunk import Mistake
from hubbub.compiler.ink.context import Context, Findings, Origin, Settings
from hubbub.compiler.ink.facts import Tag
from hubbub.compiler.ink.flows import owner_of
from hubbub.compiler.ink.names import UNKNOWN, Meaning, Scope, Spot
from hubbub.compiler.ink.reader import Parsed
from hubbub.compiler.symbols import Kind
from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.ink.host import STUBS, Signature
from hubbub.ink.units import item_context, source_of, unit
from hubbub.ink.values import Target, Value, to_data

_KINDS: dict[str, Kind] = {"VAR": "variable", "LIST": "variable", "CONST": "constant", "EXTERNAL": "function"}


class Placed(NamedTuple):
    """A parsed chunk in its file, with each name that it brings to the top of the story."""

    parsed: Parsed
    origin: Origin
    spots: list[tuple[nodes.Name, Spot]]


class Declarations:
    """`meanings` is complete once this is made. The rest is for the bundle and the facts."""

    def __init__(
        self,
        chunks: list[Placed],
        functions: Mapping[str, Signature],
        speakers: Collection[str],
        settings: Settings,
        found: Findings,
    ) -> None:
        self.settings, self.found = settings, found
        self.meanings = {name: Meaning(host=signature) for name, signature in functions.items()}
        self.lists: dict[str, dict[str, int]] = {}
        self.globals: dict[str, Any] = {}
        self.places: dict[str, Place] = {}
        self.externals: dict[str, Place] = {}
        self.targets: dict[str, None] = {}
        for speaker in speakers:
            self._set(speaker, speaker=True)
        read = frozenset[str]().union(*(placed.parsed.reads for placed in chunks))
        for parsed, origin, spots in chunks:
            for name, spot in spots:
                self._add_spot(name, spot, origin, counted=spot.function and name.path in read)
            for name in parsed.flows[0].temps if not parsed.flows[0].path else ():
                self._set(name.path, top_temp=True)
        declared = [(node, placed) for placed in chunks for node in placed.parsed.declarations]
        for keyword in ("LIST", "CONST", "EXTERNAL", "VAR"):
            for node, placed in declared:
                if node.keyword == keyword:
                    flow = next(flow for flow in placed.parsed.flows if flow.path == node.flow)
                    self._declare(
                        Context(Scope(self.meanings, {}, flow), placed.origin, settings, found), node
                    )

    def _set(self, name: str, **changes: Any) -> None:
        self.meanings[name] = self.meanings.get(name, UNKNOWN)._replace(**changes)

    def _add_spot(self, name: nodes.Name, spot: Spot, origin: Origin, *, counted: bool) -> None:
        meaning = self.meanings.get(name.path, UNKNOWN)
        if meaning.spot and not (spot.is_flow and meaning.spot.is_flow):
            spot = spot if spot.is_flow else meaning.spot
        elif spot.is_flow and name.path != "?" and (owner := owner_of(name.path, meaning)):
            self._taken(name, origin, owner)
            return
        self._set(name.path, spot=spot, counted=counted)

    def _taken(self, name: nodes.Name, origin: Origin, owner: str) -> None:
        fields = {"name": name.path, "owner": owner}
        self.found.mistakes.append(Mistake(problems.NAME_TAKEN, origin.place(name.at, name.end), fields))

    def _declare(self, c: Context, node: nodes.Declaration) -> None:
        name, meaning = node.name.path, c.scope[node.name.path]
        c.declare(_KINDS[node.keyword], name, node.name)
        is_defined = node.keyword != "EXTERNAL" or meaning.spot
        if meaning.host and meaning.host.yields and is_defined and not c.origin.file.endswith(STUBS):
            self._set(name, host=None)
        if node.keyword == "EXTERNAL":
            self._set(name, external=len(node.params))
            self.externals[name] = c.place(node.name)
            return
        if node.keyword == "LIST":
            meaning = meaning._replace(items=())
        if owner := owner_of(name, meaning):
            self._taken(node.name, c.origin, owner)
        elif node.keyword == "CONST":
            value = self._value(c, node)
            if meaning.constant and meaning.constant[0] != value:
                self._taken(node.name, c.origin, "a constant with another value")
            self._set(name, constant=(value, type(value)))
        else:
            self.globals[name] = self._list(c, node) if node.keyword == "LIST" else self._data(c, node)
            self.places[name] = c.place(node.name)
            self._set(name, variable=True, is_list=node.keyword == "LIST")

    def _list(self, c: Context, node: nodes.Declaration) -> Any:
        name = node.name.path
        items = self.lists[name] = {}
        for item, number, _ in node.items:
            if item.path in items:
                self._taken(item, c.origin, "an item of this LIST")
                continue
            items[item.path] = number
            c.declare("list item", f"{name}.{item.path}", item)
            if self.settings.parts:
                note = f"An item of the LIST {name}. It is seen only if the story prints it."
                self.found.units[Unit(item_context(name), item.path, c.place(item), note, kind="string")] = (
                    None
                )
            self._set(item.path, items=(*c.scope[item.path].items, f"{name}.{item.path}"))
        return {"list": [f"{name}.{item.path}" for item, _, included in node.items if included], "of": [name]}

    def _data(self, c: Context, node: nodes.Declaration) -> Any:
        start = node.value
        if type(start) is nodes.Name and not c.scope[start.path].constant and c.scope.items(start.path):
            start = nodes.Items(start.at, start.end, [start])
        if type(start) is nodes.Call and start.name.path in self.lists and len(start.arguments) < 2:
            origin = start.name.path
            numbers = [self._value(c, node._replace(value=argument)) for argument in start.arguments]
            items = [f"{origin}.{item}" for item, number in self.lists[origin].items() if number in numbers]
            return {"list": items[:1], "of": [origin]}
        if type(start) is nodes.Items:
            return {"list": expressions.item_keys(c, start.names), "of": []}
        value = self._value(c, node)
        translated = self.settings.parts and isinstance(value, str) and units.has_words(value)
        return to_data(unit("", str(value)) if translated else value)

    def _value(self, c: Context, node: nodes.Declaration) -> Value:
        match node.value:
            case None:
                return 0
            case nodes.Constant(value=value):
                return value
            case nodes.String(content=content) if all(type(inner) is nodes.Words for inner in content):
                text = units.outline(content)
                if text.strip():
                    self.found.texts[Tag(text.strip(), c.place(node.value))] = None
                if self.settings.parts and units.has_words(text):
                    note = f"{node.keyword} {node.name.path}"
                    self.found.units[Unit("", source_of(text), c.place(node.value), note, kind="string")] = (
                        None
                    )
                return text
            case nodes.TargetValue():
                spot = expressions.target_of(c, node.value)
                self.targets[spot.flow if spot else ""] = None
                return Target(spot.path) if spot else 0
            case nodes.Name(path=path) if constant := c.scope[path].constant:
                c.refer(node.value)
                return constant[0]
        c.mistake(problems.STARTING_VALUE, node.value, name=node.name.path)
        return 0
