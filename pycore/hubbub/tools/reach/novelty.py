"""How new a moment is, so that a search does not go round in circles."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from hubbub.compiler.model import Model
from hubbub.logic.query import load_query
from hubbub.logic.sentence import Sentence, Variable
from hubbub.play.probe import Driver
from hubbub.tools.playtest.spreads import final_values
from hubbub.world.bundle import PLAYER

FRESH, MIXED, STALE, SAME = range(4)
"""It has a fact that is new; a pair of facts that is; neither; or all its facts have been met together."""

_MOST_PAIRS = 4_000

Facts = frozenset[Hashable]


class Features:
    """What tells one moment from another: variables, stats, the writer's facts, and what is on offer."""

    def __init__(self, model: Model) -> None:
        inserts = (call.sentence for call in model.source.calls.nodes if call.name == "DbInsert")
        shapes = dict.fromkeys(_general(node.statement.sentences[0]) for node in inserts if node)
        self._queries = [
            load_query({"statements": [shape], "place": []}) for shape in shapes if shape[0] != "?"
        ]

    def of(self, driver: Driver) -> Facts:
        return frozenset(self._facts(driver))

    def _facts(self, driver: Driver) -> Iterator[Hashable]:
        world = driver.world
        yield from ((name, str(held)) for name, held in driver.ink_values.items())
        yield from final_values(driver)
        yield from (("at", world.where.get(PLAYER)), ("tick", world.clock.tick), ("in", driver.knot))
        yield from ((key, str.__str__(driver.label(at))) for at, key in enumerate(driver.option_keys()))
        for number, query in enumerate(self._queries):
            yield from ((number, *row.values()) for row in world.db.rows(query))
        yield from (("holds", row["it"]) for row in driver.simulation.query(f"things.?it.location!{PLAYER}"))
        if gossip := driver.simulation.gossip:
            told = gossip.minds.accounts.notable.values()
            yield from (("heard", each.teller, each.version.type, each.version.roles) for each in told)


def _general(sentence: Sentence) -> str:
    terms = [
        Variable(f"v{at}") if isinstance(term, Variable) else term for at, term in enumerate(sentence.terms)
    ]
    return str(Sentence(tuple(terms), sentence.operators))


class Novelty:
    """A fact counts as new again each time that the target is nearer than when it was last met."""

    def __init__(self) -> None:
        self._nearest: dict[Hashable, float] = {}
        self._pairs: set[int] = set()
        self._wholes: set[int] = set()

    def grade(self, facts: Facts, before: Facts, distance: float) -> int:
        if (whole := hash((facts, distance))) in self._wholes:
            return SAME
        self._wholes.add(whole)
        fresh = [fact for fact in facts if distance < self._nearest.get(fact, distance + 1)]
        self._nearest.update(dict.fromkeys(fresh, distance))
        changed, known = facts - before, len(self._pairs)
        if len(changed) * len(facts) <= _MOST_PAIRS:
            self._pairs.update(hash(a) ^ hash(b) for a in changed for b in facts)
        return FRESH if fresh else MIXED if len(self._pairs) > known else STALE
