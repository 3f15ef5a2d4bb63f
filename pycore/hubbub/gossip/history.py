"""Hands out what happened before the game, and follows edits to it when a save is restored."""

from __future__ import annotations

from hubbub.gossip.accounts import Account
from hubbub.gossip.bundle import Changes, HistoryData
from hubbub.gossip.minds import Minds
from hubbub.gossip.records import Record
from hubbub.gossip.versions import changed, only
from hubbub.world.bundle import PLAYER
from hubbub.world.event import Event, recast
from hubbub.world.world import World


def dated(history: dict[str, HistoryData]) -> dict[str, Event]:
    """A blank event for each entry, oldest first. Their numbers come before those of the game's own."""
    oldest_first = sorted(history.items(), key=lambda item: -item[1]["ago"])
    return {
        name: Event(name, number, "", (), (), entry["place"], -entry["ago"])
        for number, (name, entry) in enumerate(oldest_first, -len(history))
    }


def remember_history(minds: Minds) -> None:
    """Give each entry to its cast and witnesses, unless it has been given just as it now stands."""
    world = minds.world
    history = {name: _dealt(entry, world) for name, entry in minds.part["history"].items()}
    world.log.keep_history(history)
    for name, blank in dated(history).items():
        entry = history[name]
        event = recast(blank, entry["cast"], world.event_type(entry["type"], len(entry["cast"])))
        world.log.add(event, "history")
        cast = entry["cast"][: 1 if minds.kind(event)["visibility"] == "secret" else None]
        mistakes: dict[str, Changes] = {who: {} for who in cast} | entry["witnesses"]
        witnesses = {
            who: changed(event, changes, world) for who, changes in mistakes.items() if who in minds.memories
        }
        record = minds.records.of(event)
        if (record.origin, record.witnesses) != (event, witnesses):
            _hand_out(minds, record, event, witnesses)
        if entry["known"] is not None:
            known = Account(f"{name}:known", "known", only(event, entry["known"]), 0)
            if minds.accounts.by_id.get(known.id) != known:
                minds.accounts.add(known)


def _dealt(entry: HistoryData, world: World) -> HistoryData:
    """An entry with whoever has been dealt each role."""
    witnesses = {
        world.filled(who): {field: world.filled(value) for field, value in changes.items()}
        for who, changes in entry["witnesses"].items()
    }
    place = entry["place"] and world.filled(entry["place"])
    return {**entry, "cast": [*map(world.filled, entry["cast"])], "place": place, "witnesses": witnesses}


def _hand_out(minds: Minds, record: Record, event: Event, witnesses: dict[str, Event]) -> None:
    """Replace what an earlier form of the entry gave, if there was one. What play has changed stays."""
    minds.tracker.note(record)
    old_truth, old_witnesses = record.origin, record.witnesses
    record.origin, record.witnesses = event, witnesses
    if PLAYER in witnesses:
        minds.accounts.add_sighting(witnesses[PLAYER])
    else:
        minds.accounts.remove(event.id)
    for who in dict.fromkeys([*witnesses, *minds.memories]):
        memory, old, new = minds.memories[who], old_witnesses.get(who), witnesses.get(who)
        held = memory.beliefs.held.get(event.id)
        as_given = held and held.source is None and held.version == old
        if new and new != old and (as_given or not old):
            minds.adopt(memory, minds.belief(memory, record, new))
        elif as_given and not new:
            minds.debunk(memory, record)
        elif held and not as_given and held.version == old_truth != event:
            minds.adopt(memory, minds.belief(memory, record, event, held.source))
