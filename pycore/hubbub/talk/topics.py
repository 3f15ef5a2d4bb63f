"""What the player could bring up, as queries for the menus of a conversation.

None looks past what they know.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypedDict

from hubbub.gossip.matters import Matters
from hubbub.gossip.minds import Minds
from hubbub.logic.named import UNTRACKED, Arguments, BuiltIn, matching
from hubbub.logic.sentence import Token
from hubbub.logic.shapes import Shape
from hubbub.world.bundle import PLAYER, SOMEONE, TELL, UNKNOWNS, type_key
from hubbub.world.event import cast_of, doer_of

_KINDS = dict(zip(UNKNOWNS, ("person", "thing", "place"), strict=True))


class ConversationData(TypedDict):
    """`settings` are the library's, each with its values.

    `tales` are the events that may always be made up.
    """

    settings: dict[str, list[Token]]
    tales: list[str]


class Topics:
    """`familiar` gives the people whom the player has met, and the places where they have been."""

    def __init__(self, part: ConversationData, minds: Minds, matters: Matters) -> None:
        self._matters = matters
        self._part = part
        self._minds = minds
        self._world = minds.world
        self.familiar: Callable[[], Iterable[str]] = tuple
        accounts, today = (PLAYER, "accounts"), ("date", "tick", None)
        settings = [(key, value) for key, values in part["settings"].items() for value in values]
        others = [(who,) for who in self._world.characters if who != PLAYER]
        self._answer("talk_setting", lambda _: settings)
        self._answer("conversable", lambda _: others)
        self._answer("known", self._known, (UNTRACKED,))
        self._answer("tale", lambda _: minds.accounts.derived("tales", lambda: [*self._tales()]), accounts)
        self._answer("part", self._parts, accounts)
        self._answer("version", self._versions, accounts)
        self._answer("occasion", lambda _: self._occasions(), accounts, today)

    def _answer(
        self, name: str, rows: Callable[[Arguments], Iterable[Sequence[Token]]], *reads: Shape
    ) -> None:
        self._world.db.named.built_in[name] = BuiltIn(lambda given: matching(given, rows(given)), reads)

    def _known(self, arguments: Arguments) -> Iterator[tuple[str, str]]:
        """`known ?x ?kind`: whatever is here, is familiar, or has been named. The order is the game's own."""
        world, here = self._world, self._world.where.get(PLAYER, "")
        names = {
            *self.familiar(),
            here,
            *world.at.get(here, ()),
            *(world.locations[here]["exits"] if here else ()),
        }
        names.update(thing for thing, holder in world.thing_at.items() if holder in (here, PLAYER))
        named = self._minds.accounts.derived("named", self._named)
        for kind, ids in (("person", world.characters), ("thing", world.things), ("place", world.locations)):
            wanted = ids if arguments[0] is None else [str(arguments[0])] * (arguments[0] in ids)
            yield from ((name, kind) for name in wanted if name in names or name in named)

    def _named(self) -> set[str | None]:
        return {
            name
            for each in self._minds.accounts.notable.values()
            for name in (*cast_of(each.version), *each.company, each.teller, each.cited, each.version.place)
        }

    def _tales(self) -> Iterator[tuple[Token, ...]]:
        """`tale ?type ?count ?n ?kind`: each role of each event that could be made up."""
        heard_of = {
            type_key(each.version.type, len(each.version.roles))
            for each in self._minds.accounts.notable.values()
        }
        history = self._minds.part["history"]
        unique = [TELL, *(history[str(name)]["type"] for name in self._part["settings"].get("accuse", ()))]
        for key, kind in self._world.event_types.items():
            is_fit = kind["name"] in self._part["tales"] or (key in heard_of and kind["name"] not in unique)
            if kind["description"] and is_fit:
                unknowns = kind["unknowns"]
                yield from (
                    (kind["name"], len(unknowns), at, _KINDS[each]) for at, each in enumerate(unknowns, 1)
                )

    def _versions(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`version ?matter ?account`: the first account to give each version."""
        account = self._minds.accounts.by_id.get(str(arguments[0]))
        if matter := account and self._matters.of(account):
            firsts = {each.version[2:]: each.id for each in reversed(matter.accounts)}
            yield from (
                (str(arguments[0]), each.id) for each in matter.accounts if each.id in firsts.values()
            )

    def _occasions(self) -> Iterator[tuple[Token, ...]]:
        """`occasion ?matter`: one for each moment of history, and for each recent one that is in doubt."""
        earliest = self._world.clock.tick - self._minds.part["whereabouts"]
        for tick, accounts in self._minds.accounts.by_moment.items():
            if tick < 0 or (tick > earliest and any(each.kind != "seen" for each in accounts)):
                moment = self._matters.at(tick)
                doubtful = (
                    each
                    for each in moment.matters
                    if tick < 0 or moment.clashes or doer_of(each.topic) == SOMEONE
                )
                if best := max(
                    doubtful, key=lambda each: self._minds.kind(each.topic)["interest"], default=None
                ):
                    yield (best.id,)

    def _parts(self, arguments: Arguments) -> Iterator[tuple[Token, ...]]:
        """`part ?account ?field ?value ?kind`: each role of an account, and its place."""
        if account := self._minds.accounts.by_id.get(str(arguments[0])):
            fields = self._world.fields_of(account.version)
            for field in (*dict(account.version.roles), "place"):
                value = str(fields[field])
                yield (
                    account.id,
                    field,
                    value,
                    _KINDS.get(self._world.unknown_for(value) or value, _KINDS[SOMEONE]),
                )
