"""What lasts on the stage from line to line: the backdrop, the actors and the music."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from hubbub.play.stage.arguments import POSITIONS, Position
from hubbub.world import saved

_SPREAD: dict[int, Sequence[Position]] = {1: ["center", "right", "left"], 2: ["left", "right", "center"]}


class Actor(NamedTuple):
    """Someone on stage. One who was `shown` by a command is not pushed off by a new speaker."""

    tags: Sequence[str]
    position: Position | None
    shown: bool


class Stage:
    """`scene` is the location and tags that a tag asked for, and `backdrop` a file that one named."""

    def __init__(self, cast: Container[str]) -> None:
        self._cast = cast
        self.place: str | None = None
        self.scene: list[str] = []
        self.backdrop: str | None = None
        self.music: str | None = None
        self.actors: dict[str, Actor] = {}

    def copy(self) -> Stage:
        twin = copy(self)
        twin.actors = dict(self.actors)
        return twin

    def follow(self, place: str | None) -> None:
        """Go where the player is. A new place starts with an empty stage."""
        if place != self.place:
            self.place, self.scene, self.backdrop, self.actors = place, [], None, {}

    def show(self, actor: Sequence[str] = ("",), position: Position | None = None) -> None:
        self.enter(actor[0], actor[1:], position, shown=True)

    def hide(self, actors: Sequence[Sequence[str]] = ()) -> None:
        leaving = [who for who, *_ in actors] or list(self.actors)
        self.actors = {who: actor for who, actor in self.actors.items() if who not in leaving}

    def set_music(self, sound: str | None = None) -> None:
        self.music = sound

    def set_backdrop(self, picture: str | None = None) -> None:
        self.backdrop = picture

    def set_scene(self, scenery: Sequence[str] = ()) -> None:
        self.scene, self.backdrop = list(scenery), None

    def enter(
        self, who: str, tags: Sequence[str], position: Position | None = None, shown: bool = False
    ) -> None:
        """Bring someone on, or change their look. If the stage is full, the first to have come leaves."""
        if who not in self._cast:
            return
        if old := self.actors.get(who):
            position, shown = position or old.position, shown or old.shown
        elif len(self.actors) == len(POSITIONS):
            del self.actors[min(self.actors, key=lambda name: self.actors[name].shown)]
        for name, actor in self.actors.items():
            if position and actor.position == position:
                self.actors[name] = actor._replace(position=None)
        self.actors[who] = Actor(tuple(tags), position, shown)

    def positions(self) -> dict[str, Position]:
        """Where each actor stands: as told, or else spread over the room that is left."""
        taken = [actor.position for actor in self.actors.values()]
        free = (spot for spot in _SPREAD.get(len(taken), POSITIONS) if spot not in taken)
        return {who: actor.position or next(free) for who, actor in self.actors.items()}

    def state(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "scene": list(self.scene),
            "backdrop": self.backdrop,
            "music": self.music,
            "actors": {who: [list(tags), spot, shown] for who, (tags, spot, shown) in self.actors.items()},
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        self.place, self.backdrop, self.music = (
            saved.optional_text(state[key]) for key in ("place", "backdrop", "music")
        )
        self.scene = [*map(saved.text, state["scene"])]
        for who, (tags, position, shown) in state["actors"].items():
            self.enter(
                who, [*map(saved.text, tags)], position if position in POSITIONS else None, bool(shown)
            )
