"""Lets each character say a stock phrase in their own way, and in a way that suits the listener."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hubbub.errors import PlayError
from hubbub.logic.database import Row
from hubbub.logic.query import load_query
from hubbub.stores import Store, Tracker
from hubbub.world.bundle import PLAYER, SOMEONE, PhrasesData, VariantData, Wording

if TYPE_CHECKING:
    from hubbub.world.world import World


class Phrases(Store):
    """Picks variants, and remembers the one that each speaker used last."""

    KEPT = ("_last",)

    def __init__(self, part: PhrasesData, world: World) -> None:
        self.tracker = Tracker()
        self._phrases = part
        self._world = world
        self._last: dict[str, dict[str, str]] = {}

    def say(self, speaker: str, key: str, listener: str = PLAYER, about: str = SOMEONE) -> str:
        """A variant, drawn so that it is not the speaker's last; or nothing."""
        if key not in self._phrases:
            raise PlayError(f'there is no phrase called "{key}". Add it under phrases: in a world file.')
        best = self.variants(speaker, key, {"listener": listener, "about": about})
        return self._world.voice(plain=True).words(*self._draw(best, speaker, key)) if best else ""

    def variants(self, speaker: str, key: str, given: Row) -> list[tuple[Wording, Row]]:
        """The speaker's own that hold, else their traits', else the game's."""
        if (phrase := self._phrases.get(key)) is None:
            return []
        traits = self._world.society.traits_of(speaker)
        for variants in (
            phrase["characters"].get(speaker, []),
            [variant for trait in traits for variant in phrase["traits"].get(trait, ())],
            phrase["game"],
        ):
            if best := self._most_specific(variants, {"speaker": speaker, **given}):
                return best
        return []

    def _most_specific(self, variants: list[VariantData], given: Row) -> list[tuple[Wording, Row]]:
        """Of the variants that hold, those with the most preconditions."""
        holding: dict[int, list[tuple[Wording, Row]]] = {}
        for variant in variants:
            query = variant["preconditions"]
            if rows := self._world.db.rows(load_query(query), given):
                holding.setdefault(len(query["statements"]), []).append((variant["wording"], rows[0]))
        return holding[max(holding)] if holding else []

    def _draw(self, best: list[tuple[Wording, Row]], speaker: str, key: str) -> tuple[Wording, Row]:
        last = self._last.get(speaker, {})
        fresh = [variant for variant in best if variant[0][1] != last.get(key)] or best
        drawn = self._world.chance.draws("phrases").choice(fresh) if len(fresh) > 1 else fresh[0]
        self.tracker.note(self)
        self._last[speaker] = {**last, key: drawn[0][1]}
        return drawn

    def state(self) -> dict[str, dict[str, str]]:
        return {speaker: dict(said) for speaker, said in self._last.items()}

    def restore(self, state: Any) -> None:
        self._last = {
            speaker: {key: str(source) for key, source in said.items() if key in self._phrases}
            for speaker, said in state.items()
            if speaker in self._world.characters
        }
