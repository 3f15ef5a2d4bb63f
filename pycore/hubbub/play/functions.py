"""Every function that Hubbub lends to Ink: the world's, the storylets', and `GetInput`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from hubbub.ink.host import External, Signature
from hubbub.play.casting import Casting
from hubbub.simulation.functions import FUNCTIONS

if TYPE_CHECKING:
    from hubbub.play.narrator import Narrator

_STORYLETS: dict[str, tuple[Callable[..., Any], Signature]] = {
    "GetBindingVar": (Casting.binding, Signature(1, 1)),
    "QueueStorylet": (Casting.queue, Signature(1, 1)),
    "QueueStoryletWithTags": (Casting.queue_tagged, Signature(1, 2)),
    "GoToChoice": (Casting.offer, Signature(1, 1)),
    "ChoiceWithTags": (Casting.offer_tagged, Signature(1, 1)),
    "TotalChoiceCount": (Casting.choice_count, Signature(0, 0)),
    "GetEligible": (Casting.offer_all, Signature(1, 1)),
    "GetEligibleActions": (Casting.offer_all, Signature(0, 0)),
    "GetEligibleLocations": (Casting.offer_exits, Signature(0, 0)),
}


def _shown(kinds: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(position for position, kind in enumerate(kinds) if kind == "text")


SIGNATURES: dict[str, Signature] = {
    **{
        name: Signature(
            each.least, len(each.parameters), each.changes, shown=_shown(each.parameters), quiet=each.quiet
        )
        for name, each in FUNCTIONS.items()
    },
    **{name: signature for name, (_, signature) in _STORYLETS.items()},
    "GetInput": Signature(3, 3, asks=True, shown=(1,)),
}


def bind(narrator: Narrator) -> dict[str, External]:
    """The functions, acting on one playthrough."""
    return {
        **{name: partial(narrator.simulation.call, name) for name in FUNCTIONS},
        **{name: partial(method, narrator.casting) for name, (method, _) in _STORYLETS.items()},
        "GetInput": narrator.ask,
    }
