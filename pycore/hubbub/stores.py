"""State that notes its own changes, so that undoing and saving cost what changed and not what exists.

Whatever holds state calls `tracker.note(itself)` before it changes. The first note of each input
keeps a shallow snapshot, which is all that undoing that input needs.
"""

from __future__ import annotations

from collections import deque
from typing import Any

_CONTAINERS = (dict, list, deque)


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    (container.update if type(container) is dict else container.extend)(contents)


class Store:
    """By default a snapshot has the attributes in `KEPT`, and the contents of any dict, list or deque there.

    A container inside one of those is noted by itself.
    """

    __slots__ = ()
    KEPT: tuple[str, ...] = ()

    def snapshot(self) -> Any:
        return [
            (held := getattr(self, name), held.copy() if type(held) in _CONTAINERS else None)
            for name in self.KEPT
        ]

    def revert(self, snapshot: Any) -> None:
        """Go back to a snapshot, which is not used again."""
        for name, (held, contents) in zip(self.KEPT, snapshot, strict=True):
            setattr(self, name, held)
            if contents is not None:
                _refill(held, contents)


Tracked = Store | dict[Any, Any] | list[Any] | deque[Any]


def _snapshot(thing: Tracked) -> Any:
    return thing.snapshot() if isinstance(thing, Store) else thing.copy()


class Changes:
    """How to undo what was noted in one stretch of play."""

    __slots__ = ("noted", "saved")

    def __init__(self) -> None:
        self.noted: dict[int, tuple[Tracked, Any, Tracker]] = {}
        self.saved: dict[Tracker, str | None] = {}

    def __len__(self) -> int:
        return len(self.noted)


class UndoLog:
    """Gathers notes in `changes`. With None there, nobody will go back, and nothing is kept."""

    def __init__(self) -> None:
        self.changes: Changes | None = None

    def undo(self, changes: Changes, *, for_now: bool = False) -> Changes:
        """If it is only `for_now`, the result puts everything back when it is undone in its turn."""
        redo, gathering = Changes(), self.changes
        self.changes = redo if for_now else None
        if for_now:
            redo.noted = {
                key: (thing, _snapshot(thing), tracker) for key, (thing, _, tracker) in changes.noted.items()
            }
            redo.saved = {tracker: tracker.saved for _, _, tracker in changes.noted.values()}
        for thing, snapshot, tracker in changes.noted.values():
            thing.revert(snapshot) if isinstance(thing, Store) else _refill(thing, snapshot)
            tracker.data = tracker.saved = None
        for tracker, saved in changes.saved.items():
            tracker.saved = saved
        self.changes = gathering
        return redo


class Tracker:
    """One system's. `data` and `saved` keep its state, as data and as JSON, for as long as that holds."""

    __slots__ = ("data", "log", "saved")

    def __init__(self) -> None:
        self.log = UndoLog()
        self.data: tuple[Any] | None = None
        self.saved: str | None = None

    def note(self, thing: Tracked) -> Any:
        """Gives the snapshot, if one is kept, so that a large store can start a slight one and add to it."""
        self.data = self.saved = None
        if (changes := self.log.changes) is None:
            return None
        if (noted := changes.noted.get(id(thing))) is None:
            noted = changes.noted[id(thing)] = thing, _snapshot(thing), self
        return noted[1]
