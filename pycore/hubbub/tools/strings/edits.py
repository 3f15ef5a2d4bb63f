"""Finds the old translation of a unit whose text has been edited."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from hubbub.compiler.translation.entries import Entry, Key
from hubbub.compiler.translation.units import Unit

_ALIKE = 0.6
_SHORTLIST = 6
_COMMON = 50
"""A clue that is in more old texts than this does not help to find one."""


def _clues(text: str) -> list[str]:
    """Each word and each pair of neighbours. In a script with no spaces, a character is a word."""
    words = re.findall(r"[^\W\u0e00-\U0010ffff]+|\w", text.casefold())
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(words))]))


def guess_entries(new: Mapping[Key, Unit], gone: Sequence[Entry]) -> dict[Key, Entry]:
    """For each unit with no entry, the likeliest of the entries that have lost their unit."""
    in_context: dict[str, list[Entry]] = defaultdict(list)
    with_clue: dict[str, list[Entry]] = defaultdict(list)
    for entry in gone:
        in_context[entry.context].append(entry)
        for clue in _clues(entry.source):
            with_clue[clue].append(entry)
    newcomers = Counter(context for context, _ in new)

    guesses = {}
    for (context, source), unit in new.items():
        own = in_context[context]
        if len(own) == 1 == newcomers[context]:
            guesses[context, source] = own[0]
            continue
        # Comparing every pair of texts would take minutes after a change all through a long story.
        holders = (with_clue[clue] for clue in _clues(source))
        shared = Counter(entry for entries in holders if len(entries) <= _COMMON for entry in entries)
        shortlist = [entry for entry, _ in shared.most_common(_SHORTLIST)] + own[:_SHORTLIST]
        if best := _closest(unit, shortlist):
            guesses[context, source] = best
    return guesses


def _closest(unit: Unit, entries: list[Entry]) -> Entry | None:
    best, least = None, _ALIKE
    matcher = SequenceMatcher(b=unit.source, autojunk=False)
    # Of two that are as alike, the one in the same place wins.
    for entry in sorted(entries, key=lambda entry: entry.context not in (unit.context, unit.scene)):
        matcher.set_seq1(entry.source)
        if matcher.quick_ratio() > least and (ratio := matcher.ratio()) > least:
            best, least = entry, ratio
    return best
