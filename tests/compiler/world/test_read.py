import unicodedata

import pytest

from worlds import bundle, mistakes, read, read_folder, simulate

CLEAN = """locations:
  café: {name: Le Café}
characters:
  zoë:
    name: Zoë
    schedule: zoe.xml
"""
XML = """<?xml version="1.0" encoding="UTF-8"?>
<Schedules>
  <ScheduleDefinition>
    <ScheduleEntries><ScheduleEntry location="café" timeOfDay="Morning"/></ScheduleEntries>
  </ScheduleDefinition>
</Schedules>
"""
EFFECT = """stats: {character: {Luck: {}}}
events:
  - name: Hug
    roles: [a]
    responses:
      - effects:
"""


@pytest.mark.parametrize(
    "variant",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: text.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "\n\n" + text.rstrip(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_world(variant):
    def state(name, change):
        files = {
            name: change(CLEAN),
            "zoe.xml": change(XML),
            "world/.DS_Store": b"\xff",
            "world/empty.yaml": "",
        }
        assert mistakes(files) == []
        sim = simulate(files)
        return sim.world.db.state(), sim.world.name("zoë")

    assert state("world/my town/A.YML", variant) == state("world/a.yaml", str)


def test_files_are_merged_and_keys_ignore_case_and_separators():
    world = bundle(
        {
            "world/a.yaml": "stats: {character: {Luck: {}}}\nSocial_Rules: {Pre-Conditions: ?owner}",
            "world/b.yaml": "stats: {character: {Wit: {BASE: 2}}}\nsocialrules: [{preconditions: ?target}]",
            "world/c.yaml": "- {traitId: shy}\n- {name: Hug}\n- {modifiers: []}",
        }
    )["world"]
    assert (list(world["stats"]), len(world["social_rules"])) == (["Luck", "Wit"], 3)
    assert (list(world["traits"]), list(world["events"])) == (["shy"], ["Hug/0", "Tell/2"])


@pytest.mark.parametrize(
    ("line", "code", "column"),
    [
        ("IncrementStat ?a Lcuk 1", "unknown-stat", 28),
        ("IncrementStat ?b Luck 1", "unbound-variable", 25),
        ("IncrementStat nobody Luck 1", "unknown-character", 25),
        ("IncrementStat ?a Luck", "effect-arguments", 11),
        ("GetStat ?a Luck", "unknown-effect", 11),
        ("DbInsert a..b", "bad-statement", 20),
        ("DispatchSocialEvent Hug ?a ?a", "event-roles", 31),
    ],
)
def test_a_mistake_in_an_effect_is_found_at_its_word(line, code, column):
    assert mistakes(f"{EFFECT}        - {line}\n") == [(code, 7, column)]


def test_every_mistake_in_a_file_is_reported_at_once():
    text = (
        "characters:\n  ana: {nmae: A, location: inn}\n  leo: {pronouns: hee, traits: [shy]}\nloactions: {}"
    )
    codes = ["unknown-key", "unknown-place", "wrong-value", "unknown-trait", "unknown-key"]
    assert [code for code, _, _ in mistakes(text)] == codes
    assert 'Did you mean "locations"?' in read(text).report.diagnostics[-1].message


def test_a_file_that_cannot_be_read_does_not_make_its_names_unknown_elsewhere():
    files = {"world/a.yaml": "locations:\n\tinn: {}", "world/b.yaml": "characters: {ana: {location: inn}}"}
    assert mistakes(files) == [("yaml-syntax", 2, 1)]


def test_a_named_query_must_be_given_what_it_cannot_find():
    text = "queries:\n  big ?n: gt ?n 5\nsocialRules:\n  - preconditions: big ?size\n    modifiers: []\n"
    assert mistakes(text) == [("unbound-variable", 4, 24)]


@pytest.mark.parametrize(
    ("xml", "code", "line"),
    [
        (XML.replace("Morning", "Mornign"), "wrong-value", 4),
        (XML.replace("café", "cafe"), "unknown-place", 4),
        (XML.replace("</Schedules>", ""), "xml-syntax", 7),
        (XML.replace("<ScheduleEntry ", "<Entry "), "xml-syntax", 4),
        (XML.replace("<Schedules>", '<!DOCTYPE s [<!ENTITY a "aa">]><Schedules>'), "xml-syntax", 2),
        (
            XML.replace("<Schedules>", '<!DOCTYPE s [<!ENTITY a SYSTEM "game.yaml">]><Schedules>'),
            "xml-syntax",
            2,
        ),
        ("<a>" * 100, "xml-syntax", 1),
        (XML.encode("latin-1"), "unreadable-file", 4),
    ],
)
def test_a_mistake_in_a_schedule_file_is_found_at_its_line(xml, code, line):
    assert [found[:2] for found in mistakes({"world/a.yaml": CLEAN, "zoe.xml": xml})] == [(code, line)]


def test_the_anansi_sample_loads_unchanged(shared):
    assert read_folder(shared / "anansi-sample").report.diagnostics == []


def test_a_number_alone_is_a_stats_base():
    assert simulate("stats: {character: {Luck: 4}}").query("player.stats.Luck!?n") == [{"n": 4}]


def test_the_default_world_may_be_absent_whether_or_not_it_is_written():
    assert mistakes({"game.yaml": "world: world"}) == []
    assert "zoë" in read({"game.yaml": "world: world", "world.yml": "characters: {zoë: {}}"}).characters


def test_a_missing_world_file_is_not_echoed_by_what_it_would_declare():
    files = {"game.yaml": "world: [a.yaml, b.yaml]", "a.yaml": "characters: {ana: {location: inn}}"}
    assert mistakes(files) == [("missing-file", 1, 17)]


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("events:\n- {name: Hug, roles: a}\n- {name: Hug, roles: b, description: Again}", 3, 10),
        ("events:\n- {name: Hug, roles: [a, b, a]}", 2, 29),
        ("traits:\n- {traitID: shy}\n- {traitID: shy, description: Again}", 3, 13),
    ],
)
def test_something_declared_twice_is_one_mistake(text, line, column):
    assert mistakes(text) == [("duplicate-id", line, column)]


def test_one_may_start_with_an_undeclared_trait_only_if_the_world_uses_it():
    text = """characters:
  ana: {relationships: {player: {traits: [dating, rival]}}}
events:
  - name: Spite
    roles: [a, b]
    responses:
      preconditions: ?a.relationships.?b.traits.rival
      effects: RemoveRelationshipTrait ?a ?b dating
"""
    assert [found[:2] for found in mistakes(text)] == [("undeclared-trait", line) for line in (2, 2, 8)]
    sim = simulate(text)
    sim.dispatch("Spite", "ana", "player")
    assert sim.query("ana.relationships.player.traits.?held") == [{"held": "rival"}]
    assert ("unknown-trait", 2, 51) in mistakes(text.replace("rival]", "rivla]"))


def test_nowhere_is_a_name_like_any_other():
    assert mistakes("characters: {ana: {location: nowhere}}") == [("unknown-place", 1, 30)]
    assert mistakes("locations: {nowhere: {}}") == []
