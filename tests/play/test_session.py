import html
import json
import random

import pytest

from hubbub.compiler.game import compile_game
from hubbub.play.session import Session
from playing import CONTENT, TOWN, storylet

ART = [
    "ana.png",
    "Ana.Sad.PNG",
    "ana.sad.tired.png",
    "yard.png",
    "yard.Night.png",
    "hall.rain.png",
    "hall.png",
]


@pytest.fixture
def bundle(make_game):
    def compiled(body, before="", files=None):
        story = {"story/main.ink": before + storylet("start", body=body), "world/town.yaml": TOWN}
        art = {f"images/{name}": b"" for name in ART} | {"audio/Rain.mp3": b""}
        return json.dumps(compile_game(make_game(story | art | (files or {}))).bundle)

    return compiled


class Page:
    def __init__(self, bundle):
        self.session = Session(bundle)
        self.pieces = []
        self.view = self.ask("start", seed=1)["view"]

    def ask(self, op, **fields):
        reply = json.loads(self.session.handle(json.dumps({"op": op, **fields})))
        if "pieces" in reply:
            self.pieces = [self.pieces[at] if new is None else new for at, new in enumerate(reply["pieces"])]
        return reply

    def autosave(self, whole=False):
        self.ask("autosave", whole=whole)
        return "".join(self.pieces)

    def views(self):
        reply = self.ask("run")
        return [self.view, *reply["passed"], reply["view"]]


def test_idle_moments_compile_the_game_and_change_nothing():
    bundle = json.dumps(compile_game(CONTENT / "coauthor").bundle)
    busy, idle = Page(bundle), Page(bundle)
    for turn in range(30):
        for _ in range(5):
            idle.session.idle()
        for request in ({"op": "run"}, {"op": "choose", "index": 0}, {"op": "save"}):
            assert busy.ask(**request) == idle.ask(**request), turn
    assert any(not idle.session.idle() for _ in range(1000))
    program = idle.session._game.program
    assert program.blocks.keys() >= program.flows.keys()


def test_idle_moments_pass_over_a_query_that_needs_a_plots_variable(bundle):
    later = storylet("later", "@query", "neq ?me leo", "@end")
    plots = "plots: [{name: main, goals: {a: {wait: 9, next: b}, b: {storylet: later, interrupt: true}}}]"
    session = Session(bundle("Hello.", later, {"world/plot.yaml": plots}))
    assert not all(session.idle() for _ in range(20))


def test_a_save_comes_with_the_view_that_it_holds(bundle):
    page = Page(bundle("One.\nTwo."))
    page.ask("advance")
    assert page.ask("save")["view"]["line"]["text"] == "Two."


def test_a_sprite_is_picked_by_its_tags_or_else_is_the_fallback(bundle):
    views = Page(bundle("ana: a\nana.tired: b\nana.cross: c\nana: d\nleo: e")).views()[:-1]
    images = [view["stage"]["actors"][-1]["image"] for view in views]
    assert images == ["images/ana.png", "images/ana.sad.tired.png", "images/ana.png", "images/ana.png", None]


def test_the_background_follows_the_place_the_time_and_the_tag(bundle):
    body = "a\n" + "{AdvanceTime()}" * 3 + 'b\nc # SetBackground: hall rain\n{SetPlayerLocation("hall")}d'
    backgrounds = [view["stage"]["background"] for view in Page(bundle(body)).views()[:-1]]
    assert backgrounds == [f"images/{name}.png" for name in ("yard", "yard.Night", "hall.rain", "hall")]


def test_commands_set_the_stage_and_going_back_undoes_them(bundle):
    page = Page(bundle(">>> show ana.sad.tired right\n>>> music rain\nleo: a\n>>> hide ana\n>>> music\nb"))
    stage = page.view["stage"]
    assert [(a["id"], a["at"], a["speaking"]) for a in stage["actors"]] == [
        ("ana", 0.76, False),
        ("leo", 0.24, True),
    ]
    assert stage["music"]["file"] == "audio/Rain.mp3"
    after = page.ask("advance")["view"]["stage"]
    assert ([actor["id"] for actor in after["actors"]], after["music"]["file"]) == (["leo"], None)
    back = page.ask("back")["view"]
    assert (back["stage"], back["cues"]) == (stage, [])


def test_inkys_tags_become_commands_in_any_letter_case(bundle):
    body = (
        "a # image: ana.png # Class: big red # AUDIO # link: https:\\/\\/example.org/a # LINK: javascript:x\n"
    )
    page = Page(bundle(body + "* [Go # audio: audio/rain.mp3] b\n* [No # unclickable]"))
    assert [(c["name"], c.get("file")) for c in page.view["cues"]] == [
        ("image", "images/ana.png"),
        ("class", None),
        ("audio", None),
        ("link", None),
    ]
    assert page.view["line"]["classes"] == ["big", "red"]
    assert [option["disabled"] for option in page.views()[-1]["options"]] == [False, True]
    assert page.ask("choose", index=0)["view"]["cues"][0]["file"] == "audio/Rain.mp3"


def test_the_writers_markup_is_kept_and_the_players_is_escaped(bundle):
    page = Page(bundle('{GetInput("text", "Name?", "name")}\n<b>{name}</b>', 'VAR name = ""\n'))
    line = page.ask("answer", text='<i a="b">')["view"]["line"]
    assert line["html"] == "<b>&lt;i a=&quot;b&quot;&gt;</b>"


@pytest.mark.parametrize("after", ["a\nb\n* [More]", "a\nb\n{1 / zero}", "* [More]", "{1 / zero}"])
def test_an_input_that_runs_gives_what_the_input_and_a_run_would(bundle, after):
    game = bundle(f"* [On]\n-\n{after}\n-", "VAR zero = 0\n")
    together, apart = Page(game), Page(game)
    reply, first = together.ask("choose", index=0, runs=True), apart.ask("choose", index=0)
    rest = apart.ask("run") if "view" in first and first["view"]["mode"] == "line" else {}

    def views(*replies):
        return [
            view for each in replies if "view" in each for view in (*each.get("passed", ()), each["view"])
        ]

    assert views(reply) == views(first, rest)
    assert reply.get("error") == (rest or first).get("error")
    assert ("error" in reply) == ("zero" in after)
    assert together.autosave() == apart.autosave()


@pytest.mark.parametrize("typed", ["<b>", "a & b", "&lt;", "1 > 0", "it's", "*so*"])
def test_typed_words_stay_text_in_a_line_with_no_markup_of_its_own(bundle, typed):
    story = '{GetInput("text", "Name?", "name")}\nHello, {name}.'
    page = Page(bundle(story, 'VAR name = ""\n', {"game.yaml": "markdown: true"}))
    shown = page.ask("answer", text=typed)["view"]["line"]["html"]
    assert "<" not in shown
    assert html.unescape(shown) == f"Hello, {typed}."


def test_a_fault_is_a_reply_with_its_place(bundle):
    reply = Page(bundle("a\nb\n{1 / zero}", "VAR zero = 0\n")).ask("run")
    assert (reply["view"]["line"]["text"], reply["error"]["file"], reply["error"]["line"]) == (
        "b",
        "story/main.ink",
        7,
    )


@pytest.mark.parametrize(("advances", "shown"), [(0, "Uno."), (1, "Dos.")])
def test_a_reload_shows_the_edit_to_the_line_on_screen(bundle, advances, shown):
    page = Page(bundle("* [Stay]\n* [Go]\n- One.\nTwo.\nThree."))
    page.ask("choose", index=1)
    for _ in range(advances):
        page.ask("advance")
    reply = json.loads(page.session.reload(bundle("* [Go]\n* [Stay] No.\n- Uno.\nDos.\nTres.")))
    assert reply["view"]["line"]["text"] == shown


def reloaded(page, bundle_json):
    reply = json.loads(page.session.reload(bundle_json))
    assert not reply.get("view", {}).get("notice")
    return reply["error"]["message"] if "error" in reply else reply["view"]["line"]["text"]


def test_the_line_follows_edits_after_a_choice_is_reworded_and_a_scene_is_cut_and_pasted(bundle):
    story = "* [Stay] No.\n* [{}] -> away\n- -> END\n== away\nOne.\n{}"
    page = Page(bundle(story.format("Go", "Two.")))
    page.ask("choose", index=1)
    page.ask("advance")
    assert reloaded(page, bundle(story.format("Leave", "Dos."))) == "Dos."
    assert reloaded(page, bundle("Nothing is left."))
    assert reloaded(page, bundle(story.format("Leave", "Deux."))) == "Deux."


def test_a_fault_is_shown_and_the_line_comes_when_it_is_mended(bundle):
    page = Page(bundle("* [Go]\n- {1 / 0}"))
    assert "error" in page.ask("choose", index=0)
    assert "zero" in reloaded(page, bundle("* [Go]\n- {2 / 0}"))
    assert reloaded(page, bundle("* [Go]\n- {2 / 1} apples.")) == "2 apples."


def test_an_edit_to_an_earlier_effect_is_felt_later(bundle):
    story = 'Hi.\n{}\n* [On]\n- * [Further]\n- {{DbAssert("lit"): Light|Dark}}.'.replace("- *", "-\n*")
    page = Page(bundle(story.format("")))
    for op, more in (("run", {}), ("choose", {"index": 0}), ("choose", {"index": 0})):
        page.ask(op, **more)
    assert reloaded(page, bundle(story.format('~ DbInsert("lit")'))) == "Light."


SECRETS = """
traits:
  - {traitID: crush, traitType: relationship, modifiers: [{statName: Friendship, value: 30}]}
events:
  - name: Slander
    roles: [actor, target]
    description: "[actor] spoke ill of you to [target]."
    visibility: private
    responses: [{effects: ["DecreaseRelationshipStat ?target player Friendship 7"]}]
  - name: Help
    roles: [actor, target]
    description: "[actor] helped [target]."
    responses: [{effects: ["IncreaseRelationshipStat ?target ?actor Friendship 2"]}]
"""


def test_the_journal_gives_away_no_secret(bundle):
    body = """
    {DispatchSocialEvent("Slander", "leo, ana")}{DispatchSocialEvent("Help", "player, ana")}
    {AddRelationshipTrait("ana", "player", "crush")}
    """
    journal = Page(bundle(body, files={"world/secrets.yaml": SECRETS})).ask("journal")["journal"]
    assert [person["id"] for person in journal["people"]] == ["ana", "leo"]
    assert journal["people"][0]["feelings"][0]["reasons"] == ["+2: You helped Ana."]
    assert [matter["title"] for matter in journal["matters"]] == ["You helped Ana."]
    assert [(place["id"], place["exits"]) for place in journal["map"]["places"]] == [
        ("yard", ["hall", "shed"]),
        ("hall", []),
        ("shed", []),
    ]


@pytest.mark.parametrize(("slip", "reasons"), [("{}", ["−3: You dropped Tom's cake."]), ("{owner: leo}", [])])
def test_the_journal_gives_a_reaction_only_to_the_version_that_the_player_saw(bundle, slip, reasons):
    world = f"""
events:
  - name: Drop
    roles: [actor, owner]
    description: "[actor] dropped [owner]'s cake."
    reactions: {{preconditions: neq ?me player, effects: DecreaseRelationshipStat ?me player Friendship 3}}
history:
  cake: {{do: Drop player tom, place: yard, witnesses: {{ana: {slip}}}}}
"""
    ana = Page(bundle("", files={"world/cake.yaml": world})).ask("journal")["journal"]["people"][0]
    assert (ana["feelings"][0]["value"], ana["feelings"][0]["reasons"]) == (-3 * len(reasons), reasons)


def test_a_forged_save_brings_no_markup_of_its_own(bundle):
    page = Page(bundle('<span class="{~a|b}">Hello</span> there'))
    forged = page.ask("save")["save"].replace("there", "<h1><a href=x><span id=y>")
    html = page.ask("restore", save=forged)["view"]["line"]["html"]
    assert html.startswith('<span class="')
    assert html.endswith("</span> &lt;h1>&lt;a href=x>&lt;span id=y>")


@pytest.mark.parametrize("seed", range(3))
def test_an_autosave_after_any_input_opens_as_a_full_save_does(seed):
    compiled, draws = compile_game(CONTENT / "outbreak"), random.Random(seed)
    page, game = Page(json.dumps(compiled.bundle)), compiled.game()
    for _ in range(60):
        view = page.ask("view")["view"]
        if view["canGoBack"] and draws.random() < 0.3:
            page.ask("back")
        elif view["mode"] == "line":
            page.ask("advance")
        elif view["options"]:
            page.ask("choose", index=draws.randrange(len(view["options"])))
        opened = game.restore(page.autosave(whole=draws.random() < 0.2))
        assert json.loads(opened.save())["state"] == json.loads(page.ask("save")["save"])["state"]


def test_noting_an_input_sends_only_the_inputs(bundle):
    page = Page(bundle("One.\nTwo.\nThree."))
    page.ask("autosave", whole=True)
    *full, since = page.ask("advance")["pieces"]
    assert set(full) == {None}
    assert "advance" in since


def test_noted_inputs_stop_where_an_edit_would_give_them_another_meaning(bundle):
    page = Page(bundle("Well?\n* [Pat the dog] Patted.\n* [Shoot the dog] Bang.\n-"))
    page.ask("run")
    page.ask("choose", index=0)
    save = page.autosave()
    edited = Page(bundle("Well?\n* [Shoot the dog] Bang.\n* [Pat the dog] Patted.\n-"))
    view = edited.ask("restore", save=save)["view"]
    assert (view["mode"], view["line"]["text"]) == ("choice", "Well?")
    assert "a little earlier" in view["notice"]


@pytest.mark.parametrize("since", [[[["jump", "start"], 0]], [[["begin"], 0]], [[["advance"], 0]] * 201, 7])
def test_a_save_whose_noted_inputs_are_not_a_players_is_refused(bundle, since):
    page = Page(bundle("One.\nTwo."))
    save = json.loads(page.ask("save")["save"]) | {"since": since}
    assert "damaged" in page.ask("restore", save=json.dumps(save))["error"]["message"]


def test_each_cue_comes_with_its_typed_values_and_the_stage_that_it_leaves(bundle):
    page = Page(bundle("ana: Hi.\n>>> hide ana\n>>> wait 0,5\n>>> show leo centre\nLater."))
    cues = page.ask("advance")["view"]["cues"]
    assert [
        (cue["values"], cue["stage"] and [each["id"] for each in cue["stage"]["actors"]]) for cue in cues
    ] == [
        ({"actors": [["ana"]]}, []),
        ({"seconds": 0.5}, None),
        ({"actor": ["leo"], "position": "center"}, ["leo"]),
    ]
