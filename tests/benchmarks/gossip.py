"""Gossip's speed: a town like Gossamer's in Pyodide, a larger cast, and a longer run."""

import json
import random
import tracemalloc
from collections import Counter
from math import ceil

from benchmarks.harness import Row
from benchmarks.ticks import tick_50_in_pyodide, tick_ms
from benchmarks.yardstick import scaled
from gossip.towns import bundle_of, run
from hubbub.simulation.simulation import Simulation

GOSSAMER_MS = 1240
"""Gossamer's tick 50 with 50 characters, as recorded."""

GOSSIP = {"notice": 0.5, "distortion": 0.15, "chattiness": 0.6, "likingStat": "Charge"}

WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
TONES = {"Chat": "neutral", "Flirt": "flirty", "Befriend": "friendly", "Snub": "rude"}
STEPS = {
    "Charge": [-14, -7, -3.5, -3.5, 3.5, 3.5, 3.5, 7, 7, 14],
    "Spark": [-14, -7, -7, -3.5, -3.5, -3.5, 3.5, 3.5, 7, 14],
}
"""Each directed pair draws one step for each feeling."""

A_TO_B, B_TO_A = "actor: ?a, target: ?b", "actor: ?b, target: ?a"
PATTERNS = {
    "comeuppance": f"""(event ?e1 where tag: rude, {A_TO_B}) (event ?e2 where tag: rude, {A_TO_B})
        (event ?e3 where tag: rude, target: ?a)""",
    "unrequited": f"""(event ?e1 where tag: flirty, {A_TO_B}) (event ?e2 where tag: flirty, {A_TO_B})
        (unless-event where tag: flirty, {B_TO_A})""",
    "requited": f"(event ?e1 where tag: flirty, {A_TO_B}) (event ?e2 where tag: flirty, {B_TO_A})",
    "roving": f"""(event ?e1 where tag: flirty, {A_TO_B})
        (event ?e2 where tag: flirty, actor: ?a, target: ?c, (not= ?b ?c))""",
}


def _week(draws, home, businesses):
    """A schedule entry for each place that someone may be on each day."""
    student, worker, religious = (draws.random() < share for share in (0.5, 0.75, 0.25))
    work, sabbath = draws.choice(businesses), 6 if draws.random() < 0.75 else 5
    leisure = [home, draws.choice([home, *draws.sample(businesses, 1)]), draws.choice(businesses)]
    for at, day in enumerate(WEEK):
        duties = ["school"] * 2 * student + [work] * 2 * worker if at < 5 else [work] * worker
        duty = "church" if religious and at == sabbath else draws.choice([None, *duties])
        for place in [duty] if duty else leisure:
            yield {"weekday": day, "location": place, "priority": 1}


def _talk(name, tone):
    """A tone is open to a speaker who feels strongly enough. A chat moves the feelings of both a step."""
    feels = "?actor.relationships.?target.stats"
    needs = {"flirty": ("Spark", "gte"), "friendly": ("Charge", "gte"), "rude": ("Charge", "lte")}.get(tone)
    strongly = needs and [f"{feels}.{needs[0]}!?v", f"{needs[1]} ?v {-20 if tone == 'rude' else 20}"]
    drifts = [
        {
            "preconditions": [f"{a}.relationships.{b}.stats.{stat}Step!?{stat}" for stat in STEPS],
            "effects": [f"IncreaseRelationshipStat {a} {b} {stat} ?{stat}" for stat in STEPS],
        }
        for a, b in (("?actor", "?target"), ("?target", "?actor"))
    ]
    return {
        "name": name,
        "roles": ["actor", "target"],
        "tags": [tone],
        "mistakenFor": [other for other in TONES if other != name],
        "responses": drifts,
        "autonomous": {"utility": 9, "preconditions": strongly},
    }


def gossamer_town(size=50, to_a_place=None, half_life=4):
    """Its places, weekly schedules, feelings, tones and four patterns, with a day to a tick.

    Its chances, utilities and `half_life` are set so that the workload is the size of Gossamer's,
    which `_likeness` checks. Invitations, favourite partners and the daily drift of feelings are left out.
    With `to_a_place`, people keep to that many to a place instead, so that crowds do not grow with the cast.
    """
    draws = random.Random(size)
    homes = [f"home{n}" for n in range(ceil(size / 3))]
    businesses = [f"shop{n}" for n in range(ceil(size / 10))]
    halls = [f"hall{n}" for n in range(round(size / (to_a_place or size)))]
    characters = {}
    for n in range(size):
        near = [{"location": halls[(n + step) % len(halls)], "priority": 1} for step in (0, 1)]
        characters[f"c{n}"] = {
            "schedule": near if to_a_place else list(_week(draws, draws.choice(homes), businesses))
        }
        # In a larger town, feelings are drawn only for those who can meet.
        met = [m for m in range(size) if not to_a_place or (m - n + 1) % len(halls) <= 2]
        characters[f"c{n}"]["relationships"] = {
            f"c{m}": {"stats": {f"{stat}Step": draws.choice(steps) for stat, steps in STEPS.items()}}
            for m in met
            if m != n
        }
    solo = [
        {"name": name, "roles": ["actor"], "autonomous": {"utility": 2.5}}
        for name in ("Work", "Idle", "Ruminate")
    ]
    bounds = {"min": -100, "max": 100}
    return bundle_of(
        {
            "clock": {"timesOfDay": ["Day"]},
            "stats": {"relationship": {stat + end: bounds for stat in STEPS for end in ("", "Step")}},
            "gossip": {**GOSSIP, "halfLife": half_life},
            "locations": {
                place: {} for place in (halls if to_a_place else [*homes, *businesses, "school", "church"])
            },
            "characters": characters,
            "events": [*(_talk(name, tone) for name, tone in TONES.items()), *solo],
            "patterns": [{"name": name, "match": match, "drama": 0} for name, match in PATTERNS.items()],
        }
    )


def _likeness(bundle):
    """The size of this workload over the week up to tick 50, beside Gossamer's."""
    town, events = Simulation(bundle), Counter()
    run(town, 43)
    town.listeners.append(lambda event, _: events.update([event.type]))
    run(town, 7)
    tellings, beliefs = events.pop("Tell"), town.query("?who.knows.?event.source!?source")
    hearsay = sum(row["who"] != row["source"] for row in beliefs)
    sizes = [
        ("actions a tick", events.total() / 7, 47),
        ("chats a tick", sum(events[name] for name in TONES) / 7, 31),
        ("memories told a tick", tellings / 7, 31),
        ("memories each", len(beliefs) / 50, 72),
        ("hearsay memories each", hearsay / 50, 7.2),
    ]
    return [Row(f"That town's {what}", ours, "", "Gossamer's", theirs) for what, ours, theirs in sizes]


def _megabytes(bundle, state):
    tracemalloc.start()
    town = Simulation(bundle, begin=False)
    town.restore(state)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / 1e6


def _aged(bundle, town, ticks, timed):
    """Run on to a tick, and give the time of the last few, the memory in use, and the size of a save."""
    tick, state = tick_ms(town, ticks, timed), town.state()
    return tick, _megabytes(bundle, state), len(json.dumps(state, separators=(",", ":"))) / 1000


def _growth(what, ours, against, theirs):
    units = (("A tick", "ms"), ("Memory", "MB"), ("A save", "kB"))
    return [
        Row(f"{name} {what}", figure, unit, against, base)
        for (name, unit), figure, base in zip(units, ours, theirs, strict=True)
    ]


def measure():
    bundle = gossamer_town()
    ours, longer = tick_50_in_pyodide([bundle] * 5, [gossamer_town(half_life=12)] * 3)
    gossamer = {"against": "Gossamer, scaled", "theirs": scaled(GOSSAMER_MS), "faster": True}
    rows = [
        Row("Gossamer's town in Pyodide, tick 50", ours, "ms", **gossamer),
        Row("The same with our default half-life, so 2.5 times the memories", longer, "ms", **gossamer),
        *_likeness(bundle),
    ]
    town = Simulation(bundle)
    young, old = (_aged(bundle, town, ticks, 100) for ticks in (200, 2000))
    rows += _growth("of that town at tick 2,000", old, "at tick 200", young)
    small, large = (_aged(b, Simulation(b), 50, 20) for b in (gossamer_town(size, 8) for size in (50, 500)))
    return rows + _growth("with 500 characters", large, "with 50", small)
