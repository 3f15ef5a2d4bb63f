"""Deals the roles that differ from one playthrough to the next."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from hubbub import limits
from hubbub.errors import Place, PlayError
from hubbub.logic.facts import Facts
from hubbub.logic.query import load_query
from hubbub.world.cause import Cause

if TYPE_CHECKING:
    from hubbub.world.world import World

FACTS = Facts("deal.<dealt_role>!<dealt>")


def deal(world: World, fixed: Mapping[str, str]) -> list[str]:
    """Draw each role that has no value yet, in order, and list them. Those that are `fixed` must fit."""
    roles = world.data["deal"]
    for role in fixed:
        if role not in roles:
            raise PlayError(
                f'no role called "{role[:80]}" is dealt. There are: {", ".join(roles) or "none"}.'
            )
    wanted = [role for role in roles if role not in world.dealt]
    if wanted:
        _Dealer(world, fixed, world.chance.draws("deal")).deal(wanted)
    return wanted


def give(world: World, roles: list[str]) -> None:
    """Run the effects of roles that have just been dealt."""
    for role in roles:
        world.run_effects(world.data["deal"][role]["effects"], {"x": world.dealt[role]}, Cause("deal", 0))


class _Dealer:
    """A draw that leaves nobody for a later role is taken back."""

    def __init__(self, world: World, fixed: Mapping[str, str], draws: Random) -> None:
        self._world = world
        self._fixed = fixed
        self._draws = draws
        self._tries = 0
        self._stuck: tuple[str, list[str]] = "", []

    def deal(self, roles: list[str]) -> None:
        if self._draw(roles):
            return
        role, candidates = self._stuck
        place = Place(*self._world.data["deal"][role]["query"]["place"])
        if role in self._fixed:
            could = f" It could be: {', '.join(candidates)}." if candidates else ""
            raise PlayError(f'"{self._fixed[role][:80]}" cannot be dealt as {role}.{could}', place)
        raise PlayError(f"nobody is left to be dealt as {role}.", place)

    def _draw(self, roles: list[str]) -> bool:
        if not roles:
            return True
        role, world = roles[0], self._world
        rows = world.db.rows(load_query(world.data["deal"][role]["query"]))
        fitting = [name for name in dict.fromkeys(str(row["x"]) for row in rows) if world.knows_id(name)]
        candidates = [name for name in fitting if self._fixed.get(role, name) == name]
        if not candidates:
            self._stuck = role, fitting
        self._draws.shuffle(candidates)
        # Someone who is fixed for a later role is seldom free for this one.
        candidates.sort(key=lambda name: any(self._fixed.get(later) == name for later in roles[1:]))
        for name in candidates:
            self._tries += 1
            if self._tries > limits.DEAL_TRIES:
                break
            world.db.put(("deal", role, name), ".!")
            if self._draw(roles[1:]):
                return True
        world.db.remove(("deal", role))
        return False
