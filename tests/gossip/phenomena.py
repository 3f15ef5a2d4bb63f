"""Six things that rumours do, each as a seeded experiment beside a control.

Every town runs on the default `gossip:` settings, but for naming the stat for liking and
trust. Everyone goes about their day all the while, so a rumour has to compete.
An experiment takes a seed and whether this is the control, and gives a series for each measure.
"""

from functools import cache
from statistics import fmean, pstdev

from gossip.towns import bundle_of, run, tellings
from hubbub.simulation.simulation import Simulation


def _opinion(change):
    return [{"effects": f"IncreaseRelationshipStat ?me ?actor Liking {change}"}]


EVENTS = [
    {"name": "Chat", "roles": ["actor", "target"], "autonomous": {"utility": 1}},
    {"name": "Blunder", "roles": ["actor"], "interest": 4},
    {"name": "Outrage", "roles": ["actor"], "interest": 16},
    {"name": "Theft", "roles": ["actor"], "interest": 8, "reactions": _opinion(-10)},
    {"name": "Shove", "roles": ["actor"], "interest": 1, "reactions": _opinion(-10)},
    {"name": "Rescue", "roles": ["actor"], "interest": 8, "reactions": _opinion(10)},
]


def _town(haunts, events=EVENTS, friends=None, above=None):
    """`haunts` gives each character's places, with the weight by which each is drawn every tick."""
    characters = {
        who: {
            "schedule": [{"location": place, "priority": weight} for place, weight in places.items()],
            "relationships": {other: {"stats": {"Liking": 30}} for other in (friends or {}).get(who, ())}
            | {other: {"stats": {"Standing": 50}} for other in (above or {}).get(who, ())},
        }
        for who, places in haunts.items()
    }
    return bundle_of(
        {
            "stats": {
                "relationship": {"Liking": {"min": -100, "max": 100}, "Standing": {"min": 0, "max": 100}}
            },
            "gossip": {"likingStat": "Liking", "trustStat": "Liking"}
            | ({"standingStat": "Standing"} if above else {}),
            "locations": {place: {} for places in haunts.values() for place in places},
            "characters": characters,
            "events": events,
        }
    )


def _group(name, size):
    return [f"{name}{number}" for number in range(size)]


def _mingling(people, places):
    return {who: dict.fromkeys(_group("place", places), 1) for who in people}


def _start_rumour(town, kind, actor, *believers):
    rumour = town.call("Invent", kind, actor)
    for who in believers:
        town.call("Believe", who, rumour)
    return rumour


def _share(town, people, rumour):
    return 100 * fmean(town.gossip.minds.belief_of(who, rumour) is not None for who in people)


def _liking(town, people, target):
    return [town.call("GetRelationshipStat", who, target, "Liking") for who in people]


def _watch(town, ticks, /, **measures):
    """Each measure now and after every tick."""
    series = {name: [measure()] for name, measure in measures.items()}
    for _ in range(ticks):
        town.tick()
        for name, measure in measures.items():
            series[name].append(measure())
    return series


def _subjects(told):
    """Who each of some tellings was about, and forget them."""
    said = [dict(event.details) for event in told]
    told.clear()
    return [(fields["said.actor"], fields.get("said.target")) for fields in said]


# 1. Fast through a tight group, slow through the network

HOUSES = [_group(name, 6) for name in "abcdef"]
EVERYONE = [who for house in HOUSES for who in house]


@cache
def _houses(control):
    if control:
        return _town(_mingling(EVERYONE, len(HOUSES)) | {"subject": {}})
    haunts = {who: {f"place{at}": 1} for at, house in enumerate(HOUSES) for who in house}
    for at, house in enumerate(HOUSES):
        haunts[house[-1]] = {f"place{at}": 4, f"place{(at + 1) % 6}": 1, f"place{(at - 1) % 6}": 1}
    return _town(haunts | {"subject": {}})


def clusters(seed, control):
    """Six houses of six, with one visitor each. Control: everyone mingles among the same six places."""
    town = Simulation(_houses(control), seed)
    rumour = _start_rumour(town, "Theft", "subject", "a0")
    others = EVERYONE[len(HOUSES[0]) :]
    return _watch(
        town, 24, house=lambda: _share(town, HOUSES[0][1:], rumour), town=lambda: _share(town, others, rumour)
    )


# 2. A more shocking rumour displaces an older one


@cache
def _crowd():
    return _town(_mingling(EVERYONE, 6) | {"subject": {}, "other": {}})


def displacement(seed, control, starters=("c0", "d0", "e0")):
    """A blunder is going round when, at tick 2, three people learn of outrages. Control: of small talk."""
    town = Simulation(_crowd(), seed)
    told, blunder = tellings(town), _start_rumour(town, "Blunder", "subject", "a0", "b0")

    def old():
        if town.world.clock.tick == 2:
            for who in starters:
                _start_rumour(town, *(("Chat", "other, other") if control else ("Outrage", "other")), who)
        return _share(town, EVERYONE, blunder)

    def talk():
        subjects = _subjects(told)
        return 100 * sum(actor == "subject" for actor, _ in subjects) / max(1, len(subjects))

    return _watch(town, 16, old=old, talk=talk)


def one_outrage(seed, control):
    """The same with only one."""
    return displacement(seed, control, ["c0"])


# 3. A reputation arrives before its owner

HOME, AWAY = _group("home", 8), _group("away", 8)
ARRIVAL = 16


@cache
def _villages():
    haunts = {who: {"here": 1} for who in (*HOME, "thief")} | {who: {"there": 1} for who in AWAY}
    return _town(haunts | {"pedlar": {"here": 1, "there": 1}})


def reputation(seed, control):
    """A thief robs one village, and has never been to the next. Control: a dull deed, as much resented."""
    town = Simulation(_villages(), seed)
    town.dispatch("Shove" if control else "Theft", "thief")
    return _watch(town, ARRIVAL, liking=lambda: fmean(_liking(town, AWAY, "thief")))


# 4. Duelling rumours polarise opinion

EAST, WEST = _group("east", 12), _group("west", 12)


@cache
def _quarters(control):
    if control:
        return _town({who: {"east": 2, "west": 2, "market": 1} for who in EAST + WEST} | {"mayor": {}})
    haunts = {who: {"east": 4, "market": 1} for who in EAST} | {who: {"west": 4, "market": 1} for who in WEST}
    friends = {who: [other for other in side if other != who] for side in (EAST, WEST) for who in side}
    return _town(haunts | {"mayor": {}}, friends=friends)


def polarisation(seed, control):
    """The east hears that the mayor rescued the funds, the west that she stole them.

    Control: one mixed town.
    """
    town = Simulation(_quarters(control), seed)
    deed = _start_rumour(town, "Rescue", "mayor", "east0")
    town.call("Believe", "west0", deed, "type: Theft")
    return _watch(
        town,
        24,
        east=lambda: fmean(_liking(town, EAST, "mayor")),
        west=lambda: fmean(_liking(town, WEST, "mayor")),
        spread=lambda: pstdev(_liking(town, EAST + WEST, "mayor")),
    )


# 5. Fame keeps itself alive

DAILY_LIFE = [
    {"name": "Errand", "roles": ["actor"], "autonomous": {"utility": 1}},
    {"name": "Work", "roles": ["actor"], "interest": 0, "autonomous": {"utility": 4}},
]
NEIGHBOURS = _group("n", 20)
SPAN = 16


@cache
def _neighbourhood():
    return _town(_mingling(NEIGHBOURS, 4), [*DAILY_LIFE, {"name": "Appear", "roles": ["actor"]}])


def fame(seed, control, spans=10):
    """Everyone sees n0 twenty times at the start, and n0 then lives as they do. Control: nobody does."""
    town = Simulation(_neighbourhood(), seed)
    for _ in range(0 if control else 20):
        _start_rumour(town, "Appear", "n0", *NEIGHBOURS)
    told, talk = tellings(town), []
    for _ in range(spans):
        run(town, SPAN)
        talk.append(100 * fmean(actor == "n0" for actor, _ in _subjects(told)))
    return {"talk": talk}


# 6. The powerful are talked about, above all by those under them

STAFF, OUTSIDERS = _group("staff", 8), _group("outsider", 11)


@cache
def _works(control):
    above = {who: ["absentee" if control else "boss"] for who in STAFF}
    return _town(_mingling(["boss", *STAFF, *OUTSIDERS], 4) | {"absentee": {}}, DAILY_LIFE, above=above)


def power(seed, control, ticks=64):
    """The boss matters to the staff, and lives like anyone else. Control: someone who is away does."""
    town = Simulation(_works(control), seed)
    told = tellings(town)
    run(town, ticks)
    said = [(event.roles[0][1], dict(event.details)) for event in told]

    def about_the_boss(tellers):
        subjects = [(by, each["said.actor"]) for by, each in said if by in tellers]
        return [100 * fmean(actor == "boss" for by, actor in subjects if by != actor)]

    return {"staff": about_the_boss(STAFF), "outsiders": about_the_boss(OUTSIDERS)}


def _ticks_to_half(series):
    return next((tick for tick, share in enumerate(series) if share >= 50), len(series))


MEASURES = {
    clusters: {
        "Ticks to reach half of the first house": lambda run: _ticks_to_half(run["house"]),
        "Ticks to reach half of the rest": lambda run: _ticks_to_half(run["town"]),
    },
    displacement: {
        "Share of tellings in ticks 3 to 10 that are of the blunder (%)": lambda run: fmean(
            run["talk"][3:11]
        ),
        "Who knows of the blunder at tick 10 (%)": lambda run: run["old"][10],
    },
    one_outrage: {"Who knows of the blunder at tick 10 (%)": lambda run: run["old"][10]},
    reputation: {"The far village's mean liking for the thief at tick 16": lambda run: run["liking"][-1]},
    polarisation: {
        "East's mean liking less west's, at tick 24": lambda run: run["east"][-1] - run["west"][-1],
        "Standard deviation of liking, at tick 24": lambda run: run["spread"][-1],
    },
    fame: {
        "Share of tellings in ticks 97 to 160 that are about them (%)": lambda run: fmean(run["talk"][6:])
    },
    power: {
        "Share of the staff's talk that is about the boss (%)": lambda run: run["staff"][0],
        "Share of outsiders' talk that is about the boss (%)": lambda run: run["outsiders"][0],
    },
}
"""For each experiment, the figures that are read from one run."""
