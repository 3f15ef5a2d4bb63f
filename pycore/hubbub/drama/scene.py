"""The parts of a scene: who plays each, and what each calls for now."""

from __future__ import annotations

from typing import Literal, NamedTuple

from hubbub.drama.goal_net import Pursuit
from hubbub.drama.plot import PartData
from hubbub.errors import Place, PlayError
from hubbub.world.event import Action

Step = Literal["go", "do", "storylet", "plot"]


class Cue(NamedTuple):
    """The step that one part of a scene is ready to take."""

    scene: Pursuit
    name: str
    step: Step

    @property
    def part(self) -> PartData:
        return self.scene.goal["parts"][self.name]

    @property
    def who(self) -> str:
        return self.filled(self.part["who"])

    @property
    def place(self) -> str | None:
        """Where the part is played, if it says."""
        return self.part["go"] and self.filled(self.part["go"])

    @property
    def action(self) -> Action | None:
        """What the part does, if that is the step that it has come to."""
        deed = self.part["do"]
        if self.step != "do" or not deed:
            return None
        details = tuple((name, self.filled(word)) for name, word in deed["details"].items())
        return Action(deed["type"], tuple(map(self.filled, deed["cast"])), details)

    def filled(self, word: str) -> str:
        """A word of the part, or the value that it has if it is a variable."""
        value = self.scene.run.bindings.get(word[1:]) if word.startswith("?") else word
        if value is None:
            message = f'the part "{self.name}" needs {word}, but the plot has come here without making it.'
            raise PlayError(message, Place(*self.part["place"]))
        return value

    def finish(self) -> None:
        self.scene.take(self.name, self.step)


def _next_step(scene: Pursuit, name: str, part: PartData) -> Step | None:
    # Going somewhere to do something takes one tick, not two.
    steps: tuple[Step, ...] = ("do" if part["do"] else "go", "storylet", "plot")
    return next((step for step in steps if part[step] and not scene.has_taken(name, step)), None)


def cues(scene: Pursuit) -> list[Cue]:
    """The parts that are unfinished and wait for no other, in written order. None are left at the end."""
    parts = scene.goal["parts"]
    steps = {name: _next_step(scene, name, part) for name, part in parts.items()}
    return [
        Cue(scene, name, step)
        for name, step in steps.items()
        if step and not any(steps[earlier] for earlier in parts[name]["after"])
    ]


def cast(scene: Pursuit) -> list[str]:
    """Everyone with a part, finished or not."""
    named = (part["who"] for part in scene.goal["parts"].values())
    return [scene.run.bindings.get(who[1:], "") if who.startswith("?") else who for who in named]
