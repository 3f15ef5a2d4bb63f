"""Matches translators' entries to a game's units, which may have moved or been given ids since."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hubbub.compiler.translation.units import Unit
from hubbub.errors import Place
from hubbub.text import ENGINE

Key = tuple[str, str]
"""A unit's context and source."""


class Entry(NamedTuple):
    """One translation, as a translator's file has it. A `fuzzy` one awaits review and is not shown."""

    context: str
    source: str
    translation: str
    place: Place
    fuzzy: bool = False


def by_key(strings: Iterable[Unit]) -> dict[Key, Unit]:
    """The first unit with each key."""
    units: dict[Key, Unit] = {}
    for unit in strings:
        units.setdefault((unit.context, unit.source), unit)
    return units


def match_entries(units: Mapping[Key, Unit], entries: Iterable[Entry]) -> dict[Key, Entry]:
    """Each unit's entry: the one with its key, or else one with its text whose own unit is gone."""
    keyed = {(entry.context, entry.source): entry for entry in entries}
    moved = {key[1]: entry for key, entry in keyed.items() if key not in units and entry.translation}
    matched = {}
    for key, unit in units.items():
        entry = keyed.get(key)
        if not entry and unit.context != ENGINE:
            entry = keyed.get((unit.scene, unit.source)) or moved.get(unit.source)
        if entry:
            matched[key] = entry
    return matched
