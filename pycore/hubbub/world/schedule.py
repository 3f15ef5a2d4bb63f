"""Where a character's schedule puts them now."""

from __future__ import annotations

from collections.abc import Container, Mapping
from random import Random

from hubbub.chance import weighted
from hubbub.logic.database import Database
from hubbub.logic.query import load_query
from hubbub.world.bundle import CharacterData, ScheduleEntryData


def is_due(entry: ScheduleEntryData, time: str, weekday: str) -> bool:
    return time in (entry["times"] or (time,)) and weekday in (entry["weekdays"] or (weekday,))


class Schedules:
    """Everyone's schedule. `places` are those that a query may send someone to."""

    def __init__(self, db: Database, cast: Mapping[str, CharacterData], places: Container[str]) -> None:
        self._db = db
        self._cast = cast
        self._places = places
        self._due: dict[tuple[str, str, str], list[tuple[int, ScheduleEntryData]]] = {}

    def place_of(self, character: str, time: str, weekday: str, draws: Random) -> str | None:
        """Draw among the entries that apply, by priority. With none, the character stays put."""
        schedule = self._cast[character]["schedule"]
        if (due := self._due.get(moment := (character, time, weekday))) is None:
            due = self._due[moment] = [each for each in enumerate(schedule) if is_due(each[1], time, weekday)]
        if len(due) < 2:
            return self._place(character, due[0][1]) if due else None
        places = {at: place for at, entry in due if (place := self._place(character, entry))}
        left = [at for at in places if places.keys().isdisjoint(schedule[at]["narrower"])]
        return places[weighted(draws, left, [schedule[at]["priority"] for at in left])] if places else None

    def _place(self, character: str, entry: ScheduleEntryData) -> str | None:
        place = entry["location"]
        if not entry["query"]["statements"]:
            return place
        query, me = load_query(entry["query"]), {"me": character}
        if not place.startswith("?"):
            return place if self._db.holds(query, me) else None
        bound = (str(row[place[1:]]) for row in self._db.rows(query, me))
        return next((name for name in bound if name in self._places), None)
