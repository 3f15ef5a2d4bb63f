"""What the whole town shares about one event, for as long as anyone could come to believe it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hubbub.gossip.versions import agrees
from hubbub.stores import Store, Tracker
from hubbub.world.event import Event

if TYPE_CHECKING:
    from hubbub.world.cause import Change
    from hubbub.world.world import World

TRAIL = 200
"""Tellings of one event that are kept, to show how it spread. The first ones are the ones kept."""

NAMED = 1_000
"""Events that stay within the story's reach after everyone has forgotten them: the latest it named."""


class Hop(NamedTuple):
    """One telling, and the version that the hearer was left with if it changed their mind."""

    teller: str
    hearer: str
    tick: int
    said: Event
    taken: Event | None


class Reaction(Store):
    """What a belief or microstory did to its holder.

    It is `standing` until its stat `changes` are taken back. Other effects cannot be taken
    back, so `done` lists them, and none is run again. `version` is what was believed.
    """

    __slots__ = KEPT = ("changes", "done", "standing", "version")

    def __init__(self) -> None:
        self.standing = False
        self.version: Event | None = None
        self.changes: tuple[Change, ...] = ()
        self.done: tuple[str, ...] = ()


class Record(Store):
    """`origin` is what happened or, if the record is not `real`, what was first made up.

    `reactions` holds, for each character, theirs to this event and to the microstories that it
    was part of, by id. It outlasts their memory, so that nobody reacts twice. `debunked` holds
    the false version that each has seen through. `witnesses` holds the version that `history:` gave each.

    `accounts` counts the player's accounts of it, and `holders` those who believe it. Memories keep
    that count, even as they are reverted, and `Records.mark` notes `reactions`.
    """

    __slots__ = ("accounts", "debunked", "holders", "origin", "reactions", "real", "trail", "witnesses")
    KEPT = ("accounts", "debunked", "origin", "trail", "witnesses")

    def __init__(self, origin: Event, real: bool = True) -> None:
        self.origin = origin
        self.real = real
        self.holders = self.accounts = 0
        self.reactions: dict[str, dict[str, Reaction]] = {}
        self.debunked: dict[str, Event] = {}
        self.witnesses: dict[str, Event] = {}
        self.trail: tuple[Hop, ...] = ()

    def is_true(self, version: Event) -> bool:
        """Whether a version, as far as it goes, is what happened."""
        return self.real and agrees(version, self.origin)

    def see_through(self, who: str, version: Event) -> None:
        """Note that someone has had a version disproved. If it is false, gossip cannot bring it back."""
        if not self.is_true(version):
            self.debunked[who] = version

    def is_debunked(self, who: str, version: Event) -> bool:
        """Whether this is a false version that someone has seen through, or a vaguer form of it."""
        return (
            who in self.debunked
            and not self.is_true(version)
            and (not self.real or agrees(version, self.debunked[who]))
        )


class Records:
    """Every record, by its event's id.

    One goes when nobody holds it, the world's log has let its event go, and the story has not
    named it lately. History stays for good.
    """

    def __init__(self, world: World, tracker: Tracker) -> None:
        self.note = tracker.note
        self._world = world
        self.by_id: dict[str, Record] = {}
        self.unheld: dict[str, Record] = {}
        self.named: dict[str, None] = {}

    def of(self, event: Event, real: bool = True) -> Record:
        """The record of an event, made if there is none."""
        record = self.by_id.get(event.id)
        if record is None:
            self.note(self.by_id)
            record = self.by_id[event.id] = Record(event, real)
        return record

    def origin(self, event_id: str) -> Event | None:
        """What happened, or was first made up."""
        record = self.by_id.get(event_id)
        return record.origin if record else self._world.log.get(event_id)

    def name(self, event: Event, real: bool = True) -> Record:
        """The record of an event that the story has used, and may use again."""
        self.note(self.named)
        self.named.pop(event.id, None)
        self.named[event.id] = None
        if len(self.named) > NAMED:
            oldest = next(iter(self.named))
            del self.named[oldest]
            self.review(self.by_id[oldest])
        record = self.of(event, real)
        self.review(record)
        return record

    def mark(self, record: Record, who: str, subject: str, reaction: Reaction) -> None:
        """Keep someone's reaction to an event, or to a microstory that it is part of."""
        reactions = record.reactions
        self.note(reactions)
        reactions[who] = {**reactions[who], subject: reaction} if who in reactions else {subject: reaction}

    def sweep(self) -> None:
        """Drop the records that have gone out of everyone's reach."""
        log, unheld = self._world.log, self.unheld.copy()
        if unheld:
            self.note(self.by_id)
            self.note(self.unheld)
            self.unheld.clear()
        for event_id, record in unheld.items():
            if record.holders or record.accounts:
                continue
            if record.reactions and log.get(event_id):
                self.unheld[event_id] = record
            elif event_id not in self.named:
                del self.by_id[event_id]

    def review(self, record: Record) -> None:
        """Mark a record for the sweep, if nobody holds it."""
        if not (record.holders or record.accounts) and record.origin.number >= 0:
            self.note(self.unheld)
            self.unheld[record.origin.id] = record
