"""How a stat's value follows from its base and its modifiers."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import floor

from hubbub.world.bundle import ModifierData, StatData

LARGEST = 1e15
"""No stat goes past this, so that one which doubles for ever stays a number."""


def held(stat: StatData, base: float) -> float:
    """A base within the stat's bounds, so that what goes past them is not banked."""
    low, high = stat["min"], stat["max"]
    return low if low is not None and base < low else high if high is not None and base > high else base


def final_value(stat: StatData, base: float, modifiers: Iterable[ModifierData]) -> float:
    """Apply the modifiers, clamp, floor if discrete, and round. A whole value is an `int`."""
    added, multiplied = 1.0, 1.0
    for modifier in modifiers:
        if modifier["type"] == "FLAT":
            base += modifier["value"]
        elif modifier["type"] == "PERCENT_ADD":
            added += modifier["value"]
        else:
            multiplied *= 1 + modifier["value"]
    low, high, value = stat["min"], stat["max"], base * added * multiplied
    return _settled(
        value, -LARGEST if low is None else low, LARGEST if high is None else high, stat["discrete"]
    )


@lru_cache(4096)
def _settled(value: float, low: float, high: float, discrete: bool) -> float:
    """Python rounds by way of text, which is slow, and a town's stats keep coming to the same numbers."""
    value = max(low, min(high, value))
    # 100 × 1.15 is a hair under 115 in binary, and must not be floored to 114.
    value = floor(round(value, 9)) if discrete else round(value, 3)
    return int(value) if value == int(value) else value


@lru_cache(4096, typed=True)
def running_total(total: float) -> float:
    """A sum of changes, rounded so that taking one back leaves no crumb."""
    return max(-LARGEST, min(LARGEST, round(total, 9)))
