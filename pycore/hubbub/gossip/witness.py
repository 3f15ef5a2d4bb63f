"""Who sees an event, and what they make of it."""

from __future__ import annotations

from collections.abc import Iterable

from hubbub.gossip.minds import Minds
from hubbub.gossip.salience import SALIENCE_LEVELS, subjects_of, succeeds
from hubbub.gossip.trace import Belief
from hubbub.gossip.versions import slipped
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, cast_of


def witness(minds: Minds, event: Event, bystanders: Iterable[str]) -> None:
    """Let its cast, and any of these bystanders, come to believe an event.

    Whoever did it knows exactly what they did. The rest of its cast always notice, but may take
    it the wrong way. Bystanders may miss it, and may also mix up who did what.
    """
    kind, world = minds.kind(event), minds.world
    if not kind["interest"]:
        return
    cast = cast_of(event)
    present = cast[:1]
    if kind["visibility"] != "secret":
        present += [who for who in cast[1:] if world.where.get(who) == event.place]
    if kind["visibility"] == "public":
        present += bystanders
    notice_of(minds, event, present)


def notice_of(minds: Minds, event: Event, present: Iterable[str]) -> None:
    """Give each of these people their chance to notice an event."""
    kind, world, cast = minds.kind(event), minds.world, cast_of(event)
    notice, accuracy = minds.part["notice"], 1 - minds.part["distortion"]
    draws, memories, subjects = world.chance.draws("witness"), minds.memories, subjects_of(event.roles)
    name, draw, unerring = event.id, draws.random, (PLAYER, *cast[:1])
    alike: dict[int, Belief] = {}
    for who in dict.fromkeys(present):
        memory = memories.get(who)
        # An earlier witness's reaction may have told them already.
        if memory is None or name in memory.beliefs.held:
            continue
        salience = memory.salience(subjects)
        if who not in cast and not succeeds(draw(), notice, salience):
            continue
        salience_level = round(SALIENCE_LEVELS * salience)
        if who not in unerring and not succeeds(draw(), accuracy, salience):
            version = slipped(event, kind["mistaken_for"], world, draws, faces=who not in cast)
            if minds.kind(version)["interest"]:
                minds.adopt(
                    memory,
                    minds.belief(memory, minds.records.of(event), version, salience_level=salience_level),
                )
        elif who == PLAYER:
            minds.accounts.add_sighting(event)
            minds.adopt(
                memory, minds.belief(memory, minds.records.of(event), event, is_protected=who in cast)
            )
        else:
            if salience_level not in alike:
                alike[salience_level] = minds.belief(
                    memory, minds.records.of(event), event, salience_level=salience_level
                )
            minds.adopt(memory, alike[salience_level])
