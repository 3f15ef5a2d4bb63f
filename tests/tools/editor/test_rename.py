"""A rename leaves the same game, and its saves."""

import random
import shutil

import pytest

import hubbub
from hubbub.tools.editor.rename import RenameError, rename
from hubbub.tools.editor.workbench import Workbench, applied
from playing import CONTENT, TOWN, any_input, storylet

GAMES = [CONTENT / name for name in ("tour", "outbreak", "coauthor")]
GAMES.append(CONTENT.parent / "pycore/hubbub/tools/templates/mystery")


def renamed(bench, place, new):
    edits, moves = rename(bench, place.file, bench.range(place)["start"], new)
    for file, each in edits.items():
        (bench.root / file).write_text(applied(bench.text(file), each), encoding="utf-8")
    for old, to in moves.items():
        (bench.root / to).parent.mkdir(exist_ok=True)
        (bench.root / old).rename(bench.root / to)
    bench.revision += 1


def place_of(bench, kind, name):
    return next(each.place for each in bench.current().analysis.symbols if each[:2] == (kind, name))


def sample(folder):
    by_kind = {}
    for each in Workbench(folder).current().analysis.symbols:
        by_kind.setdefault(each.kind, []).append(each[:2])
    return [
        symbol
        for symbols in by_kind.values()
        for symbol in random.Random(1).sample(symbols, min(SAMPLE, len(symbols)))
    ]


SAMPLE = 2


@pytest.mark.parametrize("source", GAMES, ids=lambda path: path.name)
def test_renaming_one_of_each_kind_leaves_the_game_sound_and_a_save_in_its_place(source, tmp_path):
    folder = shutil.copytree(source, tmp_path / "game")
    play, draws = hubbub.load(folder).start(seed=1), random.Random(1)
    while len(play.history) < 60 and (given := any_input(play.view, draws)):
        play.take(*given)
    bench, count = Workbench(folder), 0
    # What lies inside a knot goes first, while it still has the path that it was found by.
    for kind, name in sorted(sample(folder), key=lambda symbol: (symbol[0] != "temp", -symbol[1].count("."))):
        try:
            renamed(bench, place_of(bench, kind, name), f"{name.replace(':', '.').rpartition('.')[2]}two")
        except (RenameError, StopIteration):  # Some are fixed, and a place takes its storylet along.
            continue
        count += 1
        found = bench.current().analysis.diagnostics
        # A name that is made from its id is a new text to translate.
        assert [str(each) for each in found if each.code != "untranslated"] == [], (kind, name)
    assert count >= 5
    restored = hubbub.load(folder).restore(play.save())
    assert restored.view.notice is None
    assert restored.view.line.text == play.view.line.text
    assert [each.text for each in restored.view.options] == [each.text for each in play.view.options]


def test_a_characters_id_changes_in_strings_queries_and_pictures_but_not_in_prose(make_game):
    body = 'ana.sad: Not ana, 😀 {who == "ana"}.\n~ DbInsert("ana.met")\n>>> show ana\n{"ana is here"}'
    story = 'VAR who = "ana"\n' + storylet("start", "@query", "ana.location!yard", "@end", body=body)
    files = {"story/main.ink": story, "world/town.yaml": TOWN, "images/ana.sad.svg": "<svg/>"}
    bench = Workbench(make_game(files | {"game.yaml": "title: T\nrenamed: {x: leo}\n"}))
    renamed(bench, place_of(bench, "character", "ana"), "anna")
    wanted = story.replace("ana", "anna").replace("Not anna", "Not ana").replace("anna is", "ana is")
    assert bench.text("story/main.ink") == wanted
    assert [path.name for path in (bench.root / "images").iterdir()] == ["anna.sad.svg"]
    assert bench.text("game.yaml").endswith("renamed: {ana: anna, x: leo}\n")
    renamed(bench, place_of(bench, "character", "anna"), "ana")
    assert bench.text("game.yaml").endswith("renamed: {anna: ana, x: leo}\n")


@pytest.mark.parametrize(("old", "new"), [("ana", "yard"), ("ana", "two words"), ("player", "me")])
def test_a_rename_that_would_break_the_game_is_refused(make_game, old, new):
    bench = Workbench(make_game({"story/main.ink": storylet("start"), "world/town.yaml": TOWN}))
    with pytest.raises(RenameError):
        renamed(bench, place_of(bench, "character", old), new)
