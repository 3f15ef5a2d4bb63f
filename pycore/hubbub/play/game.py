"""A game that is ready to play: it starts playthroughs, and takes up their saves and reports."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hubbub.errors import Diagnostic, SaveError
from hubbub.play.autosave import catch_up
from hubbub.play.content import Content
from hubbub.play.inputs import Input, is_input
from hubbub.play.playthrough import Playthrough
from hubbub.play.saves import AHEAD, BEHIND, opened, outlines_text, refusing_damage, scenes_in
from hubbub.play.scenes import Scene, Scenes
from hubbub.play.snapshot import Snapshot
from hubbub.simulation.collector import collector_paused
from hubbub.text import say

if TYPE_CHECKING:
    from hubbub.play.bundle import Bundle
    from hubbub.play.languages.table import Table


class Game(Content):
    """Made by `hubbub.load`. `diagnostics` holds its warnings."""

    def __init__(
        self,
        bundle: Bundle,
        tables: Mapping[str, Table] | None = None,
        diagnostics: Sequence[Diagnostic] = (),
        *,
        translatable: Callable[[], Game] | None = None,
    ) -> None:
        super().__init__(bundle, tables, translatable=translatable)
        self.diagnostics = list(diagnostics)

    def start(
        self,
        seed: int | None = None,
        *,
        language: str | None = None,
        shuffle: bool = True,
        deal: Mapping[str, str] | None = None,
        profile: str | None = None,
    ) -> Playthrough:
        """A new playthrough, at its first view. Without `shuffle`, Ink's shuffles play in written order.

        `deal` fixes some of the roles that the game deals, and `profile` is from `Playthrough.profile`.
        """
        play = self.prepare(seed, shuffle, language)
        play.take(*play.beginning(deal, profile))
        return play

    @collector_paused
    def restore(self, save: str, *, language: str | None = None, profile: str | None = None) -> Playthrough:
        """The playthrough that `Playthrough.save` wrote, perhaps with an earlier version of this game.

        A save holds the profile of its time. A later `profile` takes its place.
        """
        data = opened("save", save, self)
        play = self.prepare(data["seed"], data.get("shuffle") is not False, language)
        with refusing_damage():
            if has_begun := data["state"] is not None:
                self._resume(play, data)
            play.take_profile(data.get("profile"), recalls=False)
            since = [] if play.view.notice else data.get("since", [])
            if not catch_up(play, since, has_begun=has_begun):
                play.notify(say("The story has changed since you saved, so you go on from a little earlier."))
        play.take_profile(data.get("later_profile"), recalls=False)
        play.take_profile(profile)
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
            begins = [given[:1] == ["begin"] for given in data["inputs"]]
            if (
                not all(map(is_input, data["inputs"]))
                or any(begins[1:])
                or any(begins) == bool(data["state"])
            ):
                raise ValueError("these are not the inputs of a playthrough")
        return play, iter(data["inputs"])

    @collector_paused
    def prepare(self, seed: int | None, shuffle: bool, language: str | None) -> Playthrough:
        """A playthrough that has not begun."""
        seed = int.from_bytes(os.urandom(6)) % self.settings["seeds"] if seed is None else seed
        play = Playthrough(self, seed, shuffle)
        play.language = language or self.settings["language"]
        return play

    def _resume(self, play: Playthrough, data: dict[str, Any]) -> None:
        state, narrator, notice, beside = data["state"], play.narrator, None, ""
        behind, ahead = scenes_in(data, BEHIND), scenes_in(data, AHEAD)
        if data["build"] == self.bundle["build"]:
            narrator.restore(state)
            if state["town"]["world"]["fingerprint"] == self.world["fingerprint"]:
                narrator.systems.is_saved_as("town", state["town"])
            beside = narrator.systems.text("town")
            narrator.resume()
        else:
            from hubbub.play.updates.resume import resume

            (narrator, notice, behind), ahead = resume(self, data, play.fresh_narrator), []
        held = ([Scene.of(Snapshot.of(scene, beside)) for scene in scenes] for scenes in (behind, ahead))
        play.continue_with(narrator, notice, Scenes(*held))
        # Whatever is wrong with a save must come to light now, and not at some later view.
        play.view, play.backlog, outlines_text(narrator, [])
