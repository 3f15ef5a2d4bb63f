"""What once multiplied out: one crowded room, a loose pattern, and a menu that compares everyone's
accounts.
"""

import gc
import statistics
import time

import yaml

import hubbub
from benchmarks.harness import SHARED, Row
from gossip.towns import bundle_of
from hubbub.simulation.simulation import Simulation

CASES = SHARED / "cases/speed"
TICKS = 30


def world_of(case):
    return yaml.safe_load((CASES / case / "world/w.yaml").read_text(encoding="utf-8"))


def tick_ms(world):
    town, spans = Simulation(bundle_of(world), 1), []
    gc.collect()
    for _ in range(TICKS):
        before = time.process_time()
        town.tick()
        spans.append(1000 * (time.process_time() - before))
    return spans


def room(size):
    world = world_of("two-accounts")
    return world | {"characters": {f"c{number}": {"location": "r0"} for number in range(size)}}


def menu_ms():
    play, spans = hubbub.load(CASES / "two-accounts").start(seed=1), []
    for _ in range(TICKS):
        before = time.process_time()
        play.advance()
        spans.append(1000 * (time.process_time() - before))
        play.choose(0)
    return spans


def measure():
    if not CASES.is_dir():
        return []
    loose = world_of("loose-pattern")
    with_it, without = tick_ms(loose), tick_ms(loose | {"patterns": loose["patterns"][:1]})
    menus, mean = menu_ms(), statistics.mean
    few, many = (statistics.median(tick_ms(room(size))) for size in (10, 100))
    return [
        Row("A tick, 100 people in one room", many, "ms", "10", few),
        Row("A loose pattern, ticks 1 to 10", mean(with_it[:10]), "ms", "without it", mean(without[:10])),
        Row("The same, ticks 21 to 30", mean(with_it[20:]), "ms", "without it", mean(without[20:])),
        Row("A menu that compares 45 people's accounts, after 4 ticks", menus[4], "ms"),
        Row("The same with every memory full", statistics.median(menus[-7:]), "ms"),
    ]
