"""Moves running plots from goal to goal."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from hubbub import limits
from hubbub.drama.goal_net import WHOLE, Pursuit, Run, restore_runs, runs_state
from hubbub.drama.plot import PlotsData
from hubbub.drama.plot_choice import Choice, choose
from hubbub.drama.scene import cues
from hubbub.errors import Place, PlayError
from hubbub.logic.facts import Facts
from hubbub.logic.query import load_query
from hubbub.logic.tree import View, value
from hubbub.world.cause import Cause
from hubbub.world.world import World

FACTS = Facts("plot.<plot>.<goal>!<goal_status>", view="plot")

T = TypeVar("T")

_STATUSES = {status: status for status in ("active", "done", "failed")}


class PlotFlow:
    """The director's run of the main plot, and the runs inside it.

    `statuses` and `choices` are by plot and then goal. `spent` has the wanted storylets that can
    never be played again, and `marks` the place to which a part last sent each of the cast.
    """

    def __init__(self, plots: PlotsData, world: World) -> None:
        self.plots = plots
        self.world = world
        self.main: Run | None = None
        self.statuses: dict[str, dict[str, str]] = {}
        self.choices: dict[str, dict[str, Choice]] = {}
        self.spent: list[str] = []
        self.marks: dict[str, str] = {}
        self._entered = 0
        world.db.mount(("plot",), View(lambda: self.statuses, lambda goals: View(lambda: goals, value)))

    def pursuits(self) -> list[Pursuit]:
        """Every active goal, those of outer plots first."""
        runs = self.main.family() if self.main else ()
        return [pursuit for run in runs for pursuit in run.active.values()]

    def advance(self) -> None:
        """Go as far as the world allows. A goal that can be done on its last tick does not time out."""
        self._entered = 0
        if self.main is None:
            self.main = self._start(self.plots["main"], {})
        while True:
            moved = [self._pursue(pursuit) for pursuit in self.pursuits()]
            if not any(moved) and not self._time_out():
                return

    def _start(
        self, name: str, bindings: dict[str, str], outer: Pursuit | None = None, part: str = WHOLE
    ) -> Run:
        run = Run(name, self.plots["plots"][name], self.world.dealt | bindings, outer, part)
        for goal in run.plot["start"]:
            self._enter(run, goal, None)
        return run

    def _enter(self, run: Run, name: str, led_by: str | None) -> None:
        goal = run.plot["goals"][name]
        if goal["after"] or name in run.arrived:
            arrived = run.arrived.setdefault(name, [])
            arrived += [done for done in goal["fills"].get(led_by or "", ()) if done not in arrived]
            if not all(earlier in arrived for earlier in goal["after"]):
                return
            del run.arrived[name]
        self._entered += 1
        if self._entered > limits.PLOT_STEPS:
            message = (
                f'the plot "{run.name}" has been through {limits.PLOT_STEPS:,} goals with no time passing. '
                f'Give "{name}", or another goal of its loop, a wait.'
            )
            raise PlayError(message, Place(*goal["place"]))
        if name not in run.active:
            run.active[name] = Pursuit(run, name, self.world.clock.tick, led_by)
            self._mark(run, name, "active")

    def _pursue(self, pursuit: Pursuit) -> bool:
        """Take one goal as far as it will go, and say whether anything changed."""
        entered, taken = self._entered, sum(map(len, pursuit.taken.values()))
        if not pursuit.achieved:
            bindings = self._achievement(pursuit)
            if bindings is None:
                return self._entered > entered or sum(map(len, pursuit.taken.values())) > taken
            pursuit.achieved = True
            self.world.run_effects(pursuit.goal["effects"], bindings, Cause("plot", self.world.clock.tick))
            self._lead_on(pursuit)
            return True
        return self._lead_on(pursuit)

    def _achievement(self, pursuit: Pursuit) -> dict[str, Any] | None:
        """The bindings for the goal's effects, once it has what it needs."""
        goal, bindings = pursuit.goal, pursuit.run.bindings
        if goal["until"]:
            return next(iter(self.world.db.rows(load_query(goal["until"]), bindings)), None)
        if goal["storylet"]:
            done = pursuit.has_taken(WHOLE, "storylet") or goal["storylet"] in self.spent
        elif goal["plot"]:
            done = pursuit.has_taken(WHOLE, "plot") or self._run_inside(pursuit, WHOLE, goal["plot"], {})
        elif goal["parts"]:
            done = self._play_scene(pursuit)
        else:
            done = self.world.clock.tick - pursuit.since >= goal["wait"]
        return bindings if done else None

    def _run_inside(self, pursuit: Pursuit, part: str, plot: str, more: dict[str, str]) -> bool:
        """Start a plot for a goal or a part, and say whether it has finished."""
        if part not in pursuit.inner:
            pursuit.inner[part] = self._start(plot, pursuit.run.bindings | more, pursuit, part)
        if pursuit.inner[part].active:
            return False
        del pursuit.inner[part]
        return True

    def _play_scene(self, scene: Pursuit) -> bool:
        ready = cues(scene)
        for cue in ready:
            if cue.step == "plot":
                done = self._run_inside(scene, cue.name, cue.part["plot"] or "", {"me": cue.who})
            elif cue.step == "go":
                done = self.world.where.get(cue.who) == cue.place
            else:
                done = cue.step == "storylet" and cue.part["storylet"] in self.spent
            if done:
                cue.finish()
                if cue.step == "go" and cue.place:
                    self.marks[cue.who] = cue.place
        return not ready

    def _lead_on(self, pursuit: Pursuit) -> bool:
        branch = self._branch(pursuit)
        if branch is not None:
            self._leave(pursuit, "done", branch)
        return branch is not None

    def _branch(self, pursuit: Pursuit) -> list[str] | None:
        """The goals that come next, or None while no query of `first` holds."""
        goal, run, db = pursuit.goal, pursuit.run, self.world.db
        if goal["first"]:
            won = (name for name, query in goal["first"].items() if db.holds(load_query(query), run.bindings))
            return next(([name, *goal["next"]] for name in won), None)
        if name := goal["map"]:
            choice = choose(
                name, self.plots["maps"][name], goal["among"], db, run.bindings, self.world.clock.tick
            )
            self.choices.setdefault(run.name, {})[pursuit.name] = choice
            return [choice.winner, *goal["next"]]
        return goal["next"]

    def _time_out(self) -> bool:
        """Fail the innermost goal that is overdue, with all that is going on inside it."""
        for pursuit in reversed(self.pursuits()):
            timeout = pursuit.goal["timeout"]
            if timeout is not None and self.world.clock.tick - pursuit.since >= timeout:
                abandoned = [run for inner in pursuit.inner.values() for run in inner.family()]
                pursuit.inner = {}
                for run in abandoned:
                    for name in run.active:
                        self._mark(run, name, "failed")
                self._leave(pursuit, "failed", pursuit.goal["otherwise"])
                return True
        return False

    def _leave(self, pursuit: Pursuit, status: str, following: list[str]) -> None:
        run = pursuit.run
        del run.active[pursuit.name]
        self._mark(run, pursuit.name, status)
        for name in following:
            self._enter(run, name, pursuit.name)

    def _mark(self, run: Run, goal: str, status: str) -> None:
        # Several characters may be running one plot. Its goal is active while any of them is on it.
        if status != "active" and self.main and run.outer:
            others = (other for other in self.main.family() if other.name == run.name)
            status = "active" if any(goal in other.active for other in others) else status
        self.statuses.setdefault(run.name, {})[goal] = status
        self.world.db.touch("plot", run.name)

    def _resume(self, run: Run, led_by: str | None) -> None:
        """Find the way again after an active goal was edited away: lead on afresh from the one before."""
        goals, statuses = run.plot["goals"], self.statuses.get(run.name, {})
        if led_by and led_by not in goals:
            led_by = next((name for name in reversed(statuses) if statuses[name] == "done"), None)
        following = run.plot["start"]
        if led_by and statuses.get(led_by) == "failed":
            following = goals[led_by]["otherwise"]
        elif led_by and (goals[led_by]["map"] or goals[led_by]["first"]):
            run.active.setdefault(led_by, Pursuit(run, led_by, self.world.clock.tick, None, achieved=True))
            self._mark(run, led_by, "active")
            return
        elif led_by:
            following = goals[led_by]["next"]
        for name in following:
            if name not in statuses:
                self._enter(run, name, led_by)

    def state(self) -> dict[str, Any]:
        return {
            "runs": runs_state(self.main) if self.main else [],
            "statuses": {plot: dict(goals) for plot, goals in self.statuses.items()},
            "choices": {
                plot: {goal: list(Choice.copy_of(choice)) for goal, choice in made.items()}
                for plot, made in self.choices.items()
            },
            "spent": list(self.spent),
            "marks": dict(self.marks),
        }

    def restore(self, state: Any) -> None:
        self.main, lost = restore_runs(state["runs"], self.plots)
        self.spent = [name for name in state["spent"] if name in self.plots["once"]]
        self.marks = {str(who): at for who, at in state["marks"].items() if at in self.world.locations}
        self.statuses = self._surviving(state["statuses"], _STATUSES.__getitem__)
        self.choices = self._surviving(state["choices"], Choice.copy_of)
        active = {(pursuit.run.name, pursuit.name) for pursuit in self.pursuits()}
        for plot, goals in self.statuses.items():
            for goal in [goal for goal in goals if goals[goal] == "active" and (plot, goal) not in active]:
                del goals[goal]
        self.world.db.touch("plot")
        for run, led_by in lost:
            self._resume(run, led_by)
        # An edit may also have left a goal with nothing more to wait for.
        for run in list(self.main.family() if self.main else ()):
            for name in list(run.arrived):
                self._enter(run, name, None)

    def _surviving(self, saved: Any, read: Callable[[Any], T]) -> dict[str, dict[str, T]]:
        plots = self.plots["plots"]
        return {
            plot: {goal: read(kept) for goal, kept in goals.items() if goal in plots[plot]["goals"]}
            for plot, goals in saved.items()
            if plot in plots
        }
