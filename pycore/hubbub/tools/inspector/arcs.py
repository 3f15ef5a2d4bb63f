"""The arcs that the world's sifter has open, and those that it has completed lately."""

from __future__ import annotations

from hubbub.play.playthrough import Playthrough
from hubbub.sifting.arc import Arc, describe_pattern, describe_step
from hubbub.tools.inspector import replies
from hubbub.tools.inspector.message import PAGE, Message, matches
from hubbub.world.world import World


def look(play: Playthrough, request: Message) -> replies.Arcs | replies.Absent:
    """Arcs that match `search`: the open ones nearest their end first, then the latest complete ones."""
    sifter, world = play.probe.simulation.sifter, play.probe.world
    if sifter is None:
        return {"absent": True}
    arcs = [
        arc
        for arc in sifter.arcs.values()
        if matches(request, arc.pattern.name, *(f"{held} {world.name(held)}" for _, held in arc.bindings))
    ]
    arcs.sort(key=lambda arc: (arc.complete, len(arc.pattern.steps) - len(arc.events), -arc.tick))
    return {"total": len(arcs), "arcs": [_card(arc, world) for arc in arcs[:PAGE]]}


def _card(arc: Arc, world: World) -> replies.Arc:
    data, steps = arc.pattern.data, list[replies.ArcStep]()
    for at, step in enumerate(data["steps"]):
        event = world.log.get(arc.events[at]) if at < len(arc.events) else None
        wanted = " ".join([*step["clause"]["types"], *(f"#{tag}" for tag in step["clause"]["tags"])])
        text = world.voice().event(event) if event else describe_step(data, at, arc.bindings, world)
        steps.append(
            {"name": step["event"], "done": at < len(arc.events), "text": text or wanted or "any event"}
        )
    return {
        "id": arc.id,
        "pattern": arc.pattern.name,
        "text": describe_pattern(data, arc.bindings, world),
        "cast": dict(arc.bindings),
        "complete": arc.complete,
        "tick": arc.tick,
        "expires": None if arc.complete or data["within"] is None else arc.tick + data["within"],
        "steps": steps,
    }
