"""Tracks which shapes of path each query has read, so that it runs again only when one moves."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from hubbub.logic.sentence import Token

Shape = tuple[Token | None, ...]
"""A path, with None for any token."""


class _Step:
    """A prefix of the shapes being read, and the memos whose shapes end at it or pass through it."""

    __slots__ = ("ending", "next", "passing")

    def __init__(self) -> None:
        self.next: dict[Token | None, _Step] = {}
        self.ending: set[Memo] = set()
        self.passing: set[Memo] = set()


class Memo:
    """Answers that are forgotten as soon as a path of one of its shapes changes."""

    __slots__ = ("_readers", "answers", "volatile")

    def __init__(self, readers: list[set[Memo]], volatile: bool) -> None:
        self.answers: dict[Hashable, Any] = {}
        self.volatile = volatile
        self._readers = readers

    def keep(self, question: Hashable, answer: object) -> dict[Hashable, Any]:
        """Remember an answer, unless it read a view that does not say when it changes.

        Gives `answers`, for the asker to look in next time without finding the memo again.
        """
        if self.volatile:
            return self.answers
        if not self.answers:
            for readers in self._readers:
                readers.add(self)
        elif len(self.answers) >= 2048:
            self.answers.clear()
        self.answers[question] = answer
        return self.answers


def _forget(readers: set[Memo]) -> None:
    for memo in readers:
        memo.answers.clear()
    readers.clear()


class Shapes:
    """The shapes being read, as a tree. A change costs a walk down it, however many queries there are."""

    def __init__(self) -> None:
        self._top = _Step()
        self._seconds: set[Token | None] = set()

    def memo(self, shapes: Iterable[Shape], volatile: bool) -> Memo:
        """An empty memo that depends on these shapes."""
        readers: dict[int, set[Memo]] = {}
        for shape in shapes:
            step = self._top
            self._seconds.update(shape[1:2])
            for token in shape:
                step = step.next.get(token) or step.next.setdefault(token, _Step())
                readers[id(step.passing)] = step.passing
            readers[id(step.ending)] = step.ending
        return Memo(list(readers.values()), volatile)

    def moved(self, path: Sequence[Token | None], new: int, cut: bool, by_name: bool = False) -> None:
        """Note that `path[new]` and the tokens after it have been added or removed.

        With `cut`, anything beneath a token in place of `path[new]` may have changed too.
        With `by_name`, the first token is one that a variable never stands for.
        """
        if new and path[1] not in self._seconds and path[1] is not None and None not in self._seconds:
            return
        first, tops = path[0], self._top.next
        if first not in tops and first is not None and (by_name or None not in tops):
            return
        steps = [self._top]
        for depth, token in enumerate(path):
            if token is None:
                steps = [after for step in steps for after in step.next.values()]
            else:
                reached = []
                for step in steps:
                    if token in step.next:
                        reached.append(step.next[token])
                    if None in step.next and (depth or not by_name):
                        reached.append(step.next[None])
                steps = reached
            if not steps:
                return
            if depth >= new:
                for step in steps:
                    if readers := step.passing if cut else step.ending:
                        _forget(readers)
                if cut:
                    return
