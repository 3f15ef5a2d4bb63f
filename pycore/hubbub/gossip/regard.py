"""How far a relationship's stat sways one character towards another."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from hubbub.gossip.trace import weight_of

if TYPE_CHECKING:
    from hubbub.stores import Tracker
from hubbub.world.bundle import StatData
from hubbub.world.cause import Cause
from hubbub.world.world import World

FOND = 1.2
"""Liking multiplies by this much, or by its inverse, before anyone would remark on it."""


def factor_of(stat: StatData, value: float) -> float:
    lean = value - stat["base"]
    bound = stat["max"] if lean > 0 else stat["min"]
    reach = 100 if bound is None else abs(bound - stat["base"])
    return weight_of(2 * max(-1, min(1, lean / (reach or 1))))


def regard(world: World, stat: str | None) -> Callable[[str, str], float]:
    """What a stat multiplies by, from an owner to a target.

    It is 1 at the stat's base, 4 at its highest and a quarter at its lowest. With no stat, all count alike.
    """
    if stat is None:
        return lambda owner, target: 1
    data, value_of = world.data["relationship_stats"][stat], world.society.stat

    factor = lru_cache(1024)(partial(factor_of, data))
    return lambda owner, target: factor(value_of(owner, target, stat))


def standing(world: World, stat: str | None, owner: str) -> Callable[[object], float] | None:
    """How much each person matters to an owner: 0 at the stat's base or below, and 1 at its highest."""
    if stat is None:
        return None
    data = world.data["relationship_stats"][stat]
    reach = 100 if data["max"] is None else data["max"] - data["base"] or 1

    def of(other: object) -> float:
        if other == owner or other not in world.characters:
            return 0
        return min(1, (world.society.stat(owner, str(other), stat) - data["base"]) / reach)

    return of


class Trusts:
    """What each teller's word weighs with each hearer.

    Being caught out lowers the game's stat for trust. In a game that has none, it is counted in `caught`.
    """

    def __init__(self, world: World, stat: str | None, tracker: Tracker) -> None:
        self._world = world
        self._stat = stat
        self._note = tracker.note
        self.caught: dict[tuple[str, str], int] = {}
        self.of = regard(world, stat) if stat else self._by_count

    def _by_count(self, hearer: str, teller: str) -> float:
        return 0.5 ** min(2, self.caught.get((hearer, teller), 0)) if self.caught else 1

    def lower(self, hearer: str, teller: str, news: str) -> None:
        """By a quarter of the way from the stat's base to its lowest, or else by half."""
        if self._stat is None:
            self._note(self.caught)
            self.caught[hearer, teller] = self.caught.get((hearer, teller), 0) + 1
            return
        data = self._world.data["relationship_stats"][self._stat]
        reach = 100 if data["min"] is None or data["min"] == data["base"] else data["base"] - data["min"]
        cause = Cause("caught", self._world.clock.tick, event=news, source=teller, holder=hearer)
        self._world.society.change_stat(hearer, teller, self._stat, -reach / 4, cause)
