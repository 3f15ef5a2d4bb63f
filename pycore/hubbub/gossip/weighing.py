"""Settles on one version from what several sources have said, a field at a time."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeVar

from hubbub.gossip.trace import Word
from hubbub.gossip.versions import agrees
from hubbub.world.bundle import SOMEONE
from hubbub.world.event import Event, cast_of, doer_of, recast

T = TypeVar("T")

_MARGIN = 1.001
"""How much heavier a rival must be. It is there so that rounding never settles a tie."""


def _tally(votes: Iterable[tuple[T, Word]], held: T, things: Container[object]) -> dict[T, float]:
    """Tellers add up, but not against what was seen or proved: one of them must outweigh that alone."""
    votes = list(votes)
    is_firm = any(word.source is None or word.source in things for _, word in votes)
    weights: dict[T, float] = {}
    for value, word in votes:
        earlier = weights.get(value, 0)
        weights[value] = max(earlier, word.share) if is_firm else earlier + word.share
    return {value: weight * _MARGIN if value == held else weight for value, weight in weights.items()}


def settled(
    words: Sequence[Word], held: Event, things: Container[object], is_impossible: Callable[[Word], bool]
) -> Event:
    """The version with the most weight in each field. A word whose doer `is_impossible` names nobody."""
    types = _tally(
        (((word.version.type, len(word.version.roles)), word) for word in words),
        (held.type, len(held.roles)),
        things,
    )
    winner = max(types, key=types.__getitem__)
    base = next(word.version for word in words if (word.version.type, len(word.version.roles)) == winner)
    places = _tally(((word.version.place, word) for word in words if word.version.place), held.place, things)
    casts = [
        [SOMEONE, *cast_of(word.version)[1:]] if is_impossible(word) else cast_of(word.version)
        for word in words
    ]
    offers: list[tuple[float, int, str]] = []
    for at, current in enumerate([*cast_of(held), *[SOMEONE] * len(base.roles)][: len(base.roles)]):
        votes = [
            (cast[at], word)
            for cast, word in zip(casts, words, strict=True)
            if cast[at : at + 1] not in ([], [SOMEONE])
        ]
        weights = _tally(votes, current, things)
        seen = [who for who, word in votes if word.source is None or word.source in things]
        for word in words if not at else ():
            if word.clears in weights and word.clears not in seen:
                weights[word.clears] -= word.share
        offers += [(-weight, at, who) for who, weight in weights.items() if weight > 1e-9]
    cast = [SOMEONE] * len(base.roles)
    for _, at, who in sorted(offers, key=lambda offer: offer[0]):
        # Someone who has another part in this version cannot be the stranger too.
        if cast[at] == SOMEONE and cast.count(who) < max(each.count(who) for each in casts):
            cast[at] = who
    version = recast(base._replace(place=max(places, key=places.__getitem__, default=None)), cast)
    return held if version == held else version


def leading(words: Sequence[Word], version: Event, source: str | None) -> Word:
    """The word that a version is owed to: one that names its doer, and if possible the same as before."""
    return max(
        words,
        key=lambda word: (
            doer_of(word.version) == doer_of(version),
            agrees(word.version, version),
            word.source is None or word.source == source,
            word.share,
        ),
    )
