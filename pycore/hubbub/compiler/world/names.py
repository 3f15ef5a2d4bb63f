"""Checks that a name is one that the game declares, and suggests the nearest if not."""

from __future__ import annotations

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.report import Report
from hubbub.compiler.symbols import Kind, Mention
from hubbub.errors import Place
from hubbub.simulation.function import NOUNS, declared
from hubbub.world.bundle import NOWHERE, EventTypeData, WorldData

_PROBLEMS = {
    "location": problems.UNKNOWN_PLACE,
    "holder": problems.UNKNOWN_PLACE,
    "thing": problems.UNKNOWN_THING,
    "stat": problems.UNKNOWN_STAT,
    "relationship_stat": problems.UNKNOWN_STAT,
    "trait": problems.UNKNOWN_TRAIT,
    "relationship_trait": problems.UNKNOWN_TRAIT,
    "event_type": problems.UNKNOWN_EVENT,
    "phrase": problems.UNKNOWN_PHRASE,
}
_ANY_ID = ("entity", "named", "holder", "filler", "any")
_SYMBOLS: dict[str, Kind] = {
    "character": "character",
    "location": "place",
    "thing": "thing",
    "stat": "stat",
    "relationship_stat": "stat",
    "trait": "trait",
    "relationship_trait": "trait",
    "event_type": "event",
    "phrase": "phrase",
}
_HOLDERS = {"agent": "a character", "relationship": "a relationship"}


class Names:
    """The declared names. While `unsure`, because a file could not be read, none is reported missing."""

    def __init__(self, data: WorldData, report: Report, unsure: bool) -> None:
        self._data = data
        self._report = report
        self.unsure = unsure

    def all(self, kind: str) -> list[str]:
        return [name for names in declared(self._data, kind) for name in names]

    def has(self, kind: str, name: str) -> bool:
        return any(name in names for names in declared(self._data, kind))

    def symbol_kind(self, kind: str, name: str) -> Kind | None:
        """What a name is the symbol of, where a value of some kind belongs."""
        if name == NOWHERE:
            return None
        kinds = ("character", "location", "thing") if kind in _ANY_ID else (kind,)
        return next((_SYMBOLS[each] for each in kinds if each in _SYMBOLS and self.has(each, name)), None)

    def check(self, kind: str, name: str, place: Place) -> str:
        """The name as it is declared, or else nothing, and a report."""
        if kind == "event_type" and not self.has(kind, name):
            name = next((other for other in self.all(kind) if other.casefold() == name.casefold()), name)
        if not self.has(kind, name):
            if not self.unsure:
                problem = _PROBLEMS.get(kind, problems.UNKNOWN_CHARACTER)
                self._report.add(problem, place, self.all(kind), noun=NOUNS[kind], name=name)
            return ""
        if symbol := self.symbol_kind(kind, name):
            self._report.references.append(Mention(symbol, name, place))
        if kind in ("trait", "relationship_trait"):
            has, wanted = self._data["traits"][name]["type"], "agent" if kind == "trait" else "relationship"
            if has not in (None, wanted):
                fields = {"name": name, "has": _HOLDERS[has or ""], "wanted": _HOLDERS[wanted]}
                self._report.add(problems.WRONG_TRAIT_TYPE, place, (), **fields)
                return ""
        return name

    def event(self, name: str, count: int, place: Place) -> EventTypeData | None:
        """The event type with this name and number of roles."""
        name = self.check("event_type", name, place)
        alike = [kind for kind in self._data["events"].values() if kind["name"] == name]
        found = next((kind for kind in alike if len(kind["roles"]) == count), None)
        if alike and not found:
            wanted = " or ".join(f"{len(k['roles'])} ({', '.join(k['roles']) or 'no roles'})" for k in alike)
            self._report.add(problems.EVENT_ROLES, place, name=name, wanted=wanted, count=count)
        return found
