"""The functions with which a story reads and steers what characters believe.

Where gossip is switched off, nobody believes anything: `Describe` gives what happened, and the
rest do nothing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from hubbub.errors import PlayError
from hubbub.simulation.function import Function, split_cast
from hubbub.text import say
from hubbub.world.event import Action

if TYPE_CHECKING:
    from hubbub.simulation.simulation import Simulation


def read_changes(text: str) -> dict[str, str]:
    """The fields in a text such as "killer: tom, place: docks"."""
    changes = {}
    for pair in filter(str.strip, str(text).split(",")):
        field, _, value = map(str.strip, pair.partition(":"))
        if not (field and value):
            raise PlayError(f'"{pair.strip()}" should give a field and its value, as in "killer: tom".')
        changes[field.removeprefix("?")] = value
    return changes


def _describe(simulation: Simulation, who: str, news: str) -> str:
    if simulation.gossip:
        return simulation.gossip.describe(who, news)
    event = simulation.world.log.get(news)
    return simulation.world.voice().event(event) if event else say("something")


def _tell(simulation: Simulation, teller: str, hearer: str, news: str, changes: str = "") -> str:
    gossip, last = simulation.gossip, ""
    for action in gossip.tellings(teller, hearer, news, read_changes(changes)) if gossip else ():
        last = simulation.perform(action).id
    return last


def _invent(simulation: Simulation, event_type: str, cast: str) -> str:
    action = Action(event_type, tuple(split_cast(cast)))
    return simulation.gossip.invent(action) if simulation.gossip else ""


def _believe(simulation: Simulation, who: str, news: str, changes: str = "") -> None:
    if simulation.gossip:
        simulation.gossip.believe(who, news, read_changes(changes))


def _forget(simulation: Simulation, who: str, news: str) -> None:
    if simulation.gossip:
        simulation.gossip.forget(who, news)


GOSSIP_FUNCTIONS = [
    Function(
        "Describe", ("character", "event"), _describe, without_its_subject=say("something"), stub="second_"
    ),
    Function(
        "Tell",
        ("character", "character", "event", "changes"),
        _tell,
        changes=True,
        optional=1,
        without_its_subject="",
        stub='""',
    ),
    Function("Invent", ("event_type", "cast"), _invent, changes=True, without_its_subject="", stub='""'),
    Function("Believe", ("character", "event", "changes"), _believe, changes=True, optional=1),
    Function("Forget", ("character", "event"), _forget, changes=True),
]
