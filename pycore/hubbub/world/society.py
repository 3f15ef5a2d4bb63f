"""Traits, stats, relationships and social rules, each written through to the database."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from math import inf
from typing import Any

from hubbub.logic.database import Database
from hubbub.logic.facts import Facts
from hubbub.logic.query import Query, load_query
from hubbub.logic.sentence import Token
from hubbub.logic.shapes import Memo
from hubbub.logic.tree import LEAF, Node, View, value
from hubbub.stores import Tracker
from hubbub.world import saved
from hubbub.world.bundle import ModifierData, TraitData, WorldData
from hubbub.world.cause import Cause, Causes
from hubbub.world.clock import Clock
from hubbub.world.holder import Held, Holder
from hubbub.world.stat import final_value

FACTS = Facts("""
    <character>.traits.<trait>  <character>.stats.<stat>!<number>
    <character>.relationships.<character>.traits.<relationship_trait>
    <character>.relationships.<character>.type!<relationship_trait>
    <character>.relationships.<character>.stats.<relationship_stat>!<number>
    <location>.traits.<label>  things.<thing>.traits.<label>
""")

Key = tuple[str, str | None]
"""An owner, and the target of their relationship or else None."""


class Society:
    """`agents` holds characters, locations and things. `relationships` is by owner, then target."""

    def __init__(self, data: WorldData, db: Database, clock: Clock, tracker: Tracker) -> None:
        self._note = tracker.note
        self._data = data
        self._db = db
        self._clock = clock
        self.holders: dict[Key, Holder] = {}
        self.agents: dict[str, Holder] = {}
        self.relationships: dict[str, dict[str, Holder]] = {name: {} for name in data["characters"]}
        self.causes = Causes(tracker)
        self._touching: dict[str, list[Holder]] = {name: [] for name in data["characters"]}
        self._timed: dict[tuple[str, str, str], int] = {}
        self.modifiers = lru_cache(4096)(self._modifiers_of)
        self._unmet: dict[tuple[str, ...], dict[str, float]] = {}
        self._unmet_pairs: dict[Any, dict[str, float]] = {}
        self._is_testing = False
        db.unmet_stats, db.unmet_reads = self._unmet_stats, tuple(self._rules.values())
        for name, character in data["characters"].items():
            self._enrol(Holder(name, None, (name,), data["stats"], character["stats"]))
        for name in data["locations"]:
            self._enrol(Holder(name, None, (name,), {}, {}))
        for name in data["things"]:
            self._enrol(Holder(name, None, ("things", name), {}, {}))

    def begin(self) -> None:
        """Give everyone whatever they start with and have never had."""
        for owner, character in self._data["characters"].items():
            for target, written in character["relationships"].items():
                if (owner, target) not in self.holders:
                    self._enrol(self._relationship(owner, target)).type = written["type"]
        for holder in self.holders.values():
            self._put(holder)
            for trait in self._starting_traits(holder):
                if trait not in holder.lost and not self._conflicts(holder, trait):
                    holder.traits.setdefault(trait, Held(self.causes.start))
            for trait in holder.traits:
                self._put(holder, "traits", trait)
            if holder.type:
                self._put(holder, "type", holder.type, last="!")
            holder.values.clear()
            self._refresh(holder, holder.stats)

    # Reading

    def stat(self, owner: str, target: str | None, name: str) -> float:
        """A final value. A relationship that does not exist has base values and social rules."""
        holder = self.holders.get((owner, target))
        if holder is not None:
            return holder.values[name]
        assert target is not None
        pair = owner if self._rules_name_owner else None, target
        values = self._unmet_pairs.get(pair)
        if values is None:
            values = self._unmet_values(self._passing(owner, target))
            self._unmet_pairs = self._db.memo(self._db.unmet_reads, purpose="unmet").keep(pair, values)
        return values[name]

    def _unmet_values(self, rules: tuple[str, ...]) -> dict[str, float]:
        if rules not in self._unmet:
            unmet = Holder("", "", (), self._data["relationship_stats"], {})
            unmet.rules = rules
            self._unmet[rules] = {stat: self._value(unmet, stat) for stat in unmet.stats}
        return self._unmet[rules]

    def _unmet_stats(self, owner: Token, target: Token) -> Node:
        """The same, for a query."""
        if owner == target or owner not in self.relationships or target not in self.relationships:
            return LEAF
        # To the social rules themselves, people who have not met are as they were written.
        work = self._db.work.done
        rules = () if self._is_testing else self._passing(str(owner), str(target))
        self._db.work.done = work
        return View(partial(self._unmet_values, rules), value)

    def unmet(self, owner: str, target: str) -> Holder:
        """A relationship as it would be if it came into being now."""
        holder = Holder(owner, target, (), self._data["relationship_stats"], {})
        holder.rules = self._passing(owner, target)
        return holder

    def traits_of(self, owner: str, target: str | None = None) -> dict[str, Held]:
        holder = self.holders.get((owner, target))
        return holder.traits if holder else {}

    def definition(self, holder: Holder, trait: str) -> TraitData | None:
        """What a trait does to this holder. The traits of locations and things are only labels."""
        return self._data["traits"].get(trait) if holder.owner in self.relationships else None

    # Changing

    def holder(self, owner: str, target: str | None) -> Holder:
        """An agent, or a relationship, which comes into being if it has to."""
        holder = self.holders.get((owner, target))
        if holder is None:
            assert target is not None
            holder = self._enrol(self._relationship(owner, target))
            self._put(holder)
            self._refresh(holder, holder.stats)
            self._apply_rules([holder])
        return holder

    def change_stat(self, owner: str, target: str | None, stat: str, amount: float, cause: Cause) -> float:
        """Gives how much of the amount the stat's bounds let through."""
        holder = self.holder(owner, target)
        self._note(holder)
        if amount := amount and holder.change(stat, amount):
            holder.remember(stat, amount, self.causes.pack(cause))
            self._refresh(holder, (stat,))
        return amount

    def take_back(self, owner: str, target: str | None, stat: str, amount: float, event: str | None) -> None:
        """Undo a change as if it had never been made, if what it changed still exists."""
        holder = self.holders.get((owner, target))
        if holder and stat in holder.changed:
            self._note(holder)
            holder.change(stat, -amount)
            holder.forget(stat, amount, event)
            self._refresh(holder, (stat,))

    def add_trait(self, owner: str, target: str | None, trait: str, ticks: int, cause: Cause) -> None:
        """Add a trait, for some ticks if they are above 0, unless it conflicts. The later end holds."""
        holder, ends = self.holder(owner, target), self._clock.tick + ticks if ticks > 0 else None
        old = holder.traits.get(trait)
        if self._conflicts(holder, trait) or (old and (old.expires or inf) >= (ends or inf)):
            return
        self._note(holder)
        self._note(self._timed)
        holder.traits[trait] = Held(self.causes.pack(cause), ends)
        if ends:
            self._timed[owner, target or "", trait] = ends
        else:
            self._timed.pop((owner, target or "", trait), None)
        if not old:
            holder.lost.pop(trait, None)
            self._put(holder, "traits", trait)
            self._traits_changed(holder)

    def remove_trait(self, owner: str, target: str | None, trait: str, cause: Cause) -> None:
        holder = self.holders.get((owner, target))
        if holder and trait in holder.traits:
            self._note(holder)
            self._note(self._timed)
            del holder.traits[trait]
            holder.lost[trait] = self.causes.pack(cause)
            self._timed.pop((owner, target or "", trait), None)
            self._db.remove((*holder.path, "traits", trait))
            if holder.type == trait:
                holder.type = None
                self._db.remove((*holder.path, "type"))
            self._traits_changed(holder)

    def set_type(self, owner: str, target: str, trait: str, cause: Cause) -> None:
        """Make a trait the relationship's type, in place of the last one."""
        holder = self.holder(owner, target)
        if holder.type and holder.type != trait:
            self.remove_trait(owner, target, holder.type, cause)
        self.add_trait(owner, target, trait, 0, cause)
        if trait in holder.traits:
            self._note(holder)
            holder.type = trait
            self._put(holder, "type", trait, last="!")

    def remove_relationship(self, owner: str, target: str) -> None:
        if holder := self.holders.get((owner, target)):
            self._note_pair(owner, target)
            self._note(self._timed)
            del self.holders[owner, target], self.relationships[owner][target]
            for name in dict.fromkeys((owner, target)):
                self._touching[name].remove(holder)
            for trait in holder.traits:
                self._timed.pop((owner, target, trait), None)
            self._db.remove(holder.path)

    def age_traits(self) -> None:
        """Remove the timed traits whose time is up."""
        now = Cause("time", self._clock.tick)
        for owner, target, trait in sorted(key for key, ends in self._timed.items() if ends <= now.tick):
            self.remove_trait(owner, target or None, trait, now)

    def apply_social_rules(self) -> None:
        """Test every relationship again, if what a rule reads has changed."""
        if not self._rules or self._tested.answers:
            return
        self._apply_rules([holder for holder in self.holders.values() if holder.target])
        self._tested.keep("all", True)

    # Saving

    def state(self) -> dict[str, Any]:
        return {"forms": self.causes.state(), "holders": [holder.state() for holder in self.holders.values()]}

    def restore(self, state: dict[str, Any], edited: bool) -> None:
        """Take up a save, whose facts are in the database already. If the game was `edited`, mend them."""
        self.causes.restore(state["forms"])
        for item in state["holders"]:
            owner, target = saved.text(item["owner"]), saved.optional_text(item.get("target"))
            holder = self.holders.get((owner, target))
            if holder is None and owner in self.relationships and target in self.relationships:
                holder = self._enrol(self._relationship(owner, target or ""))
            if holder is not None:
                holder.restore(item, self.causes)
                self._keep_what_exists(holder, edited)
            elif target is not None:
                self._db.remove((owner, "relationships", target))
        for holder in self.holders.values():
            holder.values = {stat: self._value(holder, stat) for stat in holder.stats}
        if edited:
            self.begin()

    def _keep_what_exists(self, holder: Holder, edited: bool) -> None:
        holder.rules = tuple(rule for rule in holder.rules if rule in self._rules and holder.target)
        is_label = holder.owner not in self.relationships
        for trait, (cause, expires) in list(holder.traits.items()):
            was_unwritten = (
                edited and cause == self.causes.start and trait not in self._starting_traits(holder)
            )
            if was_unwritten or not (is_label or trait in self._data["traits"]):
                del holder.traits[trait]
                self._db.remove((*holder.path, "traits", trait))
            elif expires is not None:
                self._timed[holder.owner, holder.target or "", trait] = expires
        if holder.type and holder.type not in holder.traits:
            holder.type = None
            self._db.remove((*holder.path, "type"))
        if edited:
            self._db.remove((*holder.path, "stats"))

    # Within

    def _relationship(self, owner: str, target: str) -> Holder:
        written = self._data["characters"][owner]["relationships"].get(target)
        stats, start = self._data["relationship_stats"], written["stats"] if written else {}
        return Holder(owner, target, (owner, "relationships", target), stats, start)

    def _enrol(self, holder: Holder) -> Holder:
        owner, target = holder.owner, holder.target
        if target is None:
            self.holders[owner, target] = self.agents[owner] = holder
        else:
            self._note_pair(owner, target)
            self.holders[owner, target] = holder
            self.relationships[owner][target] = holder
            for name in dict.fromkeys((owner, target)):
                self._touching[name].append(holder)
        return holder

    def _note_pair(self, owner: str, target: str) -> None:
        for each in (self.holders, self.relationships[owner], self._touching[owner], self._touching[target]):
            self._note(each)

    def _starting_traits(self, holder: Holder) -> list[str]:
        data, owner = self._data, holder.owner
        if holder.target is not None:
            written = data["characters"][owner]["relationships"].get(holder.target)
            return written["traits"] if written else []
        return (data["characters"].get(owner) or data["locations"].get(owner) or data["things"][owner])[
            "traits"
        ]

    def _conflicts(self, holder: Holder, trait: str) -> bool:
        definition = self.definition(holder, trait)
        return definition is not None and any(other in holder.traits for other in definition["conflicts"])

    def _put(self, holder: Holder, *rest: str | float, last: str = ".") -> None:
        path = (*holder.path, *rest)
        self._db.put(path, "." * (len(path) - 2) + last if len(path) > 1 else "")

    def _value(self, holder: Holder, stat: str) -> float:
        modifiers = self.modifiers(stat, holder.rules, *holder.traits)
        return final_value(holder.stats[stat], holder.base(stat), modifiers)

    def _modifiers_of(self, stat: str, rules: tuple[str, ...], *traits: str) -> list[ModifierData]:
        """Those of some traits, then those of some social rules."""
        sources = [self._data["traits"][trait]["modifiers"] for trait in traits]
        sources += [self._data["social_rules"][rule]["modifiers"] for rule in rules]
        return [modifier for modifiers in sources for modifier in modifiers if modifier["stat"] == stat]

    def _refresh(self, holder: Holder, stats: Iterable[str]) -> None:
        for stat in stats:
            now = self._value(holder, stat)
            if holder.values.get(stat) != now:
                holder.values[stat] = now
                self._put(holder, "stats", stat, now, last="!")

    def _traits_changed(self, holder: Holder) -> None:
        self._refresh(holder, holder.stats)
        if self._rules and not self._tested.answers:
            self._apply_rules([holder] if holder.target else self._touching.get(holder.owner, []))

    @property
    def _tested(self) -> Memo:
        """Holds an answer for as long as the last test of every relationship stands."""
        return self._db.memo(self._db.unmet_reads)

    @cached_property
    def _rules(self) -> dict[str, Query]:
        return {key: load_query(rule["query"]) for key, rule in self._data["social_rules"].items()}

    @cached_property
    def _rules_name_owner(self) -> bool:
        return any("owner" in query.variables for query in self._rules.values())

    @cached_property
    def _rules_read_stats(self) -> bool:
        return any(
            "stats" in shape for query in self._rules.values() for shape in self._db.named.shapes(query)
        )

    def _passing(self, owner: str, target: str) -> tuple[str, ...]:
        return tuple([key for key in self._rules if self._holds(key, owner, target)])

    def _holds(self, rule: str, owner: str, target: str) -> bool:
        self._is_testing = True
        try:
            return self._db.holds(self._rules[rule], {"owner": owner, "target": target})
        finally:
            self._is_testing = False

    def _apply_rules(self, relationships: list[Holder]) -> None:
        """Strip each relationship's rules and test them in order, so each sees only earlier ones."""
        for holder in relationships if self._rules else ():
            assert holder.target is not None
            if not self._rules_read_stats:
                self._set_rules(holder, self._passing(holder.owner, holder.target))
                continue
            self._set_rules(holder, ())
            for key in self._rules:
                if self._holds(key, holder.owner, holder.target):
                    self._set_rules(holder, (*holder.rules, key))

    def _set_rules(self, holder: Holder, rules: tuple[str, ...]) -> None:
        if rules != holder.rules:
            self._note(holder)
            holder.rules = rules
            self._refresh(holder, holder.stats)
