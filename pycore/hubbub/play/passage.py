"""The stretch of Ink that the player is reading, as it stood before it ran.

Ink runs ahead of the reader, so a save holds lines that have not been read. With this, a later version
of the story can run the same stretch again and give its own. A passage starts wherever Ink was set
going or last changed the world, so running it again never changes the world twice.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from hubbub.ink.outline import mark_of
from hubbub.ink.story import Story
from hubbub.ink.tokens import OutputLine
from hubbub.ink.values import Value, to_data
from hubbub.play.casting import Casting
from hubbub.play.lines import read_tags, values_of
from hubbub.simulation.systems import Systems
from hubbub.world import saved

_ALSO_CHANGED = ("draws", "phrases", "cursors", "questions")
"""The systems that Ink can change without changing the world."""


def identity(line: OutputLine) -> str:
    """What tells a line from others, across edits if it has an id."""
    return next(iter(values_of(read_tags(line.tags), "id")), None) or mark_of(line.text)


class Passage:
    """Made at its start. `answer` holds what the change at which it starts gave, if it starts at one.

    `entries` counts the knots that it went on into.
    """

    def __init__(self, story: Story, casting: Casting, systems: Systems, answer: Sequence[Value]) -> None:
        self.story = story.copy()
        self.story.fault, self.story.machine.status = None, "ready"
        self.answer = answer
        self.lines: Sequence[OutputLine] = ()
        self.entries = 0
        self._casting = casting.under_way()
        self._others = {name: systems.shared_state(name) for name in _ALSO_CHANGED}

    @cached_property
    def state(self) -> dict[str, Any]:
        return {
            "ink": self.story.state(),
            "answer": [*map(to_data, self.answer)],
            "lines": [*map(identity, self.lines)],
            "entries": self.entries,
            "storylets": self._casting.state(),
            **self._others,
        }


class SavedPassage:
    """One from a save, which only a later version of the game will look into."""

    def __init__(self, state: dict[str, Any]) -> None:
        self.state = state
        self.entries = saved.integer(state["entries"])
