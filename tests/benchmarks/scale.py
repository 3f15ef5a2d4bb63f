"""How a tick and a save grow with the size of the town, and with its age."""

import gc
import json
import random
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row
from hubbub.compiler.game import compile_game
from hubbub.simulation.simulation import Simulation

PER_PLACE = 8
YOUNG, OLD = 40, 400
RULES = """
gossip: {likingStat: Friendship, trustStat: Friendship}
stats:
  character: {Cheer: {base: 50, min: 0, max: 100}}
  relationship: {Friendship: {min: -100, max: 100, discrete: true}}
traits:
  - {traitID: warm, likes: {kind: 4, rude: -2}}
  - {traitID: prickly, likes: {rude: 3}}
  - {traitID: stung, modifiers: {statName: Cheer, value: -10}}
  - {traitID: friend, traitType: relationship, modifiers: {statName: Friendship, value: 20}}
socialRules:
  - {preconditions: ?target.traits.warm, modifiers: {statName: Friendship, value: 5}}
events:
  - {name: Work, roles: [actor], interest: 0, autonomous: {utility: 3}}
  - name: Praise
    roles: [actor, target]
    tags: [kind]
    autonomous: {utility: 1}
    responses: {effects: IncreaseRelationshipStat ?target ?actor Friendship 2}
  - name: Insult
    roles: [actor, target]
    tags: [rude]
    interest: 3
    mistakenFor: [Praise]
    autonomous: {}
    responses: {effects: [DecreaseRelationshipStat ?target ?actor Friendship 4, AddTrait ?target stung 2]}
    reactions:
      preconditions: [?me.relationships.?target.traits.friend, neq ?me ?actor]
      effects: DecreaseRelationshipStat ?me ?actor Friendship 2
  - name: Sulk
    roles: [actor]
    triggerRules:
      {isRepeatable: true, cooldown: 2, preconditions: [?actor.traits.stung, ?actor.traits.prickly]}
patterns:
  - name: feud
    within: 16
    match: |
      (event ?first where tag: rude, actor: ?a, target: ?b)
      (event ?second where tag: rude, actor: ?b, target: ?a)
"""


def town(size):
    """The bundle of a town whose people each have a workplace, a haunt, a home and two friends."""
    draws = random.Random(size)
    people, places = [f"c{n}" for n in range(size)], [f"p{n}" for n in range(size // PER_PLACE)]
    cast = {name: {"traits": draws.choice(["warm", "prickly"]), "schedule": []} for name in people}
    for times in (["Morning", "Afternoon"], ["Evening"], ["Night"]):
        for seat, name in enumerate(draws.sample(people, size)):
            cast[name]["schedule"].append({"timeOfDay": times, "location": places[seat % len(places)]})
    for name in people:
        friends = [other for other in draws.sample(people, 2) if other != name]
        cast[name]["relationships"] = {friend: {"traits": "friend"} for friend in friends}
    files = {
        "game.yaml": "story: main.ink",
        "main.ink": "=== start ===\n-> DONE\n",
        "world/rules.yaml": RULES,
        "world/cast.yaml": json.dumps({"characters": cast, "locations": dict.fromkeys(places)}),
    }
    with TemporaryDirectory() as folder:
        Path(folder, "world").mkdir()
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        return compile_game(folder).bundle


def aged(bundle, ticks):
    sim = Simulation(bundle, seed=1)
    for _ in range(ticks):
        sim.tick()
    return sim


def milliseconds(job, times):
    gc.collect()
    start = time.process_time()
    for _ in range(times):
        job()
    return 1000 * (time.process_time() - start) / times


def megabytes(sim, bundle):
    """The memory of a playthrough, taken as that of a copy made from its save."""
    save = json.dumps(sim.state())
    tracemalloc.start()
    copy = Simulation(bundle, begin=False)
    copy.restore(json.loads(save))
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / 1e6


def best_of(rounds, jobs, times=1):
    """The least time that each job took. They take turns, so that a busy machine slows them alike."""
    taken = [[milliseconds(job, times) for job in jobs] for _ in range(rounds)]
    return map(min, zip(*taken, strict=True))


def measure():
    small, big = town(50), town(500)
    sims = [aged(small, YOUNG), aged(small, OLD), aged(big, YOUNG)]
    memory, big_memory = megabytes(sims[0], small), megabytes(sims[2], big)
    save, old_save, big_save = best_of(4, [lambda sim=sim: json.dumps(sim.state()) for sim in sims])
    # Four ticks are a whole day, with each of its moves.
    tick, old_tick, big_tick = best_of(3, [sim.tick for sim in sims], times=4)
    young = f"after {YOUNG} ticks"
    return [
        Row("A tick, 500 characters", big_tick, "ms", "50 characters", tick),
        Row("Memory, 500 characters", big_memory, "MB", "50 characters", memory),
        Row("A save, 500 characters", big_save, "ms", "50 characters", save),
        Row(f"A tick after {OLD:,} ticks, 50 characters", old_tick, "ms", young, tick),
        Row(f"A save after {OLD:,} ticks, 50 characters", old_save, "ms", young, save),
    ]
