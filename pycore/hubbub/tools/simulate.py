"""Runs a game's world with no story, and records what happens."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from hubbub.play.game import Game
from hubbub.play.probe import Driver
from hubbub.sifting.arc import Arc
from hubbub.simulation.simulation import Simulation
from hubbub.world.event import Event


class Happening(NamedTuple):
    """An event, with the arcs that it advanced, as they are afterwards, and those that it ended."""

    event: Event
    advanced: list[Arc]
    ended: list[Arc]

    def involves(self, character: str | None) -> bool:
        """Whether a character has a role in the event. None stands for anyone."""
        return character is None or any(who == character for _, who in self.event.roles)

    def data(self) -> dict[str, Any]:
        """One line of `hubbub simulate --json`."""
        event = self.event
        return {
            "id": event.id,
            "tick": event.tick,
            "type": event.type,
            "roles": dict(event.roles),
            "place": event.place,
            "tags": list(event.tags),
            "completes": list({arc.pattern.name: None for arc in self.advanced if arc.complete}),
            **({"details": dict(event.details)} if event.details else {}),
        }


def storyless(game: Game, seed: int, *, drama: bool = True) -> Simulation:
    """A game's simulation, not yet begun. Its extensions run, and Ink's variables keep their first values."""
    simulation = Driver(game, seed).simulation
    if simulation.autonomy and not drama:
        simulation.autonomy.manager = None
    return simulation


def run_ticks(
    simulation: Simulation, ticks: int, deal: dict[str, str] | None = None
) -> Iterator[list[Happening]]:
    """Begin a simulation that has not begun, and give what happens in each tick."""
    happened: list[Happening] = []
    sifter = simulation.sifter

    def record(event: Event, _completed: object) -> None:
        happened.append(
            Happening(event, sifter.advanced, sifter.ended) if sifter else Happening(event, [], [])
        )

    simulation.listeners.append(record)
    simulation.begin(deal)
    for _ in range(ticks):
        simulation.tick()
        yield happened
        happened = []
