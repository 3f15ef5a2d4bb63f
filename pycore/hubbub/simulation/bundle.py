"""The parts of a bundle that a simulation reads. One that the game does not use is None."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from hubbub.drama.autonomy import AutonomyData
    from hubbub.drama.plot import PlotsData
    from hubbub.gossip.bundle import GossipData
    from hubbub.sifting.pattern import PatternData
    from hubbub.talk.topics import ConversationData
    from hubbub.world.bundle import WorldData


class SimulationBundle(TypedDict):
    world: WorldData
    patterns: list[PatternData] | None
    gossip: GossipData | None
    autonomy: AutonomyData | None
    plots: PlotsData | None
    conversation: ConversationData | None


_NEEDED_BY = {
    "sifting": ("patterns", "gossip", "autonomy", "plots"),
    "gossip": ("gossip",),
    "drama": ("autonomy", "plots"),
    "talk": ("gossip", "autonomy"),
}


def unused_packages(bundle: SimulationBundle) -> tuple[str, ...]:
    """Those of the engine that nothing in this game can import."""
    return tuple(
        name for name, parts in _NEEDED_BY.items() if all(bundle.get(part) is None for part in parts)
    )
