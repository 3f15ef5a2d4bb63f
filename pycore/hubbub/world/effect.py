"""Runs effects, and keeps track of what is causing them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from hubbub import limits
from hubbub.errors import Place, PlayError
from hubbub.logic.database import Bindings, Database
from hubbub.logic.query import load_query
from hubbub.text import ID_LETTER, Value, join, typed
from hubbub.world.bundle import EffectData, RuleData
from hubbub.world.cause import Cause, Change

VARIABLE = re.compile(r"(?<!\w)\?(\w[\w-]*)")
_WORD = re.compile(rf"{ID_LETTER}+\Z")


def _no_functions(name: str, *arguments: Value) -> object:
    raise PlayError(f'the effect "{name}" needs a simulation to run in.')


class Effects:
    """`call` runs a function by name; the simulation supplies it.

    While effects run, `cause` is why, and `changes` gathers the stat changes that they make.
    """

    def __init__(self, db: Database, dealt: Callable[[], Bindings]) -> None:
        self.call: Callable[..., object] = _no_functions
        self.cause: Cause | None = None
        self.changes: list[Change] | None = None
        self._db = db
        self._dealt = dealt
        self._depth = 0

    def run_rules(self, rules: Iterable[RuleData], bindings: Bindings, cause: Cause) -> list[Change]:
        """Run each rule's effects once for each row. A rule sees what earlier ones did."""
        changes: list[Change] = []
        for rule in rules:
            query, wording = rule["query"], rule["description"]
            for row in self._db.rows(load_query(query), bindings) if query["statements"] else [bindings]:
                why = cause._replace(wording=wording, values=tuple(row.items())) if wording else cause
                changes += self.run(rule["effects"], row, why)
        return changes

    def run(self, effects: Iterable[EffectData], bindings: Bindings, cause: Cause) -> list[Change]:
        """Run effects once, in order."""
        outer = self.cause, self.changes, self._depth
        changes: list[Change] = []
        self.cause, self.changes, self._depth = cause, changes, self._depth + 1
        try:
            for effect in effects:
                try:
                    if self._depth > limits.NESTING:
                        raise PlayError(
                            f"effects have set each other off {limits.NESTING} deep. Break the loop."
                        )
                    self.call(effect["name"], *self._filled(effect["arguments"], bindings))
                except PlayError as error:
                    raise error.at(Place(*effect["place"])) from None
        finally:
            self.cause, self.changes, self._depth = outer
        return changes

    def _filled(self, arguments: Iterable[Value], bindings: Bindings) -> list[Value]:
        """Arguments with the values of their variables, and of any roles that have been dealt."""
        filled = []
        for word in arguments:
            if isinstance(word, str) and "?" in word:
                name = word[1:]
                known = bindings if name in bindings else {**self._dealt(), **bindings}
                word = known[name] if name in known and word[0] == "?" else _filled_text(word, known)
            filled.append(word)
        return filled


def _filled_text(text: str, bindings: Bindings) -> str:
    """In longer text, each value stays one token."""
    pieces = VARIABLE.split(text)
    for index in range(1, len(pieces), 2):
        held = bindings.get(pieces[index])
        if held is None:
            pieces[index] = "?" + pieces[index]
        elif isinstance(held, str):
            pieces[index] = held if _WORD.match(held) else typed(held)
        else:
            pieces[index] = str(held)
    return join(pieces)
