"""An arc: a pattern that the world's events have begun to fill, or have filled."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub.logic.facts import Facts
from hubbub.logic.tree import Node, branch, members, value
from hubbub.sifting.pattern import Pattern, PatternData, Row
from hubbub.text import Value
from hubbub.world import saved

if TYPE_CHECKING:
    from hubbub.world.bundle import Wording
    from hubbub.world.world import World

FACTS = Facts(
    """
    arcs.<arc>.pattern!<pattern>  arcs.<arc>.<arc_field>!<any>  arcs.<arc>.events.<event>
    arcs.<arc>.state!<arc_state>  arcs.<arc>.step!<number>  arcs.<arc>.tick!<number>
    """,
    view="arcs",
)
FIELDS = ("pattern", "state", "step", "tick", "events")
"""What every arc has in the database, beside its variables."""


class Arc(NamedTuple):
    """`events` holds an event's id for each step filled, and `tick` is when the latest happened."""

    id: str
    pattern: Pattern
    row: Row
    events: tuple[str, ...]
    tick: int

    @property
    def complete(self) -> bool:
        """Whether every step is filled."""
        return len(self.events) == len(self.pattern.steps)

    @property
    def bindings(self) -> tuple[tuple[str, Value], ...]:
        """The pattern's variables that are bound so far, event variables aside."""
        return self.pattern.bindings(self.row)

    def node(self) -> Node:
        """The arc as `arcs.<id>` shows it."""
        names = [step["event"] for step in self.pattern.data["steps"]]
        facts: dict[str, Value] = dict((*zip(names, self.events, strict=False), *self.bindings))
        facts.update(pattern=self.pattern.name, state="complete" if self.complete else "open")
        facts.update(step=len(self.events), tick=self.tick)
        return branch({**{name: value(fact) for name, fact in facts.items()}, "events": members(self.events)})

    def state(self) -> list[Any]:
        """The arc as plain data, with its values under their names."""
        values = [list(held) if isinstance(held, tuple) else held for held in self.row]
        bound = dict(zip(self.pattern.data["slots"], values, strict=False))
        return [self.id, self.pattern.name, bound, list(self.events), self.tick]


def restored_arc(state: list[Any], patterns: dict[str, Pattern]) -> Arc | None:
    """The arc that `Arc.state` described, or None if its pattern no longer has room for it."""
    arc_id, name, bound, events, tick = state
    pattern = patterns.get(name)
    if pattern is None or not 0 < len(events) <= len(pattern.steps):
        return None
    steps, slots = pattern.data["steps"], pattern.data["slots"]
    needed = slots[: steps[len(events)]["slots"]] if len(events) < len(steps) else slots
    if not bound.keys() >= set(needed):
        return None
    row = tuple([_restored_value(slot, bound[slot]) for slot in needed])
    return Arc(saved.text(arc_id), pattern, row, tuple(map(saved.text, events)), saved.integer(tick))


def _restored_value(slot: str, held: Any) -> object:
    if slot.endswith(".tag"):
        return tuple(map(saved.text, held))
    return None if held is None and "." in slot else saved.value(held)


def describe_pattern(data: PatternData, bindings: Iterable[tuple[str, Value]], world: World) -> str:
    """What a whole match means, in the writer's words. It is empty if they gave none."""
    return _words(data["description"], bindings, world)


def describe_step(data: PatternData, step: int, bindings: Iterable[tuple[str, Value]], world: World) -> str:
    """What one step of a match means, counting from 0. It is empty if the writer did not say."""
    return _words(data["lines"][step], bindings, world)


def _words(wording: Wording | None, bindings: Iterable[tuple[str, Value]], world: World) -> str:
    return world.voice().words(wording, dict(bindings)) if wording else ""
