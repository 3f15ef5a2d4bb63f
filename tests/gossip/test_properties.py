"""What holds of any run of a busy, unreliable town, whatever the story does to it."""

import json
import sys
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gossip.towns import bundle_of, reloaded, run, village, village_world
from hubbub.simulation.simulation import Simulation

CAST = ["player", "ana", "ben", "cy", "dee", "eli"]
KINDS = ["Steal", "Insult", "Tease", "Apologise", "Whisper", "Poison"]


@cache
def busy_bundle(capacity=12):
    world = village_world(
        {"notice": 0.6, "distortion": 0.25, "chattiness": 0.8, "halfLife": 3, "capacity": capacity},
        tellings=[{"preconditions": "?teller.knows.?news.thief!?teller", "as": {"thief": "fay"}}],
        history={"theft": {"do": "Steal ana fay", "witnesses": {"cy": {"thief": "someone"}}}},
    )
    for at, who in enumerate(CAST[1:]):
        places = [{"location": place, "priority": 1} for place in world["locations"]]
        world["characters"][who] = {
            "schedule": places,
            "relationships": {CAST[at]: {"stats": {"Liking": 50}}},
        }
    for event in world["events"]:
        event["autonomous"] = {"utility": 1}
    world["events"][0]["reactions"].append({"effects": "DispatchSocialEvent Gasp ?me, ?event"})
    world["events"].append({"name": "Gasp", "roles": ["actor", "at"], "interest": 0})
    return bundle_of(world)


who, number = st.sampled_from(CAST), st.integers(0, 99)
changes = st.sampled_from(["", "", "actor: eli", "target: someone", "type: Steal", "type: Insult"])
moves = st.lists(
    st.one_of(
        st.tuples(st.just("tick"), st.integers(1, 8)),
        st.tuples(st.just("do"), st.sampled_from(KINDS), who, who),
        st.tuples(st.just("Invent"), st.sampled_from(KINDS), who, who),
        st.tuples(st.just("Tell"), who, who, number, changes),
        st.tuples(st.just("Believe"), who, number, changes),
        st.tuples(st.just("Forget"), who, number),
    ),
    min_size=8,
    max_size=30,
)


def play(town, move, news):
    """Make a move. A number in it stands for one of the `news`, to which new events are added."""
    name, *rest = move
    if name == "tick":
        run(town, rest[0])
    elif name == "do":
        news.append(town.dispatch(*rest).id)
    elif name == "Invent":
        news.append(town.call("Invent", rest[0], ", ".join(rest[1:])))
    else:
        rest = [news[part % len(news)] if isinstance(part, int) else part for part in rest]
        town.call(name, *rest)
    return rest


@settings(max_examples=40)
@given(st.integers(0, 1000), moves)
def test_nobody_knows_what_they_neither_saw_nor_were_told(seed, moves):
    town, news = Simulation(busy_bundle(), seed), ["theft"]
    could = {(who, "theft") for who in ("ana", "fay", "cy")}

    def note(event, _):
        cast = [who for _, who in event.roles]
        here = town.world.at.get(event.place, ())
        if event.type == "Tell":
            about = dict(event.details)["about"]
            if in_tick:
                assert (cast[0], about) in could
                assert cast[1] in here
                assert "player" not in cast
            could.add((cast[1], about))
            could.update([("player", event.id)] * ("player" in cast))
        else:
            seeing = {"Poison": (), "Whisper": [who for who in cast if who in here]}.get(event.type, here)
            could.update((who, event.id) for who in (cast[0], *seeing))

    town.listeners.append(note)
    for move in moves:
        in_tick = move[0] == "tick"
        done = play(town, move, news)
        if move[0] == "Believe":
            could.add(tuple(done[:2]))
        assert {(row["who"], row["e"]) for row in town.query("?who.knows.?e")} <= could
        assert {(row["who"], row["e"]) for row in town.query("?who.stories.?s.events.?e")} <= could


@settings(max_examples=40)
@given(st.integers(0, 1000), moves)
def test_nobody_reacts_twice_to_the_same_news(seed, moves):
    town, news, gasps = Simulation(busy_bundle(), seed), ["theft"], Counter()
    town.listeners.append(lambda event, _: event.type == "Gasp" and gasps.update([event.roles]))
    for move in moves:
        play(town, move, news)
    assert set(gasps.values()) <= {1}
    for who in CAST:
        thefts = len({roles[1][1] for roles in gasps if roles[0][1] == who} | {"theft"})
        believed = len(town.query(f"{who}.knows.?e.type!Steal"))
        assert believed <= town.call("GetStat", who, "Shock") % 100 <= thefts


@settings(max_examples=25)
@given(st.integers(0, 1000), moves, moves)
def test_a_restored_town_goes_on_exactly_as_the_first_does(seed, before, after):
    town, news = Simulation(busy_bundle(), seed), ["theft"]
    for move in before:
        play(town, move, news)
    twin, twins_news = reloaded(town, busy_bundle()), list(news)
    for move in [("tick", 0), *after]:
        play(town, move, news), play(twin, move, twins_news)
        for query in ("?who.knows.?e.weight!?w", "?who.stories.?s.weight!?w"):
            assert twin.query(query) == town.query(query)
    assert twin.state() == town.state()


def test_memory_stops_growing_in_a_long_run():
    town, sizes = Simulation(busy_bundle(), 1), []
    town.call("MoveCharacter", "player", "off_map")  # Their memory has a far higher limit.
    for _ in range(4):
        run(town, 200)
        sizes.append(len(json.dumps(town.gossip.state())))
    assert max(sizes[2:]) < 1.3 * max(sizes[:2])


def _damaged(data, path):
    """A copy with the value at some path replaced. The path's last item is the new value."""
    if len(path) == 1 or not isinstance(data, list | dict) or not data:
        return path[-1]
    key = list(data)[path[0] % len(data)] if isinstance(data, dict) else path[0] % len(data)
    copy = data.copy()
    copy[key] = _damaged(data[key], path[1:])
    return copy


@pytest.fixture(scope="module")
def state():
    town = Simulation(busy_bundle(), 2)
    run(town, 12)
    town.call("Tell", "ana", "player", town.dispatch("Steal", "ana", "ben").id)
    return json.loads(json.dumps(town.state()))


junk = st.sampled_from(
    [None, -1, 0, 3, 27, 10**17, 1e300, -0.5, "", "ana", "Tell", "e9", [], {}, [[]], {"a": 1}, True]
)


@settings(max_examples=300)
@given(path=st.lists(number, min_size=2, max_size=6), value=junk)
def test_a_damaged_save_is_refused_at_once_or_else_plays(state, path, value):
    town = Simulation(busy_bundle(), begin=False)
    try:
        town.restore(state | {"gossip": _damaged(state["gossip"], [*path, value])})
    except (KeyError, TypeError, ValueError, IndexError, AttributeError):
        return
    town.query("?who.knows.?e.weight!?w"), town.query("?who.stories.?s.weight!?w")
    run(town, 2)
    assert json.dumps(town.state(), allow_nan=False)


def test_a_save_opens_in_an_edited_game():
    town = Simulation(bundle_of(village_world(history={"old": "Tease ana ben"})))
    theft, whisper = town.dispatch("Steal", "ana", "ben").id, town.dispatch("Whisper", "ana", "cy").id
    town.dispatch("Insult", "ana", "cy"), town.dispatch("Insult", "cy", "ana")
    edited = village_world(history={"new": "Tease cy dee"}, characters={"gus": {"location": "square"}})
    del edited["characters"]["ben"], edited["events"][4], edited["patterns"]
    edited["events"][0] |= {
        "roles": ["robber", "robbed"],
        "description": "[robber] robbed [robbed].",
        "reactions": [],
    }
    town = reloaded(town, bundle_of(edited))
    run(town, 1)
    known = [row["e"] for row in town.query("cy.knows.?e")]
    assert ("new" in known, whisper in known, town.query("?who.knows.old")) == (True, False, [])
    assert town.call("Describe", "cy", theft) == "Ana robbed someone."


def test_what_queries_have_read_of_a_belief_goes_once_it_is_forgotten():
    town = village({"capacity": 5})
    first = town.dispatch("Insult", "ana", "ben").id
    knows = town.world.db.root["ana"].many["knows"].many
    fields = knows.get(first).many
    held_at_first = sys.getrefcount(fields)
    for _ in range(60):
        town.dispatch("Insult", "ana", "ben")
        assert len(town.query("ana.knows.?event.type!Insult")) <= 5
    assert sys.getrefcount(fields) == held_at_first - 1
