"""Keeps a writer's place when the game is edited under them."""

from __future__ import annotations

import json
from contextlib import suppress

from hubbub.errors import HubbubError
from hubbub.play.game import Game
from hubbub.play.playthrough import Playthrough


def reloaded(play: Playthrough, game: Game) -> Playthrough:
    """The same moment in a new build of the game, whatever it is now called."""
    with suppress(HubbubError):
        return game.restore(json.dumps(json.loads(play.save()) | {"game": game.id}))
    return game.start(seed=play.seed)
