"""A game that is ready to play: its bundle, and what its playthroughs share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any

from hubbub.errors import Diagnostic, Place, PlayError, SaveError
from hubbub.ink.program import Program
from hubbub.play.assets import picture
from hubbub.play.autosave import catch_up
from hubbub.play.history import Scene, Scenes
from hubbub.play.inputs import Input, is_input
from hubbub.play.languages.table import language_code
from hubbub.play.playthrough import Playthrough
from hubbub.play.saves import AHEAD, BEHIND, opened, outlines_text, refusing_damage, scenes_in
from hubbub.play.snapshot import Snapshot, as_json
from hubbub.simulation.collector import collector_paused
from hubbub.text import say

if TYPE_CHECKING:
    from hubbub.ink.host import External
    from hubbub.play.bundle import Bundle
    from hubbub.play.extensions import Extensions
    from hubbub.play.languages.table import Table
    from hubbub.simulation.simulation import Simulation


class Game:
    """Made by `hubbub.load`. `diagnostics` holds its warnings.

    With `covered`, the place of each line and choice that is played is added to that set. A lone
    story with no translations keeps no track of its lines' parts; `translatable` gives one that does.
    """

    def __init__(
        self,
        bundle: Bundle,
        tables: Mapping[str, Table] | None = None,
        diagnostics: Sequence[Diagnostic] = (),
        *,
        covered: set[Place] | None = None,
        translatable: Callable[[], Game] | None = None,
    ) -> None:
        self.bundle = bundle
        self.world = bundle["world"]
        self.settings = bundle["game"]
        self.id, self.title = self.settings["id"], self.settings["title"]
        self.metered = [meter["watch"] for meter in self.settings["meters"]]
        self.diagnostics = list(diagnostics)
        self.program = Program(bundle["ink"], covered=covered)
        self.picture = lru_cache(4096)(partial(picture, bundle["assets"]))
        self.outline_text = cache(lambda knot: as_json({knot: self.program.outline(knot)})[1:-1])
        self.translatable = translatable
        self._tables = tables or {}

    @cached_property
    def description(self) -> str:
        """What a later version needs to know of this one to open its saves, as JSON."""
        world = self.world
        words = [*world["stats"], *world["relationship_stats"], *world["traits"], *world["phrases"]]
        events = {key: kind["roles"] for key, kind in world["events"].items()}
        return as_json(
            {"events": events, "clock": world["clock"], "words": words, "renamed": self.settings["renamed"]}
        )

    def start(
        self, seed: int | None = None, *, language: str | None = None, shuffle: bool = True
    ) -> Playthrough:
        """A new playthrough, at its first view. Without `shuffle`, Ink's shuffles play in written order."""
        play = self.prepare(seed, shuffle, language)
        play.take("begin")
        return play

    @collector_paused()
    def restore(self, save: str, *, language: str | None = None) -> Playthrough:
        """The playthrough that `Playthrough.save` wrote, perhaps with an earlier version of this game."""
        data = opened("save", save, self)
        play = self.prepare(data["seed"], data.get("shuffle") is not False, language)
        with refusing_damage():
            if has_begun := data["state"] is not None:
                self._resume(play, data)
            since = [] if play.view.notice else data.get("since", [])
            if not catch_up(play, since, has_begun=has_begun):
                play.notify(say("The story has changed since you saved, so you go on from a little earlier."))
        return play

    def replay(self, report: str, *, language: str | None = None) -> tuple[Playthrough, Iterator[Input]]:
        """Where a report starts, and its inputs, for `Playthrough.take`."""
        data = opened("report", report, self)
        play = self.prepare(data["seed"], data.get("shuffle") is not False, language)
        with refusing_damage():
            if data["build"] != self.bundle["build"]:
                raise SaveError(
                    "This report was made with another version of the game, so it would not replay."
                )
            if data["state"]:
                self._resume(play, data)
            begins = [given == ["begin"] for given in data["inputs"]]
            if (
                not all(map(is_input, data["inputs"]))
                or any(begins[1:])
                or any(begins) == bool(data["state"])
            ):
                raise ValueError("these are not the inputs of a playthrough")
        return play, iter(data["inputs"])

    def prepare(self, seed: int | None, shuffle: bool, language: str | None) -> Playthrough:
        """A playthrough that has not begun."""
        play = Playthrough(self, int.from_bytes(os.urandom(3)) if seed is None else seed, shuffle)
        play.language = language or self.settings["language"]
        return play

    def _resume(self, play: Playthrough, data: dict[str, Any]) -> None:
        state, narrator, notice, town = data["state"], play.narrator, None, None
        behind, ahead = scenes_in(data, BEHIND), scenes_in(data, AHEAD)
        if data["build"] == self.bundle["build"]:
            narrator.restore(state)
            changes = narrator.simulation.changes
            narrator.resume()
            beside = as_json(state["town"])
            is_as_saved = state["town"]["world"]["fingerprint"] == self.world["fingerprint"]
            town = beside if is_as_saved and changes == narrator.simulation.changes else None
        else:
            from hubbub.play.updates.resume import resume

            (narrator, notice, behind), ahead, beside = resume(self, data, play.fresh_narrator), [], ""
        held = ([Scene.of(Snapshot.of(scene, beside)) for scene in scenes] for scenes in (behind, ahead))
        play.take_up(narrator, notice, town, Scenes(*held))
        # Whatever is wrong with a save must come to light now, and not at some later view.
        play.view, play.backlog, outlines_text(narrator, [])

    def language(self, asked: str) -> tuple[str, Table | None]:
        """The code and table of a language. "fr-CA" is given French if there is no Canadian French."""
        code, source = language_code(asked) or asked, self.bundle["languages"]["languages"][0]["code"]
        for candidate in (code, code.partition("-")[0]):
            if candidate == source or candidate in self._tables:
                return candidate, self._tables.get(candidate)
        known = ", ".join(listing["code"] for listing in self.bundle["languages"]["languages"])
        raise PlayError(f'this game has no language "{asked}". It has: {known}.')

    @cached_property
    def _extensions(self) -> Extensions:
        from hubbub.play.extensions import Extensions

        return Extensions(self.settings["extensions"])

    def extension_functions(self, simulation: Simulation) -> dict[str, External]:
        """Join the game's own Python, if it has any, to a world. The result is for Ink to call."""
        return self._extensions.bind(simulation) if self.settings["extensions"] else {}
