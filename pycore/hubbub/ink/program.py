"""A compiled story, shared by its playthroughs. Each flow's Python is compiled on first use."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hubbub.errors import Place
from hubbub.ink import lists, operators, tokens, values
from hubbub.ink.bundle import InkBundle
from hubbub.ink.host import External
from hubbub.ink.outline import TOP, Landmark, Outline, knot_of
from hubbub.ink.output import plain_line
from hubbub.ink.story import Story
from hubbub.ink.units import compose, composed_line, show_parts, strip, unit

if TYPE_CHECKING:
    from hubbub.ink.machine import Block, Choice

_PLACE = re.compile(r" #(\d+):(\d+):(\d+)(!?)$", re.MULTILINE)


class Blocks(dict[str, "Block"]):
    """The blocks that have a key, loaded when first asked for."""

    def __init__(self, load: Callable[[str], None]) -> None:
        self._load = load

    def __missing__(self, key: str) -> Block:
        self._load(key)
        return self[key]


_LEFT_OUT: list[Any] = ["", TOP, "", "", 0]
"""What a short row of an outline stands for."""


class Program:
    """Starts stories.

    With `covered`, the place of each line of text and each choice that any of them plays is
    added to that set; `coverable` lists them all. `choices` keeps those that are the same every time.
    """

    def __init__(self, bundle: InkBundle, *, covered: set[Place] | None = None) -> None:
        self.bundle = bundle
        self.flows = bundle["flows"]
        self.covered = covered
        self.origins = {name: lists.Origin(name, items) for name, items in bundle["lists"].items()}
        self.items = {item.key: item for origin in self.origins.values() for item in origin.full}
        self.globals = {name: self.read_value(data) for name, data in bundle["globals"].items()}
        self.changing = frozenset(bundle["changing"])
        self.join = compose if bundle["parts"] else "".join
        self.finish = composed_line if bundle["parts"] else plain_line
        self.choices: dict[Block, Choice] = {}
        self.blocks = Blocks(self._load)
        self.keys: dict[Block, str] = {}
        self._outlines: dict[str, Outline] = {}
        self._points: dict[str, frozenset[str]] = {}
        self._names = {**vars(operators), **vars(lists), **vars(tokens)}
        self._names.update(B=self.blocks, O=self.origins, items=self._list, unit=unit, strip=strip)
        self._names.update(Ref=values.Ref, Target=values.Target)
        self._names.update(show=show_parts if bundle["parts"] else values.show)

    def start(
        self,
        *,
        seed: int = 0,
        shuffle: bool = True,
        externals: Mapping[str, External] | None = None,
        watch: Iterable[str] = (),
        holds_choices: Callable[[], bool] | None = None,
    ) -> Story:
        """A story at its first line.

        Without `shuffle`, shuffles play in written order. The globals in `watch` travel with
        the lines. While `holds_choices` says that the host has choices of its own to offer,
        a fallback choice is not taken.
        """
        return Story(self, seed, shuffle, externals or {}, tuple(watch), holds_choices)

    def read_value(self, data: Any) -> Any:
        """A value from a save or from the bundle."""
        return values.from_data(data, self.origins, self.items)

    def flow_of(self, key: str) -> str:
        """The path of the flow that would hold a label or another point."""
        path, mark, _ = key.partition(":")
        return path if mark or path in self.flows else path.rpartition(".")[0]

    def knot_of(self, key: str) -> str:
        """The knot that holds a point, or would. A label at the top of the story is in none."""
        return "" if key in self and not self.flow_of(key) else knot_of(key)

    def outline(self, knot: str) -> Outline:
        """Those of a knot and its stitches, as one."""
        if knot not in self._outlines:
            outline = self._outlines[knot] = []
            for path in self._flows_by_knot.get(knot, ()):
                start, points = len(outline), self.flows[path]["points"]
                for row in json.loads(self.flows[path]["outline"]):
                    kind, parent, within, mark, point, *names = row + _LEFT_OUT[len(row) :]
                    at = parent if parent == TOP else parent + start
                    outline.append(
                        Landmark(kind, at, path, within, mark, points[point] if point else "", *names)
                    )
        return self._outlines[knot]

    @cached_property
    def _flows_by_knot(self) -> dict[str, list[str]]:
        flows: dict[str, list[str]] = {}
        for path in self.flows:
            flows.setdefault(knot_of(path), []).append(path)
        return flows

    def __contains__(self, key: str) -> bool:
        flow = self.flow_of(key)
        if flow not in self._points and flow in self.flows:
            self._points[flow] = frozenset(self.flows[flow]["points"])
        return key in self._points.get(flow, ())

    def menu_of(self, choice: Block) -> tuple[Block, list[str]]:
        """The block that gathers a choice and its siblings, and all their keys."""
        flow, number = self.flows[choice.__globals__["FLOW"]], int(choice.__name__[1:])
        for name, numbers in flow["menus"].items():
            if number in numbers:
                return choice.__globals__[name], [flow["points"][sibling] for sibling in numbers]
        raise ValueError(f"{self.keys[choice]} is not a choice")

    def place(self, flow: str, python_line: int) -> Place:
        """The Ink that a line of a flow's Python came from."""
        before = "\n".join(self.flows[flow]["code"].split("\n")[:python_line])
        return self.locate(flow, *map(int, (_PLACE.findall(before) or [(0, 0, 1)])[-1][:3]))

    def locate(self, flow: str, origin: int, line: int, column: int) -> Place:
        """A place as a flow's code gives it."""
        file, first = self.flows[flow]["origins"][origin]
        return Place(file, first + line, column)

    def coverable(self) -> list[Place]:
        """The place of every line of text and every choice."""
        return sorted(
            {
                self.locate(path, *map(int, found[:3]))
                for path, flow in self.flows.items()
                for found in _PLACE.findall(flow["code"])
                if found[3]
            }
        )

    def _list(self, *keys: str) -> lists.InkList:
        return lists.InkList({self.items[key]: self.items[key].value for key in keys})

    def _load(self, key: str) -> None:
        path = self.flow_of(key)
        if key not in self or path in self.blocks:
            raise KeyError(key)
        points, code = self.flows[path]["points"], self.flows[path]["code"]
        names: dict[str, Any] = (
            self._names | {f"k{index}": point for index, point in enumerate(points)} | {"FLOW": path}
        )
        if (covered := self.covered) is not None:
            code = _PLACE.sub(lambda m: f";cover(at_{m[1]}_{m[2]}_{m[3]})" if m[4] else "", code)
            names["cover"] = covered.add
            for *at, _ in _PLACE.findall(self.flows[path]["code"]):
                names["_".join(["at", *at])] = self.locate(path, *map(int, at))
        exec(compile(code, f"<ink {path}>", "exec", dont_inherit=True), names)
        for index, point in enumerate(points):
            if block := names.get(f"p{index}"):
                self.blocks[point] = block
                self.keys[block] = point
