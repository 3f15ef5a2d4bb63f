"""A narrator's state as JSON text, in two halves, since the town is most of it and seldom changes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from hubbub.simulation.systems import as_json


class Snapshot(NamedTuple):
    """The systems of the story's scope, and those of the town's."""

    story: str
    town: str

    @classmethod
    def of(cls, state: Mapping[str, Any], town_beside: str) -> Snapshot:
        """The snapshot whose `text` was parsed to give this state."""
        story = as_json({name: part for name, part in state.items() if name != "town"})
        return cls(story, town_beside if state["town"] is None else as_json(state["town"]))

    def text(self) -> str:
        """The whole state."""
        return "".join(self.pieces())

    def pieces(self, beside: Snapshot | None = None) -> list[str]:
        """The same in pieces. Its town is null if the snapshot that it is saved `beside` has the same one.

        >>> glad = Snapshot('{"line":1}', '{"mood":"glad"}')
        >>> glad.text(), glad.pieces(beside=glad._replace(story='{"line":2}'))
        ('{"line":1,"town":{"mood":"glad"}}', ['{"line":1,"town":', 'null', '}'])
        """
        town = "null" if beside and beside.town == self.town else self.town
        return [f'{self.story[:-1]},"town":', town, "}"]
