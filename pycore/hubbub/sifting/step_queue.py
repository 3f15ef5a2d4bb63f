"""The open arcs that wait for one step of a pattern, indexed by the events that could move them."""

from __future__ import annotations

from itertools import pairwise, takewhile

from hubbub.sifting.arc import Arc
from hubbub.sifting.pattern import Clause, Fields, Pattern, Row

Move = tuple[Arc, list[Row]]
"""An arc, and the rows that an event would make of it."""


class Lookout:
    """One stage's arcs, filed by what one clause needs of an event."""

    __slots__ = ("clause", "filed", "stage")

    def __init__(self, stage: StepQueue, clause: Clause) -> None:
        self.stage = stage
        self.clause = clause
        self.filed: dict[object, dict[Row, Arc]] = {}

    def matches(self, fields: Fields) -> list[Move]:
        """The arcs for which an event matches the clause, given that the clause admits it."""
        arcs = self.filed.get(self.clause.event_key(fields))
        if not arcs:
            return []
        match, facts = self.clause.match, self.stage.pattern.facts
        return [(arc, rows) for row, arc in arcs.items() if (rows := match(fields, row, facts))]


class StepQueue:
    """Holds one arc for each row, idlest first. The first stage holds only the empty match."""

    def __init__(self, pattern: Pattern, step: int) -> None:
        self.pattern = pattern
        self.step = step
        self.next: StepQueue | None = None
        self.arcs: dict[Row, Arc] = {}
        self.filler = Lookout(self, pattern.steps[step])
        self.guards = [Lookout(self, guard.clause) for guard in pattern.guards[step]]
        self._lookouts = [self.filler, *self.guards]
        self._vetoes = [guard.clause for guard in pattern.guards[step] if not guard.closes]
        if not step:
            self.add(Arc("", pattern, (), (), 0))

    def advances(self, fields: Fields) -> list[Move]:
        """The arcs that an event would advance, given that this step admits it."""
        moves = self.filler.matches(fields)
        return [move for move in moves if not self._is_vetoed(fields, move[0].row)] if self._vetoes else moves

    def last_new_row(self, fields: Fields) -> Row | None:
        """The last that it would make, leaving out any that would only merge with an open arc."""
        clause = self.filler.clause
        if waiting := self.filler.filed.get(clause.event_key(fields)):
            made = self.next.arcs if self.next else ()
            for before in reversed(waiting):
                for row in reversed(clause.match(fields, before, self.pattern.facts)):
                    if row not in made and not (self._vetoes and self._is_vetoed(fields, before)):
                        return row
        return None

    def _is_vetoed(self, fields: Fields, row: Row) -> bool:
        return any(
            clause.gate.admits(fields["eventType"], fields["tag"])
            and clause.match(fields, row, self.pattern.facts)
            for clause in self._vetoes
        )

    def add(self, arc: Arc) -> None:
        """Take in an arc whose row is not here yet."""
        row = arc.row
        self.arcs[row] = arc
        for lookout in self._lookouts:
            lookout.filed.setdefault(lookout.clause.row_key(row), {})[row] = arc

    def remove(self, row: Row) -> None:
        """Let go of the arc with this row."""
        del self.arcs[row]
        for lookout in self._lookouts:
            filed, key = lookout.filed, lookout.clause.row_key(row)
            del filed[key][row]
            if not filed[key]:
                del filed[key]

    def clear(self) -> None:
        self.arcs.clear()
        for lookout in self._lookouts:
            lookout.filed.clear()

    def idle_since_before(self, tick: float) -> list[Arc]:
        """The arcs whose latest event is older than a tick."""
        return list(takewhile(lambda arc: arc.tick < tick, self.arcs.values()))


def stages_of(pattern: Pattern) -> list[StepQueue]:
    """An empty stage for each step, each leading to the next."""
    stages = [StepQueue(pattern, step) for step in range(len(pattern.steps))]
    for stage, following in pairwise(stages):
        stage.next = following
    return stages
