import json
from collections import Counter

import pytest

import hubbub
from hubbub.tools.simulate import run_ticks, storyless

TOWN = """
gossip: {chattiness: 0}
locations: {yard: {}, shed: {}}
things: {rake: {location: ana}, hoe: {location: ana}}
traits:
  - {traitID: prickly, likes: {rude: 2, loud: 1}}
  - {traitID: shy, likes: {loud: -9}}
  - {traitID: rival, traitType: relationship}
characters:
  player: {location: yard}
  ana: {location: yard, traits: prickly, relationships: {bo: {traits: rival}}}
  bo: {location: yard, traits: [prickly, shy]}
  cy: {location: yard}
  hermit: {location: shed, traits: prickly}
  ghost: {traits: prickly}
"""
SNAP = "{name: Snap, roles: [actor, target], tags: [rude, loud], autonomous: %s}"
SWEEP = "{name: Sweep, roles: [actor], autonomous: {utility: 1}}"
QUARREL = """
patterns:
  - name: quarrel
    drama: %s
    match: |
      (event ?x where tag: rude, actor: ?a, target: ?b)
      (event ?y where tag: rude, actor: ?b, target: ?a)
"""


@pytest.fixture
def game(make_game):
    def load(*events, more=""):
        listed = "".join(f"  - {event}\n" for event in events)
        return hubbub.load(make_game({"world/town.yaml": f"{TOWN}events:\n{listed}{more}"}))

    return load


def actions(game, ticks=200, drama=True):
    ticks = run_ticks(storyless(game, 0, drama=drama), ticks)
    return Counter((each.event.type, *dict(each.event.roles).values()) for tick in ticks for each in tick)


def times(counts, *start):
    return sum(count for action, count in counts.items() if action[: len(start)] == start)


def test_only_those_who_like_it_do_it_and_only_to_those_present(game):
    assert set(actions(game(SNAP % "{}"))) == {("Snap", "ana", target) for target in ("player", "bo", "cy")}


def test_weights_follow_utility_whatever_the_size_of_the_crowd(game):
    counts = actions(game(SNAP % "{}", SWEEP), 600)
    assert times(counts, "Snap", "ana") / 600 == pytest.approx(3 / 4, abs=0.05)
    assert {actor for _, actor, *_ in counts} == {"ana", "bo", "cy", "hermit"}


@pytest.mark.parametrize("patterns", ["", QUARREL % 0.001])
def test_a_deed_that_cannot_be_done_leaves_its_weight_to_the_rest(game, patterns):
    doze = "{name: Doze, roles: [actor], autonomous: {utility: 3}}"
    chat = "{name: Chat, roles: [actor, target], autonomous: {utility: 20, preconditions: eq ?target ana}}"
    counts = actions(game(SWEEP, doze, chat, SNAP % "{}", more=patterns), 800)
    assert times(counts, "Doze", "hermit") + times(counts, "Sweep", "hermit") == 800
    assert times(counts, "Doze", "hermit") / 800 == pytest.approx(3 / 4, abs=0.05)
    assert times(counts, "Chat", "cy") == times(counts, "Chat", "cy", "ana") > 500


def test_a_motive_can_test_the_target(game):
    motive = (
        "{utility: -3, motives: {preconditions: '?actor.relationships.?target.traits.rival', utility: 1}}"
    )
    assert actions(game(SNAP % motive)) == {("Snap", "ana", "bo"): 200}


def test_a_third_role_comes_from_the_preconditions_or_the_company(game):
    wish = "{utility: 1, preconditions: 'things.?tool.location!?me'}"
    lend = f"{{name: Lend, roles: [a, b, tool], autonomous: {wish}}}"
    assert {(actor, tool) for _, actor, _, tool in actions(game(lend))} == {("ana", "rake"), ("ana", "hoe")}
    casts = [
        set(cast) for _, *cast in actions(game("{name: Meet, roles: [a, b, c], autonomous: {utility: 1}}"))
    ]
    assert {len(cast - {"hermit", "ghost"}) for cast in casts} == {3}


def test_a_trait_gained_in_play_changes_what_is_liked(game):
    simulation = storyless(game(SNAP % "{}"), 0)
    ticks = run_ticks(simulation, 2)
    assert len(next(ticks)) == 1
    simulation.call("AddTrait", "ana", "shy")
    assert next(ticks) == []


@pytest.mark.parametrize("dial", [0, 0.1, 0.2])
def test_the_dial_bounds_how_often_anyone_is_out_of_character(game, dial):
    counts = actions(game(SNAP % "{}", SWEEP, more=QUARREL % 1 + f"drama: {{outOfCharacter: {dial}}}"))
    for unwilling in ("bo", "cy"):
        assert 200 * dial * 0.7 <= times(counts, "Snap", unwilling) <= 200 * dial * 1.25


def test_drama_never_overrides_a_precondition(game):
    counts = actions(game(SNAP % "{preconditions: neq ?actor bo}", SWEEP, more=QUARREL % 1))
    assert times(counts, "Snap", "bo") == 0 < times(counts, "Snap", "cy")


def test_nobody_starts_an_arc_out_of_character(game):
    assert times(actions(game(SNAP % "{utility: -3}", SWEEP, more=QUARREL % 1)), "Snap") == 0


def test_a_patterns_drama_scales_the_push_and_0_only_watches(game):
    games = [game(SNAP % "{utility: 1}", SWEEP, more=QUARREL % drama) for drama in (0, 0.2, 1)]
    none, light, full = (times(actions(each, 400), "Snap", "cy") for each in games)
    assert none < light < full
    assert actions(games[0]) == actions(games[2], drama=False)


def test_a_restored_town_acts_exactly_as_the_original(game):
    loaded = game(SNAP % "{}", SWEEP, more=QUARREL % 1)
    original, restored = storyless(loaded, 3), storyless(loaded, 0)
    list(run_ticks(original, 7))
    restored.restore(json.loads(json.dumps(original.state())))
    for simulation in (original, restored) * 10:
        simulation.tick()
    assert restored.state() == original.state()


@pytest.mark.parametrize(("interest", "visibility"), [("0", "secret"), ("0.0", "secret"), ("0.5", "public")])
def test_a_deed_of_no_interest_is_as_good_as_secret(game, interest, visibility):
    made = game(f"{{name: Nap, roles: [actor], autonomous: true, interest: {interest}}}")
    assert made.bundle["autonomy"]["deeds"][0]["visibility"] == visibility
