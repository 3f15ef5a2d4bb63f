"""What is noticed in a crowd, where nobody can watch everyone."""

from __future__ import annotations

from hubbub.gossip.minds import Minds
from hubbub.gossip.witness import notice_of, witness
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, cast_of

CROWD = 20
"""More people than this in one place are a crowd."""

ATTENTION = 10
"""How many of a tick's deeds one of a crowd can look at."""


class Crowds:
    """Holds the deeds done in crowds until everyone has acted, so that the most interesting can come
    first.
    """

    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._deeds: dict[str, list[Event]] = {}

    def hold(self, deed: Event) -> bool:
        """If a deed is done in a crowd, let only its cast and the player see it now."""
        kind, there = self._minds.kind(deed), self._minds.world.at.get(deed.place or "", ())
        if len(there) <= CROWD or kind["visibility"] != "public" or not kind["interest"]:
            return False
        self._deeds.setdefault(deed.place or "", []).append(deed)
        witness(self._minds, deed, [PLAYER] if PLAYER in there else [])
        return True

    def look_round(self) -> None:
        """Let each bystander look at the most interesting deeds. Among equals, each draws their own."""
        minds, held, self._deeds = self._minds, self._deeds, {}
        for place, deeds in held.items():
            draws = minds.world.chance.draws("witness")
            onlookers: dict[str, list[str]] = {deed.id: [] for deed in deeds}
            interests = sorted(minds.kind(deed)["interest"] for deed in deeds)
            least = interests[-ATTENTION:][0]
            sure = [deed for deed in deeds if minds.kind(deed)["interest"] > least]
            equal = [deed for deed in deeds if minds.kind(deed)["interest"] == least]
            for who in minds.world.at.get(place, ()):
                if who != PLAYER:
                    for deed in (*sure, *draws.sample(equal, min(len(equal), ATTENTION - len(sure)))):
                        onlookers[deed.id].append(who)
            for deed in deeds:
                notice_of(minds, deed, [who for who in onlookers[deed.id] if who not in cast_of(deed)])
