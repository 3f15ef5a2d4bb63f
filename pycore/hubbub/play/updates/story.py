"""Rewrites a saved story for an edited game, and says which of its places are still certain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from hubbub.ink.machine import BACK, MARK
from hubbub.ink.outline import Landmark, Outline, knot_of, mark_of
from hubbub.ink.program import Program
from hubbub.play.updates.matching import Match, locals_needed
from hubbub.play.updates.renaming import Renames
from hubbub.text import from_data, split_speaker

Json = dict[str, Any]


class Uncertain(Exception):
    """A saved place cannot be told for sure in the edited story."""


def _keys_in(ink: Json) -> Iterator[str]:
    yield from (*ink["counts"], *ink["menus"], *filter(None, [ink["next"]]))


def renamed_knots(program: Program, ink: Json, outlines: Mapping[str, Any] | None) -> dict[str, str]:
    """The knots that a save names and the story lacks, for which one unvisited knot has the same points."""
    keys = [*_keys_in(ink), *(row[5] for outline in (outlines or {}).values() for row in outline)]
    lost = {knot for knot in map(program.knot_of, keys) if knot not in program.flows}
    found = {}
    for old in sorted(lost):
        points = {key.removeprefix(old) for key in keys if knot_of(key) == old and ":" in key}
        scores = Counter(
            knot_of(path)
            for path, flow in (program.flows.items() if points else ())
            if knot_of(path) not in ink["counts"] and path
            for key in flow["points"]
            if key.removeprefix(knot_of(path)) in points
        ).most_common(2)
        if scores and 2 * scores[0][1] > len(points) and (len(scores) == 1 or scores[1][1] < scores[0][1]):
            found[old] = scores[0][0]
    return found


class StoryUpdate:
    """`outlines` are the save's. Format 1 has none, so only a point with the same key is certain."""

    def __init__(
        self, program: Program, renames: Renames, outlines: Mapping[str, Any] | None, gone: Collection[str]
    ) -> None:
        self._program, self._renames, self._gone = program, renames, gone
        self.has_outlines = outlines is not None
        self._old: dict[str, Outline] = {}
        for knot, rows in (outlines or {}).items():
            old = [Landmark(*row) for row in rows]
            if any(not -1 <= each.parent < at for at, each in enumerate(old)):
                raise ValueError("this is not an outline")
            self._old[self.path(knot)] = [
                each._replace(flow=self.path(each.flow), key=self.path(each.key)) for each in old
            ]
        self._match = cache(lambda knot: Match(self._old.get(knot, []), program.outline(knot)))
        self._certain = cache(lambda knot: self._match(knot).keys())
        self._counted = cache(lambda knot: self._match(knot).counted_keys())

    def path(self, key: str) -> str:
        return self._renames.path(key, self._program.flows)

    # What lasts

    def lasting(self, ink: Json) -> Json:
        """The variables and counts, in a story that is at rest."""
        variables = {
            self._renames.ink.get(name, name): self._global(name, held)
            for name, held in ink["globals"].items()
        }
        reworded = {} if self.has_outlines else self._reworded_on_offer(ink)

        def counted(table: Json) -> Json:
            paths = {self.path(key): count for key, count in table.items()}
            return {reworded.get(key) or self._counted_key(key): count for key, count in paths.items()}

        return {
            **ink,
            "globals": {name: held for name, held in variables.items() if held is not None},
            "counts": {key: count for key, count in counted(ink["counts"]).items() if key in self._program},
            "turns": counted(ink["turns"]),
            "status": "done",
            "flow": "",
            "next": None,
            "fault": None,
            "frames": [{}],
            "watched": {},
            **{key: [] for key in ("threads", "choices", "menus", "fallbacks", "out", "lines")},
        }

    def _global(self, name: str, held: Any) -> Any:
        """None stands for its starting value, which takes the place of an id or a target that is gone."""
        held = self._value(held)
        start = self._program.globals.get(self._renames.ink.get(name, name))
        if isinstance(held, dict) and "target" in held:
            return held if held["target"] in self._program else None
        return None if self._is_gone(held) and start else held

    def _is_gone(self, held: Any) -> bool:
        if isinstance(held, dict) and "text" in held:
            return held["text"] in self._gone and not any(
                len(part) == 1 for part in held["parts"] if type(part) is list
            )
        return isinstance(held, str) and held in self._gone

    def _value(self, data: Any) -> Any:
        ink = self._renames.ink
        match data:
            case str() | {"text": _}:
                return self._renames.string(data)
            case {"list": items, "of": origins}:
                return {
                    "list": [*map(self._renames.path, items)],
                    "of": [ink.get(name, name) for name in origins],
                }
            case {"target": path}:
                return {"target": self.path(path)}
            case {"ref": name, "depth": -1}:
                return {"ref": ink.get(name, name), "depth": -1}
        return data

    def _counted_key(self, key: str) -> str:
        if key in self._program.flows:
            return key
        if found := self._counted(self._program.knot_of(key)).get(key):
            return found
        if key in self._program or self.has_outlines or key.count(":") != 3:
            return key
        namesakes = self._namesakes(key)
        return namesakes[0] if len(namesakes) == 1 else key

    def _namesakes(self, key: str) -> list[str]:
        flow, words, *_ = key.split(":")
        points = self._program.flows[flow]["points"] if flow in self._program.flows else []
        return [point for point in points if point.startswith(f"{flow}:{words}:")]

    def _reworded_on_offer(self, ink: Json) -> dict[str, str]:
        """Without outlines, all that is known of a used choice is its position in the menu on offer."""
        old = [*map(self.path, ink["menus"])]
        anchor = next((key for key in map(self._counted_key, old) if key in self._program), None)
        outline = self._program.outline(self._program.knot_of(anchor)) if anchor else []
        menu = next((each.parent for each in outline if each.key == anchor), None)
        new = [each.key for each in outline if each.kind == "choice" and each.parent == menu]
        pairs = list(zip(old, new, strict=False))
        is_same_menu = len(old) == len(new) and all(
            self._counted_key(a) == b or (self._counted_key(a) not in self._program and b not in old)
            for a, b in pairs
        )
        return dict(pairs) if is_same_menu else {}

    # Places

    def placed(self, ink: Json) -> Json:
        """The whole state, in its place. Choices that are gone are left out. Raises `Uncertain`."""
        state = self.lasting(ink) | {key: ink[key] for key in ("status", "out", "lines")}
        if ink["status"] in ("fault", "ran-out"):
            raise Uncertain
        if ink["next"] is not None:
            state["next"] = self._point(ink["next"])
            state["frames"] = self._stack(ink["frames"], state["next"])
        state["threads"] = [
            [point := self._point(back), self._stack(frames, point)] for back, frames in ink["threads"]
        ]
        for kind in ("choices", "fallbacks"):
            state[kind] = [
                [point := self._point(key), self._stack(frames, point), *shown]
                for key, frames, *shown in ink[kind]
                if self._found(key)
            ]
        if ink["status"] == "choices" and not state["choices"]:
            raise Uncertain
        state["flow"] = self.path(ink["flow"])
        return state

    def menu(self, ink: Json) -> list[str]:
        """The choices that a save's menus had, open or not, by their new keys."""
        return [self._counted_key(key) for key in map(self.path, ink["menus"])]

    def on_offer(self, ink: Json) -> list[str]:
        """The saved choices that are certainly still there, by their new keys."""
        return [found for key, *_ in ink["choices"] if (found := self._found(key))]

    def is_reworded(self, key: str) -> bool:
        return (
            not any(each.key == key for each in self._old.get(self._program.knot_of(key), ()))
            and self.has_outlines
        )

    def is_asked_alike(self, choice: str, line: Any) -> bool:
        """Whether the line that leads to a choice's menu is as it was. `line` is the one on show."""
        knot = self._program.knot_of(choice)
        match, outline = self._match(knot), self._program.outline(knot)
        menu = next(each.parent for each in outline if each.key == choice)
        if self.has_outlines:
            return any(match.old[a].mark == outline[b].mark for a, b in match.pairs.items() if b == menu)
        words = from_data(line) if line else ""
        said = split_speaker(words)
        return outline[menu].words in ("", mark_of(words), mark_of(said[2] if said else ""))

    def can_resume_at(self, key: str, names: Collection[str]) -> bool:
        """Whether a save at a point, with temps of these names, would go on from there."""
        try:
            self._check_locals(dict.fromkeys(names, 0), self._point(key))
        except Uncertain:
            return False
        return True

    def _found(self, key: str) -> str | None:
        key = self.path(key)
        knot = self._program.knot_of(key)
        if key in self._program.flows:
            return key
        if self.has_outlines and any(each.key == key for each in self._old.get(knot, ())):
            return self._certain(knot).get(key)
        return key if key in self._program else None

    def _point(self, key: str) -> str:
        found = self._found(key)
        if found is None:
            raise Uncertain
        # At the top of a knot, nothing of it has happened yet.
        if (
            found != self._program.knot_of(found)
            and self._match(self._program.knot_of(found)).is_rearranged()
        ):
            raise Uncertain
        return found

    def _stack(self, frames: list[Json], key: str) -> list[Json]:
        """Each frame is at the point to which the one above it returns."""
        stack = []
        for frame in reversed(frames):
            rewritten = {
                name: held if name in (BACK, MARK) else self._value(held) for name, held in frame.items()
            }
            self._check_locals(rewritten, key)
            if BACK in frame:
                key = rewritten[BACK] = self._point(frame[BACK])
            stack.append(rewritten)
        return stack[::-1]

    def _check_locals(self, frame: Json, key: str) -> None:
        knot, flow = self._program.knot_of(key), self._program.flow_of(key)
        old = {
            each.words
            for each in self._old.get(knot, ())
            if each.flow == flow and each.kind in ("temp", "parameter")
        }
        for name in locals_needed(self._program.outline(knot), flow, key):
            if name not in (old if self.has_outlines else frame) or self._is_gone(frame.get(name)):
                raise Uncertain
        for name, held in frame.items():
            is_in_use = name in old or name.startswith("$") or not self.has_outlines
            if is_in_use and isinstance(held, dict) and not self._leads_somewhere(held):
                raise Uncertain
            if name.startswith("$") and self._is_gone(held):
                raise Uncertain
        for name in [
            name for name, held in frame.items() if isinstance(held, dict) and not self._leads_somewhere(held)
        ]:
            del frame[name]

    def _leads_somewhere(self, held: Json) -> bool:
        if "target" in held:
            return held["target"] in self._program
        return held.get("depth") != -1 or held["ref"] in self._program.globals
