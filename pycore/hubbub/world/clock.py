"""The clock: a count of ticks, read as time of day, day, weekday and week."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.stores import Store, Tracker
from hubbub.text import Text, say, written
from hubbub.world import saved
from hubbub.world.bundle import ClockData

TIMES = [say("Morning"), say("Afternoon"), say("Evening"), say("Night")]
WEEKDAYS = [
    say("Monday"),
    say("Tuesday"),
    say("Wednesday"),
    say("Thursday"),
    say("Friday"),
    say("Saturday"),
    say("Sunday"),
]
FACTS = Facts(
    "date.time_of_day!<time> date.weekday!<weekday> date.day!<number> date.week!<number> date.tick!<number>"
)
CONTEXT = "clock"
"""The context of times and weekdays that the writer names."""

_WORDS: dict[str, Text] = {word: word for word in (*TIMES, *WEEKDAYS)}


class Era(NamedTuple):
    """From the tick `start`, which is `offset` steps into the first day, a day has these `times`."""

    start: int
    offset: int
    steps: int
    times: list[str]

    def days_and_time(self, tick: int) -> tuple[int, str]:
        days, time = divmod((tick - self.start + self.offset) // self.steps, len(self.times))
        return days, self.times[time]


def _era_of(data: Mapping[str, Any]) -> Era:
    return Era(0, data["first_time"] * data["steps"], data["steps"], data["times"])


def read_eras(state: Any) -> list[Era]:
    eras = [
        Era(saved.integer(start), saved.integer(offset), saved.integer(steps), [*map(saved.text, times)])
        for start, offset, steps, times in state
    ]
    if not all(era.steps > 0 and era.times for era in eras):
        raise ValueError("a day has no length")
    return eras


def era_for(state: Any, old: Mapping[str, Any], new: ClockData, tick: int, day: Any, time: Any) -> list[Any]:
    """Saved eras, and one more if the `new` clock would not otherwise read this day and time at this tick."""
    eras, times, steps = read_eras(state), new["times"], new["steps"]
    last = eras[-1] if eras else _era_of(new)
    if (last.steps, last.times, last.days_and_time(tick)) == (steps, times, (day - 1, time)):
        return list(state)
    eras = eras or [_era_of(old)]
    was = eras[-1].times
    share = was.index(time) * len(times) // len(was) if time in was else 0
    slot = (day - 1) * len(times) + (times.index(time) if time in times else share)
    return [*map(list, eras), [tick, slot * steps, steps, times]]


class Clock(Store):
    """`tick` is 0 at the start, and history has ticks below that.

    There are `eras` only if the clock has been edited since the playthrough began.
    """

    KEPT = ("tick",)

    def __init__(self, data: ClockData, db: Database, tracker: Tracker) -> None:
        self._tracker = tracker
        self.data = data
        self.tick = 0
        self.eras: list[Era] = []
        self._first_era = _era_of(data)
        self._db = db
        db.scales += [data["times"], data["weekdays"]]

    def advance(self) -> None:
        self._tracker.note(self)
        self.tick += 1
        self.publish()

    def publish(self) -> None:
        """Write `date.*`."""
        put = self._db.put
        put(("date", "time_of_day", self.time_of_day), ".!")
        put(("date", "day", self.day), ".!")
        put(("date", "weekday", self.weekday), ".!")
        put(("date", "week", self.week), ".!")
        put(("date", "tick", self.tick), ".!")

    def _days_and_time(self, tick: int | None) -> tuple[int, str]:
        tick = self.tick if tick is None else tick
        if self.eras:
            era = next((era for era in reversed(self.eras) if era.start <= tick), self.eras[0])
        else:
            era = self._first_era
        return era.days_and_time(tick)

    def _weekday(self, tick: int | None) -> str:
        weekdays = self.data["weekdays"]
        return weekdays[(self.day_of(tick) - 1 + self.data["first_weekday"]) % len(weekdays)]

    def day_of(self, tick: int | None) -> int:
        return self._days_and_time(tick)[0] + 1

    @property
    def day(self) -> int:
        return self.day_of(None)

    @property
    def week(self) -> int:
        return (self.day - 1) // len(self.data["weekdays"]) + 1

    @property
    def weekday(self) -> str:
        return self._weekday(None)

    @property
    def time_of_day(self) -> str:
        return self._days_and_time(None)[1]

    def time_text(self, tick: int | None = None) -> Text:
        """The time of day as a player reads it, now or at some tick."""
        return _word(self._days_and_time(tick)[1])

    def weekday_text(self, tick: int | None = None) -> Text:
        """The weekday as a player reads it, now or at some tick."""
        return _word(self._weekday(tick))


def _word(name: str) -> Text:
    return _WORDS.get(name) or written(CONTEXT, name.replace("_", " "))
