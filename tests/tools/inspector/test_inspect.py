import json

import pytest

import hubbub
from gossip.inspected import GAME
from hubbub.tools.inspector.inspect import PANELS, inspect
from playing import TOWN, storylet


@pytest.fixture
def play(make_game):
    play = hubbub.load(make_game(GAME)).start(seed=3)
    play.advance()
    return play


def look(play, panel, **asking):
    return json.loads(json.dumps(inspect(play, {"look": panel, **asking})))["panel"]


def do(play, change, **asking):
    return inspect(play, {"do": change, **asking})


def card(play, name):
    (found,) = [each for each in look(play, "storylets")["storylets"] if each["id"] == name]
    return found


def test_looking_at_everything_changes_nothing(play):
    twin = play.game.start(seed=3)
    twin.advance()
    for _ in range(6):
        for panel in PANELS:
            look(play, panel, query="?who.knows.?e", owner="nan", target="tom", who="nan")
        for each in (play, twin):
            each.world.tick()
        assert play.probe.simulation.state() == twin.probe.simulation.state()


@pytest.mark.parametrize("panel", PANELS)
def test_every_panel_answers_for_a_game_with_no_world(make_game, panel):
    reply = look(hubbub.load(make_game()).start(), panel)
    assert ("absent" in reply) == (panel in ("beliefs", "rumours", "arcs", "plot", "deal"))


def test_a_ready_storylet_has_its_casts_and_odds(play):
    toast, song = card(play, "toast"), card(play, "song")
    assert [(each["cast"], each["chance"]) for each in toast["casts"]] == [
        ({"who": "nan"}, 0.5),
        ({"who": "hale"}, 0.5),
    ]
    assert (toast["odds"], song["odds"]) == (
        [{"tag": "evening", "chance": 0.75}],
        [{"tag": "evening", "chance": 0.25}],
    )
    assert [each["id"] for each in look(play, "storylets", search="EVEN")["storylets"]] == ["toast", "song"]


def test_a_blocked_storylet_says_what_blocks_it(play):
    accuse = card(play, "accuse")
    assert (accuse["ready"], accuse["wanted"]) == (False, True)
    assert accuse["why"] == "Nothing gets past: player.knows.theft.thief!?who"
    assert [step["rows"] for step in accuse["query"]] == [1, 0, None]
    do(play, "jump", storylet="song")
    assert "cooling down, until 2 more" in card(play, "song")["why"]
    assert "not repeatable" in card(play, "start")["why"]
    assert {each["id"] for each in look(play, "storylets", only="blocked")["storylets"]} == {
        "start",
        "song",
        "ask",
        "accuse",
        "dusk",
    }


def test_a_jump_takes_the_cast_that_the_writer_names_even_if_the_query_fails(play):
    with pytest.raises(hubbub.PlayError, match=r"Fill in \?who"):
        do(play, "jump", storylet="accuse", cast={"who": " "})
    assert (
        do(play, "jump", storylet="accuse", cast={"who": "hale"})["view"]["line"]["text"]
        == "You point at Hale."
    )


def test_the_console_gives_rows_or_the_statement_that_fails_or_the_mistake(play):
    assert look(play, "console", query="?who.location!inn\n\nneq ?who player")["answer"]["total"] == 2
    assert look(play, "console", query="nan.location!inn; nan.traits.shy")["answer"]["query"][1]["rows"] == 0
    assert "compares two values" in look(play, "console", query="gt ?a")["fault"]


def test_a_change_is_an_input_that_back_undoes(play):
    do(play, "insert", text="nan.mood!glum")
    do(play, "assign", variable="coins", value="7")
    reply = do(play, "effect", text="Tell nan player theft thief: tom")
    assert "Accuse Tom" in [option["text"] for option in reply["view"]["options"]]
    assert play.world.query("nan.mood!glum", "vars.coins!7") == [{}]
    for _ in range(3):
        play.back()
    assert (play.world.query("nan.mood"), play.variables["coins"]) == ([], 3)


@pytest.mark.parametrize("value", [30, -100, 0])
def test_a_stat_reads_what_it_was_set_to_despite_modifiers_and_bounds(play, value):
    play.world.call("IncrementRelationshipStat", "nan", "hale", "Trust", 500)
    do(play, "trait", owner="nan", target="hale", trait="devoted", held=True)
    do(play, "stat", owner="nan", target="hale", stat="Trust", value=str(value))
    assert play.world.stat("nan", "Trust", "hale") == value


@pytest.mark.parametrize(
    "change",
    [
        {"do": "tick", "count": "0"},
        {"do": "tick", "count": "1e9"},
        {"do": "assign", "variable": "coins", "value": "nan"},
        {"do": "jump", "storylet": "accuse"},
        {"do": "stat", "owner": "nan", "stat": "Trust", "value": "1"},
        {"do": "effect", "text": ""},
        {"do": "insert", "text": "nan.knows.x"},
        {"do": "dance"},
    ],
)
def test_a_change_that_cannot_be_made_is_refused_and_leaves_no_trace(play, change):
    before = play.save()
    with pytest.raises(hubbub.PlayError):
        inspect(play, change)
    assert play.save() == before


def test_a_lie_shows_in_beliefs_in_the_rumours_tree_and_in_a_relationships_causes(play):
    do(play, "tick", count=1)
    do(play, "effect", text="Tell nan player theft")
    (belief,) = look(play, "beliefs", who="nan", search="false")["beliefs"]
    assert (belief["text"], belief["truth"], belief["source"]) == (
        "Tom stole Nan's purse.",
        "Hale stole Nan's purse.",
        "Hale",
    )
    nodes = look(play, "rumours", event="theft")["tree"]["nodes"]
    assert [(node["name"], node["parent"], node["verdict"]) for node in nodes] == [
        ("Hale", None, "true"),
        ("Nan", "n0", "false"),
        ("Pat", "n1", "false"),
    ]
    people = look(play, "people", owner="nan", target="tom")
    assert [link["value"] for link in people["links"] if link["target"] == "tom"] == [-20]
    assert "heard from Hale" in people["sheet"]["stats"][0]["reasons"][0]


def test_an_open_arc_says_what_it_waits_for(play):
    play.world.dispatch("Snub", "nan", "hale")
    (arc,) = look(play, "arcs")["arcs"]
    assert [(step["done"], step["text"]) for step in arc["steps"]] == [
        (True, "Nan snubbed Hale."),
        (False, "Snub"),
    ]


def test_the_plot_shows_its_active_goals_and_what_a_map_would_choose(play):
    plot = look(play, "plot")
    assert [goal["id"] for goal in plot["goals"] if goal["status"] == "active"] == ["inquiry"]
    assert (plot["maps"][0]["chosen"], plot["maps"][0]["now"]["winner"]) == (None, "dropped")
    do(play, "assign", variable="coins", value=10)
    assert look(play, "plot")["maps"][0]["now"]["winner"] == "trial"


def test_a_storylet_that_nothing_offers_cannot_play(make_game):
    play = hubbub.load(make_game({"story/main.ink": storylet("start") + storylet("lost")})).start()
    assert (card(play, "lost")["ready"], card(play, "lost")["why"][:17]) == (False, "Nothing offers it")


def test_ticks_are_one_input_and_wait_for_a_scene_to_end(make_game):
    play = hubbub.load(make_game({"story/main.ink": storylet("start", body="Hi.")})).start()
    with pytest.raises(hubbub.PlayError, match="a scene is playing"):
        do(play, "tick", count=5)
    play.advance()
    assert do(play, "tick", count=5)["time"].startswith("Tick 5")
    assert (play.back().mode, play.probe.world.clock.tick) == ("explore", 0)


def test_a_stat_that_is_set_here_says_so(make_game):
    play = hubbub.load(make_game({"story/main.ink": storylet("start"), "world/town.yaml": TOWN})).start()
    do(play, "stat", owner="ana", stat="Nerve", value=9)
    for each in (play, play.game.restore(play.save())):
        assert "set by hand" in str(each.world.why("ana", stat="Nerve")[-1])
