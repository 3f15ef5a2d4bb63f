"""The world's sifter: matches patterns against events one at a time, as they happen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from hubbub import limits
from hubbub.logic.tree import View
from hubbub.sifting.arc import Arc, restored_arc
from hubbub.sifting.pattern import Gate, Pattern, PatternData, Row, fields_of
from hubbub.sifting.step_queue import Lookout, StepQueue, stages_of
from hubbub.stores import Store, Tracker
from hubbub.world import saved
from hubbub.world.event import Event

if TYPE_CHECKING:
    from hubbub.world.world import World

KEPT = 100
"""Complete arcs of each pattern that outlast the tick in which they closed."""


class Concerns(NamedTuple):
    """Where events of some kind matter."""

    stages: list[StepQueue]
    guards: list[Lookout]


class Sifter(Store):
    """Holds the open arcs and the latest complete ones, in `arcs`, by id.

    Arcs with the same pattern, step and bindings merge, and keep the later events.
    `advanced` and `ended` say what the latest event did; an arc may be in both.
    """

    def __init__(self, patterns: Sequence[PatternData], world: World) -> None:
        self.tracker = Tracker()
        self.world = world
        self.patterns = {data["name"]: Pattern(data, world) for data in patterns}
        self.stages = {pattern: stages_of(pattern) for pattern in self.patterns.values()}
        self.arcs: dict[str, Arc] = {}
        self.advanced: list[Arc] = []
        self.ended: list[Arc] = []
        self._complete: dict[Pattern, dict[str, Arc]] = {pattern: {} for pattern in self.stages}
        self._concerns: dict[tuple[str, tuple[str, ...]], Concerns] = {}
        self._behind: dict[Gate, Concerns] = defaultdict(lambda: Concerns([], []))
        for stage in chain(*self.stages.values()):
            self._behind[stage.filler.clause.gate].stages.append(stage)
            for guard in stage.guards:
                self._behind[guard.clause.gate].guards.append(guard)
        self._count = 0
        world.db.mount(("arcs",), View(lambda: self.arcs, lru_cache(2048)(Arc.node)))

    def concerns(self, event_type: str, tags: tuple[str, ...]) -> Concerns:
        """The stages that an event of this type could fill, and the guards that it could trip."""
        if (event_type, tags) not in self._concerns:
            found = self._concerns[event_type, tags] = Concerns([], [])
            for gate, (stages, guards) in self._behind.items():
                if gate.admits(event_type, tags):
                    found.stages.extend(stages)
                    found.guards.extend(guards)
        return self._concerns[event_type, tags]

    def see(self, event: Event) -> list[Arc]:
        """Advance or end every arc that the event fits, and give those that it completes."""
        self.advanced, self.ended = [], []
        stages, guards = self.concerns(event.type, event.tags)
        if not stages and not guards:
            return []
        # Every move is found before any is made, so that one event never fills two steps of an arc.
        fields = fields_of(event)
        moves = [move for stage in stages if stage.arcs for move in stage.advances(fields)]
        ended = {arc.id: arc for guard in guards if guard.filed for arc, _ in guard.matches(fields)}
        if not moves and not ended:
            return []
        self.ended = list(ended.values())
        leaving = ended | {arc.id: arc for arc, _ in moves if arc.id and not arc.pattern.data["forks"]}
        for arc in leaving.values():
            self._remove(arc)
        for arc, rows in moves:
            inherited = arc.id if arc.id in leaving else ""
            for row in rows:
                self.advanced.append(
                    self._file(inherited, arc.pattern, row, (*arc.events, event.id), event.tick)
                )
                inherited = ""
        self.world.db.touch("arcs")
        return [arc for arc in self.advanced if arc.complete]

    def expire(self) -> None:
        """Drop the open arcs that have been idle too long, and the oldest complete ones."""
        before = len(self.arcs)
        for pattern, stages in self.stages.items():
            earliest = self.world.clock.tick - pattern.within
            for stage in stages[1:]:
                for arc in stage.idle_since_before(earliest):
                    self._remove(arc)
            complete = self._complete[pattern]
            for arc_id in list(islice(complete, max(0, len(complete) - KEPT))):
                self.tracker.note(self)
                del complete[arc_id], self.arcs[arc_id]
        if len(self.arcs) != before:
            self.world.db.touch("arcs")

    def state(self) -> dict[str, Any]:
        """The arcs, as plain data."""
        return {"count": self._count, "arcs": [arc.state() for arc in self.arcs.values()]}

    def snapshot(self) -> Any:
        return self._count, list(self.arcs.values())

    def revert(self, snapshot: Any) -> None:
        self._count, arcs = snapshot
        self.arcs.clear()
        for pattern, stages in self.stages.items():
            self._complete[pattern].clear()
            for stage in stages[1:]:
                stage.clear()
        for arc in arcs:
            self._file(*arc)

    def restore(self, state: dict[str, Any] | None) -> None:
        """Take up the arcs of a save. Those that no longer fit their pattern are dropped."""
        state = state or {"count": 0, "arcs": []}
        self._count = saved.integer(state["count"])
        for arc_state in state["arcs"]:
            arc = restored_arc(arc_state, self.patterns)
            if arc is None:
                continue
            if arc.id in self.arcs or not 0 < int(arc.id.removeprefix("arc")) <= self._count:
                raise ValueError("an arc's id is not its own")
            self._file(*arc)
        self.world.db.touch("arcs")

    def _file(self, arc_id: str, pattern: Pattern, row: Row, events: tuple[str, ...], tick: int) -> Arc:
        """Add an arc, in place of any that it merges with. With no id it takes that one's, or a new one."""
        self.tracker.note(self)
        stage = self.stages[pattern][len(events) - 1].next
        if stage and (twin := stage.arcs.get(row)):
            self._remove(twin)
            arc_id = arc_id or twin.id
        if not arc_id:
            self._count += 1
            arc_id = f"arc{self._count}"
        arc = self.arcs[arc_id] = Arc(arc_id, pattern, row, events, tick)
        if stage:
            stage.add(arc)
        else:
            self._complete[pattern][arc_id] = arc
        if len(self.arcs) > limits.QUERY_ROWS:
            raise pattern.overflow()
        return arc

    def _remove(self, arc: Arc) -> None:
        self.tracker.note(self)
        del self.arcs[arc.id]
        self.stages[arc.pattern][len(arc.events)].remove(arc.row)
