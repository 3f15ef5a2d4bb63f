"""Reads `conversation`, and finds which of the library's files a game needs."""

from __future__ import annotations

from hubbub.compiler import library
from hubbub.compiler.catalogue import gossip as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.world.sections import is_on
from hubbub.compiler.world.source import WorldSource
from hubbub.logic.sentence import Token
from hubbub.play.bundle import JournalData
from hubbub.talk.topics import ConversationData

MOVES = (
    "news", "opinions", "events", "things", "whereabouts", "sources",
    "tell", "invent", "show", "confront", "wait",
)  # fmt: skip
PATIENCE = 12


def settings_of(source: WorldSource) -> Node:
    node = source.section("conversation")
    return node if node.is_mapping else Node(node.report, node.place)


def accused_of(source: WorldSource) -> Node:
    """The entry of history that the accusation is about."""
    accuse = settings_of(source)["accuse"]
    return accuse.require("event") if accuse.is_mapping else accuse


def move_label(event: Node) -> Node:
    deed = event["autonomous"]
    return event["label"] or (deed["label"] if deed.is_mapping else Node(event.report, event.place))


def library_files(source: WorldSource) -> list[str]:
    is_talking = is_on(source.section("conversation"))
    wanted = (
        (library.CONVERSATION, is_talking),
        ([library.ACCUSING], is_talking and accused_of(source)),
        ([library.EVIDENCE], any(node.is_mapping and node["proves"] for node in source.things.values())),
        ([library.MOVES], any(move_label(event.node) for event in source.events.values())),
    )
    return [source.folder.library_file(name) for names, is_wanted in wanted if is_wanted for name in names]


def read_conversation(source: WorldSource, journal: JournalData | None) -> ConversationData | None:
    if not is_on(source.section("conversation")):
        return None
    node, gossip = settings_of(source), source.section("gossip")
    if not (gossip.is_mapping or gossip.flag(True)):
        gossip.add(problems.NO_GOSSIP)
    picked, left_out = (
        [item.one_of(MOVES, "") for item in node[key].items()] for key in ("moves", "without")
    )
    settings: dict[str, list[Token]] = {
        "move": [move for move in (picked if node["moves"] else MOVES) if move not in left_out],
        "clashes": ["marked" if journal is None or journal["clashes"] else "hidden"],
        "patience": [0 if node["patience"].scalar == "never" else node["patience"].integer(PATIENCE, 1)],
        "questionsPerTick": [node["questionsPerTick"].integer(0, 1)],
    }
    if event := accused_of(source):
        history = source.section("history").by_id()
        if event.id() in history:
            event.refer("history")
        elif not source.names.unsure:
            event.add(problems.UNKNOWN_HISTORY, history, name=event.text())
        proofs = node["accuse"]["proofs"].integer(1, 1, 9) if node["accuse"].is_mapping else 1
        settings |= {"accuse": [event.id()], "proofs": [proofs]}
    if node["tales"]:
        tales = [source.known(item, "event_type") for item in node["tales"].items()]
    else:
        tales = [event.name for event in source.events.values() if event.node.has("autonomous")]
    return {"settings": settings, "tales": tales}
