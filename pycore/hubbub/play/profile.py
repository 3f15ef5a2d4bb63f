"""What outlives a playthrough: the persistent variables, and the extras that have been found.

The story holds its own copy of the variables, so that play stays deterministic. When going back or loading
leaves that copy behind the profile, a "recall" input brings it up to date. It also says how often each
change such as `endings++` has been applied in this playthrough, so that the story skips as many.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from hubbub.errors import SaveError
from hubbub.ink.values import to_data
from hubbub.play.inputs import Input
from hubbub.play.saves import parsed, refusing_damage
from hubbub.play.stage.assets import find_file
from hubbub.text import say
from hubbub.world import saved

if TYPE_CHECKING:
    from hubbub.play.content import Content
    from hubbub.play.narrator import Narrator

OWN = "$hubbub"
"""The key of all but the variables. No variable can have this name."""

_PLAYTHROUGHS = 100
"""Those whose changes are remembered: the latest to have made one."""

_FINDS = {"cg": "images", "music": "audio", "ending": "", "achieve": ""}
"""The commands that unlock an extra, and the folder of the file that each names."""

_MOST_FOUND = 2_000


class Profile:
    """`revision` counts the changes to `values`, so that the later of two profiles can be told."""

    def __init__(self, game: Content) -> None:
        self._game = game
        self.values: dict[str, Any] = {}
        self.revision = self.starts = 0
        self._applied: dict[str, dict[str, int]] = {}
        self._found: dict[str, list[str]] = {}

    def copy(self) -> Profile:
        other = Profile(self._game)
        vars(other).update(vars(self), _found=dict(self._found))
        return other

    def text(self) -> str:
        own = {"game": self._game.id, "revision": self.revision, "starts": self.starts}
        return json.dumps({**self.values, OWN: {**own, "applied": self._applied, "found": self._found}})

    def merge(self, profile: str | dict[str, Any]) -> None:
        """Take in another. Its variables win, unless these have been through more changes."""
        with refusing_damage():
            data = dict(parsed(profile) if isinstance(profile, str) else profile)
            own = data.pop(OWN, {"revision": self.revision})
            if own.get("game", self._game.id) != self._game.id:
                raise SaveError(say("This save belongs to another game."))
            renamed, kept = self._game.settings["renamed"], self._game.settings["persistent"]
            values = {
                name: to_data(self._game.program.read_value(_as_saved(held)))
                for old, held in data.items()
                if (name := renamed.get(old) or old) in kept and held is not None
            }
            revision = saved.integer(own["revision"])
            self.values = self.values | values if revision >= self.revision else values | self.values
            self.revision = max(self.revision, revision)
            self.starts = max(self.starts, saved.integer(own.get("starts", 0)))
            for run, counts in own.get("applied", {}).items():
                self._count(run, {site: saved.integer(count) for site, count in counts.items()})
            for kind, names in own.get("found", {}).items():
                for name in names if kind in _FINDS else ():
                    self._find(kind, saved.text(name))

    def note(self, narrator: Narrator) -> None:
        """Take in what an input has changed."""
        values = self._held_by(narrator)
        if values != self.values:
            self.revision += 1
            self.values = values
        counts = narrator.story.machine.changes
        self._count(narrator.run, {site: counts[site] for site in counts if site.split()[0] in values})
        for command in narrator.reader.commands:
            given = command.values
            if command.name in _FINDS and (name := next(iter(given.values()), None)):
                folder = _FINDS[command.name]
                self._find(
                    command.name,
                    find_file(self._game.bundle["assets"], str(name), folder) if folder else name,
                )

    def recall(self, narrator: Narrator) -> Input | None:
        """The input that would bring a story up to date, if it needs one."""
        machine, held = narrator.story.machine, self._held_by(narrator)
        applied = self._applied.get(narrator.run, {})
        is_behind = any(
            max(machine.changes.get(at, 0), machine.applied.get(at, 0)) < applied[at] for at in applied
        )
        return (
            ("recall", dict(self.values), dict(applied)) if is_behind or held | self.values != held else None
        )

    def _held_by(self, narrator: Narrator) -> dict[str, Any]:
        return {name: to_data(narrator.story.machine.g[name]) for name in self._game.settings["persistent"]}

    def _count(self, run: str, counts: dict[str, int]) -> None:
        old = self._applied.get(run, {})
        if higher := {site: count for site, count in counts.items() if count > old.get(site, 0)}:
            others = [*self._applied.items()][1 - _PLAYTHROUGHS :]
            self._applied = {**{name: each for name, each in others if name != run}, run: old | higher}

    def _find(self, kind: str, name: str | None) -> None:
        found = self._found.get(kind, [])
        if name and name not in found and len(found) < _MOST_FOUND:
            self._found[kind] = [*found, "".join(name)]


def _as_saved(held: object) -> object:
    """Someone who writes a profile by hand gives a fraction plainly."""
    return {"float": repr(held)} if isinstance(held, float) else held
