"""What could be written where a value of some kind belongs, in a call, an effect or a query."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from hubbub.compiler.checks.schema import Step
from hubbub.logic.query import COMPARISONS
from hubbub.logic.sentence import SentenceError, read_sentence
from hubbub.play.functions import HOST_FUNCTIONS
from hubbub.simulation.built_in_queries import BUILT_IN_QUERIES
from hubbub.simulation.function import NOUNS
from hubbub.simulation.functions import ALIASES
from hubbub.tools.editor.help import FUNCTION_HELP
from hubbub.tools.editor.index import Index
from hubbub.world.words.pronouns import ASKED


class Offer(NamedTuple):
    """`ending` is written after the label, as the colon is after a speaker."""

    label: str
    kind: str
    detail: str = ""
    ending: str = ""


def offers(kind: str, labels: Iterable[object], ending: str = "") -> list[Offer]:
    return [Offer(str(label), kind, kind, ending) for label in dict.fromkeys(labels)]


def functions(*, effects: bool) -> list[Offer]:
    return [
        Offer(name, "function", FUNCTION_HELP[name][0])
        for name, function in HOST_FUNCTIONS.items()
        if name not in ALIASES and (function.changes or not effects)
    ]


def variables(nearby: str) -> list[Offer]:
    return offers("variable", re.findall(r"\?\w[\w-]*", nearby))


def of_kind(index: Index, kind: str, typed: str, nearby: str) -> list[Offer]:
    """`typed` is the argument so far, without the word in hand. `nearby` has the variables in use."""
    model = index.whole
    if kind in ("query", "sentence"):
        return in_query(index, typed, nearby)
    kind = {"cast": "entity", "changes": "entity"}.get(kind, kind)
    if kind in NOUNS:
        names = model.source.names
        return [
            Offer(name, symbol, symbol)
            for name in names.all(kind)
            if (symbol := names.symbol_kind(kind, name) or NOUNS[kind])
        ]
    storylets = index.model.storylets
    known: dict[str, tuple[str, Iterable[object]]] = {
        "storylet": ("knot", storylets),
        "tags": ("tag", (tag for each in storylets.values() for tag in each["tags"])),
        "global": ("variable", index.model.story.globals),
        "event": ("history", model.source.section("history").by_id()),
        "pronoun": ("word", ASKED),
        "answer_type": ("word", ("text", "int", "float")),
    }
    return variables(nearby) if kind in ("variable", "binding") else offers(*known.get(kind, ("", ())))


def in_query(index: Index, typed: str, nearby: str) -> list[Offer]:
    statement = re.sub(r"^\s*(not\s+)?", "", typed.rpartition(";")[2])
    if statement.endswith((".", "!")):
        with suppress(SentenceError):
            sentence = read_sentence(statement[:-1])
            reached = index.schema.walk(sentence)[len(sentence.terms) :]
            return _words(index, reached[0] if reached else [], statement[-1]) + variables(nearby)
        return []
    if statement:
        return variables(nearby) + of_kind(index, "entity", "", "")
    named = [*index.whole.source.named_queries, *BUILT_IN_QUERIES]
    roots = _words(index, index.schema.walk(read_sentence("?any"))[0], "")
    return variables(nearby) + roots + offers("query", named) + offers("keyword", ["not", *COMPARISONS])


def _words(index: Index, steps: list[Step], operator: str) -> list[Offer]:
    def found() -> Iterator[Offer]:
        for step in steps:
            yield from offers("word", (token for sign, token in step.named if sign == operator))
            for values in (values for sign, values in step.slots if sign == operator):
                for token in sorted(map(str, values.tokens)):
                    kind = index.whole.source.names.symbol_kind(values.kind, token) or "word"
                    yield Offer(token, kind, kind)

    return list(found())


def in_call(index: Index, function: str, position: int, typed: str, nearby: str) -> list[Offer]:
    kinds = HOST_FUNCTIONS[function].parameters if function in HOST_FUNCTIONS else ()
    return of_kind(index, kinds[min(position, len(kinds) - 1)], typed, nearby) if kinds else []
