"""Which storylets can play now, with which casts, and how likely each is."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from hubbub import limits
from hubbub.chance import weighted
from hubbub.errors import Place, PlayError
from hubbub.logic.database import NO_BINDINGS, Bindings, Row
from hubbub.logic.facts import Facts
from hubbub.logic.query import load_query
from hubbub.logic.tree import View, value
from hubbub.stores import Store, Tracker
from hubbub.storylets.storylet import Group, Instance, Storylet, StoryletsPart
from hubbub.storylets.tags import best_tagged, split_tags
from hubbub.text import Value
from hubbub.world.world import World

FACTS = Facts("played.<storylet>!<number>", view="played")


class Script(Protocol):
    """What casting needs of the story."""

    def token(self, variable: str) -> Value:
        """An Ink global, as one token of a query."""

    def weigh(self, function: str, instance: Instance) -> object:
        """What an Ink function returns for an instance, with its side effects discarded."""


class Observer(Protocol):
    """Is told what the game asks of its storylets, so that a playtest can say why one never played."""

    def wanted(self, name: str, given: Bindings) -> None: ...
    def sought(self, tags: tuple[str, ...] | None) -> None:
        """The tags are None when it is interruptions that are sought."""

    def entered(self, instance: Instance) -> None: ...


def _key(cast: Row, variables: Iterable[str]) -> str:
    return "\0".join(str(cast.get(name, "")) for name in variables)


class _Counts(Mapping[str, int]):
    """What queries see: the storylets that have not played, then the rest in the order that they did."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    def __getitem__(self, name: str) -> int:
        if name not in self._deck.storylets:
            raise KeyError(name)
        return self._deck.played.get(name, 0)

    def __iter__(self) -> Iterator[str]:
        played = self._deck.played
        return iter([*(name for name in self._deck.storylets if name not in played), *played])

    def __len__(self) -> int:
        return len(self._deck.storylets)


class Deck(Store):
    """A playthrough's storylets, and the record of what it has played."""

    KEPT = ("entries", "played", "_entered_at", "_once", "_interrupt_tick", "_interrupted")

    def __init__(self, part: StoryletsPart, world: World, script: Script, tracker: Tracker) -> None:
        self._tracker = tracker
        self.storylets = part["storylets"]
        self._part = part
        self._world = world
        self._script = script
        self.observer: Observer | None = None
        self.entries = 0
        self.played: dict[str, int] = {}
        self._entered_at: dict[str, int] = {}
        self._once: dict[str, dict[str, None]] = {}
        self._interrupt_tick = 0
        self._interrupted: dict[str, None] = {}
        self._verdicts: dict[str, dict[Any, bool]] = {}
        self._openings: dict[int, dict[Any, list[str]]] = {}
        counts = _Counts(self)
        world.db.mount(("played",), View(lambda: counts, value))
        world.db.flags["played"] = lambda name: name in self.played

    def get(self, name: str) -> Storylet:
        """The storylet of that id."""
        if name not in self.storylets:
            raise PlayError(f'no storylet is called "{name}". A storylet is a knot with a "# ---" header.')
        return self.storylets[name]

    # Casting

    def given(self, storylet: Storylet) -> Row:
        """The variables that `@using` binds before the query runs."""
        return {variable: self._script.token(name) for name, variable in storylet["using"]}

    def casts(self, name: str, bindings: Bindings = NO_BINDINGS) -> list[Instance]:
        """Every way that a storylet's query holds, whether or not it has played before."""
        storylet = self.get(name)
        given = {**self.given(storylet), **bindings} if storylet["using"] else bindings
        if self.observer:
            self.observer.wanted(name, given)
        db, query = self._world.db, load_query(storylet["query"])
        rows = db.rows(query, given)
        if not rows:
            if not given:
                self._verdicts[name] = db.memo(query, purpose="cast").keep(name, False)
            return []
        if name in self._once and (once := storylet["once"]) is not None:
            rows = [row for row in rows if _key(row, once) not in self._once[name]]
        return [Instance(name, row) for row in rows]

    def resting(self, name: str) -> int:
        """How many more storylets must be entered before this one's cooldown is over."""
        if name not in self._entered_at:
            return 0
        return max(0, self._entered_at[name] + self.storylets[name]["cooldown"] - self.entries)

    def spent(self, name: str) -> bool:
        """Whether a storylet has played, and may not play again."""
        return name in self.played and not self.storylets[name]["repeatable"]

    def fits(self, instance: Instance) -> bool:
        """Whether a saved instance still has a value for each parameter of its knot."""
        return set(self.storylets[instance.storylet]["arguments"]) <= instance.cast.keys()

    def eligible(self, names: Iterable[str]) -> list[Instance]:
        """The instances of these storylets that may play now."""
        found: list[Instance] = []
        verdicts = self._verdicts
        for name in names:
            is_open = verdicts[name].get(name) if name in verdicts else None
            if is_open is False or (name in self.played and (self.spent(name) or self.resting(name))):
                continue
            if is_open or self._is_open(name):
                found += self.casts(name)
        return found

    def _is_open(self, name: str) -> bool:
        """Whether a storylet's plain conditions hold. One that fails settles it until that one moves."""
        db, conditions = self._world.db, load_query(self.storylets[name]["query"]).conditions
        failed = next((each for each in conditions if not db.holds(each)), None)
        if failed and self.observer:
            self.observer.wanted(name, self.given(self.storylets[name]))
        self._verdicts[name] = db.memo(failed or conditions).keep(name, not failed)
        return not failed

    def tagged(self, asked: Sequence[str]) -> list[Instance]:
        """The eligible instances of the storylets that best match some tags."""
        if self.observer:
            self.observer.sought(tuple(asked))
        required, optional = split_tags(asked)
        if not all(tag in self._part["tagged"] for tag in required):
            return []
        groups = [self._part["tagged"][tag] for tag in required]
        group = min(groups, key=lambda group: len(group["all"]), default=None)
        if group and len(required) == 1 and not optional:
            return self.eligible(self._opened(group))
        # Which optional tags match best is decided before eligibility, so it needs the whole group.
        names = self.storylets if group is None else group["all"] if optional else self._opened(group)
        return self.eligible(best_tagged(names, lambda name: self.storylets[name]["tags"], asked))

    def interrupts(self) -> list[Instance]:
        """The instances that would break in now. Each cast does so at most once a tick."""
        if self.observer:
            self.observer.sought(None)
        instances = self.eligible(self._opened(self._part["interrupts"]))
        if self._interrupt_tick != self._world.clock.tick:
            return instances
        return [instance for instance in instances if self._interrupt_key(instance) not in self._interrupted]

    def _opened(self, group: Group) -> list[str]:
        """The storylets of a group that its gates do not rule out, in written order."""
        if not group["gates"]:
            return group["ungated"]
        opened = self._openings.get(key := id(group), {}).get(key)
        if opened is None:
            db, queries = self._world.db, tuple([load_query(gate["query"]) for gate in group["gates"]])
            names = dict.fromkeys(group["ungated"])
            for gate, query in zip(group["gates"], queries, strict=True):
                for row in db.rows(query):
                    names.update(dict.fromkeys(gate["opens"].get(str(row["gate"]), ())))
            opened = sorted(names, key=lambda name: self.storylets[name]["number"])
            self._openings[key] = db.memo(queries).keep(key, opened)
        return opened

    @staticmethod
    def _interrupt_key(instance: Instance) -> str:
        return f"{instance.storylet}\0{_key(instance.cast, sorted(instance.cast))}"

    # Drawing

    def weights(self, instances: Sequence[Instance]) -> tuple[Sequence[Instance], list[float]]:
        """The instances that a draw is among, which are the mandatory ones if any, and their weights."""
        among = [each for each in instances if self.storylets[each.storylet]["mandatory"]] or instances
        return among, [self._weight(instance) for instance in among]

    def _weight(self, instance: Instance) -> float:
        storylet = self.storylets[instance.storylet]
        weight = storylet["weight"]
        if isinstance(weight, int):
            return weight
        result = self._script.weigh(weight, instance)
        if not isinstance(result, int | float) or not abs(result) < 1e18:
            message = f'the weight function "{weight}" must return a number. End it with "~ return 1".'
            raise PlayError(message, Place(*storylet["place"]))
        return max(0, result)

    def draw(self, instances: Sequence[Instance]) -> Instance:
        """One of several instances, by weight."""
        if len(instances) == 1:
            return instances[0]
        return weighted(self._world.chance.draws("storylets"), *self.weights(instances))

    def note_entry(self, instance: Instance) -> None:
        """Count a play, and restart its cooldown."""
        name = instance.storylet
        storylet = self.storylets[name]
        if self.observer:
            self.observer.entered(instance)
        self._tracker.note(self)
        self.entries += 1
        self.played[name] = self.played.get(name, 0) + 1
        self._world.db.touch("played", name)
        if storylet["cooldown"]:
            self._entered_at[name] = self.entries
        if storylet["once"] is not None:
            seen = self._once.setdefault(name, {})
            self._tracker.note(seen)
            seen[_key(instance.cast, storylet["once"])] = None
            if len(seen) > limits.ONCE_CASTS:
                del seen[next(iter(seen))]
        if storylet["interrupt"]:
            if self._interrupt_tick != self._world.clock.tick:
                self._interrupt_tick, self._interrupted = self._world.clock.tick, {}
            self._interrupted[self._interrupt_key(instance)] = None

    def take_back(self, name: str) -> None:
        """Undo the count of a storylet's latest entry."""
        if name in self.played:
            self.played[name] -= 1
            if not self.played[name]:
                del self.played[name]
            self._entered_at.pop(name, None)
            if self._once.get(name):
                self._once[name].popitem()
            self._interrupted = {key: None for key in self._interrupted if key.partition("\0")[0] != name}
            self._world.db.touch("played", name)

    # Saving

    def revert(self, snapshot: Any) -> None:
        super().revert(snapshot)
        self._world.db.touch("played")

    def state(self) -> dict[str, Any]:
        """What has been played, by storylet."""
        return {
            "entries": self.entries,
            "played": dict(self.played),
            "enteredAt": dict(self._entered_at),
            "once": {name: list(keys) for name, keys in self._once.items()},
            "interruptTick": self._interrupt_tick,
            "interrupted": list(self._interrupted),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up a saved record, leaving out storylets that no longer exist."""

        def kept(key: str) -> Iterable[tuple[str, Any]]:
            return ((name, held) for name, held in state[key].items() if name in self.storylets)

        self.entries = int(state["entries"])
        self.played = {name: int(times) for name, times in kept("played")}
        self._entered_at = {name: int(entry) for name, entry in kept("enteredAt")}
        self._once = {name: dict.fromkeys(map(str, keys)) for name, keys in kept("once")}
        self._interrupt_tick = int(state["interruptTick"])
        self._interrupted = dict.fromkeys(map(str, state["interrupted"]))
        self._world.db.touch("played")
