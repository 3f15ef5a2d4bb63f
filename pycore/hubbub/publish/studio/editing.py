"""The editor's tools, as the Studio's page asks for them. Positions are as `tools/editor/` has them."""

from __future__ import annotations

from typing import Any

from hubbub.errors import Diagnostic, Place
from hubbub.tools.editor import lookup
from hubbub.tools.editor.colours import colours
from hubbub.tools.editor.fixes import fixes
from hubbub.tools.editor.index import Index
from hubbub.tools.editor.rename import renamable, rename
from hubbub.tools.editor.workbench import Position, Workbench, applied


class Editing:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    @property
    def _recent(self) -> Index:
        return self._bench.index or self._bench.current()

    def _spot(self, place: Place) -> dict[str, Any]:
        return {
            "file": place.file,
            "range": self._bench.range(place),
            "text": self._bench.line(*place[:2]).strip(),
        }

    def complete(self, file: str, position: Position) -> dict[str, Any]:
        found = lookup.complete(self._bench, self._recent, file, position)
        return {"start": found.range["start"], "offers": [each._asdict() for each in found.offers]}

    def hover(self, file: str, position: Position) -> lookup.Hover | None:
        return lookup.hover(self._bench, file, position)

    def definitions(self, file: str, position: Position) -> list[dict[str, Any]]:
        return [*map(self._spot, lookup.definitions(self._bench, file, position))]

    def references(self, file: str, position: Position) -> list[dict[str, Any]]:
        return [*map(self._spot, lookup.references(self._bench, file, position, with_declaration=True))]

    def outline(self, file: str) -> list[dict[str, Any]]:
        return [self._spot(place) | {"text": name} for _, name, place in lookup.outline(self._bench, file)]

    def name_at(self, file: str, position: Position) -> str:
        return renamable(self._bench, file, position).name.replace(":", ".").rpartition(".")[2]

    def rename(self, file: str, position: Position, new: str) -> dict[str, Any]:
        edits, moves = rename(self._bench, file, position, new)
        return {
            "texts": {name: applied(self._bench.text(name), each) for name, each in edits.items()},
            "moves": moves,
        }

    def colours(self, file: str) -> list[tuple[int, int, int, str]]:
        lines, length = self._bench.lines(file), self._bench.length
        return [
            (line, start, end, kind)
            if lines[line].isascii()
            else (line, length(lines[line][:start]), length(lines[line][:end]), kind)
            for line, start, end, kind in colours("\n".join(lines), self._recent.whole.source.characters)
        ]

    def knot_at(self, file: str, position: Position) -> str:
        return self._bench.current().flow_at(self._bench.place(file, position))

    def source(self, line: str, knot: str) -> dict[str, Any] | None:
        place = self._bench.current().source_of(line, knot)
        return place and self._spot(place)

    def problem(self, found: Diagnostic) -> dict[str, Any]:
        detail = self._recent.model.report.details.get(found)
        offered = fixes(self._bench, found, detail) if detail else ()
        return found._asdict() | {
            "fixes": [{"title": title, "edits": edits[found.file]} for title, edits in offered]
        }
