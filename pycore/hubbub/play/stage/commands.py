"""The one table of stage commands. It serves play, the page, the terminal and `check`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from hubbub.play.stage import arguments as kinds
from hubbub.play.stage.arguments import Parameter, values_for
from hubbub.play.stage.state import Stage


class CommandType(NamedTuple):
    """`apply` is given the stage and the values, if the command leaves something there.

    It is written after `>>>` if it `is_line`, and as Inky's or Anansi's `tag` if it has one. That tag
    counts without a colon only if it `may_be_bare`. Whatever passes is the page's to perform.
    """

    parameters: tuple[Parameter, ...] = ()
    apply: Callable[..., None] | None = None
    tag: str = ""
    is_line: bool = True
    may_be_bare: bool = False


_SECONDS = Parameter("seconds", kinds.SECONDS)
_PICTURE, _SOUND = (Parameter("picture", kinds.PICTURE),), (Parameter("sound", kinds.SOUND),)
_LINK, _WORDS = (Parameter("link", kinds.LINK),), (Parameter("words", kinds.WORDS),)

COMMANDS = {
    "show": CommandType((Parameter("actor", kinds.ACTOR), Parameter("position", kinds.POSITION)), Stage.show),
    "hide": CommandType((Parameter("actors", kinds.ACTOR, repeated=True),), Stage.hide),
    "shake": CommandType((_SECONDS,)),
    "fade": CommandType((_SECONDS, Parameter("colour", kinds.COLOUR))),
    "zoom": CommandType((Parameter("scale", kinds.SCALE), _SECONDS)),
    "wait": CommandType((_SECONDS,)),
    "sound": CommandType(_SOUND),
    "music": CommandType(_SOUND, Stage.set_music, tag="audioloop", may_be_bare=True),
    "audio": CommandType(_SOUND, tag="audio", is_line=False, may_be_bare=True),
    "image": CommandType(_PICTURE, tag="image", is_line=False),
    "background": CommandType(_PICTURE, Stage.set_backdrop, tag="background", is_line=False),
    "scene": CommandType((Parameter("scenery", kinds.SCENERY),), Stage.set_scene, "setbackground", False),
    "class": CommandType(_WORDS, tag="class", is_line=False),
    "link": CommandType(_LINK, tag="link", is_line=False),
    "linkopen": CommandType(_LINK, tag="linkopen", is_line=False),
    "clear": CommandType(tag="clear", is_line=False, may_be_bare=True),
    "restart": CommandType(tag="restart", is_line=False, may_be_bare=True),
    "unclickable": CommandType(tag="unclickable", is_line=False, may_be_bare=True),
    "id": CommandType(_WORDS, tag="id", is_line=False),
}
LINE_COMMANDS = tuple(name for name, command in COMMANDS.items() if command.is_line)
BY_TAG = {command.tag: name for name, command in COMMANDS.items() if command.tag}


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

    def apply(self, stage: Stage) -> bool:
        """Leave its lasting part on a stage, and say whether it has one."""
        apply = COMMANDS[self.name].apply if self.name in COMMANDS else None
        if apply:
            apply(stage, **self.values)
        return apply is not None
