"""Moments in words, so that no two read alike."""

from __future__ import annotations

from hubbub.text import Text, say
from hubbub.world.clock import Clock


def day_text(clock: Clock, tick: int) -> Text:
    """A weekday, with its day's number once there has been more than one of that name."""
    weekday, day = clock.weekday_text(tick), clock.day_of(tick)
    if clock.week == 1 or day < 1:
        return weekday
    return say("{weekday}, day {day}", weekday=weekday, day=day)


def date_text(clock: Clock, tick: int) -> Text:
    """A heading for a moment. One from before the first day is told by how long ago it was."""
    time, days = clock.time_text(tick), clock.day - clock.day_of(tick)
    if clock.day_of(tick) >= 1:
        return say("{day} · {time}", day=day_text(clock, tick), time=time)
    day = say("Yesterday") if days == 1 else say("{count} days ago", count=days)
    return say("{day} · {time}", day=day, time=time)


def moment_text(clock: Clock, tick: int) -> Text:
    """A moment as someone would put it now, in the middle of a sentence."""
    days, time = clock.day - clock.day_of(tick), clock.time_text(tick)
    usual = {
        (0, "Morning"): say("this morning"),
        (0, "Afternoon"): say("this afternoon"),
        (0, "Evening"): say("this evening"),
        (0, "Night"): say("tonight"),
        (1, "Morning"): say("yesterday morning"),
        (1, "Afternoon"): say("yesterday afternoon"),
        (1, "Evening"): say("yesterday evening"),
        (1, "Night"): say("last night"),
    }
    if (days, time) in usual:
        return usual[days, time]
    if days > 1:
        if days >= len(clock.data["weekdays"]):
            return say("{count} days ago", count=days)
        day = clock.weekday_text(tick)
        named = {
            "Morning": say("on {day} morning", day=day),
            "Afternoon": say("on {day} afternoon", day=day),
            "Evening": say("on {day} evening", day=day),
            "Night": say("on {day} night", day=day),
        }
        return named.get(time) or say("on {day}, at {time}", day=day, time=time)
    return say("yesterday, at {time}", time=time) if days else say("today, at {time}", time=time)
