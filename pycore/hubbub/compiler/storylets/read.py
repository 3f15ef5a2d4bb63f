"""Reads storylets from their headers. `KEYS` is the one table of a header's entries."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, NamedTuple, cast

from hubbub.compiler.catalogue import storylets as problems
from hubbub.compiler.files.snippet import HOLE, Snippet
from hubbub.compiler.files.yaml_nodes import Node, folded
from hubbub.compiler.ink.facts import CompiledStory
from hubbub.compiler.storylets.header import Header, variable_of
from hubbub.compiler.symbols import Mention
from hubbub.compiler.world.source import WorldSource
from hubbub.play.narrator import START
from hubbub.storylets.storylet import Storylet


class _Scope(NamedTuple):
    """What an entry is read in. `bound` are the variables that the storylet's cast has."""

    header: Header
    story: CompiledStory
    source: WorldSource
    bound: Sequence[str]

    def variable(self, written: Snippet) -> str:
        self.source.queries.used.add(name := variable_of(written))
        if name not in self.bound:
            written.add(problems.UNCAST_ROLE, self.bound, name=name)
        return name


def _tags(scope: _Scope) -> list[str]:
    return list(
        dict.fromkeys(tag.text for entry in scope.header.entries.get("tags", ()) for tag in entry.split(","))
    )


def _label(scope: _Scope) -> list[str] | None:
    """A label may name a role by its variable, or by the parameter that the variable fills."""
    header, node = scope.header, scope.header["choiceLabel"]
    for parameter, variable in zip(header.flow.params, header.listed, strict=False):
        if node.scalar and parameter not in scope.bound:
            node.scalar = node.scalar.replace(f"[{parameter}]", f"[{variable_of(variable)}]")
    parts = header.flow.label_parts
    for part in parts:
        node.scalar = node.scalar and node.scalar.replace(HOLE, f"[{part}]", 1)
    wording = scope.source.wording(node, f"label:{header.flow.path}", [*scope.bound, *parts])
    return list(wording) if wording else None


def _weight(scope: _Scope) -> int | str:
    node, flows = scope.header["weight"], scope.story.flows
    name = node.text("1").removesuffix("()")
    if name.isascii() and name.isdigit() and len(name) < 16:
        return int(name)
    if name in flows and flows[name].function and not flows[name].params:
        Node(node.report, node.place, name).refer("function")
    else:
        functions = [path for path, flow in flows.items() if flow.function and not flow.params]
        node.add(problems.UNKNOWN_WEIGHT, functions, name=name)
    return name


def _once(scope: _Scope) -> list[str] | None:
    """The variables that `once` lists. `once: true` lists none, and so means once in all."""
    if "once" not in scope.header.entries:
        return None
    node = scope.header["once"]
    if (words := node.text().casefold()) == "false":
        return None
    return [] if words == "true" else [*map(scope.variable, node.snippet.split(", "))]


def is_repeatable(header: Header) -> bool:
    return header["repeatable"].flag(True)


class HeaderKey(NamedTuple):
    """The field of `Storylet` that an entry fills, and how it is read."""

    field: str
    read: Callable[[_Scope], object]


KEYS = {
    "tags": HeaderKey("tags", _tags),
    "choiceLabel": HeaderKey("label", _label),
    "weight": HeaderKey("weight", _weight),
    "cooldown": HeaderKey("cooldown", lambda scope: scope.header["cooldown"].integer(0, 0)),
    "repeatable": HeaderKey("repeatable", lambda scope: is_repeatable(scope.header)),
    "mandatory": HeaderKey("mandatory", lambda scope: scope.header["mandatory"].flag()),
    "interrupt": HeaderKey("interrupt", lambda scope: scope.header["interrupt"].flag()),
    "once": HeaderKey("once", _once),
}
_FOLDED_KEYS = {folded(key): key for key in KEYS}


def read_headers(
    story: CompiledStory, source: WorldSource, known: Container[str], *, lone: bool
) -> dict[str, Header]:
    """Every storylet's header, but for those that are `known`. A game's start may be a plain knot."""
    return {
        path: Header(flow, source.report, _FOLDED_KEYS)
        for path, flow in story.flows.items()
        if not (flow.function or path in known) and (flow.header is not None or (path == START and not lone))
    }


def read_storylets(
    headers: Mapping[str, Header], story: CompiledStory, source: WorldSource, given: Mapping[str, list[str]]
) -> dict[str, Storylet]:
    """`given` holds the variables that plots bind for each."""
    return {
        name: _storylet(number, header, story, source, given.get(name, []))
        for number, (name, header) in enumerate(headers.items())
    }


def _storylet(
    number: int, header: Header, story: CompiledStory, source: WorldSource, given: Sequence[str]
) -> Storylet:
    source.folder.sources.pulse()
    flow, using, sets = header.flow, header.pairs["@using"], header.pairs["@set"]
    query = source.queries.read(
        header.statements, [*given, *(variable_of(each) for _, each in using)], flow.place
    )
    scope = _Scope(header, story, source, query.bound)
    for name, _ in (*using, *sets):
        source.report.references.append(Mention("variable", name.text, name.place))
        if name.text not in story.globals:
            name.add(problems.UNKNOWN_GLOBAL, story.globals, name=name.text)
    storylet: dict[str, Any] = {
        "id": flow.path,
        "number": number,
        **{key.field: key.read(scope) for key in KEYS.values()},
        "label_parts": list(flow.label_parts),
        "query": query.data,
        "arguments": _arguments(scope),
        "using": [[name.text, variable_of(variable)] for name, variable in using],
        "sets": [[name.text, scope.variable(variable)] for name, variable in sets],
        "place": list(flow.place),
    }
    return cast("Storylet", storylet)


def _arguments(scope: _Scope) -> list[str]:
    """The variables that fill the knot's parameters: those listed after `@query`, or else their namesakes."""
    flow, listed = scope.header.flow, [*map(scope.variable, scope.header.listed)]
    if listed and flow.params:
        if len(listed) != len(flow.params):
            scope.header.listed[0].add(problems.ROLE_COUNT, given=len(listed), taken=len(flow.params))
        return listed
    scope.source.queries.used.update(flow.params)
    for name, place in zip(flow.params, flow.param_places, strict=True):
        if name not in scope.bound:
            scope.source.report.add(problems.UNCAST_PARAMETER, place, scope.bound, name=name)
    return list(flow.params)
