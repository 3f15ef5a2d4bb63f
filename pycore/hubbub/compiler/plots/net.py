"""Checks the shape of a goal net: that every goal can start, and that the plot can finish.

Each outcome of each branching goal is a *case*, with a bit of its own. A goal's mask has the cases
in which it can be reached. Two goals are rivals if, for some branching goal, they share no case.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from hubbub.compiler.catalogue import plots as problems
from hubbub.compiler.files.yaml_nodes import Node


class Links(NamedTuple):
    """A goal's place in its net. Each of its `outcomes` is the goals that start together."""

    node: Node
    outcomes: list[list[str]]
    after: list[str]
    times_out: bool


class Net:
    """One plot's goals. If a goal `times_out`, that is its last outcome."""

    def __init__(self, name: str, start: list[str], goals: Mapping[str, Links]) -> None:
        self.name = name
        self.start = start
        self.goals = goals
        self._bits = {goal: 1 << number for number, goal in enumerate(goals)}
        self._feeders: dict[str, list[str]] = {goal: [] for goal in goals}
        for goal in goals:
            for target in self._targets(goal):
                self._feeders[target].append(goal)
        self._earlier = self._spread(goals, self._ancestors)

        self._cases: dict[str, list[int]] = {}
        count = 1  # The lowest bit is no goal's case: it only says that a goal can be reached.
        for goal, links in goals.items():
            if len(links.outcomes) > 1:
                self._cases[goal] = [1 << (count + number) for number in range(len(links.outcomes))]
                count += len(links.outcomes)
        self._all = (1 << count) - 1
        self._passes = {goal: self._passing(goal) for goal in goals}

        self.fills: dict[str, dict[str, list[str]]] = {}
        self._loose = self._spread(self.start, self._reached)
        self.fills = {goal: self._fills(goal) for goal, links in goals.items() if links.after}

    def leads_to(self, earlier: str, later: str) -> bool:
        """Whether some way goes from one goal to another."""
        return bool(self._earlier[later] & self._bits[earlier])

    def _targets(self, goal: str) -> list[str]:
        return list(dict.fromkeys(target for outcome in self.goals[goal].outcomes for target in outcome))

    def _spread(
        self, first: Iterable[str], mask_of: Callable[[str, Mapping[str, int]], int]
    ) -> dict[str, int]:
        """Work out a mask for each goal from its feeders' masks, until none changes."""
        masks = dict.fromkeys(self.goals, 0)
        waiting = OrderedDict.fromkeys(first)
        while waiting:
            goal, _ = waiting.popitem(last=False)
            if (mask := mask_of(goal, masks)) != masks[goal]:
                masks[goal] = mask
                waiting.update(dict.fromkeys(self._targets(goal)))
        return masks

    def _ancestors(self, goal: str, masks: Mapping[str, int]) -> int:
        return reduce(or_, (masks[feeder] | self._bits[feeder] for feeder in self._feeders[goal]), 0)

    def _passing(self, goal: str) -> dict[str, int]:
        """The cases in which `goal` can lead to each of its targets."""
        outcomes = list(zip(self._cases.get(goal, ()), self.goals[goal].outcomes, strict=False))
        # An outcome that comes round to the same goal again rules out no other.
        final = [(case, led) for case, led in outcomes if not any(self.leads_to(to, goal) for to in led)]
        return {
            target: self._all - sum(case for case, led in final if target not in led)
            for target in self._targets(goal)
        }

    def _reached(self, goal: str, masks: Mapping[str, int]) -> int:
        """A goal's cases. Until `fills` is known, a goal with `after` starts at any arrival."""
        if goal in self.fills:
            return reduce(and_, self._awaited(goal, masks).values())
        arrivals = (masks[feeder] & self._passes[feeder][goal] for feeder in self._feeders[goal])
        return reduce(or_, arrivals, self._all if goal in self.start else 0)

    def _awaited(self, goal: str, masks: Mapping[str, int]) -> dict[str, int]:
        """The cases in which each goal of its `after` is accounted for."""
        awaited = dict.fromkeys(self.goals[goal].after, 0)
        for feeder, filled in self.fills[goal].items():
            for name in filled:
                awaited[name] |= masks[feeder] & self._passes[feeder][goal]
        return awaited

    def _divider(self, mask: int) -> str | None:
        """A branching goal none of whose outcomes is in the mask."""
        return next((goal for goal, cases in self._cases.items() if not mask & sum(cases)), None)

    def _fills(self, goal: str) -> dict[str, list[str]]:
        after = self.goals[goal].after
        arrives = {feeder: self._loose[feeder] & self._passes[feeder][goal] for feeder in self._feeders[goal]}
        return {
            feeder: [feeder] if feeder in after else [n for n in after if self._divider(mask & arrives[n])]
            for feeder, mask in arrives.items()
        }

    def check(self) -> None:
        """Report the first kind of fault that the net has. The others would only be its echoes."""
        for step in self._check_reach, self._check_waits, self._check_end:
            if not step():
                return

    def _check_reach(self) -> bool:
        lost = [goal for goal in self.goals if not self._loose[goal]]
        for goal in lost:
            self.goals[goal].node.add(problems.UNREACHABLE_GOAL, goal=goal, plot=self.name)
        return not lost

    def _check_waits(self) -> bool:
        masks = self._spread(self.start, self._reached)
        waits = {goal: self._awaited(goal, masks) for goal in self.fills}
        for goal, awaited in waits.items():
            choice = self._divider(masks[goal])
            if choice and all(mask and not self._divider(mask) for mask in awaited.values()):
                names = " and ".join(f'"{name}"' for name in awaited)
                self.goals[goal].node.add(problems.RIVAL_BRANCHES, goal=goal, waits=names, choice=choice)
                return False
        stuck = [goal for goal in waits if not masks[goal]]
        for goal in [goal for goal in stuck if self.leads_to(goal, goal)][:1] or stuck[:1]:
            missing = next(name for name, mask in waits[goal].items() if not mask)
            self.goals[goal].node.add(problems.DEADLOCKED_GOAL, goal=goal, missing=missing)
            return False
        for goal, awaited in waits.items():
            self._check_feeding(goal, awaited, reduce(or_, awaited.values()) & ~masks[goal])
        return True

    def _check_feeding(self, goal: str, awaited: Mapping[str, int], starved: int) -> None:
        """Warn of a choice that brings only some of what a goal waits for. A timeout may be meant to."""
        for choice, cases in self._cases.items() if starved else ():
            links = self.goals[choice]
            for case, led in zip(cases[: len(cases) - links.times_out], links.outcomes, strict=False):
                if case & starved and led:
                    missing = next(name for name, mask in awaited.items() if not mask & case)
                    fields = {"goal": goal, "choice": choice, "branch": led[0], "missing": missing}
                    self.goals[goal].node.add(problems.HALF_FED_GOAL, (), **fields)

    def _check_end(self) -> bool:
        endless = dict.fromkeys(self.goals)
        waiting = list(self.goals)
        while waiting:
            goal = waiting.pop()
            outcomes = self.goals[goal].outcomes
            if goal in endless and any(all(target not in endless for target in led) for led in outcomes):
                del endless[goal]
                waiting += self._feeders[goal]
        for goal in [goal for goal in endless if self.leads_to(goal, goal)][:1]:
            self.goals[goal].node.add(problems.ENDLESS_PLOT, plot=self.name, goal=goal)
        return not endless
