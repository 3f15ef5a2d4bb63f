"""How someone feels about the player, and why, as far as the player can know."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hubbub.play import protocol
from hubbub.play.screen import Screen
from hubbub.text import say, written
from hubbub.world.bundle import PLAYER
from hubbub.world.cause import occasion_of
from hubbub.world.stat import held

if TYPE_CHECKING:
    from hubbub.gossip.gossip import Gossip
    from hubbub.play.playthrough import Playthrough
    from hubbub.world.why import Reason

_MOST_REASONS = 6
_OPEN_REACH = 100
"""How far the bar of a stat goes on a side where it has no bound."""

_PRIVATE = ("belief", "event", "caught", "deal")


def feeling(play: Playthrough, screen: Screen, who: str, stat: str) -> protocol.Feeling:
    """What the player has not learnt the cause of is left out of the value too."""
    data, gossip = play.narrator.world.data["relationship_stats"][stat], play.narrator.simulation.gossip
    value, known = play.world.stat(who, stat, PLAYER), dict[str, float]()
    for reason in play.world.why(who, PLAYER, stat=stat):
        cause = reason.cause
        if reason.kind == "story":
            words: str | None = (
                say("“{words}”", words=occasion_of(cause))
                if cause.wording
                else say("What you have said and done.")
            )
        elif cause.kind in _PRIVATE and gossip:
            words = _as_known(gossip, reason)
            value -= reason.amount * (words is None and abs(reason.amount) >= (reason.kind == "trait"))
        else:
            continue
        if words:
            known[screen.say(words)] = known.get(screen.say(words), 0) + reason.amount
    return {
        "stat": screen.say(written(*data["name"])),
        "value": round(held(data, value), 3),
        "min": data["base"] - _OPEN_REACH if data["min"] is None else data["min"],
        "max": data["base"] + _OPEN_REACH if data["max"] is None else data["max"],
        "reasons": [f"{amount:+g}: ".replace("-", "−") + words for words, amount in known.items() if amount][
            -_MOST_REASONS:
        ],
    }


def _as_known(gossip: Gossip, reason: Reason) -> str | None:
    """A reason in the words that the player has for it, which need not be those that its holder has."""
    minds, voice, who, news = gossip.minds, gossip.voice(None), reason.owner, reason.event or ""
    if reason.cause.kind not in ("belief", "event"):
        return None
    if news in minds.memories[PLAYER].stories.held and reason.source in (PLAYER, who):
        return gossip.describe(PLAYER, news)
    origin = minds.records.origin(news)
    accounts = (
        [each for each in reversed(minds.accounts.about(origin)) if each.kind != "alibi"] if origin else []
    )
    if reason.cause.kind == "event":
        return next((voice.event(each.version) for each in accounts if each.is_claim), None)
    for account in accounts:
        if account.hearer == who and account.kind == "said":
            return say("You said: “{news}”", news=voice.event(account.version))
        if who in (account.teller, account.hearer):
            return say(
                "{name} has heard: “{news}”", name=voice.subject(who), news=voice.event(account.version)
            )
    seen, theirs = minds.accounts.by_id.get(news), minds.belief_of(who, news)
    return (
        voice.event(seen.version)
        if seen and theirs and (theirs.source, theirs.version) == (None, seen.version)
        else None
    )
