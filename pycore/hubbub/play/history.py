"""A playthrough's past. Any moment in it can be made again.

The latest inputs are undone from what the stores noted, at the cost of what they changed. Earlier
moments are made from a checkpoint and the inputs since.
"""

from __future__ import annotations

import json
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from hubbub.play.inputs import Input
from hubbub.play.narrator import Narrator
from hubbub.play.scenes import Scene, Scenes, with_caller
from hubbub.play.snapshot import Snapshot
from hubbub.simulation.collector import collector_paused
from hubbub.simulation.systems import Undo

_INPUTS_APART = 250
_TICKS_APART = 32
"""A checkpoint costs a few ticks, and going back past what was noted costs all the ticks since one."""

_RECENT = 6
"""This many of the latest checkpoints are kept however close together they are."""

_SCENE_INPUTS = 3
"""A save's scenes were all entered in this many of the latest inputs that entered any knot."""

_UNDOS = 128
_NOTES = 12_000
"""So many inputs can be undone directly, unless their notes of the town are more than this."""


class Step(NamedTuple):
    """An input, and how many knots the story entered in answer to it."""

    given: Input
    entries: int


KnotEntry = tuple[int, int]
"""An input by its number, and one of the knots that the story entered in answer to it, counting from 1."""


class Checkpoint(NamedTuple):
    """The state after some number of inputs, compressed. There is none before the game has begun."""

    inputs: int
    tick: int = 0
    packed: tuple[bytes, bytes] | None = None
    ahead: int = 0

    @property
    def state(self) -> str | None:
        return self.packed and Snapshot(*(zlib.decompress(half).decode() for half in self.packed)).text()


class Trial:
    """Inputs that are undone when it ends, unless it is kept."""

    is_kept = False


def _packed(text: str) -> bytes:
    """Uncompressed, history would outweigh the world."""
    return zlib.compress(text.encode(), 1)


@collector_paused
def _snapshot(narrator: Narrator) -> Snapshot:
    return Snapshot(narrator.systems.text("story"), narrator.systems.text("town"))


class History:
    """It holds the `narrator` that is playing. `fresh` makes one that has not begun.

    `depth` is how many inputs may be undone.
    """

    def __init__(self, fresh: Callable[[], Narrator], depth: int) -> None:
        self.narrator = fresh()
        self.steps: list[Step] = []
        self.checkpoints = [Checkpoint(0)]
        self._fresh = fresh
        self._depth = depth
        self._floor = 1
        self._undos: deque[Undo] = deque(maxlen=_UNDOS)
        self._last_town = "", b""
        self._is_trial = False
        self._first_scenes = Scenes()
        self._scenes: dict[KnotEntry, Scene] = {}

    def start_from(self, narrator: Narrator, scenes: Scenes) -> None:
        """Begin with a restored narrator, and its save's scenes."""
        self.narrator, self._floor, self._first_scenes = narrator, 0, scenes
        self.checkpoints = [self._checkpoint(_snapshot(narrator))]

    def __len__(self) -> int:
        """How many inputs there have been, forgotten ones included."""
        return self.checkpoints[0].inputs + len(self.steps)

    @property
    def can_go_back(self) -> bool:
        return len(self) - self._recalls() > self._floor

    def _recalls(self) -> int:
        """How many of the latest inputs only brought in the profile. They go with the one before them."""
        count, steps = 0, self.steps
        while count < len(steps) and steps[-1 - count].given[0] == "recall":
            count += 1
        return count

    @property
    def is_restored(self) -> bool:
        """Whether the oldest moment that it holds is after the beginning."""
        return self.checkpoints[0].packed is not None

    def latest_inputs(self) -> list[Input]:
        """Those that are remembered, latest first."""
        return [step.given for step in reversed(self.steps) if step.given[0] != "recall"]

    def _step(self, index: int) -> Step:
        return self.steps[index - self.checkpoints[0].inputs]

    # Going on

    def take(self, given: Input) -> Any:
        """Give the narrator an input. If that fails, there is a new narrator, as things stood before."""
        narrator, entries = self.narrator, self.narrator.story.entries
        try:
            result = self._apply(given)
        except BaseException:
            self.rebuild()
            raise
        self.steps.append(Step(given, narrator.story.entries - entries))
        depth = 0 if narrator.is_final else self._depth
        self._floor = max(self._floor, len(self) - depth)
        self._checkpoint_if_due()
        return result

    @contextmanager
    def trial(self) -> Iterator[Trial]:
        count, floor, was_trial = len(self), self._floor, self._is_trial
        trial, self._is_trial = Trial(), True
        put_text_back = self.narrator.systems.keep_text()
        try:
            yield trial
        finally:
            self._is_trial = was_trial
            if not trial.is_kept:
                self._floor = floor
                self._undo_to(count)
        if trial.is_kept:
            self._drop_old_notes()
            self._checkpoint_if_due()
        else:
            put_text_back()

    def _apply(self, given: Input) -> Any:
        if given[0] == "begin":
            return self.narrator.apply(given)
        undos = self._undos
        undos.append(self.narrator.systems.track())
        result = self.narrator.apply(given)
        if undos[-1]["town"]:
            self._drop_old_notes()
        return result

    def _drop_old_notes(self) -> None:
        undos = self._undos
        while not self._is_trial and len(undos) > 1 and sum(len(undo["town"]) for undo in undos) > _NOTES:
            undos.popleft()

    def _checkpoint_if_due(self) -> None:
        last, tick = self.checkpoints[-1], self.narrator.world.clock.tick
        is_due = len(self) - last.inputs >= _INPUTS_APART or tick - last.tick >= _TICKS_APART
        if is_due and not self._is_trial:
            self.present()

    def present(self) -> Snapshot:
        """The present state, which is kept as a checkpoint."""
        snapshot = _snapshot(self.narrator)
        if self.checkpoints[-1].inputs < len(self):
            self.checkpoints.append(self._checkpoint(snapshot))
            self._thin()
        return snapshot

    def _checkpoint(self, snapshot: Snapshot) -> Checkpoint:
        if snapshot.town != self._last_town[0]:
            self._last_town = snapshot.town, _packed(snapshot.town)
        packed = _packed(snapshot.story), self._last_town[1]
        return Checkpoint(len(self), self.narrator.world.clock.tick, packed, self.narrator.entries_ahead)

    def _thin(self) -> None:
        """Keep the recent checkpoints, a few older ones, and nothing from before what can be undone."""
        kept = self.checkpoints
        if len(kept) < _RECENT + 3:
            return
        before, older = kept[-_RECENT - 2], kept[-_RECENT - 1]
        if older.inputs - before.inputs < _INPUTS_APART // 2:
            del kept[-_RECENT - 1]
        # Finding an old scene can cost a whole restore, so wait a while until no save could hold it.
        entering = [index for index in range(kept[1].inputs, self._floor) if self._step(index).entries]
        is_past = len(entering) >= _SCENE_INPUTS
        if is_past or kept[2].inputs <= self._floor:
            self._first_scenes = Scenes() if is_past else self._scenes_at(kept[1].inputs, kept[1].ahead)
            del self.steps[: kept[1].inputs - kept[0].inputs], kept[0]
            while len(self._undos) > len(self.steps):
                self._undos.popleft()

    # Going back

    def undo(self) -> None:
        """Forget the latest input."""
        self._undo_to(len(self) - 1 - self._recalls())

    def _undo_to(self, count: int) -> None:
        if not (undone := len(self) - count):
            return None
        del self.steps[-undone:]
        self.checkpoints = [point for point in self.checkpoints if point.inputs <= count]
        self._scenes = {entry: scene for entry, scene in self._scenes.items() if entry[0] < count}
        if undone > len(self._undos):
            return self.rebuild()
        for _ in range(undone):
            self.narrator.systems.undo(self._undos.pop())
        self._track_the_latest()
        self.narrator.update_options()

    def _track_the_latest(self) -> None:
        """What changes between two inputs belongs with the earlier one."""
        self.narrator.systems.track(self._undos[-1] if self._undos else None)

    def rebuild(self) -> None:
        """Make a new narrator, as things stand."""
        self.narrator, inputs = self._restored_before(len(self))
        self._undos.clear()
        for given in inputs:
            self._apply(given)

    @collector_paused
    def _restored_before(self, inputs: int) -> tuple[Narrator, list[Input]]:
        """A new narrator at a checkpoint, and the inputs that lead from there to a moment."""
        point = next(point for point in reversed(self.checkpoints) if point.inputs <= inputs)
        narrator = self._fresh()
        if state := point.state:
            narrator.restore(json.loads(state))
            narrator.update_options()
        return narrator, [self._step(index).given for index in range(point.inputs, inputs)]

    @contextmanager
    def _visiting(self, inputs: int) -> Iterator[Narrator]:
        """A narrator as things stood after that many inputs. Nothing that is done with it lasts."""
        if len(self) - inputs > len(self._undos):
            narrator, since = self._restored_before(inputs)
            for given in since:
                narrator.apply(given)
            yield narrator
            return
        narrator, systems, undos = self.narrator, self.narrator.systems, self._undos
        present = narrator.mode, narrator.offers
        redos = [systems.undo(undos.pop(), for_now=True) for _ in range(len(self) - inputs)]
        visit = systems.track()
        try:
            narrator.update_options()
            yield narrator
        finally:
            systems.undo(visit)
            undos += [systems.undo(redo, for_now=True) for redo in reversed(redos)]
            self._track_the_latest()
            narrator.mode, narrator.offers = present

    # The scene

    def scenes(self) -> Scenes:
        """The scenes that a save of the present holds."""
        scenes = self._scenes_at(len(self), self.narrator.entries_ahead)
        held = [*scenes.behind, *scenes.ahead]
        self._scenes = {entry: scene for entry, scene in self._scenes.items() if scene in held}
        return scenes

    def _scenes_at(self, inputs: int, ahead: int) -> Scenes:
        entries, first = list(islice(self._entries_before(inputs), ahead + 2)), self._first_scenes
        if ahead and not entries:
            return first

        def latest_first(start: int) -> Iterator[Scene]:
            yield from map(self._scene, entries[start:])
            yield from (*first.ahead, *first.behind)

        return Scenes(with_caller(latest_first(ahead)), with_caller(latest_first(0))[:ahead])

    def _entries_before(self, inputs: int) -> Iterator[KnotEntry]:
        """Latest first."""
        for index in range(inputs - 1, self.checkpoints[0].inputs - 1, -1):
            yield from ((index, number) for number in range(self._step(index).entries, 0, -1))

    @collector_paused
    def _scene(self, entry: KnotEntry) -> Scene:
        """Play an input again as far as a knot that it entered, so that only saving pays for this."""
        if entry not in self._scenes:
            with self._visiting(entry[0]) as narrator:
                narrator.apply_until_entry(self._step(entry[0]).given, entry[1])
                self._scenes[entry] = Scene.of(_snapshot(narrator))
        return self._scenes[entry]
