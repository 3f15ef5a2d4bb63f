"""The relationship graph, and the causes of any stat or trait."""

from __future__ import annotations

from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import Message, named
from hubbub.world.holder import Holder

LINKS = 60
"""Relationships that are drawn: the strongest."""


def look(play: Playthrough, request: Message) -> replies.People:
    """Relationships by `stat`, all or those of `owner`; and the sheet of `owner`, toward any `target`."""
    world = play.probe.world
    stats, society = world.data["relationship_stats"], world.society
    stat = request["stat"] if request.get("stat") in stats else next(iter(stats), None)
    owner, target = (
        who if who in world.characters else None for who in map(request.get, ("owner", "target"))
    )
    links: list[replies.Link] = [
        {
            "owner": who,
            "target": other,
            "value": holder.values[stat] if stat else None,
            "lean": holder.values[stat] - stats[stat]["base"] if stat else 0,
            "traits": list(holder.traits),
        }
        for who, relationships in society.relationships.items()
        for other, holder in relationships.items()
        if owner in (None, who, other)
    ]
    links.sort(key=lambda link: -abs(link["lean"]))
    sheet = None
    if owner:
        holder = society.holders.get((owner, target)) or society.unmet(owner, target or "")
        sheet = _sheet(play, holder)
    return {
        "cast": named(world, world.characters),
        "stats": list(stats),
        "stat": stat,
        "total": len(links),
        "links": links[:LINKS],
        "sheet": sheet,
    }


def _sheet(play: Playthrough, holder: Holder) -> replies.Sheet:
    world, owner, target = play.probe.world, holder.owner, holder.target
    reasons = play.world.why(owner, target)
    kind = "relationship" if target else "agent"
    return {
        "owner": owner,
        "target": target,
        "place": None if target or owner not in world.where else world.name(world.where[owner]),
        "stats": [
            {
                "name": stat,
                "value": world.society.stat(owner, target, stat),
                "reasons": [reason.text for reason in reasons if reason.stat == stat],
            }
            for stat in holder.stats
        ],
        "traits": [
            {"name": reason.trait or "", "held": reason.amount > 0, "because": reason.because}
            for reason in reasons
            if reason.stat is None
        ],
        "addable": [
            name
            for name, trait in world.traits.items()
            if trait["type"] in (kind, None) and name not in holder.traits
        ],
    }
