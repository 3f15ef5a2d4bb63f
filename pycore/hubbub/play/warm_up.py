"""Compiles, a little at a time while the player reads, what would otherwise hold up its first use."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hubbub.errors import PlayError
from hubbub.logic.database import plan_for
from hubbub.logic.query import load_query
from hubbub.play.content import Content
from hubbub.simulation.simulation import Simulation

_MOST = 500
"""Storylets, and knots. A longer game compiles the rest as they are reached, to spare its memory."""


def warm_up(game: Content) -> Iterator[bool]:
    """Each step does one small job. None has any bearing on play."""
    Simulation(game.bundle, begin=False)  # For the systems that it imports.
    yield True
    for storylet in islice(game.bundle["storylets"]["storylets"].values(), _MOST):
        given = dict.fromkeys(variable for _, variable in storylet["using"])
        # A query may need a variable that only a plot gives it.
        with suppress(PlayError):
            plan_for(load_query(storylet["query"]), tuple(given), rows=True)
        yield True
    for path in islice(game.program.flows, _MOST):
        game.program.blocks[path]
        yield True
