"""What the world's rules come to, as a writer meets them in Ink and YAML."""

import pytest

import hubbub
from playing import options, pick, read_on, storylet

WORLD = """
locations: {inn: {exits: [quay]}, quay: {exits: [inn]}}
stats:
  character: {Nerve: {base: 50, min: 0, max: 100}, Luck: {min: 10, max: 99, discrete: true}}
  relationship: {Trust: {min: -100, max: 100}}
traits: [{traitID: shy, modifiers: [{statName: Luck, value: 1}]}]
characters:
  player: {name: Pat, location: inn}
  ana: {name: Ana, location: inn}
  o'neil: {name: Orla, location: inn}
  राम: {name: Ram, location: inn}
gossip: {notice: 1, distortion: 0, chattiness: 0}
events: [{name: Steal, roles: [thief, victim], description: "[thief] robbed [victim]."}]
"""
RICH = 'socialRules: [{preconditions: "?target.rich", modifiers: [{statName: Trust, value: 20}]}]'
FAMOUS = "socialRules: [{preconditions: vars.met, modifiers: [{statName: Trust, value: 20}]}]"
BLUSH = """events:
  - name: Blush
    roles: [actor]
    triggerRules: [{preconditions: "?actor.traits.shy; ?actor.location!inn; inn.characters.?anyone"}]
    responses: [{effects: IncrementStat ?actor Nerve -10}]"""
TICK = "{AdvanceTime()}"
TRUST = '{GetRelationshipStat("ana", "player", "Trust")} {GetRelationshipStat("राम", "player", "Trust")}'
ASKED = '{Find("?n", "राम.relationships.player.stats.Trust!?n")}'


@pytest.fixture
def start(make_game):
    def start(body, world="", more=""):
        story = (
            'VAR met = false\nVAR share = 0.7\nVAR name = "Ana Ruiz"\n' + storylet("start", body=body) + more
        )
        files = {"story/main.ink": story, "world/a.yaml": WORLD, "world/b.yaml": world or None}
        return hubbub.load(make_game(files)).start(seed=1)

    return start


@pytest.mark.parametrize(
    ("body", "world", "right"),
    [
        (
            '{IncrementStat("ana", "Nerve", 200)}{IncrementStat("ana", "Nerve", -100)}'
            '{GetStat("ana", "Nerve")}',
            "",
            "0",
        ),
        ('{IncrementStat("ana", "Luck", 5)}{GetStat("ana", "Luck")}', "", "15"),
        ('{RANDOM(10, GetStat("ana", "Luck"))} {GetStat("ana", "Luck") / 4}', "", "10 2"),
        ('{RANDOM(50, GetStat("ana", "Nerve"))} {GetStat("ana", "Nerve") / 4}', "", "50 12.5"),
        ('{Count("vars.share!?n; gte ?n 0.7; lte ?n 0.7")} {DbAssert("vars.share!0.7")}', "", "1 true"),
        ('~ share = 2.0\n{DbAssert("vars.share!2.0")} {DbAssert("vars.share!2")}', "", "true true"),
        (r'{DbAssert("vars.name!\"Ana Ruiz\"")}', "", "true"),
        (
            '{DbAssert("vars.met")} {Count("not vars.met")} {Count("vars.met!false")} {Count("vars.?v")}',
            "",
            "false 1 1 2",
        ),
        ('~ met = true\n~ name = ""\n{DbAssert("vars.met")} {Count("vars.name")}', "", "true 0"),
        ('{Count("date.time_of_day!?t; lt ?t Evening")} {Count("date.weekday!?d; lt ?d Friday")}', "", "1 1"),
        (
            ASKED + ' {Count("राम.relationships.player")} {Count("राम.relationships.?x.stats.Trust")}',
            "",
            "0 0 0",
        ),
        (
            '{IncrementRelationshipStat("ana", "player", "Trust", 1)}{DbInsert("player.rich")}' + TRUST,
            RICH,
            "21 20",
        ),
        (ASKED + '{DbInsert("player.rich")} ' + ASKED, RICH, "0 20"),
        ('{IncrementRelationshipStat("ana", "player", "Trust", 1)}\n~ met = true\n' + TRUST, FAMOUS, "21 20"),
        (
            '{AddTempTrait("ana", "shy", 1)}{AddTrait("ana", "shy")}' + TICK + '{DbAssert("ana.traits.shy")}',
            "",
            "true",
        ),
        (
            '{AddTrait("ana", "shy")}{AddTempTrait("ana", "shy", 1)}' + TICK + '{DbAssert("ana.traits.shy")}',
            "",
            "true",
        ),
        (
            '{DbInsert("ana.traits.shy")}{GetStat("ana", "Luck")}'
            '{DbDelete("ana.traits.shy"):}{GetStat("ana", "Luck")}',
            "",
            "1110",
        ),
        ('{DbInsert("ana.location!quay")}{DbAssert("quay.characters.ana")}', "", "true"),
        (
            '{AddTrait("ana", "shy")}'
            + TICK
            + '{AddTrait("राम", "shy")}'
            + TICK * 2
            + '{GetStat("ana", "Nerve")} {GetStat("राम", "Nerve")}',
            BLUSH,
            "40 40",
        ),
        (
            '~ temp e = DispatchSocialEvent("Steal", "ana, player")\n{Describe("राम", e)}',
            "",
            "Ana robbed you.",
        ),
        ('{DispatchSocialEvent("Steal", "ana, player")}Nothing is printed.', "", "Nothing is printed."),
        ('- (day)\n~ AdvanceTime()\n{day < 1460: -> day}\n{Find("?d", "date.day!?d")}', "", "366"),
    ],
)
def test_the_right_value(start, body, world, right):
    assert read_on(start(body, world)) == [right]


def test_any_id_that_loads_can_speak(start):
    play = start("o'neil.sad: Hello.\nराम: नमस्ते")
    assert [view.line[:3] for view in (play.view, play.advance())] == [
        ("o'neil", "Hello.", "Orla"),
        ("राम", "नमस्ते", "Ram"),
    ]


def test_a_storylet_has_been_played_no_times_until_it_is(start):
    more = "".join(
        storylet(name, "tags: action", "@query", query, "@end")
        for name, query in {
            "first": "played.first!0",
            "after": "played.first",
            "before": "not played.first",
        }.items()
    )
    play = start("", more=more)
    assert options(play)[:2] == ["first", "before"]
    pick(play, "first")
    assert options(play)[:2] == ["after", "Quay"]


def test_a_label_may_hold_any_ink(start):
    header = (
        "tags: action",
        "choiceLabel: Pay [who] {price(who)} coins{met: again}",
        "@query",
        "?who.traits.shy",
        "@end",
    )
    more = (
        storylet("pay(who)", *header, body="~ met = true")
        + '=== function price(x) ===\n~ return GetStat(x, "Luck")\n'
    )
    play = start('~ AddTrait("ana", "shy")', more=more)
    pick(play, "Pay Ana 11 coins")
    assert options(play)[0] == "Pay Ana 11 coins again"
    play.language = "pseudo"
    assert options(play)[0].startswith("[Páý [Áñá ·] 11 çóíñš")


@pytest.mark.parametrize(
    "schedule",
    [
        "[{location: inn}, {timeOfDay: Evening, location: quay}]",
        "[{timeOfDay: Evening, location: inn}, "
        "{timeOfDay: Evening, weekday: Monday, location: quay}, {location: inn}]",
        "[{location: inn, priority: 2}, "
        "{preconditions: date.time_of_day!Evening, location: quay, priority: 2}]",
    ],
)
def test_among_equals_the_narrower_entry_of_a_schedule_wins(start, schedule):
    play = start(
        (TICK + '{Find("?l", "leo.location!?l")}\n') * 6, f"characters: {{leo: {{schedule: {schedule}}}}}"
    )
    assert read_on(play)[:4] == ["inn", "quay", "inn", "inn"]


def test_history_is_kept_unless_it_asks_to_fade(start):
    world = "history: {kept: {do: Steal ana राम}, fading: {do: Steal ana राम, halfLife: 2}}"
    play = start("", world)
    for _ in range(300):
        play.world.dispatch("Steal", "player", "o'neil")
        play.world.dispatch("Steal", "o'neil", "player")
    for _ in range(300):
        play.world.tick()
    assert play.world.query("ana.knows.?e") == [{"e": "kept"}]


def test_a_deed_that_nothing_weighs_is_mildly_liked(start):
    play = start(TICK, "events: [{name: Hum, roles: [actor], autonomous: true}]")
    assert len(play.world.query("events.?e.type!Hum")) == 3


def test_only_what_a_clamped_reaction_really_changed_is_taken_back(start):
    world = "events: [{name: Roar, roles: [actor], reactions: [{effects: IncrementStat ?me Nerve -80}]}]"
    body = """
        ~ temp e = Invent("Roar", "ana")
        ~ Believe("राम", e)
        {GetStat("राम", "Nerve")}
        ~ Forget("राम", e)
        {GetStat("राम", "Nerve")}
    """
    assert read_on(start(body, world)) == ["0", "50"]


def test_a_lone_story_has_the_pseudo_language_in_python_too(make_game):
    game = hubbub.load(make_game({"a.ink": "The tide turns.\nIt does."}) / "a.ink")
    assert game.start(language="pseudo").view.line.text == "[Thé tídé túrñš. ······]"
    play = game.start()
    play.advance()
    play.language = "pseudo"
    assert play.view.line.text == "[Ít dóéš. ···]"
