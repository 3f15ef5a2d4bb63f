"""What a hearer makes of a teller's word."""

from __future__ import annotations

from typing import NamedTuple

from hubbub.gossip.minds import Minds
from hubbub.gossip.records import TRAIL, Hop
from hubbub.gossip.trace import FAINTEST, Belief, weight_of
from hubbub.gossip.versions import cast_of, completed, details_of, said_in
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event

_MARGIN = 1.001
"""How much heavier a rival version must be. It is there so that rounding never settles a tie."""


class Word(NamedTuple):
    """A version as it reaches a hearer, with its weight after trust."""

    version: Event
    weight: float
    since: int
    credit: float


def word_of(minds: Minds, teller: str, version: Event, trust: float) -> Word:
    """What a version weighs, coming from this teller. A tale made up on the spot is fresh."""
    tick, kind, own = minds.world.clock.tick, minds.kind(version), minds.belief_of(teller, version.id)
    since = tick if own is None or teller == PLAYER else own.since
    credit = own.credit if own else 1
    fading = 1 if kind["half_life"] is None else weight_of((since - tick) / kind["half_life"])
    weight = (kind["interest"] or 1) * credit * fading * trust
    return Word(version, weight, since, max(0.0001, round(credit * min(1, trust), 4)))


def outweighs(word: Word, held: Belief, holder: str, tick: int) -> bool:
    """Whether a rival version wins. Nobody is talked out of what they remember doing."""
    if held.source is None and cast_of(held.version)[:1] == [holder]:
        return False
    return word.weight > held.weight(tick) * _MARGIN


def outcome(word: Word, held: Belief | None, holder: str, tick: int) -> Event:
    """The version that a hearer is left with: the heavier, completed from the other."""
    if held is None:
        return word.version
    if outweighs(word, held, holder, tick):
        return completed(word.version, held.version)
    return completed(held.version, word.version)


def hear(minds: Minds, telling: Event) -> None:
    """Deliver a `Tell` to its hearer, and keep it as testimony if the player was party to it."""
    (teller, hearer), world = cast_of(telling), minds.world
    subject = minds.records.origin(dict(telling.details).get("about", ""))
    if subject is None:
        return
    own = minds.belief_of(teller, subject.id)
    is_own = own and details_of(own.version) == telling.details
    version = own.version if own and is_own else said_in(telling, subject, world)
    if version is None:
        return
    if PLAYER in (teller, hearer) and (player := minds.memories.get(PLAYER)):
        minds.adopt(player, minds.belief(player, minds.records.of(telling), telling))
    memory, tick = minds.memories.get(hearer), world.clock.tick
    if memory is None or teller == hearer:
        return
    word = word_of(minds, teller, version, minds.trust(hearer, teller))
    held = memory.beliefs.held.get(version.id)
    result = outcome(word, held, hearer, tick)
    took = held is None or result != held.version
    record = minds.records.of(subject) if took else minds.records.by_id[version.id]
    if len(record.trail) < TRAIL:
        minds.tracker.note(record)
        record.trail.append(Hop(teller, hearer, tick, version, result if took else None))
    if held is None or outweighs(word, held, hearer, tick):
        source = teller if took or held is None else held.source
        first = round(max(word.weight, 2 * FAINTEST), 5)
        belief = minds.belief(
            memory, record, result, source, first=first, since=word.since, credit=word.credit
        )
    elif took:
        belief = minds.belief(
            memory, record, result, teller, first=held.weight(tick), since=held.since, credit=held.credit
        )
    else:
        return
    minds.adopt(memory, belief)
