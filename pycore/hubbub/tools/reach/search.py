"""The search.

It takes turns: the newest moments, the nearest moments, and a long walk by a curious player.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import Any, NotRequired, TypedDict

from hubbub.compiler.game import Compiled
from hubbub.compiler.report import near_miss
from hubbub.errors import Place, PlayError
from hubbub.logic.query import QueryData, load_query, split_statements
from hubbub.play.content import Content
from hubbub.play.probe import Driver
from hubbub.play.saves import report_text
from hubbub.tools.playtest.answers import answers, guesses_from
from hubbub.tools.playtest.findings import Trail
from hubbub.tools.playtest.leaning import Experience, Leaning
from hubbub.tools.reach.guide import Blocker, Guide
from hubbub.tools.reach.novelty import SAME, Facts, Features, Novelty
from hubbub.tools.reach.walker import Decision, Moment, Walker

_PATIENCE = 40_000
"""It gives up after so many decisions with no new line, and nothing nearer."""

_SEED_PATIENCE, _LONGEST_WALK, _SHORTENING, _SHORT = 12_000, 400, 6_000, 6


class Result(TypedDict):
    """`decisions` says the `replay` in words. `tried` counts the decisions that the search played."""

    target: str
    reached: bool
    replay: dict[str, Any] | None
    seed: int | None
    decisions: list[str]
    blockers: list[Blocker]
    tried: int
    by: NotRequired[dict[str, Result]]


def _query_for(compiled: Compiled, target: str) -> QueryData | None:
    """None if the target is a knot, a stitch or a label."""
    game, model = compiled.game(), compiled.model
    if target and target in game.program and ":" not in target:
        return None
    if target.isidentifier() and target not in model.source.named_queries:
        meant = near_miss(target, model.story.flows)
        raise PlayError(f'no knot is called "{target}".' + f' Did you mean "{meant}"?' * bool(meant))
    query: QueryData = {"statements": split_statements(target) or [target], "place": []}
    Driver(game, 0).world.db.rows(load_query(query))
    return query


class Search:
    """Go through `steps` for as long as there is time, and then ask for the `result`."""

    def __init__(self, compiled: Compiled, target: str, seeds: range, deal: Mapping[str, str]) -> None:
        self._compiled, self._target, self._seeds, self._deal = compiled, target.strip(), seeds, dict(deal)
        self._query = _query_for(compiled, self._target)
        self._guide = Guide(compiled, self._target, self._query)
        self._covered: set[Place] = set()
        self._game = Content(self._guide.bundle, covered=self._covered)
        self._features, self._guesses = (
            Features(compiled.model),
            guesses_from(compiled.model.report.texts.values()),
        )
        self._experience, self._order = Experience(), count()
        self._found: Moment | None = None
        self.tried = 0

    def _has_arrived(self, driver: Driver) -> bool:
        if self._query:
            return driver.world.db.holds(load_query(self._query))
        return driver.visits(self._target) > 0

    def steps(self) -> Iterator[None]:
        best, progress = (0, -inf), 0
        for seed in self._seeds:
            self._begin(seed)
            own_best, own_progress = (0, -inf), self.tried
            for _ in self._explore():
                self.tried += 1
                yield
                if self._found:
                    return
                now = len(self._covered), -self._nearest
                if now != own_best:
                    own_best, own_progress = now, self.tried
                if now[0] > best[0] or now[1] > best[1]:
                    best, progress = (now[0], max(now[1], best[1])), self.tried
                if self.tried - progress > _PATIENCE:
                    return
                if self.tried - own_progress > _SEED_PATIENCE:
                    break

    def _begin(self, seed: int) -> None:
        self._walker, self._novelty, self._draws = (
            Walker(self._game, seed, self._has_arrived),
            Novelty(),
            Random(seed),
        )
        self._newest: list[tuple[int, float, int, int, Moment, Facts]] = []
        self._closest: list[tuple[float, int, int, Moment, Facts]] = []
        self._nearest = inf

    def _explore(self) -> Iterator[None]:
        root = self._try(None, Decision(("begin", self._deal) if self._deal else ("begin",)), frozenset())
        yield
        searched = walked = 0
        for turn in count():
            queue: list[Any] = self._closest if turn % 2 and self._closest else self._newest
            if not (queue and root):
                return
            *_, moment, facts = heappop(queue)
            if not moment.is_open:
                continue
            moment.is_open = False
            self._walker.go_to(moment)
            for decision in self._decisions():
                self._try(moment, decision, facts)
                searched += 1
                yield
            if searched > walked + 100:
                start = self._draws.choice([root, (moment, facts)])
                for _ in self._walk(*start):
                    walked += 1
                    yield

    def _decisions(self) -> list[Decision]:
        driver = self._walker.driver
        if driver.mode == "input":
            return [
                Decision(("answer", text), text, f'Type "{text}"')
                for text in answers(driver.question, self._guesses)
            ]
        keys = driver.option_keys()
        return [Decision(("choose", at), keys[at], "".join(driver.label(at))) for at in driver.open_options()]

    def _try(self, parent: Moment | None, decision: Decision, before: Facts) -> tuple[Moment, Facts] | None:
        moment, driver = self._walker.decide(parent, decision), self._walker.driver
        if moment is None or moment.has_arrived:
            self._found = self._found or moment
            return None
        distance, facts = self._guide.distance(driver), self._features.of(driver)
        self._nearest = min(self._nearest, distance)
        if driver.mode == "end":
            return None
        if (grade := self._novelty.grade(facts, before, distance)) != SAME:
            order = next(self._order)
            heappush(self._newest, (grade, distance, moment.depth, order, moment, facts))
            heappush(self._closest, (distance, grade, order, moment, facts))
        return moment, facts

    def _walk(self, moment: Moment, facts: Facts) -> Iterator[None]:
        leaning, bored = Leaning(self._experience, self._draws), 0
        for _ in range(_LONGEST_WALK):
            self._walker.go_to(moment)
            if not (decisions := self._decisions()):
                return
            lines, tick = len(self._covered), self._walker.driver.world.clock.tick
            picked = leaning.pick([each.key for each in decisions], Trail(0, [], 0), None, bored > 30)
            after = self._try(moment, decisions[picked], facts)
            yield
            if after is None:
                return leaning.stopped()
            if self._walker.driver.world.clock.tick != tick:
                leaning.time_passed()
            (moment, facts), bored = after, 0 if len(self._covered) > lines else bored + 1

    # The result

    def _shortened(self, found: Moment) -> Moment:
        """Leave out stretches of decisions, from long ones down to single ones, wherever the rest still
        works.
        """
        last, sizes = self._walker.steps + _SHORTENING, [found.depth >> halved for halved in range(1, 12)]
        for size in [size for size in sizes if size > _SHORT] + [*range(_SHORT, 0, -1)] * 2:
            at = found.depth - size
            while at >= 0 and self._walker.steps < last:
                path = found.path()
                found = self._again(path[at], [each.decision for each in path[at + 1 + size :]]) or found
                at = min(at - (size if size > _SHORT else 1), found.depth - size)
        return found

    def _again(self, moment: Moment, wanted: list[Decision]) -> Moment | None:
        for _, key, words in wanted:
            self._walker.go_to(moment)
            same = next((each for each in self._decisions() if each[1:] == (key, words)), None)
            after = same and self._walker.decide(moment, same)
            if not after or after.has_arrived:
                return after or None
            moment = after
        return None

    def result(self) -> Result:
        found = self._found and self._shortened(self._found)
        replay = found and report_text(self._compiled.game(), self._walker.seed, [*found.inputs()])
        return {
            "target": self._target,
            "reached": found is not None,
            "replay": json.loads(replay) if replay else None,
            "seed": self._walker.seed if found else None,
            "decisions": [each.decision.words for each in found.path()[1:]] if found else [],
            "blockers": [] if found else self._guide.blockers(),
            "tried": self.tried,
        }


def result_text(result: Result) -> Iterator[str]:
    target, decisions = result["target"], result["decisions"]
    if result["reached"]:
        length = f"{len(decisions):,} decision{'s' * (len(decisions) != 1)}"
        yield f"Reached {target} with seed {result['seed']}, in {length}."
        yield from (f"{number:4}. {words}" for number, words in enumerate(decisions, 1))
        return
    yield f"No way to {target} was found in {result['tried']:,} decisions."
    for each in result["blockers"]:
        place = f"{each['file']}:{each['line']}: " * bool(each["file"])
        nearest = f" At best, {each['nearest']}." * bool(each["nearest"])
        yield f'  {place}"{each["condition"]}" stood in the way of {each["before"]}.{nearest}'
    if not result["blockers"]:
        yield "  No condition stood in the way: nothing that was played leads there."
