"""The one table of stage commands. It serves play, the page, the terminal and `check`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from hubbub.play.stage import arguments as kinds
from hubbub.play.stage.arguments import Parameter, values_for
from hubbub.play.stage.state import Stage


class CommandType(NamedTuple):
    """`apply` is given the stage and the values, if the command leaves something there.

    It is written after `>>>` if it `is_line`, and as a `tag` if it has one. That tag
    counts without a colon only if it `may_be_bare`. Whatever passes is the page's to perform.
    """

    parameters: tuple[Parameter, ...] = ()
    apply: Callable[..., None] | None = None
    tag: str = ""
    is_line: bool = True
    may_be_bare: bool = False


def _after(keyword: str, name: str, kind: kinds.Kind) -> Parameter:
    return Parameter(name, kind, keywords=(keyword,), stands_alone=False)


def _flag(tag: str, *parameters: Parameter) -> CommandType:
    return CommandType(parameters, tag=tag, is_line=False, may_be_bare=True)


_SECONDS, _ACTOR = Parameter("seconds", kinds.SECONDS), Parameter("actor", kinds.ACTOR)
_PICTURE, _SOUND = Parameter("picture", kinds.PICTURE), Parameter("sound", kinds.SOUND)
_LINK, _WORDS = Parameter("link", kinds.LINK), Parameter("words", kinds.WORDS)
_SCALE, _COLOUR = Parameter("scale", kinds.SCALE), Parameter("colour", kinds.COLOUR)
_PROSE = Parameter("words", kinds.PROSE)
_POINT = Parameter("x", kinds.SHARE), Parameter("y", kinds.SHARE)
_WITH = _after("with", "transition", kinds.TRANSITION), _after("with", "mask", kinds.PICTURE), _SECONDS
_STANCE = (
    Parameter("position", kinds.POSITION, keywords=("at", "to")),
    _after("facing", "facing", kinds.FACING),
    _after("size", "size", kinds.SIZE),
    _after("depth", "depth", kinds.DEPTH),
)
_TRACK = (
    _SOUND,
    _after("fade", "fade", kinds.SECONDS),
    _after("loop", "loop", kinds.OFFSET),
    _after("until", "until", kinds.OFFSET),
)

COMMANDS = {
    "show": CommandType((_ACTOR, *_STANCE, _after("from", "side", kinds.SIDE), *_WITH), Stage.show),
    "move": CommandType((_ACTOR, *_STANCE, _SECONDS), Stage.move),
    "hide": CommandType(
        (_after("to", "side", kinds.SIDE), *_WITH, _ACTOR._replace(name="actors", repeated=True)), Stage.hide
    ),
    "gesture": CommandType((_ACTOR, Parameter("gesture", kinds.GESTURE), _SECONDS)),
    "scene": CommandType(
        (*_WITH, Parameter("scenery", kinds.SCENERY, True)), Stage.set_scene, "setbackground"
    ),
    "cg": CommandType((_PICTURE, *_WITH), Stage.set_cg),
    "video": CommandType((Parameter("video", kinds.VIDEO),)),
    "with": CommandType(
        (Parameter("transition", kinds.TRANSITION), _SECONDS, _PICTURE._replace(name="mask"))
    ),
    "camera": CommandType((_SCALE, *_POINT, _SECONDS), Stage.set_camera),
    "pan": CommandType((*_POINT, _SECONDS), Stage.pan),
    "tint": CommandType((_COLOUR, Parameter("strength", kinds.SHARE), *_WITH), Stage.set_tint),
    "weather": CommandType((Parameter("weather", kinds.WEATHER), *_WITH), Stage.set_weather),
    "mode": CommandType((Parameter("mode", kinds.MODE), *_WITH), Stage.set_mode),
    "title": CommandType((_PROSE,)),
    "timer": CommandType((_SECONDS._replace(name="limit"),), Stage.set_timer),
    "ending": CommandType((_PROSE,), Stage.set_ending),
    "achieve": CommandType((Parameter("achievement", kinds.ACHIEVEMENT),)),
    "shake": CommandType((_SECONDS,)),
    "fade": CommandType((_SECONDS, _COLOUR)),
    "zoom": CommandType((_SCALE, _SECONDS)),
    "wait": CommandType((_SECONDS,)),
    "sound": CommandType((_SOUND,)),
    "music": CommandType(_TRACK, Stage.set_music, tag="audioloop", may_be_bare=True),
    "ambience": CommandType(_TRACK, Stage.set_ambience),
    "audio": _flag("audio", _SOUND),
    "image": CommandType((_PICTURE,), tag="image", is_line=False),
    "background": CommandType((_PICTURE,), Stage.set_backdrop, tag="background", is_line=False),
    "class": CommandType((_WORDS,), tag="class", is_line=False),
    "link": CommandType((_LINK,), tag="link", is_line=False),
    "linkopen": CommandType((_LINK,), tag="linkopen", is_line=False),
    "clear": _flag("clear")._replace(apply=Stage.clear),
    "restart": _flag("restart"),
    "unclickable": _flag("unclickable"),
    "locked": _flag("locked", _WORDS),
    "timeout": _flag("timeout"),
    "final": _flag("final"),
    "id": CommandType((_WORDS,), tag="id", is_line=False),
}

LINE_COMMANDS = tuple(name for name, command in COMMANDS.items() if command.is_line)
BY_TAG = {command.tag: name for name, command in COMMANDS.items() if command.tag}
WITH_PROSE = tuple(name for name, command in COMMANDS.items() if _PROSE in command.parameters)

OF_CHOICES = ("locked", "timeout", "final")
"""These tags belong to a choice even if they are written after its brackets."""


class Command(NamedTuple):
    """Something for the stage to do, from a `>>>` line or a tag. It may be one of the game's own."""

    name: str
    args: tuple[str, ...] = ()

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return COMMANDS[self.name].parameters if self.name in COMMANDS else ()

    @property
    def values(self) -> dict[str, Any]:
        """Its arguments, typed, by the names of their parameters."""
        return values_for(self.parameters, self.args)

    def apply(self, stage: Stage) -> None:
        """Leave its lasting part on a stage."""
        if self.name in COMMANDS and (apply := COMMANDS[self.name].apply):
            apply(stage, **self.values)
