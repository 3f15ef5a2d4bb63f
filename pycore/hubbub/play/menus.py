"""The menus that storylets make: actions, exits, and the choices that Ink asks for by tag."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from hubbub.logic.database import Row
from hubbub.simulation.simulation import Simulation
from hubbub.storylets.deck import Deck
from hubbub.storylets.storylet import Instance
from hubbub.text import PLACEHOLDER, Value, from_data, to_data, written
from hubbub.world.bundle import PLAYER

LabelParts = Callable[[Instance], dict[str, Value]]
"""Works out each `{…}` in a storylet's label."""


class Entry(NamedTuple):
    """One line of a menu: a storylet and the casts that share its label, or with none, a walk."""

    label: str
    target: str
    casts: Sequence[Instance] = ()


class Menus:
    """Lists entries. Listing changes nothing: a cast is drawn only when its entry is taken."""

    def __init__(self, deck: Deck, simulation: Simulation, label_parts: LabelParts) -> None:
        self._label_parts = label_parts
        self._deck = deck
        self._simulation = simulation
        self._world = simulation.world

    def tagged(self, tags: Sequence[str]) -> list[Entry]:
        """An entry for each distinct label of the eligible storylets with these tags."""
        return self.entries(self._deck.tagged(tags))

    def exits(self, here: str | None = None) -> list[Entry]:
        """The ways out of a place, the player's by default. One whose storylet cannot play is shut."""
        here = here or self._world.where.get(PLAYER)
        entries = []
        for place in self._world.locations[here]["exits"] if here else ():
            storylet = self._deck.storylets.get(place)
            if storylet and "location" in storylet["tags"]:
                entries += self.entries(self._deck.eligible([place]))
            else:
                entries.append(Entry(self._world.name(place), place))
        return entries

    def entries(self, instances: Iterable[Instance]) -> list[Entry]:
        """Instances, gathered under their labels."""
        groups: dict[tuple[str, str], list[Instance]] = {}
        for name, casts in groupby(instances, itemgetter(0)):
            storylet = self._deck.storylets[name]
            if storylet["label"] and any(PLACEHOLDER.findall(storylet["label"][1])):
                for instance in casts:
                    groups.setdefault((self.label(instance), name), []).append(instance)
            else:
                alike = [*casts]
                groups.setdefault((self.label(alike[0]), name), []).extend(alike)
        return [Entry(label, name, casts) for (label, name), casts in groups.items()]

    def label(self, instance: Instance) -> str:
        """A storylet's `choiceLabel` for one cast. Without one, its location's name or its own."""
        name, cast = instance
        label = self._deck.storylets[name]["label"]
        if label is None:
            return self._world.name(name)
        roles = filter(None, PLACEHOLDER.findall(label[1]))
        values = {role: self._shown(cast.get(role, "")) for role in roles}
        if self._deck.storylets[name]["label_parts"]:
            values |= self._label_parts(instance)
        return written(*label, **values)

    def _shown(self, value: Value) -> Value:
        """A role by its name, and an event as the player has it."""
        gossip = self._simulation.gossip
        if not isinstance(value, str):
            return value
        if gossip and not self._world.knows_id(value) and gossip.is_news(value):
            return gossip.describe(PLAYER, value)
        return self._world.name(value)

    def restored(self, data: Any) -> list[Entry]:
        """Saved entries, without those that the game can no longer play."""
        entries = []
        for target, casts in data:
            if casts and target in self._deck.storylets:
                instances = [Instance(target, cast_from_data(cast)) for cast in casts]
                if self._deck.fits(instances[0]):
                    entries.append(Entry(self.label(instances[0]), target, instances))
            elif not casts and target in self._world.locations:
                entries.append(Entry(self._world.name(target), target))
        return entries


def entries_data(entries: Iterable[Entry]) -> list[Any]:
    """Entries as a save holds them."""
    return [[entry.target, [cast_data(each.cast) for each in entry.casts]] for entry in entries]


def cast_data(cast: Row) -> dict[str, Any]:
    """A cast as a save holds it."""
    return {name: to_data(value) if isinstance(value, str) else value for name, value in cast.items()}


def cast_from_data(data: Mapping[str, Any]) -> Row:
    """Undo `cast_data`."""
    return {name: value if type(value) in (int, float) else from_data(value) for name, value in data.items()}
