"""Watches the storylets of a batch of runs: which play, with whom, and how far the others get."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import suppress
from itertools import cycle, islice

from hubbub.errors import PlayError
from hubbub.logic.database import Bindings
from hubbub.logic.query import load_query
from hubbub.play.probe import Probe
from hubbub.storylets.storylet import Instance, StoryletsPart
from hubbub.storylets.tags import best_tagged, split_tags
from hubbub.text import Value
from hubbub.tools.playtest.findings import MOST_VALUES, Findings, Reach
from hubbub.world.event import is_made_in_play

_LOOKS = 8
"""Storylets whose turn comes each time that a menu is made. One that has played passes its turn, so what
is found of the rest does not depend on which are known to have."""


class Watcher:
    """The deck's observer. It only reads the world, so it changes no run."""

    def __init__(self, part: StoryletsPart, played: Collection[str], findings: Findings) -> None:
        self._part = part
        self._findings = findings
        self._unplayed = {name: None for name in part["storylets"] if name not in played}
        self._turns: dict[tuple[str, ...] | None, tuple[Iterator[str], int]] = {}
        self._probe: Probe
        # A storylet is in its own entry until something moves that its last look read.
        self._settled: dict[str, Container[object]] = {}

    def follow(self, probe: Probe) -> None:
        """Watch a run that has not begun."""
        self._probe = probe
        self._settled.clear()
        probe.casting.deck.observer = self

    def entered(self, instance: Instance) -> None:
        """Count a play and its cast."""
        name, cast = instance
        self._unplayed.pop(name, None)
        self._findings.played[name] += 1
        if cast:
            self._findings.note_cast(
                name, ", ".join([f"{role}={self._shown(held)}" for role, held in cast.items()])
            )

    def wanted(self, name: str, given: Bindings) -> None:
        """See how far the query gets, of a storylet that the game is trying to cast."""
        if name in self._unplayed and (given or name not in self._settled.get(name, ())):
            self._look(self._findings.wanted, name, given)

    def sought(self, tags: tuple[str, ...] | None) -> None:
        """Look at storylets that have these tags, or that interrupt. The deck may skip them unasked."""
        if tags not in self._turns:
            self._turns[tags] = cycle(names := [*self._answering(tags)]), min(_LOOKS, len(names))
        for name in islice(*self._turns[tags]):
            if name in self._unplayed and name not in self._settled.get(name, ()):
                self._look(self._findings.wanted, name, None)

    def look_round(self) -> None:
        """Look at the storylets that the game has not asked for."""
        findings, probe = self._findings, self._probe
        for name in self._unplayed:
            if name not in findings.wanted:
                self._look(findings.idle, name, None)
            if probe.visits(name):
                findings.diverted_to.add(name)

    def _answering(self, tags: tuple[str, ...] | None) -> Iterable[str]:
        if tags is None:
            return self._part["interrupts"]["all"]
        storylets = self._part["storylets"]
        best = dict.fromkeys(best_tagged(storylets, lambda name: storylets[name]["tags"], tags))
        for name in best_tagged(storylets, lambda name: storylets[name]["tags"], split_tags(tags)[0]):
            if name not in best:
                self._findings.outranked.setdefault(name, tags)
        return best

    def _look(self, reaches: dict[str, Reach], name: str, given: Bindings | None) -> None:
        storylet, db = self._part["storylets"][name], self._probe.world.db
        reach = reaches.get(name) or reaches.setdefault(name, Reach())
        query = load_query(storylet["query"])
        # A query may fault in a state in which the game would never run it.
        with suppress(PlayError):
            if given is None:
                given = self._probe.casting.deck.given(storylet)
            while reach.held < len(query.statements):
                if not db.holds(query.first(reach.held + 1), given):
                    variables = query.parsed[reach.held].variables
                    for row in db.rows(query.first(reach.held), given)[:MOST_VALUES] if variables else ():
                        for variable in filter(row.__contains__, variables):
                            reach.note(variable, self._shown(row[variable]))
                    if not given and reaches is self._findings.wanted:
                        self._settled[name] = db.memo(query.first(reach.held + 1)).keep(name, True)
                    return
                reach.held, reach.values = reach.held + 1, {}

    def _shown(self, held: Value) -> str:
        """A value as it can be counted across runs, in which events are numbered differently."""
        event = self._probe.world.log.get(held) if isinstance(held, str) else None
        return f"({event.type})" if event and is_made_in_play(event.id) else str.__str__(str(held))
