"""What it does for someone to be on a character's mind."""

from functools import lru_cache

from hubbub.sifting.join import Bindings
from hubbub.world.bundle import SOMEONE

Subjects = tuple[object, ...]

SALIENCE_LEVELS = 4
"""Steps of salience. What is most salient has this level, and fades at half the usual rate."""

SWAY = 4
"""Something with salience s is 1 + SWAY × s times as likely to be noticed, got right, or told."""


def succeeds(draw: float, chance: float, salience: float) -> bool:
    """Whether a draw from 0 to 1 comes under a chance whose odds salience has raised.

    Never and always stay so.
    """
    return draw < chance or draw * (1 - chance) < (1 - draw) * chance * (1 + SWAY * salience)


@lru_cache(4096)
def subjects_of(roles: Bindings) -> Subjects:
    """Whom or what an event's roles, or a microstory's variables, are known to name."""
    return tuple([who for _, who in roles if who != SOMEONE])
