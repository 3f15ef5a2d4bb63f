"""The results of `DbQuery`, which a story steps through by handle."""

from __future__ import annotations

from typing import Any

from hubbub import limits
from hubbub.errors import PlayError
from hubbub.logic.database import Row
from hubbub.stores import Store, Tracker
from hubbub.text import Value, from_data, to_data
from hubbub.world import saved


def variable_name(written: str) -> str:
    """A variable as rows key it, whether or not it was written with its `?`."""
    return written.strip().removeprefix("?")


def binding(row: Row, variable: str) -> Value:
    """A variable's value in a row."""
    name = variable_name(variable)
    if name not in row:
        bound = ", ".join(f"?{other}" for other in row) or "nothing"
        raise PlayError(f"the query does not bind ?{name}. It binds {bound}.")
    return row[name]


class Cursors(Store):
    """Each open result: its rows, and the index of the current one. Handles count from 0."""

    KEPT = ("_open", "_next")

    def __init__(self) -> None:
        self.tracker = Tracker()
        self._open: dict[int, tuple[list[Row], int]] = {}
        self._next = 0

    def open(self, rows: list[Row]) -> int:
        self.tracker.note(self)
        if len(self._open) >= limits.OPEN_QUERIES:
            del self._open[next(iter(self._open))]
        self._open[self._next] = rows, 0
        self._next += 1
        return self._next - 1

    def _result(self, handle: int) -> tuple[list[Row], int]:
        if handle not in self._open:
            raise PlayError(f"no open query has the handle {handle}. Use the number that DbQuery gave.")
        return self._open[handle]

    def succeeded(self, handle: int) -> bool:
        return bool(self._result(handle)[0])

    def has_row(self, handle: int) -> bool:
        rows, index = self._result(handle)
        return index < len(rows)

    def binding(self, handle: int, variable: str) -> Value:
        if not self.has_row(handle):
            raise PlayError("the query has no row left. Test QueryHasResult first.")
        rows, index = self._open[handle]
        return binding(rows[index], variable)

    def advance(self, handle: int) -> None:
        rows, index = self._result(handle)
        self.tracker.note(self)
        self._open[handle] = rows, min(index + 1, len(rows))

    def dispose(self, handle: int) -> None:
        self.tracker.note(self)
        self._open.pop(handle, None)

    def dispose_all(self) -> None:
        self.tracker.note(self)
        self._open.clear()

    def state(self) -> dict[str, Any]:
        def data(row: Row) -> dict[str, Any]:
            return {name: [to_data(held)] if isinstance(held, str) else held for name, held in row.items()}

        results = [[handle, index, list(map(data, rows))] for handle, (rows, index) in self._open.items()]
        return {"next": self._next, "open": results}

    def restore(self, state: dict[str, Any]) -> None:
        def row(data: dict[str, Any]) -> Row:
            return {
                name: from_data(held[0]) if type(held) is list else saved.value(held)
                for name, held in data.items()
            }

        self._next = saved.integer(state["next"])
        self._open = {
            saved.integer(handle): (list(map(row, rows)), abs(saved.integer(index)))
            for handle, index, rows in state["open"]
        }
