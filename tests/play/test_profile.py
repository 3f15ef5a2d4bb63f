"""Variables that outlive a playthrough."""

import io
import json
import random

import pytest

import hubbub
from hubbub.cli.main import main
from hubbub.errors import SaveError
from playing import pick, read_on, storylet

STORY = "VAR wins = 0\nVAR coins = 0\n" + storylet(
    "start",
    body="""
    Won {wins}, with {coins}.
    - (top)
    + [Win]
        ~ wins++
        ~ coins++
        Now {wins}.
        -> top
    """,
)
FILES = {"game.yaml": "title: T\npersistent: [wins]", "story/main.ink": STORY}


@pytest.fixture
def game(make_game):
    return hubbub.load(make_game(FILES))


def wins(play):
    return json.loads(play.profile())["wins"]


def test_only_persistent_variables_reach_the_next_playthrough(game):
    play = game.start()
    pick(play, "Win")
    assert read_on(game.start(profile=play.profile())) == ["Won 1, with 0."]
    assert read_on(game.start(profile='{"wins": 7}')) == ["Won 7, with 0."]


def test_they_outlive_loading_and_count_once(game):
    play = game.start()
    read_on(play)
    early = play.save()
    pick(play, "Win")
    loaded = game.restore(early, profile=play.profile())
    assert (loaded.variables["wins"], loaded.variables["coins"]) == (1, 0)
    assert pick(loaded, "Win") + pick(loaded, "Win") == ["Now 1.", "Now 2."]


@pytest.mark.parametrize("seed", range(20))
def test_back_and_reloads_never_apply_a_change_twice(game, seed):
    draws, play, most = random.Random(seed), game.start(), 0
    for _ in range(40):
        roll = draws.random()
        if roll < 0.35 and play.history.can_go_back:
            play.back()
        elif roll < 0.45:
            play = game.restore(play.save(), profile=play.profile())
        else:
            play.advance() if play.view.mode == "line" else play.choose(0)
        most = max(most, play.variables["coins"])
        assert wins(play) == play.variables["wins"] == most


def test_a_report_replays_after_going_back(make_game, tmp_path, capsys, monkeypatch):
    folder = make_game(FILES)
    play = hubbub.load(folder).start(profile='{"wins": 3}')
    pick(play, "Win")
    play.back()
    play.back()
    assert pick(play, "Win") + pick(play, "Win") == ["Now 4.", "Now 5."]
    (report := tmp_path / "report.json").write_text(play.report())
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    assert main(["play", str(folder), "--replay", str(report), "--transcript"]) == 0
    assert "Now 6." in capsys.readouterr().out


@pytest.mark.parametrize("text", ["[", "[1]", '{"$hubbub": {"game": "other", "revision": 1}}'])
def test_a_damaged_or_foreign_profile_is_refused(game, text):
    with pytest.raises(SaveError):
        game.start(profile=text)
