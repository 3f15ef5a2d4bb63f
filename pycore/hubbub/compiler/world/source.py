"""A game's world files, with the readers that every part of them shares."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.folder import Folder
from hubbub.compiler.files.snippet import Snippet
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.translation.units import Strings
from hubbub.compiler.world.calls import Calls
from hubbub.compiler.world.effects import Effects
from hubbub.compiler.world.names import Names
from hubbub.compiler.world.queries import Queries
from hubbub.compiler.world.sections import Sections
from hubbub.compiler.world.wordings import Wordings
from hubbub.errors import Place
from hubbub.logic.query import QueryData, load_query
from hubbub.world.bundle import TELL, EffectData, RuleData, Wording, WorldData
from hubbub.world.event import Action


class EventSource(NamedTuple):
    """An event type, and the node in which other readers find their own keys."""

    name: str
    roles: list[str]
    tags: list[str]
    node: Node


class WorldSource:
    """`bundle` is the world's part. Each item's node is kept by id; an event's, by `type_key`.

    `dealt` has the kind of each dealt role: "character", "location" or "thing".
    """

    def __init__(self, folder: Folder, paths: Node, strings: Strings, extra_effects: Collection[str]) -> None:
        self.folder = folder
        self.report = folder.report
        self.strings = strings
        self._sections = Sections(folder, paths)
        self.bundle: WorldData = {
            "fingerprint": 0,
            "english": True,
            "name_forms": {},
            "moments": {},
            "deal": {},
            "clock": {"times": [], "weekdays": [], "steps": 1, "first_time": 0, "first_weekday": 0},
            "stats": {},
            "relationship_stats": {},
            "traits": {},
            "social_rules": {},
            "characters": {},
            "locations": {},
            "things": {},
            "verbs": {},
            "events": {},
            "queries": {},
            "phrases": {},
        }
        self.stats = self.bundle["stats"]
        self.relationship_stats = self.bundle["relationship_stats"]
        self.named_queries = self.bundle["queries"]
        self.characters: dict[str, Node] = {}
        self.locations: dict[str, Node] = {}
        self.things: dict[str, Node] = {}
        self.traits: dict[str, Node] = {}
        self.events: dict[str, EventSource] = {}
        self.declared_at: dict[str, Place] = {}
        self.starting_traits: list[tuple[list[str], str, list[Node]]] = []
        self.names = Names(self.bundle, self.report, self._sections.broken)
        self.queries = Queries(self.report, self.named_queries, self._sections.broken)
        self.dealt: dict[str, str] = {}
        self.queries.dealt = self.dealt
        self.wordings = Wordings(strings, self.queries.used)
        self.calls = Calls(self.bundle, self.names, self.queries)
        self._effects = Effects(self.calls, self.queries, extra_effects)

    def section(self, key: str) -> Node:
        """A top-level key, merged from every file."""
        return self._sections[key]

    def finish(self) -> None:
        """Report the keys that no reader asked for."""
        self._sections.report_unread()

    def known(self, node: Node, kind: str) -> str:
        """A declared name of some kind, such as "location"; or nothing, and a report."""
        name = node.text()
        return self.names.check(kind, name, node.snippet.place) if node.scalar is not None else ""

    def known_or_dealt(self, node: Node, kind: str) -> str:
        """The same, or a dealt role with its `?`."""
        return self.dealt_role(node.snippet, kind) if node.text().startswith("?") else self.known(node, kind)

    def dealt_role(self, written: Snippet, kind: str) -> str:
        role = written.text[1:]
        if not self.queries.require(written, ()):
            return ""
        if kind in ("character", "location") and self.dealt[role] != kind:
            written.add(problems.WRONG_ROLE, name=written.text, has=self.dealt[role], wanted=kind)
            return ""
        return written.text

    def query(self, node: Node, given: Collection[str] = (), also: str = "") -> QueryData:
        """A query in YAML, which starts with `given` bound."""
        return self.queries.from_node(node, given, also).data

    def effects(self, node: Node, bound: Collection[str] = ()) -> list[EffectData]:
        return self._effects.read(node, bound)

    def rules(self, node: Node, given: Collection[str] = ()) -> list[RuleData]:
        """A list of `preconditions` with their `effects`."""
        rules: list[RuleData] = []
        for item in node.items():
            query = self.query(item["preconditions"], given)
            self.check_whole(item, "effects")
            bound = [*given, *load_query(query).binds]
            description = self.description(item["description"], "rule", bound)
            rules.append(
                {"query": query, "effects": self.effects(item["effects"], bound), "description": description}
            )
        return rules

    def check_whole(self, item: Node, *keys: str) -> None:
        """An item with conditions and nothing to do was most likely cut in two by a dash."""
        if item.is_mapping and item["preconditions"] and not any(map(item.has, keys)):
            item.key("preconditions").add(problems.IDLE_RULE, key=keys[0])

    def wording(self, node: Node, context: str, roles: Collection[str] = ()) -> Wording | None:
        """Text for a player, as a unit of translation. Any dealt role may be named beside the others."""
        return self.wordings.read(node, context, roles and [*roles, *self.dealt], is_description=False)

    def description(self, node: Node, context: str, roles: Collection[str]) -> Wording | None:
        """The same, for a sentence that may come to have "I" or "you" in it."""
        return self.wordings.read(node, context, [*roles, *self.dealt], is_description=True)

    def label(self, node: Node, context: str, default: Node) -> Wording:
        """A display name, or else the id in `default`."""
        return self.wording(node if node.text() else default, context) or [context, ""]

    def action(self, node: Node, bound: Collection[str] = ()) -> Action | None:
        """An event with its cast, as in `Confess chris ?who`. A `Tell` may end with what it is about."""
        if not (words := node.snippet.split(", \n")):
            return None
        name, *cast = words
        names = {variable.removeprefix("?") for variable in bound}
        are_sound = [self.queries.require(word, names) for word in cast if word.text[0] == "?"]
        is_telling = name.text.casefold() == TELL.casefold() and len(cast) == 3
        details = (("about", cast.pop().text),) if is_telling else ()
        kind = self.names.event(name.text, len(cast), name.place)
        are_sound += [
            bool(self.names.check("named", who.text, who.place)) for who in cast if who.text[0] != "?"
        ]
        return (
            Action(kind["name"], tuple(who.text for who in cast), details)
            if kind and all(are_sound)
            else None
        )
