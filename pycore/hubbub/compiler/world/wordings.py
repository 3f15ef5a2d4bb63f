"""Reads a writer's text for a player, and offers translators each way in which it can be worded."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import islice, product

from hubbub.compiler.catalogue import world as problems
from hubbub.compiler.files.yaml_nodes import Node
from hubbub.compiler.translation.units import Strings, Unit
from hubbub.text import escape_braces
from hubbub.world.bundle import Wording, WorldData
from hubbub.world.words.grammar import (
    FIRST,
    MARK,
    SECOND,
    SOMEWHERE,
    UNSAID,
    Mention,
    Person,
    has_pronouns,
    reworded,
)

_BRACKETED = re.compile(r"\[\??(\w[\w-]*)(\.[\w'’]+)?\]")
_MOST_WORDINGS = 500


class Wordings:
    """`described` keeps the units that a speaker or the player may be in, and `used` every role that is
    named.
    """

    def __init__(self, strings: Strings, used: set[str]) -> None:
        self._strings = strings
        self._used = used
        self.described: list[tuple[Unit, Node]] = []
        self.marks: list[tuple[str, Node]] = []

    def read(
        self, node: Node, context: str, roles: Collection[str], *, is_description: bool
    ) -> Wording | None:
        """`[role]` becomes a placeholder, and so does `[role.their]`."""
        misspelt: set[str] = set()

        def placeholder(found: re.Match[str]) -> str:
            if found[1] in roles:
                self._used.add(found[1])
                self.marks += [(found[2][1:], node)] if found[2] else []
                return f"{{{found[1]}{found[2] or ''}}}"
            if roles:
                misspelt.add(found[0])
            return found[0]

        source = _BRACKETED.sub(placeholder, escape_braces(node.text()))
        for written in node.snippet.findall(_BRACKETED) if misspelt else ():
            if written.text in misspelt:
                name = written.text.strip("[?]").partition(".")[0]
                written.add(problems.UNKNOWN_PLACEHOLDER, roles, name=name)
        if not source:
            return None
        plain, mentions, _ = reworded(source, {}) if roles else (source, (), "")
        self._strings.append(Unit(context, plain, node.place, placeholders=tuple(_notes(mentions, {}))))
        if is_description:
            self.described.append((self._strings[-1]._replace(source=source), node))
        return [context, source]

    def offer_every_person(self, world: WorldData) -> None:
        """Such as "[a] am" for "[a] is". A description whose grammar is in doubt is reported."""
        others = [UNSAID, *dict.fromkeys(tuple(each["forms"]) for each in world["characters"].values())]
        places = {
            "place",
            *(
                role
                for kind in world["events"].values()
                for role, unknown in zip(kind["roles"], kind["unknowns"], strict=True)
                if unknown == "somewhere"
            ),
        }
        for unit, node in self.described:
            plain = reworded(unit.source, {}).source
            offered = {plain}
            for persons in islice(_castings(unit.source, others, places), _MOST_WORDINGS):
                source, mentions, doubt = reworded(unit.source, persons)
                if doubt:
                    role = next(role for role, person in persons.items() if person in (FIRST, SECOND))
                    node.add(problems.DOUBTFUL_WORD, word=doubt, role=role)
                    break
                if source not in offered:
                    offered.add(source)
                    is_personal = not {FIRST, SECOND, SOMEWHERE}.isdisjoint(persons.values())
                    note = "with the speaker or the player in it" if is_personal else "for other pronouns"
                    self._strings.append(
                        Unit(
                            unit.context,
                            source,
                            unit.place,
                            f'"{plain}", {note}',
                            placeholders=tuple(_notes(mentions, persons)),
                            form_of="" if is_personal else plain,
                        )
                    )


def _castings(source: str, others: list[Person], places: Collection[str]) -> Iterator[dict[str, Person]]:
    """Each way to give persons to the roles, with the fewest I and you first."""
    roles = [role for role in dict.fromkeys(role for role, _ in MARK.findall(source)) if role != "time"]
    people = [None, *(others if has_pronouns(source) else ()), FIRST, SECOND]
    for persons in product(*([None, SOMEWHERE] if role in places else people for role in reversed(roles))):
        yield {role: person for role, person in zip(roles, reversed(persons), strict=True) if person}


def _notes(mentions: tuple[Mention, ...], persons: dict[str, Person]) -> Iterator[tuple[str, str]]:
    for name, role, case, _, pronoun, _ in mentions:
        if pronoun:
            yield name, f'the pronoun of {role} that stands for "{pronoun}"'
        elif persons.get(role) in (FIRST, SECOND):
            yield name, f'"{persons[role][0]}", {case}'
        else:
            yield name, f"the name of whoever or whatever is {role}"
