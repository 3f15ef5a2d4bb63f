"""The stretch of Ink that the player is reading, as it stood before it ran.

Ink runs ahead of the reader, so a save holds lines that have not been read. With this, a later version
of the story can run the same stretch again and give its own. A passage starts wherever Ink was set
going or last changed the world, so running it again never changes the world twice.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hubbub.ink.outline import mark_of
from hubbub.ink.output import Line
from hubbub.ink.values import Value, to_data
from hubbub.play.lines import read_tags, values_of
from hubbub.play.question import questions_data

if TYPE_CHECKING:
    from hubbub.play.narrator import Narrator


def identity(line: Line) -> str:
    """What tells a line from others, across edits if it has an id."""
    return next(iter(values_of(read_tags(line.tags), "id")), None) or mark_of(line.text)


class Passage:
    """Made at its start. `answer` holds what the change at which it starts gave, if it starts at one."""

    def __init__(self, narrator: Narrator, answer: Sequence[Value] = ()) -> None:
        self.story = narrator.story.copy()
        self.answer = answer
        self.lines: Sequence[Line] = ()
        self.entries = 0
        self._reads = narrator.simulation.reads()
        self._casting = narrator.casting.under_way()
        self._questions = narrator.questions[:]

    @cached_property
    def state(self) -> dict[str, Any]:
        """`entries` counts the knots that it went on into."""
        return {
            "ink": self.story.state(),
            "answer": [*map(to_data, self.answer)],
            "lines": [*map(identity, self.lines)],
            "entries": self.entries,
            "storylets": self._casting.state(),
            "questions": questions_data(self._questions),
            **self._reads.state(),
        }
