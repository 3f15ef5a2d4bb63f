"""Reads storylets' headers."""

from __future__ import annotations

import re
from collections.abc import Sequence

from hubbub.compiler.catalogue import storylets as problems
from hubbub.compiler.ink.facts import HOLE, CompiledStory, Flow, Tag
from hubbub.compiler.shelves import shelve
from hubbub.compiler.world.source import WorldSource
from hubbub.compiler.yaml_nodes import Node, folded, locate
from hubbub.errors import Place
from hubbub.logic.query import load_query, split_statements
from hubbub.play.narrator import START
from hubbub.storylets.storylet import Storylet, StoryletsPart

_KEYS = ("tags", "choiceLabel", "weight", "cooldown", "repeatable", "mandatory", "interrupt", "once")
_DIRECTIVES = ("@query", "@end", "@using", "@set")
_FOLDED_KEYS = {folded(key): key for key in _KEYS}
_PAIRS = {
    "@using": (re.compile(r"(\w+)\s+as\s+\??(\w[\w-]*)\Z", re.I), '"@using inkVariable as ?role"'),
    "@set": (re.compile(r"(\w+)\s+to\s+\??(\w[\w-]*)\Z", re.I), '"@set inkVariable to ?role"'),
}


class Header:
    """One header's entries, sorted by kind but not yet checked against the world."""

    def __init__(self, flow: Flow, source: WorldSource) -> None:
        self.flow = flow
        self._report = source.report
        self._entries: dict[str, Node] = {}
        self.tags: list[str] = []
        self.statements: list[tuple[str, Place]] = []
        self.listed: list[tuple[str, Place]] = []
        self.pairs: dict[str, list[tuple[str, str, Place]]] = {"@using": [], "@set": []}
        query: Place | None = None
        for tag in flow.header or ():
            word, *rest = tag.text.split(None, 1) or [""]
            word, words = word.casefold(), "".join(rest).strip()
            if word == "@query":
                query = tag.place
                self.listed += self.variables(words, tag.place)
            elif word == "@end":
                query = None
            elif word in _PAIRS:
                self._read_pair(word, words, tag.place)
            elif query:
                self.statements += [(each, self._at(tag, each)) for each in split_statements(tag.text)]
            elif word:
                self._read_entry(tag)
        if query:
            self._report.add(problems.UNCLOSED_QUERY, query)

    def __getitem__(self, key: str) -> Node:
        return self._entries.get(key) or Node(self._report, self.flow.place)

    def has(self, key: str) -> bool:
        return key in self._entries

    @property
    def repeatable(self) -> bool:
        return self["repeatable"].flag(True)

    def variables(self, words: str, place: Place) -> list[tuple[str, Place]]:
        """The variables in a list such as "?a ?b", each with its place."""
        names = words.replace(",", " ").split()
        return [(name.removeprefix("?"), locate(self._report, place, name)) for name in names]

    def _at(self, tag: Tag, words: str) -> Place:
        column = tag.place.column + tag.text.rfind(words)
        return Place(tag.place.file, tag.place.line, column, max(1, len(words)))

    def _read_pair(self, directive: str, words: str, place: Place) -> None:
        pattern, form = _PAIRS[directive]
        if found := pattern.match(words):
            self.pairs[directive].append((found[1], found[2], place))
        else:
            self._report.add(problems.HEADER_DIRECTIVE, place, form=form)

    def _read_entry(self, tag: Tag) -> None:
        name, colon, value = (piece.strip() for piece in tag.text.partition(":"))
        key = _FOLDED_KEYS.get(folded(name))
        if key is None or not (colon or key == "once"):
            name = name if colon else name.split()[0]
            among = (*(known if colon else f"{known}:" for known in _KEYS), *_DIRECTIVES)
            self._report.add(
                problems.UNKNOWN_HEADER_KEY, tag.place._replace(length=len(name)), among, name=name
            )
        elif key == "tags":
            self.tags += filter(None, map(str.strip, value.split(",")))
        elif key in self._entries:
            self._report.add(
                problems.REPEATED_HEADER_KEY, tag.place, name=key, line=self._entries[key].place.line
            )
        else:
            self._entries[key] = Node(self._report, self._at(tag, value), value or None)


def read_headers(story: CompiledStory, source: WorldSource, main: Place | None) -> dict[str, Header]:
    """Every storylet's header. With `main`, the game must have a start, and a plain knot will do."""
    knots = {path: flow for path, flow in story.flows.items() if not flow.function}
    if main and START not in knots:
        source.report.add(problems.NO_START, main)
    return {
        path: Header(flow, source)
        for path, flow in knots.items()
        if flow.header is not None or (main and path == START)
    }


def read_storylets(
    headers: dict[str, Header], story: CompiledStory, source: WorldSource, given: dict[str, list[str]]
) -> StoryletsPart:
    """The storylets' part of the bundle. `given` holds the variables that plots bind for each."""
    storylets = [
        _storylet(number, header, story, source, given.get(name, []))
        for number, (name, header) in enumerate(headers.items())
    ]
    tagged: dict[str, list[Storylet]] = {}
    for storylet in storylets:
        for tag in storylet["tags"]:
            tagged.setdefault(tag, []).append(storylet)
    return {
        "storylets": {storylet["id"]: storylet for storylet in storylets},
        "tagged": {tag: shelve(shelf) for tag, shelf in tagged.items()},
        "interrupts": shelve([storylet for storylet in storylets if storylet["interrupt"]]),
    }


def _storylet(
    number: int, header: Header, story: CompiledStory, source: WorldSource, given: Sequence[str]
) -> Storylet:
    flow, report = header.flow, source.report
    using, sets = header.pairs["@using"], header.pairs["@set"]
    given = [*given, *(variable for _, variable, _ in using)]
    query = source.statements(header.statements, given, flow.place)
    bound = [*given, *load_query(query).binds]

    once = _once(header)
    for name, place in (*header.listed, *(once or ()), *((variable, place) for _, variable, place in sets)):
        if name not in bound:
            report.add(problems.UNCAST_ROLE, place, bound, name=name)
    for name, _, place in (*using, *sets):
        if name not in story.globals:
            report.add(problems.UNKNOWN_GLOBAL, locate(report, place, name), story.globals, name=name)

    return {
        "id": flow.path,
        "number": number,
        "tags": list(dict.fromkeys(header.tags)),
        "label": _label(header, source, bound),
        "label_parts": list(flow.label_parts),
        "weight": _weight(header["weight"], story),
        "cooldown": header["cooldown"].integer(0, 0),
        "repeatable": header.repeatable,
        "mandatory": header["mandatory"].flag(),
        "interrupt": header["interrupt"].flag(),
        "once": None if once is None else [name for name, _ in once],
        "query": query,
        "arguments": _arguments(header, source, bound),
        "using": [[name, variable] for name, variable, _ in using],
        "sets": [[name, variable] for name, variable, _ in sets],
        "place": list(flow.place),
    }


def _arguments(header: Header, source: WorldSource, bound: Sequence[str]) -> list[str]:
    """The variables that fill the knot's parameters: those listed after `@query`, or else their namesakes."""
    flow, listed, report = header.flow, header.listed, source.report
    if listed and flow.params:
        if len(listed) != len(flow.params):
            report.add(problems.ROLE_COUNT, listed[0][1], given=len(listed), taken=len(flow.params))
        return [name for name, _ in listed]
    for name in flow.params:
        if name not in bound:
            place = locate(report, flow.place._replace(length=1), name)
            report.add(problems.UNCAST_PARAMETER, place, bound, name=name)
    return list(flow.params)


def _once(header: Header) -> list[tuple[str, Place]] | None:
    """The variables that `once` lists. `once: true` lists none, and so means once in all."""
    node = header["once"]
    words = node.text().casefold()
    if not header.has("once") or words == "false":
        return None
    return [] if words == "true" else header.variables(node.text(), node.place)


def _label(header: Header, source: WorldSource, bound: Sequence[str]) -> list[str] | None:
    """A label may name a role by its variable, or by the parameter that the variable fills."""
    node = header["choiceLabel"]
    for parameter, (variable, _) in zip(header.flow.params, header.listed, strict=False):
        if node.scalar and parameter not in bound:
            node.scalar = node.scalar.replace(f"[{parameter}]", f"[{variable}]")
    parts = header.flow.label_parts
    for part in parts:
        node.scalar = node.scalar and node.scalar.replace(HOLE, f"[{part}]", 1)
    wording = source.wording(node, f"label:{header.flow.path}", [*bound, *parts])
    return list(wording) if wording else None


def _weight(node: Node, story: CompiledStory) -> int | str:
    name = node.text("1").removesuffix("()")
    if name.isascii() and name.isdigit() and len(name) < 16:
        return int(name)
    function = story.flows.get(name)
    if not (function and function.function and not function.params):
        functions = [path for path, flow in story.flows.items() if flow.function and not flow.params]
        node.add(problems.UNKNOWN_WEIGHT, functions, name=name)
    return name
