"""The envelope of a save, and the refusal of one that is damaged, foreign or too new."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hubbub import limits
from hubbub.errors import PlayError, SaveError
from hubbub.ink.machine import BACK
from hubbub.simulation.systems import as_json
from hubbub.text import say

if TYPE_CHECKING:
    from hubbub.play.content import Content
    from hubbub.play.inputs import Input
    from hubbub.play.narrator import Narrator

FORMAT = 2
BEHIND, AHEAD = ("scene", "caller"), ("ahead", "ahead_caller")
"""The keys under which a save holds the two halves of `history.Scenes`."""

_NOT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))
_SQUARED = bytes.maketrans(b"{}", b"[]")
_DAMAGE = (ArithmeticError, AttributeError, LookupError, PlayError, StopIteration, TypeError, ValueError)


def heading(kind: str, game: Content, seed: int, shuffle: bool) -> str:
    """How a "save" or a "report" begins: a JSON object that is yet to be closed."""
    head = {"hubbub": kind, "format": FORMAT, "game": game.id, "build": game.bundle["build"]}
    return as_json({**head, "seed": seed, "shuffle": shuffle})[:-1]


def outlines_text(narrator: Narrator, scenes: Sequence[str]) -> str:
    """The outline of each knot in which a save has a place, or has used a choice or a sequence."""
    program, machine, passage = narrator.game.program, narrator.story.machine, narrator.passage.state()
    keys = [*scenes, *(key for key in machine.counts if key not in program.flows)]
    for ink in narrator.story.state(), *([passage["ink"]] if passage else ()):
        held = [(ink["next"], ink["frames"]), *(row[:2] for row in (*ink["threads"], *ink["choices"]))]
        held += [row[:2] for row in ink["fallbacks"]]
        keys += [key for point, frames in held for key in (point, *(frame.get(BACK) for frame in frames))]
    knots = dict.fromkeys(program.knot_of(key) for key in keys if key is not None)
    return "{" + ",".join(map(narrator.game.outline_text, sorted(knots))) + "}"


def scenes_in(save: Mapping[str, Any], keys: Sequence[str]) -> list[dict[str, Any]]:
    return [scene for key in keys if (scene := save.get(key))]


def report_text(
    game: Content, seed: int, inputs: Sequence[Input], *, shuffle: bool = True, state: str | None = None
) -> str:
    """What `hubbub play --replay` takes. With no `state` to start from, the first input is "begin"."""
    return (
        f'{heading("report", game, seed, shuffle)},"inputs":{json.dumps(inputs)},"state":{state or "null"}}}'
    )


def _is_shallow(text: str) -> bool:
    """Whether JSON is shallow enough to parse. Deep JSON would kill Pyodide, beyond any catching."""
    unescaped = text.encode("utf-8", "replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_SQUARED, _NOT_MARKS).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    if b"[" * limits.NESTING in brackets:
        return False
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return not brackets


@contextmanager
def refusing_damage() -> Iterator[None]:
    """Anything that goes wrong while a save is read means that the save is damaged."""
    try:
        yield
    except _DAMAGE as error:
        raise SaveError(say("This save is damaged, and cannot be loaded.")) from error


def parsed(text: str) -> Any:
    """JSON that cannot be trusted."""
    if len(text) > limits.SAVE_BYTES:
        raise SaveError(say("This file is too large to be a save."))
    if not _is_shallow(text):
        raise ValueError("its brackets do not close, or go too deep")
    return json.loads(text.removeprefix("\ufeff"))


def opened(kind: str, text: str, game: Content) -> dict[str, Any]:
    """What an envelope holds, if it is whole and belongs to this game."""
    with refusing_damage():
        data = parsed(text)
        if not isinstance(data, dict) or data.get("hubbub") != kind:
            raise SaveError(say("This file is not a save."))
        if type(data["format"]) is not int or type(data["seed"]) is not int or data["format"] < 1:
            raise ValueError("its format or its seed is not a number")
        if data["format"] > FORMAT:
            raise SaveError(
                say("This save was made by a newer version of the game. Update the game to load it.")
            )
        if data["game"] != game.id:
            raise SaveError(say("This save belongs to another game."))
        if data["format"] == 1:
            from hubbub.play.updates.format_1 import upgrade

            upgrade(data, game)
        return data
