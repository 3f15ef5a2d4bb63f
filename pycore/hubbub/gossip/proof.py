"""Proof and disproof, and what they cost a teller who is shown to have been wrong."""

from __future__ import annotations

from collections.abc import Iterable

from hubbub.gossip.hearing import settled_belief, with_word
from hubbub.gossip.minds import Minds
from hubbub.gossip.records import Record
from hubbub.gossip.trace import Word
from hubbub.gossip.versions import conflicts, only
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, doer_of

_EVIDENCE = 8
"""What a thing weighs, in its event's `interest`. The most trusted teller weighs 4."""


def believe(minds: Minds, who: str, record: Record, version: Event) -> None:
    """Make someone believe a version first-hand, whatever they held before."""
    memory = minds.memories[who]
    if held := memory.beliefs.held.get(version.id):
        if held.version != version:
            record.see_through(who, held.version)
        _catch_out(minds, who, [word for word in held.words if _is_disproved(word, version)])
    minds.adopt(memory, minds.belief(memory, record, version))
    if who == PLAYER:
        minds.accounts.add_proof(version, None)


def disprove(minds: Minds, who: str, record: Record) -> None:
    """Debunk an event for someone, and take back their reactions to it."""
    memory = minds.memories[who]
    held = memory.beliefs.held.get(record.origin.id)
    record.see_through(who, held.version if held else record.origin)
    if held:
        _catch_out(minds, who, [word for word in held.words if not record.is_true(word.version)])
    minds.debunk(memory, record)


def examine(minds: Minds, who: str, thing: str) -> None:
    """Let someone learn what a thing proves."""
    memory, tick = minds.memories[who], minds.world.clock.tick
    for news, fields in minds.part["proofs"].get(thing, {}).items():
        record = minds.records.by_id[news]
        known = minds.part["history"][news]["known"] or ()
        version = record.origin if fields is None else only(record.origin, [*fields, *known])
        word = Word(thing, version, _EVIDENCE * (minds.kind(version)["interest"] or 1), tick, 1)
        held, words = memory.beliefs.held.get(news), [word]
        if who == PLAYER:
            minds.accounts.add_proof(version, thing)
        if held and any(each[:2] == word[:2] for each in held.words):
            continue
        if held:
            # What was said stays, so that it can still fill in the rest, but nobody pays for it twice.
            _catch_out(minds, who, [each for each in held.words if _is_disproved(each, version)])
            earlier = [
                each._replace(is_first_hand=False) if _is_disproved(each, version) else each
                for each in held.all_words()
            ]
            words = with_word(earlier, held.weight(tick), word, who)
        belief = settled_belief(minds, memory, record, words, held)
        belief.denies = held.denies if held else None
        minds.adopt(memory, belief)


def _is_disproved(word: Word, proof: Event) -> bool:
    return conflicts(word.version, proof) or word.clears == doer_of(proof)


def _catch_out(minds: Minds, who: str, wrong: Iterable[Word]) -> None:
    for word in wrong:
        if word.is_first_hand and word.source and word.source in minds.memories:
            minds.trusts.lower(who, word.source, word.version.id)
