import pytest

from hubbub.errors import PlayError
from worlds import restored, simulate

TOWN = """
stats:
  character:
    Nerve: {base: 10, min: 0, max: 50}
    Coins: {base: 100, discrete: true}
  relationship:
    Friendship: {min: -100, max: 100}
traits:
  - {traitID: shy, conflictingTraits: loud, modifiers: {statName: Nerve, value: -2.5}}
  - {traitID: loud}
  - traitID: rich
    modifiers:
      - {statName: Coins, value: 0.15, modifierType: percent_add}
  - traitID: thrifty
    modifiers:
      - {statName: Coins, value: 20}
      - {statName: Coins, value: 0.1, modifierType: PERCENT_ADD}
      - {statName: Coins, value: 1, modifierType: PERCENT_MULTIPLY}
  - {traitID: friend, traitType: relationship, modifiers: {statName: Friendship, value: 20}}
  - {traitID: foe, traitType: relationship}
socialRules:
  - description: "[owner] avoids loud people."
    preconditions: [?target.traits.loud, characters.?anyone]
    modifiers: {statName: Friendship, value: -5}
locations: {inn: {traits: [warm]}}
characters:
  ana: {relationships: {leo: {type: friend}}}
  leo: {traits: [loud]}
events:
  - name: Snub
    roles: [?actor, ?target]
    description: "[actor] snubbed [target]."
    responses: {effects: [DecreaseRelationshipStat ?target ?actor Friendship 3]}
"""


@pytest.fixture
def sim():
    return simulate(TOWN)


def test_modifiers_combine_as_in_tdrs(sim):
    sim.call("AddTrait", "ana", "rich")
    assert sim.call("GetStat", "ana", "Coins") == 115
    sim.call("AddTrait", "ana", "thrifty")
    assert sim.query("ana.stats.Coins!?n") == [{"n": 300}]


def test_what_goes_past_a_bound_is_not_banked(sim):
    sim.call("IncrementStat", "ana", "Nerve", 100)
    sim.call("IncrementStat", "ana", "Nerve", -20)
    assert sim.call("GetStat", "ana", "Nerve") == 30


def test_a_decimal_stat_can_be_queried(sim):
    sim.call("AddTrait", "ana", "shy")
    assert sim.query("?who.stats.Nerve!7.5") == [{"who": "ana"}]


def test_a_conflict_on_either_side_keeps_a_trait_out(sim):
    for who, trait in (("leo", "shy"), ("ana", "shy"), ("ana", "loud")):
        sim.call("AddTrait", who, trait)
    assert sim.query("characters.?c; ?c.traits.?t") == [{"c": "ana", "t": "shy"}, {"c": "leo", "t": "loud"}]


def test_a_timed_trait_lasts_until_the_later_of_its_ends(sim):
    sim.call("AddTempTrait", "ana", "shy", 3)
    held = []
    for _ in range(3):
        sim.call("AddTempTrait", "ana", "shy", 1)
        sim = restored(sim)
        sim.tick()
        held.append(sim.call("DbAssert", "ana.traits.shy"))
    assert held == [True, True, False]
    assert sim.why("ana", trait="shy")[0].text == "Ana, no longer shy: it wore off on Monday."


def test_a_missing_relationship_is_read_without_coming_into_being(sim):
    assert sim.call("GetRelationshipStat", "player", "leo", "Friendship") == -5
    sim.call("RemoveRelationshipTrait", "player", "leo", "friend")
    assert not sim.query("player.relationships.leo")
    sim.call("IncrementRelationshipStat", "player", "leo", "Friendship", 1)
    assert sim.query("player.relationships.leo.stats.Friendship!?n") == [{"n": -4}]


def test_a_rule_applies_once_and_follows_traits_at_once(sim):
    assert sim.call("GetRelationshipStat", "ana", "leo", "Friendship") == 15
    sim.call("RemoveTrait", "leo", "loud")
    assert sim.call("GetRelationshipStat", "ana", "leo", "Friendship") == 20


def test_a_rule_that_reads_a_stat_sees_only_earlier_rules():
    rule = """
  - preconditions: ["?owner.relationships.?target.stats.Friendship!?n", gte ?n 16]
    modifiers: {statName: Friendship, value: 50}
locations:"""
    sim, seen = simulate(TOWN.replace("\nlocations:", rule)), []
    for change in (1, -1):
        sim.call("IncrementRelationshipStat", "ana", "leo", "Friendship", change)
        seen.append(sim.call("GetRelationshipStat", "ana", "leo", "Friendship"))
        sim.tick()
        seen.append(sim.call("GetRelationshipStat", "ana", "leo", "Friendship"))
    assert seen == [66, 66, 15, 15]


def test_a_type_replaces_the_last_and_a_removed_relationship_leaves_the_database(sim):
    sim.call("SetRelationshipType", "ana", "leo", "foe")
    assert sim.query("ana.relationships.leo.type!?t; ana.relationships.leo.traits.?u") == [
        {"t": "foe", "u": "foe"}
    ]
    sim.call("RemoveRelationship", "ana", "leo")
    assert not sim.query("ana.relationships.leo")


def test_an_inserted_trait_has_its_modifiers_and_a_location_needs_no_declaration(sim):
    sim.insert("ana.traits.shy")
    sim.call("AddTrait", "inn", "flooded")
    assert sim.call("GetStat", "ana", "Nerve") == 7.5
    assert sim.query("inn.traits.?t") == [{"t": "warm"}, {"t": "flooded"}]


@pytest.mark.parametrize(
    "call",
    [
        ("AddTrait", "ana", "friend"),
        ("AddTrait", "ana", "tall"),
        ("AddRelationshipTrait", "ana", "leo", "shy"),
        ("GetStat", "nobody", "Nerve"),
        ("IncrementStat", "ana", "Friendship", 1),
        ("IncrementStat", "ana", "Nerve", "lots"),
        ("IncrementStat", "ana", "Nerve", float("inf")),
        ("DispatchSocialEvent", "Snub", "ana"),
        ("DispatchSocialEvent", "Snub", "ana, nobody"),
    ],
)
def test_a_wrong_call_changes_nothing(sim, call):
    before = sim.state()
    with pytest.raises(PlayError):
        sim.call(*call)
    assert sim.state() == before


def test_why_gives_every_part_of_a_stat_in_words(sim):
    event = sim.dispatch("Snub", "leo", "ana")
    world = sim.world
    for _ in range(4):
        sim.tick()
    cause = world.cause_of(event, "belief", source="player", holder="ana")
    rules = world.event_type("Snub", 2)["responses"]
    changes = world.run_rules(rules, dict(event.roles), cause)
    reasons = restored(sim).why("ana", "leo", "Friendship")
    assert list(map(str, reasons)) == [
        "Ana → Leo, Friendship −3: on Monday, Leo snubbed Ana.",
        "Ana → Leo, Friendship −3: heard from you on Tuesday that Leo snubbed Ana.",
        "Ana → Leo, Friendship +20: the trait friend.",
        "Ana → Leo, Friendship −5: Ana avoids loud people.",
    ]
    assert (reasons[1].event, reasons[1].source, reasons[1].tick) == (event.id, "player", 4)
    world.take_back(changes, event.id)
    assert [reason.kind for reason in sim.why("ana", "leo", "Friendship")] == ["event", "trait", "rule"]
    assert sim.call("GetRelationshipStat", "ana", "leo", "Friendship") == 12


@pytest.mark.parametrize(("who", "kept"), [("player", 8), ("ana", 3)])
def test_causes_are_bounded_keep_the_weightiest_and_still_add_up(sim, who, kept):
    for amount in [30, *[1] * 100]:
        sim.call("IncrementStat", who, "Coins", amount)
    amounts = [reason.amount for reason in sim.why(who, stat="Coins")]
    assert amounts == [100, 101 - kept, 30, *[1] * (kept - 1)]
