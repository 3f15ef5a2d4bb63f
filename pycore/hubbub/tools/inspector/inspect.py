"""Answers the inspector's requests. One names a panel to `look` at, or something to `do`.

Looking changes nothing, not even a draw. Doing is an input like the player's, so `back` undoes it.
"""

from __future__ import annotations

from collections.abc import Callable

from hubbub.errors import PlayError
from hubbub.play.playthrough import Playthrough
from hubbub.play.screen import Screen
from hubbub.tools.inspector import arcs, beliefs, changes, console, deal, people, plot, rumours, storylets
from hubbub.tools.inspector.message import Message

PANELS: dict[str, Callable[[Playthrough, Message], object]] = {
    "storylets": storylets.look,
    "console": console.look,
    "people": people.look,
    "deal": deal.look,
    "beliefs": beliefs.look,
    "rumours": rumours.look,
    "arcs": arcs.look,
    "plot": plot.look,
    "source": lambda play, _: {"knot": play.probe.knot, "line": play.probe.line},
}
CHANGES: dict[str, Callable[[Playthrough, Message], object]] = {
    "jump": changes.jump,
    "tick": changes.tick,
    "assign": changes.assign,
    "stat": changes.stat,
    "trait": changes.trait,
    "insert": changes.insert,
    "delete": changes.delete,
    "effect": changes.effect,
}


def inspect(play: Playthrough, request: Message) -> Message:
    """Give `panel` for a look, or the new `view` after a change. Both come with the `time`."""
    reply: Message
    if request.get("look") in PANELS:
        reply = {"panel": PANELS[request["look"]](play, request)}
    elif request.get("do") in CHANGES:
        result = CHANGES[request["do"]](play, request)
        reply = {"result": None if result is None else str(result), "view": Screen(play).data(arriving=False)}
    else:
        raise PlayError("the inspector does not know that request.")
    clock = play.probe.world.clock
    return {**reply, "time": f"Tick {clock.tick} · {clock.weekday} {clock.time_of_day}, day {clock.day}"}
