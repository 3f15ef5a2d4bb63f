"""The clock: a count of ticks, read as time of day, day, weekday and week."""

from __future__ import annotations

from hubbub.logic.database import Database
from hubbub.text import Text, say, written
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
CONTEXT = "clock"
"""The context of times and weekdays that the writer names."""

_WORDS: dict[str, Text] = {word: word for word in (*TIMES, *WEEKDAYS)}


class Clock:
    """`tick` is 0 at the start, and history has ticks below that."""

    def __init__(self, data: ClockData, db: Database) -> None:
        self.data = data
        self.tick = 0
        self._db = db
        db.scales += [data["times"], data["weekdays"]]

    def advance(self) -> None:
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
        slot = (self.tick if tick is None else tick) // self.data["steps"] + self.data["first_time"]
        days, time = divmod(slot, len(self.data["times"]))
        return days, self.data["times"][time]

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
