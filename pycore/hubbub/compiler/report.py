"""Collects every mistake in a game, so that a writer sees them all at once."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from hubbub.compiler.problem import Problem
from hubbub.compiler.symbols import Mention
from hubbub.errors import Diagnostic, GameError, Place

_MEANT = r"\s*meant(?::\s*([\w, -]+))?\s*$"
_MEANT_IN_INK, _MEANT_ELSEWHERE = re.compile(f"//{_MEANT}", re.I), re.compile(f"#{_MEANT}", re.I)


def is_one_slip(a: str, b: str) -> bool:
    """Whether one letter added, dropped, changed or swapped with the next turns one word into the other.

    >>> is_one_slip("crhis", "chris"), is_one_slip("later", "player")
    (True, False)
    """
    at = next((index for index, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a, b = a[at:], b[at:]
    return a != b and (a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:])


def slip_of(word: str, among: Iterable[str]) -> str | None:
    """The name that a word differs from only by letter case, or by one slip."""
    word = word.casefold()
    close = (
        name
        for name in among
        if word == name.casefold() or (len(name) > 2 and is_one_slip(word, name.casefold()))
    )
    return next(close, None)


def near_miss(name: str, among: Iterable[str]) -> str | None:
    """The known name that `name` was most likely meant to be."""
    known = {candidate.casefold(): candidate for candidate in among}
    close = get_close_matches(name.casefold(), known, n=1, cutoff=0.66 if len(name) <= 3 else 0.7)
    return known[close[0]] if close else None


class Detail(NamedTuple):
    """What a diagnostic's message was made from, for an editor. `among` would have been right there."""

    fields: Mapping[str, object]
    among: list[str]
    meant: str | None


class Report:
    """What one compilation finds: diagnostics, symbols and references, and the texts that they are in.

    The files that are `built_in` come with Hubbub, so a writer is not warned about them.
    """

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.built_in: set[str] = set()
        self.symbols: list[Mention] = []
        self.references: list[Mention] = []
        self.details: dict[Diagnostic, Detail] = {}
        self._lines: dict[str, list[str]] = {}

    def add(self, problem: Problem, place: Place, /, among: Iterable[str] = (), **fields: object) -> None:
        """Note a mistake. With `among`, suggest the entry nearest to the field `name`."""
        if problem.severity == "warning" and (place.file in self.built_in or self.is_meant(problem, place)):
            return
        message, among = problem.message.format(**fields), list(among)
        if meant := near_miss(str(fields.get("name", "")), among):
            message += f' Did you mean "{meant}"?'
        file, line, column, length = place
        source = self.line(place)
        found = Diagnostic(file, line, column, problem.severity, problem.code, message, source, length)
        self.details[found] = Detail(fields, among, meant)

    def is_meant(self, problem: Problem, place: Place) -> bool:
        """A comment on the line, or alone on the one above, can say that a warning is not wanted."""
        mark = _MEANT_IN_INK if place.file.lower().endswith(".ink") else _MEANT_ELSEWHERE
        above = self.line(place._replace(line=place.line - 1)).strip()
        found = mark.search(self.line(place)) or mark.fullmatch(above)
        return found is not None and (not found[1] or problem.code in found[1].replace(",", " ").split())

    def lines(self, file: str) -> list[str]:
        if file in self.texts and file not in self._lines:
            self._lines[file] = self.texts[file].split("\n")
        return self._lines.get(file, [])

    def line(self, place: Place) -> str:
        """The line of the writer's file that a place is on."""
        lines, number = self._lines.get(place.file) or self.lines(place.file), place.line
        return lines[number - 1] if 0 < number <= len(lines) else ""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Everything found, by file and line."""
        return sorted(self.details)

    @property
    def count(self) -> int:
        return len(self.details)

    @property
    def failed(self) -> bool:
        """Whether anything found stops the game from loading."""
        return any(found.severity == "error" for found in self.details)

    def raise_errors(self) -> None:
        """Raise `GameError` if the game cannot load."""
        if self.failed:
            raise GameError(self.diagnostics)
