"""What lasts on the stage from line to line."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from hubbub import limits
from hubbub.play.stage.arguments import PLACES, Mode, Weather
from hubbub.play.stage.sprites import Layers, dressed
from hubbub.text import from_data, to_data
from hubbub.world import saved

_PANNING_SCALE = 1.25
"""A picture must be larger than the screen for there to be anywhere to pan to."""


class Actor(NamedTuple):
    """Someone on stage. One who was `shown` by a command is the last to be pushed off by a new speaker."""

    tags: Sequence[str] = ()
    position: str | float | None = None
    shown: bool = False
    facing: str = "right"
    size: float = 1
    depth: int = 0


class Track(NamedTuple):
    """Sound that loops, from `loop` to `until` after its first time through. No `sound` is silence."""

    sound: str | None = None
    fade: float | None = None
    loop: float | None = None
    until: float | None = None


class Camera(NamedTuple):
    scale: float = 1
    x: float = 0.5
    y: float = 0.5


class Stage:
    """`scene` is the location and tags, the picture or the colour that was asked for.

    `backdrop` is a file that a tag named. `looks` has the tags of each layered sprite, on stage or not.
    `thread` counts the lines since the mode began.
    """

    def __init__(self, cast: Container[str], layers: Mapping[str, Layers]) -> None:
        self._cast = cast
        self._layers = layers
        self.place: str | None = None
        self.looks: dict[str, Sequence[str]] = {}
        self.music = self.ambience = Track()
        self.mode: Mode = "stage"
        self.thread = 0
        self.timer: float | None = None
        self.ending: str | None = None
        self._strike()

    def _strike(self) -> None:
        self.scene: list[str] = []
        self.backdrop: str | None = None
        self.cg: str | None = None
        self.camera = Camera()
        self.tint: tuple[str, float] | None = None
        self.weather: Weather | None = None
        self.actors: dict[str, Actor] = {}

    def copy(self) -> Stage:
        twin = object.__new__(Stage)
        twin.__dict__.update(vars(self), actors=dict(self.actors))
        return twin

    def follow(self, place: str | None) -> None:
        """Go where the player is. A new place starts with an empty stage."""
        if place != self.place:
            self.place = place
            self._strike()

    def make_way(self) -> None:
        """For exploring."""
        self.actors, self.cg, self.camera, self.timer = {}, None, Camera(), None
        self.set_mode()

    # Commands. Each passes over the values that are only for the page.

    def show(self, actor: Sequence[str] = ("",), **values: Any) -> None:
        self.enter(actor[0], actor[1:])
        self.move(actor, **values)

    def move(self, actor: Sequence[str] = ("",), **values: Any) -> None:
        if old := self.actors.get(actor[0]):
            changes = {name: values[name] for name in Actor._fields if name in values}
            self.actors[actor[0]] = old._replace(shown=True, **changes)

    def hide(self, actors: Sequence[Sequence[str]] = (), **_: object) -> None:
        leaving = [who for who, *_ in actors] or list(self.actors)
        self.actors = {who: actor for who, actor in self.actors.items() if who not in leaving}

    def set_music(self, **values: Any) -> None:
        self.music = Track(**values)

    def set_ambience(self, **values: Any) -> None:
        self.ambience = Track(**values)

    def set_backdrop(self, picture: str | None = None) -> None:
        self.backdrop = picture

    def set_scene(self, scenery: Sequence[str] = (), **_: object) -> None:
        self.scene, self.backdrop, self.cg, self.camera = " ".join(scenery).split(), None, None, Camera()

    def set_cg(self, picture: str | None = None, **_: object) -> None:
        self.cg, self.camera = picture, Camera()

    def set_camera(self, scale: float = 1, x: float = 0.5, y: float = 0.5, **_: object) -> None:
        self.camera = Camera(max(1, scale), x, y)

    def pan(self, x: float = 0.5, y: float | None = None, **_: object) -> None:
        scale, _x, old_y = self.camera
        self.camera = Camera(scale if scale > 1 else _PANNING_SCALE, x, old_y if y is None else y)

    def set_tint(self, colour: str = "", strength: float = 0.35, **_: object) -> None:
        self.tint = (colour, strength) if colour else None

    def set_weather(self, weather: Weather | None = None, **_: object) -> None:
        self.weather = weather

    def set_mode(self, mode: Mode = "stage", **_: object) -> None:
        self.mode, self.thread = mode, 0

    def clear(self) -> None:
        self.thread = 0

    def set_timer(self, limit: float | None = None) -> None:
        self.timer = limit or None

    def set_ending(self, words: str | None = None) -> None:
        self.ending = words

    def enter(self, who: str, tags: Sequence[str]) -> None:
        """Bring someone on, or change their look. If the stage is full, the first to have come leaves."""
        if who not in self._cast:
            return
        if who not in self.actors and len(self.actors) == limits.ACTORS:
            del self.actors[min(self.actors, key=lambda name: self.actors[name].shown)]
        self.actors[who] = self.actors.get(who, Actor())._replace(tags=tuple(tags))
        self.dress(who, tags)

    def dress(self, who: str, tags: Sequence[str]) -> None:
        if tags and who in self._layers:
            self.looks = {**self.looks, who: dressed(self._layers[who], [*self.looks.get(who, ()), *tags])}

    # Saving

    def state(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "scene": list(self.scene),
            "backdrop": self.backdrop,
            "music": self.music.sound,
            "actors": {who: [list(tags), *rest] for who, (tags, *rest) in self.actors.items()},
            "looks": {who: list(tags) for who, tags in self.looks.items()},
            "loops": [list(self.music[1:]), list(self.ambience[1:])],
            "ambience": self.ambience.sound,
            "cg": self.cg,
            "camera": list(self.camera),
            "tint": self.tint and list(self.tint),
            "weather": self.weather,
            "mode": [self.mode, self.thread],
            "timer": self.timer,
            "ending": self.ending and to_data(self.ending),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        def numbers(data: Sequence[object]) -> list[Any]:
            return [None if each is None else saved.number(each) for each in data]

        self.place, self.backdrop, self.cg, music, ambience = (
            saved.optional_text(state.get(key)) for key in ("place", "backdrop", "cg", "music", "ambience")
        )
        loops = state.get("loops", [(), ()])
        self.music, self.ambience = Track(music, *numbers(loops[0])), Track(ambience, *numbers(loops[1]))
        self.scene = [*map(saved.text, state["scene"])]
        for who, row in state["actors"].items():
            tags, position, shown, facing, size, depth = Actor(*row)
            self.enter(who, [*map(saved.text, tags)])
            if shown or position is not None:
                place = position if position is None or position in PLACES else float(saved.number(position))
                look = {
                    "facing": saved.text(facing),
                    "size": saved.number(size),
                    "depth": saved.integer(depth),
                }
                self.move([who], position=place, **look)
        for who, tags in state.get("looks", {}).items():
            self.dress(who, [*map(saved.text, tags)])
        self.camera = Camera(*map(saved.number, state.get("camera", ())))
        if tint := state.get("tint"):
            self.tint = saved.text(tint[0]), saved.number(tint[1])
        self.weather = state["weather"] if state.get("weather") in get_args(Weather) else None
        mode, thread = state.get("mode", ("stage", 0))
        self.mode, self.thread = mode if mode in get_args(Mode) else "stage", saved.integer(thread)
        (self.timer,) = numbers([state.get("timer")])
        self.ending = from_data(state["ending"]) if state.get("ending") else None
