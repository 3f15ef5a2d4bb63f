"""Reads a game's world files into the world's part of the bundle."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.facts import RESERVED
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.report import slip_of
from hubbub.compiler.symbols import Kind
from hubbub.compiler.translation.units import Strings
from hubbub.compiler.world import cast, deal, events, places, society
from hubbub.compiler.world.name_forms import preposition, read_name_forms
from hubbub.compiler.world.phrases import read_phrases
from hubbub.compiler.world.source import WorldSource
from hubbub.text import Written, say
from hubbub.world.bundle import NOWHERE, PLAYER, SOMEONE, Wording
from hubbub.world.words.pronouns import FORMS


def read_world(
    folder: Folder, paths: Node, strings: Strings, extra_effects: Collection[str], language: str
) -> WorldSource:
    """Read the files that `paths` names. Call `finish` on the result once every reader has had its turn."""
    source = WorldSource(folder, paths, strings, extra_effects)
    source.bundle["english"] = language.casefold().replace("_", "-").partition("-")[0] == "en"
    # Whatever can be named is declared before anything that can name it is read.
    places.read_clock(source)
    society.read_stats(source)
    society.read_traits(source)
    _declare_ids(source, paths)
    deal.declare_roles(source)
    events.declare_events(source)
    source.queries.declare(source.section("queries"))
    source.bundle["phrases"] = read_phrases(source)
    deal.read_deal(source)
    places.read_locations(source)
    places.read_things(source)
    places.read_verbs(source)
    society.read_social_rules(source)
    events.read_events(source)
    cast.read_characters(source)
    return source


def _declare_ids(source: WorldSource, paths: Node) -> None:
    data = source.bundle
    cast = list(_declared(source, "characters", "character", source.characters))
    if PLAYER not in source.characters:
        if meant := next(
            (name for name in source.characters if slip_of(name, [PLAYER]) and name[0] in "pP"), None
        ):
            source.report.add(problems.MISSPELT_PLAYER, source.declared_at[meant], name=meant)
        source.characters[PLAYER], source.declared_at[PLAYER] = Node(source.report, paths.place), paths.place
        (you,) = say("You").parts
        assert isinstance(you, Written)
        cast.insert(0, (PLAYER, [you.context, you.source], source.characters[PLAYER]))
    for name, label, _ in cast:
        data["characters"][name] = {
            "name": label,
            "pronouns": FORMS[0],
            "has_pronouns": False,
            "forms": list(FORMS),
            "knot": None,
            "location": None,
            "schedule": [],
            "traits": [],
            "stats": {},
            "relationships": {},
        }
    for name, label, node in _declared(source, "locations", "place", source.locations):
        word, traits = preposition(label[1], node["preposition"]), node["traits"].ids()
        data["locations"][name] = {"name": label, "preposition": word, "exits": [], "traits": traits}
    for name, label, node in _declared(source, "things", "thing", source.things):
        traits = node["traits"].ids()
        data["things"][name] = {"name": label, "location": None, "knot": None, "area": None, "traits": traits}


def _declared(
    source: WorldSource, section: str, kind: Kind, nodes: dict[str, Node]
) -> Iterator[tuple[str, Wording, Node]]:
    """Each sound id with its display name, which is made from the id if none is written."""
    for key, node in source.section(section).entries():
        name = key.id()
        if name in (SOMEONE, NOWHERE) or (name in RESERVED and nodes is not source.things):
            key.add(problems.RESERVED_NAME, name=name, noun="a character or a location")
        elif name in source.declared_at:
            key.add(problems.DUPLICATE_ID, name=name, first=source.declared_at[name])
        elif name:
            key.declare(kind)
            source.declared_at[name], nodes[name] = key.place, node
            plain = Node(key.report, key.place, name[0].upper() + name[1:].replace("_", " "))
            label = source.label(node.first("name", "displayName"), f"name:{name}", plain)
            read_name_forms(source, name, kind, label, node)
            yield name, label, node
