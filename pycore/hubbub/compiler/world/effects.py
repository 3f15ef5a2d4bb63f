"""Reads effects, and the rules and actions that are made of them."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.calls import Argument, Calls, fillers_in, is_known
from hubbub.compiler.world.queries import Queries
from hubbub.logic.query import WORD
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
        lines = [line for item in node.items() for line in self._lines(_text(item))]
        return [effect for line in lines if (effect := self._effect(line, names))]

    def _lines(self, text: Snippet) -> Iterator[Snippet]:
        """YAML joins the lines of an item that has no dashes, but each was meant as an effect."""
        for line in text.split("\n"):
            words, start = line.words(), 0
            for at, word in enumerate(words):
                is_effect = word.text in _EFFECTS or word.text in self._extra
                if at and is_effect and word.place.line > words[at - 1].place.line:
                    word.add(problems.MISSING_DASH)
                    yield words[start].through(words[at - 1])
                    start = at
            yield words[start].through(words[-1])

    def _effect(self, line: Snippet, bound: set[str]) -> EffectData | None:
        head, *words = line.findall(WORD)
        name, place = head.text, line.place
        for variable in line.findall(VARIABLE):
            self._queries.require(variable, bound)
        if name in self._extra:
            return {"name": name, "arguments": [_literal(word.text) for word in words], "place": list(place)}
        function = _EFFECTS.get(name)
        if function is None:
            head.add(problems.UNKNOWN_EFFECT, [*_EFFECTS, *self._extra], name=name)
            return None
        texts = _grouped(function, words)
        if not function.least <= len(texts) <= len(function.parameters):
            line.add(problems.EFFECT_ARGUMENTS, name=name, usage=_usage(function))
            return None
        values = [*map(_value, function.parameters, texts)]
        arguments = [
            Argument(value if is_known(text) or not text else None, text)
            for value, text in zip(values, texts, strict=True)
        ]
        known = self._calls.read(function, arguments, place, bound).values
        values = [value if mended is None else mended for value, mended in zip(values, known, strict=True)]
        return {"name": name, "arguments": values, "place": list(place)}


def _usage(function: Function) -> str:
    kinds = [kind.rpartition("_")[2] if kind != "event_type" else "event" for kind in function.parameters]
    shown = [f"<{kind}>" if at < function.least else f"[{kind}]" for at, kind in enumerate(kinds)]
    return " ".join([function.name, *shown])


def _text(item: Node) -> Snippet:
    """`- Believe ?me murder killer: tom` is a mapping to YAML, and one line to its writer."""
    if item.pairs and len(item.pairs) == 1 and " " in item.pairs[0][0].text():
        return Snippet.at(
            item.report, ": ".join(node.text() for node in item.pairs[0]), item.pairs[0][0].place
        )
    return item.snippet


def _unquoted(word: Snippet) -> Snippet:
    text = word.text
    return word[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' and text.count('"') == 2 else word


def _literal(word: str) -> Value:
    try:
        term = read_term(word)
    except SentenceError:
        return word
    return word if isinstance(term, Variable) else term


def _value(kind: str, text: Snippet) -> Value:
    if kind == "cast":
        return ", ".join(filler.text for filler in fillers_in(text, is_effect=True))
    return _literal(text.text) if kind in ("number", "integer") else text.text


def _grouped(function: Function, words: list[Snippet]) -> list[Snippet]:
    """One text for each parameter. The last may take the rest of the line."""
    last = len(function.parameters) - 1
    if len(words) > last >= 0 and function.parameters[last] in _TAKE_THE_REST:
        words = [*words[:last], words[last].through(words[-1])]
    elif function.name.endswith("Stat"):
        # TDRS ignores what follows a stat's amount, and its own files have a second number there.
        words = words[: last + 1]
    return [*map(_unquoted, words)]
