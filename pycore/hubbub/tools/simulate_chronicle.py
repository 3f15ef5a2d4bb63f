"""Writes what happens in a simulation as a chronicle, placing each event in its arcs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from hubbub.sifting.arc import Arc, describe_pattern, describe_step
from hubbub.tools.simulate import Happening
from hubbub.world.world import World


class Chronicle:
    """With `follow`, it keeps to the events and arcs that one character has a part in."""

    def __init__(self, world: World, follow: str | None = None) -> None:
        self.world = world
        self._describe = world.voice().event
        self.follow = follow
        self._events = 0
        self._closed: Counter[str] = Counter()

    def tick(self, happened: list[Happening]) -> Iterator[str]:
        """The lines for the tick that has just passed, place by place."""
        places: dict[str | None, list[str]] = {}
        for happening in happened:
            if lines := list(self._entry(happening)):
                places.setdefault(happening.event.place, []).extend(lines)
                self._events += 1
        if places:
            clock = self.world.clock
            yield f"Day {clock.day}, {clock.weekday_text()}, {clock.time_text()} (tick {clock.tick})"
            for place, lines in places.items():
                yield f"  {self.world.name(place) if place else 'Elsewhere'}"
                yield from (f"    {line}" for line in lines)
            yield ""

    def summary(self) -> str:
        """How much has happened in all."""
        closed = ", ".join(f"{name} {count:,}" for name, count in self._closed.most_common())
        return (
            f"Ticks: {self.world.clock.tick:,}. Events: {self._events:,}. Arcs completed: {closed or 'none'}."
        )

    def _entry(self, happening: Happening) -> Iterator[str]:
        event = happening.event
        involved = happening.involves(self.follow)
        advanced = [arc for arc in happening.advanced if involved or self._features(arc)]
        carried_on = {arc.id for arc in advanced}
        ended = [
            arc for arc in happening.ended if arc.id not in carried_on and (involved or self._features(arc))
        ]
        if involved or advanced or ended:
            yield self._describe(event)
        for arc in advanced:
            data, step = arc.pattern.data, len(arc.events)
            words = [describe_step(data, step - 1, arc.bindings, self.world)]
            if arc.complete:
                self._closed[arc.pattern.name] += 1
                words.append(describe_pattern(data, arc.bindings, self.world))
            verb = "completes" if arc.complete else "begins" if step == 1 else "continues"
            told = " ".join(filter(None, words))
            yield f"  > {verb} {self._title(arc)}, {step} of {len(data['steps'])}{': ' * bool(told)}{told}"
        for arc in ended:
            yield f"  x cuts short {self._title(arc)}"

    def _features(self, arc: Arc) -> bool:
        return any(held == self.follow for _, held in arc.bindings)

    def _title(self, arc: Arc) -> str:
        cast = ", ".join(self.world.name(held) for _, held in arc.bindings)
        return f"{arc.pattern.name} ({cast})" if cast else arc.pattern.name
