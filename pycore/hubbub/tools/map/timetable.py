"""Who is where when, as far as schedules say."""

from __future__ import annotations

from hubbub.compiler.model import Model
from hubbub.text import written
from hubbub.tools.map.shapes import Routine, Stay, Timetable
from hubbub.world.bundle import NOWHERE, PLAYER, CharacterData, ScheduleEntryData, WorldData
from hubbub.world.schedule import is_due


def timetable(model: Model) -> Timetable:
    """One day stands for all, unless someone's week varies."""
    world = model.systems["world"]
    clock, cast = world["clock"], {who: each for who, each in world["characters"].items() if who != PLAYER}
    varies = any(entry["weekdays"] for each in cast.values() for entry in each["schedule"])
    slots = [(day, time) for day in (clock["weekdays"] if varies else [""]) for time in clock["times"]]
    people: list[Routine] = []
    for who, character in cast.items():
        place = model.source.declared_at[who]
        stays = _stays(world, character, slots)
        people.append(
            {"name": written(*character["name"]), "stays": stays, "file": place.file, "line": place.line}
        )
    return {
        "times": [f"{day} {time}".strip() for day, time in slots],
        "people": people if world["locations"] else [],
    }


def _stays(world: WorldData, character: CharacterData, slots: list[tuple[str, str]]) -> list[list[Stay]]:
    def stay(place: str, is_sure: bool, condition: str = "") -> Stay:
        known = world["locations"].get(place)
        name = written(*known["name"]) if known else "Away" if place == NOWHERE else place
        return {"place": place, "name": name, "isSure": is_sure, "condition": condition}

    schedule, rows = character["schedule"], []
    usual = [character["location"] or NOWHERE]
    # With no entry someone stays put, so the round is gone through twice.
    for day, time in slots * 2:
        due = {at: entry for at, entry in enumerate(schedule) if is_due(entry, time, day)}
        usual = _drawn({at: entry for at, entry in due.items() if not entry["query"]["statements"]}) or usual
        others = [
            stay(entry["location"], False, "; ".join(entry["query"]["statements"]))
            for entry in due.values()
            if entry["query"]["statements"]
        ]
        rows.append([stay(place, len(usual) == 1) for place in usual] + others)
    return rows[len(slots) :]


def _drawn(due: dict[int, ScheduleEntryData]) -> list[str]:
    left = [entry for entry in due.values() if due.keys().isdisjoint(entry["narrower"])]
    return [
        *dict.fromkeys(entry["location"] for entry in [each for each in left if each["priority"]] or left[:1])
    ]
