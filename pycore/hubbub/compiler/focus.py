"""Reading only the knots that are being edited, so that a large game's diagnostics keep up with typing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from hubbub.compiler.ink.facts import CompiledStory
from hubbub.errors import Place
from hubbub.storylets.storylet import Storylet


class Focus(NamedTuple):
    """Diagnostics can be trusted only within these `lines` of each file. `storylets` are from before."""

    lines: Mapping[str, range]
    storylets: Mapping[str, Storylet]

    def has(self, place: Place) -> bool:
        return place.file in self.lines and place.line in self.lines[place.file]

    def narrowed(self, story: CompiledStory) -> CompiledStory:
        files = self.lines
        return replace(
            story,
            lines=[line for line in story.lines if line.place.file in files and self.has(line.place)],
            texts=[text for text in story.texts if text.place.file in files and self.has(text.place)],
        )

    def kept(self, story: CompiledStory) -> dict[str, Storylet]:
        """The storylets that need not be read again."""
        flows = story.flows
        return {
            name: each
            for name, each in self.storylets.items()
            if name in flows and not self.has(flows[name].place)
        }
