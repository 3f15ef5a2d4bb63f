"""Where a character's schedule puts them now."""

from __future__ import annotations

from collections.abc import Container
from random import Random

from hubbub.chance import weighted
from hubbub.logic.database import Database
from hubbub.logic.query import load_query
from hubbub.world.bundle import ScheduleEntryData


def is_due(entry: ScheduleEntryData, time: str, weekday: str) -> bool:
    return time in (entry["times"] or (time,)) and weekday in (entry["weekdays"] or (weekday,))


class Slot:
    """One time of one day, in which everyone's schedule is read."""

    def __init__(self, db: Database, time: str, weekday: str, places: Container[str], draws: Random) -> None:
        self._db = db
        self._time = time
        self._weekday = weekday
        self._places = places
        self._draws = draws

    def place_of(self, character: str, schedule: list[ScheduleEntryData]) -> str | None:
        """Draw among the entries that apply, by priority. With none, the character stays put."""
        places: dict[int, str] = {}
        for position, entry in enumerate(schedule):
            if is_due(entry, self._time, self._weekday) and (place := self._place(character, entry)):
                places[position] = place
        if not places:
            return None
        left = [at for at in places if places.keys().isdisjoint(schedule[at]["narrower"])]
        return places[weighted(self._draws, left, [schedule[at]["priority"] for at in left])]

    def _place(self, character: str, entry: ScheduleEntryData) -> str | None:
        place = entry["location"]
        if not entry["query"]["statements"]:
            return place
        query, me = load_query(entry["query"]), {"me": character}
        if not place.startswith("?"):
            return place if self._db.holds(query, me) else None
        bound = (str(row[place[1:]]) for row in self._db.rows(query, me))
        return next((name for name in bound if name in self._places), None)
