"""Sifting and drama: Shepherd's and Winnow's own workloads in Pyodide, and a larger cast."""

import random

from benchmarks.harness import Row, in_pyodide
from benchmarks.ticks import CLOCK, tick_50_in_pyodide, tick_ms
from benchmarks.yardstick import scaled
from drama.shepherd import shepherd_world
from gossip.towns import bundle_of
from hubbub.simulation.simulation import Simulation

SHEPHERD_MS = 7400
"""Shepherd's tick 50 with 7 characters, as recorded."""

WINNOW_MS = 239
"""Winnow's mean time for an event with a pool of 1,000, as recorded."""

WINNOW = """
import statistics
from host import cpu_ms
from hubbub.simulation.simulation import Simulation
from hubbub.world.event import Action
bundle, log = data
means = []
for _ in range(5):
    town = Simulation(bundle)
    for name in town.world.characters:
        town.insert(f"{name}.value.communalism")
    events = [town.world.new_event(Action(kind, tuple(cast))) for kind, *cast in log]
    start = cpu_ms()
    for event in events:
        town.sifter.see(event)
    means.append((cpu_ms() - start) / len(events))
    assert len(town.sifter.arcs) + len(town.sifter.patterns) == 1000
result = statistics.median(means)
"""

HOSPITALITY = """
(event ?e1 where eventType: enterTown, actor: ?guest)
(event ?e2 where eventType: showHospitality, actor: ?host, target: ?guest, ?host.value: communalism)
(event ?e3 where tag: harm, actor: ?host, target: ?guest)
(unless-event between ?e1 ?e3 where eventType: leaveTown, actor: ?guest)
"""


def winnow_workload():
    """500 empty matches, which the first event doubles, and then 99 events of 30 other types."""
    draws = random.Random(0)
    cast, tags = [f"c{n}" for n in range(5)], ["harm", *(f"tag{n}" for n in range(11))]
    others = {f"deed{n}": draws.sample(tags, draws.randint(1, 4)) for n in range(30)}
    kinds = {"enterTown": [], "showHospitality": [], "leaveTown": [], **others}
    world = {
        "characters": {name: {} for name in cast},
        "events": [
            {"name": name, "roles": ["actor", "target"], "tags": tags} for name, tags in kinds.items()
        ],
        "patterns": [{"name": f"p{n}", "match": HOSPITALITY, "forks": True} for n in range(500)],
    }
    log = [[kind, *draws.sample(cast, 2)] for kind in ["enterTown", *draws.choices(list(others), k=99)]]
    return without_gossip(bundle_of(world)), log


def without_gossip(bundle):
    return {**bundle, "gossip": None}


def drama_tick_ms(size):
    return tick_ms(Simulation(without_gossip(bundle_of(shepherd_world(0, size, 8)))), 60, 20)


def measure():
    towns = [bundle_of(shepherd_world(seed)) for seed in range(9)]
    alone, gossiping = tick_50_in_pyodide([without_gossip(town) for town in towns], towns)
    small, large = drama_tick_ms(50), drama_tick_ms(500)
    shepherd = {"against": "Shepherd, scaled", "theirs": scaled(SHEPHERD_MS), "faster": True}
    winnow = {"against": "Winnow, scaled", "theirs": scaled(WINNOW_MS), "faster": True}
    event = in_pyodide(WINNOW, winnow_workload(), javascript=CLOCK)
    return [
        Row("Shepherd's workload in Pyodide, tick 50", alone, "ms", **shepherd),
        Row("The same with gossip on, which Shepherd lacks", gossiping, "ms", **shepherd),
        Row("Winnow's benchmark in Pyodide, pool of 1,000", event, "ms", **winnow),
        Row("A tick of drama with 500 characters", large, "ms", "with 50", small),
    ]
