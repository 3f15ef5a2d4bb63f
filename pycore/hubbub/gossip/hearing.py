"""What a hearer makes of a teller's word."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum

from hubbub.gossip.memory import Memory
from hubbub.gossip.minds import Minds
from hubbub.gossip.records import TRAIL, Hop, Record
from hubbub.gossip.stance import stance
from hubbub.gossip.trace import FAINTEST, Belief, Word, weight_of
from hubbub.gossip.versions import agrees, details_of
from hubbub.gossip.weighing import leading
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, cast_of, doer_of, said_in

MOST_WORDS = 8
"""Tellers whose word on one event a character keeps apart. The lightest go first."""

_PLAYER_WORDS = 64


def word_of(minds: Minds, teller: str, version: Event, trust: float) -> Word:
    """A version as it reaches a hearer.

    Its `share` is its whole weight. A tale made up on the spot is fresh.
    """
    tick, kind, own = minds.world.clock.tick, minds.kind(version), minds.belief_of(teller, version.id)
    since = tick if own is None or teller == PLAYER else own.since
    credit = own.credit if own else 1
    fading = 1 if kind["half_life"] is None else weight_of((since - tick) / kind["half_life"])
    weight = (kind["interest"] or 1) * credit * fading * trust
    credit = max(0.0001, round(credit * min(1, trust), 4))
    return Word(teller, version, weight, since, credit, own is None or own.source is None)


def with_word(words: Sequence[Word], weight: float, word: Word, holder: str) -> list[Word]:
    """A belief's words at their whole weights, with a new one in place of any other from its source."""
    kept = [each._replace(share=each.share * weight) for each in words if each.source != word.source]
    if len(kept) >= (_PLAYER_WORDS if holder == PLAYER else MOST_WORDS):
        kept.remove(min((each for each in kept if each.source), key=lambda each: each.share))
    return [*kept, word]


def said_by(minds: Minds, telling: Event) -> Event | None:
    """The version that a `Tell` carries."""
    subject = minds.records.origin(dict(telling.details).get("about", ""))
    if subject is None:
        return None
    own = minds.belief_of(doer_of(telling), subject.id)
    if own and details_of(own.version) == telling.details:
        return own.version
    return said_in(telling, subject, minds.world.event_types)


def hear(minds: Minds, telling: Event, version: Event, hearer: str, force: float = 1) -> None:
    """Let a `Tell` reach someone. If the player is party to it, it is kept as testimony and as an account."""
    teller, details = doer_of(telling), dict(telling.details)
    if PLAYER in (teller, hearer) and (hearer == PLAYER or hearer == cast_of(telling)[1]):
        player = minds.memories[PLAYER]
        minds.adopt(player, minds.belief(player, minds.records.of(telling), telling))
        minds.accounts.add_telling(telling, version)
    memory = minds.memories.get(hearer)
    if memory is None or teller == hearer:
        return
    word = word_of(minds, teller, version, minds.trust(hearer, teller) * force)
    if "standing" in details or "denies" in details:
        is_first_hand = details["standing"] == "saw" if "standing" in details else word.is_first_hand
        word = word._replace(is_first_hand=is_first_hand, clears=details.get("denies"))
    record = minds.records.of(minds.records.origin(version.id) or version)
    held = memory.beliefs.held.get(version.id)
    belief = absorbed(minds, memory, record, word)
    if len(record.trail) < TRAIL:
        minds.tracker.note(record)
        took = held is None or belief.version != held.version
        hop = Hop(teller, hearer, minds.world.clock.tick, version, belief.version if took else None)
        record.trail += (hop,)
    minds.adopt(memory, belief)


def absorbed(minds: Minds, memory: Memory, record: Record, word: Word) -> Belief:
    """The belief that a new word, with its whole weight as its share, leaves someone with."""
    who, held, version = memory.holder, memory.beliefs.held.get(record.origin.id), word.version
    is_accused = doer_of(version) == who and word.source is not None
    if held is None and not is_accused and not word.clears and not minds.rules_out(who, version):
        first = round(max(word.share, 2 * FAINTEST), 5)
        belief = minds.belief(
            memory, record, version, word.source, first=first, since=word.since, credit=word.credit
        )
        if word.is_first_hand and word.source:
            belief.words = (word._replace(share=1),)
        return belief
    if is_accused and record.real and doer_of(record.origin) == who and held is None:
        # They are reminded of what they did.
        held = minds.belief(memory, record, record.origin, since=word.since)
    words = with_word(held.all_words(), held.weight(minds.world.clock.tick), word, who) if held else [word]
    belief = settled_belief(minds, memory, record, words, held)
    accuser = next(
        (each.source for each in reversed(words) if each.source and doer_of(each.version) == who), None
    )
    if accuser and accuser not in minds.world.things:
        said = (
            stance(minds, who, accuser, belief)
            if doer_of(belief.version) == who and who != PLAYER
            else belief
        )
        belief.denies = None if said and doer_of(said.version) == who else accuser
    return belief


def settled_belief(
    minds: Minds, memory: Memory, record: Record, words: list[Word], held: Belief | None
) -> Belief:
    """The belief that some words, at their whole weights, come to."""
    version = minds.settle(memory.holder, words, held.version if held else words[0].version)
    lead, heaviest = (
        leading(words, version, held.source if held else None),
        max(words, key=lambda each: each.share),
    )
    agreeing = fsum(each.share for each in words if each.source and agrees(each.version, version))
    first = round(max(heaviest.share, agreeing, 2 * FAINTEST), 5)
    belief = minds.belief(
        memory, record, version, lead.source, first=first, since=heaviest.since, credit=heaviest.credit
    )
    belief.words = tuple([each._replace(share=max(1e-6, round(each.share / first, 6))) for each in words])
    return belief
