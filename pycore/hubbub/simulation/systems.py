"""The systems whose state is saved. Each registers under a name, with a scope."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, Literal, Protocol, TypeVar

from hubbub.stores import Changes, Store, Tracker, UndoLog

Scope = Literal["town", "story", "profile"]
"""The town is large, and only some inputs change it. The story is small, and every input does.

The player's profile outlasts going back, loading and starting again.
"""

Undo = dict[Scope, Changes]
T = TypeVar("T")


as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class System(Protocol):
    """`restore` is for one that is new, and checks what it reads: a save cannot be trusted."""

    @property
    def tracker(self) -> Tracker: ...

    def state(self) -> Any: ...

    def restore(self, state: Any) -> None: ...


class Cell(Store, Generic[T]):
    """A system that is one value, which is replaced and never changed. `read` checks a saved one."""

    KEPT = ("_value",)

    def __init__(
        self, value: T, read: Callable[[Any], T], write: Callable[[T], Any] = lambda value: value
    ) -> None:
        self.tracker = Tracker()
        self._value, self._read, self._write = value, read, write

    @property
    def value(self) -> T:
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        if value != self._value:
            self.tracker.note(self)
            self._value = value

    def state(self) -> Any:
        return self._write(self._value)

    def restore(self, state: Any) -> None:
        self._value = self._read(state)


S = TypeVar("S", bound=System)


class Systems:
    """They are restored in the order in which they were added. `after_town_undone` mends what is derived."""

    def __init__(self, after_town_undone: Callable[[], None]) -> None:
        self._by_scope: dict[Scope, dict[str, System]] = {"town": {}, "story": {}, "profile": {}}
        self._logs: dict[Scope, UndoLog] = {"town": UndoLog(), "story": UndoLog()}
        self._after_town_undone = after_town_undone

    def add(self, name: str, scope: Scope, system: S) -> S:
        self._by_scope[scope][name] = system
        system.tracker.log = self._logs.get(scope, system.tracker.log)
        return system

    # Saving

    def state(self, scope: Scope) -> dict[str, Any]:
        return {name: system.state() for name, system in self._by_scope[scope].items()}

    def shared_state(self, name: str) -> Any:
        """The state of one of the story's systems, made only if it has changed. Do not change it."""
        system = self._by_scope["story"][name]
        system.tracker.data = system.tracker.data or (system.state(),)
        return system.tracker.data[0]

    def text(self, scope: Scope) -> str:
        """The state as JSON. Only the systems that have changed are written again."""
        pieces = []
        for name, system in self._by_scope[scope].items():
            system.tracker.saved = system.tracker.saved or as_json(system.state())
            pieces.append(f'"{name}":{system.tracker.saved}')
        return "{" + ",".join(pieces) + "}"

    def restore(self, scope: Scope, state: Mapping[str, Any]) -> None:
        """A system that the state lacks is given None."""
        for name, system in self._by_scope[scope].items():
            system.restore(state.get(name))

    def is_saved_as(self, scope: Scope, state: Mapping[str, Any]) -> None:
        """Say that the systems are just as in this state, so that the next save need not ask them."""
        for name, system in self._by_scope[scope].items():
            system.tracker.saved = as_json(state[name])

    # Going back

    def track(self, undo: Undo | None = None) -> Undo:
        """Gather changes from now on in a new record, or in this earlier one."""
        undo = undo or {scope: Changes() for scope in self._logs}
        for scope, log in self._logs.items():
            log.changes = undo[scope]
        return undo

    def undo(self, undo: Undo, *, for_now: bool = False) -> Undo:
        redo = {scope: log.undo(undo[scope], for_now=for_now) for scope, log in self._logs.items()}
        if undo["town"]:
            self._after_town_undone()
        return redo

    def keep_text(self) -> Callable[[], None]:
        """Call the result if all later changes are undone, and a save need not write what they touched."""
        texts = {each.tracker: each.tracker.saved for each in self._by_scope["town"].values()}

        def put_back() -> None:
            for tracker, text in texts.items():
                tracker.saved = text

        return put_back

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Undo, afterwards, whatever has changed in the story's scope."""
        log = self._logs["story"]
        outer, changes = log.changes, Changes()
        log.changes = changes
        try:
            yield
        finally:
            log.changes = outer
            log.undo(changes)
