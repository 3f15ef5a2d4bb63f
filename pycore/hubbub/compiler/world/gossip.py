"""Reads `gossip`, `history` and `tellings`, and how each event and pattern is remembered."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import product

from hubbub.compiler.catalogue import gossip as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.translation.units import Unit
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.gossip.bundle import (
    Changes,
    EventNewsData,
    GossipData,
    HistoryData,
    NewsData,
    TellingData,
    Visibility,
)
from hubbub.gossip.grammar import Person, reworded
from hubbub.gossip.versions import ALIASES
from hubbub.logic.query import load_query
from hubbub.sifting.pattern import PatternData
from hubbub.world.bundle import SOMEONE, TELL, type_key
from hubbub.world.event import is_made_in_play

_VISIBILITIES: tuple[Visibility, ...] = ("public", "private", "secret")
_NEWS_TYPE = re.compile(r"\?teller\.knows\.\?news\.type!([\w-]+)")
_MOST_PERSONAL_ROLES = 4


def read_gossip(
    source: WorldSource, patterns: list[PatternData] | None, language: str = "en"
) -> GossipData | None:
    """The bundle's gossip, or None if the game has no events or says `gossip: false`."""
    settings = source.section("gossip")
    wanted = settings.is_mapping or settings.flag(True)
    if not settings.is_mapping:
        settings = Node(source.report, settings.place)
    half_life = _half_life(settings["halfLife"], 12)
    events = {key: event for key, event in source.events.items() if key != type_key(TELL, 2)}
    part = GossipData(
        chattiness=settings["chattiness"].number(0.5, 0, 1),
        notice=settings["notice"].number(0.75, 0, 1),
        distortion=settings["distortion"].number(0.05, 0, 1),
        capacity=settings["capacity"].integer(200, 1, 100_000),
        liking_stat=_stat(source, settings["likingStat"]),
        trust_stat=_stat(source, settings["trustStat"]),
        english=language.casefold().replace("_", "-").partition("-")[0] == "en",
        traits={
            name: node["chattiness"].number(1, 0, 1000)
            for name, node in source.traits.items()
            if node.is_mapping and node["chattiness"]
        },
        events={key: _event(source, event, half_life) for key, event in events.items()},
        patterns=dict(_patterns(source, patterns or [])),
        history=dict(_history(source)),
        tellings=[_telling(source, node) for node in source.section("tellings").items()],
    )
    if not (wanted and events):
        return None
    if part["english"]:
        _offer_personal_wordings(source, patterns or [])
    return part


def _stat(source: WorldSource, node: Node) -> str | None:
    return (source.known(node, "relationship_stat") or None) if node else None


def _half_life(node: Node, default: float | None) -> float | None:
    return None if (node.scalar or "").strip().casefold() == "never" else node.number(default, 0.01)


def _interest(node: Node) -> float:
    interest = node["interest"].number(1, 0, 1_000_000)
    return interest and max(interest, 0.001)


def _event(source: WorldSource, event: EventSource, half_life: float | None) -> EventNewsData:
    node, mistaken_for = event.node, []
    alike = [other.name for other in source.events.values() if len(other.roles) == len(event.roles)]
    for item in node["mistakenFor"].items():
        if (name := item.id()) in alike and name != TELL:
            mistaken_for.append(name)
            item.refer("event")
        elif name:
            item.add(problems.MISTAKEN_FOR, alike, name=name, event=event.name)
    return EventNewsData(
        interest=_interest(node),
        half_life=_half_life(node["halfLife"], half_life),
        reactions=source.rules(node["reactions"], [*event.roles, "me", "event"]),
        visibility=node["visibility"].one_of(_VISIBILITIES, _VISIBILITIES[0]),
        mistaken_for=mistaken_for,
    )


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
            NewsData(interest=_interest(node), reactions=source.rules(node["reactions"], given)),
        )


def _history(source: WorldSource) -> Iterator[tuple[str, HistoryData]]:
    for key, node in source.section("history").entries():
        name = key.id()
        if is_made_in_play(name):
            key.add(problems.HISTORY_ID, name=name)
        key.declare("history")
        deed = node.require("do") if node.is_mapping or not node else node
        if not node.is_mapping:
            node = Node(source.report, node.place)
        action = source.action(deed) if deed else None
        event = action and source.events.get(type_key(action.type, len(action.cast)))
        place = source.known(node["place"], "location") if node["place"] else None
        ago = node["ago"].integer(1, 1, 1_000_000)
        half_life = _half_life(node["halfLife"], event and _half_life(event.node["halfLife"], None))
        witnesses = dict(
            _witnesses(source, node["witnesses"], [event] if event else list(source.events.values()))
        )
        if action and action.type == TELL:
            deed.add(problems.HISTORY_TELL)
        elif action and name:
            yield (
                name,
                HistoryData(
                    type=action.type,
                    cast=list(action.cast),
                    place=place,
                    ago=ago,
                    half_life=half_life,
                    witnesses=witnesses,
                ),
            )


def _witnesses(source: WorldSource, node: Node, events: list[EventSource]) -> Iterator[tuple[str, Changes]]:
    """From a mapping, or a list of names and mappings."""
    for item in node.items():
        for who, wrong in item.entries() if item.is_mapping else [(item, Node(source.report, item.place))]:
            yield source.known(who, "character"), _changes(source, wrong, events)


def _telling(source: WorldSource, node: Node) -> TellingData:
    given = ["teller", "hearer", "news"]
    query, said = source.query(node["preconditions"], given), node["as"]
    source.check_whole(node, "as", "utility")
    only = next((found[1] for text in query["statements"] if (found := _NEWS_TYPE.fullmatch(text))), None)
    changes: Changes | None = None
    if said.scalar is None:
        events = [event for event in source.events.values() if only in (None, event.name)]
        changes = _changes(
            source, said, events or list(source.events.values()), [*given, *load_query(query).binds]
        )
    elif said.text().casefold() != "nothing":
        said.wrong('"nothing", or what is changed, such as {actor: leo}', ["nothing"])
    return TellingData(query=query, changes=changes, utility=node["utility"].number(0), only=only)


def _changes(
    source: WorldSource, node: Node, events: Sequence[EventSource], bound: Collection[str] = ()
) -> Changes:
    """Fields of one of these events, and what they are changed to."""
    types = [event.name for event in source.events.values() if event.name != TELL]
    becomes = [value.text() for key, value in node.entries() if key.text().casefold() == "type"]
    related = [*events, *(event for event in source.events.values() if event.name in becomes)]
    roles = [role for event in related for role in (*event.roles, *ALIASES[: len(event.roles)])]
    options = {
        "type": ("event", types),
        "place": ("location", [SOMEONE, *source.locations]),
        "": ("character, place or thing", [SOMEONE, *source.characters, *source.locations, *source.things]),
    }
    changes: Changes = {}
    for key, value in node.entries():
        field = key.variable()
        field = field.casefold() if field.casefold() in options else field
        what, known = options.get(field, options[""])
        if field and field not in (*options, *roles):
            event = events[0].name if len(events) == 1 else "the news"
            key.add(problems.UNKNOWN_FIELD, ["type", "place", *roles], name=field, event=event)
        elif (name := value.text()) not in (known := [*known, *(f"?{variable}" for variable in bound)]):
            value.add(problems.UNKNOWN_VALUE, known, what="variable" if name[:1] == "?" else what, name=name)
        else:
            changes[field] = name
            source.queries.used.add(name.removeprefix("?"))
            if symbol := source.names.symbol_kind("event_type" if field == "type" else "named", name):
                value.refer(symbol)
    return changes


def _offer_personal_wordings(source: WorldSource, patterns: list[PatternData]) -> None:
    """Give translators each description that "I" or "you" rewords, as "[a] is" becomes "[a] am"."""
    wordings = [kind["description"] for kind in source.bundle["events"].values()]
    wordings += [wording for pattern in patterns for wording in (pattern["description"], *pattern["lines"])]
    described = {tuple(wording) for wording in wordings if wording}
    choices: tuple[Person | None, ...] = (None, "I", "you")
    for unit in [unit for unit in source.strings if unit[:2] in described]:
        roles = list(dict.fromkeys(mention.role for mention in reworded(unit.source, {})[1]))
        offered = {unit.source}
        for people in product(choices, repeat=min(len(roles), _MOST_PERSONAL_ROLES)):
            persons = {role: person for role, person in zip(roles, people, strict=False) if person}
            wording, mentions = reworded(unit.source, persons)
            if wording not in offered:
                offered.add(wording)
                notes = [
                    (m.placeholder, f'"{persons[m.role]}", {m.case}' if m.role in persons else "a name")
                    for m in mentions
                ]
                note = f'"{unit.source}", with the speaker or the player in it'
                source.strings.append(
                    Unit(unit.context, wording, unit.place, note, placeholders=tuple(notes))
                )
