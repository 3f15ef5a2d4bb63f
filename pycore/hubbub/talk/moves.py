"""Moves: the autonomous events that the player may do too, by the same rules."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from hubbub.drama.deed import Cast, Deed
from hubbub.errors import PlayError
from hubbub.logic.named import Arguments, BuiltIn, matching
from hubbub.logic.sentence import Token
from hubbub.text import Text
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Action
from hubbub.world.world import World


class Moves:
    """Answers `move ?move ?target`.

    A move is named by its event, and one that is done alone has the player as its target.
    """

    def __init__(self, world: World, deeds: list[Deed]) -> None:
        self._world = world
        self._deeds = [deed for deed in deeds if deed.data["label"]]
        world.db.named.built_in["move"] = BuiltIn(self._answers)

    def _casts(self, target: Token | None) -> Iterator[tuple[Deed, Cast]]:
        """The first for each move and target."""
        company = [who for who in self._world.at.get(self._world.where.get(PLAYER, ""), ()) if who != PLAYER]
        for deed in self._deeds:
            casts = {cast[:2][-1]: cast for cast in reversed(deed.casts(PLAYER, company, Random(0)))}
            yield from (
                (deed, casts[who]) for who in (PLAYER, *company) if who in casts and target in (None, who)
            )

    def _answers(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        target = arguments[1] if len(arguments) > 1 else None
        return matching(arguments, [(deed.type, cast[:2][-1]) for deed, cast in self._casts(target)])

    def _find(self, move: str, target: str) -> tuple[Deed, Cast]:
        if found := next(((deed, cast) for deed, cast in self._casts(target) if deed.type == move), None):
            return found
        raise PlayError(f'the player cannot do the move "{move[:80]}" now.')

    def label(self, move: str, target: str) -> Text:
        deed, cast = self._find(move, target)
        return self._world.voice(plain=True).words(
            deed.data["label"] or (), dict(zip(deed.roles, cast, strict=True))
        )

    def action(self, move: str, target: str) -> Action:
        return Action(move, self._find(move, target)[1])
