"""Every storylet: its casts and odds, or why it cannot play."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import fsum

from hubbub.errors import PlayError
from hubbub.logic.database import Row
from hubbub.logic.query import load_query
from hubbub.play.playthrough import Playthrough
from hubbub.storylets.deck import Deck
from hubbub.storylets.storylet import Instance, Storylet
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import PAGE, Message, funnel, line_of, matches

CASTS = 20
"""Casts that are shown for one storylet."""

_MENUS = ("action", "location")
"""The player picks from these, so there is no draw between storylets."""


def look(play: Playthrough, request: Message) -> replies.Storylets:
    """The storylets that match `search`, and are "ready" or "blocked" if `only` says so."""
    cards = _Cards(play)
    found = [s for s in cards.deck.storylets.values() if matches(request, s["id"], *s["tags"])]
    if only := request.get("only"):
        found = [storylet for storylet in found if cards.is_ready(storylet) == (only == "ready")]
    return {"total": len(found), "storylets": [cards.card(storylet) for storylet in found[:PAGE]]}


def _chances(deck: Deck, instances: Sequence[Instance]) -> list[tuple[Instance, float]]:
    """The chance of each instance that a draw among these could give."""
    among, weights = deck.weights(instances)
    total = fsum(weights)
    shares = [weight / total if total else float(at == 0) for at, weight in enumerate(weights)]
    return list(zip(among, shares, strict=True))


class _Cards:
    """Describes storylets, and works out each draw between them once."""

    def __init__(self, play: Playthrough) -> None:
        self._casting = play.probe.casting
        self._db = play.probe.world.db
        self.deck = self._casting.deck
        director = play.probe.simulation.director
        self._wanted = (
            {request.storylet: request.bindings for request in director.requests} if director else {}
        )
        self._unoffered = play.game.bundle["unoffered"]
        self._draw = cache(self._draw_by)

    def is_ready(self, storylet: Storylet) -> bool:
        try:
            return self._rest(storylet) is None and bool(self._casts(storylet))
        except PlayError:
            return False

    def card(self, storylet: Storylet) -> replies.Storylet:
        name, playing = storylet["id"], self._casting.playing
        card: replies.Storylet = {
            "id": name,
            "line": line_of(storylet["place"]),
            "tags": storylet["tags"],
            "played": self.deck.played.get(name, 0),
            "playing": bool(playing and playing.storylet == name),
            "wanted": name in self._wanted,
            "ready": False,
            "why": None,
            "query": [],
            "needs": list(
                dict.fromkeys([*storylet["arguments"], *(variable for _, variable in storylet["sets"])])
            ),
            "count": 0,
            "casts": [],
            "odds": [],
        }
        try:
            return self._standing(storylet, card)
        except PlayError as error:
            return {**card, "why": f"It has a fault: {error}"}

    def _given(self, storylet: Storylet) -> Row:
        return {**self.deck.given(storylet), **self._wanted.get(storylet["id"], {})}

    def _casts(self, storylet: Storylet) -> list[Instance]:
        return self.deck.casts(storylet["id"], self._given(storylet))

    def _rest(self, storylet: Storylet) -> str | None:
        if storylet["id"] in self._unoffered:
            return 'Nothing offers it. Tag it "action", queue it, or divert to it.'
        if self.deck.spent(storylet["id"]):
            return "It has been played, and is not repeatable."
        if left := self.deck.resting(storylet["id"]):
            return f"It is cooling down, until {left} more storylet{'s have' if left > 1 else ' has'} played."
        return None

    def _standing(self, storylet: Storylet, card: replies.Storylet) -> replies.Storylet:
        steps = funnel(self._db, load_query(storylet["query"]), self._given(storylet))
        casts, why = self._casts(storylet), self._rest(storylet)
        if why is None and not casts:
            blocker = next((step["statement"] for step in steps if step["rows"] == 0), None)
            why = f"Nothing gets past: {blocker}" if blocker else "Every cast has had its one turn."
        if why:
            return {**card, "why": why, "query": steps}
        odds = self._odds(storylet)
        return {
            **card,
            "ready": True,
            "query": steps,
            "count": len(casts),
            "casts": self._shown(storylet, casts),
            "odds": odds,
        }

    def _shown(self, storylet: Storylet, casts: list[Instance]) -> list[replies.Cast]:
        """Each cast's chance once its storylet is picked. In a menu, that is among those with its label."""
        if any(tag in _MENUS for tag in storylet["tags"]):
            groups = [(entry.label, entry.casts) for entry in self._casting.menus.entries(casts)]
        else:
            groups = [("", casts)]
        shown: list[replies.Cast] = []
        for label, group in groups:
            if len(shown) < CASTS:
                chances = _chances(self.deck, group)
                shown += [{"label": label, "cast": each.cast, "chance": chance} for each, chance in chances]
        return shown[:CASTS]

    def _odds(self, storylet: Storylet) -> list[replies.Odds]:
        """The storylet's chance in a draw by each of its tags, and among the interruptions."""
        tags: list[str | None] = [tag for tag in storylet["tags"] if tag not in _MENUS]
        tags += [None] if storylet["interrupt"] else []
        return [{"tag": tag, "chance": self._draw(tag).get(storylet["id"], 0)} for tag in tags]

    def _draw_by(self, tag: str | None) -> dict[str, float]:
        odds: dict[str, float] = {}
        for each, chance in _chances(self.deck, self.deck.tagged([tag]) if tag else self.deck.interrupts()):
            odds[each.storylet] = odds.get(each.storylet, 0) + chance
        return odds
