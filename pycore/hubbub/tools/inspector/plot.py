"""A goal net with its active goals, and the activations of each of its maps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from hubbub.drama.plot import GoalData, PlotsData
from hubbub.drama.plot_choice import Choice, choose
from hubbub.errors import PlayError
from hubbub.play.playthrough import Playthrough
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import Message, line_of


def look(play: Playthrough, request: Message) -> replies.Plot | replies.Absent:
    """The net of `plot`, or else of the director's own."""
    part, director = play.game.bundle["plots"], play.probe.simulation.director
    if part is None or director is None:
        return {"absent": True}
    name = request["plot"] if request.get("plot") in part["plots"] else part["main"]
    statuses = {(row["p"], row["g"]): str(row["s"]) for row in play.world.query("plot.?p.?g!?s")}
    running = {plot for (plot, _), status in statuses.items() if status == "active"}
    goals = part["plots"][name]["goals"]
    return {
        "plots": [{"id": plot, "running": plot in running} for plot in part["plots"]],
        "plot": name,
        "goals": [
            {
                "id": goal,
                "status": statuses.get((name, goal)),
                "line": line_of(data["place"]),
                "needs": list(needs_of(data)),
            }
            for goal, data in goals.items()
        ],
        "ways": [
            {"source": goal, "to": to, "by": by} for goal, data in goals.items() for to, by in ways_from(data)
        ],
        "maps": [
            {
                "goal": goal,
                "map": data["map"],
                "weights": part["maps"][data["map"]]["weights"],
                "chosen": _choice(director.explain(name, goal)),
                "now": _choice_now(play, part, data["map"], data["among"]),
            }
            for goal, data in goals.items()
            if data["map"]
        ],
    }


def needs_of(goal: GoalData) -> Iterator[str]:
    if goal["after"]:
        yield f"after {' and '.join(goal['after'])}"
    if goal["storylet"]:
        yield f"the storylet {goal['storylet']}"
    if goal["until"]:
        yield f"until {'; '.join(goal['until']['statements'])}"
    if goal["wait"]:
        yield f"a wait of {goal['wait']}"
    if goal["plot"]:
        yield f"the plot {goal['plot']}"
    for name, part in goal["parts"].items():
        yield f"{part['who']}'s part {name}"
    if goal["timeout"] is not None:
        yield f"fails after {goal['timeout']} ticks"


def ways_from(goal: GoalData) -> list[tuple[str, str]]:
    """Each goal that this one leads to, and the key that leads there."""
    ways = {
        "next": goal["next"],
        "choose": goal["among"],
        "first": list(goal["first"]),
        "else": goal["otherwise"],
    }
    return [(to, by) for by, goals in ways.items() for to in goals]


def _choice(choice: Choice | None) -> replies.Choice | None:
    return cast("replies.Choice | None", choice and choice._asdict())


def _choice_now(play: Playthrough, part: PlotsData, name: str, among: list[str]) -> replies.Choice | None:
    """What a map would choose if it were asked now, unless it needs bindings that only its scene has."""
    world = play.probe.world
    try:
        return _choice(choose(name, part["maps"][name], among, world.db, {}, world.clock.tick))
    except PlayError:
        return None
