"""Everyone's memory as compact data, and back.

Each version of an event is written once, in a table. A first-hand belief is then one integer.
Indexes are rebuilt on load.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from hubbub.gossip.accounts import Account, Kind, told
from hubbub.gossip.history import dated
from hubbub.gossip.memory import Memory
from hubbub.gossip.microstories import gist_of
from hubbub.gossip.minds import Minds
from hubbub.gossip.records import Hop, Reaction, Record
from hubbub.gossip.salience import SALIENCE_LEVELS
from hubbub.gossip.trace import Belief, Microstory, Word
from hubbub.world import saved
from hubbub.world.bundle import PLAYER, SOMEONE, TELL, type_key
from hubbub.world.event import Event, cast_of, recast, said_in

_CODES = 2 * (SALIENCE_LEVELS + 1)
"""A belief's code is its version's number, its salience, and whether it is protected, in one integer."""


class Writer:
    """Makes the state. `events` holds each record's origin, and `versions` what differs from one.

    Most who react to an event are `unmoved`, since no rule holds for them, and need only be named.
    """

    def __init__(self, minds: Minds) -> None:
        self._minds = minds
        self._origins = {name: number for number, name in enumerate(minds.records.by_id)}
        self._versions: dict[Event, int] = {}
        self._reactions: dict[Reaction, int] = {}
        self._fades: dict[float, int] = {}
        self._codes: dict[Belief, int] = {}

    def state(self) -> dict[str, Any]:
        records, memories = self._minds.records, self._minds.memories
        state = {
            "events": [self._record(record) for record in records.by_id.values()],
            "named": list(records.named),
            "beliefs": {
                who: [
                    self._codes.get(belief) or self._belief(belief) for belief in memory.beliefs.held.values()
                ]
                for who, memory in memories.items()
            },
            "accounts": list(map(self._account, self._minds.accounts.by_id.values())),
            "caught": [[*pair, count] for pair, count in self._minds.trusts.caught.items()],
            "stories": {
                who: [self._story(story) for story in memory.stories.held.values()]
                for who, memory in memories.items()
                if memory.stories.held
            },
        }
        reactions = list(map(self._reaction_row, self._reactions))
        versions = [[self._origins[v.id], v.type, cast_of(v), v.place] for v in self._versions]
        return {**state, "reactions": reactions, "versions": versions, "fades": list(self._fades)}

    def _number(self, version: Event) -> int:
        if version == self._minds.records.by_id[version.id].origin:
            return self._origins[version.id]
        return self._versions.setdefault(version, len(self._origins) + len(self._versions))

    def _reaction(self, reaction: Reaction) -> int:
        return self._reactions.setdefault(reaction, len(self._reactions))

    def _reaction_row(self, reaction: Reaction) -> list[Any]:
        row = [int(reaction.standing), reaction.version and self._number(reaction.version)]
        if reaction.changes or reaction.done:
            return [*row, list(map(list, reaction.changes)), list(reaction.done)]
        return row

    def _record(self, record: Record) -> list[Any]:
        event = record.origin
        more: dict[str, Any] = {}
        if event.details:
            more["details"] = dict(event.details)
        if not record.real:
            more["invented"] = True
        if record.trail:
            more["trail"] = [
                [*told[:3], self._number(told.said), told.taken and self._number(told.taken)]
                for told in record.trail
            ]
        for key, versions in (("debunked", record.debunked), ("witnesses", record.witnesses)):
            if versions:
                more[key] = {who: self._number(version) for who, version in versions.items()}
        for who in sorted(record.reactions):
            for subject, reaction in sorted(record.reactions[who].items()):
                if subject != event.id:
                    more.setdefault("stories", {}).setdefault(subject, {})[who] = self._reaction(reaction)
                elif (
                    reaction.standing
                    and reaction.version == event
                    and not (reaction.changes or reaction.done)
                ):
                    more.setdefault("unmoved", []).append(who)
                else:
                    more.setdefault("moved", {})[who] = self._reaction(reaction)
        return [event.id, event.number, event.tick, event.type, cast_of(event), event.place, more]

    def _belief(self, belief: Belief) -> int | list[Any]:
        version = belief.version
        code = self._number(version) * _CODES + belief.salience_level * 2 + belief.is_protected
        if (
            belief.source is None
            and not belief.words
            and belief.learnt == belief.since == version.tick
            and belief.credit == 1
            and belief.first == self._minds.kind(version)["interest"]
        ):
            return self._codes.setdefault(belief, code)
        row = [code, belief.source, belief.learnt, belief.since, belief.first, belief.credit]
        if len(belief.words) == 1 and belief.words[0] == Word(
            belief.source, version, 1, belief.since, belief.credit
        ):
            return [*row, 1]
        words = [[word.source, self._number(word.version), *word[2:]] for word in belief.words]
        return [*row, words, belief.denies] if words else row

    def _account(self, account: Account) -> int | list[Any]:
        number = self._number(account.version)
        return (
            number
            if account.kind == "seen"
            else [*account[:2], number, *account[3:9], list(account.company), *account[10:]]
        )

    def _story(self, story: Microstory) -> list[Any]:
        reaction = story.reaction and self._reaction(story.reaction)
        fade = self._fades.setdefault(story.fade, len(self._fades))
        weights = [story.number, story.learnt, story.since, story.salience_level, fade, story.first]
        return [story.pattern, dict(story.bindings), list(story.events), story.source, reaction, *weights]


def _within(data: object, low: float, high: float) -> float:
    number = saved.number(data)
    if not low <= number <= high:
        raise ValueError(f"{number} is not from {low} to {high}")
    return number


def _weight(data: object) -> float:
    return _within(data, 1e-12, 1e12)


class Reader:
    """Takes up a state in new minds. Whatever the game no longer has is dropped, or becomes `someone`."""

    def __init__(self, minds: Minds, state: dict[str, Any]) -> None:
        self._minds = minds
        self._world = minds.world
        self._state = state
        self._table: list[Event | None] = []
        self._reactions: list[Reaction] = []
        self._shared: dict[int, Belief] = {}

    def restore(self) -> None:
        state, records, memories = self._state, self._minds.records, self._minds.memories
        history = dated(self._minds.part["history"])
        for name, number, tick, kind, cast, place, more in state["events"]:
            details = tuple([(path, saved.text(held)) for path, held in more.get("details", {}).items()])
            bare = Event(
                saved.text(name), saved.integer(number), "", (), (), None, saved.integer(tick), details
            )
            self._table.append(self._version(bare if number >= 0 else history.get(name), kind, cast, place))
        for origin, kind, cast, place in state["versions"]:
            self._table.append(self._version(self._table[origin], kind, cast, place))
        self._reactions = [self._reaction(*row) for row in state["reactions"]]
        for origin, row in zip(self._table, state["events"], strict=False):
            if origin:
                self._record(records.of(origin, not row[6].get("invented")), row[6])
        records.named = {name: None for name in state["named"] if name in records.by_id}
        for who, memory in memories.items():
            # The player's beliefs do not fade, so they are never the same as another's.
            shared = {} if who == PLAYER else self._shared
            beliefs = [
                (type(row) is int and shared.get(row)) or self._belief(memory, row, shared)
                for row in state["beliefs"].get(who, ())
            ]
            stories = [self._story(*row) for row in state["stories"].get(who, ())]
            memory.fill(list(filter(None, beliefs)), list(filter(None, stories)))
        accounts = (
            filter(None, map(self._account, state["accounts"]))
            if "accounts" in state
            else self._recollected()
        )
        self._minds.accounts.fill(accounts)
        for hearer, teller, count in state.get("caught", ()):
            self._minds.trusts.caught[saved.text(hearer), saved.text(teller)] = abs(saved.integer(count))
        accounted = Counter(account.version.id for account in self._minds.accounts.by_id.values())
        for name, record in records.by_id.items():
            record.accounts = accounted[name]
            records.review(record)

    def _known(self, name: object) -> str:
        word = saved.text(name)
        return SOMEONE if word in self._state["beliefs"] and word not in self._minds.memories else word

    def _version(self, origin: Event | None, name: object, cast: list[object], place: object) -> Event | None:
        kind = self._world.event_types.get(type_key(saved.text(name), len(cast)))
        if origin is None or kind is None:
            return None
        where = saved.optional_text(place)
        return recast(origin._replace(place=where), list(map(self._known, cast)), kind)

    def _reaction(
        self, standing: int, version: int | None, changes: Iterable[Any] = (), done: Iterable[Any] = ()
    ) -> Reaction:
        reaction = Reaction()
        reaction.standing = bool(standing)
        reaction.version = None if version is None else self._table[version]
        reaction.changes = tuple(
            (saved.text(owner), saved.optional_text(target), saved.text(stat), saved.number(amount))
            for owner, target, stat, amount in changes
        )
        reaction.done = tuple(map(saved.text, done))
        return reaction

    def _record(self, record: Record, more: dict[str, Any]) -> None:
        if "trail" in more:
            record.trail = tuple(filter(None, [self._hop(*row) for row in more["trail"]]))
        for key, versions in (("debunked", record.debunked), ("witnesses", record.witnesses)):
            for who, number in more.get(key, {}).items():
                if version := self._table[number]:
                    versions[who] = version
        for who in more.get("unmoved", ()):
            reaction = record.reactions.setdefault(saved.text(who), {})[record.origin.id] = Reaction()
            reaction.standing, reaction.version = True, record.origin
        for subject, numbers in {**more.get("stories", {}), record.origin.id: more.get("moved", {})}.items():
            for who, number in numbers.items():
                record.reactions.setdefault(who, {})[subject] = self._reactions[number]

    def _hop(self, teller: object, hearer: object, tick: object, said: int, taken: int | None) -> Hop | None:
        version, left = self._table[said], None if taken is None else self._table[taken]
        return version and Hop(self._known(teller), self._known(hearer), saved.integer(tick), version, left)

    def _source(self, name: object) -> str | None:
        return None if name is None else self._known(name)

    def _belief(self, memory: Memory, row: int | list[Any], shared: dict[int, Belief]) -> Belief | None:
        number, flags = divmod(saved.integer(row[0] if isinstance(row, list) else row), _CODES)
        version, (salience_level, is_protected), make = (
            self._table[number],
            divmod(flags, 2),
            self._minds.belief,
        )
        if version is None:
            return None
        record = self._minds.records.by_id[version.id]
        if not isinstance(row, list):
            shared[row] = make(
                memory,
                record,
                version,
                is_protected=bool(is_protected),
                learnt=version.tick,
                salience_level=salience_level,
            )
            return shared[row]
        _, source, learnt, since, first, credit, *more = row
        belief = make(
            memory,
            record,
            version,
            self._source(source),
            first=_weight(first),
            since=saved.integer(since),
            credit=_weight(credit),
            is_protected=bool(is_protected),
            learnt=saved.integer(learnt),
            salience_level=salience_level,
        )
        if more == [1]:
            belief.words = (Word(belief.source, version, 1, belief.since, belief.credit),)
        elif more:
            belief.words = tuple(filter(None, [self._word(*word) for word in more[0]]))
            belief.denies = self._source(more[1])
        return belief

    def _word(
        self, source: object, number: int, share: object, since: object, credit: object, *claims: object
    ) -> Word | None:
        version, (is_first_hand, clears) = self._table[number], claims
        weights = _weight(share), saved.integer(since), _weight(credit)
        return version and Word(
            self._source(source), version, *weights, bool(is_first_hand), self._source(clears)
        )

    def _account(self, row: int | list[Any]) -> Account | None:
        if not isinstance(row, list):
            return (version := self._table[row]) and Account(version.id, "seen", version, version.tick)
        name, kind, number, tick, teller, hearer, standing, cited, denies, company, is_whole, is_false = row
        if kind not in get_args(Kind) or standing not in ("", "saw", "heard"):
            raise ValueError("an account is of no known kind")
        return (version := self._table[number]) and Account(
            saved.text(name),
            kind,
            version,
            saved.integer(tick),
            self._source(teller),
            self._source(hearer),
            standing,
            self._source(cited),
            bool(denies),
            tuple(map(self._known, company)),
            bool(is_whole),
            bool(is_false),
        )

    def _recollected(self) -> Iterator[Account]:
        """A save of format 1 has no accounts, but the player's testimony and sightings hold them."""
        for belief in self._minds.memories[PLAYER].beliefs.held.values():
            version = belief.version
            if version.type == TELL:
                subject = self._minds.records.by_id.get(dict(version.details).get("about", ""))
                said = subject and said_in(version, subject.origin, self._world.event_types)
                yield from [told(version, said)] if said and said.type != TELL else ()
            elif belief.source is None and max(0, version.tick) == belief.learnt:
                yield Account(version.id, "seen", version, version.tick)
            elif belief.source is None:
                yield Account(f"{version.id}:0", "proved", version, belief.learnt)

    def _story(
        self,
        name: str,
        bound: dict[str, Any],
        events: list[Any],
        source: object,
        reaction: int | None,
        *numbers: object,
    ) -> Microstory | None:
        pattern = self._minds.microstories.patterns.get(name)
        if pattern is None or set(bound) != set(pattern["variables"]) or len(events) != len(pattern["steps"]):
            return None
        bindings = tuple([(variable, saved.value(bound[variable])) for variable in pattern["variables"]])
        number, learnt, since, salience_level, fade = map(saved.integer, numbers[:5])
        gist, first = gist_of(name, bindings), _weight(numbers[5])
        story = Microstory(gist.id, number, self._source(source), learnt, since, salience_level)
        _within(salience_level, 0, SALIENCE_LEVELS)
        evidence, fading = tuple(map(saved.text, events)), _within(self._state["fades"][fade], 0, 1e3)
        self._minds.microstories.complete(story, gist, evidence, first, fading)
        story.reaction = None if reaction is None else self._reactions[reaction]
        return story
