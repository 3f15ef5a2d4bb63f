"""What keeps a crowd, a loose pattern and a query about everyone from multiplying out."""

import random
from itertools import product

import pytest
import yaml

import hubbub
from gossip.towns import VILLAGE, bundle_of
from hubbub.compiler.game import compile_game
from hubbub.gossip.crowds import ATTENTION, CROWD
from hubbub.simulation.simulation import Simulation

EVENTS = """
gossip: {notice: 1, distortion: 0, chattiness: 0}
events:
  - {name: Sweep, roles: [actor], autonomous: {utility: 1}}
  - {name: Faint, roles: [actor], interest: 9, autonomous: {utility: 1000000, preconditions: "eq ?actor c3"}}
  - {name: Snap, roles: [actor]}
"""
BRAWL = """
patterns:
  - name: brawl
    match: |
      (event ?a where eventType: Snap, actor: ?p, place: ?where)
      (event ?b where eventType: Snap, actor: ?q, place: ?where)
      (event ?c where eventType: Snap, actor: ?r, place: ?where TEST)
"""


def room(make_game, size, more=""):
    cast = "".join(f"  c{n}: {{location: hall}}\n" for n in range(size))
    world = f"locations: {{hall: {{}}}}\ncharacters:\n  player: {{location: hall}}\n{cast}{EVENTS}{more}"
    game = make_game(
        {
            "game.yaml": "story: main.ink",
            "main.ink": "=== start ===\n# ---\n# ===\n-> END",
            "world/w.yaml": world,
        }
    )
    return Simulation(compile_game(game).bundle, seed=1)


def known(sim, who):
    return len(sim.query(f"{who}.knows.?e"))


def test_one_of_a_crowd_notices_a_few_deeds_and_the_most_interesting_first(make_game):
    sim = room(make_game, 60)
    sim.tick()
    assert {known(sim, f"c{n}") for n in range(60)} <= {ATTENTION, ATTENTION + 1}
    assert len(sim.query("?who.knows.?e.type!Faint")) == 61
    assert known(sim, "player") == 60
    assert len(sim.query(f"?who.knows.{sim.dispatch('Snap', 'c1').id}")) == 61


def test_short_of_a_crowd_everyone_may_see_everything(make_game):
    sim = room(make_game, CROWD - 1)
    sim.tick()
    assert known(sim, "c0") == CROWD - 1


def stories_after(sim, count):
    for n in range(count):
        last = sim.dispatch("Snap", f"c{n}")
    return sim.query(
        f"player.stories.?s.events.{last.id}", "player.stories.?s.p!?p", "player.stories.?s.q!?q"
    )


def test_a_loose_pattern_gives_every_match_until_they_are_too_many(make_game):
    assert len(stories_after(room(make_game, 15, BRAWL.replace(" TEST", "")), 6)) == 10
    (only,) = stories_after(room(make_game, 15, BRAWL.replace(" TEST", "")), 15)
    assert (only["p"], only["q"]) == ("c12", "c13")


def test_a_loose_pattern_still_finds_a_rare_match(make_game):
    (only,) = stories_after(room(make_game, 15, BRAWL.replace(" TEST", ", (= ?p c0)")), 15)
    assert only["p"] == "c0"


def test_a_query_that_pairs_everyone_gives_the_rows_of_a_plain_search_in_their_order(make_game):
    sim, draws = room(make_game, 6), random.Random(1)
    facts = [
        (f"c{n}", f"e{e}", draws.choice("xy")) for n in range(6) for e in range(5) if draws.random() < 0.7
    ]
    for who, event, doer in facts:
        sim.insert(f"{who}.heard.{event}!{doer}")
    rows = sim.query("?a.heard.?e!?x", "?b.heard.?e!?y", "neq ?x ?y")
    expected = [
        {"a": a, "e": e, "x": x, "b": b, "y": y}
        for (a, e, x), (b, same, y) in product(facts, facts)
        if e == same and x != y
    ]
    assert rows == expected


def test_a_menu_can_compare_everyones_accounts(make_game):
    cast = "".join(f"  c{n}: {{location: hall}}\n" for n in range(45))
    world = f"locations: {{hall: {{}}}}\ncharacters:\n  player: {{location: hall}}\n{cast}"
    world += "events: [{name: Snap, roles: [actor, target], autonomous: {utility: 1}}]"
    story = """=== start ===\n# ---\n# ===\nTICKS-> DONE
=== row(a, b) ===\n# ---\n# tags: action\n# @query\n# ?a.knows.?e.actor!?x\n# ?b.knows.?e.actor!?y
# neq ?x ?y\n# @end\n# ===\n{a} and {b}\n-> DONE\n""".replace("TICKS", "~ AdvanceTime()\n" * 15)
    game = make_game({"game.yaml": "story: main.ink", "main.ink": story, "world/w.yaml": world})
    assert [option.target for option in hubbub.load(game).start(seed=1).view.options] == ["row"]


@pytest.mark.parametrize("seed", range(3))
def test_a_join_over_memories_keeps_up_with_them(seed):
    """Who knows of an event is looked up in a table, once it has been asked often enough."""
    town, draws = Simulation(bundle_of(yaml.safe_load(VILLAGE)), seed), random.Random(seed)
    for _ in range(4):
        for _ in range(30):
            town.call(
                "DispatchSocialEvent", "Tease", ", ".join(draws.sample(["ana", "ben", "dee", "eli"], 2))
            )
        town.call("Tell", "ana", "fay", town.query("ana.knows.?e")[-1]["e"])
        town.call("DbInsert", f"hill.knows.{town.query('ben.knows.?e')[-1]['e']}")
        known = [(row["a"], row["e"]) for row in town.query("?a.knows.?e")]
        pairs = [(a, event, b) for a, event in known for b, other in known if other == event]
        assert [tuple(row.values()) for row in town.query("?a.knows.?e; ?b.knows.?e")] == pairs
