"""`stats`, `script`, `map` and `play --from`."""

import io
import json

import pytest

import hubbub
from hubbub.cli.main import main
from hubbub.tools.editor.index import Index
from hubbub.tools.map.story import story_map
from playing import TOWN, storylet

EVENTS = """
events:
  - name: Cheat
    roles: [cheat, victim]
    description: "[cheat] cheated [victim] at <cards>."
    responses: [{effects: DbInsert ?victim.sore}]
"""
OPENING = """
ana.sad: One two — three. # not counted
>>> shake
* [Four five] leo: Six {seen: seven|eight}.
* Nine[.], ten.
- ~ see()
~ DispatchSocialEvent("Cheat", "leo, ana")
-> cellar
"""


@pytest.fixture
def files():
    story = "VAR seen = false\n" + storylet("start", body=OPENING.replace("- ~", "-\n~"), end="")
    story += "== cellar\nEleven.\n-> DONE\n== function see\n~ seen = true\n"
    story += storylet(
        "later",
        "tags: action",
        "@query",
        "vars.seen",
        "?who.sore",
        "not played.last",
        "@end",
        body="猫が好き",
    )
    story += storylet("last", "tags: action", "@query", "tom.knows.?e.type!Cheat", "@end", end="-> END")
    return {"story/main.ink": story, "world/town.yaml": TOWN + EVENTS}


def test_stats_counts_lines_and_choices_without_prefixes(make_game, files, capsys):
    assert main(["stats", str(make_game(files)), "--json"]) == 0
    counts = json.loads(capsys.readouterr().out)
    assert (counts["words"], counts["speakers"], counts["files"]) == (
        15,
        {"ana": 3, "leo": 3},
        {"story/main.ink": 15},
    )
    assert counts["storylets"] == {"start": 10, "later": 4, "last": 0}


def test_the_script_has_the_generated_sentences_and_never_replaces_the_games_files(
    make_game, files, tmp_path
):
    game, out = make_game(files), tmp_path / "script.html"
    assert main(["script", str(game), "--out", str(out)]) == 0
    page = out.read_text(encoding="utf-8")
    for words in (
        "<b>Leo</b> Six {seven | eight}.",
        "Ana cheated Leo at &lt;cards&gt;.",
        "I cheated Leo",
        "cheated you",
    ):
        assert words in page
    with pytest.raises(SystemExit):
        main(["script", str(game), "--out", str(game / "story/main.ink")])


def test_the_map_shows_what_writes_what_another_waits_for(files):
    edges = story_map(Index(hubbub.analyse(files)))["story"]["edges"]
    assert {(each["source"], each["kind"], each["target"]) for each in edges} == {
        ("start", "leads", "cellar"),
        ("start", "leads", "event:Cheat"),
        ("start", "feeds", "later"),
        ("event:Cheat", "feeds", "later"),
        ("event:Cheat", "feeds", "last"),
        ("last", "shuts", "later"),
    }


def test_play_starts_from_any_knot(make_game, files, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(["play", str(make_game(files)), "--from", "cellar", "--transcript"]) == 0
    assert capsys.readouterr().out.startswith("Eleven.\n")


@pytest.mark.parametrize(("scenes", "feeds"), [(31, 31 * 30), (32, 0)])
def test_the_map_leaves_out_a_fact_that_very_many_scenes_write(scenes, feeds):
    header = ("tags: action", "@query", "vars.chapter!1", "@end")
    story = "".join(storylet(f"scene{n}", *header, body="~ chapter++") for n in range(scenes))
    files = {"game.yaml": "title: T", "story/main.ink": f"VAR chapter = 1\n{storylet('start')}{story}"}
    edges = story_map(Index(hubbub.analyse(files)))["story"]["edges"]
    assert sum(each["kind"] == "feeds" for each in edges) == feeds
