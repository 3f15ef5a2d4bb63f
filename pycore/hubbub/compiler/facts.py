"""The facts that the engine's systems offer to queries, as each system declares them."""

from __future__ import annotations

from hubbub.drama import plot_flow
from hubbub.gossip import account_facts, stance, views
from hubbub.logic.facts import Facts
from hubbub.play import script
from hubbub.sifting import arc
from hubbub.simulation.bundle import SimulationBundle
from hubbub.storylets import deck
from hubbub.talk import whereabouts
from hubbub.world import clock, deal, log, society, world

BY_PART: dict[str, tuple[Facts, ...]] = {
    "world": (world.FACTS, clock.FACTS, society.FACTS, log.FACTS, deck.FACTS, script.FACTS),
    "gossip": (views.BELIEF_FACTS, views.STORY_FACTS),
    "patterns": (arc.FACTS,),
    "plots": (plot_flow.FACTS,),
}
"""By the part of the bundle that brings them."""

_ALL = [facts for declared in BY_PART.values() for facts in declared]

VIEWS = frozenset(facts.view for facts in _ALL if facts.view)
RESERVED = frozenset(
    path.partition(".")[0] for facts in _ALL for path in facts.paths.split() if path[0] != "<"
)
"""The engine's own paths, which share the root with the ids of characters and locations."""


def offered_by(systems: SimulationBundle) -> list[Facts]:
    """Those of the systems that one game has."""
    offered = [facts for part, declared in BY_PART.items() if systems.get(part) for facts in declared]
    gossip = systems["gossip"]
    # These take no name from a game that does not use them.
    wanted = (
        (deal.FACTS, systems["world"]["deal"]),
        (account_facts.FACTS, gossip and gossip["shows_accounts"]),
        (whereabouts.FACTS, gossip and gossip["whereabouts"]),
        (stance.FACTS, systems["conversation"]),
    )
    return offered + [facts for facts, is_used in wanted if is_used]
