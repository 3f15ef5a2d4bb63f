"""How news of an event spread, as a tree."""

from __future__ import annotations

from hubbub.gossip.gossip import Gossip
from hubbub.gossip.records import TRAIL, Record
from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.beliefs import in_words, verdict
from hubbub.tools.inspector.message import PAGE, Message, matches
from hubbub.world.bundle import TELL
from hubbub.world.event import Event


def look(play: Playthrough, request: Message) -> replies.Rumours | replies.Absent:
    """The events that match `search`, most told first, and the tree of `event` or else of the first."""
    gossip = play.probe.simulation.gossip
    if gossip is None:
        return {"absent": True}
    records = gossip.minds.records.by_id
    known = [r for r in records.values() if r.origin.type != TELL and (r.holders or r.accounts or r.trail)]
    known.sort(key=lambda record: (-len(record.trail), -record.origin.number))
    if request.get("search"):
        known = [r for r in known if matches(request, r.origin.id, in_words(gossip, r.origin))]
    chosen = records.get(request.get("event", "")) or next(iter(known), None)
    return {
        "total": len(known),
        "events": [_summary(gossip, record) for record in known[:PAGE]],
        "tree": _tree(gossip, chosen) if chosen else None,
    }


def _summary(gossip: Gossip, record: Record) -> replies.Rumour:
    event = record.origin
    return {
        "id": event.id,
        "text": in_words(gossip, event),
        "real": record.real,
        "tick": event.tick,
        "holders": record.holders,
        "tellings": len(record.trail),
    }


def _tree(gossip: Gossip, record: Record) -> replies.Tree:
    """A node for each time that someone took up a version. Its parent is their teller, as they were then."""
    world, event = gossip.world, record.origin.id
    nodes: list[replies.Hearer] = []
    latest: dict[str, replies.Hearer] = {}

    def add(who: str, version: Event, parent: replies.Hearer | None, tick: int | None) -> replies.Hearer:
        latest[who] = {
            "id": f"n{len(nodes)}",
            "parent": parent["id"] if parent else None,
            "name": world.name(who),
            "text": in_words(gossip, version),
            "verdict": verdict(record, version),
            "tick": tick,
            "heard": None,
            "holds": False,
        }
        nodes.append(latest[who])
        return latest[who]

    def first_hand(who: str) -> Event | None:
        belief = gossip.minds.belief_of(who, event)
        return belief.version if belief and belief.source is None else None

    for teller, hearer, tick, said, taken in record.trail:
        if taken:
            parent = latest.get(teller) or add(teller, first_hand(teller) or said, None, None)
            add(hearer, taken, parent, tick)["heard"] = None if said == taken else in_words(gossip, said)
    for who in world.characters:
        version = first_hand(who)
        if version and (who not in latest or latest[who]["parent"]):
            add(who, version, None, None)
        if who in latest:
            latest[who]["holds"] = gossip.minds.belief_of(who, event) is not None
    return {**_summary(gossip, record), "nodes": nodes, "cut": len(record.trail) >= TRAIL}
