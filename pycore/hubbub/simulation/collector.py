"""Holds off Python's search for cyclic garbage during work that makes many containers and no cycles."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def collector_paused(work: Callable[P, T]) -> Callable[P, T]:
    """Left on, the search triples the time of a save, and makes a tick grow faster than the cast.

    The search that is then due begins with the next container to be made, so a reply need not wait for it.
    """

    @wraps(work)
    def paused(*arguments: P.args, **named: P.kwargs) -> T:
        was_on = gc.isenabled()
        gc.disable()
        try:
            return work(*arguments, **named)
        finally:
            if was_on:
                gc.enable()

    return paused
