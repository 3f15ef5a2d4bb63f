"""The conditions under which Ink goes from one flow to another, or changes a variable."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hubbub.compiler.ink import nodes, tree
from hubbub.compiler.ink.chunk import Chunk, moved
from hubbub.errors import Place
from hubbub.tools.editor.index import Index

VARIABLE = "var:"
"""Opens the name of a global, as somewhere to get to."""

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_DEEPEST = 4


class Test(NamedTuple):
    """Two Ink expressions to compare. They are None if they need a temporary, which a search cannot see."""

    left: str | None
    operator: str
    right: str | None
    words: str
    place: Place
    variables: tuple[str, ...]


class Either(NamedTuple):
    alternatives: tuple[Condition, ...]


Condition = tuple[Test | Either, ...]
"""All of these."""


class Way(NamedTuple):
    source: str
    target: str
    condition: Condition


class _Reader:
    def __init__(self, index: Index, chunk: Chunk, file: str, line: int, simple: _Simple) -> None:
        self._index, self._chunk, self._file, self._line, self._simple = index, chunk, file, line, simple

    def _place(self, at: int, end: int) -> Place:
        return moved(self._chunk.place(at, end), self._file, self._line)

    def _meaning(self, name: nodes.Name) -> tuple[str, str]:
        found = self._index.at(self._place(name.end - 1, name.end))
        return (found.kind, found.name) if found else ("", name.path)

    def ways(self, flow: str, content: Sequence[nodes.Content], outer: Condition) -> Iterator[Way]:
        """What follows `{hurt: -> home}` is played only if that was not so."""
        levels: list[tuple[int, Condition]] = [(0, outer)]
        for node in content:
            if isinstance(node, nodes.Choice | nodes.Gather):
                levels = [level for level in levels if level[0] < node.depth]
                tests = node.conditions if isinstance(node, nodes.Choice) else ()
                levels.append(
                    (node.depth, levels[-1][1] + tuple(each for test in tests for each in self.read(test)))
                )
            depth, condition = levels[-1]
            inner: Sequence[nodes.Content] = [node]
            if isinstance(node, nodes.TextNode | nodes.Choice):
                inner = node.content if isinstance(node, nodes.TextNode) else [*node.chosen, *node.diverts]
            for each in inner:
                yield from self._ways_in(flow, each, condition)
                if isinstance(each, nodes.Conditional):
                    for branch, test, _ in self._branches(each):
                        condition += self.read(test, wanted=False) if test and _leaves(branch.content) else ()
            levels[-1] = depth, condition

    def _ways_in(self, flow: str, node: nodes.Content, condition: Condition) -> Iterator[Way]:
        if (
            isinstance(node, nodes.Divert)
            and node.name
            and (meaning := self._meaning(node.name))[0] == "knot"
        ):
            flows = self._index.model.story.flows
            yield Way(flow, meaning[1] if meaning[1] in flows else meaning[1].rpartition(".")[0], condition)
        elif isinstance(node, nodes.Logic) and isinstance(node.action, nodes.Assign):
            yield Way(flow, VARIABLE + node.action.name.path, condition)
        elif isinstance(node, nodes.Logic) and isinstance(call := node.action, nodes.Call):
            named = [
                each.content[0] for each in call.arguments if isinstance(each, nodes.String) and each.content
            ]
            for name in (call.name.path, *(each.text for each in named if isinstance(each, nodes.Words))):
                if name in self._index.model.story.flows:
                    yield Way(flow, name, condition)
        elif isinstance(node, nodes.Sequence):
            yield from (way for arm in node.elements for way in self.ways(flow, arm, condition))
        elif isinstance(node, nodes.Conditional):
            for branch, test, earlier in self._branches(node):
                own = [each for other in earlier for each in self.read(other, wanted=False)]
                yield from self.ways(
                    flow, branch.content, (*condition, *own, *(self.read(test) if test else ()))
                )

    def _branches(
        self, node: nodes.Conditional
    ) -> Iterator[tuple[nodes.Branch, nodes.Expression | None, list[nodes.Expression]]]:
        earlier: list[nodes.Expression] = []
        for branch in node.branches:
            test = node.subject if branch.role == "true" else branch.test
            if branch.test and node.subject:
                test = nodes.Chain(node.subject.at, node.subject.end, node.subject, [("==", branch.test)])
            yield branch, test, earlier[:]
            earlier += [test] if test else []

    def read(self, node: nodes.Expression, *, wanted: bool = True, depth: int = 0) -> Condition:
        """What it takes for an expression to be as `wanted`."""
        if isinstance(node, nodes.Unary) and node.operator == "not":
            return self.read(node.operand, wanted=not wanted, depth=depth)
        if isinstance(node, nodes.Call) and node.name.path in self._simple and depth < _DEEPEST:
            reader, returned = self._simple[node.name.path]
            return reader.read(returned, wanted=wanted, depth=depth + 1)
        left, operator, right = node, "truth" if wanted else "falsehood", None
        if isinstance(node, nodes.Chain) and node.links[-1][0] in ("&&", "||", *_OPPOSITE):
            (operator, right), before = node.links[-1], node.links[:-1]
            left = node._replace(links=before, end=before[-1][1].end) if before else node.first
            if operator in ("&&", "||"):
                a, b = (self.read(side, wanted=wanted, depth=depth) for side in (left, right))
                return a + b if (operator == "&&") == wanted else (Either((a, b)),)
            operator = operator if wanted else _OPPOSITE[operator]
        names = [self._meaning(each) for each in tree.below(node) if isinstance(each, nodes.Name)]
        sides = [self._ink(side) if side else "0" for side in (left, right)]
        words = f"{sides[0]} {operator} {sides[1]}" if right else "not " * (not wanted) + sides[0]
        first, second = (None, None) if any(kind == "temp" for kind, _ in names) else sides
        variables = tuple(name for kind, name in names if kind == "variable")
        return (Test(first, operator, second, words, self._place(node.at, node.end), variables),)

    def _ink(self, node: nodes.Expression) -> str:
        """The same expression, in words that hold anywhere in the story."""
        match node:
            case nodes.Name():
                kind, name = self._meaning(node)
                return name if kind == "knot" else node.path
            case nodes.TargetValue():
                return f"-> {self._ink(node.name)}"
            case nodes.Call():
                return f"{node.name.path}({', '.join(map(self._ink, node.arguments))})"
            case nodes.Unary():
                return f"({node.operator} {self._ink(node.operand)})"
            case nodes.Chain():
                ink = self._ink(node.first)
                for operator, operand in node.links:
                    ink = f"({ink} {operator} {self._ink(operand)})"
                return ink
            case nodes.Items():
                return f"({', '.join(map(self._ink, node.names))})"
        return self._chunk.text[node.at : node.end]


_Simple = dict[str, tuple[_Reader, nodes.Expression]]
"""The functions that take nothing, and only return an expression."""


def _leaves(content: Sequence[nodes.Content]) -> bool:
    flat = [
        each for node in content for each in (node.content if isinstance(node, nodes.TextNode) else [node])
    ]
    return any(isinstance(node, nodes.Divert) and node.kind in ("divert", "onwards") for node in flat)


def all_ways(index: Index) -> list[Way]:
    simple: _Simple = {}
    flows = [
        (_Reader(index, parsed.chunk, file, line, simple), flow)
        for file in index.model.story.files
        for line, parsed in tree.chunks(index.model.report.texts.get(file, ""))
        for flow in parsed.flows
    ]
    for reader, flow in flows:
        match flow.content:
            case [nodes.Logic(action=nodes.Return(value=value))] if value and not flow.params:
                simple[flow.path] = reader, value
    return [way for reader, flow in flows for way in reader.ways(flow.path, flow.content, ())]


def tests_in(condition: Condition) -> Iterator[Test]:
    for each in condition:
        if isinstance(each, Test):
            yield each
        else:
            yield from (test for inner in each.alternatives for test in tests_in(inner))
