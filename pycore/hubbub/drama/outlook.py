"""What filling a step of an arc is worth: what has been put into the arc, and what may come of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hubbub.drama.deed import Deed
    from hubbub.sifting.pattern import Row
    from hubbub.sifting.step_queue import StepQueue
    from hubbub.world.world import World

PROMISE, CLOSING = 0.75, 2
"""What each step that is still to come counts for, and closing the arc, beside a step that is filled."""

UNWILLING, APART, QUEUED = 0.42, 0.5, 0.25
"""An arc's worth is multiplied by these for each step to come: if its actor would not like it, or is
elsewhere, or if the same people already have an arc waiting there. The dial adds to the first."""


def _steps_in(stage: StepQueue) -> float:
    filled = stage.step + 1
    return filled + (PROMISE * (len(stage.pattern.steps) - filled) if stage.next else CLOSING)


class Outlook:
    """`fillers` has the deeds that can fill each step, and `likes` those that someone might choose."""

    def __init__(
        self,
        world: World,
        fillers: Mapping[StepQueue, Sequence[Deed]],
        likes: Callable[[str], set[Deed]],
        dial: float,
    ) -> None:
        self._world, self._fillers, self._likes = world, fillers, likes
        self._unwilling = min(1, UNWILLING + dial)
        self._actors = {stage: dict(stage.filler.clause.links).get("actor") for stage in fillers}
        most = max((len(stage.pattern.steps) for stage in fillers), default=1) + CLOSING
        self._worths = {stage: stage.pattern.data["drama"] * _steps_in(stage) / most for stage in fillers}

    def worth(self, stage: StepQueue, row: Row, place: str) -> float:
        """Of filling a step, and so making this row.

        Closing one of the game's longest patterns is worth 1.
        """
        worth, later = self._worths[stage], stage.next
        while later:
            if later.next and row in later.next.arcs:
                worth *= QUEUED
            slot = self._actors.get(later)
            if slot is not None and slot < len(row) and (actor := row[slot]) in self._world.characters:
                worth *= self._unwilling if self._likes(actor).isdisjoint(self._fillers[later]) else 1
                worth *= 1 if self._world.where.get(actor) == place else APART
            later = later.next
        return worth
