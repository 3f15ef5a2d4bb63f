"""A storylet's header as it is written: its entries, its query and its directives."""

from __future__ import annotations

import re
from collections.abc import Collection

from hubbub.compiler.catalogue import storylets as problems
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node, folded
from hubbub.compiler.ink.facts import Flow
from hubbub.compiler.report import Report

DIRECTIVES = ("@query", "@end", "@using", "@set")
_PAIRS = {
    "@using": (re.compile(r"(\w+)\s+as\s+(\??\w[\w-]*)\Z", re.I), '"@using inkVariable as ?role"'),
    "@set": (re.compile(r"(\w+)\s+to\s+(\??\w[\w-]*)\Z", re.I), '"@set inkVariable to ?role"'),
}


def variable_of(written: Snippet) -> str:
    return written.text.removeprefix("?")


class Header:
    """Its entries are sorted by kind, but not yet checked against the world.

    `listed` are the variables after `@query`. `pairs` holds each directive's Ink global and variable.
    """

    def __init__(self, flow: Flow, report: Report, keys: Collection[str]) -> None:
        self.flow = flow
        self.report = report
        self.entries: dict[str, list[Snippet]] = {}
        self.statements: list[Snippet] = []
        self.listed: list[Snippet] = []
        self.pairs: dict[str, list[tuple[Snippet, Snippet]]] = {"@using": [], "@set": []}
        self._keys = {folded(key): key for key in keys}
        query: Snippet | None = None
        for tag in filter(None, (Snippet.at(report, *tag) for tag in flow.header or ())):
            word = tag.text.split()[0].casefold()
            rest = tag[len(word) :].strip()
            if word == "@query":
                query = tag
                self.listed += rest.split(", ")
            elif word == "@end":
                query = None
            elif word in _PAIRS:
                self._read_pair(word, rest, tag)
            elif query:
                self.statements.append(tag)
            else:
                self._read_entry(tag)
        if query:
            query.add(problems.UNCLOSED_QUERY)

    def __getitem__(self, key: str) -> Node:
        """The value of an entry that may be written only once."""
        if key not in self.entries:
            return Node(self.report, self.flow.place, None)
        first, *others = self.entries[key]
        for other in others:
            other.add(problems.REPEATED_HEADER_KEY, name=key, line=first.place.line)
        return Node(self.report, first.place, first.text or None)

    def _read_pair(self, directive: str, words: Snippet, tag: Snippet) -> None:
        pattern, form = _PAIRS[directive]
        if found := pattern.match(words.text):
            self.pairs[directive].append((words.group(found, 1), words.group(found, 2)))
        else:
            tag.add(problems.HEADER_DIRECTIVE, form=form)

    def _read_entry(self, tag: Snippet) -> None:
        (name, value), has_colon = tag.partition(":"), ":" in tag.text
        key = self._keys.get(folded(name.text.strip()))
        if key is None or not (has_colon or key == "once"):
            name = name.strip() if has_colon else name.words()[0]
            among = (*(known if has_colon else f"{known}:" for known in self._keys.values()), *DIRECTIVES)
            name.add(problems.UNKNOWN_HEADER_KEY, among, name=name.text)
        else:
            self.entries.setdefault(key, []).append(value.strip())
