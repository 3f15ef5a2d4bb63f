"""What made a stat or a trait change."""

from __future__ import annotations

from typing import Any, NamedTuple

from hubbub.stores import Store, Tracker
from hubbub.text import PLACEHOLDER, Text, Value, Written, parts_of, typed, written
from hubbub.world import saved
from hubbub.world.bundle import Wording


class Cause(NamedTuple):
    """`kind` is "start", "deal", "story", "outside", "plot", "time", "event", "belief" or "caught".

    `wording`, filled with `values`, says what happened. `event` is the id of the event or
    microstory. A belief has a `holder`, and a `source` who is the holder if it is first-hand.
    """

    kind: str
    tick: int
    wording: Wording | None = None
    values: tuple[tuple[str, Value], ...] = ()
    event: str | None = None
    source: str | None = None
    holder: str | None = None


START = Cause("start", 0)

OUTSIDE = "\0"
"""The occasion of a change that is made from the inspector, or from Python."""


def story_cause(tick: int, occasion: str | None) -> Cause:
    """The story as a cause.

    `occasion` is the choice that the player had made, or the line that they had read.
    """
    if occasion == OUTSIDE:
        return Cause("outside", tick)
    match parts_of(occasion) if occasion else ():
        case ():
            return Cause("story", tick)
        case (Written(context, source, values),):
            return Cause(
                "story",
                tick,
                (context, source),
                tuple((name, str.__str__(str(held))) for name, held in values),
            )
    return Cause("story", tick, ("", "{words}"), (("words", str.__str__(str(occasion))),))


def occasion_of(cause: Cause) -> Text:
    """Undo `story_cause`. What was computed may have been typed by the player, so it stays text."""
    context, source = cause.wording or ("", "")
    held = dict(cause.values)
    names = filter(None, PLACEHOLDER.findall(source))
    return written(context, source, **{name: typed(str(held.get(name, ""))) for name in names})


Change = tuple[str, str | None, str, float]
"""An owner, a target if it is a relationship's, a stat, and the amount added."""


Packed = tuple[Any, ...]
"""A cause as a flat row: the number of its form, its tick, event, source and holder, then its values."""

_EVENT = 2
_VALUES = 5


def event_of(packed: Packed) -> str | None:
    """The id of a packed cause's event."""
    event: str | None = packed[_EVENT]
    return event


class Causes(Store):
    """Packs causes, since a long game keeps thousands.

    What many share, which is their kind, their wording and the names of their values, is a form.
    """

    KEPT = ("_numbers", "_forms", "_latest")

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._numbers: dict[tuple[str, ...], int] = {}
        self._forms: list[tuple[str, ...]] = []
        self._latest: tuple[Cause | None, Packed] = None, ()
        self.start = self.pack(START)

    def pack(self, cause: Cause) -> Packed:
        """The changes that one cause makes in a row share its packed form."""
        if cause is not self._latest[0]:
            self._latest = cause, self._packed(cause)
        return self._latest[1]

    def _packed(self, cause: Cause) -> Packed:
        kind, tick, wording, values, event, source, holder = cause
        named = dict(values)
        form = (kind, *(wording or ("", "")), *named)
        if form not in self._numbers:
            self._tracker.note(self)
            self._numbers[form] = len(self._forms)
            self._forms.append(form)
        return (self._numbers[form], tick, event, source, holder, *named.values())

    def unpack(self, packed: Packed) -> Cause:
        kind, context, words, *names = self._forms[packed[0]]
        values = tuple(zip(names, packed[_VALUES:], strict=False))
        return Cause(kind, packed[1], (context, words) if words else None, values, *packed[_EVENT:_VALUES])

    def read(self, row: list[Any]) -> Packed:
        """A packed cause from a save."""
        form, tick, event, source, holder, *values = row
        if not 0 <= saved.integer(form) < len(self._forms):
            raise ValueError("a cause has no form")
        ids = map(saved.optional_text, (event, source, holder))
        return (form, saved.integer(tick), *ids, *map(saved.value, values))

    def state(self) -> list[list[str]]:
        return list(map(list, self._forms))

    def restore(self, state: list[Any]) -> None:
        self._forms = [
            tuple(map(saved.text, (kind, context, words, *names))) for kind, context, words, *names in state
        ]
        self._numbers = {form: number for number, form in enumerate(self._forms)}
        self._latest = None, ()
        self.start = self.pack(START)
