"""Reads `gossip`, and how each event and pattern is remembered."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.compiler.catalogue import gossip as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.history import read_history, read_proofs
from hubbub.compiler.world.sections import is_on
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.compiler.world.tellings import read_tellings
from hubbub.compiler.world.versions import half_life_of
from hubbub.gossip.bundle import (
    EventNewsData,
    GossipData,
    NewsData,
    Visibility,
)
from hubbub.sifting.pattern import PatternData
from hubbub.world.bundle import TELL, RuleData, type_key

_TONES = {"good": 1, "bad": -1, "neutral": 0}
_VISIBILITIES: tuple[Visibility, ...] = ("public", "private", "secret")
_OVERHEAR, _WHEREABOUTS = 0.4, 12
"""The defaults in a game that has conversation."""


def read_gossip(source: WorldSource, patterns: list[PatternData] | None) -> GossipData | None:
    """The bundle's gossip, or None if the game has no events or says `gossip: false`."""
    settings = source.section("gossip")
    wanted = settings.is_mapping or settings.flag(True)
    if not settings.is_mapping:
        settings = Node(source.report, settings.place)
    half_life = half_life_of(settings["halfLife"], 12)
    events = {key: event for key, event in source.events.items() if key != type_key(TELL, 2)}
    is_talking = is_on(source.section("conversation"))
    proofs, (tellings, alibis) = read_proofs(source), read_tellings(source)
    history = dict(read_history(source, proofs))
    has_alibis = is_talking or alibis or any(entry["elsewhere"] for entry in history.values())
    stats = [_stat(source, settings[key]) for key in ("likingStat", "trustStat")]
    part = GossipData(
        chattiness=settings["chattiness"].number(0.5, 0, 1),
        notice=settings["notice"].number(0.75, 0, 1),
        distortion=settings["distortion"].number(0.05, 0, 1),
        capacity=settings["capacity"].integer(200, 1, 100_000),
        liking_stat=stats[0],
        trust_stat=stats[1],
        standing_stat=_stat(source, settings["standingStat"]),
        overhear=settings["overhear"].number(_OVERHEAR * is_talking, 0, 1),
        whereabouts=settings["whereabouts"].integer(_WHEREABOUTS if has_alibis else 0, 0, 1000),
        shows_accounts=True,
        traits={
            name: node["chattiness"].number(1, 0, 1000)
            for name, node in source.traits.items()
            if node.is_mapping and node["chattiness"]
        },
        events={key: _event(source, event, half_life, stats) for key, event in events.items()},
        patterns=dict(_patterns(source, patterns or [])),
        history=history,
        tellings=tellings,
        alibis=alibis,
        proofs=proofs,
    )
    return part if wanted and (events or is_talking) else None


def _stat(source: WorldSource, node: Node) -> str | None:
    return (source.known(node, "relationship_stat") or None) if node else None


def interest_of(node: Node) -> float:
    interest = node["interest"].number(1, 0, 1_000_000)
    return interest and max(interest, 0.001)


def _event(
    source: WorldSource, event: EventSource, half_life: float | None, stats: list[str | None]
) -> EventNewsData:
    node, mistaken_for = event.node, []
    alike = [other.name for other in source.events.values() if len(other.roles) == len(event.roles)]
    for item in node["mistakenFor"].items():
        if (name := item.id()) in alike and name != TELL:
            mistaken_for.append(name)
            item.refer("event")
        elif name:
            item.add(problems.MISTAKEN_FOR, alike, name=name, event=event.name)
    reactions = source.rules(node["reactions"], [*event.roles, "me", "event"])
    visibility = node["visibility"].one_of(_VISIBILITIES, _VISIBILITIES[0])
    tone = node["tone"].one_of(_TONES, "")
    return EventNewsData(
        tone=_TONES[tone] if tone else _tone(event, reactions, stats) or -(visibility == "secret"),
        interest=interest_of(node),
        half_life=half_life_of(node["halfLife"], half_life),
        reactions=reactions,
        visibility=visibility,
        mistaken_for=mistaken_for,
    )


def _tone(event: EventSource, reactions: list[RuleData], stats: list[str | None]) -> int:
    """Whether those who learn of it come to like or trust its doer more, or less."""
    total = 0.0
    for effect in (effect for rule in reactions for effect in rule["effects"]):
        match effect["arguments"]:
            case ["?me", doer, stat, int(amount) | float(amount)] if stat in stats and [doer] == [
                f"?{role}" for role in event.roles[:1]
            ]:
                total += -amount if effect["name"].startswith("Decrease") else amount
    return (total > 0) - (total < 0)


def _patterns(source: WorldSource, patterns: list[PatternData]) -> Iterator[tuple[str, NewsData]]:
    """Each pattern, with the settings of the item that holds it. One `match` may hold several."""
    items = source.section("patterns").items()
    for node in items:
        if node.is_mapping:
            node.has("interest"), node.has("reactions")
    for pattern in patterns:
        file, *start = pattern["place"][:3]
        before = [item for item in items if item.place.file == file and list(item.place[1:3]) <= start]
        node = before[-1] if before and before[-1].is_mapping else Node(source.report, items[0].place)
        given = [*pattern["variables"], *(step["event"] for step in pattern["steps"]), "me", "event", "story"]
        yield (
            pattern["name"],
            NewsData(interest=interest_of(node), reactions=source.rules(node["reactions"], given)),
        )
