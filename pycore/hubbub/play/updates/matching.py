"""Finds which points of an edited knot are the ones that an older outline had.

Nothing is matched on one piece of evidence alone. "Yes" and "No" answer many questions.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from difflib import SequenceMatcher

from hubbub.ink.outline import DIVERTS, TOP, Landmark, Outline, setting_of

_ALIKE = 0.85
_ENOUGH = 2

Scope = tuple[Hashable, str, str]
"""A choice or the top of a flow, the flow, and the conditions around."""


def _children(outline: Outline) -> dict[int, list[int]]:
    children = defaultdict(list)
    for at, landmark in enumerate(outline):
        children[landmark.parent].append(at)
    return children


def _alike(a: str, b: str) -> bool:
    return a == b or SequenceMatcher(None, a, b).ratio() >= _ALIKE


def _own_outcome(choice: Landmark) -> str:
    return "" if choice.mark.startswith(DIVERTS) else choice.mark


def _is_subsequence(part: list[Hashable], whole: list[Hashable]) -> bool:
    rest = iter(whole)
    return all(token in rest for token in part)


class Match:
    """`pairs` maps positions in the `old` outline to those in the `new`."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self.old, self.new = old, new
        self.pairs: dict[int, int] = {}
        self._old_children, self._new_children = _children(old), _children(new)
        if old == new:
            self.pairs = {at: at for at in range(len(old))}
            return
        # A menu is more easily told by the choice that it is under, once that has been found.
        while self._match_menus():
            pass
        self._match_the_rest()

    def keys(self) -> dict[str, str]:
        """The new key of each point that is certainly the same."""
        return {self.old[a].key: self.new[b].key for a, b in self.pairs.items() if self.old[a].key}

    def counted_keys(self) -> dict[str, str]:
        """The same, and any other whose words are its own in both: what is used up should stay so."""
        found = copy(self)
        found.pairs = dict(self.pairs)
        for kind in ("choice", "sequence"):
            old, new = (_of_kind(outline, kind) for outline in (self.old, self.new))
            found._pair(old, new, lambda each: each.name)
            found._pair(old, new, lambda each: each.words or _own_outcome(each))
        return found.keys()

    # Pairing

    def _pair(self, old: Iterable[int], new: Iterable[int], feature: Callable[[Landmark], Hashable]) -> None:
        """Pair those that are still free, and that alone on each side have some feature."""
        taken = set(self.pairs.values())
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for at in old:
            if at not in self.pairs:
                groups[feature(self.old[at])][0].append(at)
        for at in new:
            if at not in taken:
                groups[feature(self.new[at])][1].append(at)
        for shared, (olds, news) in groups.items():
            if shared and len(olds) == len(news) == 1:
                self.pairs[olds[0]] = news[0]

    def _match_menus(self) -> bool:
        taken = set(self.pairs.values())
        old = [at for at in _of_kind(self.old, "menu") if at not in self.pairs]
        new = [at for at in _of_kind(self.new, "menu") if at not in taken]
        scores = {(a, b): score for a in old for b in new if (score := self._score(a, b)) >= _ENOUGH}
        best = [
            (a, b)
            for (a, b), score in scores.items()
            if all(other < score for (c, d), other in scores.items() if (c == a) != (d == b))
        ]
        for a, b in best:
            self.pairs[a] = b
            self._match_choices(self._old_children[a], self._new_children[b])
        return bool(best)

    def _score(self, a: int, b: int) -> float:
        """How many kinds of evidence say that two menus are one."""
        old = [self.old[at] for at in self._old_children[a]]
        new = [self.new[at] for at in self._new_children[b]]

        def shared(feature: Callable[[Landmark], str]) -> float:
            common = len({*map(feature, old)}.intersection(map(feature, new)) - {""})
            return common and 1 + common / (len(old) + len(new)) / 10

        is_led_alike = self.old[a].mark == self.new[b].mark != ""
        outcomes = shared(_own_outcome)
        evidence = 2 * shared(lambda each: each.name) + outcomes + is_led_alike
        # Another question with other outcomes is another menu, even with the same answers in the same place.
        if not evidence and self.old[a].mark and any(map(_own_outcome, old)):
            return 0
        return evidence + shared(lambda each: each.words) + self._is_placed_alike(a, b)

    def _is_placed_alike(self, a: int, b: int) -> bool:
        """Whether each is the nth of as many menus, under the same choice."""
        old, new = self.old[a], self.new[b]
        if (
            old.flow != new.flow
            or self.pairs.get(old.parent, TOP if old.parent == TOP else None) != new.parent
        ):
            return False

        def siblings(outline: Outline, children: list[int]) -> list[int]:
            return [at for at in children if outline[at].kind == "menu" and outline[at].flow == old.flow]

        olds = siblings(self.old, self._old_children[old.parent])
        news = siblings(self.new, self._new_children[new.parent])
        return len(olds) == len(news) and olds.index(a) == news.index(b)

    def _match_choices(self, old: list[int], new: list[int]) -> None:
        self._pair(old, new, lambda each: each.name)
        self._pair(old, new, lambda each: (each.words, each.mark))
        self._pair(old, new, lambda each: each.words)
        self._pair(old, new, lambda each: each.mark)
        self._pair(old, new, lambda each: each.key)
        for a in old:
            free = [b for b in new if b not in self.pairs.values()] if a not in self.pairs else []
            if len(close := [b for b in free if _alike(self.old[a].words, self.new[b].words)]) == 1:
                self.pairs[a] = close[0]

    def _match_the_rest(self) -> None:
        """Stops and sequences are the same only in the same part of the knot."""
        olds, news = self._scopes()
        for scope, old in olds.items():
            new = news.get(scope, [])
            for kind in ("stop", "sequence"):
                a = [at for at in old if self.old[at].kind == kind]
                b = [at for at in new if self.new[at].kind == kind]
                for mark in dict.fromkeys(self.old[at].mark for at in a):
                    twins = [at for at in a if self.old[at].mark == mark]
                    others = [at for at in b if self.new[at].mark == mark]
                    if len(twins) == len(others):
                        self.pairs.update(zip(twins, others, strict=True))
                self._pair(a, b, lambda each: each.key)
                self._pair(a, b, lambda each: setting_of(each.key))
                if kind == "sequence":
                    self._pair(a, b, lambda _: True)

    def _scopes(self) -> tuple[dict[Scope, list[int]], dict[Scope, list[int]]]:
        old: dict[Scope, list[int]] = defaultdict(list)
        new: dict[Scope, list[int]] = defaultdict(list)
        for at, (kind, parent, flow, within, *_) in enumerate(self.old):
            if kind != "choice":
                old[TOP if parent == TOP else self.pairs.get(parent, ("gone", parent)), flow, within].append(
                    at
                )
        for at, (kind, parent, flow, within, *_) in enumerate(self.new):
            if kind != "choice":
                new[parent, flow, within].append(at)
        return old, new

    # What has become of them

    def is_rearranged(self) -> bool:
        """Whether an effect or a menu has moved, so that from some place it would come twice, or never."""

        def tokens(
            outline: Outline, positions: list[int], menus: Callable[[int], Hashable]
        ) -> list[Hashable]:
            return [
                menus(at) if outline[at].kind == "menu" else outline[at].mark
                for at in positions
                if outline[at].kind in ("menu", "stop", "effect")
            ]

        olds, news = self._scopes()
        left: Counter[Hashable] = Counter()
        came: Counter[Hashable] = Counter()
        for scope in {*olds, *news}:
            old = tokens(self.old, olds.get(scope, []), lambda at: self.pairs.get(at, ("gone", at)))
            new = tokens(self.new, news.get(scope, []), lambda at: at)
            left += Counter(old) - Counter(new)
            came += Counter(new) - Counter(old)
            kept = [token for token in old if token in new], [token for token in new if token in old]
            if not _is_subsequence(*sorted(kept, key=len)):
                return True
        return bool(left.keys() & came.keys())


def _of_kind(outline: Outline, kind: str) -> list[int]:
    return [at for at, landmark in enumerate(outline) if landmark.kind == kind]


def locals_needed(outline: Outline, flow: str, key: str) -> list[str]:
    """The parameters of a flow, and the temps that it declares on the way to one of its points."""
    end = next((at for at, landmark in enumerate(outline) if landmark.key == key), 0)
    above = {TOP}
    at = outline[end].parent if outline and outline[end].key == key else TOP
    while at != TOP:
        above.add(at)
        at = outline[at].parent
    return [
        each.words
        for at, each in enumerate(outline)
        if each.flow == flow
        and (each.kind == "parameter" or (each.kind == "temp" and at < end and each.parent in above))
    ]
