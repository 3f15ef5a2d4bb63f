"""Seeded chance, with a stream for each system so that one never disturbs another."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from random import Random
from typing import Any, TypeVar
from zlib import crc32

from hubbub.stores import Store, Tracker

T = TypeVar("T")


def stable_hash(*words: object) -> int:
    """A 32-bit number that depends on the words alone, whatever Python's hash seed is."""
    return crc32("\0".join(map(str, words)).encode("utf-8", "surrogatepass"))


class Chance(Store):
    """Hands out generators by stream. Its whole state is one counter for each stream."""

    KEPT = ("opened",)

    def __init__(self, seed: int) -> None:
        self.tracker = Tracker()
        self.seed = seed
        self.opened: dict[str, int] = {}
        self._held: dict[str, Random] | None = None

    def draws(self, stream: str) -> Random:
        """The stream's next generator. Use it for one job: it is not saved."""
        held = {} if self._held is None else self._held
        if stream not in held:
            self.tracker.note(self)
            count = self.opened[stream] = self.opened.get(stream, 0) + 1
            held[stream] = Random(count << 32 | stable_hash(self.seed, stream))
        return held[stream]

    @contextmanager
    def one_job(self) -> Iterator[None]:
        """Meanwhile each stream goes on with one generator, since seeding another is slow."""
        self._held = {}
        try:
            yield
        finally:
            self._held = None

    def state(self) -> dict[str, int]:
        return dict(self.opened)

    def restore(self, state: Any) -> None:
        if not all(type(count) is int and 0 <= count < 1e18 for count in state.values()):
            raise ValueError("a stream's count is not a whole number")
        self.opened = dict(state)


def weighted(draws: Random, items: Sequence[T], weights: Sequence[float]) -> T:
    """Draw one item by weight. If no weight is above 0, the first item wins."""
    return items[weighted_index(draws, weights)]


def weighted_index(draws: Random, weights: Sequence[float]) -> int:
    """As `weighted`, for the item's place."""
    if len(weights) > 1 and (totals := [*accumulate(weights)])[-1]:
        return bisect(totals, draws.random() * totals[-1], 0, len(totals) - 1)
    return 0
