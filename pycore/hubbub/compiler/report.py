"""Collects every mistake in a game, so that a writer sees them all at once."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from hubbub.compiler.problem import Problem
from hubbub.errors import Diagnostic, GameError, Place


def near_miss(name: str, among: Iterable[str]) -> str | None:
    """The known name that `name` was most likely meant to be."""
    known = {candidate.casefold(): candidate for candidate in among}
    close = get_close_matches(name.casefold(), known, n=1, cutoff=0.66 if len(name) <= 3 else 0.7)
    return known[close[0]] if close else None


class Report:
    """The diagnostics of one compilation, and the texts that they quote."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self._found: dict[Diagnostic, None] = {}
        self._lines: dict[str, list[str]] = {}

    def add(self, problem: Problem, place: Place, /, among: Iterable[str] = (), **fields: object) -> None:
        """Note a mistake. With `among`, suggest the entry nearest to the field `name`."""
        message = problem.message.format(**fields)
        if meant := near_miss(str(fields.get("name", "")), among):
            message += f' Did you mean "{meant}"?'
        file, line, column, length = place
        source = self.line(place)
        found = Diagnostic(file, line, column, problem.severity, problem.code, message, source, length)
        self._found[found] = None

    def line(self, place: Place) -> str:
        """The line of the writer's file that a place is on."""
        if place.file not in self._lines:
            self._lines[place.file] = self.texts.get(place.file, "").split("\n")
        return "".join(self._lines[place.file][place.line - 1 : place.line])

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """Everything found, by file and line."""
        return sorted(self._found)

    @property
    def failed(self) -> bool:
        """Whether anything found stops the game from loading."""
        return any(found.severity == "error" for found in self._found)

    def raise_errors(self) -> None:
        """Raise `GameError` if the game cannot load."""
        if self.failed:
            raise GameError(self.diagnostics)
