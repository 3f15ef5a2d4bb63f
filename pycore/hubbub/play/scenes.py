"""The state in which the story entered a knot, from which a save's scene can start again."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hubbub.ink.outline import knot_of
from hubbub.play.snapshot import Snapshot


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


def with_caller(latest_first: Iterator[Scene]) -> list[Scene]:
    scenes = list(islice(latest_first, 1))
    return scenes if scenes and scenes[0].is_cast else [*scenes, *islice(latest_first, 1)]
