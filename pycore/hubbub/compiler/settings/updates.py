"""Reads what a game tells its older saves: `renamed:`, and the signs with which it writes its facts."""

from __future__ import annotations

import re
from collections.abc import Iterable

from hubbub.compiler.catalogue import updates as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.calls import CallNode
from hubbub.logic.sentence import Variable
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


def written_signs(calls: Iterable[CallNode]) -> Signs:
    inserted = (
        call.sentence.statement.sentences[0] for call in calls if call.name == "DbInsert" and call.sentence
    )
    signs = {
        (tuple(None if isinstance(term, Variable) else term for term in terms), operators): None
        for terms, operators in inserted
    }
    return [(list(terms), operators) for terms, operators in signs]
