"""Reads the stats and Ink variables with which a run stops."""

from __future__ import annotations

import math
from collections.abc import Iterator

from hubbub.play.probe import Probe
from hubbub.world.bundle import PLAYER

_SMALL_CAST = 12
"""In a larger cast, only the player's own stats are kept apart."""


def final_values(probe: Probe) -> Iterator[tuple[str, float]]:
    """Each number, under the name of the spread that it belongs to."""
    for name, held in probe.ink_values.items():
        if type(held) is int or (type(held) is float and math.isfinite(held)):
            yield name, round(held, 2)
    small = len(probe.world.characters) <= _SMALL_CAST
    for (owner, target), holder in probe.world.society.holders.items():
        if not holder.values:
            continue
        if target is None:
            whose = owner if small or owner == PLAYER else "everyone else"
        elif PLAYER in (owner, target):
            whose = " → ".join(who if small or who == PLAYER else "others" for who in (owner, target))
        else:
            whose = "between others"
        for stat, held in holder.values.items():
            yield f"{stat}: {whose}", round(held, 2)
