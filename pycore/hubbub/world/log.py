"""What happened lately, which queries see as `events.*`."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Any, Literal

from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.sentence import Token
from hubbub.logic.tree import Node, View, members, value
from hubbub.stores import Tracker
from hubbub.world import saved
from hubbub.world.bundle import type_key
from hubbub.world.event import Event

LogSection = Literal["history", "story", "town"]
"""History stays for good. What the story does has its own room, so that a busy town cannot push it out."""

EVENT_FIELDS = [
    "type!<event_type>",
    "tags.<tag>",
    "place!<location>",
    "tick!<number>",
    "<role>!<filler>",
    "about!<event>",
    "denies!<character>",
    "standing!<standing>",
    "cites!<entity>",
    "said.type!<event_type>",
    "said.place!<location>",
    "said.<role>!<filler>",
]
FACTS = Facts(" ".join(f"events.<event>.{field}" for field in EVENT_FIELDS), view="events")

STORY_EVENTS = 200
TOWN_EVENTS = 500
TOWN_EVENTS_EACH = 8

_value = lru_cache(4096)(value)
_members = lru_cache(1024)(members)


@lru_cache(4096)
def event_fields(event: Event) -> dict[Token, Node]:
    """What queries see beneath an event's id. It is shared: copy it to add to it."""
    fields: dict[Token, Node] = {"type": _value(event.type), "tags": _members(event.tags)}
    if event.place is not None:
        fields["place"] = _value(event.place)
    fields["tick"] = _value(event.tick)
    for role, filler in event.roles:
        fields[role] = _value(filler)
    for alias, (_, filler) in zip(("actor", "target"), event.roles, strict=False):
        fields.setdefault(alias, _value(filler))
    for path, detail in event.details:
        group, _, name = path.rpartition(".")
        if group:
            fields[group] = Node({**fields.get(group, Node()).many, name: _value(detail)})
        else:
            fields[name] = _value(detail)
    return fields


def event_state(event: Event) -> list[Any]:
    """An event as data for a save."""
    name, number, kind, roles, tags, place, tick, details = event
    return [name, number, kind, dict(roles), list(tags), place, tick, dict(details)]


def read_event(state: list[Any]) -> Event:
    """The event that `event_state` was given."""
    name, number, kind, roles, tags, place, tick, details = state
    text = saved.text
    return Event(
        text(name),
        saved.integer(number),
        text(kind),
        tuple([(role, text(filler)) for role, filler in roles.items()]),
        tuple(map(text, tags)),
        saved.optional_text(place),
        saved.integer(tick),
        tuple([(path, text(detail)) for path, detail in details.items()]),
    )


class Log:
    """Events by id, oldest first. Its size depends on the cast, never on the length of the game."""

    def __init__(self, db: Database, cast_size: int, tracker: Tracker) -> None:
        self._note = tracker.note
        self._db = db
        self._events: dict[str, Event] = {}
        self._sections: dict[str, deque[str]] = {
            "history": deque(),
            "story": deque(maxlen=STORY_EVENTS),
            "town": deque(maxlen=max(TOWN_EVENTS, TOWN_EVENTS_EACH * cast_size)),
        }
        db.mount(("events",), View(lambda: self._events, lambda event: Node(event_fields(event))))

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events.values())

    def get(self, event_id: str) -> Event | None:
        return self._events.get(event_id)

    def add(self, event: Event, section: LogSection = "town") -> None:
        if self._events.get(event.id) == event:
            return
        self._note(self._events)
        if event.id not in self._events:
            ids = self._sections[section]
            self._note(ids)
            if len(ids) == ids.maxlen:
                del self._events[ids[0]]
            ids.append(event.id)
        self._events[event.id] = event
        self._db.touch("events")

    def keep_history(self, names: Container[str]) -> None:
        """Drop the history that the game no longer has."""
        history = self._sections["history"]
        for name in [name for name in history if name not in names]:
            history.remove(name)
            del self._events[name]
            self._db.touch("events")

    def state(self) -> dict[str, Any]:
        return {
            "events": list(map(event_state, self)),
            "history": list(self._sections["history"]),
            "story": list(self._sections["story"]),
        }

    def restore(self, state: dict[str, Any], type_keys: Container[str]) -> None:
        """Keep the saved events whose types still exist."""
        kept: tuple[LogSection, ...] = ("history", "story")
        sections = {name: section for section in kept for name in state[section]}
        self._events.clear()
        for ids in self._sections.values():
            ids.clear()
        for event in map(read_event, state["events"]):
            if type_key(event.type, len(event.roles)) in type_keys:
                self.add(event, sections.get(event.id, "town"))
