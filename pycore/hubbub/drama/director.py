"""The director: moves a game's plot on, and hands out the parts of its scenes."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from hubbub.drama.goal_net import WHOLE, Pursuit, Run
from hubbub.drama.plot import PlotsData
from hubbub.drama.plot_choice import Choice
from hubbub.drama.plot_flow import PlotFlow
from hubbub.drama.scene import Cue, cast, cues
from hubbub.stores import Store, Tracker
from hubbub.world.event import Action, Event
from hubbub.world.world import World


class Request(NamedTuple):
    """A storylet that the plot is waiting for. With `interrupt`, it plays once the player is free."""

    storylet: str
    interrupt: bool
    bindings: dict[str, str]


class Director(Store):
    """Runs the first plot of a game. It dispatches nothing itself: the tick asks what each is to do."""

    def __init__(self, part: PlotsData, world: World) -> None:
        self.tracker = Tracker()
        self._flow = PlotFlow(part, world)
        self._advancing = False
        self._cast: set[str] = set()
        self._duties: dict[str, Cue] = {}
        self._wanted: list[tuple[Request, Pursuit, str]] = []

    @property
    def requests(self) -> list[Request]:
        """The storylets that goals, and the player's parts, are waiting for."""
        return [request for request, _, _ in self._wanted]

    @property
    def choices(self) -> dict[str, dict[str, Choice]]:
        """The latest choice that a map has made at each goal, by plot and then goal."""
        return self._flow.choices

    def explain(self, plot: str, goal: str) -> Choice | None:
        """How a map last chose at this goal: its inputs, its activations and the winner."""
        return self.choices.get(plot, {}).get(goal)

    def begin(self) -> None:
        """Start the plot of a new playthrough."""
        self.advance()

    def advance(self) -> None:
        """Finish the goals and parts that can be finished, and start those that follow."""
        # A goal's effect may let time pass, and so come back here.
        if self._advancing:
            return
        self.tracker.note(self)
        self._advancing = True
        try:
            self._flow.advance()
        finally:
            self._advancing = False
        self._hand_out()

    def in_scene(self, who: str) -> bool:
        """Whether a scene holds this character, in place of their schedule and their own ideas."""
        return who in self._cast

    def place_of(self, who: str) -> str | None:
        """Where a scene wants this character. The player is brought on, but is free to leave."""
        duty = self._duties.get(who)
        return (duty and duty.place) or (self._flow.marks.get(who) if who != "player" else None)

    def action_of(self, who: str) -> Action | None:
        """What this character's part has them do in this tick."""
        duty = self._duties.get(who)
        return duty.action if duty else None

    def acted(self, who: str, event: Event) -> None:
        """Note the event that `action_of` asked for. Later parts know it by the name of this one."""
        self.tracker.note(self)
        duty = self._duties.pop(who, None)
        if duty is None:
            return
        duty.finish()
        if duty.place:
            self._flow.marks[who] = duty.place
        run: Run = duty.scene.run
        run.bindings[duty.name] = event.id
        # A part that is a plot stands for the last event that its character made in it.
        while run.outer and run.bindings.get("me") == who:
            if run.part != WHOLE:
                run.outer.run.bindings[run.part] = event.id
            run = run.outer.run

    def played(self, storylet: str) -> None:
        """Note that a storylet has been played to its end."""
        self.tracker.note(self)
        flow = self._flow
        if storylet in flow.plots["once"] and storylet not in flow.spent:
            flow.spent.append(storylet)
        for request, pursuit, part in self._wanted:
            if request.storylet == storylet:
                pursuit.take(part, "storylet")
        self._wanted = [wanted for wanted in self._wanted if wanted[0].storylet != storylet]

    def _hand_out(self) -> None:
        """Work out who is in a scene, the one thing that each does next, and the storylets wanted."""
        self._cast, self._duties, self._wanted = set(), {}, []
        for pursuit in self._flow.pursuits():
            if pursuit.achieved:
                continue
            goal, bindings = pursuit.goal, pursuit.run.bindings
            if goal["storylet"] and not pursuit.has_taken(WHOLE, "storylet"):
                self._wanted.append(
                    (Request(goal["storylet"], goal["interrupt"], dict(bindings)), pursuit, WHOLE)
                )
            self._cast.update(cast(pursuit))
            for cue in cues(pursuit):
                if cue.step in ("go", "do"):
                    self._duties.setdefault(cue.who, cue)
                elif cue.step == "storylet" and (storylet := cue.part["storylet"]):
                    self._wanted.append(
                        (Request(storylet, cue.part["interrupt"], dict(bindings)), pursuit, cue.name)
                    )
        self._flow.marks = {who: place for who, place in self._flow.marks.items() if who in self._cast}

    def state(self) -> dict[str, Any]:
        return self._flow.state()

    def snapshot(self) -> Any:
        return json.dumps(self.state())

    def revert(self, snapshot: Any) -> None:
        self.restore(json.loads(snapshot))

    def restore(self, state: Any) -> None:
        """Take up a saved plot. With None, or if the plot is another, it starts at the next `advance`."""
        if state is not None:
            self._flow.restore(state)
            self._hand_out()
