"""What the player has seen and overheard in the room. It waits until they next have something to decide."""

from __future__ import annotations

from typing import Any

from hubbub.stores import Store, Tracker
from hubbub.text import from_data, to_data
from hubbub.world import saved
from hubbub.world.aside import Aside

_MOST = 24
"""After a long wait, only the latest are shown. The notebook has them all."""


class Asides(Store):
    KEPT = ("waiting", "shown")

    def __init__(self) -> None:
        self.tracker = Tracker()
        self.waiting: tuple[Aside, ...] = ()
        self.shown: tuple[Aside, ...] = ()

    def add(self, aside: Aside) -> None:
        self.tracker.note(self)
        self.waiting = (*self.waiting[1 - _MOST :], aside)

    def show(self) -> tuple[Aside, ...]:
        """Put on show those that wait, and give them."""
        fresh = self.waiting
        if fresh:
            self.tracker.note(self)
            self.waiting, self.shown = (), (*self.shown, *fresh)[-_MOST:]
        return fresh

    def clear(self) -> None:
        if self.shown:
            self.tracker.note(self)
            self.shown = ()

    def state(self) -> list[Any]:
        return [[[to_data(text), *rest] for text, *rest in each] for each in (self.waiting, self.shown)]

    def restore(self, state: Any) -> None:
        self.waiting, self.shown = (
            tuple(
                Aside(from_data(text), saved.text(who), saved.optional_text(hearer), bool(is_speech))
                for text, who, hearer, is_speech in each
            )
            for each in state or ((), ())
        )
