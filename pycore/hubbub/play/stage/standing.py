"""Where people stand, when some have been given a place and others have not."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import fsum

from hubbub.play.stage.arguments import PLACES

_USUAL = {1: ("center",), 2: ("left", "right", "center"), 3: ("left", "center", "right")}
_WIDEST_GAP, _MARGIN = 0.16, 0.07


@lru_cache(256, typed=True)
def standings(*positions: str | float | None) -> list[float]:
    """How far across each stands. A share is exact, and those who have one named place stand side by side.

    >>> standings("left", "left", 0.3, None), standings(None, None)
    ([0.1, 0.26, 0.3, 0.76], [0.24, 0.76])
    """
    wanted = _wishes(positions)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    spread = dict(zip(order, _apart([wanted[at] for at in order]), strict=True))
    return [
        position if isinstance(position, float) else round(spread[at], 3)
        for at, position in enumerate(positions)
    ]


def _wishes(positions: Sequence[str | float | None]) -> list[float]:
    count = len(positions)
    taken = [PLACES[each] if isinstance(each, str) else each for each in positions if each is not None]
    if not taken and count not in _USUAL:
        return [(at + 0.7) / (count + 0.4) for at in range(count)]
    usual, wishes = [PLACES[name] for name in _USUAL.get(count, ("left", "right", "center"))], []
    for position in positions:
        if position is None:
            free = (spot for spot in usual if all(abs(spot - other) >= _WIDEST_GAP for other in taken))
            low, high = max(pairwise([0, *sorted(taken), 1]), key=lambda pair: pair[1] - pair[0])
            taken.append(position := next(free, (low + high) / 2))
        wishes.append(PLACES[position] if isinstance(position, str) else position)
    return wishes


def _apart(wishes: list[float]) -> list[float]:
    """The nearest places that keep a gap, by pooling neighbours who are too close."""
    gap = min(_WIDEST_GAP, (1 - 2 * _MARGIN) / max(1, len(wishes) - 1))
    pools: list[list[float]] = []
    for at, wish in enumerate(wishes):
        pools.append([wish - at * gap])
        while len(pools) > 1 and fsum(pools[-2]) / len(pools[-2]) > fsum(pools[-1]) / len(pools[-1]):
            pools[-2:] = [pools[-2] + pools[-1]]
    last = 1 - _MARGIN - gap * (len(wishes) - 1)
    starts = [max(_MARGIN, min(last, fsum(pool) / len(pool))) for pool in pools for _ in pool]
    return [start + at * gap for at, start in enumerate(starts)]
