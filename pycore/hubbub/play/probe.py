"""The narrow face that a playthrough shows to tools: the terminal, the playtester and the inspector."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from hubbub.errors import Place, PlayError
from hubbub.ink.machine import Choice
from hubbub.ink.outline import knot_of
from hubbub.ink.story import Story
from hubbub.ink.tokens import OutputLine
from hubbub.play.content import Content
from hubbub.play.inputs import Input
from hubbub.play.menus import Entry
from hubbub.play.narrator import Mode, Narrator
from hubbub.play.question import Question
from hubbub.simulation.systems import Undo


class Probe:
    """For looking. `casting` has the deck and the menus."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self.simulation, self.world, self.casting = narrator.simulation, narrator.world, narrator.casting

    @property
    def mode(self) -> Mode:
        return self._narrator.mode

    @property
    def question(self) -> Question:
        return self._narrator.questions.waiting[0]

    @property
    def lines_passed(self) -> Sequence[OutputLine]:
        """Those since the last input, as Ink gave them, with any that were only commands."""
        return self._narrator.reader.passed

    @property
    def speakers(self) -> Mapping[str, Any]:
        return self._narrator.reader.cast

    @property
    def ink_values(self) -> Mapping[str, Any]:
        """Ink's globals, as it holds them."""
        return self._narrator.story.machine.g

    @property
    def knot(self) -> str:
        """The knot in which Ink last stopped."""
        return knot_of(self._narrator.story.flow)

    @property
    def place(self) -> Place:
        """Where that knot or its stitch is written."""
        return self._narrator.game.program.locate(self._narrator.story.flow, 0, 0, 1)

    @property
    def line(self) -> str:
        """The latest, as Ink gave it."""
        line = self._narrator.reader.line
        return line.text if line else ""

    def visits(self, path: str) -> int:
        return self._narrator.story.visits(path)

    def has_run_out(self, fault: PlayError) -> bool:
        """Whether a fault is that the story came to an end with no divert."""
        return fault is self._narrator.story.fault and self._narrator.story.status == "ran-out"

    def open_options(self) -> list[int]:
        """The index of each option that is not locked."""
        return [at for at, offer in enumerate(self._narrator.offers) if not offer.is_locked]

    def label(self, option: int) -> str:
        return self._narrator.offers[option].label

    def option_keys(self) -> list[str]:
        """For each option, a name that it has in every playthrough."""
        points = self._narrator.game.program.keys
        return [
            points[source.block]
            if isinstance(source, Choice)
            else f"-> {source.target}"
            if isinstance(source, Entry)
            else f"{source.thing}: {source.choice}"
            for _, source in self._narrator.offers
        ]


class Driver(Probe):
    """Plays with no views and no history, which is several times as fast. The first input is "begin"."""

    def __init__(self, game: Content, seed: int) -> None:
        super().__init__(Narrator(game, seed, True, (), is_saved=False))

    def take(self, given: Input) -> None:
        self._narrator.apply(given)

    def track(self) -> Undo:
        """Note what changes from now on, for `undo`."""
        return self._narrator.systems.track()

    def undo(self, undos: Sequence[Undo]) -> None:
        """Take back the latest of those, which are given oldest first."""
        for undo in reversed(undos):
            self._narrator.systems.undo(undo)
        if undos:
            self._narrator.systems.track()
            self._narrator.update_options()

    @contextmanager
    def looking(self) -> Iterator[Story]:
        """A copy of the story to evaluate functions in. Whatever they draw is put back."""
        systems = self._narrator.systems
        undo = systems.track()
        try:
            yield self._narrator.story.fork()
        finally:
            systems.undo(undo)
