"""Reads `history`, and what things prove about it."""

from __future__ import annotations

from collections.abc import Iterator

from hubbub.compiler.catalogue import gossip as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.conversation import accused_of
from hubbub.compiler.world.source import EventSource, WorldSource
from hubbub.compiler.world.versions import half_life_of, read_changes, read_fields
from hubbub.gossip.bundle import (
    Changes,
    HistoryData,
)
from hubbub.world.bundle import TELL, type_key
from hubbub.world.event import is_made_in_play

Proofs = dict[str, dict[str, list[str] | None]]


def read_history(source: WorldSource, proofs: Proofs) -> Iterator[tuple[str, HistoryData]]:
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
        place = source.known_or_dealt(node["place"], "location") if node["place"] else None
        ago = node["ago"].integer(1, 1, 1_000_000)
        half_life = half_life_of(node["halfLife"], event and half_life_of(event.node["halfLife"], None))
        witnesses = dict(
            _witnesses(source, node["witnesses"], [event] if event else list(source.events.values()))
        )
        elsewhere = {
            source.known_or_dealt(who, "character"): source.known_or_dealt(where, "location")
            for who, where in node["elsewhere"].entries()
        }
        if moment := source.wording(node["time"], f"time:{name}"):
            source.bundle["moments"][str(-ago)] = moment
        proved = [field for shown in proofs.values() for field in shown.get(name) or ()]
        known = (
            _known(
                node["known"], event, [*action.cast, place or "?"], proved, accused_of(source).scalar == name
            )
            if action and event
            else None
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
                    known=known,
                    elsewhere=elsewhere,
                ),
            )


def _witnesses(source: WorldSource, node: Node, events: list[EventSource]) -> Iterator[tuple[str, Changes]]:
    """From a mapping, or a list of names and mappings."""
    for item in node.items():
        for who, wrong in item.entries() if item.is_mapping else [(item, Node(source.report, item.place))]:
            yield source.known_or_dealt(who, "character"), read_changes(source, wrong, events)


def _known(
    node: Node, event: EventSource, values: list[str], proved: list[str], is_asked: bool
) -> list[str] | None:
    """By default, what is neither the doer, nor dealt, nor for a thing to prove."""
    if node.is_list or (node.scalar or "").casefold() in ("place", *event.roles):
        return read_fields(node, event.roles, event.name)
    if not node.flag(is_asked) and not is_asked:
        return None
    fields = list(zip([*event.roles, "place"], values, strict=True))[1:]
    return [field for field, value in fields if not value.startswith("?") and field not in proved]


def read_proofs(source: WorldSource) -> Proofs:
    """For each thing, the entries of history that it is evidence of: all of each, or some of its fields."""
    history, proofs = source.section("history").by_id(), Proofs()
    for thing, node in source.things.items():
        for item in node["proves"].items():
            for key, fields in item.entries() if item.is_mapping else [(item, Node(item.report, item.place))]:
                if (name := key.id()) not in history:
                    if not source.names.unsure:
                        key.add(problems.UNKNOWN_HISTORY, history, name=name)
                    continue
                key.refer("history")
                entry = history[name]
                kind, *cast = (entry["do"] if entry.is_mapping else entry).text().replace(
                    ",", " "
                ).split() or [""]
                event = source.events.get(type_key(kind, len(cast)))
                is_whole = not fields or fields.scalar == "true" or event is None
                shown = None if is_whole or not event else read_fields(fields, event.roles, event.name)
                proofs.setdefault(thing, {})[name] = shown
    return proofs
