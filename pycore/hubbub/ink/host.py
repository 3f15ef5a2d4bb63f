"""The functions that a host lends to a story."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

External = Callable[..., Any]
"""Takes and gives bools, numbers and strings, `Text` included. It may give None."""


STUBS = "hubbub_stubs.ink"
"""The file of fallbacks that let Inky play a game."""


class Signature(NamedTuple):
    """What the compiler must know about one of the host's functions.

    The story stops before a call that `changes` the world while a finished line is waiting,
    and at the end of the line that makes a call that `asks` the player something. `shown`
    holds the positions of the arguments that a player may see, which are translated. What a
    `quiet` one gives is not printed by a line that only calls it. One that `hides` always gives false,
    so a choice with it for a condition is never offered. One that `yields` has a name that a story may well
    have used, so it gives way to anything of that name, even to the fallback of an `EXTERNAL`.
    """

    least: int
    most: int
    changes: bool = False
    asks: bool = False
    shown: tuple[int, ...] = ()
    quiet: bool = False
    hides: bool = False
    yields: bool = False
