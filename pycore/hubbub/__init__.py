"""Hubbub: visual novels in which the town talks.

The compiler is loaded only when it is called, so that a player never imports it.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from hubbub.errors import GameError, PlayError, SaveError

if TYPE_CHECKING:
    from hubbub.compiler.analysis import analyse
    from hubbub.compiler.game import load
    from hubbub.compiler.ink.story import compile_ink
    from hubbub.play.extensions import effect, external, listener
    from hubbub.play.game import Game
    from hubbub.play.playthrough import Playthrough
    from hubbub.play.view import View
    from hubbub.play.world_handle import WorldHandle
    from hubbub.world.event import Event

__all__ = [
    "Event",
    "Game",
    "GameError",
    "PlayError",
    "Playthrough",
    "SaveError",
    "View",
    "WorldHandle",
    "analyse",
    "compile_ink",
    "effect",
    "external",
    "listener",
    "load",
]

_HOMES = {
    "analyse": "compiler.analysis",
    "load": "compiler.game",
    "compile_ink": "compiler.ink.story",
    "effect": "play.extensions",
    "external": "play.extensions",
    "listener": "play.extensions",
    "Game": "play.game",
    "Playthrough": "play.playthrough",
    "View": "play.view",
    "WorldHandle": "play.world_handle",
    "Event": "world.event",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'hubbub' has no attribute {name!r}")
    return getattr(import_module(f"hubbub.{_HOMES[name]}"), name)
