"""Moves one playthrough about a tree of decisions, by undoing and by playing on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hubbub.errors import PlayError
from hubbub.play.content import Content
from hubbub.play.inputs import Input
from hubbub.play.probe import Driver
from hubbub.simulation.systems import Undo


class Decision(NamedTuple):
    """`key` and `words` tell the same option in another moment."""

    given: Input
    key: str = ""
    words: str = ""


class Moment:
    """After a decision, and the `lines` that were read on from there."""

    __slots__ = ("decision", "depth", "has_arrived", "is_open", "lines", "parent")

    def __init__(self, parent: Moment | None, decision: Decision) -> None:
        self.parent, self.decision = parent, decision
        self.depth: int = parent.depth + 1 if parent else 0
        self.lines, self.has_arrived, self.is_open = 0, False, True

    def path(self) -> list[Moment]:
        path = [self]
        while path[-1].parent:
            path.append(path[-1].parent)
        return path[::-1]

    def inputs(self) -> Iterator[Input]:
        for moment in self.path():
            yield from (moment.decision.given, *[("advance",)] * moment.lines)


class Walker:
    """`steps` counts the decisions that it has played."""

    def __init__(self, game: Content, seed: int, has_arrived: Callable[[Driver], bool]) -> None:
        self._game, self.seed, self._has_arrived = game, seed, has_arrived
        self.driver = Driver(game, seed)
        self._path: list[tuple[Moment, Undo | None]] = []
        self.steps = 0

    def go_to(self, moment: Moment) -> None:
        onward: list[Moment] = []
        shared: Moment | None = moment
        while shared and (shared.depth >= len(self._path) or self._path[shared.depth][0] is not shared):
            onward.append(shared)
            shared = shared.parent
        kept = shared.depth + 1 if shared else 0
        self.driver.undo([undo for _, undo in self._path[kept:] if undo])
        del self._path[kept:]
        for each in reversed(onward):
            self._play(each)

    def decide(self, parent: Moment | None, decision: Decision) -> Moment | None:
        """None if the story faults before it has arrived."""
        if parent:
            self.go_to(parent)
        moment = Moment(parent, decision)
        try:
            self._play(moment)
        except PlayError:
            self.driver, self._path = Driver(self._game, self.seed), []
            return moment if moment.has_arrived else None
        return moment

    def _play(self, moment: Moment) -> None:
        driver, moment.lines = self.driver, 0
        self.steps += 1
        self._path.append((moment, driver.track() if moment.parent else None))
        driver.take(moment.decision.given)
        moment.has_arrived = self._has_arrived(driver)
        while driver.mode == "line":
            driver.take(("advance",))
            moment.lines += 1
            moment.has_arrived = moment.has_arrived or self._has_arrived(driver)
