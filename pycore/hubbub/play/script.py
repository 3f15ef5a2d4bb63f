"""A playthrough's Ink, as one of its systems."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from hubbub.ink.story import Story
from hubbub.ink.values import to_host
from hubbub.logic.facts import Facts
from hubbub.logic.tree import Node, View, token_of, value
from hubbub.simulation.simulation import Simulation
from hubbub.stores import Store, Tracker

FACTS = Facts("vars.<global>!<any>", view="vars")

_FLAGS = {flag: value(token_of(flag)) for flag in (False, True)}


def _node(held: Any) -> Node:
    return _FLAGS[held] if type(held) is bool else value(token_of(to_host(held)))


class Script(Store):
    def __init__(self, story: Story, simulation: Simulation) -> None:
        self.tracker = Tracker()
        self.story = story
        self._systems, db = simulation.systems, simulation.world.db
        story.before_change = partial(self.tracker.note, self)
        db.flags["vars"] = lambda name: story.machine.g[name]
        db.mount(("vars",), View(lambda: story.machine.g, _node))
        self._touch = partial(db.touch, "vars")
        story.report_changes(self._touch)

    @contextmanager
    def trial(self) -> Iterator[Story]:
        """A copy of the story to look ahead in. Nothing that happens in it lasts."""
        with self._systems.trial():
            yield self.story.fork()

    def choices_at(self, path: str) -> list[str]:
        """The texts of the choices that a knot or a stitch would offer now."""
        with self.trial() as story:
            story.jump(path)
            while story.status in ("ready", "asking", "fault"):
                story.run()
            return [choice.text for choice in story.choices]

    def snapshot(self) -> Any:
        return self.story.copy()

    def revert(self, snapshot: Any) -> None:
        self.story.return_to(snapshot)
        self._touch()

    def state(self) -> dict[str, Any]:
        return self.story.state()

    def restore(self, state: Any) -> None:
        self.story.restore(state)
