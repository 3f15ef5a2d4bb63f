"""Reads what a game tells its older saves: `renamed:`, and the signs with which it writes its facts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hubbub.compiler.catalogue import updates as problems
from hubbub.compiler.ink.facts import HOLE, CompiledStory
from hubbub.compiler.yaml_nodes import Node
from hubbub.logic.sentence import SentenceError, Variable, read_sentence
from hubbub.play.bundle import Signs


def read_renamed(node: Node) -> dict[str, str]:
    return {old.text(): new.text() for old, new in node.entries() if new.text()}


def check_renamed(node: Node) -> None:
    """Call this once every file has been read."""
    words = (
        [
            word
            for name, text in node.report.texts.items()
            if name != node.place.file
            for word in re.findall(r"\w+", text)
        ]
        if node
        else []
    )
    renamed, known = read_renamed(node), set(words)
    for _, new in node.entries():
        if new.text() not in renamed and not known.issuperset(re.findall(r"\w+", new.text())):
            new.add(problems.RENAMED_TO_NOTHING, known, name=new.text())


def written_signs(story: CompiledStory, parts: dict[str, Any]) -> Signs:
    sentences = [str(call.arguments[0].value or "") for call in story.calls if call.name == "DbInsert"]
    sentences += _inserted_by_effects([parts["world"]["events"], parts["gossip"], parts["plots"]])
    signs: Signs = []
    for text in dict.fromkeys(sentences):
        with suppress(SentenceError):
            terms, operators = read_sentence(re.sub(rf"[^.!]*{HOLE}[^.!]*", "?computed", text))
            signs.append(([None if isinstance(term, Variable) else term for term in terms], operators))
    return signs


def _inserted_by_effects(data: Any) -> Iterator[str]:
    if isinstance(data, dict) and data.get("name") == "DbInsert" and "arguments" in data:
        yield str(data["arguments"][0])
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _inserted_by_effects(inner)
