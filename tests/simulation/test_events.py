import pytest

from hubbub.errors import PlayError
from hubbub.simulation.simulation import Simulation
from hubbub.text import join, typed
from worlds import bundle, read, simulate

CAST = """
locations: {inn: {}}
traits: [{traitID: sleepy}]
characters:
  ana: {location: inn, traits: [sleepy]}
  leo: {traits: [sleepy]}
events:
"""


def heard(sim):
    events = []
    sim.listeners.append(lambda event, arcs: events.append(event))
    return events


def test_an_event_is_logged_with_its_roles_and_the_place_of_the_first():
    sim = simulate(CAST + "  - {name: Greet, roles: [host, guest], tags: [kind]}")
    event = sim.dispatch("greet", "ana", "leo")
    fields = ["type!Greet", "place!inn", "tags.kind", "host!ana", "target!leo"]
    assert sim.query(*(f"events.?e.{field}" for field in fields)) == [{"e": event.id}]


def test_the_log_is_bounded_and_the_town_cannot_push_out_what_the_story_did():
    sim = simulate(
        CAST + "  - {name: Nap, roles: a, triggerRules: {isRepeatable: true, preconditions: characters.?a}}"
    )
    first = sim.dispatch("Nap", "ana")
    for _ in range(200):
        sim.tick()
    assert len(sim.query("events.?e")) == 501
    assert sim.world.log.get(first.id) == first


def test_each_response_sees_the_last_and_a_further_event_waits_its_turn():
    sim = simulate(
        CAST
        + """
  - name: Yawn
    roles: [a]
    responses:
      - effects: [DbInsert yawned.?a]
      - preconditions: [?b.traits.sleepy, not yawned.?b]
        effects: [DispatchSocialEvent Yawn ?b, "DbInsert caught.?b!?event"]
"""
    )
    events = heard(sim)
    sim.dispatch("Yawn", "ana")
    assert [event.roles for event in events] == [(("a", "ana"),), (("a", "leo"),)]
    assert sim.query("caught.?who!?from") == [{"who": "leo", "from": events[0].id}]


@pytest.mark.parametrize(
    ("rule", "ticks"),
    [
        ("", [1, 1]),
        ("isRepeatable: true, cooldown: 3, maxUsesPerTick: 1,", [1, 4, 7]),
        ("isRepeatable: true, cooldown: 6,", [1, 1, 7, 7]),
    ],
)
def test_trigger_rules_keep_their_cooldowns(rule, ticks):
    sim = simulate(
        CAST + f"  - {{name: Nap, roles: a, triggerRules: {{{rule} preconditions: ?a.traits.sleepy}}}}"
    )
    events = heard(sim)
    for _ in range(8):
        sim.tick()
    assert [event.tick for event in events] == ticks


def test_a_trigger_row_is_checked_again_after_earlier_rows_fire():
    sim = simulate(
        CAST
        + """
  - name: TakeBed
    roles: [a]
    triggerRules: {preconditions: [?a.traits.sleepy, not bed]}
    responses: {effects: DbInsert bed!?a}
"""
    )
    events = heard(sim)
    sim.tick()
    assert len(events) == 1


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("responses: {effects: DispatchSocialEvent Echo}", "1,000 events"),
        ("responses: {effects: [DispatchSocialEvent Echo, DispatchSocialEvent Echo]}", "20,000 events"),
        ("responses: {effects: AdvanceTime}, triggerRules: {isRepeatable: true}", "10,000 ticks"),
    ],
)
def test_a_runaway_chain_is_refused(rest, message):
    sim = simulate(CAST + f"  - {{name: Echo, {rest}}}")
    with pytest.raises(PlayError, match=message):
        sim.dispatch("Echo")


def test_a_fault_in_an_effect_names_its_line():
    sim = simulate(
        CAST + "  - name: Go\n    roles: [a]\n    responses:\n      - effects: MoveCharacter ?a inn"
    )
    with pytest.raises(PlayError, match=r'world/a.yaml:11:18: error: no character is called "inn"'):
        sim.dispatch("Go", "inn")


def test_a_comma_that_the_player_typed_casts_nobody():
    sim = simulate(CAST + "  - {name: Greet, roles: [a, b]}")
    with pytest.raises(PlayError):
        sim.call("DispatchSocialEvent", "Greet", join([typed("ana, leo")]))


def test_an_extension_can_add_an_effect():
    sim = Simulation(
        bundle(CAST + "  - {name: Ring, roles: a, responses: {effects: Chime ?a 3 loud}}", ["Chime"])
    )
    calls = []
    sim.add_effect("Chime", lambda *words: calls.append(words))
    sim.dispatch("Ring", "ana")
    assert calls == [("ana", 3, "loud")]


def test_a_cursor_steps_through_its_rows_and_looking_can_be_undone():
    sim = simulate(CAST)
    handle, seen = sim.call("DbQuery", "?a.traits.sleepy"), []
    with sim.systems.trial():
        sim.call("NextQueryResult", handle)
    while sim.call("QueryHasResult", handle):
        seen.append(sim.call("GetQueryBinding", handle, "?a"))
        sim.call("NextQueryResult", handle)
    assert (handle, seen, sim.call("QuerySuccessful", handle)) == (0, ["ana", "leo"], True)
    assert (sim.call("Count", "?a.traits.sleepy"), sim.call("Find", "?a", "?a.traits.awake")) == (2, "")


@pytest.mark.parametrize("events", ["Events/events.yaml", "TriggerRules/trigger_rules.yaml"])
def test_the_tdrs_sample_loads_and_a_betrayal_reaches_friends_and_family(shared, events):
    names = (events, "Traits/traits.yaml", "SocialRules/social_rules.yaml")
    files = {f"world/{name}": (shared / "tdrs-sample" / name).read_bytes() for name in names}
    files["world/cast.yaml"] = """
stats:
  character: {Confidence: {}, Sociability: {}}
  relationship: {Friendship: {base: 50}, Romance: {}}
characters:
  vic: {relationships: {pal: {traits: friend}, mum: {traits: family}, rat: {traits: friend}}}
  pal:
  mum:
  rat:
"""
    assert not read(files).report.failed
    sim = simulate(files)
    sim.dispatch("Betrayal", "rat", "vic")
    assert sim.call("GetRelationshipStat", "pal", "rat", "Friendship") == 45
    assert not sim.query("vic.relationships.rat.traits.friend")
    angry = []
    for _ in range(10):
        sim.tick()
        angry += sim.query("mum.relationships.rat.traits.angry_at")
    assert len(angry) == 9
