"""An analysis, arranged for looking things up."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cached_property

from hubbub.compiler.analysis import Analysis
from hubbub.compiler.checks.schema import Schema
from hubbub.compiler.files.snippet import HOLE
from hubbub.compiler.ink.facts import Flow
from hubbub.compiler.model import Model
from hubbub.compiler.symbols import Mention
from hubbub.errors import Place
from hubbub.ink.outline import knot_of
from hubbub.text import tidy


class Index:
    """`whole` is the latest model whose world could all be read: names outlast a file that is half typed."""

    def __init__(self, analysis: Analysis, earlier: Index | None = None) -> None:
        self.analysis, self.model = analysis, analysis.model
        self.whole: Model = earlier.whole if earlier and self.model.source.names.unsure else self.model

    @cached_property
    def schema(self) -> Schema:
        return Schema(self.whole)

    @cached_property
    def _by_line(self) -> dict[tuple[str, int], list[Mention]]:
        lines: dict[tuple[str, int], list[Mention]] = {}
        for mention in (*self.analysis.symbols, *self.analysis.references):
            lines.setdefault(mention.place[:2], []).append(mention)
        return lines

    def on_line(self, place: Place) -> list[Mention]:
        return self._by_line.get(place[:2], [])

    def at(self, place: Place) -> Mention | None:
        """The name that a place is in, or just after."""
        near = [
            each for each in self.on_line(place) if 0 <= place.column - each.place.column <= each.place.length
        ]
        return min(near, key=lambda each: (-each.place.column, each.place.length), default=None)

    def declarations(self, of: Mention) -> list[Place]:
        return [each.place for each in self.analysis.symbols if each[:2] == of[:2]]

    def uses(self, of: Mention) -> list[Place]:
        return [each.place for each in self.analysis.references if each[:2] == of[:2]]

    @cached_property
    def _flows(self) -> dict[str, list[Flow]]:
        files: dict[str, list[Flow]] = {}
        for flow in sorted(self.model.story.flows.values(), key=lambda flow: flow.place):
            if flow.path:
                files.setdefault(flow.place.file, []).append(flow)
        return files

    def flow_at(self, place: Place) -> str:
        """The path of the knot, stitch or function that a place is in."""
        flows = self._flows.get(place.file, [])
        at = bisect_right(flows, place.line, key=lambda flow: flow.place.line)
        return flows[at - 1].path if at else ""

    def source_of(self, text: str, knot: str) -> Place | None:
        """Where a line that was played is written: where most of its words are, in `knot` if it can be."""
        text, best, found = tidy(text.strip()), (0, False), None
        for line in self.model.story.lines:
            pieces = line.prints.text.split(HOLE)
            fit = sum(map(len, pieces)), knot_of(line.flow) == knot
            is_near = fit > best and max(pieces, key=len) in text
            if is_near and re.search(".*".join(map(re.escape, pieces)), text):
                best, found = fit, line.prints.place
        if knot in self.model.story.flows and 3 * best[0] < len(text) and not best[1]:
            return self.model.story.flows[knot].place
        return found
