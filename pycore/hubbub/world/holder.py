"""Whatever has traits and stats: a character, a relationship, a location or a thing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from hubbub.stores import Store
from hubbub.world import saved
from hubbub.world.bundle import PLAYER, StatData
from hubbub.world.cause import Causes, Packed, event_of
from hubbub.world.stat import held, running_total

CAUSES_KEPT = 8
"""For each stat of the player's, or towards them. The slightest go first, and count as earlier changes."""

TOWN_CAUSES_KEPT = 3
"""For every other stat. There are thousands, and a save must not grow with the age of the town."""


class Held(NamedTuple):
    """Why a trait is held, and the tick on which it ends, if it does."""

    cause: Packed
    expires: int | None = None


class Holder(Store):
    """A stat's base is its `start` plus what has `changed`; `values` has modifiers too."""

    __slots__ = (
        "causes",
        "changed",
        "lost",
        "owner",
        "path",
        "rules",
        "start",
        "stats",
        "target",
        "traits",
        "type",
        "values",
    )

    def __init__(
        self,
        owner: str,
        target: str | None,
        path: tuple[str, ...],
        stats: Mapping[str, StatData],
        start: Mapping[str, float],
    ) -> None:
        self.owner = owner
        self.target = target
        self.path = path
        self.stats = stats
        self.start = start
        self.changed: dict[str, float] = {}
        self.causes: dict[str, list[tuple[float, Packed]]] = {}
        self.values: dict[str, float] = {}
        self.traits: dict[str, Held] = {}
        self.lost: dict[str, Packed] = {}
        self.rules: tuple[str, ...] = ()
        self.type: str | None = None

    def snapshot(self) -> Any:
        causes = {stat: kept[:] for stat, kept in self.causes.items()}
        return (
            self.changed.copy(),
            causes,
            self.values.copy(),
            self.traits.copy(),
            self.lost.copy(),
            self.rules,
            self.type,
        )

    def revert(self, snapshot: Any) -> None:
        self.changed, self.causes, self.values, self.traits, self.lost, self.rules, self.type = snapshot

    def starting(self, stat: str) -> float:
        data = self.stats[stat]
        return held(data, self.start.get(stat, data["base"]))

    def base(self, stat: str) -> float:
        return held(self.stats[stat], self.starting(stat) + self.changed.get(stat, 0))

    def change(self, stat: str, amount: float) -> float:
        """Add to a base as far as its bounds allow, and say how far that was."""
        data, start = self.stats[stat], self.starting(stat)
        before = held(data, start + self.changed.get(stat, 0))
        after = held(data, before + amount)
        self.changed[stat] = running_total(after - start)
        self.causes.setdefault(stat, [])
        return amount if after == before + amount else running_total(after - before)

    def remember(self, stat: str, amount: float, cause: Packed) -> None:
        causes = self.causes[stat]
        if len(causes) >= (CAUSES_KEPT if PLAYER in (self.owner, self.target) else TOWN_CAUSES_KEPT):
            slightest = causes[0]
            for each in causes:
                if each[0] * each[0] < slightest[0] * slightest[0]:
                    slightest = each
            causes.remove(slightest)
        causes.append((amount, cause))

    def forget(self, stat: str, amount: float, event: str | None) -> None:
        """Drop the cause of a change that has been taken back."""
        causes = self.causes.get(stat, [])
        for index in reversed(range(len(causes))):
            if causes[index][0] == amount and event_of(causes[index][1]) == event:
                del causes[index]
                return

    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"owner": self.owner}
        if self.target is not None:
            state["target"] = self.target
        if self.changed:
            state["stats"] = {
                stat: [total, *[[size, *why] for size, why in self.causes[stat]]]
                for stat, total in self.changed.items()
            }
        if self.traits:
            state["traits"] = {trait: [ends, *why] for trait, (why, ends) in self.traits.items()}
        if self.lost:
            state["lost"] = {trait: list(why) for trait, why in self.lost.items()}
        if self.rules:
            state["rules"] = list(self.rules)
        if self.type:
            state["type"] = self.type
        return state

    def restore(self, state: dict[str, Any], causes: Causes) -> None:
        for stat, (total, *changes) in state.get("stats", {}).items():
            if stat in self.stats:
                self.changed[stat] = saved.number(total)
                self.causes[stat] = [
                    (saved.number(size), causes.read(why)) for size, *why in changes[-CAUSES_KEPT:]
                ]
        for trait, (ends, *why) in state.get("traits", {}).items():
            self.traits[trait] = Held(causes.read(why), None if ends is None else saved.integer(ends))
        self.lost = {trait: causes.read(why) for trait, why in state.get("lost", {}).items()}
        self.rules = tuple(map(saved.text, state.get("rules", ())))
        self.type = saved.optional_text(state.get("type"))
