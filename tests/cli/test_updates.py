"""Publishing a game again: its id, and what the writer is told about saves."""

import json

import pytest

import hubbub
from hubbub.cli.main import main
from playing import TOWN, storylet

STORY = "VAR coins = 0\nVAR spare = true\n" + storylet("start", body="Tea?\n* [Milk] -> shop")
STORY += "== shop\n~ coins++\nThe shop is full of jam.\n* [Buy]\n- -> DONE\n"
FILES = {"story/main.ink": STORY, "world/town.yaml": TOWN}


def build(game, site):
    assert main(["build", str(game), "--zip" if site.suffix else "--out", str(site)]) == 0


def found(capsys, game, site):
    capsys.readouterr()
    assert main(["check", str(game), "--against", str(site), "--json"]) == 0
    return [(each["code"], each["message"]) for each in json.loads(capsys.readouterr().out)]


@pytest.mark.parametrize(
    "settings",
    [
        "title: Low Tdie",
        "\ufeff# Mine\r\ntitle: Low Tdie\r\n",
        "\ufefftitle: Low Tdie\n",
        "---\n  title: Low Tdie\n...\n",
        "{title: Low Tdie}",
        "title: Low Tdie\nid:  # later\n",
        "title: Low Tdie\nid: ''\n",
        "title: 1984 Tdie",
    ],
)
def test_a_game_keeps_the_id_of_its_first_publication(make_game, tmp_path, settings):
    game = make_game({"game.yaml": settings})
    save = hubbub.load(game).start().save()
    build(game, tmp_path / "site")
    (game / "game.yaml").write_bytes((game / "game.yaml").read_bytes().replace(b"Tdie", b"Tide"))
    mended = hubbub.load(game)
    assert (mended.title[-4:], mended.diagnostics, mended.restore(save).view.notice) == ("Tide", [], None)


@pytest.mark.parametrize("settings", [None, "", "# Nothing yet", "{}"])
def test_a_game_with_no_settings_keeps_its_id_when_its_folder_is_renamed(make_game, tmp_path, settings):
    game = make_game({"game.yaml": settings})
    build(game, tmp_path / "site")
    assert hubbub.load(game.rename(tmp_path / "other")).id == game.name


@pytest.mark.parametrize("top", ["", "# title: Low Tdie\n"])
def test_a_lone_story_keeps_its_id_and_is_left_as_it_is(make_game, tmp_path, capsys, top):
    story = make_game({"story.ink": f"{top}Tea."}) / "story.ink"
    build(story, tmp_path / "site")
    assert story.read_text() == f"{top}Tea."
    story.write_text("# title: Low Tide\nTea.")
    assert found(capsys, story, tmp_path / "site") == []


def test_each_new_game_has_an_id_of_its_own(tmp_path):
    for parent in "ab":
        assert main(["new", str(tmp_path / parent / "game")]) == 0
    assert hubbub.load(tmp_path / "a/game").id != hubbub.load(tmp_path / "b/game").id


def test_a_changed_id_comes_with_the_line_to_add_and_is_not_written_down(make_game, tmp_path, capsys):
    build(make_game({"game.yaml": "title: Low Tdie"}), tmp_path / "site")
    game = make_game({"game.yaml": "title: Low Tide"})
    ((code, message),) = found(capsys, game, tmp_path / "site")
    assert (code, message.endswith("id: low-tdie")) == ("changed-id", True)
    build(game, tmp_path / "site")
    assert ("changed-id" in capsys.readouterr().err, (game / "game.yaml").read_text()) == (
        True,
        "title: Low Tide",
    )


@pytest.mark.parametrize("site", ["site", "site.zip"])
def test_the_writer_is_told_what_an_update_does(make_game, tmp_path, capsys, site):
    build(make_game(FILES), tmp_path / site)
    story = STORY.replace("shop", "stall").replace("VAR spare = true\n", "")
    story = story.replace("Tea?\n* [Milk] -> stall", "Coffee?\n* [Black] Ah. -> stall")
    files = {"story/main.ink": story, "world/town.yaml": TOWN.replace("tom:", "thomas:")}
    told = dict(reversed(lines := found(capsys, make_game(files), tmp_path / site)))
    assert sorted(code for code, _ in lines) == ["looks-renamed"] * 2 + ["removed", "scene-starts-again"]
    assert ('"spare"' in told["removed"], '"start"' in told["scene-starts-again"]) == (True, True)
    assert {message.rpartition("there: ")[2] for code, message in lines if code == "looks-renamed"} == {
        "renamed: {shop: stall}",
        "renamed: {tom: thomas}",
    }
    game = make_game({**files, "game.yaml": "title: Test\nrenamed: {shop: stall, tom: thomas}"})
    build(game, tmp_path / site)
    printed = capsys.readouterr().err
    assert ("looks-renamed" in printed, "[removed]" in printed) == (False, True)
    assert found(capsys, game, tmp_path / site) == []


def test_new_and_reworded_prose_troubles_no_save(make_game, tmp_path, capsys):
    build(make_game(FILES), tmp_path / "site")
    story = STORY.replace("full of jam.", "shut.\nIt rains.").replace("[Milk]", "[Cream]")
    assert found(capsys, make_game({**FILES, "story/main.ink": story}), tmp_path / "site") == []


def test_what_is_not_a_site_is_refused(make_game, capsys):
    with pytest.raises(SystemExit):
        main(["check", str(game := make_game()), "--against", str(game)])
    assert "neither a site nor a zip" in capsys.readouterr().err
