import io
import json
import subprocess
import sys

import pytest

import hubbub
from hubbub.cli.main import main
from ink.playing import in_inkjs
from playing import TOWN, pick, read_on, storylet


@pytest.fixture
def run(monkeypatch, capsys):
    def call(*argv, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        try:
            status = main([*map(str, argv)])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return call


def test_every_transcript_of_the_corpus_matches(run, shared):
    pairs = sorted((shared / "ink-corpus").glob("*/*/*.transcript"))
    assert len(pairs) == 186
    wrong = []
    for pair in pairs:
        typed = pair.with_suffix(".input").read_text(encoding="utf-8")
        status, out, _ = run("play", pair.with_name("story.ink"), "--transcript", "--no-shuffle", typed=typed)
        if (status, out.encode()) != (pair.with_suffix(".error").exists(), pair.read_bytes()):
            wrong.append(f"{pair.parent.name}/{pair.stem}")
    assert wrong == []


def test_a_games_transcript_has_prefixes_menus_and_answers(run, make_game):
    body = 'ana.sad: Who? {GetInput("text", "Name?", "name")}\nHello, {name}. # calm'
    game = make_game(
        {"story/main.ink": 'VAR name = ""\n' + storylet("start", body=body), "world/a.yaml": TOWN}
    )
    assert run("play", game, "--transcript", typed="Jo Ann\n1\n") == (
        0,
        "ana.sad: Who?\n\nName?\n?> Hello, Jo Ann.\n# tags: calm\n"
        "\n1: The Hall\n2: The Shed\n?> \n1: The Yard\n?> \n",
        "",
    )


def test_the_terminal_shows_names_and_places_and_can_go_back(run, make_game):
    game = make_game({"story/main.ink": storylet("start", body="ana: <b>Hi</b>."), "world/a.yaml": TOWN})
    status, out, _ = run("play", game, typed="nine\n1\nb\nq\n")
    assert (status, out.count("Here: Ana, Leo"), out.count("Here: Tom")) == (0, 2, 1)
    assert "Ana: Hi.\n" in out
    assert "Type a number from 1 to 2" in out


def test_a_report_replays_its_fault(run, make_game, tmp_path):
    game = make_game({"story/main.ink": storylet("start", body="{RANDOM(1, 999)}\n* Go\n- Oh.", end="")})
    play = hubbub.load(game).start()
    (number,) = read_on(play)
    with pytest.raises(hubbub.PlayError) as fault:
        pick(play, "Go")
    (tmp_path / "report.json").write_text(play.report())
    status, out, err = run("play", game, "--transcript", "--replay", tmp_path / "report.json")
    assert (status, out) == (1, f"{number}\n\n1: Go\n?> Go\nOh.\n")
    assert err.endswith(f"{fault.value}\n")


def test_check_reports_every_mistake_with_its_place(run, make_game):
    story = storylet("start", "coldown: 2", body="-> nowhere\n{missing}")
    game = make_game({"story/main.ink": story, "game.yaml": "title: T\nlayout: scroll\n"})
    status, out, _ = run("check", game, "--json")
    assert status == 1
    assert [(d["file"], d["line"], d["severity"]) for d in json.loads(out) if d["line"] != 7] == [
        ("game.yaml", 2, "error"),
        ("story/main.ink", 3, "warning"),
        ("story/main.ink", 5, "error"),
        ("story/main.ink", 6, "error"),
    ]
    assert (
        'story/main.ink:3:3: warning: a storylet\'s header has no entry called "coldown"'
        in run("check", game)[2]
    )


@pytest.mark.parametrize("argv", [(), ("dance",), ("play",), ("play", "no/such"), ("check", __file__)])
def test_a_wrong_call_exits_with_2(run, argv):
    assert run(*argv)[0] == 2


def test_a_new_game_is_sound_and_can_be_won(run, tmp_path):
    folder = tmp_path / "pie: a mystery" if sys.platform != "win32" else tmp_path / "pie"
    assert run("new", folder)[0] == 0
    assert run("check", folder) == (0, "", "")
    assert run("new", folder)[0] == 2
    play = hubbub.load(folder).start(seed=1)
    for step in ("Promise to keep out of it", "The Duck Pond", "Ask Nell about the pie", "The Square"):
        pick(play, step)
    pick(play, "Ask Otto how the pie was")
    assert play.view.mode == "end"


def test_stubs_leave_a_game_as_it_was_and_stand_alone_as_ink(run, tmp_path):
    run("new", tmp_path)
    before = run("play", tmp_path, "--transcript", typed="1 4 2 3")
    main_file = tmp_path / "story/main.ink"
    assert "INCLUDE hubbub_stubs.ink" in run("stubs", tmp_path)[1]
    main_file.write_text('INCLUDE hubbub_stubs.ink\n-> ask("nell")\n' + main_file.read_text())
    first = (tmp_path / "story/hubbub_stubs.ink").read_text()
    run("stubs", tmp_path)
    assert (tmp_path / "story/hubbub_stubs.ink").read_text() == first
    assert run("play", tmp_path, "--transcript", typed="1 4 2 3") == before
    lines = hubbub.compile_ink(main_file).start().lines()
    assert [line.text for line in lines] == ["nell: You did not get this from me. theft\n"]


def test_inky_can_preview_a_function_that_is_called_with_different_numbers_of_arguments(run, make_game):
    body = '~ AddTrait("player", "shy")\n~ AddTrait("player", "wet", 2)\nShy: {DbAssert("player.traits")}.'
    files = {
        "story/main.ink": "-> start\n" + storylet("start", body=body),
        "world/a.yaml": "traits: [{traitID: shy}, {traitID: wet}]",
    }
    game = make_game(files)
    assert run("stubs", game)[2] == ""
    main_file = game / "story/main.ink"
    main_file.write_text("INCLUDE hubbub_stubs.ink\n" + main_file.read_text())
    [result] = in_inkjs([{"file": str(main_file), "walks": [[]]}])
    assert (result["walks"][0]["seen"][-1][0], result["walks"][0]["fault"]) == ("Shy: false.\n", None)
    loaded = hubbub.load(game)
    assert (loaded.start().view.line.text, loaded.diagnostics) == ("Shy: true.", [])


def test_a_player_never_imports_the_compiler():
    code = "import sys, hubbub.play.session; print([*{'lark', 'yaml', 'hubbub.compiler'} & {*sys.modules}])"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "[]\n"
    )


def test_the_mystery_template_plays_with_a_fixed_deal_and_a_journal(run, tmp_path):
    game = tmp_path / "game"
    assert run("new", game, "--template", "mystery")[0] == 0
    deal = ("--deal", "culprit=hattie", "--deal", "scapegoat=owen")
    status, out, _ = run("play", game, *deal, typed="1\n1\nj\nq\n")
    assert status == 0
    assert "2. Owen smashed the marrow.\n     Heard from Hattie, who claims to have been there" in out
    status, out, _ = run("playtest", game, *deal, "--runs", 20, "--json", "--out", tmp_path / "out")
    assert (status, json.loads(out)["faults"]) == (0, [])
    status, _, error = run("simulate", game, "--ticks", 1, "--deal", "culprit=player")
    assert (status, "It could be: hattie" in error) == (2, True)
