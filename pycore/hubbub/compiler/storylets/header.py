"""A storylet's header as it is written: its entries, its query and its directives."""

from __future__ import annotations

import re
from collections.abc import Mapping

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
    `keys` gives each entry's name by its `folded` form.
    """

    def __init__(self, flow: Flow, report: Report, keys: Mapping[str, str]) -> None:
        self.flow = flow
        self.report = report
        self.entries: dict[str, list[Snippet]] = {}
        self.statements: list[Snippet] = []
        self.listed: list[Snippet] = []
        self.pairs: dict[str, list[tuple[Snippet, Snippet]]] = {"@using": [], "@set": []}
        self._keys = keys
        self._absent = Node(report, flow.place)
        query: Snippet | None = None
        for text, place in flow.header or ():
            if not text:
                continue
            tag, word = Snippet.at(report, text, place), text.split()[0].casefold() if "@" in text else ""
            if word == "@query":
                query = tag
                self.listed += tag[len(word) :].split(", ")
            elif word == "@end":
                query = None
            elif word in _PAIRS:
                self._read_pair(word, tag[len(word) :].strip(), tag)
            elif query is not None:
                self.statements.append(tag)
            else:
                self._read_entry(tag)
        if query:
            query.add(problems.UNCLOSED_QUERY)

    def __getitem__(self, key: str) -> Node:
        """The value of an entry that may be written only once."""
        if key not in self.entries:
            return self._absent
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
        name, colon, _ = tag.text.partition(":")
        key = self._keys.get(folded(name.strip()))
        if key and (colon or key == "once"):
            self.entries.setdefault(key, []).append(tag[len(name) + 1 :].strip())
        else:
            written = tag[: len(name)].strip() if colon else tag.words()[0]
            among = (*(known if colon else f"{known}:" for known in self._keys.values()), *DIRECTIVES)
            written.add(problems.UNKNOWN_HEADER_KEY, among, name=written.text)
