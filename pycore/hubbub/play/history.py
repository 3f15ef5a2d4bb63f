"""A playthrough's past, kept as checkpoints and the inputs since. Any moment in it can be made again.

Most inputs leave the town as it was. A moment since the town last changed is reached from a
bookmark, in the narrator that is playing, at a cost that does not depend on the size of the town.
"""

from __future__ import annotations

import json
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hubbub.ink.outline import knot_of
from hubbub.play.inputs import Input
from hubbub.play.narrator import Bookmark, Narrator
from hubbub.play.snapshot import Snapshot, as_json
from hubbub.simulation.collector import collector_paused

_INPUTS_APART = 250
_TICKS_APART = 32
"""A checkpoint costs a few ticks, and undoing a change to the town costs all the ticks since one."""

_TICKS_APART_AGAIN = 6
"""The same while the way back is played again, since a player who has gone back often goes further."""

_RECENT = 6
"""This many of the latest checkpoints are kept however close together they are."""

_BOOKMARKS_APART = 16
_BOOKMARKS = 8


class Step(NamedTuple):
    """An input, and how many knots the story entered in answer to it."""

    given: Input
    entries: int


Entry = tuple[int, int]
"""An input by its number, and one of the knots that the story entered in answer to it, counting from 1."""


class Scene(NamedTuple):
    """The state as the story entered a knot. One that `is_cast` was entered as a storylet."""

    snapshot: Snapshot
    knot: str
    is_cast: bool

    @classmethod
    def of(cls, snapshot: Snapshot) -> Scene:
        state = json.loads(snapshot.story)
        playing, knot = state["storylets"]["playing"], knot_of(state["ink"]["next"] or "")
        return cls(snapshot, knot, bool(playing) and playing[0] == knot)


class Scenes(NamedTuple):
    """Each is a scene and, if a divert led to it, the one before.

    Ink may have run on into knots that the player has yet to read. Then `behind` is from before the
    passage that they are reading, and `ahead` is where Ink has got to.
    """

    behind: Sequence[Scene] = ()
    ahead: Sequence[Scene] = ()


class Checkpoint(NamedTuple):
    """The state after some number of inputs, or no `story` before the game has begun.

    The town is kept apart, under its count of `changes`, since checkpoints may share it.
    """

    inputs: int
    tick: int
    changes: int
    story: bytes | None
    ahead: int = 0


def _with_caller(latest_first: Iterator[Scene]) -> list[Scene]:
    scenes = list(islice(latest_first, 1))
    return scenes if scenes and scenes[0].is_cast else [*scenes, *islice(latest_first, 1)]


def _packed(text: str) -> bytes:
    """Uncompressed, history would outweigh the world."""
    return zlib.compress(text.encode(), 1)


def _unpacked(packed: bytes) -> str:
    return zlib.decompress(packed).decode()


class History:
    """`fresh` makes a narrator that has not begun. `depth` is how many inputs may be undone."""

    def __init__(self, fresh: Callable[[], Narrator], depth: int) -> None:
        self._fresh = fresh
        self._depth = depth
        self.steps: list[Step] = []
        self.checkpoints = [Checkpoint(0, 0, 0, None)]
        self._towns: dict[int, bytes] = {}
        self._bookmarks: deque[tuple[int, Bookmark]] = deque(maxlen=_BOOKMARKS)
        self._floor = 1
        self._first_scenes = Scenes()
        self._scenes: dict[Entry, Scene] = {}

    def start_from(self, narrator: Narrator, town: str | None, scenes: Scenes) -> None:
        """Begin with a restored narrator, its `town` if that is at hand, and its save's scenes."""
        if town:
            self._towns[narrator.simulation.changes] = _packed(town)
        self.checkpoints = [self._checkpoint(0, narrator, self._snapshot(narrator))]
        self._floor, self._first_scenes = 0, scenes
        self._note(0, narrator)

    def __len__(self) -> int:
        """How many inputs there have been, forgotten ones included."""
        return self.checkpoints[0].inputs + len(self.steps)

    @property
    def can_go_back(self) -> bool:
        return len(self) > self._floor

    def step(self, index: int) -> Step:
        """An input by its number, counting from the very first."""
        return self.steps[index - self.checkpoints[0].inputs]

    def latest_inputs(self) -> list[Input]:
        """Those that are remembered, latest first."""
        return [step.given for step in reversed(self.steps)]

    # Going on

    def record(self, step: Step, narrator: Narrator) -> None:
        """Note an input that `narrator` has just taken."""
        self.steps.append(step)
        self._floor = max(self._floor, len(self) - self._depth)
        self._note(len(self), narrator, _TICKS_APART)

    def _note(self, inputs: int, narrator: Narrator, ticks_apart: int = _TICKS_APART_AGAIN) -> None:
        """Make a bookmark and a checkpoint of the latest moment, if they are due."""
        marks, last = self._bookmarks, self.checkpoints[-1]
        if marks and marks[-1][1].changes != narrator.simulation.changes:
            marks.clear()
        if not marks or inputs - marks[-1][0] >= _BOOKMARKS_APART:
            marks.append((inputs, narrator.bookmark()))
        if inputs - last.inputs >= _INPUTS_APART or narrator.world.clock.tick - last.tick >= ticks_apart:
            self._keep(inputs, narrator)

    def present(self, narrator: Narrator) -> Snapshot:
        """The present state, which is kept as a checkpoint."""
        return self._keep(len(self), narrator)

    def _keep(self, inputs: int, narrator: Narrator) -> Snapshot:
        snapshot = self._snapshot(narrator)
        if self.checkpoints[-1].inputs < inputs:
            self.checkpoints.append(self._checkpoint(inputs, narrator, snapshot))
            self._thin()
        return snapshot

    @collector_paused()
    def _snapshot(self, narrator: Narrator) -> Snapshot:
        packed = self._towns.get(narrator.simulation.changes)
        town = _unpacked(packed) if packed else as_json(narrator.simulation.town_state())
        return Snapshot(as_json(narrator.story_state()), town)

    def _checkpoint(self, inputs: int, narrator: Narrator, snapshot: Snapshot) -> Checkpoint:
        changes = narrator.simulation.changes
        if changes not in self._towns:
            self._towns[changes] = _packed(snapshot.town)
        return Checkpoint(
            inputs, narrator.world.clock.tick, changes, _packed(snapshot.story), narrator.entries_ahead
        )

    def _thin(self) -> None:
        """Keep the recent checkpoints, a few older ones, and nothing from before what can be undone."""
        kept = self.checkpoints
        if len(kept) < _RECENT + 3:
            return
        before, older = kept[-_RECENT - 2], kept[-_RECENT - 1]
        if older.inputs - before.inputs < _INPUTS_APART // 2:
            del kept[-_RECENT - 1]
        if kept[1].inputs <= self._floor:
            dropped = kept[1].inputs - kept[0].inputs
            self._first_scenes = self._scenes_at(kept[1].inputs, kept[1].ahead, None)
            del self.steps[:dropped], kept[0]
            while self._bookmarks and self._bookmarks[0][0] < kept[0].inputs:
                self._bookmarks.popleft()
        self._towns = {point.changes: self._towns[point.changes] for point in kept if point.story}

    # Going back

    def undo(self, narrator: Narrator) -> Narrator:
        """Forget the latest input, and give the narrator with which to play on."""
        self.steps.pop()
        count = len(self)
        self.checkpoints = [point for point in self.checkpoints if point.inputs <= count]
        self._scenes = {entry: scene for entry, scene in self._scenes.items() if entry[0] < count}
        if self._bookmarks and self._bookmarks[-1][0] > count:
            self._bookmarks.pop()
        return self._wound_back(narrator, count) if self._is_bookmarked(count) else self.rebuilt()

    def rebuilt(self) -> Narrator:
        """A new narrator with which to play on from the present."""
        self._bookmarks.clear()
        narrator = self.narrator_at(len(self), self._note)
        now = narrator.simulation.changes
        self._towns = {changes: town for changes, town in self._towns.items() if changes <= now}
        return narrator

    def narrator_at(self, inputs: int, visit: Callable[[int, Narrator], None] = lambda *_: None) -> Narrator:
        """A new narrator, as things stood after that many inputs. `visit` sees each moment on the way."""
        point = next(point for point in reversed(self.checkpoints) if point.inputs <= inputs)
        narrator = self._fresh()
        if state := self.state_at(point):
            with collector_paused():
                narrator.restore(json.loads(state))
            narrator.simulation.changes = point.changes
            narrator.take_stock()
            visit(point.inputs, narrator)
        for index in range(point.inputs, inputs):
            narrator.apply(self.step(index).given)
            visit(index + 1, narrator)
        return narrator

    def state_at(self, point: Checkpoint) -> str | None:
        """A checkpoint as JSON."""
        if point.story is None:
            return None
        return Snapshot(_unpacked(point.story), _unpacked(self._towns[point.changes])).text()

    def _is_bookmarked(self, inputs: int) -> bool:
        return bool(self._bookmarks) and self._bookmarks[0][0] <= inputs

    def _wound_back(self, narrator: Narrator, inputs: int) -> Narrator:
        """The narrator that is playing, taken back to a moment that is bookmarked."""
        start, bookmark = next(mark for mark in reversed(self._bookmarks) if mark[0] <= inputs)
        narrator.return_to(bookmark)
        for index in range(start, inputs):
            narrator.apply(self.step(index).given)
        return narrator

    # The scene

    def scenes(self, narrator: Narrator) -> Scenes:
        """The scenes that a save of the present holds."""
        return self._scenes_at(len(self), narrator.entries_ahead, narrator)

    def _scenes_at(self, inputs: int, ahead: int, narrator: Narrator | None) -> Scenes:
        entries, first = list(islice(self._entries_before(inputs), ahead + 2)), self._first_scenes
        if ahead and not entries:
            return first
        found: dict[Entry, Scene] = {}

        def latest_first(start: int) -> Iterator[Scene]:
            for entry in entries[start:]:
                found[entry] = (
                    found.get(entry) or self._scenes.get(entry) or self._find_scene(entry, narrator)
                )
                yield found[entry]
            yield from (*first.ahead, *first.behind)

        behind = _with_caller(latest_first(ahead))
        scenes = Scenes(behind, _with_caller(latest_first(0))[:ahead])
        if narrator:
            self._scenes = found
        return scenes

    def _entries_before(self, inputs: int) -> Iterator[Entry]:
        """Latest first."""
        for index in range(inputs - 1, self.checkpoints[0].inputs - 1, -1):
            yield from ((index, number) for number in range(self.step(index).entries, 0, -1))

    def _find_scene(self, entry: Entry, narrator: Narrator | None) -> Scene:
        if not (narrator and self._is_bookmarked(entry[0])):
            return self._at_entry(entry, self.narrator_at(entry[0]))
        here = narrator.bookmark()
        try:
            return self._at_entry(entry, self._wound_back(narrator, entry[0]))
        finally:
            narrator.return_to(here)

    def _at_entry(self, entry: Entry, narrator: Narrator) -> Scene:
        """Play an input again as far as a knot that it entered, so that only saving pays for this."""
        narrator.apply_until_entry(self.step(entry[0]).given, entry[1])
        return Scene.of(self._snapshot(narrator))
