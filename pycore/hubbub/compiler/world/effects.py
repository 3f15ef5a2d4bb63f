"""Reads effects, and the rules and actions that are made of them."""

from __future__ import annotations

from collections.abc import Collection

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.world.calls import UNKNOWN, Argument, Calls
from hubbub.compiler.world.queries import Queries
from hubbub.compiler.yaml_nodes import Node
from hubbub.logic.query import split_words
from hubbub.logic.sentence import SentenceError, Variable, read_term
from hubbub.simulation.function import Function
from hubbub.simulation.functions import FUNCTIONS
from hubbub.text import Value
from hubbub.world.bundle import EffectData
from hubbub.world.effect import VARIABLE

_EFFECTS = {name: function for name, function in FUNCTIONS.items() if function.changes}
_TAKE_THE_REST = ("sentence", "cast", "changes", "text")


class Effects:
    """Reads lines such as `AddTrait ?who shy 3`. `extra` names the effects of extensions."""

    def __init__(self, calls: Calls, queries: Queries, extra: Collection[str]) -> None:
        self._calls = calls
        self._queries = queries
        self._extra = extra

    def read(self, node: Node, bound: Collection[str]) -> list[EffectData]:
        """The effects in a list, in which the variables in `bound` have values."""
        names = {name.removeprefix("?") for name in bound}
        lines = [(line.strip(), item) for item in node.items() for line in _text(item).split("\n")]
        return [effect for line, item in lines if line and (effect := self._effect(line, item, names))]

    def _effect(self, line: str, node: Node, bound: set[str]) -> EffectData | None:
        name, *words = split_words(line)
        place = node.place_of(line)
        for variable in VARIABLE.findall(line):
            self._queries.require(variable, bound, place)
        if name in self._extra:
            return {"name": name, "arguments": list(map(_literal, words)), "place": list(place)}
        function = _EFFECTS.get(name)
        if function is None:
            node.report.add(
                problems.UNKNOWN_EFFECT, node.place_of(name), [*_EFFECTS, *self._extra], name=name
            )
            return None
        written = _grouped(function, words)
        if not function.least <= len(written) <= len(function.parameters):
            kinds = [
                kind.rpartition("_")[2] if kind != "event_type" else "event" for kind in function.parameters
            ]
            usage = [f"<{kind}>" if at < function.least else f"[{kind}]" for at, kind in enumerate(kinds)]
            node.report.add(problems.EFFECT_ARGUMENTS, place, name=name, usage=" ".join([name, *usage]))
            return None
        kinds = list(function.parameters[: len(written)])
        values = [
            _literal(w) if kind in ("number", "integer") else w
            for kind, w in zip(kinds, written, strict=True)
        ]
        arguments = [
            Argument(VARIABLE.sub(UNKNOWN, value) if isinstance(value, str) else value, node.place_of(word))
            for value, word in zip(values, written, strict=True)
        ]
        known = self._calls.check(function, arguments, place, is_effect=True).values
        values = [value if mended is None else mended for value, mended in zip(values, known, strict=True)]
        return {"name": name, "arguments": values, "place": list(place)}


def _text(item: Node) -> str:
    """`- Believe ?me murder killer: tom` is a mapping to YAML, and one line to its writer."""
    if item.pairs and len(item.pairs) == 1 and " " in item.pairs[0][0].text():
        return ": ".join(node.text() for node in item.pairs[0])
    return item.text()


def _unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] == '"' and word.count('"') == 2 else word


def _literal(word: str) -> Value:
    try:
        term = read_term(word)
    except SentenceError:
        return word
    return word if isinstance(term, Variable) else term


def _grouped(function: Function, words: list[str]) -> list[str]:
    """One text for each parameter. The last may take the rest of the line."""
    last = len(function.parameters) - 1
    if len(words) > last >= 0 and function.parameters[last] in _TAKE_THE_REST:
        rest = _unquoted(" ".join(words[last:]))
        if function.parameters[last] == "cast":
            rest = ", ".join(rest.replace(",", " ").split())
        words = [*words[:last], rest]
    elif function.name.endswith("Stat"):
        # TDRS ignores what follows a stat's amount, and its own files have a second number there.
        words = words[: last + 1]
    return [
        word if at == last and function.parameters[at] == "sentence" else _unquoted(word)
        for at, word in enumerate(words)
    ]
