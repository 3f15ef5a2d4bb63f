"""Keeps a writer's place when the game is edited under them, and shows the edit at once."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress

from hubbub.errors import HubbubError
from hubbub.play.game import Game
from hubbub.play.playthrough import Playthrough
from hubbub.play.view import Option


def reloaded(play: Playthrough, game: Game) -> Playthrough:
    """The same moment in a new build of the game, whatever it is now called. `play` is used up.

    A player's save keeps all that has happened. A writer wants the lines and effects that they have
    just changed, so it is better to go back to the last decision, and make it again.
    """
    save = play.save()
    with suppress(HubbubError):
        if again := _redone(play, game):
            return again
    with suppress(HubbubError):
        return _restored(save, game)
    return game.start(seed=play.seed, profile=play.profile() if play.game.id == game.id else None)


def _restored(save: str, game: Game) -> Playthrough:
    data = json.loads(save)
    return game.restore(
        json.dumps(data | {"game": game.id} | ({} if data["game"] == game.id else {"profile": None}))
    )


def _redone(play: Playthrough, game: Game) -> Playthrough | None:
    inputs, was_reading = play.history.latest_inputs(), play.view.mode == "line"
    decision = next((at for at, given in enumerate(inputs) if given[0] != "advance"), None)
    if decision is None:
        return None
    given = inputs[decision]
    if given[0] == "begin":
        again = game.prepare(play.seed, play.shuffle, None)
        again.take_profile(play.profile() if play.game.id == game.id else None, recalls=False)
        again.take(*given)
    else:
        play.undo(decision + 1)
        again = _restored(play.save(), game)
        play.language = play.game.settings["language"]
        if given[0] == "choose":
            given = "choose", _same_option(play.view.options, given[1], again.view.options)
        if again.view.notice or None in given[:2]:
            return None
        again.take(*given)
    # At a decision, the writer stays at it however many lines now come first.
    while again.view.mode == "line" and (decision > 0 or not was_reading):
        again.advance()
        decision -= 1
    return again


def _same_option(old: Sequence[Option], taken: int, new: Sequence[Option]) -> int | None:
    """By its words or, if they alone have changed, by its position."""
    if old[taken] in new:
        return new.index(old[taken])
    return taken if [*old[:taken], *old[taken + 1 :]] == [*new[:taken], *new[taken + 1 :]] else None
