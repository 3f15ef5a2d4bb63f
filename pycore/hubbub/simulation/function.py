"""A function that reads or changes the world, and the kinds of argument that it can take."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from math import isfinite
from typing import Any, NamedTuple

from hubbub.errors import PlayError
from hubbub.logic.sentence import mask, unmask
from hubbub.world.bundle import NOWHERE, UNKNOWNS, WorldData


class Function(NamedTuple):
    """`run` takes the simulation, then one argument for each kind in `parameters`.

    The last `optional` of them may be left out. One that `changes` the world is also an effect. What a
    `quiet` one gives is for keeping: `{Call()}` in a line prints nothing. It gives `without_its_subject`
    when it is asked about an id that an update has taken out of the game. `stub` is the Ink for what it
    gives when Inky previews the game. `asks`, `hides` and `yields` are as in `Signature`.
    """

    name: str
    parameters: tuple[str, ...]
    run: Callable[..., Any]
    changes: bool = False
    optional: int = 0
    quiet: bool = False
    without_its_subject: object = None
    stub: str = ""
    asks: bool = False
    hides: bool = False
    yields: bool = False

    @property
    def least(self) -> int:
        return len(self.parameters) - self.optional


NOUNS = {
    "character": "character",
    "location": "location",
    "thing": "thing",
    "entity": "character, location or thing",
    "named": "character, location or thing",
    "holder": "location, character or thing",
    "stat": "character stat",
    "relationship_stat": "relationship stat",
    "trait": "trait",
    "relationship_trait": "trait",
    "event_type": "event",
    "phrase": "phrase",
    "dealt_role": "dealt role",
}
"""The kinds whose values the game declares, as a message names them."""

_LOOKED_UP = NOUNS.keys() - {"trait", "relationship_trait", "event_type"}


def declared(data: WorldData, kind: str) -> tuple[Collection[str], ...]:
    """The names that a game has for one of the `NOUNS`."""
    match kind:
        case "character":
            return (data["characters"],)
        case "relationship_stat":
            return (data["relationship_stats"],)
        case "stat":
            return (data["stats"],)
        case "location":
            return data["locations"], (NOWHERE,)
        case "thing":
            return (data["things"],)
        case "entity":
            return data["characters"], data["locations"], data["things"]
        case "named":
            return data["characters"], data["locations"], data["things"], UNKNOWNS
        case "holder":
            return data["characters"], data["locations"], data["things"], (NOWHERE,)
        case "phrase":
            return (data["phrases"],)
        case "dealt_role":
            return (data["deal"],)
        case "event_type":
            return ([event["name"] for event in data["events"].values()],)
    return (data["traits"],)


class Arguments:
    """Checks arguments against one game. A function itself looks up a trait or an event."""

    def __init__(self, data: WorldData) -> None:
        self._names = {kind: frozenset[str]().union(*declared(data, kind)) for kind in _LOOKED_UP}

    def checked(self, kinds: Sequence[str], arguments: Iterable[Any]) -> list[Any]:
        """Each argument as a function needs it for that kind of parameter."""
        ready: list[Any] = []
        names = self._names
        for argument in arguments:
            kind = kinds[len(ready)]
            if kind in names:
                if type(argument) is not str:
                    argument = "".join(str(argument))
                if argument not in names[kind]:
                    raise PlayError(f'no {NOUNS[kind]} is called "{argument[:80]}".')
            elif kind in ("number", "integer"):
                if not isinstance(argument, (int, float)) or not isfinite(argument):
                    raise PlayError(f'"{argument}" is not a number.')
                if kind == "integer" or not argument % 1:
                    argument = int(argument)
            else:
                text = argument if isinstance(argument, str) else str(argument)
                argument = "".join(text) if kind in NOUNS else text
            ready.append(argument)
        return ready


def split_cast(text: str) -> list[str]:
    """The ids in text such as "ana, leo". A comma that the player typed does not separate."""
    masked, words = mask(text)
    return [unmask(name, words) for piece in masked.split(",") if (name := piece.strip())]
